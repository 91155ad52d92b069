#include "widgets/welcome/welcome_page.h"

#include "widgets/parts/page_parts.h"
#include "widgets/parts/theme.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

namespace faultline::widgets {

QString titleOfPaths(const QStringList& paths)
{
    const QString first = QFileInfo(paths.value(0)).fileName();
    return paths.size() > 1 ? WelcomePage::tr("%1 and %2 more").arg(first, QString::number(paths.size() - 1)) : first;
}

WelcomePage::WelcomePage(QWidget* parent)
    : QWidget(parent), m_recentTitle(headingLabel(tr("Recent cases"))), m_recent(multiLineList(tr("Recent cases")))
{
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon(64, devicePixelRatio()));
    QLabel* advice = dimLabel(
        tr("Open a profile (an *_ascend_pt or PROF_* folder, or its .db file), an asys bundle or "
           "a case, or drop them on this window. "
           "A folder may hold many ranks. Or paste an error from a terminal with Ctrl+V. Your files are only read."));
    advice->setWordWrap(true);

    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setCursor(Qt::PointingHandCursor);
    const auto openCurrent = [this] {
        if (const QListWidgetItem* item = m_recent->currentItem())
            emit recentChosen(item->data(Qt::UserRole).toStringList());
    };
    connect(m_recent, &QListWidget::itemClicked, this, openCurrent);
    new QShortcut(Qt::Key_Return, m_recent, this, openCurrent, Qt::WidgetShortcut);

    auto* card = new QWidget;
    card->setFixedWidth(680);
    auto* column = new QVBoxLayout(card);
    column->setSpacing(12);
    column->addStretch(1);
    for (QLabel* label :
         {icon, headingLabel("Faultline", 2.4), plainLabel(tr("Traces and faults of Huawei Ascend NPUs")), advice})
        column->addWidget(label);
    column->addLayout(makeButtons());
    column->addSpacing(14);
    column->addWidget(m_recentTitle);
    column->addWidget(m_recent, 3);
    column->addStretch(1);

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(card);
    setRecent({});
}

QLayout* WelcomePage::makeButtons()
{
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const QString& title, void (WelcomePage::*signal)()) {
        auto* button = new QPushButton(title);
        button->setMinimumSize(120, 34);
        connect(button, &QPushButton::clicked, this, signal);
        row->addWidget(button);
    };
    addButton(tr("Open folder…"), &WelcomePage::folderWanted);
    addButton(tr("Open files…"), &WelcomePage::filesWanted);
    addButton(tr("See the NPUs"), &WelcomePage::devicesWanted);
    addButton(tr("Chip history"), &WelcomePage::chipsWanted);
    addButton(tr("Try the demo"), &WelcomePage::demoWanted);
    row->addStretch();
    return row;
}

void WelcomePage::setRecent(const QList<QStringList>& recent)
{
    m_recent->clear();
    for (const QStringList& paths : recent) {
        auto* item = new QListWidgetItem(titleOfPaths(paths) + '\n' + QFileInfo(paths.value(0)).path(), m_recent);
        item->setData(Qt::UserRole, paths);
    }
    m_recentTitle->setVisible(!recent.isEmpty());
    m_recent->setVisible(!recent.isEmpty());
}

} // namespace faultline::widgets

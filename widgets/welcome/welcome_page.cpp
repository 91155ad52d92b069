#include "widgets/welcome/welcome_page.h"

#include "widgets/kit/cards.h"
#include "widgets/kit/icons.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/theme.h"
#include "widgets/welcome/question_card.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QListWidgetItem>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

namespace faultline::widgets {

QString titleOfPaths(const QStringList& paths)
{
    const QString first = QFileInfo(paths.value(0)).fileName();
    return paths.size() > 1 ? WelcomePage::tr("%1 and %2 more").arg(first, QString::number(paths.size() - 1)) : first;
}

WelcomePage::WelcomePage(QWidget* parent) : QWidget(parent), m_recent(multiLineList(tr("Recent cases")))
{
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setCursor(Qt::PointingHandCursor);
    const auto openCurrent = [this] {
        if (const QListWidgetItem* item = m_recent->currentItem())
            emit openWanted(item->data(Qt::UserRole).toStringList());
    };
    connect(m_recent, &QListWidget::itemClicked, this, openCurrent);
    new QShortcut(Qt::Key_Return, m_recent, this, openCurrent, Qt::WidgetShortcut);

    auto* recentCard = new CardFrame(plainLabel(tr("Recent cases")));
    recentCard->column().addWidget(m_recent);
    m_recentCard = recentCard;

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(spacing::large);
    column->addStretch(1);
    column->addLayout(makeHeading());
    column->addLayout(makeQuestions());
    column->addWidget(m_recentCard, 3);
    column->addStretch(2);
    QScrollArea* scroller = scrollingCanvas(content, tr("Start"));
    tightColumn(this, {scroller});
    setFocusProxy(scroller);
    content->setMaximumWidth(1000);
    setRecent({});
}

QLayout* WelcomePage::makeHeading()
{
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon(52, devicePixelRatio()));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(headingLabel("Faultline", TextStyle::Figure));
    words->addWidget(paragraphLabel(tr("Answers on jobs that run on Huawei Ascend NPUs. Your files are only read."),
                                    TextStyle::Body, true));

    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::large);
    row->addWidget(icon);
    row->addLayout(words, 1);
    row->addWidget(primaryButton(tr("Try the demo"), [this] { emit demoWanted(); }));
    return row;
}

QLayout* WelcomePage::makeQuestions()
{
    const auto buttonFor = [this](const QString& title, void (WelcomePage::*signal)()) {
        return plainButton(title, [this, signal] { emit(this->*signal)(); });
    };
    const auto buttonTo = [this](const QString& title, const Location& location) {
        return plainButton(title, [this, location] { emit navigate(location); });
    };

    auto* slow =
        new QuestionCard("speed", tr("Why is my job slow?"),
                         tr("Drop a profile here: an *_ascend_pt or PROF_* folder, or its .db file. One folder may "
                            "hold all ranks. Memory snapshots, kernel profiles and serving traces open here too."),
                         {buttonFor(tr("Open folder…"), &WelcomePage::folderWanted),
                          buttonTo(tr("Capture a profile"), {.page = "capture"})});
    auto* died = new QuestionCard(
        "failures", tr("Why did my job die?"),
        tr("Drop the job's logs or an asys bundle here. Or copy the error from a terminal, and paste it with Ctrl+V."),
        {buttonFor(tr("Open files…"), &WelcomePage::filesWanted),
         buttonFor(tr("Paste an error"), &WelcomePage::pasteWanted)});
    auto* wrong =
        new QuestionCard("precision", tr("Why are my numbers wrong?"),
                         tr("Drop the log of a training, its TensorBoard folder or a dump of msprobe here. Or compare "
                            "a bad run with a good one."),
                         {buttonTo(tr("Compare curves"), {.page = "compare", .choices = {{"subject", "curves"}}}),
                          buttonTo(tr("Compare dumps"), {.page = "compare", .choices = {{"subject", "dumps"}}})});
    auto* chip = new QuestionCard(
        "chips", tr("Is this chip bad?"),
        tr("Drop the output of a stress test here, from asys or ascend-dmi. Or run a test on a host."),
        {buttonTo(tr("Chip history"), {.page = "chips"}), buttonTo(tr("See the NPUs"), {.page = "devices"})});
    connect(slow, &QuestionCard::dropped, this, &WelcomePage::openWanted);
    connect(died, &QuestionCard::dropped, this, &WelcomePage::openWanted);
    connect(wrong, &QuestionCard::dropped, this, &WelcomePage::compareDropped);
    connect(chip, &QuestionCard::dropped, this, &WelcomePage::stressResultsDropped);

    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::large);
    for (int place = 0; QuestionCard * card : {slow, died, wrong, chip}) {
        grid->addWidget(card, place / 2, place % 2);
        grid->setColumnStretch(place % 2, 1);
        ++place;
    }
    return grid;
}

void WelcomePage::compareDropped(const QStringList& paths)
{
    emit navigate({.page = "compare",
                   .choices = {{"subject", "tensors"},
                               {"path0", paths.value(0).toStdString()},
                               {"path1", paths.value(1).toStdString()}}});
}

void WelcomePage::setRecent(const QList<QStringList>& recent)
{
    m_recent->clear();
    for (const QStringList& paths : recent) {
        auto* item = new QListWidgetItem(titleOfPaths(paths) + '\n' + QFileInfo(paths.value(0)).path(), m_recent);
        item->setData(Qt::UserRole, paths);
    }
    m_recentCard->setVisible(!recent.isEmpty());
}

} // namespace faultline::widgets

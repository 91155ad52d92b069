#include "widgets/kit/page_parts.h"

#include "core/base/path.h"
#include "core/hosts/ssh/ssh_config.h"
#include "widgets/kit/icons.h"
#include "widgets/kit/qt_text.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QSplitter>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QVBoxLayout>

namespace faultline::widgets {

namespace {

/// Qt takes a row's last line to be as tall as the one before, and drops it after a taller line of Chinese.
class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, option.fontMetrics.height() / 3);
    }
};

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* dimLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setProperty("dim", true);
    return label;
}

QLabel* headingLabel(const QString& text, TextStyle style)
{
    QLabel* label = plainLabel(text);
    label->setFont(fontOf(style));
    return label;
}

QLabel* paragraphLabel(const QString& text, TextStyle style, bool isDim)
{
    // A label wraps only between words, so a very long name gets places where it may break.
    static const QRegularExpression longRun(R"(([!-~]{48})(?=[!-~]))");
    QLabel* label = headingLabel(QString(text).replace(longRun, "\\1\u200b"), style);
    label->setProperty("dim", isDim);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

void setTone(QWidget& widget, const QString& tone)
{
    widget.setProperty("tone", tone);
    widget.style()->polish(&widget);
}

QListWidget* multiLineList(const QString& name)
{
    QListWidget* list = named(new QListWidget, name);
    list->setItemDelegate(new RoomyRows(list));
    return list;
}

QLabel* syntheticBadge()
{
    QLabel* badge = plainLabel(QObject::tr("Synthetic data"));
    badge->setObjectName("syntheticBadge");
    badge->setToolTip(QObject::tr("Made up by faultline demo. Nothing here was measured on an NPU."));
    return badge;
}

void markAsProblem(QLabel& label, bool isProblem)
{
    label.setProperty("problem", isProblem);
    label.style()->polish(&label);
}

QComboBox* hostBox(const QStringList& recent)
{
    auto* box = new QComboBox;
    box->setObjectName("host");
    box->setAccessibleName(QObject::tr("Host"));
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->addItems(recent);
    for (const std::string& name : hosts::configuredSshHosts()) {
        if (!recent.contains(QString::fromStdString(name)))
            box->addItem(QString::fromStdString(name));
    }
    box->setCurrentIndex(-1);
    box->setMinimumWidth(320);
    box->lineEdit()->setPlaceholderText(isWindows ? QObject::tr("user@host, as for ssh")
                                                  : QObject::tr("This machine; or user@host, as for ssh"));
    return box;
}

QToolButton* flatButton(const QString& title, const QString& tip, const std::function<void()>& action)
{
    auto* button = new QToolButton;
    button->setText(title);
    button->setToolTip(tip);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, button, action);
    return button;
}

QPushButton* plainButton(const QString& title, const std::function<void()>& action)
{
    auto* button = new QPushButton(plainCaption(title));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

QPushButton* linkButton(const QString& title, const std::function<void()>& action)
{
    QPushButton* button = plainButton(title, action);
    button->setProperty("look", "link");
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    return button;
}

QPushButton* primaryButton(const QString& title, const std::function<void()>& action)
{
    QPushButton* button = plainButton(title, action);
    button->setProperty("look", "primary");
    return button;
}

QWidget* emptyState(const QString& title, const QString& advice, const QList<QWidget*>& buttons)
{
    constexpr int widestText = 620;
    auto* text = new QWidget;
    text->setMaximumWidth(widestText);
    auto* column = new QVBoxLayout(text);
    column->setSpacing(spacing::small);
    column->addStretch(2);
    column->addWidget(new IconLabel("empty", 40), 0, Qt::AlignHCenter);
    for (QLabel* label : {paragraphLabel(title, TextStyle::Title), paragraphLabel(advice, TextStyle::Body, true)}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }

    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QWidget* button : buttons)
        row->addWidget(button);
    row->addStretch();
    column->addLayout(row);
    column->addStretch(3);

    auto* page = new QWidget;
    auto* centre = new QHBoxLayout(page);
    centre->addStretch(1);
    centre->addWidget(text, widestText);
    centre->addStretch(1);
    return page;
}

QWidget* toolRow(const QList<QWidget*>& leading, const QList<QWidget*>& trailing)
{
    auto* row = new QWidget;
    row->setObjectName("topBar");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(12, 6, 12, 6);
    for (QLabel* caption = nullptr; QWidget * widget : leading) {
        layout->addWidget(widget);
        if (caption && !widget->inherits("QLabel") && !widget->inherits("QAbstractButton"))
            widget->setAccessibleName(caption->text());
        caption = qobject_cast<QLabel*>(widget);
    }
    layout->addStretch(1);
    for (QWidget* widget : trailing)
        layout->addWidget(widget);
    return row;
}

QWidget* titled(QLabel* title, QWidget* content, QWidget* control)
{
    title->setContentsMargins(12, 8, 12, 6);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    title->setObjectName("title");
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, spacing::small, 0);
    row->addWidget(title, 1);
    if (control)
        row->addWidget(control);
    auto* pane = new QWidget;
    tightColumn(pane, {content})->insertLayout(0, row);
    return pane;
}

QVBoxLayout* tightColumn(QWidget* owner, const QList<QWidget*>& widgets)
{
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == widgets.last() ? 1 : 0);
    return layout;
}

QSplitter* splitPanes(Qt::Orientation orientation, QWidget* first, int firstShare, QWidget* second, int secondShare)
{
    constexpr int larger = 1000; // Than any minimum size, so that the proportion holds.
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({firstShare * larger, secondShare * larger});
    return splitter;
}

} // namespace faultline::widgets

#include "widgets/timeline/timeline_tools.h"

#include "core/base/units.h"
#include "core/performance/steps/step_parts.h"
#include "widgets/kit/chip_row.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/timeline/search_bar.h"
#include "widgets/timeline/timeline_actions.h"
#include "widgets/timeline/timeline_view.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>

namespace faultline::widgets {

TimelineTools::TimelineTools(TimelineView& timeline, SearchBar* search) : m_timeline(timeline)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 3, 6, 3);
    layout->setSpacing(2);
    layout->addWidget(makeFilterBox(), 2);
    layout->addWidget(makeLanesButton());
    layout->addWidget(makeShowHiddenButton());
    layout->addWidget(flatButton(tr("Fit all"), tr("Show the whole time (Ctrl+0)"), [this] { m_timeline.showAll(); }));
    layout->addWidget(
        flatButton(tr("Undo zoom"), tr("Undo the last zoom or jump (Backspace)"), [this] { m_timeline.goBack(); }));
    layout->addWidget(makeFlowsButton());
    layout->addWidget(makeClocksButton());
    std::vector<ChipRow::Chip> keys;
    for (const performance::StepPart part : performance::partsOfStepTime)
        keys.push_back({.text = toQString(nameOf(part)), .tone = toneOf(part)});
    auto* legend = new ChipRow(std::move(keys));
    legend->setToolTip(tr("The colours in the row of a rank"));
    layout->addSpacing(spacing::small);
    layout->addWidget(legend);
    layout->addWidget(search, 3);
    layout->addWidget(flatButton(tr("Keys"), tr("List the keys and gestures (?)"), [this] { emit controlsWanted(); }));
}

void TimelineTools::startFiltering()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

QWidget* TimelineTools::makeFilterBox()
{
    m_filter = named(new QLineEdit, tr("Filter lanes"));
    m_filter->setObjectName("laneFilter");
    m_filter->setPlaceholderText(tr("Filter lanes (Ctrl+P)"));
    m_filter->setToolTip(
        tr("Words of a rank, host, layer or lane, such as “rank 3 stream”. Commas separate alternatives."));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMinimumWidth(90);
    m_filter->setMaximumWidth(m_timeline.scene().headerWidth - 8);

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (text == m_timeline.lanes().filter())
            return;
        m_timeline.changeLanes([&](LaneTree& lanes) { lanes.setFilter(text); });
        m_timeline.verticalScrollBar()->setValue(0);
    });
    connect(&m_timeline, &TimelineView::viewChanged, this, [this] {
        if (m_filter->text() != m_timeline.lanes().filter())
            m_filter->setText(m_timeline.lanes().filter());
    });

    connect(m_filter, &QLineEdit::returnPressed, &m_timeline, qOverload<>(&QWidget::setFocus));
    const auto leave = [this] {
        m_filter->clear();
        m_timeline.setFocus();
    };
    new QShortcut(Qt::Key_Escape, m_filter, this, leave, Qt::WidgetShortcut);
    return m_filter;
}

QWidget* TimelineTools::makeLanesButton()
{
    const auto expand = [this](bool isExpanded) {
        m_timeline.changeLanes([=](LaneTree& lanes) { lanes.setAllExpanded(isExpanded); });
    };
    QToolButton* button = flatButton(tr("Lanes"), tr("Expand, collapse, merge or hide lanes"), [] {});
    button->setPopupMode(QToolButton::InstantPopup);

    auto* menu = new QMenu(button);
    menu->addAction(tr("Expand all"), this, [expand] { expand(true); });
    menu->addAction(tr("Collapse all"), this, [expand] { expand(false); });
    menu->addSeparator();
    menu->addAction(tr("Merge or separate the streams") + "\tG", this,
                    [this] { actions::toggleMergedStreams(m_timeline); });
    menu->addAction(tr("Hide the lanes that are empty in view") + "\tE", &m_timeline, &TimelineView::hideEmptyLanes);
    menu->addAction(tr("Reset the order of the lanes"), this, [this] { actions::resetLaneOrder(m_timeline); });
    button->setMenu(menu);
    return button;
}

/// Shown only while some are hidden.
QWidget* TimelineTools::makeShowHiddenButton()
{
    QPushButton* button =
        linkButton(tr("Show the hidden lanes"), [this] { m_timeline.changeLanes(&LaneTree::showHidden); });
    button->hide();
    connect(&m_timeline, &TimelineView::viewChanged, button,
            [this, button] { button->setVisible(m_timeline.lanes().hidesAnything()); });
    return button;
}

QWidget* TimelineTools::makeFlowsButton()
{
    ShownFlows& flows = m_timeline.flows();
    QToolButton* button = flatButton(tr("Flows"), tr("Draw all flows of a kind that are in view"), [] {});
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const FlowKind kind : ShownFlows::allKinds()) {
        QAction* item = button->menu()->addAction(ShownFlows::titleOf(kind));
        item->setCheckable(true);
        connect(item, &QAction::triggered, &flows, [&flows, kind](bool isShown) { flows.setShown(kind, isShown); });
        connect(&flows, &ShownFlows::kindsChanged, item,
                [&flows, kind, item] { item->setChecked(flows.isShown(kind)); });
    }
    return button;
}

/// Hidden unless there are clocks that could be matched.
QWidget* TimelineTools::makeClocksButton()
{
    QToolButton* button =
        flatButton({}, tr("Show the offset of each host, and the error that remains"), [this] { emit clocksWanted(); });
    button->hide();

    connect(&m_timeline.clocks(), &RankClocks::changed, button, [button, &clocks = m_timeline.clocks()] {
        const std::optional<Nanos> error = clocks.alignment().largestError();
        button->setText(clocks.alignsHosts() ? tr("Clocks ±%1").arg(toQString(formatDuration(error.value_or(0))))
                                             : tr("Clocks not aligned"));
        button->setVisible(error.has_value());
    });
    return button;
}

} // namespace faultline::widgets

#include "widgets/timeline/range_tabs.h"

#include "core/base/units.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"
#include "widgets/timeline/flame_graph.h"
#include "widgets/timeline/panel_tab.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QSplitter>

namespace faultline::widgets {
namespace {

constexpr std::size_t maxInstancesListed = 5000;

QString captionOfRange(const LaneRange& range, const RangeStatistics& statistics)
{
    const Message lanes = counted(range.tracks.size(), msg("%1 lane"), msg("%1 lanes"));
    QStringList parts = {RangeTabs::tr("%1 on %2; every duration is clipped to this range.")
                             .arg(toQString(formatDuration(range.time.length())), toQString(lanes))};
    if (statistics.hasOverlapIntervals)
        parts << RangeTabs::tr("The totals leave out Overlap Analysis, which restates other lanes.");
    if (statistics.names.size() < statistics.nameCount)
        parts << RangeTabs::tr("The first %1 of %2 names are listed.")
                     .arg(toQString(formatCount(std::ssize(statistics.names))),
                          toQString(formatCount(static_cast<std::int64_t>(statistics.nameCount))));
    return parts.join(' ');
}

} // namespace

RangeTabs::RangeTabs(TimelineView& timeline, QObject* parent)
    : QObject(parent),
      m_timeline(timeline),
      m_summer(new BackgroundJob(this)),
      m_lister(new BackgroundJob(this)),
      m_nameTable(new TableView(msg("Names"))),
      m_instanceTable(new TableView(msg("Instances"))),
      m_flame(new FlameGraph),
      m_instancesTab(new PanelTab(m_instanceTable, {m_lister})),
      m_listTab(new PanelTab(splitPanes(Qt::Horizontal, m_nameTable, 65, m_instancesTab, 35), {m_summer}))
{
    m_nameTable->setObjectName("sliceList");
    m_instanceTable->setObjectName("sliceInstances");
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_flame);
    m_flameTab = new PanelTab(scroller, {m_summer});

    connect(&timeline, &TimelineView::rangeChanged, this, &RangeTabs::sumRange);
    connect(&timeline, &TimelineView::offsetsChanged, this, &RangeTabs::sumRange);
    connect(m_nameTable, &TableView::rowChosen, this, &RangeTabs::listInstances);
    connect(m_flame, &FlameGraph::navigate, this, &RangeTabs::navigate);
    for (TableView* table : {m_nameTable, m_instanceTable}) {
        connect(table, &TableView::navigate, this, &RangeTabs::navigate);
        connect(table, &TableView::failed, this, &RangeTabs::failed);
    }

    connect(m_summer, &BackgroundJob::failed, this, &RangeTabs::showNotice);
    connect(m_summer, &BackgroundJob::cancelled, this, [this] { showNotice(tr("Cancelled.")); });
    connect(m_lister, &BackgroundJob::failed, m_instancesTab, &PanelTab::showNotice);
    connect(m_lister, &BackgroundJob::cancelled, this, [this] { m_instancesTab->showNotice(tr("Cancelled.")); });
    sumRange();
}

void RangeTabs::showNotice(const QString& notice)
{
    m_listTab->showNotice(notice);
    m_flameTab->showNotice(notice);
}

void RangeTabs::sumRange()
{
    m_lister->cancel();
    m_summer->cancel();
    if (!m_timeline.range())
        return showNotice(tr("Drag across lanes to select a range, or on the ruler for all lanes."));

    showNotice(tr("Summing up the range…"));
    m_summer->start(
        [source = m_timeline.source(), range = *m_timeline.range(),
         offsets = m_timeline.offsets()](Progress& progress) {
            progress.setActivity(msg("Summing up the range"));
            RangeStatistics statistics = statisticsOfRange(*source, range, offsets, progress);
            Table table = statistics.table();
            return std::pair(std::move(statistics), std::move(table));
        },
        [this](std::pair<RangeStatistics, Table> result) {
            showStatistics(std::move(result.first), std::move(result.second));
        });
}

void RangeTabs::showStatistics(RangeStatistics statistics, Table table)
{
    if (statistics.names.empty())
        return showNotice(tr("These lanes have no slice in this range."));

    m_listTab->showContent(captionOfRange(*m_timeline.range(), statistics));
    m_instancesTab->showNotice(tr("Choose a name to list its slices."));
    m_names = std::move(statistics.names);
    m_nameTable->setTable(std::move(table), 0);
    m_nameTable->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);

    if (statistics.flame.empty())
        m_flameTab->showNotice(tr("No work on these lanes takes time in this range."));
    else
        m_flameTab->showContent({});
    m_flame->setFrames(std::move(statistics.flame));
}

/// The first row holds the totals.
void RangeTabs::listInstances(std::size_t row)
{
    m_lister->cancel();
    if (row == 0 || !m_timeline.range())
        return m_instancesTab->showNotice(tr("Choose a name to list its slices."));

    const NameSums& name = m_names.at(row - 1);
    m_instancesTab->showNotice(tr("Listing its slices…"));
    m_lister->start(
        [source = m_timeline.source(), range = *m_timeline.range(), name,
         offsets = m_timeline.offsets()](Progress& progress) {
            progress.setActivity(msg("Listing its slices"));
            return instancesInRange(*source, range, name, maxInstancesListed, offsets, progress);
        },
        [this, count = name.sums.count](Table table) {
            const auto listed = std::ssize(table.rows);
            m_instancesTab->showContent(
                listed < count
                    ? tr("The longest %1 of %2").arg(toQString(formatCount(listed)), toQString(formatCount(count)))
                    : QString());
            m_instanceTable->setTable(std::move(table), m_timeline.scene().origin);
        });
}

} // namespace faultline::widgets

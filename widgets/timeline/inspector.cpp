#include "widgets/timeline/inspector.h"

#include "core/base/units.h"
#include "widgets/kit/icons.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"
#include "widgets/timeline/details_panel.h"
#include "widgets/timeline/panel_tab.h"
#include "widgets/timeline/range_tabs.h"
#include "widgets/timeline/search_bar.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <array>

namespace faultline::widgets {
namespace {

constexpr std::size_t maxHitsListed = 10'000;

constexpr std::array<std::pair<Inspector::Tab, std::string_view>, 5> panelTabIds = {{{Inspector::Detail, "detail"},
                                                                                     {Inspector::List, "list"},
                                                                                     {Inspector::Flame, "flame"},
                                                                                     {Inspector::Find, "find"},
                                                                                     {Inspector::Clocks, "clocks"}}};

} // namespace

Inspector::Inspector(TimelineView& timeline, const SearchBar& search, QWidget* parent)
    : QTabWidget(parent),
      m_timeline(timeline),
      m_search(search),
      m_details(new DetailsPanel(timeline.marks().notebook())),
      m_hitLister(new BackgroundJob(this)),
      m_hits(new TableView(msg("Hits"))),
      m_findTab(new PanelTab(m_hits, {search.counter(), m_hitLister})),
      m_clocks(new TableView(msg("Clocks"))),
      m_alignsHosts(new QCheckBox(tr("Align host clocks")))
{
    auto* range = new RangeTabs(timeline, this);
    m_hits->setObjectName("findTable");
    addTab(m_details, tr("Slice Detail"));
    addTab(range->listTab(), tr("Slice List"));
    addTab(range->flameTab(), tr("Flame Graph"));
    addTab(m_findTab, tr("Find"));
    addTab(makeClocksTab(), tr("Clocks"));

    const QString moveTitle = tr("Move the panel to the side or to the bottom");
    QToolButton* move = named(flatButton({}, moveTitle, [this] { emit moveWanted(); }), moveTitle);
    move->setObjectName("movePanel");
    move->setIcon(themedIcon("dock"));
    setCornerWidget(move);

    connect(&timeline, &TimelineView::selectionChanged, this, &Inspector::showDetails);
    connect(&timeline, &TimelineView::offsetsChanged, this, &Inspector::showDetails);
    connect(&timeline, &TimelineView::offsetsChanged, this, &Inspector::listHits);
    connect(&search, &SearchBar::hitChosen, m_hits, &TableView::selectSlice);
    connect(&search, &SearchBar::searchChanged, this, &Inspector::listHits);
    connect(&timeline.clocks(), &RankClocks::changed, this, &Inspector::showClocks);
    connect(m_hitLister, &BackgroundJob::failed, m_findTab, &PanelTab::showNotice);

    connect(m_details, &DetailsPanel::navigate, this, &Inspector::navigate);
    connect(range, &RangeTabs::navigate, this, &Inspector::navigate);
    connect(m_hits, &TableView::navigate, this, &Inspector::navigate);
    connect(m_details, &DetailsPanel::failed, this, &Inspector::failed);
    connect(range, &RangeTabs::failed, this, &Inspector::failed);
    for (TableView* table : {m_hits, m_clocks})
        connect(table, &TableView::failed, this, &Inspector::failed);

    listHits();
    showClocks();
}

void Inspector::setAtSide(bool isAtSide)
{
    m_details->setOrientation(isAtSide ? Qt::Vertical : Qt::Horizontal);
}

std::string Inspector::currentTabId() const
{
    for (const auto& [tab, id] : panelTabIds) {
        if (tab == currentIndex())
            return std::string(id);
    }
    return {};
}

std::optional<Inspector::Tab> Inspector::tabOfId(const std::string& id)
{
    for (const auto& [tab, itsId] : panelTabIds) {
        if (itsId == id)
            return tab;
    }
    return std::nullopt;
}

QWidget* Inspector::makeClocksTab()
{
    m_clocks->setObjectName("clocks");
    connect(m_alignsHosts, &QCheckBox::clicked, &m_timeline.clocks(), &RankClocks::setAlignsHosts);
    QLabel* method = dimLabel(tr("Ranks leave an all-reduce, all-gather or reduce-scatter together, so the median "
                                 "difference of these ends is a host's skew."));
    method->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->setSpacing(16);
    layout->addWidget(m_alignsHosts);
    layout->addWidget(method, 1);

    auto* tab = new QWidget;
    tightColumn(tab, {row, m_clocks});
    return tab;
}

void Inspector::showDetails()
{
    const auto& selection = m_timeline.selection();
    const Nanos offset = selection ? m_timeline.offsets().of(selection->slice.id.capture) : 0;
    m_details->setDetails(m_timeline.openCase(), selection, m_timeline.scene().origin - offset);
}

void Inspector::listHits()
{
    const std::shared_ptr<const SliceSearch>& search = m_search.search();
    m_hitLister->cancel();
    if (!search || search->count() == 0)
        return m_findTab->showNotice(search ? tr("No slice has such a name.")
                                            : tr("Press Ctrl+F to search the names of all slices."));

    m_hitLister->start(
        [search, offsets = m_timeline.offsets()](Progress& progress) {
            progress.setActivity(msg("Listing the hits"));
            return search->table(maxHitsListed, offsets, progress);
        },
        [this, count = search->count()](Table table) {
            const auto listed = std::ssize(table.rows);
            m_findTab->showContent(listed < count
                                       ? tr("The first %1 of %2 hits. Enter in the search box steps through all.")
                                             .arg(toQString(formatCount(listed)), toQString(formatCount(count)))
                                       : QString());
            m_hits->setTable(std::move(table), m_timeline.scene().origin);
        });
}

void Inspector::showClocks()
{
    const RankClocks& clocks = m_timeline.clocks();
    m_alignsHosts->setChecked(clocks.alignsHosts());
    m_clocks->setTable(clocks.alignment().table(), 0);
    setTabVisible(Clocks, clocks.alignment().clocks.size() > 1);
}

} // namespace faultline::widgets

#include "widgets/ranges/mstx_page.h"

#include "core/case/query/case_summary.h"
#include "widgets/charts/box_chart.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/charts/table_bars.h"
#include "widgets/kit/banner.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/content_pane.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"
#include "widgets/parts/table_view.h"
#include "widgets/ranges/domain_button.h"

#include <QLabel>
#include <QSplitter>

namespace faultline::widgets {

MstxPage::MstxPage(const PageContext& /*context*/)
    : m_collector(new BackgroundJob(this)),
      m_describer(new BackgroundJob(this)),
      m_included(new DomainButton("domain", msg("Include domains: %1"), msg("all"))),
      m_excluded(new DomainButton("exclude-domain", msg("Exclude domains: %1"), msg("none"))),
      m_note(dimLabel({})),
      m_barsTitle(headingLabel({})),
      m_chartTitle(headingLabel({})),
      m_instancesTitle(headingLabel({})),
      m_bars(new BoxChart),
      m_chart(new HistogramChart),
      m_instances(new TableView(msg("Instances"))),
      m_table(new TableView(msg("Table")))
{
    m_instances->setObjectName("instances");
    m_table->setObjectName("ranges");

    m_instances->setToolTip(tr("Double-click an instance to see what ran inside."));
    QWidget* histogram = titled(m_chartTitle, m_chart);
    QSplitter* chosen = splitPanes(Qt::Horizontal, titled(m_barsTitle, m_bars), 4, histogram, 4);
    chosen->addWidget(titled(m_instancesTitle, m_instances));
    chosen->setSizes({4000, 4000, 3000});
    auto* ranges = new QWidget;
    tightColumn(ranges, {toolRow({m_included, m_excluded, m_note}, {m_table->makeFilterField()}),
                         new ProgressStrip(m_collector),
                         onCanvas(splitCards(Qt::Vertical, inCard(chosen), 9, inCard(m_table), 11))});
    m_content = new ContentPane(ranges);
    tightColumn(this, {m_content});

    forwardFrom(m_table);
    forwardFrom(m_instances);
    connect(m_table, &TableView::rowChosen, this, &MstxPage::chooseGroup);
    connect(m_included, &DomainButton::changed, this, &MstxPage::refreshWhenShown);
    connect(m_excluded, &DomainButton::changed, this, &MstxPage::refreshWhenShown);
    connect(m_chart, &ChartWidget::failed, this, &Page::failed);
    connect(m_bars, &ChartWidget::failed, this, &Page::failed);
    connect(m_collector, &BackgroundJob::failed, this, &Page::failed);
    connect(m_describer, &BackgroundJob::failed, this, &Page::failed);
}

void MstxPage::takeSnapshot(const CaseSnapshot& earlier)
{
    const std::set<std::string> domains = performance::mstxDomains(*snapshot().source);
    m_included->setDomains(domains);
    m_excluded->setDomains(domains);
    if (domains.empty())
        m_content->showEmpty(tr("No MSTX ranges"), toQString(performance::noRangesAdvice()));
    else
        m_content->showContent();
    Page::takeSnapshot(earlier);
}

void MstxPage::refresh()
{
    const DomainFilter filter{.included = m_included->chosen(), .excluded = m_excluded->chosen()};
    const bool isOverruled = !filter.included.empty() && !filter.excluded.empty();
    m_note->setText(isOverruled ? tr("With both given, Include wins.") : QString());

    m_collector->start(
        [openCase = snapshot().openCase, filter](Progress& progress) {
            progress.setActivity(msg("Collecting MSTX ranges"));
            Ranges ranges{.source = openCase->sourcePointer()};
            for (const performance::RangeGroup& group : performance::rangesOf(*openCase, progress)) {
                if (filter.allows(group.domain))
                    ranges.groups.push_back(group);
            }
            ranges.table = performance::rangeTable(*ranges.source, ranges.groups, performance::RangeNames::Readable);
            return std::make_shared<const Ranges>(std::move(ranges));
        },
        [this](std::shared_ptr<const Ranges> ranges) { showRanges(std::move(ranges)); });
}

void MstxPage::showRanges(std::shared_ptr<const Ranges> ranges)
{
    if (m_ranges && m_ranges->source != ranges->source)
        m_table->keepPlace();
    m_ranges = std::move(ranges);

    m_describer->cancel();
    setPaneTitle(*m_barsTitle, m_ranges->groups.empty() ? msg("The filters leave no range.") : Message());
    setPaneTitle(*m_chartTitle, {});
    setPaneTitle(*m_instancesTitle, {});
    m_bars->setPicture({});
    m_chart->setSeries({});
    m_instances->setTable({}, 0);
    m_table->setTable(m_ranges->table, 0, hasDistinctRanks(*m_ranges->source) ? QStringList{"capture"} : QStringList());
    if (!m_table->currentIndex().isValid())
        m_table->selectRow(0);
}

void MstxPage::showBarsOf(const Capture& capture)
{
    constexpr std::size_t maxBars = 10;
    Table own{.columns = m_ranges->table.columns};
    for (std::size_t row = 0; row < m_ranges->groups.size() && own.rows.size() < maxBars; ++row) {
        const performance::RangeGroup& group = m_ranges->groups[row];
        if (group.capture == capture.id && m_ranges->table.at(row, "host_total_ns") != Cell())
            own.rows.push_back(m_ranges->table.rows[row]);
    }
    setPaneTitle(*m_barsTitle, msg("Time on the host, summed over all instances (%1)").with(capture.title()));
    m_bars->setPicture(tableBars(own, {"name"}, "host_total_ns", maxBars));
    m_bars->parentWidget()->setVisible(own.rows.size() > 1);
}

void MstxPage::chooseGroup(std::size_t row)
{
    constexpr std::size_t maxInstances = 10'000;
    const Case& source = *m_ranges->source;
    const performance::RangeGroup& group = m_ranges->groups.at(row);
    const Message name = verbatim(toQString(group.readableName()).simplified().toStdString());
    setPaneTitle(*m_chartTitle, msg("Durations of %1").with(name));
    setPaneTitle(*m_instancesTitle, msg("Longest instances of %1").with(name));
    m_chart->parentWidget()->setVisible(std::ssize(group.instances) >= HistogramChart::fewestDurations);
    showBarsOf(source.capture(group.capture));

    m_describer->start(
        [ranges = m_ranges, row](Progress&) {
            const performance::RangeGroup& chosen = ranges->groups.at(row);
            return std::pair(
                histogramsOf({{tr("Host"), chosen.hostDurations()}, {tr("Device"), chosen.deviceDurations()}}),
                performance::rangeInstanceTable(chosen, maxInstances));
        },
        [this,
         origin = source.time().value_or(TimeRange()).begin](std::pair<std::vector<HistogramSeries>, Table> result) {
            m_chart->setSeries(std::move(result.first));
            m_instances->setTable(std::move(result.second), origin);
        });
}

} // namespace faultline::widgets

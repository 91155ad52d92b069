#include "widgets/chips/history_tabs.h"

#include "core/chips/history/history_tables.h"
#include "widgets/chips/history_charts.h"
#include "widgets/kit/code_font.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>

namespace faultline::widgets {

namespace {

constexpr std::size_t maxHistoryRows = 5000;

enum HistoryTab : std::uint8_t { ChartsTab, RunsTab, FaultsTab };

struct HistoryListing {
    Table table;
    std::vector<std::int64_t> runIds;
};

/// Newest first.
HistoryListing listHistory(const chips::History& history, std::optional<std::int64_t> chip, bool isOfRuns)
{
    const chips::HistoryFilter filter{.chip = chip, .newest = maxHistoryRows};
    if (!isOfRuns) {
        std::vector<chips::PastFault> faults = history.faults(filter);
        std::ranges::reverse(faults);
        return {chips::pastFaultTable(faults, chips::Audience::People)};
    }

    std::vector<chips::StressRun> runs = history.runs(filter);
    std::ranges::reverse(runs);
    HistoryListing listing{chips::stressRunTable(runs, chips::Audience::People)};
    std::ranges::transform(runs, std::back_inserter(listing.runIds), &chips::StressRun::id);
    return listing;
}

} // namespace

HistoryTabs::HistoryTabs(QWidget* parent)
    : QTabWidget(parent),
      m_lister(new BackgroundJob(this)),
      m_outputReader(new BackgroundJob(this)),
      m_listsAll(new QCheckBox(tr("Of all chips"))),
      m_scope(dimLabel({})),
      m_activity(new ActivityChart),
      m_runs(new TableView(msg("Runs"))),
      m_faults(new TableView(msg("Faults in jobs"))),
      m_output(new QPlainTextEdit)
{
    m_faults->setObjectName("pastFaults");
    addTab(makeCharts(), tr("Over Time"));
    addTab(makeRuns(), tr("Runs"));
    addTab(m_faults, tr("Faults in Jobs"));

    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 4, 12, 4);
    row->addWidget(m_scope);
    row->addWidget(m_listsAll);
    setCornerWidget(corner);

    connect(this, &QTabWidget::currentChanged, this, &HistoryTabs::refresh);
    connect(m_listsAll, &QCheckBox::toggled, this, &HistoryTabs::refresh);
    connect(m_runs, &TableView::rowChosen, this, &HistoryTabs::showOutput);
    for (const BackgroundJob* job : {m_lister, m_outputReader})
        connect(job, &BackgroundJob::failed, this, &HistoryTabs::failed);
    for (const TableView* table : {m_runs, m_faults})
        connect(table, &TableView::failed, this, &HistoryTabs::failed);
    for (const ChartWidget* chart : findChildren<ChartWidget*>())
        connect(chart, &ChartWidget::failed, this, &HistoryTabs::failed);
}

QWidget* HistoryTabs::makeCharts()
{
    auto* charts = new QWidget;
    auto* row = new QHBoxLayout(charts);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(titled(headingLabel(tr("All chips: tests and faults a day")), m_activity), 8);
    for (ShownTrend& trend : m_trends) {
        trend = {headingLabel({}), new TrendChart};
        row->addWidget(titled(trend.title, trend.chart), 5);
    }
    return charts;
}

QWidget* HistoryTabs::makeRuns()
{
    m_runs->setObjectName("runs");
    m_runs->addAction(tr("Remove This Run…"), this, [this] {
        if (m_shownRun)
            emit removalWanted(*m_shownRun);
    });
    m_output->setObjectName("output");
    m_output->setAccessibleName(tr("Raw output"));
    m_output->setReadOnly(true);
    m_output->setFrameShape(QFrame::NoFrame);

    m_output->setFont(codeFont());
    return splitPanes(Qt::Horizontal, m_runs, 2, titled(headingLabel(tr("Raw output")), m_output), 1);
}

void HistoryTabs::setFleet(const Path& history, const chips::Fleet& fleet)
{
    m_history = history;
    m_activity->setDays(fleet.days);
}

void HistoryTabs::setChip(std::shared_ptr<const chips::ChipRecord> chip)
{
    m_chip = std::move(chip);
    refresh();
}

/// Only the tab in view is filled.
void HistoryTabs::refresh()
{
    m_listsAll->setVisible(currentIndex() != ChartsTab && m_chip);
    m_scope->clear();
    if (currentIndex() == ChartsTab) {
        m_lister->cancel();
        return showTrends();
    }

    const bool isOfRuns = currentIndex() == RunsTab;
    const auto chip = m_chip && !m_listsAll->isChecked() ? std::optional(m_chip->id) : std::nullopt;
    m_lister->start([history = m_history, chip,
                     isOfRuns](Progress&) { return listHistory(chips::History(history), chip, isOfRuns); },
                    [this, chip, isOfRuns](HistoryListing listing) {
                        const std::size_t count = listing.table.rows.size();
                        m_scope->setText(count == maxHistoryRows
                                             ? tr("The newest %1; stress history lists all.").arg(count)
                                         : count == 0 ? tr("There are none.")
                                                      : QString());
                        QStringList hidden = {"ts", "chip_id", "id", "output", "finished", "family"};
                        if (chip)
                            hidden << "host" << "physical_id" << "device";
                        (isOfRuns ? m_runs : m_faults)->setTable(std::move(listing.table), 0, hidden);

                        m_runIds = std::move(listing.runIds);
                        m_output->clear();
                        m_shownRun.reset();
                        if (!m_runIds.empty())
                            m_runs->selectTableRow(0);
                    });
}

void HistoryTabs::showTrends()
{
    for (std::size_t kind = 0; kind < m_trends.size(); ++kind) {
        document::Trend trend =
            m_chip ? chips::trendOf(m_chip->runs, static_cast<chips::TrendKind>(kind)) : document::Trend();
        m_trends.at(kind).title->setText(m_chip ? toQString(msg("This chip: %1").with(trend.title)) : QString());
        m_trends.at(kind).chart->setTrend(std::move(trend));
    }
}

void HistoryTabs::showOutput(std::size_t row)
{
    if (row >= m_runIds.size())
        return;
    m_shownRun = m_runIds[row];
    m_outputReader->start(
        [history = m_history, run = m_runIds[row]](Progress&) { return chips::History(history).outputOf(run); },
        [this](const std::string& output) {
            m_output->setPlaceholderText(tr("This run left no output."));
            m_output->setPlainText(toQString(output));
        });
}

} // namespace faultline::widgets

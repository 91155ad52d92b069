#include "widgets/performance/operators_page.h"

#include "widgets/charts/histogram_chart.h"
#include "widgets/charts/table_bars.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/table_view.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>

namespace faultline {

OperatorsPage::OperatorsPage(SharedScope& shared, QWidget* parent)
    : TablePage(parent),
      m_shared(shared),
      m_bars(new BoxChart),
      m_histogram(new HistogramChart),
      m_barsTitle(headingLabel({})),
      m_histogramTitle(headingLabel({})),
      m_describer(new BackgroundJob(this))
{
    using enum OperatorView;
    QComboBox* view = choiceBox<OperatorView>("view",
                                              {{tr("Kernels by type"), Type},
                                               {tr("Kernels by name and shape"), Shape},
                                               {tr("Kernels by class"), Class},
                                               {tr("Single kernels"), Kernel},
                                               {tr("Framework operators"), Host},
                                               {tr("Dispatch latency"), Dispatch}},
                                              m_view);
    QComboBox* top =
        choiceBox<std::size_t>("top", {{tr("Top 15"), 15}, {tr("Top 5"), 5}, {tr("Top 30"), 30}}, m_barCount);
    layOut({shared.makeRankBox(false), shared.makeStepBox(), view, top},
           splitPanes(Qt::Horizontal, titled(m_barsTitle, m_bars), 6, titled(m_histogramTitle, m_histogram), 5));

    connect(&shared, &SharedScope::changed, this, &OperatorsPage::refreshWhenShown);
    connect(&tableView(), &TableView::rowChosen, this, &OperatorsPage::chooseRow);
    connect(m_bars, &BoxChart::clicked, &tableView(), &TableView::selectTableRow);
    connect(m_bars, &BoxChart::doubleClicked, this, &OperatorsPage::showRowInTimeline);
}

void OperatorsPage::refresh()
{
    job().start(
        [openCase = m_shared.openCase(), scope = m_shared.ofOneRank(), view = m_view](Progress& progress) {
            constexpr std::size_t maxKernels = 10'000;
            return std::make_shared<const GroupedTable>(operatorTable(*openCase, view, scope, maxKernels, progress));
        },
        [this](std::shared_ptr<const GroupedTable> groups) { show(std::move(groups)); });
}

void OperatorsPage::show(std::shared_ptr<const GroupedTable> groups)
{
    m_describer->cancel();
    m_groups = std::move(groups);
    const Table& table = m_groups->table;
    if (table.rows.empty())
        return showEmpty(tr("Nothing to list"), table.notes.empty() ? tr("No kernels are recorded here.")
                                                                    : toQString(joined(table.notes, " ")));

    const std::string figure = m_view == OperatorView::Kernel ? "dur"
                               : m_view == OperatorView::Host ? "host_self_ns"
                                                              : "total_ns";
    m_barsTitle->setText(toQString(std::ranges::find(table.columns, figure, &Column::key)->title));
    m_bars->setPicture(tableBars(table, {"class", "name", "type"}, figure, m_barCount));
    showTable(table, m_shared.origin(), m_shared.needlessKeys() + QStringList{"rank", "capture"});
    tableView().selectTableRow(0);
}

/// Single kernels have no durations of their own, so the histogram is of all that are listed under that name.
void OperatorsPage::chooseRow(std::size_t row)
{
    m_histogramTitle->setText(
        tr("Durations of %1").arg(nameOfRow(m_groups->table, row, {"class", "name", "type"}).simplified()));
    m_describer->start(
        [groups = m_groups, row](Progress&) {
            if (!groups->durations.empty())
                return histogramsOf({{tr("Calls"), groups->durations.at(row)}});

            std::vector<Nanos> durations;
            for (std::size_t other = 0; other < groups->table.rows.size(); ++other) {
                if (groups->table.at(other, "name") == groups->table.at(row, "name"))
                    durations.push_back(*groups->table.integerAt(other, "dur"));
            }
            return histogramsOf({{tr("Those listed"), durations}});
        },
        [this](std::vector<HistogramSeries> series) {
            m_histogram->setSeries(std::move(series), tr("The profiler's summary has no single durations."));
        });
}

} // namespace faultline

#include "widgets/performance/operators_page.h"

#include "core/base/text.h"
#include "core/workspace/analysis_list.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/charts/table_bars.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/table_view.h"

#include <QLabel>
#include <QSplitter>

#include <map>

namespace faultline::widgets {

namespace {

/// The view's table. One that groups calls comes with their durations, which no table holds.
performance::GroupedTable groupsOfView(const OpenCase& openCase, const document::View& view,
                                       const document::ViewRequest& request, Progress& progress)
{
    static const std::map<std::string, performance::OperatorView> groupings = {
        {"type", performance::OperatorView::Type},
        {"shape", performance::OperatorView::Shape},
        {"class", performance::OperatorView::Class},
        {"host", performance::OperatorView::Host},
        {"dispatch", performance::OperatorView::Dispatch}};
    const auto grouping = groupings.find(view.id);
    if (grouping == groupings.end())
        return {.table = view.table(openCase, request, progress)};
    return operatorTable(openCase, grouping->second, request.scope, SIZE_MAX, progress);
}

/// Single kernels have no durations of their own, so their histogram is of all that are listed under that name.
std::vector<HistogramSeries> histogramOfRow(const performance::GroupedTable& groups, std::size_t row)
{
    if (!groups.durations.empty())
        return histogramsOf({{OperatorsPage::tr("Calls"), groups.durations.at(row)}});

    const Table& table = groups.table;
    if (std::ranges::count(table.columns, "dur", &Column::key) == 0)
        return {};
    std::vector<Nanos> durations;
    for (std::size_t other = 0; other < table.rows.size(); ++other) {
        const std::optional<Nanos> duration = table.integerAt(other, "dur");
        if (duration && table.at(other, "name") == table.at(row, "name"))
            durations.push_back(*duration);
    }
    return histogramsOf({{OperatorsPage::tr("Those listed"), durations}});
}

} // namespace

OperatorsPage::OperatorsPage(const PageContext& context)
    : AnalysisPage(context, *workspace::findAnalysis("ops")),
      m_bars(new BoxChart),
      m_histogram(new HistogramChart),
      m_barsTitle(headingLabel({})),
      m_histogramTitle(headingLabel({})),
      m_barCount(refreshing(
          new ChoiceBox("bars", msg("Show"), {{"15", msg("Top 15")}, {"5", msg("Top 5")}, {"30", msg("Top 30")}}))),
      m_describer(new BackgroundJob(this))
{
    layOut({sharedScope().makeRankBox(false), sharedScope().makeStepBox(), makeViewBox({}), m_barCount},
           splitPanes(Qt::Horizontal, titled(m_barsTitle, m_bars), 6, titled(m_histogramTitle, m_histogram), 5));

    connect(&tableView(), &TableView::rowChosen, this, &OperatorsPage::chooseRow);
    connect(m_bars, &BoxChart::clicked, &tableView(), &TableView::selectTableRow);
    connect(m_bars, &BoxChart::doubleClicked, this, &OperatorsPage::followRow);
}

void OperatorsPage::refresh()
{
    job().start(
        [openCase = snapshot().openCase, view = &view(),
         request = requestFor(sharedScope().ofOneRank())](Progress& progress) {
            return std::make_shared<const performance::GroupedTable>(groupsOfView(*openCase, *view, request, progress));
        },
        [this](std::shared_ptr<const performance::GroupedTable> groups) { showResult(std::move(groups)); });
}

void OperatorsPage::showResult(std::shared_ptr<const performance::GroupedTable> groups)
{
    m_describer->cancel();
    m_groups = std::move(groups);
    const Table& table = m_groups->table;
    if (table.rows.empty()) {
        showEmpty(tr("Nothing to list"),
                  table.notes.empty() ? tr("No kernels are recorded here.") : toQString(joined(table.notes, " ")));
        return;
    }

    const document::ViewChart chart = view().charts.empty() ? document::ViewChart() : view().charts.front();
    const auto figure = std::ranges::find(table.columns, chart.valueKey, &Column::key);
    const auto barCount = static_cast<std::size_t>(parseInteger(m_barCount->value()).value_or(0));
    setPaneTitle(*m_barsTitle, figure == table.columns.end() ? Message() : figure->title);
    m_bars->setPicture(tableBars(table, chart.nameKeys, chart.valueKey, barCount));
    showView(table, {"rank", "capture"});
    tableView().selectFirstRow();
}

void OperatorsPage::chooseRow(std::size_t row)
{
    const QString name = nameOfRow(m_groups->table, row, {"class", "name", "type"}).simplified();
    setPaneTitle(*m_histogramTitle, msg("Durations of %1").with(name.toStdString()));
    m_describer->start([groups = m_groups, row](Progress&) { return histogramOfRow(*groups, row); },
                       [this](std::vector<HistogramSeries> series) {
                           m_histogram->setSeries(std::move(series),
                                                  tr("The profiler's summary has no single durations."));
                       });
}

} // namespace faultline::widgets

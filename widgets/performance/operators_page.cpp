#include "widgets/performance/operators_page.h"

#include "core/base/text.h"
#include "core/workspace/analysis_list.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/charts/table_bars.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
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

// A step of the drill is a kernel's type, or its name and its shapes with a tab between them.

/// The view that shows what was drilled into. Empty if nothing was.
std::string viewOfDrill(const std::vector<std::string>& path)
{
    if (path.empty())
        return {};
    return contains(path.back(), "\t") ? "kernel" : "shape";
}

performance::GroupedTable groupsOfDrill(const OpenCase& openCase, const std::string& drilled,
                                        const document::ViewRequest& request, Progress& progress)
{
    if (const std::vector<std::string_view> parts = split(drilled, '\t'); contains(drilled, "\t")) {
        const performance::KernelChoice choice{.name = std::string(parts.front()),
                                               .shapes = drilled.substr(parts.front().size() + 1)};
        return {.table = performance::kernelTable(openCase, request.scope, choice, request.top, progress)};
    }

    performance::GroupedTable all =
        operatorTable(openCase, performance::OperatorView::Shape, request.scope, SIZE_MAX, progress);
    performance::GroupedTable ofType{.table = {.columns = all.table.columns, .notes = all.table.notes}};
    for (std::size_t row = 0; row < all.table.rows.size(); ++row) {
        if (nameOfRow(all.table, row, {"type", "name"}).toStdString() != drilled)
            continue;
        ofType.table.rows.push_back(all.table.rows[row]);
        ofType.durations.push_back(std::move(all.durations[row]));
    }
    return ofType;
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
          new ChoiceBox("bars", msg("Show"),
                        {{"10", msg("Top 10")}, {"5", msg("Top 5")}, {"15", msg("Top 15")}, {"30", msg("Top 30")}}))),
      m_describer(new BackgroundJob(this)),
      m_drill(new DrillBar)
{
    layOut({sharedScope().makeRankBox(false), sharedScope().makeStepBox(), makeViewChoice()},
           splitPanes(Qt::Horizontal, titled(m_barsTitle, m_bars, m_barCount), 6, titled(m_histogramTitle, m_histogram),
                      5),
           {m_drill});

    connect(m_drill, &DrillBar::changed, this, &OperatorsPage::followDrill);
    connect(&viewChoice(), &Segments::changed, this, [this] {
        if (viewChoice().value() != viewOfDrill(m_drill->path())) {
            const QSignalBlocker quiet(m_drill);
            m_drill->setValue({});
            refreshWhenShown();
        }
    });

    connect(&tableView(), &TableView::rowChosen, this, &OperatorsPage::chooseRow);
    connect(m_bars, &BoxChart::clicked, &tableView(), &TableView::selectTableRow);
    connect(m_bars, &BoxChart::doubleClicked, this, &OperatorsPage::followRow);
}

void OperatorsPage::followDrill()
{
    const std::string drilledView = viewOfDrill(m_drill->path());
    const std::string viewAbove = viewChoice().value() == "kernel" ? "shape" : "type";
    viewChoice().setValue(drilledView.empty() ? viewAbove : drilledView);
    refreshWhenShown();
}

void OperatorsPage::offerDrill(std::size_t row)
{
    const Table& table = m_groups->table;
    const bool hasKernels = table.rows.at(row).slice.has_value(); // The profiler's own sums have none.
    if (view().id == "type" && hasKernels)
        m_drill->offer(tr("Show its shapes"), nameOfRow(table, row, {"type", "name"}).toStdString());
    else if (view().id == "shape" && hasKernels)
        m_drill->offer(tr("Show its instances"),
                       exactText(table.at(row, "name")) + '\t' + exactText(table.at(row, "input_shapes")));
    else
        m_drill->offer({});
}

void OperatorsPage::refresh()
{
    job().start(
        [openCase = snapshot().openCase, view = &view(), request = requestFor(sharedScope().ofOneRank()),
         drill = m_drill->path()](Progress& progress) {
            if (drill.empty())
                return std::make_shared<const performance::GroupedTable>(
                    groupsOfView(*openCase, *view, request, progress));
            return std::make_shared<const performance::GroupedTable>(
                groupsOfDrill(*openCase, drill.back(), request, progress));
        },
        [this](std::shared_ptr<const performance::GroupedTable> groups) { showResult(std::move(groups)); });
}

void OperatorsPage::showResult(std::shared_ptr<const performance::GroupedTable> groups)
{
    m_describer->cancel();
    m_groups = std::move(groups);
    const Table& table = m_groups->table;
    if (table.rows.empty() && view().id == "module") {
        showNoRows(joined(table.notes, " "));
        return;
    }
    if (table.rows.empty()) {
        showEmpty(tr("Nothing to list"),
                  table.notes.empty() ? tr("No kernels are recorded here.") : toQString(joined(table.notes, " ")));
        return;
    }

    const document::ViewChart chart = view().charts.empty() ? document::ViewChart() : view().charts.front();
    const auto figure = std::ranges::find(table.columns, chart.valueKey, &Column::key);
    const auto barCount = static_cast<std::size_t>(parseInteger(m_barCount->value()).value_or(0));
    setPaneTitle(*m_barsTitle, figure == table.columns.end() ? Message() : figure->title);
    std::vector<std::string> nameKeys = chart.nameKeys;
    if (viewOfDrill(m_drill->path()) == "shape")
        nameKeys.insert(nameKeys.begin(), "input_shapes");
    m_bars->setPicture(tableBars(table, nameKeys, chart.valueKey, barCount));
    m_bars->parentWidget()->setVisible(table.rows.size() > 1);

    Table shown = table;
    noteSumOverSteps(shown);
    showView(std::move(shown), {"rank", "capture"});
    tableView().selectFirstRow();
}

void OperatorsPage::chooseRow(std::size_t row)
{
    offerDrill(row);
    const QString name = nameOfRow(m_groups->table, row, {"class", "name", "type"}).simplified();
    setPaneTitle(*m_histogramTitle, msg("Durations of %1").with(name.toStdString()));
    m_describer->start([groups = m_groups, row](Progress&) { return histogramOfRow(*groups, row); },
                       [this](std::vector<HistogramSeries> series) {
                           m_histogram->setSeries(std::move(series),
                                                  tr("The profiler's summary has no single durations."));
                       });
}

} // namespace faultline::widgets

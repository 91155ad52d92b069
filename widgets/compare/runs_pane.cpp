#include "widgets/compare/runs_pane.h"

#include "core/case/query/case_summary.h"
#include "widgets/charts/table_bars.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/choices.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/table_view.h"

#include <QComboBox>

namespace faultline::widgets {

namespace {

struct WayToCompare {
    ChoiceBox::Option option;
    std::optional<performance::CompareBy> by; ///< Not set for the one that suits the runs.
};

const std::vector<WayToCompare>& waysToCompare()
{
    static const std::vector<WayToCompare> ways = {
        {{"", msg("By what suits the runs")}, std::nullopt},
        {{"type", msg("By kernel type")}, performance::CompareBy::Type},
        {{"shape", msg("By kernel type and shape")}, performance::CompareBy::Shape},
        {{"class", msg("By kernel class")}, performance::CompareBy::Class},
        {{"collective", msg("By collective")}, performance::CompareBy::Collective},
        {{"operator", msg("By operator, device time")}, performance::CompareBy::Operator},
        {{"sequence", msg("By operator, in sequence")}, performance::CompareBy::Sequence},
        {{"host", msg("By operator, host time")}, performance::CompareBy::Host},
        {{"range", msg("By MSTX range")}, performance::CompareBy::Range},
        {{"step", msg("By part of the step")}, performance::CompareBy::Step},
    };
    return ways;
}

ChoiceBox::Options optionsOfComparison()
{
    ChoiceBox::Options options;
    for (const WayToCompare& way : waysToCompare())
        options.push_back(way.option);
    return options;
}

} // namespace

RunsPane::RunsPane(CompareServices services)
    : m_services(std::move(services)),
      m_fields(new PathFields({{{msg("Base"), tr("A profile or case")}, {msg("New"), tr("A profile or case")}}}, true)),
      m_chart(new BoxChart),
      m_viewBox(refreshing(new ChoiceBox("view", msg("Show"), optionsOfComparison())))
{
    layOut({m_viewBox}, m_chart, m_fields);

    connect(m_fields, &PathFields::changed, this, [this] {
        m_runs = {};
        refreshWhenShown();
    });
    connect(m_chart, &BoxChart::clicked, &tableView(), &TableView::selectTableRow);
    connect(m_chart, &BoxChart::doubleClicked, this, &RunsPane::followRow);
}

void RunsPane::takeSnapshot(const CaseSnapshot& earlier)
{
    m_fields->setHint(1, tr("The open case"));
    TablePage::takeSnapshot(earlier);
}

void RunsPane::refresh()
{
    const PathPair paths = m_fields->paths();
    if (paths[0].empty() || (paths[1].empty() && !snapshot().openCase)) {
        job().cancel();
        return showEmpty(tr("Compare two runs"),
                         tr("Name the base: an earlier profile, or a GPU trace of the same model."));
    }

    job().start(
        [paths, runs = std::array{m_runs[0], paths[1].empty() ? snapshot().openCase : m_runs[1]},
         open = m_services.openRun,
         by = waysToCompare().at(static_cast<std::size_t>(m_viewBox->currentIndex())).by](Progress& progress) {
            Shown shown{runs};
            for (std::size_t side = 0; side < 2; ++side) {
                if (!shown.runs[side])
                    shown.runs[side] = std::make_shared<const OpenCase>(open(paths[side], progress));
            }

            const auto& [base, changed] = shown.runs;
            shown.comparison = performance::compareRuns(
                *base, *changed, by.value_or(performance::usualComparison(base->source(), changed->source())), {}, {},
                progress);
            for (const OpenCasePointer& run : shown.runs) {
                if (const std::vector<Message> warnings = importWarnings(run->source());
                    !warnings.empty() && !(paths[1].empty() && run == changed))
                    shown.comparison.table.notes.push_back(warnings.front());
            }
            return shown;
        },
        [this](Shown shown) { showResult(std::move(shown)); });
}

void RunsPane::showResult(Shown shown)
{
    constexpr std::size_t barCount = 12;
    const bool isOfOpenCase = shown.runs[1] == snapshot().openCase;
    m_runs = {shown.runs[0], isOfOpenCase ? nullptr : shown.runs[1]};
    Table& table = shown.comparison.table;
    if (table.rows.empty())
        return showEmpty(tr("Nothing to compare in this view"), toQString(joined(table.notes, " ")));

    if (!isOfOpenCase) {
        for (TableRow& row : table.rows)
            row.slice.reset(); // The timeline shows another case.
    }
    table.notes.insert(table.notes.begin(), msg("Times and counts are means for one step of one rank."));
    setHeadline(shown.comparison.headline());
    m_chart->setPicture(tableBars(table, {"type"}, "difference_ns", barCount));
    showTable(std::move(table), 0);
}

} // namespace faultline::widgets

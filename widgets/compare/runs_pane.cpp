#include "widgets/compare/runs_pane.h"

#include "core/case/query/case_summary.h"
#include "widgets/charts/table_bars.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/table_view.h"

#include <QComboBox>

namespace faultline {

RunsPane::RunsPane(CompareServices services, OpenCasePointer own, QWidget* parent)
    : TablePage(parent),
      m_services(std::move(services)),
      m_own(std::move(own)),
      m_fields(new PathFields(
          {{{tr("Base"), tr("A profile or case")}, {tr("New"), m_own ? tr("The open case") : tr("A profile or case")}}},
          true)),
      m_chart(new BoxChart)
{
    using enum CompareBy;
    QComboBox* view = choiceBox<std::optional<CompareBy>>("view",
                                                          {{tr("By what suits the runs"), std::nullopt},
                                                           {tr("By kernel type"), Type},
                                                           {tr("By kernel type and shape"), Shape},
                                                           {tr("By kernel class"), Class},
                                                           {tr("By collective"), Collective},
                                                           {tr("By operator, device time"), Operator},
                                                           {tr("By operator, in sequence"), Sequence},
                                                           {tr("By operator, host time"), Host},
                                                           {tr("By MSTX range"), Range},
                                                           {tr("By part of the step"), Step}},
                                                          m_by);
    layOut({view}, m_chart, m_fields);

    connect(m_fields, &PathFields::changed, this, [this] {
        m_runs = {};
        refreshWhenShown();
    });
    connect(m_chart, &BoxChart::clicked, &tableView(), &TableView::selectTableRow);
    connect(m_chart, &BoxChart::doubleClicked, this, &RunsPane::showRowInTimeline);
}

void RunsPane::refresh()
{
    const PathPair paths = m_fields->paths();
    if (paths[0].empty() || (paths[1].empty() && !m_own)) {
        job().cancel();
        return showEmpty(tr("Compare two runs"),
                         tr("Name the base: an earlier profile, or a GPU trace of the same model."));
    }

    job().start(
        [paths, runs = std::array{m_runs[0], paths[1].empty() ? m_own : m_runs[1]}, open = m_services.openRun,
         by = m_by](Progress& progress) {
            Shown shown{runs};
            for (std::size_t side = 0; side < 2; ++side) {
                if (!shown.runs[side])
                    shown.runs[side] = std::make_shared<const OpenCase>(open(paths[side], progress));
            }

            const auto& [base, changed] = shown.runs;
            shown.comparison = compareRuns(
                *base, *changed, by.value_or(usualComparison(base->source(), changed->source())), {}, {}, progress);
            for (const OpenCasePointer& run : shown.runs) {
                if (const std::vector<Message> warnings = importWarnings(run->source());
                    !warnings.empty() && !(paths[1].empty() && run == changed))
                    shown.comparison.table.notes.push_back(warnings.front());
            }
            return shown;
        },
        [this](Shown shown) { show(std::move(shown)); });
}

void RunsPane::show(Shown shown)
{
    constexpr std::size_t barCount = 12;
    m_runs = shown.runs;
    Table& table = shown.comparison.table;
    if (table.rows.empty())
        return showEmpty(tr("Nothing to compare in this view"), toQString(joined(table.notes, " ")));

    for (TableRow& row : m_runs[1] == m_own ? std::span<TableRow>() : std::span(table.rows))
        row.slice.reset(); // The timeline shows another case.
    table.notes.insert(table.notes.begin(), msg("Times and counts are means for one step of one rank."));
    setHeadline(toQString(shown.comparison.headline()));
    m_chart->setPicture(tableBars(table, {"type"}, "difference_ns", barCount));
    showTable(std::move(table), 0);
}

} // namespace faultline

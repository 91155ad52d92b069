#include "core/performance/steps/step_sql.h"

#include "core/performance/steps/steps.h"

namespace faultline::performance {

namespace {

Table stepsWithTimes(const StepBreakdown& steps)
{
    Table table = stepTable(steps, {});
    table.columns.push_back({"ts", msg("Start"), ColumnType::Timestamp});
    table.columns.push_back({"dur", msg("Duration"), ColumnType::Duration});
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::optional<TimeRange> time = steps.rows[row].host ? steps.rows[row].host : steps.rows[row].window;
        table.rows[row].cells.push_back(time ? Cell(time->begin) : Cell());
        table.rows[row].cells.push_back(time ? Cell(time->length()) : Cell());
    }
    return table;
}

} // namespace

void addStepFigures(SqlSession& session, const OpenCasePointer& openCase)
{
    session.addLazyTable("step", stepsWithTimes({}).columns,
                         [openCase](Progress& progress) { return stepsWithTimes(stepsOf(*openCase, progress)); });
}

} // namespace faultline::performance

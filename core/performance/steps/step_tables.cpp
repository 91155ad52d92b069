#include "core/performance/steps/steps.h"

namespace faultline::performance {

namespace {

template<typename KeyOf>
auto rowsBy(const StepBreakdown& steps, const Scope& scope, const KeyOf& keyOf)
{
    std::map<std::decay_t<std::invoke_result_t<KeyOf, const StepRow&>>, std::vector<const StepRow*>> groups;
    for (const StepRow& row : steps.rows) {
        if (scope.has(row.jobRank, row.step))
            groups[keyOf(row)].push_back(&row);
    }

    return groups;
}

} // namespace

Table stepTable(const StepBreakdown& steps, const Scope& scope)
{
    using enum ColumnType;
    Table table = tableByRank({{"device", msg("Device"), Identifier},
                               {"step", msg("Step"), Identifier},
                               {"host_ns", msg("On the Host"), Duration},
                               {"computing_ns", msg("Computing"), Duration},
                               {"not_overlapped_ns", msg("Communication(Not Overlapped)"), Duration},
                               {"overlapped_ns", msg("Overlapped"), Duration},
                               {"communication_ns", msg("Communication"), Duration},
                               {"free_ns", msg("Free"), Duration},
                               {"stage_ns", msg("Stage"), Duration},
                               {"bubble_ns", msg("Bubble"), Duration},
                               {"not_overlapped_without_receive_ns", msg("Not Overlapped, no Receive"), Duration},
                               {"preparing_ns", msg("Preparing"), Duration},
                               {"source", msg("From")}});
    table.notes = steps.notes;

    for (const StepRow& row : steps.rows) {
        if (!scope.has(row.jobRank, row.step))
            continue;

        const Cell withoutReceive =
            row.notOverlapped && row.bubble ? Cell(std::max<Nanos>(0, *row.notOverlapped - *row.bubble)) : Cell();
        TableRow& added = table.rows.emplace_back(rowOfRank(
            row.jobRank, {cellOf(row.device), cellOf(row.step), row.host ? Cell(row.host->length()) : Cell(),
                          cellOf(row.computing), cellOf(row.notOverlapped), cellOf(row.overlapped),
                          cellOf(row.communication), cellOf(row.free), cellOf(row.stage), cellOf(row.bubble),
                          withoutReceive, cellOf(row.preparing), row.isProfilers ? msg("profiler") : msg("events")}));
        if (const std::optional<TimeRange> time = row.time())
            added.time = {*time, row.jobRank.capture};
    }
    return table;
}

StepRow meanOf(std::span<const StepRow* const> rows)
{
    StepRow mean = *rows.front();
    for (const auto figure :
         {&StepRow::computing, &StepRow::communication, &StepRow::notOverlapped, &StepRow::overlapped, &StepRow::free,
          &StepRow::stage, &StepRow::bubble, &StepRow::preparing, &StepRow::leadIn}) {
        double total = 0;
        double count = 0;
        for (const StepRow* row : rows) {
            if (const std::optional<Nanos>& time = row->*figure) {
                total += static_cast<double>(*time);
                ++count;
            }
        }
        mean.*figure = count > 0 ? std::optional(static_cast<Nanos>(total / count)) : std::nullopt;
    }
    return mean;
}

std::vector<StepRow> meanSteps(const StepBreakdown& steps, const Scope& scope)
{
    auto ofSteps = rowsBy(steps, scope, std::mem_fn(&StepRow::step));
    const auto ofRanks = rowsBy(steps, scope, [](const StepRow& row) { return std::pair(row.jobRank, row.device); });
    const auto isCommon = [&](const StepRow* row) { return ofSteps[row->step].size() * 2 > ofRanks.size(); };

    std::vector<StepRow> means;
    for (const auto& [jobRank, rows] : ofRanks) {
        std::vector<const StepRow*> common;
        std::ranges::copy_if(rows, std::back_inserter(common), isCommon);
        means.push_back(meanOf(common.empty() ? rows : common));
    }
    return means;
}

std::vector<StepRow> meanRanks(const StepBreakdown& steps, const Scope& scope)
{
    std::vector<StepRow> means;
    for (const auto& [step, rows] : rowsBy(steps, scope, std::mem_fn(&StepRow::step)))
        means.push_back(meanOf(rows));
    return means;
}

} // namespace faultline::performance

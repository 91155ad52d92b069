#include "core/performance/steps/step_parts.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

namespace {

void appendBatch(std::vector<Cell>& cells, const StepRow& row)
{
    const std::array phases = {msg("prefill"), msg("decode"), msg("mixed")};
    const ServedBatch& batch = row.batch;
    const std::int64_t tokens = batch.phase == ServingPhase::Decode ? 1 : batch.tokens.value_or(0);
    cells.insert(cells.end(),
                 {batch.phase ? Cell(phases.at(static_cast<std::size_t>(*batch.phase))) : Cell(), cellOf(batch.tokens),
                  cellOf(batch.paddedTokens), batch.isGraph ? flagCell(*batch.isGraph) : Cell(),
                  row.stepTime && tokens > 0 ? Cell(*row.stepTime / tokens) : Cell()});
}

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
    Table table = tableByRank(
        {{"device", msg("Device"), Identifier},
         {"step", msg("Step"), Identifier},
         {"host_ns", msg("On the Host"), Duration, msg("The length of the profiler's step on the host.")},
         columnOf(StepPart::Computing),
         columnOf(StepPart::Exposed),
         {"overlapped_ns", msg("Overlapped"), Duration,
          msg("Communication that runs while a kernel computes. It is within the computing time.")},
         {"communication_ns", msg("Communication"), Duration, msg("Exposed and overlapped communication together.")},
         {"free_ns", msg("Profiler's Free"), Duration,
          msg("The profiler's figure: the gaps between this step's first task on the device and the next step's first "
              "task.")},
         {"stage_ns", msg("Profiler's Stage"), Duration,
          msg("The profiler's figure: the step on the device, without the bubble.")},
         {"bubble_ns", msg("Bubble"), Duration,
          msg("The time in the receives of a pipeline, and in its batched sends and receives while no kernel "
              "computes.")},
         {"not_overlapped_without_receive_ns", msg("Exposed, no Receive"), Duration,
          msg("Exposed communication without the bubble.")},
         {"preparing_ns", msg("Preparing"), Duration,
          msg("The profiler's figure: from the start of the step on the host to its first task on the device.")},
         {"source", msg("From"), Text,
          msg("Whether Faultline computed the row from the events, or took it from the profiler's results.")},
         columnOf(StepPart::StepTime),
         columnOf(StepPart::Idle),
         cutDataColumn(),
         {"phase", msg("Phase"), Text, msg("A mixed step holds prefill, and perhaps decode too.")},
         {"tokens", msg("Tokens"), Count},
         {"padded_tokens", msg("Padded to"), Count, msg("The size of the graph that has run these tokens.")},
         {"is_graph", msg("Graph"), Flag, msg("Its kernels were replayed from a graph.")},
         {"token_ns", msg("Time per token"), Duration,
          msg("In decode, the step time, since each request waits that long for its next token. Otherwise the step "
              "time over its tokens.")}});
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
                          withoutReceive, cellOf(row.preparing), row.isProfilers ? msg("profiler") : msg("events"),
                          cellOf(row.stepTime), cellOf(row.idle), cutDataCell(row)}));
        appendBatch(added.cells, row);
        if (const std::optional<TimeRange> time = row.time())
            added.time = {*time, row.jobRank.capture};
    }
    return table;
}

StepRow meanOf(std::span<const StepRow* const> rows)
{
    StepRow mean = *rows.front();
    mean.isCut = std::ranges::any_of(rows, &StepRow::isCut);
    for (const auto figure : {&StepRow::computing, &StepRow::communication, &StepRow::notOverlapped,
                              &StepRow::overlapped, &StepRow::free, &StepRow::stage, &StepRow::bubble,
                              &StepRow::preparing, &StepRow::leadIn, &StepRow::stepTime, &StepRow::idle}) {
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
    std::vector<StepRow> means;
    for (auto& [owner, rows] :
         rowsBy(steps, scope, [](const StepRow& row) { return std::pair(row.jobRank, row.device); })) {
        if (!scope.step)
            std::erase_if(rows, [](const StepRow* row) { return row->isRare; });
        if (!rows.empty())
            means.push_back(meanOf(rows));
    }
    return means;
}

std::optional<StepRow> meanOfMeasured(std::span<const StepRow> rows)
{
    std::vector<const StepRow*> measured;
    for (const StepRow& row : rows) {
        if (row.idle && row.deviceSpan() > 0)
            measured.push_back(&row);
    }
    if (measured.empty())
        return std::nullopt;
    return meanOf(measured);
}

std::vector<StepRow> meanRanks(const StepBreakdown& steps, const Scope& scope)
{
    std::vector<StepRow> means;
    for (const auto& [step, rows] : rowsBy(steps, scope, std::mem_fn(&StepRow::step)))
        means.push_back(meanOf(rows));
    return means;
}

MaybeNumber normalStepFor(const StepBreakdown& steps, const Scope& scope)
{
    std::vector<StepRow> others = meanRanks(steps, {.rank = scope.rank, .capture = scope.capture});
    std::erase_if(others, [&](const StepRow& row) { return row.step == scope.step || row.isRare || !row.stepTime; });
    if (others.empty())
        return std::nullopt;
    std::ranges::stable_sort(others, {}, &StepRow::stepTime);
    return others[(others.size() - 1) / 2].step;
}

} // namespace faultline::performance

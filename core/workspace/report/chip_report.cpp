#include "core/workspace/report/chip_report.h"

#include "core/base/grid.h"
#include "core/chips/history/history_tables.h"

#include <ranges>

namespace faultline {

namespace {

constexpr std::size_t maxRunsListed = 60;
constexpr std::size_t maxOutputsQuoted = 5;

std::uint32_t toneOfState(ChipState state)
{
    constexpr std::array tones = {tone::neutral, tone::low, tone::medium, tone::high, tone::fault};
    return tones.at(static_cast<std::size_t>(state));
}

/// Newest first.
template<typename Test>
std::vector<StressRun> latestRunsWhere(const ChipRecord& chip, std::size_t most, const Test& isWanted)
{
    std::vector<StressRun> runs;
    for (auto run = chip.runs.rbegin(); run != chip.runs.rend() && runs.size() < most; ++run) {
        if (isWanted(*run))
            runs.push_back(*run);
    }
    return runs;
}

void addRunList(Report& report, const Message& heading, const std::vector<StressRun>& runs, std::size_t total)
{
    if (runs.empty())
        return;

    Table table = stressRunTable(runs, Audience::People);
    if (total > runs.size())
        table.notes.push_back(msg("The newest %1 of %2.").with(runs.size(), total));
    report.add(Heading{heading});
    report.addTable(
        gridOf(table, {"time", "test", "verdict", "raw", "tool", "version", "duration_ns", "temp_c", "ecc_double"}));
}

void addFailedRuns(Report& report, const History& history, const ChipRecord& chip)
{
    const std::vector<StressRun> failed = latestRunsWhere(chip, maxRunsListed, std::mem_fn(&StressRun::hasFailed));
    addRunList(report, msg("Failed tests"), failed,
               static_cast<std::size_t>(std::ranges::count_if(chip.runs, &StressRun::hasFailed)));
    if (std::ranges::count(failed, torchTool, &StressRun::tool) > 0)
        report.add(Paragraph{
            msg("torch_npu counts only the chips that its process sees, so it may give this one another number.")});
    for (const StressRun& run : failed | std::views::take(maxOutputsQuoted)) {
        if (const std::string output = history.outputOf(run.id); !output.empty())
            report.add(Excerpt{joined({verbatim(run.tool), describeMoment(run.time)}, ", "), verbatim(output)});
    }
}

void addChipTrends(Report& report, const ChipRecord& chip)
{
    bool hasHeading = false;
    for (const TrendKind kind : {TrendKind::Ecc, TrendKind::Temperature, TrendKind::Duration}) {
        const Trend trend = trendOf(chip.runs, kind);
        if (std::ranges::none_of(trend.curves, [](const Trend::Curve& curve) { return curve.points.size() > 1; }))
            continue;
        if (!std::exchange(hasHeading, true))
            report.add(Heading{msg("Trends")});
        report.add(Figure{trend, trend.title});
    }
}

} // namespace

Report reportOfChip(const History& history, std::int64_t chip)
{
    const ChipRecord record = history.record(chip);
    Report report{msg("Chip report: %1").with(record.title()), writtenNow()};
    if (history.isSynthetic())
        report.subtitle = msg("%1 The data is synthetic: no NPU measured it.").with(report.subtitle);

    report.add(Heading{msg("Conclusion")});
    report.add(Card{toneOfState(record.state), stateTitle(record.state),
                    record.isInService ? record.assessment.advice : msg("It is no longer in its slot.")});
    report.addList(msg("Evidence"), record.assessment.evidence);

    std::vector<Fact> facts = {{msg("Place"), record.title()}};
    std::ranges::copy(factsOf(record), std::back_inserter(facts));
    if (record.identity.board.empty() && record.identity.serial.empty())
        facts.push_back({msg("Serial number"), msg("Not known. npu-smi info -t board -i CARD prints it.")});
    report.add(Heading{msg("The chip")});
    report.add(FactList{facts});

    addFailedRuns(report, history, record);
    if (!record.faults.empty()) {
        Table faults = pastFaultTable(std::vector(record.faults.rbegin(), record.faults.rend()), Audience::People);
        faults.keepFirst(maxRunsListed);
        report.add(Heading{msg("Faults in jobs")});
        report.addTable(gridOf(faults, {"time", "op", "blame", "summary"}));
    }
    addChipTrends(report, record);
    addRunList(report, msg("All tests"), latestRunsWhere(record, maxRunsListed, [](const StressRun&) { return true; }),
               record.runs.size());
    return report;
}

} // namespace faultline

#include "core/chips/chip_document.h"

#include "core/chips/history/history_tables.h"
#include "core/chips/history/trend.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace faultline::chips {

namespace {

constexpr std::size_t maxRunsListed = 60;
constexpr std::size_t maxOutputsQuoted = 5;

document::Tone toneOfChip(const ChipSummary& chip)
{
    if (!chip.isInService)
        return document::Tone::Quiet;
    switch (chip.state) {
    case ChipState::Healthy:
        return document::Tone::Good;
    case ChipState::Untested:
        return document::Tone::Quiet;
    case ChipState::Watch:
        return document::Tone::Warning;
    case ChipState::Suspect:
    case ChipState::Faulty:
        break;
    }
    return document::Tone::Fault;
}

document::Text lineOfSlotMate(const ChipSummary& mate)
{
    Message what = msg("An earlier chip");
    if (mate.isInService)
        what = msg("The chip that is there now");
    else if (mate.replaced)
        what = msg("A chip that was replaced %1").with(describeMoment(mate.replaced));
    return {document::linkTo({.chip = mate.id}, msg("%1: %2").with(what, stateTitle(mate.state))),
            document::onlyIn(document::Medium::Terminal, verbatim("  (--chip " + std::to_string(mate.id) + ")"))};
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

void addRunList(document::Document& document, const Message& heading, const std::vector<StressRun>& runs,
                std::size_t total)
{
    if (runs.empty())
        return;

    Table table = stressRunTable(runs, Audience::People);
    if (total > runs.size())
        table.notes.push_back(msg("The newest %1 of %2.").with(runs.size(), total));
    document.add(document::Heading{heading});
    document.addTable(
        gridOf(table, {"time", "test", "verdict", "raw", "tool", "version", "duration_ns", "temp_c", "ecc_double"}));
}

void addFailedRuns(document::Document& document, const History& history, const ChipRecord& chip)
{
    const std::vector<StressRun> failed = latestRunsWhere(chip, maxRunsListed, std::mem_fn(&StressRun::hasFailed));
    addRunList(document, msg("Failed tests"), failed,
               static_cast<std::size_t>(std::ranges::count_if(chip.runs, &StressRun::hasFailed)));
    if (std::ranges::count(failed, torchTool, &StressRun::tool) > 0)
        document.add(document::Paragraph{
            msg("torch_npu counts only the chips that its process sees, so it may give this one another number.")});
    for (const StressRun& run : failed | std::views::take(maxOutputsQuoted)) {
        if (const std::string output = history.outputOf(run.id); !output.empty())
            document.add(document::Excerpt{.place = joined({verbatim(run.tool), describeMoment(run.time)}, ", "),
                                           .text = verbatim(output)});
    }
}

void addChipTrends(document::Document& document, const ChipRecord& chip)
{
    bool hasHeading = false;
    for (const TrendKind kind : {TrendKind::Ecc, TrendKind::Temperature, TrendKind::Duration}) {
        const document::Trend trend = trendOf(chip.runs, kind);
        if (std::ranges::none_of(trend.curves,
                                 [](const document::Trend::Curve& curve) { return curve.points.size() > 1; }))
            continue;
        if (!std::exchange(hasHeading, true))
            document.add(document::Heading{msg("Trends")});
        document.add(document::Figure{.subject = trend, .caption = trend.title});
    }
}

void addPastFaults(document::Document& document, const ChipRecord& chip)
{
    if (chip.faults.empty())
        return;
    const std::vector<PastFault> newestFirst(chip.faults.rbegin(), chip.faults.rend());
    Table faults = pastFaultTable(newestFirst, Audience::People);
    faults.keepFirst(maxRunsListed);
    document.add(document::Heading{msg("Faults in jobs")});
    document.addTable(gridOf(faults, {"time", "op", "blame", "summary"}));
}

} // namespace

void addChip(document::Document& document, const ChipRecord& chip)
{
    document.add(document::Card{.tone = toneOfChip(chip),
                                .title = msg("%1: %2").with(chip.title(), stateTitle(chip.state)),
                                .text = chip.isInService ? chip.assessment.advice : msg("It is no longer in its slot."),
                                .subject = {.chip = chip.id}});
    document.addList(msg("Evidence"), chip.assessment.evidence);

    std::vector<document::Fact> facts = factsOf(chip);
    if (chip.identity.board.empty() && chip.identity.serial.empty())
        facts.push_back({msg("Serial number"), msg("Not known. npu-smi info -t board -i CARD prints it.")});
    document.add(document::Heading{.text = msg("The chip"), .level = 3});
    document.add(document::FactList{facts});

    if (chip.slotMates.empty())
        return;
    document::BulletList mates;
    for (const ChipSummary& mate : chip.slotMates)
        mates.items.push_back(lineOfSlotMate(mate));
    document.add(document::Heading{.text = msg("Also in its slot"), .level = 3});
    document.add(std::move(mates));
}

void addChipRecord(document::Document& document, const History& history, const ChipRecord& chip)
{
    addFailedRuns(document, history, chip);
    addPastFaults(document, chip);
    addChipTrends(document, chip);
    const std::vector<StressRun> latest = latestRunsWhere(chip, maxRunsListed, [](const StressRun&) { return true; });
    addRunList(document, msg("All tests"), latest, chip.runs.size());
}

} // namespace faultline::chips

#include "core/chips/history/history_tables.h"

#include "core/base/text.h"

namespace faultline::chips {

namespace {

Cell momentCell(const std::optional<Moment>& moment, Audience audience)
{
    if (!moment)
        return {};
    std::string text = moment->text();
    if (audience == Audience::Scripts)
        return text;
    // People read `2026-03-02 09:14:07` for `2026-03-02T09:14:07+08:00`.
    return text.replace(10, 1, " ").substr(0, 19);
}

Cell epochCell(const std::optional<Moment>& moment)
{
    return moment && moment->utcOffset ? Cell(moment->instant()) : Cell();
}

Cell stressVerdictCell(std::optional<StressVerdict> verdict, Audience audience)
{
    if (!verdict)
        return {};
    return audience == Audience::Scripts ? Cell(std::string(verdictName(*verdict))) : Cell(verdictTitle(*verdict));
}

} // namespace

std::vector<Column> stressRunColumns()
{
    using enum ColumnType;
    return {{"time", msg("Time")},
            {"host", msg("Host")},
            {"device", msg("Device"), Identifier},
            {"physical_id", msg("Physical Id"), Identifier},
            {"test", msg("Test")},
            {"verdict", msg("Verdict")},
            {"raw", msg("Raw Value")},
            {"duration_ns", msg("Duration"), Duration},
            {"tool", msg("Tool")},
            {"version", msg("Version")},
            {"temp_c", msg("°C"), Count},
            {"ecc_single", msg("ECC Corrected"), Count},
            {"ecc_double", msg("ECC Uncorrectable"), Count},
            {"ecc_added", msg("ECC Added"), Count},
            {"step", msg("Step"), Identifier},
            {"reason", msg("Reason")},
            {"voltage_before", msg("Voltage Before")},
            {"voltage_after", msg("Voltage After")},
            {"finished", msg("Finished"), Flag},
            {"ts", msg("Start"), Timestamp},
            {"pid", msg("PID"), Identifier},
            {"rank", msg("Rank"), Identifier},
            {"chip_id", msg("Chip Id"), Identifier},
            {"id", msg("Id"), Identifier},
            {"source", msg("Source")},
            {"output", msg("Output")}};
}

std::vector<Cell> stressRunCells(const StressRun& run, Audience audience)
{
    return {momentCell(run.time, audience),
            cellUnlessEmpty(run.where.host),
            cellOf(run.device),
            cellOf(run.where.slot),
            cellUnlessEmpty(run.test),
            stressVerdictCell(run.verdict, audience),
            cellUnlessEmpty(run.raw),
            cellOf(run.duration),
            cellUnlessEmpty(run.tool),
            cellUnlessEmpty(run.version),
            cellOf(run.celsius),
            cellOf(run.eccSingle),
            cellOf(run.eccDouble),
            cellOf(run.eccAdded),
            cellOf(run.step),
            run.reason.empty() ? Cell() : Cell(run.reason),
            cellUnlessEmpty(run.voltageBefore),
            cellUnlessEmpty(run.voltageAfter),
            flagCell(run.isFinished),
            epochCell(run.time),
            cellOf(run.pid),
            cellOf(run.rank),
            cellOf(run.chip),
            run.id == 0 ? Cell() : Cell(run.id),
            cellUnlessEmpty(run.source),
            cellUnlessEmpty(run.output)};
}

Table stressRunTable(std::span<const StressRun> runs, Audience audience)
{
    Table table{stressRunColumns()};
    for (const StressRun& run : runs)
        table.rows.push_back({stressRunCells(run, audience)});
    return table;
}

Table pastFaultTable(std::span<const PastFault> faults, Audience audience)
{
    using enum ColumnType;
    Table table{{{"time", msg("Time")},
                 {"host", msg("Host")},
                 {"physical_id", msg("Physical Id"), Identifier},
                 {"op", msg("Operator")},
                 {"blame", msg("Blame")},
                 {"confidence", msg("Confidence")},
                 {"summary", msg("Cause")},
                 {"note", msg("Note")},
                 {"family", msg("Family")},
                 {"kernel", msg("Kernel")},
                 {"signature", msg("Signature")},
                 {"ts", msg("Start"), Timestamp},
                 {"chip_id", msg("Chip Id"), Identifier},
                 {"source", msg("Source")}}};
    for (const PastFault& fault : faults)
        table.rows.push_back(
            {{momentCell(fault.time, audience), cellUnlessEmpty(fault.host), cellOf(fault.slot),
              cellUnlessEmpty(fault.op), translatable(failures::blameName(fault.blame)),
              translatable(failures::confidenceName(fault.confidence)), fault.summary, cellUnlessEmpty(fault.note),
              fault.family, cellUnlessEmpty(fault.kernel), cellUnlessEmpty(fault.signature), epochCell(fault.time),
              cellOf(fault.chip), cellUnlessEmpty(fault.source)}});
    return table;
}

Table fleetTable(std::span<const ChipSummary> chips, Nanos now, Audience audience)
{
    using enum ColumnType;
    Table table{{{"chip_id", msg("Chip Id"), Identifier},
                 {"host", msg("Host")},
                 {"physical_id", msg("Physical Id"), Identifier},
                 {"assessment", msg("Assessment")},
                 {"verdict", msg("Last Verdict")},
                 {"time", msg("Last Run")},
                 {"untested_days", msg("Days Untested"), Count},
                 {"runs", msg("Runs"), Count},
                 {"faults", msg("Faults"), Count},
                 {"identified_by", msg("Identified By")},
                 {"in_service", msg("In Service"), Flag},
                 {"replaced", msg("Replaced")},
                 {"note", msg("Note")},
                 {"model", msg("Model")},
                 {"die_id", msg("Die Id")},
                 {"serial", msg("Serial Number")},
                 {"board_serial", msg("Board")},
                 {"bus_id", msg("Bus Id")}}};
    for (const ChipSummary& chip : chips) {
        const ChipIdentity& identity = chip.identity;
        table.rows.push_back(
            {{chip.id, cellUnlessEmpty(identity.host), cellOf(identity.slot),
              audience == Audience::Scripts ? Cell(std::string(stateName(chip.state))) : Cell(stateTitle(chip.state)),
              stressVerdictCell(chip.lastVerdict, audience), momentCell(chip.lastRun, audience),
              chip.testedAt ? Cell(std::max<Nanos>(0, now - *chip.testedAt) / oneDay) : Cell(), chip.runCount,
              chip.faultCount, std::string(chip.identifiedBy()), flagCell(chip.isInService),
              momentCell(chip.replaced, audience), cellUnlessEmpty(chip.note), cellUnlessEmpty(identity.model),
              cellUnlessEmpty(identity.dieId), cellUnlessEmpty(identity.serial), cellUnlessEmpty(identity.board),
              cellUnlessEmpty(identity.busId)}});
    }
    return table;
}

std::vector<document::Fact> factsOf(const ChipSummary& chip)
{
    const ChipIdentity& identity = chip.identity;
    std::vector<document::Fact> facts = {{msg("Followed by"), chip.describeIdentity()}};
    for (const auto& [label, value] : {std::pair(msg("Model"), identity.model),
                                       {msg("Die id"), identity.dieId},
                                       {msg("Serial number"), identity.serial},
                                       {msg("Board serial number"), identity.board},
                                       {msg("Bus id"), identity.busId},
                                       {msg("Firmware"), identity.firmware},
                                       {msg("Driver"), identity.driver}}) {
        if (!value.empty())
            facts.push_back({label, verbatim(value)});
    }

    if (chip.replaced && chip.isInService)
        facts.push_back({msg("Replaced"),
                         msg("It was marked so %1, but has been seen since.").with(describeMoment(chip.replaced))});
    else if (chip.replaced)
        facts.push_back({msg("Replaced"), chip.note.empty()
                                              ? describeMoment(chip.replaced)
                                              : msg("%1: %2").with(describeMoment(chip.replaced), chip.note)});
    else if (!chip.isInService)
        facts.push_back({msg("Replaced"), msg("Another chip has been seen in its slot.")});
    return facts;
}

bool ChipFilter::accepts(const ChipSummary& chip, Nanos now) const
{
    const ChipIdentity& identity = chip.identity;
    const bool isOverdue = !untestedDays || !chip.testedAt || now - *chip.testedAt >= *untestedDays * oneDay;
    const bool asksForAction = untestedDays || leastState > ChipState::Healthy;
    if (chip.state < leastState || !isOverdue || (asksForAction && !chip.isInService))
        return false;
    if (text.empty())
        return true;
    const std::string names =
        identity.host + '\n' + identity.dieId + '\n' + identity.serial + '\n' + identity.board + '\n' + identity.model;
    return contains(lowerCase(names), lowerCase(text));
}

} // namespace faultline::chips

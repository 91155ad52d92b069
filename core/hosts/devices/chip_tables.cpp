#include "core/hosts/devices/chip_tables.h"

#include "core/base/knowledge.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace faultline::hosts {

namespace {

Cell pidsOf(const Chip& chip)
{
    std::vector<std::int64_t> pids;
    std::ranges::transform(chip.processes, std::back_inserter(pids), &ChipProcess::pid);
    return fmt::to_string(fmt::join(pids, ","));
}

Cell codesOf(const Chip& chip)
{
    if (!chip.codes)
        return {};

    std::vector<std::string> codes;
    for (const HealthCode& code : *chip.codes)
        codes.push_back(hexText(code.code));
    return fmt::to_string(fmt::join(codes, ","));
}

std::vector<Column> afterChipColumns(std::vector<Column> columns)
{
    columns.insert(columns.begin(),
                   {{"card", msg("Card"), ColumnType::Identifier}, {"chip", msg("Chip"), ColumnType::Identifier}});
    return columns;
}

} // namespace

Table chipTable(const DeviceReading& reading)
{
    using enum ColumnType;
    Table table{afterChipColumns({{"logical_id", msg("Logical"), Identifier},
                                  {"physical_id", msg("Physical"), Identifier},
                                  {"name", msg("Name")},
                                  {"health", msg("Health")},
                                  {"power_w", msg("Power (W)"), Real},
                                  {"temp_c", msg("°C"), Count},
                                  {"aicore_pct", msg("AI Core (%)"), Count},
                                  {"hbm_used_mb", msg("HBM (MB)"), Count},
                                  {"hbm_total_mb", msg("HBM Total"), Count},
                                  {"ddr_used_mb", msg("DDR (MB)"), Count},
                                  {"ddr_total_mb", msg("DDR Total"), Count},
                                  {"ecc_single", msg("ECC Corrected"), Count},
                                  {"ecc_double", msg("ECC Uncorrected"), Count},
                                  {"bus_id", msg("Bus Id")},
                                  {"pids", msg("Processes"), IntegerList},
                                  {"codes", msg("Health Codes"), TextList},
                                  {"aicore_mhz", msg("MHz"), Count},
                                  {"voltage_v", msg("Volts"), Real},
                                  {"ecc_single_total", msg("Corrected Ever"), Count},
                                  {"ecc_double_total", msg("Uncorrected Ever"), Count},
                                  {"isolated_pages", msg("Isolated Pages"), Count},
                                  {"die_id", msg("Die Id")}}),
                {},
                reading.warnings};

    for (const Chip& chip : reading.chips) {
        const auto ecc = [&chip](std::int64_t EccCounts::* count) {
            return chip.ecc ? Cell(*chip.ecc.*count) : Cell();
        };
        table.rows.push_back({{chip.card,
                               cellOf(chip.chip),
                               cellOf(chip.logical),
                               cellOf(chip.physical),
                               cellOf(chip.name),
                               cellOf(chip.health),
                               cellOf(chip.watts),
                               cellOf(chip.celsius),
                               cellOf(chip.aiCorePercent),
                               cellOf(chip.hbmUsed),
                               cellOf(chip.hbmTotal),
                               cellOf(chip.ddrUsed),
                               cellOf(chip.ddrTotal),
                               ecc(&EccCounts::singleSinceBoot),
                               ecc(&EccCounts::doubleSinceBoot),
                               cellOf(chip.busId),
                               pidsOf(chip),
                               codesOf(chip),
                               cellOf(chip.aiCoreMegahertz),
                               cellOf(chip.volts),
                               ecc(&EccCounts::singleEver),
                               ecc(&EccCounts::doubleEver),
                               ecc(&EccCounts::isolatedPages),
                               cellOf(chip.dieId)}});
    }
    return table;
}

Table processTable(const DeviceReading& reading)
{
    using enum ColumnType;
    Table table{afterChipColumns({{"pid", msg("Process"), Identifier},
                                  {"container_pid", msg("In its Container"), Identifier},
                                  {"name", msg("Name")},
                                  {"memory_mb", msg("Memory (MB)"), Count}})};
    for (const Chip& chip : reading.chips) {
        for (const ChipProcess& process : chip.processes)
            table.rows.push_back({{chip.card, cellOf(chip.chip), process.pid, cellOf(process.containerPid),
                                   cellUnlessEmpty(process.name), cellOf(process.megabytes)}});
    }
    return table;
}

Table healthCodeTable(const DeviceReading& reading)
{
    Table table{
        afterChipColumns({{"code", msg("Code")}, {"meaning", msg("Meaning")}, {"text", msg("Driver Message")}})};
    for (const Chip& chip : reading.chips) {
        for (const HealthCode& code : chip.codes.value_or(std::vector<HealthCode>())) {
            const HealthEvent* known = findHealthEvent(hexText(code.code));
            table.rows.push_back({{chip.card, cellOf(chip.chip), hexText(code.code),
                                   known ? Cell(known->meaning) : Cell(), cellUnlessEmpty(code.text)}});
        }
    }
    if (reading.source == DeviceReading::Source::NpuSmi)
        table.notes = {
            msg("npu-smi info has no health codes or ECC counts. On the host, asys health -d=N lists the codes.")};
    return table;
}

Message describeReading(const DeviceReading& reading)
{
    std::vector<Message> unwell;
    for (const Chip& chip : reading.chips) {
        if (chip.health != "OK")
            unwell.push_back(msg("%1 (%2)").with(chip.label(), chip.health ? verbatim(*chip.health) : msg("unknown")));
    }

    const Message chips = counted(reading.chips.size(), msg("%1 chip"), msg("%1 chips"));
    const char* source = reading.source == DeviceReading::Source::Dcmi ? "DCMI" : "npu-smi";
    Message read = reading.driverVersion ? msg("%1 through %2, driver %3.").with(chips, source, *reading.driverVersion)
                                         : msg("%1 through %2.").with(chips, source);
    if (reading.chips.empty())
        return read;
    return unwell.empty() ? msg("%1 Health is OK.").with(read)
                          : msg("%1 Not OK: chip %2.").with(read, joined(unwell, ", "));
}

} // namespace faultline::hosts

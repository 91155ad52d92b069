#include "core/chips/running/host_chips.h"

#include "core/base/result.h"
#include "core/chips/results/asys_tables.h"
#include "core/hosts/ssh/host_process.h"
#include "resources/resource_text.h"

#include <fmt/core.h>

namespace faultline::chips {

namespace {

constexpr std::chrono::seconds chipQueryPatience(180);

/// Each argument is CARD:CHIP. It prints `CARD:CHIP Key=value`.
constexpr const char* chipDetailsScript = R"(
for id in "$@"; do
    {
        npu-smi info -t board -i "${id%:*}"
        npu-smi info -t board -i "${id%:*}" -c "${id#*:}"
        npu-smi info -t ecc -i "${id%:*}" -c "${id#*:}"
    } 2>/dev/null | sed -nE "s/^\s*([^:]*[^: ]) *: */$id \1=/p" &
done
wait
)";

constexpr const char* voltagesScript = R"sh(
command -v asys >/dev/null || exit 0
for id in "$@"; do
    echo "$id=$(asys config "-d=$id" --get --stress_detect 2>/dev/null | tr '\n' ' ')"
done
)sh";

std::string npuSmiIdOf(const hosts::Chip& chip)
{
    return fmt::format("{}:{}", chip.card, chip.chip.value_or(0));
}

void addChipDetails(HostChip& chip, const hosts::PrintedFacts& details)
{
    const auto detail = [&](const std::string& key) {
        const std::string value = details[npuSmiIdOf(chip.reading) + ' ' + key];
        return value == "NA" ? "" : value;
    };
    chip.identity.completeFrom({.dieId = plainDieId(detail("VDie ID")),
                                .board = detail("Serial Number"),
                                .firmware = detail("Firmware Version")});

    const auto corrected = parseInteger(detail("HBM Single Bit Aggregate Total Err Cnt"));
    const auto uncorrectable = parseInteger(detail("HBM Double Bit Aggregate Total Err Cnt"));
    if (!chip.reading.ecc && corrected && uncorrectable)
        chip.reading.ecc = {.singleEver = *corrected, .doubleEver = *uncorrectable};
}

/// An id that two chips share tells them apart no better than none.
void dropSharedDieIds(std::vector<HostChip>& chips)
{
    std::map<std::string, int> counts;
    for (const HostChip& chip : chips)
        ++counts[chip.identity.dieId];
    for (HostChip& chip : chips) {
        if (counts[chip.identity.dieId] > 1)
            chip.identity.dieId.clear();
    }
}

} // namespace

hosts::PrintedFacts stressFactsOf(const hosts::Host& host, const Progress& progress)
{
    const hosts::ScriptResult result = hosts::askHost(host, hosts::asInUsersShell(resourceText("host/stress_facts.sh")),
                                                      {}, chipQueryPatience, progress);
    return hosts::PrintedFacts(result.output);
}

std::vector<std::int64_t> deviceNodesIn(const hosts::PrintedFacts& facts)
{
    std::vector<std::int64_t> nodes;
    for (const std::string& node : facts.all("node")) {
        if (const std::optional<std::int64_t> number = parseInteger(node))
            nodes.push_back(*number);
    }
    std::ranges::sort(nodes);
    return nodes;
}

std::vector<HostChip> readHostChips(const hosts::DeviceReader& reader, const std::vector<std::int64_t>& nodes,
                                    const Progress& progress)
{
    const hosts::DeviceReading reading = reader.read(progress);
    if (reading.chips.empty())
        throw Error(hosts::noDriverAdvice(reader.host));

    std::vector<std::string> ids;
    std::ranges::transform(reading.chips, std::back_inserter(ids), npuSmiIdOf);
    const hosts::PrintedFacts details(
        hosts::runScript(reader.host, hosts::withCann(chipDetailsScript), ids, chipQueryPatience, progress).output);

    std::vector<HostChip> chips;
    for (const hosts::Chip& chip : reading.chips) {
        const std::int64_t logical = chip.logical.value_or(std::ssize(chips));
        const bool hasNode = nodes.size() == reading.chips.size() && logical >= 0 && logical < std::ssize(nodes);
        const std::int64_t slot = chip.physical.value_or(hasNode ? nodes[static_cast<std::size_t>(logical)] : logical);
        const ChipIdentity identity{.slot = slot,
                                    .dieId = plainDieId(chip.dieId.value_or("")),
                                    .model = chip.name.value_or(""),
                                    .busId = chip.busId.value_or(""),
                                    .driver = reading.driverVersion.value_or("")};
        chips.push_back(
            {.reading = chip, .identity = identity, .slot = slot, .logical = logical, .gaps = reading.warnings});
        addChipDetails(chips.back(), details);
    }
    dropSharedDieIds(chips);
    return chips;
}

std::map<std::int64_t, std::string> readVoltages(const hosts::Host& host, const std::vector<HostChip>& chips,
                                                 const Progress& progress)
{
    std::vector<std::string> ids;
    ids.reserve(chips.size());
    for (const HostChip& chip : chips)
        ids.push_back(std::to_string(chip.logical));
    const hosts::PrintedFacts tables(
        hosts::runScript(host, hosts::withCann(voltagesScript), ids, chipQueryPatience, progress).output);

    std::map<std::int64_t, std::string> voltages;
    for (const HostChip& chip : chips)
        voltages[chip.logical] = voltagesIn(tables[std::to_string(chip.logical)]);
    return voltages;
}

} // namespace faultline::chips

#include "core/failures/fault_tables.h"

#include "core/base/text.h"
#include "core/failures/aicore/registers.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace faultline::failures {
namespace {

Cell hexCell(std::optional<std::uint64_t> value)
{
    return value ? Cell(hexText(*value)) : Cell();
}

template<typename Item>
Cell listCell(const std::vector<Item>& items, bool isKnown)
{
    return isKnown ? Cell(fmt::to_string(fmt::join(items, ","))) : Cell();
}

std::vector<Cell> faultCells(const Failure& diagnosed)
{
    const Fault& fault = diagnosed.aiCore->fault;
    const Verdict& verdict = diagnosed.verdict;
    const bool hasCores = !fault.cores.empty();
    const CoreReport first = hasCores ? fault.cores.front() : CoreReport();

    std::vector<std::string> bits;
    for (const ErrorBit& bit : errorBitsOf(fault))
        bits.push_back(bit.name);

    return {cellOf(fault.time),
            cellOf(fault.pid),
            cellOf(fault.device),
            cellOf(fault.chip),
            cellOf(fault.die),
            listCell(coreIdsOf(fault), hasCores),
            listCell(coreIdsOf(fault, CoreType::Aic), hasCores && fault.coreType),
            listCell(coreIdsOf(fault, CoreType::Aiv), hasCores && fault.coreType),
            fault.coreType ? Cell(std::string(coreTypeName(*fault.coreType))) : Cell(),
            cellOf(fault.stream),
            cellOf(fault.task),
            cellOf(fault.kernel),
            cellOf(diagnosed.aiCore->op),
            hexCell(first.errorCode),
            listCell(bits, areErrorBitsKnown(fault)),
            hexCell(fault.pcStart),
            hexCell(first.pcOffset()),
            hexCell(estimatedPcOffset(first)),
            std::string(categoryOf(fault)),
            std::int64_t{diagnosed.order.isFirst},
            std::int64_t{diagnosed.order.isConsequence},
            cellOf(diagnosed.aiCore->signature),
            verdict.family,
            std::string(blameName(verdict.blame)),
            std::string(confidenceName(verdict.confidence)),
            verdict.summary};
}

/// "0-3, 7"
std::string runsText(const std::vector<std::int64_t>& ids)
{
    std::vector<std::string> runs;
    for (std::size_t first = 0, last = 0; first < ids.size(); first = ++last) {
        while (last + 1 < ids.size() && ids[last + 1] == ids[last] + 1)
            ++last;
        runs.push_back(first == last ? std::to_string(ids[first]) : fmt::format("{}–{}", ids[first], ids[last]));
    }
    return fmt::to_string(fmt::join(runs, ", "));
}

Message orUnknown(const std::vector<Message>& parts, std::string_view separator = ", ")
{
    return parts.empty() ? msg("unknown") : joined(parts, separator);
}

/// The parts that are known, each in its template.
Message knownParts(std::initializer_list<std::pair<Message, std::optional<std::int64_t>>> parts)
{
    std::vector<Message> known;
    for (const auto& [pattern, value] : parts) {
        if (value)
            known.push_back(pattern.with(*value));
    }
    return orUnknown(known);
}

Message coresText(const Fault& fault)
{
    std::vector<Message> parts;
    if (const auto ids = coreIdsOf(fault, CoreType::Aic); !ids.empty())
        parts.push_back(msg("cube (AIC) %1").with(runsText(ids)));
    if (const auto ids = coreIdsOf(fault, CoreType::Aiv); !ids.empty())
        parts.push_back(msg("vector (AIV) %1").with(runsText(ids)));
    if (const auto ids = coreIdsOf(fault, CoreType::Unknown); !ids.empty())
        parts.push_back(verbatim(runsText(ids)));
    return orUnknown(parts, "; ");
}

Message bitsText(const Fault& fault)
{
    std::vector<Message> parts;
    for (const ErrorBit& bit : errorBitsOf(fault))
        parts.push_back(msg("%1: %2").with(bit.name, bit.meaning));
    return parts.empty() && areErrorBitsKnown(fault) ? msg("none set, as after a trap or a timeout")
                                                     : orUnknown(parts, "\n");
}

Message pcText(const Fault& fault)
{
    const CoreReport* core = leadingCore(fault);
    if (!core || !core->pcStart || !core->pcCurrent)
        return msg("unknown");

    const std::optional<std::uint64_t> offset = core->pcOffset();
    if (!offset)
        return msg("the PC, %1, lies outside the kernel").with(hexText(*core->pcCurrent));
    if (const auto estimate = failingOffset(fault); estimate && estimate != offset)
        return msg("%1; the failing instruction is estimated at %2").with(hexText(*offset), hexText(*estimate));
    return verbatim(hexText(*offset));
}

std::vector<document::Fact> factsOfFault(const Failure& diagnosed)
{
    const Fault& fault = diagnosed.aiCore->fault;
    std::vector<document::Fact> facts = {
        {msg("Kernel"), fault.kernel ? verbatim(*fault.kernel) : msg("unknown")},
        {msg("Device"),
         knownParts({{msg("device %1"), fault.device}, {msg("chip %1"), fault.chip}, {msg("die %1"), fault.die}})},
        {msg("Task"),
         knownParts({{msg("stream %1"), fault.stream}, {msg("task %1"), fault.task}, {msg("process %1"), fault.pid}})},
        {msg("Time"), fault.time ? verbatim(*fault.time) : msg("unknown")},
        {msg("Cores"), coresText(fault)},
        {msg("Error bits"), bitsText(fault)},
        {msg("PC offset"), pcText(fault)},
    };
    if (const CoreReport* core = leadingCore(fault); core && !core->reason.empty())
        facts.push_back({msg("Runtime says"), verbatim(core->reason)});
    if (const Clue* vendor = fault.clue(ClueKind::VendorConclusion))
        facts.push_back({msg("msaicerr says"), verbatim(vendor->line.text)});
    if (!diagnosed.order.note.empty())
        facts.push_back({msg("Order of failures"), diagnosed.order.note});
    if (!diagnosed.aiCore->hostDetails.empty())
        facts.push_back({msg("Platform"), verbatim(diagnosed.aiCore->hostDetails)});
    return facts;
}

std::vector<document::Fact> factsOfProblem(const Failure& problem)
{
    std::vector<document::Fact> facts = {{msg("Layer"), translatable(problem.layer)}};
    if (problem.hang && problem.hang->group)
        facts.push_back({msg("Group"), verbatim(*problem.hang->group)});
    if (problem.device)
        facts.push_back({msg("Device"), verbatim(std::to_string(*problem.device))});
    if (problem.furtherRanks > 0)
        facts.push_back({msg("Reported by"), msg("%1 ranks").with(problem.furtherRanks + 1)});
    if (!problem.frame.empty())
        facts.push_back({msg("Python line"), verbatim(problem.frame)});
    if (problem.pid)
        facts.push_back({msg("Process"), verbatim(std::to_string(*problem.pid))});
    if (problem.time)
        facts.push_back({msg("Time"), verbatim(*problem.time)});
    if (!problem.order.note.empty())
        facts.push_back({msg("Order of failures"), problem.order.note});
    return facts;
}

} // namespace

Message blameText(Blame blame)
{
    switch (blame) {
    case Blame::Software:
        return msg("Software");
    case Blame::Hardware:
        return msg("Hardware");
    case Blame::Remote:
        return msg("Another rank or a link");
    default:
        return msg("Undetermined");
    }
}

Message confidenceText(Confidence confidence)
{
    if (confidence == Confidence::Certain)
        return msg("certain");
    return confidence == Confidence::Likely ? msg("likely") : msg("possible");
}

Message describeBlame(const Verdict& verdict)
{
    return msg("Blame: %1 · Confidence: %2").with(blameText(verdict.blame), confidenceText(verdict.confidence));
}

std::string shortPlaceOf(const LogLine& line)
{
    constexpr std::size_t maxParts = 4;
    const std::size_t bundle = line.file.rfind("/dfx/");
    const std::vector<std::string_view> parts = split(line.file, '/');
    const std::string name =
        bundle != std::string::npos
            ? line.file.substr(bundle + 1)
            : fmt::to_string(fmt::join(std::span(parts).last(std::min(parts.size(), maxParts)), "/"));
    return line.line > 0 ? fmt::format("{}:{}", name, line.line) : name;
}

std::vector<std::int64_t> coreIdsOf(const Fault& fault, std::optional<CoreType> type)
{
    std::set<std::int64_t> ids;
    for (const CoreReport& core : fault.cores) {
        if (core.type == type.value_or(core.type))
            ids.insert(core.id);
    }
    return {ids.begin(), ids.end()};
}

bool areErrorBitsKnown(const Fault& fault)
{
    return std::ranges::any_of(fault.cores,
                               [](const CoreReport& core) { return core.hasAllBits || !core.bits.empty(); });
}

Table faultTable(const Diagnosis& diagnosis)
{
    Table table;
    for (const std::string key :
         {"time",       "pid",        "device",      "chip",      "die",       "cores",
          "aic_cores",  "aiv_cores",  "core_type",   "stream",    "task",      "kernel",
          "op",         "error_code", "error_bits",  "pc_start",  "pc_offset", "pc_offset_estimate",
          "category",   "first",      "consequence", "signature", "family",    "blame",
          "confidence", "summary"}) {
        const ColumnType other = key == "error_bits" ? ColumnType::TextList : ColumnType::Text;
        table.columns.push_back({key, verbatim(key), key.ends_with("cores") ? ColumnType::IntegerList : other});
    }
    for (const Failure& fault : diagnosis.faults())
        table.rows.push_back({faultCells(fault)});
    return table;
}

std::vector<document::Fact> factsOf(const Failure& failure)
{
    std::vector<document::Fact> facts;
    if (!failure.host.empty())
        facts.push_back({msg("Host"), verbatim(failure.host)});
    if (failure.rank)
        facts.push_back({msg("Rank"), verbatim(std::to_string(*failure.rank))});
    std::ranges::copy(failure.aiCore ? factsOfFault(failure) : factsOfProblem(failure), std::back_inserter(facts));
    return facts;
}

} // namespace faultline::failures

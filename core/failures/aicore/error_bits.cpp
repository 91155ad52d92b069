#include "core/failures/aicore/error_bits.h"

#include "core/base/knowledge.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace faultline::failures {
namespace {

struct ClassNames {
    ErrorClass errorClass;
    std::string_view inTables;
    std::string_view category;
};

/// The first entry also stands for a class that is not listed.
constexpr std::array<ClassNames, 12> classNames = {{
    {ErrorClass::Unknown, "unknown", "unknown"},
    {ErrorClass::GlobalAddress, "gm_address", "global_memory_out_of_range"},
    {ErrorClass::Bus, "bus", "bus_error"},
    {ErrorClass::OnChipBounds, "onchip_bounds", "local_buffer_out_of_range"},
    {ErrorClass::Alignment, "alignment", "misaligned_access"},
    {ErrorClass::Instruction, "instruction", "illegal_instruction"},
    {ErrorClass::Parameter, "parameter", "invalid_parameter"},
    {ErrorClass::Numeric, "numeric", "numeric_exception"},
    {ErrorClass::Sync, "sync", "pipeline_conflict"},
    {ErrorClass::Hardware, "hardware", "memory_hardware"},
    {ErrorClass::Timeout, "timeout", "timeout_or_trap"},
    {ErrorClass::Trap, "trap", "timeout_or_trap"},
}};

ErrorClass classNamed(std::string_view name)
{
    const auto* found = std::ranges::find(classNames, name, &ClassNames::inTables);
    return found == classNames.end() ? ErrorClass::Unknown : found->errorClass;
}

const ClassNames& namesOfClass(ErrorClass errorClass)
{
    const auto* found = std::ranges::find(classNames, errorClass, &ClassNames::errorClass);
    return found == classNames.end() ? classNames.front() : *found;
}

/// By whether the chip is a 950, and the index.
std::map<std::pair<bool, int>, ErrorBit> readErrorBits()
{
    std::map<std::pair<bool, int>, ErrorBit> bits;
    for (const KnowledgeRow& row : readKnowledge("error_bits")) {
        const auto index = static_cast<int>(parseInteger(row.at("index")).value_or(0));
        const std::string name(row.at("name"));
        const ErrorClass errorClass = contains(name, "CCU_BUS_ERR") ? ErrorClass::Bus : classNamed(row.at("class"));
        bits[{row.at("family") == "david", index}] = {.index = index,
                                                      .name = name,
                                                      .unit = std::string(row.at("unit")),
                                                      .errorClass = errorClass,
                                                      .meaning = translatable(row.at("meaning"))};
    }
    return bits;
}

/// The reason may string several sentences together; the first one counts, as the lowest bit does.
ErrorClass classOfReason(std::string_view reason)
{
    static const std::vector<KnowledgeRow> rows = readKnowledge("printed_reasons");
    const std::string sentence = lowerCase(reason.substr(0, reason.find('.')));
    const auto match =
        std::ranges::find_if(rows, [&](const KnowledgeRow& row) { return contains(sentence, row.at("words")); });
    return match == rows.end() ? ErrorClass::Unknown : classNamed(match->at("class"));
}

bool hasStatusReason(const Fault& fault, std::string_view word)
{
    return std::ranges::any_of(fault.clues, [&](const Clue& clue) {
        return clue.kind == ClueKind::Status && contains(clue.field("reason"), word);
    });
}

bool hasTrapped(const Fault& fault)
{
    return fault.retCode == 0x27U || fault.retCode == 0x32U || fault.status == 507016 || fault.status == 507036 ||
           hasStatusReason(fault, "trap") || fault.clue(ClueKind::Assertion);
}

} // namespace

std::string_view className(ErrorClass errorClass)
{
    return namesOfClass(errorClass).inTables;
}

ErrorBit errorBit(RegisterLayout layout, int index)
{
    static const auto bits = readErrorBits();
    const auto found = bits.find({layout == RegisterLayout::David, index});
    if (found != bits.end())
        return found->second;
    return {
        .index = index, .name = fmt::format("BIT_{}", index), .meaning = msg("an error bit that is not documented")};
}

std::vector<ErrorBit> errorBitsOf(const CoreReport& core)
{
    std::vector<ErrorBit> bits;
    bits.reserve(core.bits.size());
    for (const int index : core.bits)
        bits.push_back(errorBit(core.layout, index));
    return bits;
}

std::vector<ErrorBit> errorBitsOf(const Fault& fault)
{
    std::map<int, RegisterLayout> indexes;
    for (const CoreReport& core : fault.cores) {
        for (const int index : core.bits)
            indexes.emplace(index, core.layout);
    }

    std::vector<ErrorBit> bits;
    bits.reserve(indexes.size());
    for (const auto& [index, layout] : indexes)
        bits.push_back(errorBit(layout, index));
    return bits;
}

ErrorClass classOfExtension(const Clue& clue)
{
    if (clue.kind != ClueKind::Extension)
        return ErrorClass::Unknown;
    std::vector<std::uint64_t> words;
    const std::string list = clue.field("words");
    for (const std::string_view word : split(list, ','))
        words.push_back(parseUnsigned(word).value_or(0));
    // The 950 prints indexes in decimal, and the other chips three words in hexadecimal.
    for (const int index : contains(list, "0x") ? bitsOfErrorWords(words) : std::vector<int>()) {
        if (const ErrorBit bit = errorBit(RegisterLayout::Split, index); bit.errorClass != ErrorClass::Unknown)
            return bit.errorClass;
    }
    return classOfReason(clue.field("reason"));
}

const CoreReport* leadingCore(const Fault& fault)
{
    const auto weight = [](const CoreReport& core) { return std::pair(!core.bits.empty(), core.hasAllBits); };
    return fault.cores.empty() ? nullptr : &*std::ranges::max_element(fault.cores, {}, weight);
}

std::optional<ErrorBit> leadingBit(const Fault& fault)
{
    const CoreReport* core = leadingCore(fault);
    if (!core || core->bits.empty())
        return std::nullopt;

    const auto weight = [](const ErrorBit& bit) {
        return std::pair(bit.errorClass == ErrorClass::Hardware, bit.errorClass != ErrorClass::Unknown);
    };
    return std::ranges::max(errorBitsOf(*core), {}, weight);
}

ErrorClass classOf(const Fault& fault)
{
    const std::optional<ErrorBit> bit = leadingBit(fault);
    if (bit && bit->errorClass != ErrorClass::Unknown)
        return bit->errorClass;

    const CoreReport* core = leadingCore(fault);
    const Clue* extension = fault.clue(ClueKind::Extension);
    ErrorClass printed = ErrorClass::Unknown;
    if (core)
        printed = classOfReason(core->reason);
    else if (extension)
        printed = classOfExtension(*extension);
    if (bit || (printed != ErrorClass::Unknown && printed != ErrorClass::Trap))
        return printed;
    if (hasTimedOut(fault))
        return ErrorClass::Timeout;
    return (core && core->hasAllBits) || hasTrapped(fault) ? ErrorClass::Trap : printed;
}

std::string_view categoryOf(const Fault& fault)
{
    const ErrorClass errorClass = classOf(fault);
    if (healthEventOf(fault, "hbm_ecc") || healthEventOf(fault, "hbm_scrub"))
        return "memory_hardware";
    if (fault.clue(ClueKind::Assertion) && (errorClass == ErrorClass::Trap || errorClass == ErrorClass::Timeout))
        return "kernel_assertion";
    return namesOfClass(errorClass).category;
}

const Clue* healthEventOf(const Fault& fault, std::string_view family)
{
    const auto found = std::ranges::find_if(fault.clues, [&](const Clue& clue) {
        if (clue.kind != ClueKind::HealthEvent || clue.fields.contains("isAtCollection"))
            return false;
        const HealthEvent* known = findHealthEvent(clue.field("event"));
        if (known)
            return family == known->family;
        const bool namesMemory = contains(lowerCase(clue.field("description")), "memory error");
        return family == (namesMemory ? "hbm_ecc" : "unknown");
    });
    return found == fault.clues.end() ? nullptr : &*found;
}

bool hasTimedOut(const Fault& fault)
{
    if (fault.retCode)
        return fault.retCode == 0x25U || fault.retCode == 0x30U;
    return fault.status == 507014 || fault.status == 507034 || hasStatusReason(fault, "timeout");
}

} // namespace faultline::failures

#include "core/failures/aicore/reading/core_reports.h"

#include "core/base/text.h"

#include <algorithm>

namespace faultline::failures {
namespace {

std::vector<std::uint64_t> numbersIn(std::string_view list)
{
    std::vector<std::uint64_t> numbers;
    for (const std::string_view item : split(list, ',')) {
        if (const auto number = parseUnsigned(item))
            numbers.push_back(*number);
    }
    return numbers;
}

/// The 950 prints the indexes of its error bits, in decimal; 0 means none.
std::vector<int> bitsOfIndexes(const std::vector<std::uint64_t>& indexes)
{
    constexpr std::uint64_t highestPlausible = 1023;
    std::vector<int> bits;
    for (const std::uint64_t index : indexes) {
        if (index != 0 && index <= highestPlausible)
            bits.push_back(static_cast<int>(index));
    }
    std::ranges::sort(bits);
    return bits;
}

RegisterLayout layoutOf(const Clue& clue)
{
    const std::string code = clue.field("code");
    const bool isDecimal = !code.empty() && code != "0" && !code.starts_with("0x");
    if (isDecimal || clue.fields.contains("sc") || clue.fields.contains("su"))
        return RegisterLayout::David;
    return clue.fields.contains("position") ? RegisterLayout::Early : RegisterLayout::Split;
}

/// Where a core runs two tasks at once, errors of the scalar unit belong to the second.
std::optional<std::uint64_t> pcStartOf(const Clue& clue, const std::vector<int>& bits)
{
    if (!clue.fields.contains("firstPcStart"))
        return clue.word("pcStart");
    const bool isScalarError = std::ranges::any_of(bits, [](int bit) { return bit >= 256 && bit <= 319; });
    return clue.word(isScalarError && clue.word("isConcurrent") == 1U ? "secondPcStart" : "firstPcStart");
}

void takeRegisters(const Clue& clue, CoreReport& core)
{
    for (const char* unit : {"vec", "mte", "ifu", "ccu", "cube", "biu", "sc", "su", "l1", "fixp0", "fixp1"}) {
        if (const auto value = clue.word(unit))
            core.registers[unit] = *value;
    }
}

/// The first word of a name that was read to the end of its line.
std::string bareName(std::string name)
{
    name.resize(std::min(name.size(), name.find_first_of(", \"'\\")));
    if (name.ends_with('.'))
        name.pop_back();
    return name == "none" || name == "(null)" ? std::string() : name;
}

} // namespace

std::optional<CoreType> coreTypeOf(const Clue& clue)
{
    const std::string unit = clue.field(clue.kind == ClueKind::KernelLine ? "groupError" : "unit");
    if (contains(unit, "aivec"))
        return CoreType::Aiv;
    return contains(unit, "aicore") ? std::optional(CoreType::Aic) : std::nullopt;
}

std::optional<CoreReport> coreReportOf(const Clue& clue)
{
    const std::optional<CoreType> type = coreTypeOf(clue);
    const std::optional<std::int64_t> id = clue.integer("core");
    if (!type || !id)
        return std::nullopt;

    CoreReport core{
        .type = *type, .id = *id, .layout = layoutOf(clue), .reason = clue.field("reason"), .line = clue.line};
    if (const std::vector<std::uint64_t> codes = numbersIn(clue.field("code")); !codes.empty()) {
        core.errorCode = codes.front();
        core.bits = core.layout == RegisterLayout::David ? bitsOfIndexes(codes) : bitsOfErrorWords(codes);
        core.hasAllBits = core.layout != RegisterLayout::Split;
    }
    core.pcStart = pcStartOf(clue, core.bits);
    core.pcCurrent = clue.word("pcCurrent");
    core.paraBase = clue.word("paraBase");
    takeRegisters(clue, core);
    return core;
}

void applyExtension(const Clue& extension, CoreReport& core)
{
    if (const std::vector<std::uint64_t> words = numbersIn(extension.field("words")); !words.empty()) {
        core.bits = core.layout == RegisterLayout::David ? bitsOfIndexes(words) : bitsOfErrorWords(words);
        core.hasAllBits = true;
    }
    core.reason = extension.field("reason");
    core.block = extension.integer("block");
    takeRegisters(extension, core);
}

std::optional<std::string> kernelNameOf(const Clue& kernelLine)
{
    const std::string logged = bareName(kernelLine.field("kernel"));
    std::string function = bareName(kernelLine.field("function"));
    const std::string extended = bareName(kernelLine.field("extendedName"));
    if (!function.empty())
        return function;

    // The extended name may be only a shortened copy of the other.
    const bool isShortened =
        logged.size() > extended.size() && logged.starts_with(extended.substr(0, extended.rfind("__kernel0")));
    const std::string& name = extended.empty() || isShortened ? logged : extended;
    return name.empty() ? std::nullopt : std::optional(name);
}

} // namespace faultline::failures

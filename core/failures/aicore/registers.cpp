#include "core/failures/aicore/registers.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace faultline::failures {
namespace {

std::uint64_t bitField(std::uint64_t value, int high, int low)
{
    return value >> low & ((std::uint64_t{2} << (high - low)) - 1);
}

std::uint64_t withBitField(std::uint64_t value, int high, int low, std::uint64_t field)
{
    const std::uint64_t mask = ((std::uint64_t{2} << (high - low)) - 1) << low;
    return (value & ~mask) | (field << low & mask);
}

std::optional<std::uint64_t> registerOf(const CoreReport& core, const std::string& unit)
{
    const auto found = core.registers.find(unit);
    return found == core.registers.end() ? std::nullopt : std::optional(found->second);
}

/// The lowest bit of PC[17:10] in a unit's register on the 910B.
std::optional<int> upperPcPosition(std::string_view unit)
{
    if (unit == "mte" || unit == "vec")
        return 32;
    if (unit == "cube")
        return 24;
    return unit == "ccu" ? std::optional(23) : std::nullopt;
}

std::optional<std::uint64_t> earlyPc(const CoreReport& core, const std::string& unit, std::uint64_t current)
{
    constexpr std::uint64_t window = 0x400;
    const std::optional<std::uint64_t> info = registerOf(core, unit);
    if (!info || !upperPcPosition(unit))
        return std::nullopt;

    const std::uint64_t pc = withBitField(current, 9, 2, *info);
    return pc > current && pc - window >= pcAddress(core.pcStart.value_or(0)) ? pc - window : pc;
}

std::optional<std::uint64_t> splitPc(const CoreReport& core, const std::string& unit, std::uint64_t current)
{
    const std::optional<std::uint64_t> low = registerOf(core, unit == "fixp" ? "fixp0" : unit);
    const std::optional<std::uint64_t> high = registerOf(core, unit == "fixp" ? "fixp1" : unit);
    const std::optional<int> position = unit == "fixp" ? 0 : upperPcPosition(unit);
    if (!low || !high || !position)
        return std::nullopt;
    return withBitField(withBitField(current, 9, 2, *low), 17, 10, *high >> *position);
}

/// The 950 numbers its bits in blocks of 64, one for each register.
std::optional<std::uint64_t> davidPc(const CoreReport& core, int bit, std::uint64_t current)
{
    static constexpr std::array units = {"cube", "mte", "l1", "sc", "su", "vec"};
    const std::string unit = units.at(std::min(static_cast<std::size_t>(bit) / 64, units.size() - 1));
    const std::optional<std::uint64_t> info = registerOf(core, unit);
    if (!info || unit == "sc")
        return std::nullopt;
    if (unit == "vec")
        return withBitField(current, 31, 0, bitField(*info, 63, 32));
    return withBitField(current, 17, 2, unit == "cube" || unit == "l1" ? bitField(*info, 47, 32) : *info);
}

Message accessType(std::uint64_t type)
{
    const std::array names = {msg("a read of poisoned data"),   msg("a read past the L2 window"),
                              msg("a bus error on a read"),     msg("a read of an unmapped address"),
                              msg("an access of unknown type"), msg("a write past the L2 window"),
                              msg("a bus error on a write"),    msg("a write to an unmapped address")};
    return names.at(type);
}

/// What the type field of the copy engine's register means depends on the error bit.
std::optional<Message> copyErrorType(int bit, std::uint64_t type)
{
    const Message noBlocks = msg("zero blocks");
    const std::map<int, std::vector<Message>> types = {
        {21, {msg("the external address wrapped"), msg("the L1 address wrapped"), msg("the NaN and Inf setting")}},
        {25,
         {msg("the write wrapped"), noBlocks, msg("the block counts differ"), msg("a bad header"),
          msg("decoding failed")}},
        {34, {msg("the read wrapped"), noBlocks}},
        {46, {msg("the write wrapped"), noBlocks, msg("too few indexes"), msg("a bad index"), msg("decoding failed")}}};
    if (bit == 23)
        return accessType(type);
    return types.contains(bit) && type < types.at(bit).size() ? std::optional(types.at(bit)[type]) : std::nullopt;
}

std::vector<Message> classicFields(const std::string& unit, int bit, std::uint64_t value)
{
    const auto near = [](std::uint64_t address) { return msg("on-chip address near %1").with(hexText(address)); };
    if (unit == "mte") {
        const std::optional<Message> type = copyErrorType(bit, bitField(value, 26, 24));
        return type ? std::vector{*type, near(bitField(value, 22, 8) * 32)}
                    : std::vector{near(bitField(value, 22, 8) * 32)};
    }
    if (unit == "vec")
        return {msg("repeat %1").with(bitField(value, 15, 8)), near(bitField(value, 28, 16) * 32)};
    if (unit == "cube")
        return {near(bitField(value, 16, 8) * 512)};
    if (unit == "ccu")
        return {near(bitField(value, 22, 8) * 8)};
    if (unit == "ifu")
        return {accessType(bitField(value, 50, 48)), msg("fetch address %1").with(hexText(bitField(value, 47, 2) * 4))};
    return unit == "biu" ? std::vector{near(bitField(value, 24, 0))} : std::vector<Message>();
}

} // namespace

std::optional<std::uint64_t> estimatedPcOffset(const CoreReport& core)
{
    if (!core.pcOffset())
        return std::nullopt;

    const std::uint64_t start = pcAddress(core.pcStart.value_or(0));
    const std::uint64_t current = pcAddress(core.pcCurrent.value_or(0));
    for (const ErrorBit& bit : errorBitsOf(core)) {
        std::optional<std::uint64_t> pc;
        if (core.layout == RegisterLayout::David)
            pc = davidPc(core, bit.index, current);
        else if (core.layout == RegisterLayout::Early)
            pc = earlyPc(core, lowerCase(bit.unit), current);
        else
            pc = splitPc(core, lowerCase(bit.unit), current);
        if (pc && *pc >= start)
            return *pc - start;
    }
    return std::nullopt;
}

std::optional<std::uint64_t> failingOffset(const Fault& fault)
{
    const CoreReport* core = leadingCore(fault);
    if (!core || !core->pcOffset())
        return std::nullopt;

    const std::uint64_t start = pcAddress(core->pcStart.value_or(0));
    for (const Clue& clue : fault.clues) {
        if (const std::optional<std::uint64_t> pc = clue.word("pc"); clue.kind == ClueKind::Location && pc >= start)
            return *pc - start;
    }
    return estimatedPcOffset(*core).value_or(*core->pcOffset());
}

std::vector<RegisterField> registerFieldsOf(const CoreReport& core)
{
    std::vector<RegisterField> fields;
    for (const ErrorBit& bit : errorBitsOf(core)) {
        const std::string unit = lowerCase(bit.unit);
        const std::optional<std::uint64_t> value = registerOf(core, unit == "fixp" ? "fixp0" : unit);
        if (!value || std::ranges::count(fields, bit.unit, &RegisterField::unit) > 0)
            continue;

        const std::vector<Message> parts =
            core.layout == RegisterLayout::David ? std::vector<Message>() : classicFields(unit, bit.index, *value);
        fields.push_back(
            {bit.unit, *value, parts.empty() ? msg("only its PC field is documented") : joined(parts, ", ")});
    }
    return fields;
}

} // namespace faultline::failures

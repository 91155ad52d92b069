#include "core/base/knowledge.h"
#include "core/base/text.h"
#include "core/failures/aicore/checks.h"
#include "core/failures/aicore/rules/rule.h"

namespace faultline {
namespace {

/// The numbers in `Index 326 out of range[0 257)!`: the index and both bounds.
std::vector<std::string> indexAndBounds(std::string_view message)
{
    if (!message.starts_with("Index") || !contains(message, "range"))
        return {};

    std::vector<std::string> numbers(1);
    for (const char character : message) {
        if (isDigit(character) || character == '-')
            numbers.back() += character;
        else if (!numbers.back().empty())
            numbers.emplace_back();
    }
    std::erase(numbers, "");
    return numbers;
}

std::optional<Verdict> kernelAssertRule(const FaultContext& suspect)
{
    const Clue* assertion = suspect.fault.clue(ClueKind::Assertion);
    if (!assertion)
        return std::nullopt;

    // Certain only if the registers, too, show a trap.
    const CoreReport* core = leadingCore(suspect.fault);
    const bool stoppedByIt = suspect.errorClass == ErrorClass::Trap && core && core->hasAllBits;
    const Confidence confidence = stoppedByIt ? Confidence::Certain : Confidence::Likely;
    const std::string message = assertion->field("message");
    if (const std::vector<std::string> numbers = indexAndBounds(message); numbers.size() == 3) {
        return Verdict{"kernel_assert",
                       msg("Index %1 is out of range [%2, %3) in %4, which stopped at its own bounds check.")
                           .with(numbers[0], numbers[1], numbers[2], suspect.kernel()),
                       Blame::Software,
                       confidence,
                       {assertion->line},
                       nextStepsFor("index_out_of_range")};
    }

    const std::string condition = assertion->field("condition");
    const std::string stated =
        condition.empty() ? assertion->line.text : std::string(trimmed(condition + ' ' + message));
    return Verdict{"kernel_assert",
                   msg("An assertion failed in %1: %2").with(suspect.kernel(), stated),
                   Blame::Software,
                   confidence,
                   {assertion->line}};
}

std::optional<Verdict> badArgumentRule(const FaultContext& suspect)
{
    const Check addresses = checkAddresses(suspect);
    if (!addresses.hasFailed() || (!suspect.isAccessError() && suspect.errorClass != ErrorClass::Unknown))
        return std::nullopt;
    return Verdict{
        "bad_argument",
        msg("A tensor given to %1 is not in this device's memory: %2.").with(suspect.kernel(), addresses.detail),
        Blame::Software, Confidence::Likely, addresses.evidence};
}

std::optional<Verdict> indexOutOfRangeRule(const FaultContext& suspect)
{
    if (!suspect.isIndexing())
        return std::nullopt;

    const Check indices = checkIndices(suspect);
    if (indices.hasFailed() && (suspect.isAccessError() || suspect.errorClass == ErrorClass::Trap)) {
        return Verdict{"index_out_of_range",
                       msg("An index is out of range in %1: %2.").with(suspect.kernel(), indices.detail),
                       Blame::Software, Confidence::Certain, indices.evidence};
    }
    if (suspect.errorClass != ErrorClass::GlobalAddress || indices.outcome == Check::Outcome::Passed)
        return std::nullopt;
    return Verdict{"index_out_of_range",
                   msg("An index is probably out of range: %1 accessed global memory at an invalid address.")
                       .with(suspect.kernel()),
                   Blame::Software, suspect.bit ? Confidence::Likely : Confidence::Possible};
}

std::optional<Verdict> atomicOverflowRule(const FaultContext& suspect)
{
    const Check overflow = checkAtomicOverflow(suspect);
    if (!overflow.hasFailed())
        return std::nullopt;
    return Verdict{
        "atomic_overflow",
        msg("An atomic add overflowed in %1; the chip reports that like a bad address.").with(suspect.kernel()),
        Blame::Software, Confidence::Likely, overflow.evidence};
}

std::optional<Verdict> badDataRule(const FaultContext& suspect)
{
    // Masks hold Inf on purpose, and a bad value does not make a kernel misuse its buffers.
    const Check values = checkInputValues(suspect);
    const bool isNumeric = suspect.errorClass == ErrorClass::Numeric;
    if (values.hasFailed() &&
        (isNumeric || suspect.errorClass == ErrorClass::Trap || suspect.errorClass == ErrorClass::Unknown)) {
        return Verdict{"bad_data", msg("Bad data reached %1: %2.").with(suspect.kernel(), values.detail),
                       Blame::Software, isNumeric ? Confidence::Likely : Confidence::Possible, values.evidence};
    }
    if (!isNumeric)
        return std::nullopt;

    const Message detail = suspect.bit ? suspect.bit->meaning : msg("a numeric exception");
    return Verdict{"bad_data",
                   msg("The data given to %1 could not be computed with: %2.").with(suspect.kernel(), detail),
                   Blame::Software, suspect.bit ? Confidence::Likely : Confidence::Possible};
}

} // namespace

std::vector<Rule> inputRules()
{
    return {{40, kernelAssertRule},
            {60, badArgumentRule},
            {70, indexOutOfRangeRule},
            {90, atomicOverflowRule},
            {110, badDataRule}};
}

} // namespace faultline

#include "core/base/knowledge.h"
#include "core/base/text.h"
#include "core/failures/aicore/checks.h"
#include "core/failures/aicore/rules/rule.h"

namespace faultline::failures {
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

std::optional<Verdict> kernelAssertRule(const FaultContext& context)
{
    const Clue* assertion = context.fault.clue(ClueKind::Assertion);
    if (!assertion)
        return std::nullopt;

    // Certain only if the registers, too, show a trap.
    const CoreReport* core = leadingCore(context.fault);
    const bool stoppedByIt = context.errorClass == ErrorClass::Trap && core && core->hasAllBits;
    const Confidence confidence = stoppedByIt ? Confidence::Certain : Confidence::Likely;
    const std::string message = assertion->field("message");
    if (const std::vector<std::string> numbers = indexAndBounds(message); numbers.size() == 3) {
        return Verdict{.family = "kernel_assert",
                       .summary = msg("Index %1 is out of range [%2, %3) in %4, which stopped at its own bounds check.")
                                      .with(numbers[0], numbers[1], numbers[2], context.kernel()),
                       .blame = Blame::Software,
                       .confidence = confidence,
                       .evidence = {assertion->line},
                       .nextSteps = nextStepsFor("index_out_of_range")};
    }

    const std::string condition = assertion->field("condition");
    const std::string stated =
        condition.empty() ? assertion->line.text : std::string(trimmed(condition + ' ' + message));
    return Verdict{.family = "kernel_assert",
                   .summary = msg("An assertion failed in %1: %2").with(context.kernel(), stated),
                   .blame = Blame::Software,
                   .confidence = confidence,
                   .evidence = {assertion->line}};
}

std::optional<Verdict> badArgumentRule(const FaultContext& context)
{
    const Check addresses = checkAddresses(context);
    if (!addresses.hasFailed() || (!context.isAccessError() && context.errorClass != ErrorClass::Unknown))
        return std::nullopt;
    return Verdict{
        .family = "bad_argument",
        .summary =
            msg("A tensor given to %1 is not in this device's memory: %2.").with(context.kernel(), addresses.detail),
        .blame = Blame::Software,
        .confidence = Confidence::Likely,
        .evidence = addresses.evidence};
}

std::optional<Verdict> indexOutOfRangeRule(const FaultContext& context)
{
    if (!context.isIndexing())
        return std::nullopt;

    const Check indices = checkIndices(context);
    if (indices.hasFailed() && (context.isAccessError() || context.errorClass == ErrorClass::Trap)) {
        return Verdict{.family = "index_out_of_range",
                       .summary = msg("An index is out of range in %1: %2.").with(context.kernel(), indices.detail),
                       .blame = Blame::Software,
                       .confidence = Confidence::Certain,
                       .evidence = indices.evidence};
    }
    if (context.errorClass != ErrorClass::GlobalAddress || indices.outcome == Check::Outcome::Passed)
        return std::nullopt;
    return Verdict{.family = "index_out_of_range",
                   .summary = msg("An index is probably out of range: %1 accessed global memory at an invalid address.")
                                  .with(context.kernel()),
                   .blame = Blame::Software,
                   .confidence = context.bit ? Confidence::Likely : Confidence::Possible};
}

std::optional<Verdict> atomicOverflowRule(const FaultContext& context)
{
    const Check overflow = checkAtomicOverflow(context);
    if (!overflow.hasFailed())
        return std::nullopt;
    return Verdict{
        .family = "atomic_overflow",
        .summary =
            msg("An atomic add overflowed in %1; the chip reports that like a bad address.").with(context.kernel()),
        .blame = Blame::Software,
        .confidence = Confidence::Likely,
        .evidence = overflow.evidence};
}

std::optional<Verdict> badDataRule(const FaultContext& context)
{
    // Masks hold Inf on purpose, and a bad value does not make a kernel misuse its buffers.
    const Check values = checkInputValues(context);
    const bool isNumeric = context.errorClass == ErrorClass::Numeric;
    if (values.hasFailed() &&
        (isNumeric || context.errorClass == ErrorClass::Trap || context.errorClass == ErrorClass::Unknown)) {
        return Verdict{.family = "bad_data",
                       .summary = msg("Bad data reached %1: %2.").with(context.kernel(), values.detail),
                       .blame = Blame::Software,
                       .confidence = isNumeric ? Confidence::Likely : Confidence::Possible,
                       .evidence = values.evidence};
    }
    if (!isNumeric)
        return std::nullopt;

    const Message detail = context.bit ? context.bit->meaning : msg("a numeric exception");
    return Verdict{.family = "bad_data",
                   .summary = msg("%1 could not compute with its input data: %2.").with(context.kernel(), detail),
                   .blame = Blame::Software,
                   .confidence = context.bit ? Confidence::Likely : Confidence::Possible};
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

} // namespace faultline::failures

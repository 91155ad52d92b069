#include "core/base/knowledge.h"
#include "core/failures/aicore/checks.h"
#include "core/failures/aicore/rules/rule.h"

#include <algorithm>

namespace faultline {
namespace {

/// With the kernel in %1.
std::optional<Message> mistakeOf(ErrorClass errorClass)
{
    switch (errorClass) {
    case ErrorClass::GlobalAddress:
    case ErrorClass::Bus:
        return msg("Global memory was accessed at an invalid address by %1");
    case ErrorClass::OnChipBounds:
        return msg("An on-chip buffer was overrun by %1");
    case ErrorClass::Alignment:
        return msg("A misaligned address was used by %1");
    case ErrorClass::Instruction:
        return msg("An illegal instruction was met in %1");
    case ErrorClass::Parameter:
        return msg("An instruction was given an invalid parameter in %1");
    case ErrorClass::Sync:
        return msg("Two pipelines used one buffer at the same time in %1");
    default:
        return std::nullopt;
    }
}

std::optional<Verdict> argumentsOverwrittenRule(const FaultContext& suspect)
{
    const Check arguments = checkArguments(suspect);
    if (!arguments.hasFailed())
        return std::nullopt;
    return Verdict{
        "arguments_overwritten",
        msg("The arguments of %1 were overwritten on the device: %2.").with(suspect.kernel(), arguments.detail),
        Blame::Software, Confidence::Likely, arguments.evidence};
}

std::optional<Verdict> accumulatorRule(const FaultContext& suspect)
{
    const Check cleared = checkAccumulator(suspect);
    if (!cleared.hasFailed())
        return std::nullopt;
    return Verdict{"accumulator_not_cleared",
                   msg("The output of %1 must be cleared before it runs, and the log shows no launch that does so.")
                       .with(suspect.kernel()),
                   Blame::Software, Confidence::Possible, cleared.evidence};
}

std::optional<Verdict> kernelBugRule(const FaultContext& suspect)
{
    const std::optional<Message> mistake = mistakeOf(suspect.errorClass);
    if (!mistake)
        return std::nullopt;

    // A bad global address may as well come from the kernel's inputs, or from memory that another device owns.
    const bool isGlobal = suspect.isAccessError();
    const Message what = mistake->with(suspect.kernel());
    Verdict verdict{.family = "kernel_bug",
                    .summary = suspect.bit && !isGlobal
                                   ? msg("A bug in %1 or its tiling: %2.").with(suspect.kernel(), suspect.bit->meaning)
                                   : msg("%1.").with(what),
                    .blame = Blame::Software,
                    .confidence = suspect.bit && !isGlobal ? Confidence::Likely : Confidence::Possible};
    verdict.nextSteps =
        nextStepsFor("kernel_bug/" + std::string(className(isGlobal ? ErrorClass::GlobalAddress : suspect.errorClass)));
    std::ranges::copy(nextStepsFor("kernel_bug"), std::back_inserter(verdict.nextSteps));
    return verdict;
}

std::optional<Verdict> hangRule(const FaultContext& suspect)
{
    if (suspect.errorClass != ErrorClass::Timeout)
        return std::nullopt;

    for (const Check& check : {checkBlockDim(suspect), checkBarrier(suspect)}) {
        if (check.hasFailed())
            return Verdict{"hang", msg("The time limit ran out for %1: %2.").with(suspect.kernel(), check.detail),
                           Blame::Software, Confidence::Likely, check.evidence};
    }
    if (suspect.isCommunicating() || suspect.around.chipsWithSignatureOf(suspect.fault) > 1) {
        return Verdict{
            "hang",
            msg("The time limit ran out for %1, which was probably waiting for another rank.").with(suspect.kernel()),
            suspect.isCommunicating() ? Blame::Remote : Blame::Undetermined, Confidence::Possible};
    }
    return Verdict{"hang",
                   msg("The time limit ran out for %1, as when it waits for a flag or a barrier that never comes.")
                       .with(suspect.kernel()),
                   Blame::Undetermined, suspect.fault.cores.empty() ? Confidence::Possible : Confidence::Likely};
}

std::optional<Verdict> unexplainedTrapRule(const FaultContext& suspect)
{
    if (suspect.errorClass != ErrorClass::Trap)
        return std::nullopt;
    if (!suspect.fault.retCode && !suspect.fault.status && !suspect.bit)
        return Verdict{
            "unexplained_trap",
            msg("A trap or a timeout stopped %1; the line that tells them apart is missing.").with(suspect.kernel())};
    return Verdict{
        "unexplained_trap",
        msg("A trap stopped %1, as a failed check in the kernel does, but it left no message.").with(suspect.kernel()),
        Blame::Software, Confidence::Possible};
}

} // namespace

std::vector<Rule> kernelRules()
{
    return {{80, argumentsOverwrittenRule},
            {100, accumulatorRule},
            {120, kernelBugRule},
            {130, hangRule},
            {140, unexplainedTrapRule}};
}

} // namespace faultline

#include "core/base/knowledge.h"
#include "core/failures/aicore/checks.h"
#include "core/failures/aicore/rules/rule.h"

#include <algorithm>

namespace faultline::failures {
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

std::optional<Verdict> argumentsOverwrittenRule(const FaultContext& context)
{
    const Check arguments = checkArguments(context);
    if (!arguments.hasFailed())
        return std::nullopt;
    return Verdict{
        .family = "arguments_overwritten",
        .summary =
            msg("The arguments of %1 were overwritten on the device: %2.").with(context.kernel(), arguments.detail),
        .blame = Blame::Software,
        .confidence = Confidence::Likely,
        .evidence = arguments.evidence};
}

std::optional<Verdict> accumulatorRule(const FaultContext& context)
{
    const Check cleared = checkAccumulator(context);
    if (!cleared.hasFailed())
        return std::nullopt;
    return Verdict{.family = "accumulator_not_cleared",
                   .summary =
                       msg("The output of %1 must be cleared before it runs, and the log shows no launch that does so.")
                           .with(context.kernel()),
                   .blame = Blame::Software,
                   .confidence = Confidence::Possible,
                   .evidence = cleared.evidence};
}

std::optional<Verdict> kernelBugRule(const FaultContext& context)
{
    const std::optional<Message> mistake = mistakeOf(context.errorClass);
    if (!mistake)
        return std::nullopt;

    // A bad global address may as well come from the kernel's inputs, or from memory that another device owns.
    const bool isGlobal = context.isAccessError();
    const Message what = mistake->with(context.kernel());
    Verdict verdict{.family = "kernel_bug",
                    .summary = context.bit && !isGlobal
                                   ? msg("A bug in %1 or its tiling: %2.").with(context.kernel(), context.bit->meaning)
                                   : msg("%1.").with(what),
                    .blame = Blame::Software,
                    .confidence = context.bit && !isGlobal ? Confidence::Likely : Confidence::Possible};
    verdict.nextSteps =
        nextStepsFor("kernel_bug/" + std::string(className(isGlobal ? ErrorClass::GlobalAddress : context.errorClass)));
    std::ranges::copy(nextStepsFor("kernel_bug"), std::back_inserter(verdict.nextSteps));
    return verdict;
}

std::optional<Verdict> hangRule(const FaultContext& context)
{
    if (context.errorClass != ErrorClass::Timeout)
        return std::nullopt;

    for (const Check& check : {checkBlockDim(context), checkBarrier(context)}) {
        if (check.hasFailed())
            return Verdict{.family = "hang",
                           .summary = msg("The time limit ran out for %1: %2.").with(context.kernel(), check.detail),
                           .blame = Blame::Software,
                           .confidence = Confidence::Likely,
                           .evidence = check.evidence};
    }
    if (context.isCommunicating() || context.index.chipsWithSignatureOf(context.fault) > 1) {
        return Verdict{.family = "hang",
                       .summary = msg("The time limit ran out for %1, which was probably waiting for another rank.")
                                      .with(context.kernel()),
                       .blame = context.isCommunicating() ? Blame::Remote : Blame::Undetermined,
                       .confidence = Confidence::Possible};
    }
    return Verdict{.family = "hang",
                   .summary =
                       msg("The time limit ran out for %1, as when it waits for a flag or a barrier that never comes.")
                           .with(context.kernel()),
                   .blame = Blame::Undetermined,
                   .confidence = context.fault.cores.empty() ? Confidence::Possible : Confidence::Likely};
}

std::optional<Verdict> unexplainedTrapRule(const FaultContext& context)
{
    if (context.errorClass != ErrorClass::Trap)
        return std::nullopt;
    if (!context.fault.retCode && !context.fault.status && !context.bit)
        return Verdict{
            "unexplained_trap",
            msg("A trap or a timeout stopped %1; the line that tells them apart is missing.").with(context.kernel())};
    return Verdict{.family = "unexplained_trap",
                   .summary = msg("A trap stopped %1, as a failed check in the kernel does, but it left no message.")
                                  .with(context.kernel()),
                   .blame = Blame::Software,
                   .confidence = Confidence::Possible};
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

} // namespace faultline::failures

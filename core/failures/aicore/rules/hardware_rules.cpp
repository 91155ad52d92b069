#include "core/base/knowledge.h"
#include "core/failures/aicore/rules/rule.h"

#include <algorithm>

namespace faultline::failures {
namespace {

Verdict eventVerdict(const char* family, const FaultContext& context, const Clue& event)
{
    const HealthEvent* known = findHealthEvent(event.field("event"));
    const Message meaning = known ? known->meaning : verbatim(event.field("description"));
    return {family,
            msg("The chip reported %1 (event %2) while %3 was running.")
                .with(meaning, event.field("event"), context.kernel()),
            Blame::Hardware,
            Confidence::Likely,
            {event.line}};
}

std::optional<Verdict> hbmEccRule(const FaultContext& context)
{
    if (const Clue* event = healthEventOf(context.fault, "hbm_ecc"))
        return eventVerdict("hbm_ecc", context, *event);

    const Message summary =
        msg("Device memory had an uncorrectable error while %1 was running.").with(context.kernel());
    const bool fitsMemory = context.isAccessError() || context.errorClass == ErrorClass::Hardware ||
                            context.errorClass == ErrorClass::Unknown;
    const std::vector<const Clue*>& signs = context.index.cluesOf(context.fault.process());
    if (const auto status = std::ranges::find_if(signs, provesBrokenMemory); status != signs.end())
        return Verdict{.family = "hbm_ecc",
                       .summary = summary,
                       .blame = Blame::Hardware,
                       .confidence = Confidence::Likely,
                       .evidence = {(*status)->line}};
    if (const Clue* record = context.fault.clue(ClueKind::MemoryError); record && fitsMemory) {
        return Verdict{.family = "hbm_ecc",
                       .summary = summary,
                       .blame = Blame::Hardware,
                       .confidence = Confidence::Possible,
                       .evidence = {record->line},
                       .nextSteps = {},
                       .against = {msg("The black box's record may be older than this fault.")}};
    }

    const Clue* scrub = healthEventOf(context.fault, "hbm_scrub");
    if (!scrub || !fitsMemory)
        return std::nullopt;
    Verdict verdict = eventVerdict("hbm_ecc", context, *scrub);
    verdict.confidence = Confidence::Possible;
    verdict.against = {msg("The scrub also finds errors in memory that nothing uses.")};
    return verdict;
}

std::optional<Verdict> instructionCacheRule(const FaultContext& context)
{
    if (const Clue* event = healthEventOf(context.fault, "instruction_cache"))
        return eventVerdict("instruction_cache", context, *event);

    const Clue* mismatch = context.fault.clue(ClueKind::CodeMismatch);
    if (!mismatch)
        return std::nullopt;
    return Verdict{.family = "instruction_cache",
                   .summary =
                       msg("The code of %1 in the core's cache differs from that in memory.").with(context.kernel()),
                   .blame = Blame::Undetermined,
                   .confidence = Confidence::Likely,
                   .evidence = {mismatch->line},
                   .nextSteps = {},
                   .against = {msg("Another kernel that overwrote the code in memory would look the same.")}};
}

std::optional<Verdict> faultyCoreRule(const FaultContext& context)
{
    if (const Clue* event = healthEventOf(context.fault, "faulty_core"))
        return eventVerdict("faulty_core", context, *event);
    for (const char* family : {"chip_part", "device_lost", "unknown"}) {
        if (const Clue* event = healthEventOf(context.fault, family); event && event->fields.contains("isTiedToFault"))
            return eventVerdict("faulty_core", context, *event);
    }

    // A kernel of one block always runs on core 0, so software faults gather there.
    const bool isEccError = context.errorClass == ErrorClass::Hardware;
    const std::size_t kernels = context.index.kernelsFailingOnCoreOf(context.fault);
    if (isEccError ? kernels >= 2 : kernels >= 3 && context.fault.cores.front().id != 0) {
        return Verdict{.family = "faulty_core",
                       .summary =
                           msg("Core %1 of this chip is probably faulty: %2 different kernels failed on it alone.")
                               .with(context.fault.cores.front().id, kernels),
                       .blame = Blame::Hardware,
                       .confidence = isEccError ? Confidence::Likely : Confidence::Possible};
    }

    if (!isEccError)
        return std::nullopt;
    return Verdict{.family = "faulty_core",
                   .summary =
                       msg("A core reported an ECC or parity error in %1; a faulty chip does that, but so does missing "
                           "synchronization in a kernel.")
                           .with(context.kernel()),
                   .blame = Blame::Undetermined,
                   .confidence = Confidence::Possible,
                   .evidence = {},
                   .nextSteps = {},
                   .against = {msg("No health event confirms a hardware fault.")}};
}

std::optional<Verdict> remoteFailureRule(const FaultContext& context)
{
    // The runtime's suspicion alone is not enough: it also wraps ordinary local faults.
    const Clue* status = context.problemSign("remote_error");
    const bool fits = context.isCommunicating()
                          ? context.isAccessError() || status
                          : status && context.op.empty() && context.errorClass == ErrorClass::Unknown;
    if (!fits)
        return std::nullopt;

    Verdict verdict{
        .family = "remote_failure",
        .summary = msg("An access to another device's memory failed in %1, so a peer or a link probably failed first.")
                       .with(context.kernel()),
        .blame = Blame::Remote,
        .confidence = status && context.isCommunicating() ? Confidence::Likely : Confidence::Possible};
    if (status)
        verdict.evidence = {status->line};
    return verdict;
}

} // namespace

std::vector<Rule> hardwareRules()
{
    return {{10, hbmEccRule}, {20, instructionCacheRule}, {30, faultyCoreRule}, {50, remoteFailureRule}};
}

} // namespace faultline::failures

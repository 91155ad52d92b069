#include "core/base/knowledge.h"
#include "core/failures/aicore/rules/rule.h"

#include <algorithm>

namespace faultline {
namespace {

Verdict eventVerdict(const char* family, const FaultContext& suspect, const Clue& event)
{
    const HealthEvent* known = findHealthEvent(event.field("event"));
    const Message meaning = known ? known->meaning : verbatim(event.field("description"));
    return {family,
            msg("The chip reported %1 (event %2) while %3 was running.")
                .with(meaning, event.field("event"), suspect.kernel()),
            Blame::Hardware,
            Confidence::Likely,
            {event.line}};
}

std::optional<Verdict> hbmEccRule(const FaultContext& suspect)
{
    if (const Clue* event = healthEventOf(suspect.fault, "hbm_ecc"))
        return eventVerdict("hbm_ecc", suspect, *event);

    const Message summary =
        msg("Device memory had an uncorrectable error while %1 was running.").with(suspect.kernel());
    const bool fitsMemory = suspect.isAccessError() || suspect.errorClass == ErrorClass::Hardware ||
                            suspect.errorClass == ErrorClass::Unknown;
    const std::vector<const Clue*>& signs = suspect.around.cluesOf(suspect.fault.process());
    if (const auto status = std::ranges::find_if(signs, provesBrokenMemory); status != signs.end())
        return Verdict{"hbm_ecc", summary, Blame::Hardware, Confidence::Likely, {(*status)->line}};
    if (const Clue* record = suspect.fault.clue(ClueKind::MemoryError); record && fitsMemory) {
        return Verdict{"hbm_ecc",
                       summary,
                       Blame::Hardware,
                       Confidence::Possible,
                       {record->line},
                       {},
                       {msg("The black box's record may be older than this fault.")}};
    }

    const Clue* scrub = healthEventOf(suspect.fault, "hbm_scrub");
    if (!scrub || !fitsMemory)
        return std::nullopt;
    Verdict verdict = eventVerdict("hbm_ecc", suspect, *scrub);
    verdict.confidence = Confidence::Possible;
    verdict.against = {msg("The scrub also finds errors in memory that nothing uses.")};
    return verdict;
}

std::optional<Verdict> instructionCacheRule(const FaultContext& suspect)
{
    if (const Clue* event = healthEventOf(suspect.fault, "instruction_cache"))
        return eventVerdict("instruction_cache", suspect, *event);

    const Clue* mismatch = suspect.fault.clue(ClueKind::CodeMismatch);
    if (!mismatch)
        return std::nullopt;
    return Verdict{"instruction_cache",
                   msg("The code of %1 in the core's cache differs from that in memory.").with(suspect.kernel()),
                   Blame::Undetermined,
                   Confidence::Likely,
                   {mismatch->line},
                   {},
                   {msg("Another kernel that overwrote the code in memory would look the same.")}};
}

std::optional<Verdict> faultyCoreRule(const FaultContext& suspect)
{
    if (const Clue* event = healthEventOf(suspect.fault, "faulty_core"))
        return eventVerdict("faulty_core", suspect, *event);
    for (const char* family : {"chip_part", "device_lost", "unknown"}) {
        if (const Clue* event = healthEventOf(suspect.fault, family); event && event->fields.contains("isTiedToFault"))
            return eventVerdict("faulty_core", suspect, *event);
    }

    // A kernel of one block always runs on core 0, so software faults gather there.
    const bool isEccError = suspect.errorClass == ErrorClass::Hardware;
    const std::size_t kernels = suspect.around.kernelsFailingOnCoreOf(suspect.fault);
    if (isEccError ? kernels >= 2 : kernels >= 3 && suspect.fault.cores.front().id != 0) {
        return Verdict{"faulty_core",
                       msg("Core %1 of this chip is probably faulty: %2 different kernels failed on it alone.")
                           .with(suspect.fault.cores.front().id, kernels),
                       Blame::Hardware, isEccError ? Confidence::Likely : Confidence::Possible};
    }

    if (!isEccError)
        return std::nullopt;
    return Verdict{"faulty_core",
                   msg("A core reported an ECC or parity error in %1; a faulty chip does that, but so does missing "
                       "synchronization in a kernel.")
                       .with(suspect.kernel()),
                   Blame::Undetermined,
                   Confidence::Possible,
                   {},
                   {},
                   {msg("No health event confirms a hardware fault.")}};
}

std::optional<Verdict> remoteFailureRule(const FaultContext& suspect)
{
    // The runtime's suspicion alone is not enough: it also wraps ordinary local faults.
    const Clue* status = suspect.problemSign("remote_error");
    const bool fits = suspect.isCommunicating()
                          ? suspect.isAccessError() || status
                          : status && suspect.op.empty() && suspect.errorClass == ErrorClass::Unknown;
    if (!fits)
        return std::nullopt;

    Verdict verdict{"remote_failure",
                    msg("An access to another device's memory failed in %1, so a peer or a link probably failed first.")
                        .with(suspect.kernel()),
                    Blame::Remote, status && suspect.isCommunicating() ? Confidence::Likely : Confidence::Possible};
    if (status)
        verdict.evidence = {status->line};
    return verdict;
}

} // namespace

std::vector<Rule> hardwareRules()
{
    return {{10, hbmEccRule}, {20, instructionCacheRule}, {30, faultyCoreRule}, {50, remoteFailureRule}};
}

} // namespace faultline

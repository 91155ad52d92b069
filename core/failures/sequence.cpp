#include "core/failures/sequence.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/logs/log_head.h"

#include <algorithm>

// One failure sets off others, and the user needs the one that came first:
//
//   10:00:00   rank 2   an AI Core fault            came first
//   10:00:05   rank 2   another problem             a consequence: the same process, within a minute
//   10:31:00   rank 0   a collective timed out      a consequence: it waited for others, within two hours
//
// One pass in the order of time keeps the latest cause in each process, and one cause for the whole job. A failure
// that only waits for others is never a cause. Failures without a time take no part.

namespace faultline::failures {
namespace {

constexpr Nanos longestWaitForPeer = 2 * oneHour;
constexpr Nanos longestEcho = oneMinute;

struct TimedFailure {
    Nanos clock = 0;
    std::string process;
    Message name;
    bool dependsOnOthers = false; ///< It is what a healthy rank reports when another fails.
    FailureOrder* order = nullptr;
};

Message placeOf(const Fault& fault)
{
    if (fault.device)
        return msg("on device %1").with(*fault.device);
    return fault.chip ? msg("on chip %1").with(*fault.chip) : msg("of %1").with(fault.time.value_or(""));
}

std::vector<TimedFailure> timedFailures(std::span<Failure* const> ofRun)
{
    std::vector<TimedFailure> failures;
    for (Failure* one : ofRun) {
        Failure& failure = *one;
        const std::optional<Nanos> clock = parseClock(failure.time.value_or(""));
        if (!clock)
            continue;

        const Message name = failure.aiCore ? msg("the AI Core fault %1").with(placeOf(failure.aiCore->fault))
                                            : msg("the problem \"%1\"").with(failure.title);
        const bool waits = failure.waitsForOthers() || failure.verdict.family == "hang";
        // A time in whole seconds may be as late as the end of that second.
        const Nanos latest = contains(*failure.time, ".") ? *clock : *clock + oneSecond - 1;
        failures.push_back({.clock = latest,
                            .process = failure.process,
                            .name = name,
                            .dependsOnOthers = waits,
                            .order = &failure.order});
    }
    std::ranges::stable_sort(failures, {}, &TimedFailure::clock);
    return failures;
}

void markConsequences(const std::vector<TimedFailure>& failures)
{
    const TimedFailure* lastCause = nullptr;
    std::map<std::string, const TimedFailure*> causeInProcess;
    for (const TimedFailure& failure : failures) {
        const TimedFailure* own = causeInProcess[failure.process];
        const TimedFailure* cause = own && failure.clock - own->clock <= longestEcho ? own : nullptr;
        if (!cause && failure.dependsOnOthers && lastCause && failure.clock - lastCause->clock <= longestWaitForPeer)
            cause = lastCause;

        if (cause) {
            *failure.order = {.isConsequence = true,
                              .note = msg("Probably a consequence of %1, %2 earlier.")
                                          .with(cause->name, formatDuration(failure.clock - cause->clock))};
        } else if (!failure.dependsOnOthers) {
            causeInProcess[failure.process] = &failure;
            if (!lastCause || failure.clock - lastCause->clock > longestWaitForPeer)
                lastCause = &failure;
        }
    }
}

/// What only waits follows from the root, even where no times tell.
void markRoot(std::span<Failure* const> ofRun)
{
    const auto root = std::ranges::find_if(ofRun, &Failure::isRoot);
    if (root == ofRun.end())
        return;
    const bool isOrderKnown = (*root)->time || std::ranges::any_of(ofRun, &Failure::waitsForOthers);
    const Message whyFirst = (*root)->time
                                 ? msg("It came first.")
                                 : msg("It has no time. It probably came first, since other failures only wait.");
    for (Failure* failure : ofRun) {
        if (failure->isOfOtherRun)
            failure->order.note = msg("It belongs to run %1, and a later run has failed too.").with(failure->run + 1);
        else if (failure == *root && ofRun.size() > 1)
            failure->order = {.isFirst = isOrderKnown, .note = isOrderKnown ? whyFirst : Message()};
        else if (failure != *root && failure->waitsForOthers() && !failure->order.isConsequence)
            failure->order = {.isConsequence = true,
                              .note = msg("Probably a consequence of the problem \"%1\".").with((*root)->title)};
    }
}

void numberSignatures(std::span<Failure> faults)
{
    struct Cluster {
        std::int64_t number = 0;
        std::size_t faults = 0;
        std::set<std::string> chips;
    };

    std::map<std::string, Cluster> clusters;
    for (const Failure& diagnosed : faults) {
        if (const std::string signature = signatureOf(diagnosed.aiCore->fault); !signature.empty()) {
            Cluster& cluster = clusters.try_emplace(signature, Cluster{std::ssize(clusters) + 1}).first->second;
            ++cluster.faults;
            if (diagnosed.aiCore->fault.chip)
                cluster.chips.insert(chipOf(diagnosed.aiCore->fault));
        }
    }

    for (Failure& diagnosed : faults) {
        const auto found = clusters.find(signatureOf(diagnosed.aiCore->fault));
        if (found == clusters.end())
            continue;
        const Cluster& cluster = found->second;
        diagnosed.aiCore->signature = cluster.number;
        if (cluster.faults == 1)
            continue;

        const Message shared =
            cluster.chips.size() > 1
                ? msg("%1 faults on at least %2 chips share its signature, so a bad chip is unlikely.")
                      .with(cluster.faults, cluster.chips.size())
                : msg("%1 faults share its signature.").with(cluster.faults);
        Message& note = diagnosed.order.note;
        note = note.empty() ? shared : joined({note, shared}, " ");
    }
}

} // namespace

void putInSequence(Diagnosis& diagnosis)
{
    std::map<std::size_t, std::vector<Failure*>> runs;
    for (Failure& failure : diagnosis.failures)
        runs[failure.run].push_back(&failure);
    for (const auto& [run, failures] : runs) {
        markConsequences(timedFailures(failures));
        markRoot(failures);
    }
    numberSignatures(diagnosis.faults());
}

} // namespace faultline::failures

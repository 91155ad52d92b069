// Two kinds of evidence lead to the root of a failure:
//
//   who waits for whom    ranks 0 to 6 time out, and rank 7 does not        it needs no clock, but names no cause
//   who failed itself     rank 7 raised KeyError half an hour before        it names a cause, but may be another's
//
// A failure of its own wins, if it can have caused the waiting. Otherwise the end of the waiting is the root.

#include "core/failures/cluster/run_diagnosis.h"

#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/cluster/logged_hold_up.h"
#include "core/failures/cluster/root_story.h"
#include "core/failures/cluster/wait_failures.h"
#include "core/failures/problems/plain_endings.h"
#include "core/failures/problems/problems.h"
#include "core/failures/problems/system_problems.h"
#include "core/failures/problems/unrecognised.h"

#include <algorithm>

namespace faultline::failures {

namespace {

/// It says that something has ended, but not why.
bool tellsNoCause(const Failure& failure)
{
    static const std::set<std::string> kinds = {unrecognisedKind, killedKind, "job_stopped", "worker_died"};
    return failure.waitsForOthers() || failure.verdict.confidence == Confidence::Possible ||
           kinds.contains(failure.verdict.family);
}

class RunDiagnoser {
public:
    RunDiagnoser(const EvidenceIndex& index, const RunContext& context)
        : m_context(context), m_job(index, context.hosts)
    {}

    RunDiagnosis diagnose(std::vector<Failure> faults)
    {
        std::vector<Failure> problems = problemsOf(m_job.index(), m_context.catalogue, faults);
        for (std::vector<Failure>* failures : {&faults, &problems}) {
            for (Failure& failure : *failures)
                addFailure(std::move(failure));
        }
        m_waits = loggedWaitsOf(m_job, m_victims);
        dropSurvived();
        m_silentHang = hangInRecords(m_job);
        m_stackHang = hangInStacks(m_job);
        if (m_stackHang &&
            (!m_silentHang || (m_silentHang->holdUp.reason.empty() && !m_stackHang->holdUp.reason.empty())))
            std::swap(m_silentHang, m_stackHang);
        addSystemProblems();

        const HoldUp inLogs = holdUpInLogs(m_job, m_waits);
        const bool goesByHang = m_silentHang && (!m_silentHang->holdUp.reason.empty() || inLogs.reason.empty());
        HoldUp holdUp = goesByHang ? m_silentHang->holdUp : inLogs;
        if (m_stackHang && holdUp.reason == "absent" && m_stackHang->holdUp.culprits == holdUp.culprits)
            holdUp.clause =
                joined({holdUp.clause, m_stackHang->holdUp.clause}, " "); // It says what the rank does instead.
        Located* const first = firstOwnFailure(holdUp);
        if (first)
            holdUp = holdUpByFailure(*first);
        return finish(holdUp, first, goesByHang ? m_silentHang->graph : m_waits.graph);
    }

private:
    /// A failure of a process or a host itself, or an AI Core fault.
    struct Located {
        Failure failure;
        std::optional<ProcessId> process;
        std::optional<Nanos> clock;
    };

    void addFailure(Failure failure)
    {
        const std::optional<ProcessId> process = m_job.locate(failure);
        if (process && (failure.waitsForOthers() || failure.verdict.family == "hang"))
            m_victims.insert(*process);
        const std::optional<Nanos> clock = m_job.commonClock(failure.origin, failure.time.value_or(""));
        if (failure.waitsForOthers() && !failure.aiCore)
            m_reportsOfVictims.push_back(std::move(failure));
        else
            m_located.push_back({.failure = std::move(failure), .process = process, .clock = clock});
    }

    /// A process that later waited in a collective was still alive. After an error of its device, that proves nothing.
    bool wasSurvived(const Located& located) const
    {
        static const std::set<std::string> layersOnHost = {"memory",   "host",     "framework",
                                                           "operator", "compiler", "unknown"};
        if (!located.process || !located.clock || located.failure.aiCore)
            return false;
        const JobProcess& process = m_job.processes().at(*located.process);
        if (process.recovery > parseClock(located.failure.time.value_or("")))
            return true;
        const auto wait = m_waits.first.find(*located.process);
        return wait != m_waits.first.end() && wait->second.isCollective() &&
               wait->second.clock > *located.clock + oneMinute && layersOnHost.contains(located.failure.layer);
    }

    void dropSurvived()
    {
        if (const auto survived =
                std::ranges::find_if(m_located, [this](const Located& one) { return wasSurvived(one); });
            survived != m_located.end())
            m_result.survivedError = survived->failure.verdict.evidence.front();
        std::erase_if(m_located, [this](const Located& one) { return wasSurvived(one); });
    }

    JobState stateOfJob() const
    {
        JobState state{.hasLogs = m_context.hasJobLogs,
                       .hasFailed = !m_located.empty() || !m_reportsOfVictims.empty() || !m_waits.first.empty() ||
                                    !m_waits.resendErrors.empty() || m_silentHang};
        const auto noteFailure = [&state](const std::string& time) {
            if (const std::optional<Nanos> clock = parseClock(time))
                state.firstFailure = std::min(*clock, state.firstFailure.value_or(*clock));
        };
        for (const JobProcess& process : m_job.processes()) {
            if (process.place.pid)
                state.processes.emplace(process.origin, *process.place.pid);
            if (process.start)
                state.start = std::min(*process.start, state.start.value_or(*process.start));
        }
        for (const Located& located : m_located) {
            noteFailure(located.failure.time.value_or(""));
            state.isUnexplained = state.isUnexplained && tellsNoCause(located.failure);
            state.hasAiCoreFault = state.hasAiCoreFault || located.failure.aiCore;
            state.hasKilledProcess = state.hasKilledProcess || located.failure.verdict.family == killedKind;
        }
        for (const Failure& report : m_reportsOfVictims)
            noteFailure(report.time.value_or(""));
        for (const auto& [process, wait] : m_waits.first)
            noteFailure(wait.fields.time);
        state.isUnexplained = state.isUnexplained && !state.hasAiCoreFault;
        return state;
    }

    void addSystemProblems()
    {
        const JobState state = stateOfJob();
        for (Failure& problem : systemProblemsOf(m_job.index(), m_context.catalogue, state)) {
            if (!state.hasFailed && isOnUnusedDevice(problem))
                continue;
            // In a container, the launcher knows the killed process by another pid than the kernel does.
            const auto kill = std::ranges::find_if(m_located, [&](const Located& one) {
                return one.failure.verdict.family == killedKind && one.failure.origin == problem.origin;
            });
            if (problem.verdict.family == "host_out_of_memory" && kill != m_located.end()) {
                problem.pid = kill->failure.pid ? kill->failure.pid : problem.pid;
                problem.process = kill->failure.process;
                problem.verdict.evidence.push_back(kill->failure.verdict.evidence.front());
                m_located.erase(kill);
            }
            addFailure(std::move(problem));
        }
    }

    bool isOnUnusedDevice(const Failure& failure) const
    {
        return failure.device && !failure.aiCore && m_job.leavesUnused(failure.origin, *failure.device);
    }

    /// Whether it may have made the others wait.
    bool mayBeCause(const Located& located, const std::set<ProcessId>& suspects) const
    {
        if (located.failure.waitsForOthers() || isOnUnusedDevice(located.failure))
            return false;
        const auto wait = located.process ? m_waits.first.find(*located.process) : m_waits.first.end();
        if (wait != m_waits.first.end())
            return located.clock ? located.clock < wait->second.clock : located.failure.layer == "hardware";
        if (located.process && suspects.contains(*located.process))
            return true;
        const std::optional<Nanos> firstWait = m_waits.firstClock();
        return !located.clock || !firstWait || *located.clock < *firstWait;
    }

    /// One on a rank that the waiting leads to goes first, since that needs no common clock. A line of a system log
    /// that proves nothing goes last. Null if only the waiting tells.
    Located* firstOwnFailure(const HoldUp& holdUp)
    {
        const std::set<ProcessId> suspects(holdUp.culprits.begin(), holdUp.culprits.end());
        std::set<std::string> suspectHosts;
        for (const ProcessId suspect : suspects)
            suspectHosts.insert(m_job.processes().at(suspect).origin);

        Nanos latest = 0;
        for (const Located& located : m_located)
            latest = std::max(latest, located.clock.value_or(0));
        const auto weightOf = [&](const Located* one) {
            const bool isSuspect = one->process && suspects.contains(*one->process);
            const bool isLongAgo = one->clock && *one->clock < latest - 3 * oneHour;
            const bool isWeak = one->failure.verdict.family == "job_stopped" ||
                                (isOfSystem(*one) && one->failure.verdict.blame != Blame::Hardware && !one->process);
            // A time in whole seconds may be as late as the end of that second.
            const Nanos clock = one->clock
                                    ? *one->clock + (contains(one->failure.time.value_or(""), ".") ? 0 : oneSecond - 1)
                                    : latestTime;
            return std::tuple(!isSuspect, isLongAgo, isWeak, clock);
        };

        std::vector<Located*> candidates;
        for (Located& located : m_located) {
            const bool isOnInnocentHost =
                isOfSystem(located) && !suspects.empty() && !suspectHosts.contains(located.failure.origin);
            if (mayBeCause(located, suspects) && !isOnInnocentHost)
                candidates.push_back(&located);
        }
        return candidates.empty() ? nullptr : hardwareBehind(*std::ranges::min(candidates, {}, weightOf));
    }

    /// A chip reports its fault a little after the process has met it. Returns `first` if its chip reports none.
    Located* hardwareBehind(Located& first)
    {
        if (!first.process || !first.clock || first.failure.aiCore || first.failure.verdict.blame == Blame::Hardware)
            return &first;
        const auto fault = std::ranges::find_if(m_located, [&first](const Located& other) {
            const Verdict& verdict = other.failure.verdict;
            const bool isNear = other.clock && std::abs(*other.clock - *first.clock) <= 2 * oneMinute;
            return other.process == first.process && isNear && verdict.blame == Blame::Hardware &&
                   verdict.confidence != Confidence::Possible;
        });
        return fault == m_located.end() ? &first : &*fault;
    }

    static bool isOfSystem(const Located& located)
    {
        const std::vector<LogLine>& evidence = located.failure.verdict.evidence;
        return !located.failure.aiCore && !evidence.empty() && isSystemLog(evidence.front().file);
    }

    static HoldUp holdUpByFailure(const Located& first)
    {
        const Failure& failure = first.failure;
        const Message who = failure.place().title();
        HoldUp holdUp{.reason = failure.verdict.family == "port_down" ? "network" : "failed_first",
                      .clause = who.empty() ? msg("a process failed first. %1").with(failure.verdict.summary)
                                            : msg("%1 failed first. %2").with(who, failure.verdict.summary),
                      .confidence = first.process ? Confidence::Likely : Confidence::Possible};
        if (first.process)
            holdUp.culprits = {*first.process};
        if (!failure.verdict.evidence.empty())
            holdUp.evidence = {failure.verdict.evidence.front()};
        return holdUp;
    }

    RunDiagnosis finish(const HoldUp& holdUp, Located* first, const WaitGraph& graph)
    {
        RunOutline outline{.job = m_job, .waits = m_waits, .graph = graph, .holdUp = holdUp, .waiters = m_victims};
        if (first)
            first->failure.isRoot = true;
        for (Located& located : m_located) {
            if (located.process && !located.failure.waitsForOthers() &&
                (&located == first || !m_waits.first.contains(*located.process)))
                outline.failed.insert(*located.process);
            for (const std::int64_t rank : located.failure.ranksAlike)
                outline.failed.insert(m_job.findOrAdd({.rank = rank}, {}, true));
            m_result.failures.push_back(std::move(located.failure));
        }

        const std::size_t ownCount = m_result.failures.size();
        if (m_silentHang) {
            m_result.failures.push_back(failureOfSilentHang(*m_silentHang, holdUp, m_job));
            outline.waiters.insert(m_silentHang->waiters.begin(), m_silentHang->waiters.end());
            if (m_stackHang)
                std::ranges::copy(m_stackHang->holdUp.evidence,
                                  std::back_inserter(m_result.failures.back().verdict.evidence));
        }
        for (Failure& failure :
             joinedWaitFailures(std::move(m_reportsOfVictims), m_job, m_waits, m_context.catalogue)) {
            explainWait(failure, m_job, m_waits, holdUp, outline.failed);
            m_result.failures.push_back(std::move(failure));
        }
        if (m_silentHang)
            outline.doubts = m_silentHang->doubts;
        if (!first && !m_result.failures.empty())
            firstWaitFailure(ownCount).isRoot = true;

        m_result.rootCause = rootCauseOf(outline, m_result.failures);
        m_result.writersOfFiles = writersOfFiles(m_job);
        return std::move(m_result);
    }

    /// That which has been explained, or else the earliest.
    Failure& firstWaitFailure(std::size_t ownCount)
    {
        const auto waits = std::span(m_result.failures).subspan(ownCount == m_result.failures.size() ? 0 : ownCount);
        return *std::ranges::min_element(waits, {}, [](const Failure& failure) {
            const bool isExplained = failure.hang || failure.verdict.family == "hccl_link";
            return std::tuple(failure.verdict.family != "silent_hang", !isExplained, !failure.time, failure.time);
        });
    }

    const RunContext& m_context;
    Job m_job;
    std::vector<Located> m_located;
    std::vector<Failure> m_reportsOfVictims;
    std::set<ProcessId> m_victims;
    LoggedWaits m_waits;
    std::optional<SilentHang> m_silentHang; ///< From the files that tell most.
    std::optional<SilentHang> m_stackHang;  ///< From the others, if there are both kinds.
    RunDiagnosis m_result;
};

} // namespace

RunDiagnosis diagnoseRun(const EvidenceIndex& index, std::vector<Failure> faults, const RunContext& context)
{
    return RunDiagnoser(index, context).diagnose(std::move(faults));
}

} // namespace faultline::failures

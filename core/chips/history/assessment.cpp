#include "core/chips/history/assessment.h"

#include "core/chips/results/voltages.h"

#include <algorithm>
#include <map>
#include <set>

namespace faultline::chips {

// Judges one chip by its whole history. Each check adds evidence for a state, and the worst state holds:
//
//     It failed the test aic with a hardware fault, but has passed it since.   Suspect
//     Its uncorrectable ECC errors rose from 0 to 2.                           Watch
//     It passed 12 tests.                                                      Healthy
//
// That chip is Suspect, and the user sees all three sentences, the gravest first.

namespace {

constexpr std::size_t manyKernels = 3;

Message testTitleOf(const StressRun& run)
{
    return run.test.empty() ? msg("a test") : msg("the test %1").with(run.test);
}

Message adviceForState(ChipState state)
{
    switch (state) {
    case ChipState::Faulty:
        return msg("Take it out of service, and ask for a replacement with its report.");
    case ChipState::Suspect:
        return msg("Keep jobs off it, and test it for several rounds.");
    case ChipState::Watch:
        return msg("It may stay in service. Test it again soon.");
    case ChipState::Untested:
        return msg("Test it while its host is idle.");
    case ChipState::Healthy:
        break;
    }
    return {};
}

class Assessor {
public:
    Assessor(const std::vector<StressRun>& runs, const std::vector<PastFault>& faults) : m_runs(runs), m_faults(faults)
    {
        for (const StressRun& run : runs) {
            if (run.isConclusive())
                m_latestResults[run.test] = &run;
            if (isPass(run))
                m_lastPass = &run;
        }
    }

    Assessment assess(const std::vector<StressRun>& failuresOfHost)
    {
        checkHardwareFaults();
        checkDegradation();
        checkMemoryErrors();
        checkVoltage();
        checkInconclusiveRuns();
        checkFaults();
        checkPasses();
        checkFailuresOfHost(failuresOfHost);

        std::ranges::stable_sort(m_evidence, std::greater(), &Evidence::state);
        Assessment assessment{.state = m_evidence.front().state, .advice = adviceForState(m_evidence.front().state)};
        if (m_isVoltageChanged && assessment.state == ChipState::Watch)
            assessment.advice = msg("Restore its voltage before any job uses it.");
        std::ranges::transform(m_evidence, std::back_inserter(assessment.evidence), &Evidence::text);
        return assessment;
    }

private:
    struct Evidence {
        ChipState state = ChipState::Healthy;
        Message text;
    };

    static bool isPass(const StressRun& run) { return run.isConclusive() && run.verdict == StressVerdict::Pass; }

    void add(ChipState state, Message text) { m_evidence.push_back({state, std::move(text)}); }

    /// Equal results without a date may be copies of one file, and count once.
    std::vector<const StressRun*> resultsOf(StressVerdict verdict) const
    {
        std::vector<const StressRun*> found;
        std::set<std::string> undated;
        for (const StressRun& run : m_runs) {
            if (run.verdict != verdict || !run.isConclusive())
                continue;
            if (!run.time) {
                const bool isNew = undated.insert(run.test + run.raw).second;
                if (!isNew)
                    continue;
            }
            found.push_back(&run);
        }
        return found;
    }

    /// Only the same test can speak against a result, and only if that is known to be the earlier one.
    bool hasPassedSince(const StressRun& run) const
    {
        return run.time && m_latestResults.at(run.test)->verdict == StressVerdict::Pass;
    }

    /// Silent errors come and go, so a later pass lessens one failure and does not undo it.
    void checkHardwareFaults()
    {
        const std::vector<const StressRun*> failed = resultsOf(StressVerdict::HardwareFault);
        if (failed.empty())
            return;

        const StressRun& last = *failed.back();
        const Message when = describeMoment(last.time);
        if (failed.size() > 1)
            add(ChipState::Faulty,
                msg("Stress tests found a hardware fault %1 times, last %2.").with(failed.size(), when));
        else if (hasPassedSince(last))
            add(ChipState::Suspect,
                msg("It failed %1 with a hardware fault %2, but has passed it since.").with(testTitleOf(last), when));
        else
            add(ChipState::Faulty, msg("It failed %1 with a hardware fault %2.").with(testTitleOf(last), when));
    }

    void checkDegradation()
    {
        const std::vector<const StressRun*> degraded = resultsOf(StressVerdict::Degraded);
        if (degraded.empty())
            return;

        const bool isOver =
            std::ranges::all_of(degraded, [this](const StressRun* run) { return hasPassedSince(*run); });
        const Message when = describeMoment(degraded.back()->time);
        if (degraded.size() > 1)
            add(isOver ? ChipState::Watch : ChipState::Suspect,
                msg("Tests found it degraded %1 times, last %2.").with(degraded.size(), when));
        else
            add(isOver ? ChipState::Healthy : ChipState::Watch,
                msg("%1 found it degraded %2.").with(testTitleOf(*degraded.back()), when));
    }

    void checkMemoryErrors()
    {
        const auto hasCount = [](const StressRun& run) { return run.eccDouble && run.time; };
        const auto first = std::ranges::find_if(m_runs, hasCount);
        const auto last = std::ranges::find_if(m_runs.rbegin(), m_runs.rend(), hasCount);
        if (first != m_runs.end() && last->eccDouble > first->eccDouble)
            add(ChipState::Watch, msg("Its uncorrectable ECC errors rose from %1 %2 to %3 %4.")
                                      .with(*first->eccDouble, describeMoment(first->time), *last->eccDouble,
                                            describeMoment(last->time)));
    }

    void checkVoltage()
    {
        if (const StressRun* changed = unrestoredRunAmong(m_runs)) {
            m_isVoltageChanged = true;
            add(ChipState::Watch, msg("A test left its voltage changed %1. %2")
                                      .with(describeMoment(changed->time), voltageAdvice(*changed)));
        } else if (!m_runs.empty() && !m_runs.back().isFinished) {
            add(ChipState::Healthy,
                msg("A test that started %1 has no result. It is still running, or it was interrupted "
                    "and may have left the voltage changed.")
                    .with(describeMoment(m_runs.back().time)));
        }
    }

    void checkInconclusiveRuns()
    {
        std::size_t count = 0;
        for (const StressRun& run : m_runs) {
            if (run.isConclusive())
                count = 0;
            else if (run.verdict == StressVerdict::Inconclusive)
                ++count;
        }
        if (count > 1)
            add(ChipState::Watch, msg("Its last %1 tests gave no result, which can hide a fault.").with(count));
    }

    void checkFaults()
    {
        std::set<std::string> kernels;
        std::vector<const PastFault*> unexplained;
        std::vector<const PastFault*> ofHardware;
        std::size_t ofSoftware = 0;
        for (const PastFault& fault : m_faults) {
            const bool isSure = fault.confidence != failures::Confidence::Possible;
            if (fault.blame == failures::Blame::Hardware && isSure)
                ofHardware.push_back(&fault);
            else if (fault.chipsWithSignature > 1 || (fault.blame == failures::Blame::Software && isSure))
                ++ofSoftware;
            else if (fault.blame != failures::Blame::Remote)
                unexplained.push_back(&fault);
        }
        for (const PastFault* fault : unexplained)
            kernels.insert(fault->kernel);
        kernels.erase("");

        if (!ofHardware.empty())
            add(ChipState::Suspect, msg("A fault %1 is blamed on the hardware: %2")
                                        .with(describeMoment(ofHardware.back()->time), ofHardware.back()->summary));
        if (kernels.size() >= manyKernels)
            add(ChipState::Suspect,
                msg("%1 different kernels failed on it, in ways not seen on another chip.").with(kernels.size()));
        else if (!unexplained.empty())
            checkUnexplainedFault(*unexplained.back());
        if (ofSoftware > 0)
            add(ChipState::Healthy,
                counted(ofSoftware, msg("%1 fault on it points at software, or occurs on other chips too."),
                        msg("%1 faults on it point at software, or occur on other chips too.")));
    }

    void checkUnexplainedFault(const PastFault& fault)
    {
        const Message when = describeMoment(fault.time);
        if (m_lastPass && fault.time && instantOf(m_lastPass->time) > fault.time->instant())
            add(ChipState::Healthy, msg("It had an unexplained fault %1, and has passed a test since.").with(when));
        else
            add(ChipState::Watch, msg("It had an unexplained fault %1, and has passed no test since.").with(when));
    }

    void checkPasses()
    {
        if (m_latestResults.empty()) {
            add(ChipState::Untested, msg("None of its tests gave a result."));
            return;
        }
        if (!m_lastPass)
            return;

        const auto count = static_cast<std::size_t>(std::ranges::count_if(m_runs, isPass));
        add(ChipState::Healthy,
            msg("It passed %1, last %2.")
                .with(counted(count, msg("%1 test"), msg("%1 tests")), describeMoment(m_lastPass->time)));
    }

    /// Any of them may be this chip's. A failure without a date is taken as earlier than a pass with one.
    void checkFailuresOfHost(const std::vector<StressRun>& failures)
    {
        if (failures.empty())
            return;

        const bool hasPassed = m_lastPass && instantOf(m_lastPass->time) > instantOf(failures.back().time);
        if (hasPassed)
            add(ChipState::Healthy,
                msg("Tests of its host that failed on a chip that is not known: %1. This chip has passed a test since.")
                    .with(failures.size()));
        else
            add(m_latestResults.empty() ? ChipState::Untested : ChipState::Watch,
                msg("Tests of its host that failed on a chip that is not known: %1. It may be this chip.")
                    .with(failures.size()));
    }

    const std::vector<StressRun>& m_runs;
    const std::vector<PastFault>& m_faults;
    std::map<std::string, const StressRun*> m_latestResults; ///< By test.
    const StressRun* m_lastPass = nullptr;
    bool m_isVoltageChanged = false;
    std::vector<Evidence> m_evidence;
};

} // namespace

Assessment assess(const std::vector<StressRun>& runs, const std::vector<PastFault>& faults,
                  const std::vector<StressRun>& failuresOfHost)
{
    return Assessor(runs, faults).assess(failuresOfHost);
}

const StressRun* unrestoredRunAmong(const std::vector<StressRun>& runs)
{
    const auto changed = std::ranges::find_if(runs.rbegin(), runs.rend(), &StressRun::hasLeftVoltageChanged);
    if (changed == runs.rend())
        return nullptr;
    const auto showsItRestored = [&](const StressRun& later) {
        if (later.voltageAfter.empty() || changed->voltageBefore.empty())
            return later.isConclusive() && later.verdict == StressVerdict::Pass;
        return voltagesAgree(later.voltageAfter, changed->voltageBefore);
    };
    return std::ranges::any_of(runs.rbegin(), changed, showsItRestored) ? nullptr : &*changed;
}

Message voltageAdvice(const StressRun& run)
{
    // asys counts the chips of the host, and torch_npu those of its process.
    const std::optional<std::int64_t> device = run.tool == torchTool ? run.where.slot : run.device;
    return msg("Before any job uses the chip, run as root on its host, outside containers: "
               "asys config -d=%1 --restore --stress_detect. Or reboot the host.")
        .with(device ? std::to_string(*device) : "ID");
}

} // namespace faultline::chips

#include "core/failures/problems/system_problems.h"

#include "core/base/knowledge.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/problems/problem_from_clues.h"
#include "core/failures/scan/npu_info.h"

#include <set>

namespace faultline::failures {

namespace {

/// `isFatal`: no job lives through it.
bool fitsJob(const Clue& clue, bool isFatal, const JobState& job)
{
    if (!job.hasLogs)
        return true;
    const std::optional<Nanos> clock = parseClock(clue.time);
    if (clock && clock < job.start)
        return false;
    if (!job.hasFailed)
        return isFatal && !clue.fields.contains("isAtCollection");
    if (!isFatal && !job.isUnexplained)
        return false;
    if (!clock || !job.firstFailure)
        return isFatal || clue.fields.contains("isAtCollection");

    // Ranks report a lost peer only when their wait runs out.
    const Nanos longestLead = job.isUnexplained ? 2 * oneHour : 10 * oneMinute;
    return *clock >= *job.firstFailure - longestLead && *clock <= *job.firstFailure + 2 * oneMinute;
}

/// The OOM killer ends any program of a host. In a container a rank has another pid, so its name must do.
bool concernsOtherProgram(const Clue& sign, const JobState& job)
{
    static const RE2 programOfJob(R"((?i)python|^pt_|torch|^ray|vllm|sglang|mindie|msrun|deepspeed|worker|train)",
                                  RE2::Latin1);
    if (!job.hasLogs || job.hasKilledProcess || !sign.fields.contains("program") ||
        RE2::PartialMatch(sign.field("program"), programOfJob))
        return false;
    return !sign.pid || !job.processes.contains({sign.origin, *sign.pid});
}

std::optional<std::int64_t> deviceOfLine(const Clue& clue)
{
    static const RE2 folder(R"(/(?:dev-os|(?:hisi_logs|bbox)/device)-(\d+)/)", RE2::Latin1);
    std::int64_t device = 0;
    if (!RE2::PartialMatch(clue.line.file, folder, &device))
        return clue.integer("device");
    // The dies of one chip share a folder, and count from 0 in it.
    const std::int64_t named = clue.integer("device").value_or(0);
    return named < device && named <= 1 ? device + named : std::max(device, named);
}

std::vector<Failure> problemsOfSignatures(const EvidenceIndex& index, const Catalogue& catalogue, const JobState& job)
{
    std::vector<const Clue*> signs;
    for (const Clue* sign : index.clues(ClueKind::Signature)) {
        const Signature* signature = isSystemLog(sign->line.file) ? catalogue.find(sign->field("signature")) : nullptr;
        if (!signature || (signature->isEcho && job.hasLogs))
            continue;
        const bool isFatal = signature->isUsers || signature->blame == Blame::Hardware ||
                             signature->kind == "host_out_of_memory" || signature->kind == "host_kernel_crash";
        if (fitsJob(*sign, isFatal, job) && (signature->isUsers || !concernsOtherProgram(*sign, job)))
            signs.push_back(sign);
    }

    std::map<std::pair<std::string, std::string>, std::vector<const Clue*>> byKindAndHost;
    for (const Clue* sign : tellingSigns(signs, catalogue))
        byKindAndHost[{sign->field("kind"), sign->origin}].push_back(sign);

    std::vector<Failure> problems;
    for (const auto& [key, clues] : byKindAndHost) {
        Failure& problem = problems.emplace_back(problemOfKind(key.first, clues, catalogue));
        problem.device = deviceOfLine(*clues.front());
    }
    return problems;
}

std::string kindOfEvent(const HealthEvent& event)
{
    if (event.family == "hbm_ecc")
        return "memory_hardware";
    return event.family == "device_lost" || event.family == "port_down" ? std::string(event.family) : "chip_event";
}

Failure problemOfEvent(const HealthEvent& event, const std::vector<const Clue*>& clues)
{
    const bool isPort = event.family == "port_down";
    Failure problem = problemAtLines(clues);
    problem.title = isPort ? msg("Port down") : msg("Health event");
    problem.layer = "hardware";
    problem.device = deviceOfLine(*clues.front());
    problem.pid.reset(); // It is that of the device's own daemon.
    problem.process.clear();

    Verdict& verdict = problem.verdict;
    verdict.family = kindOfEvent(event);
    verdict.summary = contains(clues.front()->line.file, "npu_info") && isPort
                          ? msg("The link of the chip's network port was down.")
                          : msg("The chip reported %1 (event %2).").with(event.meaning, clues.front()->field("event"));
    verdict.blame = event.endsJobs() || isPort ? Blame::Hardware : Blame::Undetermined;
    verdict.confidence = event.endsJobs() ? Confidence::Likely : Confidence::Possible;
    verdict.nextSteps = adviceFor(event.family == "hbm_scrub" ? "hbm_ecc" : event.family);
    return problem;
}

std::string keyOfEvent(const Clue& clue)
{
    return clue.origin + lowerCase(clue.field("event")) + clue.field("device");
}

/// When each event was cleared, by its key.
using Clearings = std::map<std::string, std::set<Nanos>>;

bool isBriefOutage(const Clue& event, const Clearings& clearings)
{
    const std::optional<Nanos> raised = parseClock(event.time);
    const auto times = clearings.find(keyOfEvent(event));
    if (!raised || times == clearings.end())
        return false;
    const auto cleared = times->second.lower_bound(*raised);
    return cleared != times->second.end() && *cleared - *raised <= longestHarmlessOutage;
}

std::vector<Failure> problemsOfEvents(const EvidenceIndex& index, const JobState& job)
{
    Clearings clearings;
    std::set<std::string> olderThanJob;
    for (const Clue* clue : index.clues(ClueKind::HealthEvent)) {
        if (clue->fields.contains("isBeforeJob"))
            olderThanJob.insert(keyOfEvent(*clue) + clue->time);
        if (const std::optional<Nanos> clock = parseClock(clue->time); clock && clue->field("state") == "0")
            clearings[keyOfEvent(*clue)].insert(*clock);
    }

    std::map<std::tuple<std::string, std::string_view, std::optional<std::int64_t>>, std::vector<const Clue*>> byChip;
    for (const Clue* clue : index.clues(ClueKind::HealthEvent)) {
        const HealthEvent* event = findHealthEvent(clue->field("event"));
        const bool isRaised = clue->field("state") != "0" && !olderThanJob.contains(keyOfEvent(*clue) + clue->time);
        const bool lacksJob = !job.hasFailed && clue->fields.contains("isAtCollection");
        if (!event || event->isHarmless() ||
            (job.hasLogs && event->family == "port_down" && isBriefOutage(*clue, clearings)))
            continue;
        if (isRaised && !lacksJob && fitsJob(*clue, event->endsJobs(), job))
            byChip[{clue->origin, event->family, deviceOfLine(*clue)}].push_back(clue);
    }

    std::vector<Failure> problems;
    for (auto chip = byChip.begin(); chip != byChip.end(); ++chip) {
        // The driver's log repeats the event of a device, and may not say of which.
        const auto& [origin, family, device] = chip->first;
        const auto next = std::next(chip);
        if (!device && next != byChip.end() && std::get<0>(next->first) == origin && std::get<1>(next->first) == family)
            std::ranges::copy(chip->second, std::back_inserter(next->second));
        else
            problems.push_back(problemOfEvent(*findHealthEvent(chip->second.front()->field("event")), chip->second));
    }
    return problems;
}

} // namespace

bool isSystemLog(const std::string& file)
{
    static const RE2 systemLog(
        R"(/(?:messages|syslog|dmesg|kern\.log|sysmonitor|host_kernel)[^/]*$|vmcore|/(?:slog|hisi_logs|bbox|dl_log|dump_info|dev-os-\d+|device-os)/)",
        RE2::Latin1);
    return RE2::PartialMatch(file, systemLog) && !contains(file, "/plog/"); // Old releases keep it under slog.
}

std::vector<Failure> systemProblemsOf(const EvidenceIndex& index, const Catalogue& catalogue, const JobState& job)
{
    std::vector<Failure> problems = problemsOfSignatures(index, catalogue, job);
    if (!job.hasAiCoreFault) // Its verdict has weighed the events of its chip.
        std::ranges::move(problemsOfEvents(index, job), std::back_inserter(problems));
    return problems;
}

} // namespace faultline::failures

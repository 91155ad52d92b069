#include "core/performance/findings/causes.h"
#include "core/performance/findings/checks.h"
#include "core/performance/layout/exposed_roles.h"
#include "core/performance/pipeline/stages.h"

namespace faultline::performance {
namespace {

struct Exposure {
    JobRank jobRank;
    Nanos exposed = 0;
    Nanos computing = 0;
    Nanos inPipeline = 0;
    Nanos cost = 0;
};

/// Of the device with the most.
Exposure exposureOfRank(const JobFacts& job, const JobRank& jobRank)
{
    std::map<MaybeNumber, Exposure> devices;
    Exposure most{jobRank};
    for (const StepRow& row : job.steps.wholeRowsOf(jobRank)) {
        Exposure& own = devices.try_emplace(row.device, Exposure{jobRank}).first->second;
        own.exposed += row.notOverlapped.value_or(0);
        own.computing += row.computing.value_or(0);
        own.inPipeline += row.bubble.value_or(0);
        if (own.exposed > most.exposed)
            most = own;
    }

    Nanos inTransfers = 0;
    for (const Collective& collective : job.communication.collectivesOf(jobRank))
        inTransfers += collective.isPointToPoint() ? collective.time.length() : 0;
    most.inPipeline = std::max(most.inPipeline, inTransfers);
    return most;
}

/// Dispatch and combine are kernels, which cannot be matched across ranks. What a rank spends in them beyond the
/// least of its peers is waiting.
Nanos leastExposedAmongPeers(const JobFacts& job, const ClusterRank& own)
{
    Nanos least = own.step.notOverlapped.value_or(0);
    for (const ClusterRank& peer : job.cluster.ranks) {
        if (peer.isPeerOf(own) && !peer.step.isCut)
            least = std::min(least, peer.step.notOverlapped.value_or(least));
    }
    return least;
}

/// By rank, for those with experts.
std::map<JobRank, Nanos> mostToHideWithExperts(const JobFacts& job)
{
    std::map<std::pair<std::size_t, MaybeNumber>, Nanos> ofPeers;
    std::map<JobRank, Nanos> most;
    for (const ClusterRank& rank : job.cluster.ranks) {
        if (!job.traits.of(rank.step.jobRank).hasExperts)
            continue;
        const auto [least, isNew] = ofPeers.try_emplace({rank.run, rank.stage});
        if (isNew)
            least->second = leastExposedAmongPeers(job, rank);
        most[rank.step.jobRank] = least->second * stepCountOf(job, rank.step.jobRank);
    }
    return most;
}

/// Returns the role that costs most.
std::string describeRoles(Finding& finding, const JobFacts& job, bool leavesPipelineOut)
{
    constexpr std::size_t maxNamed = 3;
    std::vector<RoleExposure> roles =
        exposureByRole(job.source, job.communication, rolesOfGroups(job.communication, job.traits), finding.jobRank,
                       std::nullopt, job.progress);
    std::erase_if(roles, [&](const RoleExposure& role) { return leavesPipelineOut && role.role == "pp"; });
    if (roles.empty())
        return {};

    finding.slice = roles.front().longest->slice;
    std::vector<Message> parts;
    for (const RoleExposure& role : std::span(roles).first(std::min(maxNamed, roles.size()))) {
        if (!role.role.empty())
            parts.push_back(
                msg("%1 (%2)").with(role.role == "ep" ? "all-to-all" : role.role,
                                    durationText((role.exposed - role.waiting) / stepCountOf(job, finding.jobRank))));
    }
    const bool knowsWaiting =
        std::ranges::all_of(job.communication.collectivesOf(finding.jobRank),
                            [](const Collective& one) { return one.peerWait || one.isPointToPoint(); });
    const Message byGroup = knowsWaiting ? msg("By group, in a step and without the waiting: %1.")
                                         : msg("By group, in a step: %1. Some of that may be waiting for other ranks.");
    if (!parts.empty())
        finding.measured = joined({finding.measured, byGroup.with(joined(parts, ", "))}, " ");
    return roles.front().role;
}

Finding exposedFinding(const JobFacts& job, const Exposure& exposure, bool leavesPipelineOut)
{
    constexpr Nanos leastPartOfExposed = 50; // A fiftieth.
    const CaptureTraits traits = job.traits.of(exposure.jobRank);
    Finding finding{.jobRank = exposure.jobRank,
                    .cost = exposure.cost,
                    .title = msg("Exposed communication: it does not overlap with computing"),
                    .measured = msg("Exposed communication takes %1 of the time.")
                                    .with(shareText(job.shareOf(exposure.exposed, exposure.jobRank))),
                    .threshold = msg("Over %1 of the step time, without the waiting for slow ranks and for other "
                                     "stages. No more can be hidden than there is computing.")
                                     .with(shareText(job.limits.exposedCommunication)),
                    .details = Location{.page = "job", .choices = {{"view", "role"}}}};
    std::string role = describeRoles(finding, job, leavesPipelineOut);
    if (traits.isGpu && traits.hasAllToAll)
        role = "ep";
    else if (!leavesPipelineOut && exposure.inPipeline * 2 > exposure.exposed)
        role = "pp";
    finding.advice = adviceOnExposure(role, traits);

    if (role == "pp") {
        finding.title = msg("The pipeline waits between its stages");
        finding.advice = joined(
            {msg("Open a rank of every stage, to learn whether one of them is too heavy."), finding.advice}, " ");
        finding.winnable =
            0.5 * std::min(1.0, static_cast<double>(exposure.inPipeline) / static_cast<double>(exposure.cost));
    } else if (exposure.computing < exposure.exposed / leastPartOfExposed) {
        finding.title = msg("The recording holds communication, but almost no computing");
        finding.advice = msg(
            "There is nothing to overlap it with. Record a whole step on all ranks, to see what this rank waits for.");
    } else {
        const Nanos outsidePipeline =
            leavesPipelineOut ? exposure.cost : std::max(exposure.cost / 2, exposure.cost - exposure.inPipeline);
        finding.winnable =
            static_cast<double>(std::min(exposure.computing, outsidePipeline)) / static_cast<double>(exposure.cost);
    }
    return finding;
}

} // namespace

/// Only the costliest rank of each run is described, since that reads its kernels again.
Found checkExposedCommunication(const JobFacts& job)
{
    std::map<JobRank, Nanos> waits;
    for (const std::vector<std::size_t>& match : job.communication.matches) {
        const Nanos forAbsent = waitForAbsent(job, match);
        for (const std::size_t part : match)
            waits[job.communication.collectives[part].jobRank] +=
                job.communication.collectives[part].peerWait.value_or(0) + forAbsent;
    }

    const std::map<JobRank, Nanos> mostToHide = mostToHideWithExperts(job);
    std::map<std::size_t, bool> hasStages;
    std::map<std::size_t, std::vector<Exposure>> ofRuns;
    for (const auto& [jobRank, time] : job.times) {
        const std::size_t run = job.runs.of(jobRank);
        if (!hasStages.contains(run))
            hasStages[run] = heavyStageOf(job.cluster, run).has_value();
        Exposure exposure = exposureOfRank(job, jobRank);
        exposure.cost = exposure.exposed - waits[jobRank] - (hasStages[run] ? exposure.inPipeline : 0);
        if (mostToHide.contains(jobRank))
            exposure.cost = std::min(exposure.cost, mostToHide.at(jobRank));
        if (job.shareOf(exposure.cost, jobRank) > job.limits.exposedCommunication)
            ofRuns[run].push_back(exposure);
    }

    Found found{.hasRun = std::ranges::any_of(job.steps.rows,
                                              [](const StepRow& row) { return row.notOverlapped.has_value(); })};
    for (const auto& [run, exposures] : ofRuns) {
        found.findings.push_back(exposedFinding(job, std::ranges::max(exposures, {}, &Exposure::cost), hasStages[run]));
        for (const Exposure& exposure : exposures) {
            if (exposure.jobRank.rank)
                found.findings.back().ranks.push_back(*exposure.jobRank.rank);
        }
    }
    return found;
}

} // namespace faultline::performance

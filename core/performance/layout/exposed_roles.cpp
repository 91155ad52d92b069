#include "core/performance/layout/exposed_roles.h"

#include "core/performance/device/device_tasks.h"

namespace faultline::performance {

namespace {

Message generalAdviceOn(const std::string& role, Phase phase)
{
    if (role == "tp")
        return msg("Keep the tensor-parallel group within one host, make it smaller, or fuse its collectives with the "
                   "matmuls beside them.");
    if (role == "ep")
        return msg("Overlap the all-to-all with computing that does not depend on it, and keep its group within one "
                   "host if that fits.");
    if (role == "cp")
        return msg(
            "Overlap the exchange of keys and values with attention, or make the context-parallel group smaller.");
    if (role == "pp")
        return msg("Use more micro-batches or an interleaved schedule, and give the stages equal work.");
    if (phase == Phase::Training)
        return msg("Overlap the gradient and parameter collectives with the backward and forward pass, or communicate "
                   "less often through gradient accumulation.");
    return msg(
        "Start each collective early on a stream of its own, so that other kernels run beside it, or join small ones.");
}

/// Those of MindSpeed exist only on Ascend.
std::string flagsFor(const std::string& role, const CaptureTraits& traits)
{
    static const std::map<std::string, std::string> ofMindSpeed = {{"tp", "--sequence-parallel --use-ascend-mc2"},
                                                                   {"ep", "--moe-alltoall-overlap-comm"},
                                                                   {"cp", "--use-cp-send-recv-overlap"}};
    if (!traits.isMegatron || traits.phase != Phase::Training)
        return {};
    if (role == "dp")
        return "--overlap-grad-reduce --overlap-param-gather";
    if (role == "pp")
        return "--num-layers-per-virtual-pipeline-stage";
    return !traits.isGpu && ofMindSpeed.contains(role) ? ofMindSpeed.at(role) : std::string();
}

} // namespace

std::vector<RoleExposure> exposureByRole(const Case& source, const Communication& all,
                                         const std::vector<std::string>& roles, const JobRank& jobRank,
                                         MaybeNumber step, const Progress& progress)
{
    std::map<MaybeNumber, std::vector<TimeRange>> computing;
    if (jobRank.capture) {
        for (const auto& [device, tasks] :
             readDeviceTasks(CaptureScan(source, source.capture(*jobRank.capture), progress)))
            computing[device] = busyTime(tasks, [](const DeviceTask& task) { return task.kind == SliceKind::Kernel; });
    }

    std::map<std::string, RoleExposure> byRole;
    for (const Collective& one : all.collectivesOf(jobRank)) {
        if (step && one.step != step)
            continue;
        const std::vector<TimeRange>& busy = computing.size() == 1 ? computing.begin()->second : computing[one.device];
        const auto index = static_cast<std::size_t>(&one - all.collectives.data());
        const auto awaited = all.awaitedEnds.find(index);
        const Nanos wait = awaited == all.awaitedEnds.end()
                               ? one.peerWait.value_or(0)
                               : one.time.length() - all.collectives[awaited->second].time.length();

        RoleExposure& exposure = byRole[roles[one.group]];
        exposure.role = roles[one.group];
        ++exposure.count;
        exposure.total += one.time.length();
        exposure.exposed += one.time.length() - overlapOf(busy, one.time);
        exposure.waiting += wait - overlapOf(busy, {one.time.begin, one.time.begin + wait});
        if (!exposure.longest || one.time.length() > exposure.longest->time.length())
            exposure.longest = &one;
    }

    std::vector<RoleExposure> sorted;
    for (const auto& [role, exposure] : byRole)
        sorted.push_back(exposure);
    std::ranges::stable_sort(sorted, std::greater(),
                             [](const RoleExposure& exposure) { return exposure.exposed - exposure.waiting; });
    return sorted;
}

Message adviceOnExposure(const std::string& role, const CaptureTraits& traits)
{
    const std::string flags = flagsFor(role, traits);
    const Message advice = generalAdviceOn(role, traits.phase);
    return flags.empty() ? advice : msg("%1 In Megatron or MindSpeed, try %2.").with(advice, flags);
}

Table roleTable(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    using enum ColumnType;
    const Communication& all = communicationOf(openCase, progress);
    const std::vector<std::string> roles = rolesOfGroups(all, traitsOf(openCase, progress));
    Table table = tableByRank(
        {{"role", msg("Role"), Text, msg("As the framework names the group, or else as its collectives suggest.")},
         {"count", msg("Count"), Count},
         {"elapsed_ns", msg("Total Time"), Duration},
         {"exposed_ns", msg("Exposed communication"), Duration},
         {"waiting_ns", msg("Of that, waiting"), Duration,
          msg("The time before the last rank of the group had come.")}});
    for (const Capture* capture : scope.capturesOf(openCase.source())) {
        const JobRank jobRank = JobRank::of(*capture);
        for (const RoleExposure& exposure :
             exposureByRole(openCase.source(), all, roles, jobRank, scope.step, progress)) {
            table.rows.push_back(rowOfRank(jobRank, {cellUnlessEmpty(exposure.role), exposure.count, exposure.total,
                                                     exposure.exposed, exposure.waiting}));
            table.rows.back().slice = exposure.longest->slice;
        }
    }
    if (table.rows.empty())
        table.notes = all.notes;
    return table;
}

} // namespace faultline::performance

#include "importers/lanes/overlap_lanes.h"

#include "core/case/blocks/summary.h"
#include "core/case/model/kernel_names.h"
#include "core/case/model/kernel_role_cache.h"
#include "importers/lanes/vendor_lanes.h"

namespace faultline::importers {

// A database has no Overlap Analysis, so its four lanes are worked out from the kernels and collectives:
//
//     kernels          [=======]         [===]
//     collectives           [=======]
//
//     Computing        [=======]         [===]
//     Communication         [=======]
//     Not Overlapped           [====]
//     Free                          [====]
//
// HCCL runs a collective through a kernel of its own. That kernel is never computing.

namespace {

struct DeviceWork {
    std::vector<TimeRange> kernels;
    std::vector<TimeRange> collectives;
    std::vector<TimeRange> hcclKernels;
    bool hasOverlapLanes = false;
};

/// The arguments that tell what a kernel is.
struct KernelArgKeys {
    ArgKey type;
    ArgKey core;
};

KernelRole roleOfDraft(const StringPool& strings, KernelArgKeys keys, const LaneDraft& lane, std::uint32_t kernel)
{
    const auto textArg = [&](ArgKey key) {
        return strings.text(ArgList::textIn(lane.args(kernel), key).value_or(StringId::Empty));
    };
    return roleOfKernel(strings.text(lane.name(kernel)), textArg(keys.type), textArg(keys.core));
}

std::vector<TimeRange>& listFor(KernelRole role, DeviceWork& work)
{
    if (role == KernelRole::Computing)
        return work.kernels;
    return role == KernelRole::Exchange ? work.collectives : work.hcclKernels;
}

/// A kernel of HCCL's own counts only where its collective is not recorded.
std::vector<TimeRange> communicatingTime(DeviceWork& work)
{
    std::vector<TimeRange> times = unionOf(std::move(work.collectives));
    std::erase_if(work.hcclKernels, [&](TimeRange kernel) {
        const auto next = std::ranges::upper_bound(times, kernel.begin, {}, &TimeRange::end);
        return next != times.end() && next->begin < kernel.end;
    });
    times.insert(times.end(), work.hcclKernels.begin(), work.hcclKernels.end());
    return unionOf(std::move(times));
}

std::map<MaybeId, DeviceWork> workByDevice(CaptureBuilder& builder)
{
    const KernelArgKeys keys{.type = builder.key(argKey::opType), .core = builder.key(argKey::core)};
    KernelRoleCache roles;
    std::map<MaybeId, DeviceWork> devices;
    for (const LaneDraft& lane : builder.lanes()) {
        if (!isDeviceSide(lane.track().layer))
            continue;

        DeviceWork& work = devices[lane.track().device];
        work.hasOverlapLanes |= lane.track().layer == Layer::Overlap;
        for (std::uint32_t slice = 0; slice < lane.times().size(); ++slice) {
            if (lane.kind(slice) == SliceKind::Kernel) {
                const KernelRole role =
                    roles.of(lane.name(slice), [&] { return roleOfDraft(builder.strings(), keys, lane, slice); });
                listFor(role, work).push_back(lane.times()[slice]);
            } else if (lane.kind(slice) == SliceKind::Collective) {
                work.collectives.push_back(lane.times()[slice]);
            }
        }
    }
    return devices;
}

void addIntervals(CaptureBuilder& builder, const Track& track, SliceKind kind, std::span<const TimeRange> intervals)
{
    LaneDraft& lane = builder.lane(track);
    const StringId name = builder.strings().intern(track.name);
    for (const TimeRange time : intervals)
        lane.add(time, name, kind);
}

} // namespace

void addOverlapLanes(CaptureBuilder& builder)
{
    for (auto& [device, work] : workByDevice(builder)) {
        if (work.hasOverlapLanes || work.kernels.empty())
            continue;

        const std::vector<TimeRange> computing = unionOf(std::move(work.kernels));
        const std::vector<TimeRange> communicating = communicatingTime(work);
        TimeRange span = computing.front().united(computing.back());
        if (!communicating.empty())
            span = span.united(communicating.front()).united(communicating.back());

        const auto add = [&, where = device](SliceKind kind, std::span<const TimeRange> intervals) {
            addIntervals(builder, overlapTrack(where, kind), kind, intervals);
        };
        add(SliceKind::Computing, computing);
        add(SliceKind::Communicating, communicating);
        add(SliceKind::NotOverlapped, without(communicating, computing));
        add(SliceKind::Free, without(without({&span, 1}, communicating), computing));
    }
}

} // namespace faultline::importers

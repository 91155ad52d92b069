#include "importers/lanes/overlap_lanes.h"

#include "core/case/blocks/summary.h"
#include "core/case/model/kernel_names.h"
#include "importers/lanes/vendor_lanes.h"

#include <unordered_map>

namespace faultline {

namespace {

struct DeviceWork {
    std::vector<TimeRange> kernels;
    std::vector<TimeRange> collectives;
    std::vector<TimeRange> carriers; ///< HCCL's own kernels.
    bool hasOverlapLanes = false;
};

class DraftRoles {
public:
    explicit DraftRoles(CaptureBuilder& builder)
        : m_strings(builder.strings()), m_typeKey(builder.key(argKey::opType)), m_coreKey(builder.key(argKey::core))
    {}

    KernelRole of(const LaneDraft& lane, std::uint32_t kernel)
    {
        const auto textArg = [&](ArgKey key) {
            return m_strings.text(ArgList::textIn(lane.args(kernel), key).value_or(StringId::Empty));
        };
        const auto [role, isNew] = m_byName.try_emplace(lane.name(kernel));
        if (isNew)
            role->second = roleOfKernel(m_strings.text(lane.name(kernel)), textArg(m_typeKey), textArg(m_coreKey));
        return role->second;
    }

private:
    const StringPool& m_strings;
    ArgKey m_typeKey;
    ArgKey m_coreKey;
    std::unordered_map<StringId, KernelRole> m_byName;
};

std::vector<TimeRange>& listFor(KernelRole role, DeviceWork& work)
{
    if (role == KernelRole::Computing)
        return work.kernels;
    return role == KernelRole::Exchange ? work.collectives : work.carriers;
}

/// A carrier counts only where its collective is not recorded.
std::vector<TimeRange> communicatingTime(DeviceWork& work)
{
    std::vector<TimeRange> times = unionOf(std::move(work.collectives));
    std::erase_if(work.carriers, [&](TimeRange carrier) {
        const auto next = std::ranges::upper_bound(times, carrier.begin, {}, &TimeRange::end);
        return next != times.end() && next->begin < carrier.end;
    });
    times.insert(times.end(), work.carriers.begin(), work.carriers.end());
    return unionOf(std::move(times));
}

std::map<MaybeId, DeviceWork> workByDevice(CaptureBuilder& builder)
{
    DraftRoles roles(builder);
    std::map<MaybeId, DeviceWork> devices;
    for (const LaneDraft& lane : builder.lanes()) {
        if (!isDeviceSide(lane.track().layer))
            continue;

        DeviceWork& work = devices[lane.track().device];
        work.hasOverlapLanes |= lane.track().layer == Layer::Overlap;
        for (std::uint32_t slice = 0; slice < lane.times().size(); ++slice) {
            if (lane.kind(slice) == SliceKind::Kernel)
                listFor(roles.of(lane, slice), work).push_back(lane.times()[slice]);
            else if (lane.kind(slice) == SliceKind::Collective)
                work.collectives.push_back(lane.times()[slice]);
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

} // namespace faultline

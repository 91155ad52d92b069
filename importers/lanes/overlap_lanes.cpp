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

#include "importers/lanes/overlap_lanes.h"

#include "core/case/blocks/summary.h"
#include "core/case/model/kernel_role_cache.h"
#include "importers/lanes/vendor_lanes.h"

#include <algorithm>
#include <array>
#include <map>

namespace faultline::importers {

namespace {

/// The lists are sorted. The first two are disjoint as well.
struct DeviceWork {
    std::vector<TimeRange> kernels;
    std::vector<TimeRange> collectives;
    std::vector<TimeRange> hcclKernels;
};

constexpr std::array overlapKinds = {SliceKind::Computing, SliceKind::Communicating, SliceKind::NotOverlapped,
                                     SliceKind::Free};

/// In the order of `overlapKinds`.
using OverlapIntervals = std::array<std::vector<TimeRange>, overlapKinds.size()>;

std::vector<TimeRange>& listFor(KernelRole role, DeviceWork& work)
{
    if (role == KernelRole::Computing)
        return work.kernels;
    return role == KernelRole::Exchange ? work.collectives : work.hcclKernels;
}

DeviceWork workInRange(CaptureBuilder& builder, const std::vector<const LaneSlices*>& lanes, KeyRange range)
{
    const StringPool& strings = builder.strings();
    const ArgKey typeKey = builder.key(argKey::opType);
    const ArgKey coreKey = builder.key(argKey::core);
    const auto roleOf = [&](StringId name, std::string_view args) {
        const auto textArg = [&](ArgKey key) {
            return strings.text(ArgList::textIn(args, key).value_or(StringId::Empty));
        };
        return roleOfKernel(strings.text(name), textArg(typeKey), textArg(coreKey));
    };

    KernelRoleCache roles;
    DeviceWork work;
    for (const LaneSlices* lane : lanes) {
        const Batch<DraftSlice> slices = lane->load(range);
        for (const DraftSlice& slice : slices.records) {
            if (slice.kind == SliceKind::Kernel)
                listFor(roles.of(slice.name, [&] { return roleOf(slice.name, slices.argsOf(slice)); }), work)
                    .push_back(slice.time);
            else if (slice.kind == SliceKind::Collective)
                work.collectives.push_back(slice.time);
        }
    }
    work.kernels = unionOf(std::move(work.kernels));
    work.collectives = unionOf(std::move(work.collectives));
    std::ranges::sort(work.hcclKernels, opensBefore);
    return work;
}

/// Takes the intervals that are complete off a union. They end before `horizon`, so no later one can touch them.
std::vector<TimeRange> takeFinished(std::vector<TimeRange>& ranges, Nanos horizon)
{
    const auto open = std::ranges::lower_bound(ranges, horizon, {}, &TimeRange::end);
    std::vector<TimeRange> finished(ranges.begin(), open);
    ranges.erase(ranges.begin(), open);
    return finished;
}

std::vector<TimeRange> unionOfBoth(std::vector<TimeRange> ranges, const std::vector<TimeRange>& more)
{
    const std::ptrdiff_t middle = std::ssize(ranges);
    ranges.insert(ranges.end(), more.begin(), more.end());
    std::ranges::inplace_merge(ranges, ranges.begin() + middle, {}, &TimeRange::begin);
    return unionOf(std::move(ranges));
}

/// Follows one device through time. It holds back the intervals that later work may still change.
class OverlapSweep {
public:
    /// All further work starts at `until` or later. Returns the intervals that are complete now.
    OverlapIntervals advance(const DeviceWork& work, Nanos until)
    {

        m_computing = unionOfBoth(std::move(m_computing), work.kernels);
        m_collectives = unionOfBoth(std::move(m_collectives), work.collectives);
        m_hcclKernels.insert(m_hcclKernels.end(), work.hcclKernels.begin(), work.hcclKernels.end());
        m_communicating =
            unionOfBoth(unionOfBoth(std::move(m_communicating), work.collectives), takeLoneHcclKernels(until));

        const Nanos horizon = m_hcclKernels.empty() ? until : m_hcclKernels.front().begin;
        takeFinished(m_collectives, horizon);
        std::vector<TimeRange> notOverlapped = takeNotOverlapped(horizon);
        std::vector<TimeRange> free = takeFree(horizon);
        m_horizon = horizon;
        return {takeFinished(m_computing, horizon), takeFinished(m_communicating, horizon), std::move(notOverlapped),
                std::move(free)};
    }

private:
    /// A kernel of HCCL's own counts only where its collective is not recorded. That is known once it has ended.
    std::vector<TimeRange> takeLoneHcclKernels(Nanos until)
    {
        std::vector<TimeRange> lone;
        std::vector<TimeRange> undecided;
        for (const TimeRange kernel : m_hcclKernels) {
            const auto next = std::ranges::upper_bound(m_collectives, kernel.begin, {}, &TimeRange::end);
            if (next == m_collectives.end() || next->begin >= kernel.end)
                (kernel.end < until ? lone : undecided).push_back(kernel);
        }
        m_hcclKernels = std::move(undecided);
        return lone;
    }

    std::vector<TimeRange> takeNotOverlapped(Nanos horizon)
    {
        const std::array<TimeRange, 2> outside = {{{-1, m_horizon}, {horizon, INT64_MAX}}};
        std::vector<TimeRange> found = without(without(m_communicating, outside), m_computing);
        if (!m_notOverlapped.empty() && !found.empty() && found.front().begin == m_notOverlapped.back().end) {
            found.front().begin = m_notOverlapped.back().begin;
            m_notOverlapped.clear();
        }
        m_notOverlapped.insert(m_notOverlapped.end(), found.begin(), found.end());
        return takeFinished(m_notOverlapped, horizon);
    }

    std::vector<TimeRange> takeFree(Nanos horizon)
    {
        std::vector<TimeRange> gaps;
        for (const TimeRange busy : unionOfBoth(m_computing, m_communicating)) {
            if (busy.begin >= horizon)
                break;
            if (m_busyUntil && *m_busyUntil < busy.begin)
                gaps.push_back({*m_busyUntil, busy.begin});
            m_busyUntil = std::max(m_busyUntil.value_or(0), busy.end);
        }
        return gaps;
    }

    Nanos m_horizon = 0;
    std::optional<Nanos> m_busyUntil;
    std::vector<TimeRange> m_computing;
    std::vector<TimeRange> m_collectives;
    std::vector<TimeRange> m_hcclKernels;
    std::vector<TimeRange> m_communicating;
    std::vector<TimeRange> m_notOverlapped;
};

void addOverlapOfDevice(CaptureBuilder& builder, MaybeId device, const std::vector<const LaneSlices*>& lanes,
                        const Workers& workers)
{
    std::vector<KeyWeight> weights;
    for (const LaneSlices* lane : lanes)
        lane->addWeights(weights);
    const std::vector<KeyRange> ranges = cutIntoRanges(std::move(weights));

    const auto hasKernels = [&](KeyRange range) { return !workInRange(builder, lanes, range).kernels.empty(); };
    if (std::ranges::none_of(ranges, hasKernels))
        return;

    OverlapSweep sweep;
    const std::uint32_t firstPiece = builder.reservePieces(ranges.size());
    workers.forEachWithTurns(ranges.size(), [&](std::size_t range, Turns& turns) {
        const DeviceWork work = workInRange(builder, lanes, ranges[range]);
        const Nanos until = std::min(ranges[range].last, latestTime) + 1;
        OverlapIntervals intervals;
        turns.take(range, [&] { intervals = sweep.advance(work, until); });

        SliceWriter writer(builder, firstPiece + static_cast<std::uint32_t>(range));
        for (std::size_t number = 0; number < overlapKinds.size(); ++number) {
            LaneDraft& lane = writer.lane(overlapTrack(device, overlapKinds.at(number)));
            const StringId name = builder.strings().intern(lane.track().name);
            for (const TimeRange time : intervals.at(number))
                lane.add(time, name, overlapKinds.at(number));
        }
        writer.flush();
    });
}

} // namespace

void addOverlapLanes(CaptureBuilder& builder, const Workers& workers)
{
    std::map<MaybeId, std::vector<const LaneSlices*>> lanesOfDevices;
    for (const auto& [track, slices] : builder.lanes()) {
        if (isDeviceSide(track.layer))
            lanesOfDevices[track.device].push_back(&slices);
    }
    for (const auto& [track, slices] : builder.lanes()) {
        if (track.layer == Layer::Overlap)
            lanesOfDevices.erase(track.device);
    }

    for (const auto& [device, lanes] : lanesOfDevices)
        addOverlapOfDevice(builder, device, lanes, workers.phase(1 / static_cast<double>(lanesOfDevices.size())));
}

} // namespace faultline::importers

#include "core/case/blocks/capture_builder.h"

#include "core/base/result.h"

#include <algorithm>

namespace faultline::inline cases {
namespace {

constexpr std::size_t maxLanes = 100'000;

} // namespace

SliceRef LaneDraft::add(TimeRange time, StringId name, SliceKind kind, const ArgList& args)
{
    m_times.push_back(time);
    m_names.push_back(name);
    m_kinds.push_back(kind);
    m_argOffsets.push_back(storeArgs(args.bytes()));
    return {m_number, static_cast<std::uint32_t>(m_times.size() - 1)};
}

void LaneDraft::addArgs(std::uint32_t index, const ArgList& more)
{
    m_argOffsets[index] = storeArgs(std::string(args(index)).append(more.bytes()));
}

std::string_view LaneDraft::args(std::uint32_t index) const
{
    return ByteReader(m_args.bytes().substr(m_argOffsets[index])).text();
}

std::uint32_t LaneDraft::storeArgs(std::string_view bytes)
{
    const std::size_t offset = m_args.bytes().size();
    if (offset > UINT32_MAX)
        throw Error(msg("the arguments of lane %1 exceed the limit of 4 GiB").with(m_track.name));
    m_args.text(bytes);
    return static_cast<std::uint32_t>(offset);
}

LaneDraft& CaptureBuilder::lane(const Track& track)
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_laneNumbers.try_emplace(track, static_cast<std::uint32_t>(m_lanes.size()));
    if (isNew)
        m_lanes.emplace_back(track, entry->second);
    if (m_lanes.size() > maxLanes)
        throw Error(msg("it has more than %1 threads and streams, which is the limit").with(maxLanes));
    return m_lanes[entry->second];
}

LaneDraft& CaptureBuilder::laneOf(SliceRef slice)
{
    const std::scoped_lock lock(m_mutex);
    return m_lanes[slice.lane];
}

void CaptureBuilder::addCounter(Track track, std::vector<Sample> samples)
{
    if (samples.empty())
        return;
    if (!std::ranges::is_sorted(samples, {}, &Sample::time))
        std::ranges::stable_sort(samples, {}, &Sample::time);

    std::vector<Reading> readings;
    readings.reserve(samples.size());
    for (const Sample& sample : samples)
        readings.push_back({sample.time, sample.value, sample.value, sample.value});

    const auto [lowest, highest] = std::ranges::minmax(samples, {}, &Sample::value);
    TrackIndex index{{m_buffer.putReadings(readings)}, lowest.value, highest.value};
    track.type = TrackType::Counter;

    const std::scoped_lock lock(m_mutex);
    m_counters.emplace_back(std::move(track), std::move(index));
}

void CaptureBuilder::addAllocations(std::span<const Allocation> allocations)
{
    for (std::size_t block = 0; block < blocksNeededFor(allocations.size()); ++block)
        m_buffer.append(Part::Allocations, AllocationBlock::encode(entriesOfBlock(allocations, block)));
}

} // namespace faultline::inline cases

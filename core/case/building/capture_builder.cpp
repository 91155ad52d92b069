#include "core/case/building/capture_builder.h"

#include "core/base/result.h"

#include <utility>

namespace faultline::inline cases {

namespace {

constexpr std::size_t maxLanes = 100'000;

} // namespace

std::uint32_t CaptureBuilder::reservePieces(std::size_t count)
{
    return std::exchange(m_nextPiece, m_nextPiece + static_cast<std::uint32_t>(count));
}

const std::map<Track, LaneSlices>& CaptureBuilder::lanes()
{
    m_writer.flush();
    return m_lanes;
}

void CaptureBuilder::takeSlices(const Track& track, std::uint32_t piece, Batch<DraftSlice>& slices)
{
    if (m_watcher)
        m_watcher(track, slices.records);

    std::unique_lock lock(m_mutex);
    LaneSlices& lane = m_lanes.try_emplace(track, m_log).first->second;
    if (m_lanes.size() > maxLanes)
        throw Error(msg("it has more than %1 threads and streams, which is the limit").with(maxLanes));
    lock.unlock();

    lane.add(piece, slices);
}

void CaptureBuilder::addCounter(DraftCounter counter)
{
    if (counter.series->empty())
        return;

    counter.track.type = TrackType::Counter;
    const std::scoped_lock lock(m_mutex);
    m_counters.push_back(std::move(counter));
}

void CaptureBuilder::addCounter(Track track, const std::vector<Sample>& samples)
{
    Batch<DraftSample> batch;
    batch.records.reserve(samples.size());
    for (const Sample& sample : samples)
        batch.add({sample.time, sample.value});

    const std::shared_ptr<Series> series = newSeries();
    series->add(0, batch);
    addCounter({.track = std::move(track), .series = series});
}

void CaptureBuilder::addAllocations(std::span<const Allocation> allocations)
{
    for (std::size_t block = 0; block < blocksNeededFor(allocations.size()); ++block)
        addEncodedAllocations(AllocationBlock::encode(entriesOfBlock(allocations, block)));
}

} // namespace faultline::inline cases

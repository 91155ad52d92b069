#include "core/performance/memory/memory_counters.h"

#include "core/case/query/lane_walk.h"
#include "core/performance/memory/memory.h"

#include <algorithm>

namespace faultline::performance {

std::vector<TrackId> memoryCounters(const Capture& capture, const LaneTest& isWanted)
{
    std::vector<TrackId> counters;
    for (std::uint32_t index = 0; index < capture.tracks.size(); ++index) {
        const Track& track = capture.tracks[index];
        if (track.type == TrackType::Counter && track.unit == "B" && capture.index.tracks[index].highest > 0 &&
            isWanted(track))
            counters.push_back({capture.id, index});
    }
    std::ranges::stable_sort(counters, std::greater(), [&](TrackId id) {
        return std::pair(capture.index.tracks[id.index].highest, capture.tracks[id.index].name.size());
    });
    return counters;
}

std::map<MaybeNumber, TrackId> allocatedCounters(const Capture& capture)
{
    std::map<MaybeNumber, TrackId> counters;
    for (const TrackId id : memoryCounters(capture, [](const Track& track) {
             return track.group == "Allocator" && track.name.ends_with("Allocated");
         }))
        counters.emplace(capture.tracks[id.index].device, id);
    return counters;
}

void forEachReading(const Case& source, TrackId counter, const std::function<void(const Reading&)>& visit,
                    std::size_t level)
{
    const Level& chosen = source.capture(counter.capture).index.tracks.at(counter.index).rows.at(0).levels.at(level);
    for (const BlockSpan& span : chosen.blocks) {
        const auto block = passingBlock<ReadingBlock>(source, {counter.capture, chosen.part, span.number});
        std::ranges::for_each(block->readings, visit);
    }
}

} // namespace faultline::performance

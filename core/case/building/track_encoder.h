#pragma once

#include "core/case/building/activity_encoder.h"
#include "core/case/building/relation_encoder.h"
#include "core/case/building/string_encoder.h"

#include <deque>
#include <map>

namespace faultline::inline cases {

/// Turns the lanes and counters of a capture into rows of blocks, a stretch of time at a time.
class TrackEncoder {
public:
    TrackEncoder(BlockBuffer& blocks, std::span<const NameTraits> names, RelationEncoder& relations,
                 ActivityEncoder& activities)
        : m_blocks(blocks), m_names(names), m_relations(relations), m_activities(activities)
    {}

    void encodeLanes(const std::map<Track, LaneSlices>& lanes, const Workers& workers);
    void encodeCounters(const std::vector<DraftCounter>& counters, const Workers& workers);

    /// They still lack their summaries.
    std::vector<RowDraft*> rows();

    /// After those are made. In display order.
    std::vector<std::pair<Track, TrackIndex>> take();

private:
    struct TrackDraft {
        Track track;
        std::deque<RowDraft> rows;
        LaneLayout layout;
        double lowest = 0;
        double highest = 0;
    };

    struct Stretch {
        TrackDraft* draft = nullptr;
        const LaneSlices* slices = nullptr;
        KeyRange range;
    };

    void encodeStretch(const Stretch& stretch, std::size_t number, Turns& turns);
    void encodeRow(RowDraft& draft, const Batch<DraftSlice>& slices, std::span<const std::uint32_t> row,
                   std::uint32_t firstBlock);
    void noteBusyTime(const Track& track, std::size_t stretch, std::span<const DraftSlice> slices);

    NameTraits traitsOf(StringId name) const { return m_names[static_cast<std::size_t>(name)]; }

    BlockBuffer& m_blocks;
    std::span<const NameTraits> m_names;
    RelationEncoder& m_relations;
    ActivityEncoder& m_activities;
    std::deque<TrackDraft> m_tracks;
    std::uint32_t m_nextBlock = 0;
    Nanos m_totalLength = 0;
};

} // namespace faultline::inline cases

#pragma once

#include "core/base/spill/sorted_runs.h"
#include "core/case/building/row_draft.h"
#include "core/case/model/track.h"

#include <map>

namespace faultline::inline cases {

/// Works out when each layer was busy: the union of the work on its lanes or, where there is no work, of all slices.
class ActivityEncoder {
public:
    explicit ActivityEncoder(BlockBuffer& blocks) : m_blocks(blocks) {}

    /// For each lane, before the first stretch.
    void addLane(const Track& track);

    /// For each stretch of each lane, with a number of its own. The ranges are sorted and disjoint. Thread-safe.
    void addStretch(const Track& track, std::size_t stretch, std::span<const TimeRange> ranges, bool isWork);

    /// After the last stretch. Returns the rows, which still lack their summaries.
    std::vector<RowDraft*> encode(const Workers& workers);

    /// After those are made.
    std::vector<Activity> take();

private:
    struct BusyTime : TimeRange {
        std::int64_t key() const { return begin; }
    };

    struct LayerDraft {
        LayerDraft(const SpillLogPointer& log, BlockBuffer& blocks) : work(log), other(log), row(blocks) {}

        const SortedRuns<BusyTime>& busyTimes() const { return work.empty() ? other : work; }

        SortedRuns<BusyTime> work;
        SortedRuns<BusyTime> other;
        RowDraft row;
        Nanos coveredUntil = -1; ///< By the ranges that have had their turn.
    };

    static void encodeRange(LayerDraft& layer, KeyRange range, std::size_t piece, Turns& turns);

    BlockBuffer& m_blocks;
    SpillLogPointer m_log = std::make_shared<SpillLog>();
    std::map<decltype(Track().layerKey()), LayerDraft> m_layers;
};

} // namespace faultline::inline cases

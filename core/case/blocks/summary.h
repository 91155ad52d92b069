#pragma once

#include "core/case/blocks/blocks.h"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace faultline::inline cases {

struct SummaryLevel {
    int shift = 0;         ///< A cell is `1 << shift` nanoseconds long.
    std::size_t count = 0; ///< About how many entries the whole row has at this level.

    Nanos resolution() const { return Nanos{1} << shift; }
};

/// `level` is a position in the list of levels.
template<typename Entry>
using LevelSink = std::function<void(std::size_t level, std::span<const Entry> entries)>;

/// How many entries of a row would merge at each size of cell. It is counted stretch by stretch, in any order.
class CellCounts {
public:
    void add(std::span<const Bar> bars);
    void add(std::span<const Reading> readings);
    void add(const CellCounts& other);

    /// For the two entries between which one stretch ends and the next begins.
    void addSeam(Nanos before, Nanos after);

    /// The levels that are worth storing, until one is small enough to draw whole.
    std::vector<SummaryLevel> usefulLevels() const;

private:
    std::size_t m_entries = 0;
    std::array<std::size_t, 65> m_merges{}; ///< By the least shift at which an entry joins the one before it.
};

/// Passes a stretch of a row to `sink`, once for each of the ever coarser levels.
///
/// A level cuts time into cells of `resolution`, a power of two, and merges the short bars that start in one cell.
/// Gaps and long bars survive, and a view holds only a few bars for each of its pixels.
void summarize(std::span<const Bar> bars, std::span<const SummaryLevel> levels, const LevelSink<Bar>& sink);

/// The same for a counter. Peaks survive as `low` and `high`.
void summarize(std::span<const Reading> readings, std::span<const SummaryLevel> levels, const LevelSink<Reading>& sink);

/// The sorted, disjoint ranges that cover the same time.
std::vector<TimeRange> unionOf(std::vector<TimeRange> ranges);

/// What is left of `ranges` outside `holes`. Both are sorted and disjoint, and so is the result.
std::vector<TimeRange> without(std::span<const TimeRange> ranges, std::span<const TimeRange> holes);

} // namespace faultline::inline cases

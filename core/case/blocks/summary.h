#pragma once

#include "core/case/blocks/blocks.h"

#include <functional>
#include <span>
#include <vector>

namespace faultline::inline cases {

template<typename Entry>
using LevelSink = std::function<void(Nanos resolution, std::span<const Entry> entries)>;

/// Passes ever coarser versions of a row to `sink`, until one is small enough to draw whole.
///
/// A level cuts time into cells of `resolution`, a power of two, and merges the short bars that start in one cell.
/// Gaps and long bars survive, and a view holds only a few bars for each of its pixels.
void summarize(std::span<const Bar> bars, const LevelSink<Bar>& sink);

/// The same for a counter. Peaks survive as `low` and `high`.
void summarize(std::span<const Reading> readings, const LevelSink<Reading>& sink);

/// The sorted, disjoint ranges that cover the same time.
std::vector<TimeRange> unionOf(std::vector<TimeRange> ranges);

/// What is left of `ranges` outside `holes`. Both are sorted and disjoint, and so is the result.
std::vector<TimeRange> without(std::span<const TimeRange> ranges, std::span<const TimeRange> holes);

} // namespace faultline::inline cases

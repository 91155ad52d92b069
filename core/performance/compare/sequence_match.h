#pragma once

#include "core/base/progress.h"

#include <span>
#include <vector>

namespace faultline::performance {

/// The pairs of places at which two sequences agree, ascending. As Python's `difflib.SequenceMatcher` without junk,
/// it takes the longest common run first, and then does the same to the left and to the right of it.
std::vector<std::pair<std::size_t, std::size_t>>
matchSequences(std::span<const std::size_t> first, std::span<const std::size_t> second, const Progress& progress);

} // namespace faultline::performance

#include "core/performance/compare/sequence_match.h"

#include <algorithm>
#include <unordered_map>

namespace faultline::performance {

// Pairs the operators of two steps, as `diff` pairs lines:
//
//     first    a b c d e
//     second   a x c d
//
// The longest common run is `c d`. To its left remain `a b` and `a x`, which share `a`; to its right nothing pairs. The
// result is (0, 0), (2, 2), (3, 3).
//
// To find a run, only pairs (i, j) of equal values are visited. Those of one run lie on one diagonal, where j - i is
// the same, so it is enough to keep the last run of each diagonal.

namespace {

struct SequencePart {
    std::size_t firstBegin = 0;
    std::size_t firstEnd = 0;
    std::size_t secondBegin = 0;
    std::size_t secondEnd = 0;
};

using PlacesOfKeys = std::unordered_map<std::size_t, std::vector<std::size_t>>;

/// Of equally long runs, the earliest.
SequencePart longestCommonRun(std::span<const std::size_t> first, PlacesOfKeys& places, SequencePart part,
                              const Progress& progress)
{
    struct Run {
        std::size_t firstEnd = 0;
        std::size_t length = 0;
    };

    // By diagonal: the run that ended last on it.
    std::vector<Run> runs(part.firstEnd - part.firstBegin + part.secondEnd - part.secondBegin);
    SequencePart best;
    for (std::size_t i = part.firstBegin; i < part.firstEnd; ++i) {
        progress.throwIfCancelled();
        const std::vector<std::size_t>& equal = places[first[i]];
        for (auto j = std::ranges::lower_bound(equal, part.secondBegin); j != equal.end() && *j < part.secondEnd; ++j) {
            const std::size_t diagonal = *j - part.secondBegin + part.firstEnd - 1 - i;
            Run& run = runs[diagonal];
            run.length = run.firstEnd == i ? run.length + 1 : 1;
            run.firstEnd = i + 1;
            if (run.length > best.firstEnd - best.firstBegin)
                best = {.firstBegin = i + 1 - run.length,
                        .firstEnd = i + 1,
                        .secondBegin = *j + 1 - run.length,
                        .secondEnd = *j + 1};
        }
    }
    return best;
}

} // namespace

std::vector<std::pair<std::size_t, std::size_t>>
matchSequences(std::span<const std::size_t> first, std::span<const std::size_t> second, const Progress& progress)
{
    PlacesOfKeys places;
    for (std::size_t place = 0; place < second.size(); ++place)
        places[second[place]].push_back(place);

    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    std::vector<SequencePart> parts = {{.firstEnd = first.size(), .secondEnd = second.size()}};
    while (!parts.empty()) {
        const SequencePart part = parts.back();
        parts.pop_back();
        const SequencePart run = longestCommonRun(first, places, part, progress);
        if (run.firstBegin == run.firstEnd)
            continue;

        for (std::size_t step = 0; run.firstBegin + step < run.firstEnd; ++step)
            pairs.emplace_back(run.firstBegin + step, run.secondBegin + step);
        parts.push_back({.firstBegin = part.firstBegin,
                         .firstEnd = run.firstBegin,
                         .secondBegin = part.secondBegin,
                         .secondEnd = run.secondBegin});
        parts.push_back({.firstBegin = run.firstEnd,
                         .firstEnd = part.firstEnd,
                         .secondBegin = run.secondEnd,
                         .secondEnd = part.secondEnd});
    }
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace faultline::performance

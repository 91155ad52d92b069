#pragma once

#include "core/precision/curves/training_run.h"

namespace faultline::precision {

/// Neighbouring points that lie far above those before them.
struct Spike {
    std::size_t first = 0; ///< Places among the points.
    std::size_t peak = 0;
    double usual = 0;
    bool comesBack = true;
};

/// A point is far above if it exceeds the median of the last 50 by a tenth, and by six robust standard deviations.
/// Among the first 20 points, it must be twice the first, and the loss must be smooth.
std::vector<Spike> findSpikes(std::span<const CurvePoint> points);

} // namespace faultline::precision

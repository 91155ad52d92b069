#pragma once

#include "widgets/timeline/viewport.h"

#include <QString>

#include <vector>

namespace faultline::widgets {

/// Moments at a round distance from `origin`: multiples of 1, 2 or 5 times a power of ten.
struct RulerTicks {
    RulerTicks(const Viewport& view, Nanos origin, double leastSpacing);

    /// With as many decimals as the step needs.
    QString label(Nanos time) const;

    Nanos origin;
    Nanos step = 1;
    std::vector<Nanos> times;
};

} // namespace faultline::widgets

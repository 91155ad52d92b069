#pragma once

#include "core/base/progress.h"
#include "core/case/file/case.h"
#include "core/case/query/clock_offsets.h"

#include <array>

namespace faultline::inline cases {

/// One step on all ranks that took part in it.
struct StepBar {
    std::int64_t number = 0;
    TimeRange time;     ///< On the rank that starts it in the middle of the others.
    Nanos stepTime = 0; ///< The mean over the ranks.
    CaptureId slowest = 0;
    bool isOutlier = false; ///< Over a fifth longer than the median of three steps or more.
};

/// The whole case at a glance, on the common clock.
struct CaseOverview {
    enum Side : std::uint8_t { Host, Device, Communication };

    static constexpr std::size_t bins = 1024;

    TimeRange time;

    /// For each side and each equal part of `time`, the busy share from 0 to 1. Empty for a side that the case lacks.
    std::array<std::vector<double>, 3> busy;
    std::vector<StepBar> steps; ///< By start.
    Nanos medianStep = 0;
};

/// From the first to the last event, on the common clock.
TimeRange shownTimeOf(const Case& source, const ClockOffsets& offsets);

/// Reads only summaries, and of many captures only a sample.
CaseOverview overviewOf(const Case& source, const ClockOffsets& offsets, const Progress& progress);

/// Sets the median and the outliers, after the step times have changed.
void judgeSteps(CaseOverview& overview);

} // namespace faultline::inline cases

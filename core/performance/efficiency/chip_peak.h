#pragma once

#include "core/case/query/capture_scan.h"
#include "core/document/analysis.h"

namespace faultline::performance {

/// The most that a chip can do.
struct ChipPeak {
    std::optional<double> teraflops; ///< Of its cubes, with 16 bits.
    std::optional<double> gigabytesPerSecond;
    Message origin; ///< Where the figure comes from, or how to give one.
};

/// `chosen` is the user's figure, which goes first.
ChipPeak peakOfChip(CaptureScan& scan, std::optional<double> chosen);

/// The option `--peak`.
document::Parameter peakParameter();
/// Throws if it is given, but is no positive number.
std::optional<double> chosenPeakOf(const document::ViewRequest& request);

} // namespace faultline::performance

#pragma once

#include "core/base/time.h"

namespace faultline::performance {

/// When each check fires. Shares are of the time of a rank's steps unless they say otherwise.
struct Thresholds {
    double highPriority = 0.05;
    double mediumPriority = 0.03;
    double leastOutlierCost = 0.01; ///< Many samples always hold some outliers.

    std::size_t leastMatches = 3;
    Nanos leastLateness = 100'000;
    double lateness = 0.05; ///< Of the longest duration, where there are too few ranks for Dixon's test.
    double wideGap = 0.5;   ///< Of the range of the durations.
    double spread = 0.05;
    Nanos queuedLong = 100'000;

    double slowLink = 0.8; ///< Of the median bandwidth of like links.
    std::int64_t leastLinkBytes = 1'000'000;
    double bandwidthSpread = 0.05;
    double exposedCommunication = 0.10;
    double smallPackets = 0.2; ///< Of the collectives on a transport.
    std::int64_t smallSdmaBytes = 16'000'000;
    std::int64_t smallRdmaBytes = 1'000'000;
    Nanos retransmission = 4 * oneSecond;
    double contendedBandwidth = 14.4; ///< GB/s.

    double idle = 0.10;
    double syncsPerLaunch = 0.5;

    Nanos memoryCalls = 10'000'000;
    Nanos slowBatch = 10'000'000;
    Nanos slowCollection = 1'000'000;
    Nanos silentGap = 200'000'000;
    std::size_t syncBatchNorms = 20;

    Nanos notableKernel = 20'000;
    double frequencyDrop = 0.05;
    double idleMegahertz = 800;
    double busyPipe = 0.8;
    double slowTwin = 1.5; ///< Times the duration of the quickest kernel with the same work.

    double leastGain = 0.01; ///< Below it, a finding is folded away.
    double stageSpread = 0.05;
    double bubble = 0.05;
};

} // namespace faultline::performance

#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/base/result.h"

#include <string>

namespace faultline::app {

struct DemoSize {
    int ranks = 8;
    int steps = 5;
    bool asText = false;    ///< JSON and CSV in place of databases.
    bool isCluster = false; ///< The logs of a cluster's failure, in place of a profile and a bundle.
    std::string plant;      ///< One of `demoPlants`, for a small job with that cause alone.
};

/// Writes a synthetic training job in the vendor's formats, and returns its number of timeline events.
/// The folder must be new, empty or an earlier demo. The same size always gives the same job.
Result<std::int64_t> writeDemo(const Path& folder, const DemoSize& size, Progress& progress);

/// The folder of the demo under the data folder, which is written unless it is there already.
Result<Path> prepareDemo(const Path& dataFolder, const DemoSize& size, Progress& progress);

} // namespace faultline::app

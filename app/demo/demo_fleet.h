#pragma once

#include "core/base/path.h"
#include "core/base/result.h"

namespace faultline::app {

/// The synthetic history of the demo's hosts, which is written unless it is there already. It lies in the data folder,
/// apart from the real one.
Path prepareDemoHistory(const Path& dataFolder);

} // namespace faultline::app

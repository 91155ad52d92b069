#pragma once

#include "core/base/path.h"

#include <set>
#include <string>

namespace faultline::app {

/// Every host that the user has named to Faultline: those of the history, and those of the host page.
std::set<std::string> knownHostsIn(const Path& dataFolder);

} // namespace faultline::app

#pragma once

#include "core/base/result.h"

#include <filesystem>

namespace faultline {

/// The synthetic history of the demo's hosts, which is written unless it is there already. It lies in the data folder,
/// apart from the real one.
std::filesystem::path prepareDemoHistory(const std::filesystem::path& dataFolder);

} // namespace faultline

#pragma once

#include "core/base/path.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace faultline::inline base {

/// Empty if the system does not know it.
std::string loginName();
std::string hostName();

std::int64_t ownProcessId();
bool isProcessRunning(std::int64_t id);

/// The file that starts this program. Empty if the system does not tell.
Path ownProgram();

/// 4 or 6 for an IP address, and 0 for any other text.
int ipVersionOf(std::string_view text);

/// After large work, so that its memory does not stay with the threads that did it.
void returnFreeMemory();

} // namespace faultline::inline base

#pragma once

#include "core/base/progress.h"
#include "core/hosts/ssh/channel.h"
#include "core/hosts/ssh/host.h"

#include <memory>

namespace faultline::hosts {

/// Starts a command on a host. All commands for one destination share one login, which is made on first use and
/// again after it has dropped: `host/link.py` runs them side by side at the other end. This needs no `ControlMaster`,
/// and only one of the server's sessions. A host without Python gets a login for each command.
std::unique_ptr<Channel> startOverSsh(const Host& host, const std::vector<std::string>& command,
                                      const Progress& progress);

/// Logs out of all hosts.
void closeSshLinks();

} // namespace faultline::hosts

#pragma once

#include "core/base/path.h"

#include <string>
#include <vector>

namespace faultline::hosts {

/// The hosts that the file `config` in this folder names without a pattern, also through `Include`.
std::vector<std::string> hostsInSshConfig(const Path& sshFolder);

/// Of `~/.ssh`.
std::vector<std::string> configuredSshHosts();

} // namespace faultline::hosts

#pragma once

#include "core/base/progress.h"
#include "core/hosts/ssh/host.h"

#include <map>

namespace faultline::hosts {

/// What a server's `hccn.conf` says.
struct Hccn {
    std::string place;                             ///< The file, for messages.
    std::string hostName;                          ///< Empty if it was not read from its host.
    std::map<std::int64_t, std::string> addresses; ///< By physical id.

    /// Throws if a chip has two different addresses.
    static Hccn parse(std::string_view text, std::string place);

    /// `/etc/hccn.conf`. A host without that file has no addresses.
    static Hccn of(const Host& host, const Progress& progress);
};

} // namespace faultline::hosts

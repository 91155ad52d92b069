#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>
#include <string>

namespace faultline::failures {

/// Where in a job something is. What the logs do not tell is empty.
struct Place {
    std::string host;
    std::optional<std::int64_t> device; ///< The physical id.
    std::optional<std::int64_t> rank;   ///< In the job, and never in a smaller group.
    std::optional<std::int64_t> pid;
    std::string address; ///< By which others name a device whose logs are absent.

    /// "Rank 5 (worker-1, device 1)", or as much of that as is known. Empty if nothing is.
    Message title() const;

    bool operator==(const Place&) const = default;
};

} // namespace faultline::failures

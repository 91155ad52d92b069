#pragma once

#include "core/chips/running/host_chips.h"
#include "core/chips/running/stress_tests.h"

namespace faultline::chips {

struct StressRequest {
    hosts::DeviceReader reader; ///< Its host is where the test runs.
    std::string test = "aic";
    std::vector<std::int64_t> physicalIds; ///< Physical ids; none stands for all.
    std::int64_t rounds = 1;
    std::optional<std::int64_t> seconds;

    /// Reads the host itself, since a container does not see the other jobs.
    hosts::DeviceReader outsideReader() const;

    /// Throws if it could be carried out on no host.
    void check() const;
};

/// One start of the tool.
struct StressStep {
    std::vector<HostChip> chips;
    std::vector<std::string> command;
};

/// A request that was checked against its host.
struct StressPlan {
    StressRequest request;
    std::string ownName; ///< What the host calls itself.
    Moment hostTime;     ///< When it was checked.
    std::chrono::steady_clock::time_point checkedAt;
    std::string version; ///< Of the tool.
    std::vector<std::int64_t> nodes;
    std::vector<StressStep> steps; ///< Of one round.
    std::vector<Message> obstacles;
    std::vector<Message> cautions;

    const StressTest& test() const { return stressTestNamed(request.test); }

    /// "Run aic (torch_npu 2.7.1) on chips 0, 1 of npu7, once."
    Message summary() const;
};

/// Looks at the host and changes nothing. Throws if that cannot be done.
StressPlan planStressTests(const StressRequest& request, const Progress& progress);

/// What speaks against testing `chosen` now, on a host with `all` these chips.
std::vector<Message> obstaclesTo(const StressTest& test, const std::vector<HostChip>& chosen,
                                 const std::vector<HostChip>& all);

} // namespace faultline::chips

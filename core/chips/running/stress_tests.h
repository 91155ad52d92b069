#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>
#include <span>

namespace faultline::chips {

/// A test that Faultline can start.
struct StressTest {
    std::string_view name;
    std::string_view tool;
    Message title;
    bool changesVoltage = false;
    std::optional<std::int64_t> leastSeconds; ///< Set if the user can choose how long it runs.
};

constexpr std::int64_t longestStressSeconds = 604'800;
constexpr int maxStressRounds = 10'000;

std::span<const StressTest> stressTests();

/// Throws if there is none of that name.
const StressTest& stressTestNamed(std::string_view name);

/// What tests these devices, by their logical ids. For asys, none stands for all.
std::vector<std::string> stressCommandOf(const StressTest& test, std::span<const std::int64_t> devices,
                                         std::optional<std::int64_t> seconds);

/// Whether the test is known not to work on a chip that npu-smi or DCMI calls so.
bool isUnsupportedOn(const StressTest& test, std::string_view model);

} // namespace faultline::chips

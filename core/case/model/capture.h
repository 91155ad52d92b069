#pragma once

#include "core/case/model/slice.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace faultline::inline cases {

/// The host's span of one training or serving step.
struct Step {
    std::int64_t number = 0;
    TimeRange time;
};

/// One process's recording. Several may have the same rank.
struct CaptureInfo {
    std::string label; ///< The folder or file that users know it by.
    std::optional<std::string> host;
    std::optional<std::int64_t> rank;
    std::optional<std::string> chip;
    std::map<std::string, std::string> properties; ///< Such as the schema version and the parallel groups.
    std::vector<Step> steps;
    std::optional<TimeRange> time; ///< First to last slice; of the counters if there are no slices.
    std::int64_t sliceCount = 0;
};

/// A capture has this property if its steps are spans on the device, since the host's are not recorded.
constexpr const char* stepsOnDeviceProperty = "steps_on_device";

/// A capture has this property if its trace ends early or lacks a part.
constexpr const char* cutTraceProperty = "cut_trace";

/// A capture has this property if it is no rank of a job, such as the pipes of a simulated kernel. Only the timeline
/// shows it.
constexpr const char* besideJobProperty = "beside_job";

struct Sample {
    Nanos time = 0;
    double value = 0;
};

/// The allocator's totals at one moment, in bytes.
struct MemoryTotals {
    std::optional<std::int64_t> allocated;
    std::optional<std::int64_t> reserved;
    std::optional<std::int64_t> active;
};

/// One block of device memory. An end that lies outside the capture is unknown.
struct Allocation {
    StringId name = StringId::Empty;
    std::optional<std::int64_t> device;
    std::optional<std::int64_t> stream; ///< The stream's address.
    std::optional<std::int64_t> bytes;
    std::optional<Nanos> allocatedAt;
    std::optional<Nanos> releasedAt;
    std::optional<Nanos> activeReleasedAt;
    MemoryTotals atAllocation;
    MemoryTotals atRelease;
};

} // namespace faultline::inline cases

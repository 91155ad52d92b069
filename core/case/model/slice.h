#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace faultline::inline cases {

/// The values of both enums are stored in case files.
enum class SliceKind : std::uint8_t {
    Op,
    Queue,
    Python,
    Api,
    Kernel,
    Collective,
    CommTask,
    Task,
    Mstx,
    MstxDevice,
    Computing, ///< This and the next three are the intervals of Overlap Analysis, not work.
    Communicating,
    NotOverlapped,
    Free,
    Other
};
enum class FlowKind : std::uint8_t { AsyncNpu, HostToDevice, TaskQueue, ForwardBackward, Mstx, MstxCall, Other };

/// The names that SQL uses.
std::string_view kindName(SliceKind kind);
std::string_view kindName(FlowKind kind);

struct Slice {
    SliceId id;
    TrackId track;
    TimeRange time;
    std::uint32_t depth = 0;
    StringId name = StringId::Empty;
    SliceKind kind = SliceKind::Other;
};

/// A flow, seen from one of its two slices.
struct Link {
    FlowKind kind = FlowKind::AsyncNpu;
    SliceId other;
    bool isOutgoing = false;
};

using ArgValue = std::variant<std::int64_t, double, std::string>;

struct Arg {
    std::string key;
    ArgValue value;
};

/// Argument keys that importers write and analyses read, spelled as in the vendor's text exports.
namespace argKey {
constexpr std::string_view taskId = "Task Id";
constexpr std::string_view opType = "Type";
constexpr std::string_view core = "Accelerator Core";
constexpr std::string_view callStack = "Call stack";
constexpr std::string_view eventType = "event_type";
} // namespace argKey

/// The number in a name such as `ProfilerStep#12`.
std::optional<std::int64_t> profilerStepNumber(std::string_view name);

} // namespace faultline::inline cases

#pragma once

#include "core/case/building/drafts.h"
#include "importers/lanes/vendor_lanes.h"

#include <tuple>

namespace faultline::importers {

// The rows that take part in links. All are sorted by their connection id, so that they can be joined range by range.

/// A `PYTORCH_API` row.
struct FrameworkCall {
    enum class Role : std::uint8_t { Operator, Queue, MstxCall };

    std::int64_t connection = 0; ///< At first a key into `CONNECTION_IDS`, whose values have several meanings.
    SliceRef slice;
    Nanos start = 0;
    std::int32_t sequence = -1; ///< Autograd's, cut to 31 bits to save room; negative if there is none.
    Role role = Role::Operator;
    bool isDequeue = false;

    std::int64_t key() const { return connection; }
};

struct CannCall {
    std::int64_t connection = 0;
    SliceRef slice;
    bool isLaunch = false;

    std::int64_t key() const { return connection; }
};

struct MstxEvent {
    std::int64_t connection = 0;
    SliceRef slice;
    StringId message = StringId::Empty;
    StringId domain = StringId::Empty;

    std::int64_t key() const { return connection; }
};

/// A slice on a device that a host event may lead to.
struct DeviceSlice {
    std::int64_t connection = 0;
    SliceRef slice;

    std::int64_t key() const { return connection; }
};

/// A number that may be unknown, in half the space of an optional: there are millions of tasks.
class PackedNumber {
public:
    PackedNumber() = default;

    explicit PackedNumber(MaybeId number) : m_value(number.value_or(INT64_MIN)) {}

    MaybeId get() const { return m_value == INT64_MIN ? std::nullopt : MaybeId(m_value); }

    auto operator<=>(const PackedNumber&) const = default;

private:
    std::int64_t m_value = INT64_MIN;
};

/// Stands in for an id that a row lacks. The number spreads such rows over many ranges.
inline std::int64_t keyOfUnknownId(std::int64_t number)
{
    return INT64_MIN + (number & UINT32_MAX);
}

/// What a wrapper shares with the tasks that it wraps.
struct TaskLaunch {
    PackedNumber connection;
    PackedNumber task;
    PackedNumber stream;
    PackedNumber device;

    std::int64_t key() const { return connection.get().value_or(keyOfUnknownId(task.get().value_or(0))); }

    bool comesBefore(const TaskLaunch& other) const { return *this < other; }

    auto operator<=>(const TaskLaunch&) const = default;
};

/// A row of `TASK`.
struct DeviceTask {
    TimeRange time;
    TaskLaunch launch;
    PackedNumber context;
    PackedNumber model;
    StringId type = StringId::Empty;
};

/// A task that is no kernel and no step of a collective. Its connection id tells what it is.
struct PlainTask {
    DeviceTask task;
    ByteSpan args; ///< Of a copy.

    std::int64_t key() const { return task.launch.key(); }
};

struct Connections {
    SortedRuns<FrameworkCall> framework;
    SortedRuns<CannCall> cannCalls;
    SortedRuns<MstxEvent> mstx;
    SortedRuns<DeviceSlice> device;
    SortedRuns<PlainTask> plainTasks;
    SortedRuns<TaskLaunch> launchesWithSubtasks;
};

} // namespace faultline::importers

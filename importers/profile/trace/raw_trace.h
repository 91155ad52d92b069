#pragma once

#include "core/case/building/capture_builder.h"
#include "importers/lanes/skip_counter.h"

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>

namespace faultline::importers {

// A trace as its events give it. What they mean is decided at the end, since metadata may come last.

/// A pid or tid: a number, or a text such as Kineto's "Spans".
struct TraceId {
    std::int64_t number = 0;
    StringId text = StringId::Empty;

    auto operator<=>(const TraceId&) const = default;
};

struct ThreadId {
    TraceId process;
    TraceId thread;
    bool isAsync = false; ///< Asynchronous events belong to no thread, and get a lane for each category.

    auto operator<=>(const ThreadId&) const = default;
};

struct RawSlice {
    TimeRange time;
    StringId name = StringId::Empty;
    StringId category = StringId::Empty;
    ByteSpan args;
    std::uint32_t thread = 0; ///< `RawThread::number`.
    std::uint32_t order =
        0; ///< Of one made from edges: its place among their begins, so that equal ones keep their nesting.

    std::int64_t key() const { return time.begin; }

    bool comesBefore(const RawSlice& other) const
    {
        return time.end != other.time.end ? time.end > other.time.end : order < other.order;
    }
};

/// A `B` or `E` event, or an end of an asynchronous span.
struct RawEdge {
    Nanos time = 0;
    std::uint64_t span = 0; ///< Edges pair up only if they agree in this and in their thread.
    StringId name = StringId::Empty;
    StringId category = StringId::Empty;
    ByteSpan args;
    std::uint32_t thread = 0;
    bool isBegin = false;

    std::int64_t key() const { return time; }
};

struct FlowPoint {
    enum class Phase : std::uint8_t { Start, Step, Finish, FinishAtNext };

    Nanos time = 0;
    std::uint64_t flow = 0; ///< Stands for category and id.
    StringId category = StringId::Empty;
    std::uint32_t thread = 0;
    Phase phase = Phase::Start;

    std::int64_t key() const { return time; }
};

/// The earliest event of a thread. It tells what the thread is for where the metadata is lost.
struct FirstEvent {
    TimeRange time;
    StringId category = StringId::Empty;
    std::string args;
};

struct RawThread {
    std::uint32_t number = 0; ///< It depends on the order in which pieces are read, so nothing may be sorted by it.
    StringId name = StringId::Empty;
    std::optional<std::int64_t> sortIndex;
    std::optional<FirstEvent> first;
};

struct RawProcess {
    StringId name = StringId::Empty;
    StringId label = StringId::Empty;
    std::optional<std::int64_t> sortIndex;
};

struct SeriesId {
    TraceId process;
    StringId name = StringId::Empty;
    ArgKey key{};
    std::optional<TraceId> instance; ///< The event's `id`, or the vendor's `acc_id`.

    auto operator<=>(const SeriesId&) const = default;
};

/// All but the events.
struct TraceOutline {
    std::map<TraceId, RawProcess> processes;
    std::map<ThreadId, RawThread> threads;
    std::set<TraceId> processesWithCounters;
    Nanos lastTime = 0;   ///< Of the slices.
    Nanos lastMoment = 0; ///< Of any event.
    Nanos firstAfterZero = latestTime;
    bool hasSlicesAtZero = false;
    bool hasRoundedDurations = false; ///< Some had digits below the nanosecond.

    void append(const TraceOutline& later);

    /// Whether slices have a 0 in place of their time.
    bool hasUntimedSlices() const;
};

/// What one piece of a file holds.
struct TracePart {
    TraceOutline outline;
    SkipCounter skipped;
    Batch<RawSlice> slices;
    Batch<RawEdge> edges;
    Batch<FlowPoint> points;
    std::map<SeriesId, Batch<DraftSample>> counters;

    /// Keeps the room of the batches.
    void clear();
};

class RawTrace {
public:
    explicit RawTrace(CaptureBuilder& builder) : m_builder(builder) {}

    /// These two are thread-safe, and throw past the limits on threads and series.
    std::uint32_t numberOf(const ThreadId& thread);
    void addEvents(std::size_t piece, TracePart& part);

    /// In the order of the file.
    void addOutline(const TraceOutline& later);

    /// Whether events with the time 0 are left out.
    bool skipsZero = false;

    TraceOutline outline;
    SortedRuns<RawSlice> slices;
    SortedRuns<RawEdge> edges;
    SortedRuns<FlowPoint> points;
    std::map<SeriesId, std::shared_ptr<Series>> counters;
    std::size_t pieceCount = 0;

private:
    CaptureBuilder& m_builder;
    std::mutex m_mutex;
    std::map<ThreadId, std::uint32_t> m_threadNumbers;
};

} // namespace faultline::importers

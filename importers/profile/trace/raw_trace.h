#pragma once

#include "core/case/blocks/arg_list.h"
#include "core/case/model/capture.h"
#include "importers/lanes/skip_counter.h"

#include <map>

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
    static constexpr std::uint32_t none = UINT32_MAX;

    TimeRange time;
    StringId name = StringId::Empty;
    StringId category = StringId::Empty;
    std::uint32_t args = 0;      ///< Where they start in the thread's.
    std::uint32_t parent = none; ///< The slice that encloses it; set by `RawThread::arrange`.
    SliceKind kind = SliceKind::Other;
    bool isDropped = false;
    bool hasLaunch = false; ///< A flow leads to it from the call that launched it.
};

/// A `B` or `E` event, or an end of an asynchronous span.
struct RawEdge {
    std::uint64_t span = 0; ///< Edges pair up only if they agree in this.
    RawSlice slice;
    bool isBegin = false;
};

struct FlowPoint {
    enum class Phase : std::uint8_t { Start, Step, Finish, FinishAtNext };

    std::uint64_t flow = 0; ///< Stands for category and id.
    Nanos time = 0;
    StringId category = StringId::Empty;
    Phase phase = Phase::Start;
};

/// What is left over when edges are paired.
struct UnpairedEdges {
    std::int64_t begins = 0;
    std::int64_t ends = 0;
    std::int64_t overlong = 0; ///< Pairs that lie further apart than `longestSlice`.
};

struct RawThread {
    StringId name = StringId::Empty;
    std::optional<std::int64_t> sortIndex;
    std::vector<RawSlice> slices;
    std::vector<RawEdge> edges;
    std::vector<FlowPoint> flowPoints;
    ByteWriter argBytes;

    std::uint32_t storeArgs(std::string_view bytes);
    std::string_view argsOf(const RawSlice& slice) const;
    std::optional<StoredValue> arg(const RawSlice& slice, ArgKey key) const;
    std::optional<std::int64_t> integerArg(const RawSlice& slice, ArgKey key) const;
    std::optional<StringId> textArg(const RawSlice& slice, ArgKey key) const;

    void append(const RawThread& later);

    /// Turns the edges into slices. One that never ends lasts until `traceEnd`, and gets the argument `unfinished`.
    void pairEdges(Nanos traceEnd, ArgKey unfinished, UnpairedEdges& unpaired);

    /// Sorts the slices and nests them. With `mendsRounding`, an end that overhangs by one nanosecond is pulled in.
    void arrange(bool mendsRounding);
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

struct RawTrace {
    std::map<TraceId, RawProcess> processes;
    std::map<ThreadId, RawThread> threads;
    std::map<SeriesId, std::vector<Sample>> counters;
    SkipCounter skipped;
    Nanos lastTime = 0;
    bool hasRoundedDurations = false; ///< Some had digits below the nanosecond.

    /// Throws past the limits on threads and series.
    void append(const RawTrace& later);
};

} // namespace faultline::importers

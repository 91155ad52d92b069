#pragma once

#include "core/case/query/open_case.h"

namespace faultline::performance {

/// A stretch of a step during which one thing held everything else up.
struct PathPiece {
    enum Kind : std::uint8_t { Kernel, Collective, DeviceTask, DeviceGap, Launch, Dequeue, Queue, Operator, HostGap };

    Kind kind = HostGap;
    TimeRange time; ///< On the clock of the capture whose step it is.
    CaptureId capture = 0;
    Nanos offset = 0; ///< Added to `time`, it gives the clock of `capture`.
    std::optional<Slice> slice;
    std::string name;
    bool isInferred = false; ///< Only the times suggest that what follows waited for it.

    TimeRange rawTime() const { return {time.begin + offset, time.end + offset}; }
};

Message nameOf(PathPiece::Kind kind);

struct CriticalPath {
    JobRank jobRank;
    MaybeNumber step;
    TimeRange time;
    std::vector<PathPiece> pieces; ///< In time order. They tile `time` exactly.
    std::vector<Message> notes;

    /// "Rank 3, step 7: the critical path takes 120 ms."
    Message describe(const Case& source) const;
};

/// Of the longest step in the scope that has kernels. No pieces if there is none.
CriticalPath criticalPathOf(const OpenCase& openCase, const Scope& scope, Progress& progress);

enum class PathGrouping : std::uint8_t { Kind, Name };

/// What the path is made of, the longest first. A row points at its longest piece.
Table pathSummaryTable(const Case& source, const CriticalPath& path, PathGrouping grouping, std::size_t maxRows = 0);
Table pathPieceTable(const Case& source, const CriticalPath& path);

} // namespace faultline::performance

#pragma once

#include "core/base/table.h"
#include "core/case/query/capture_scan.h"

namespace faultline::inline cases {

/// A process of the job: a capture, or a rank that only a cluster's summary tells of.
struct JobRank {
    MaybeNumber rank;
    std::optional<CaptureId> capture;

    static JobRank of(const Capture& capture) { return {capture.rank, capture.id}; }

    /// "Rank 3"
    Message title(const Case& source) const;

    auto operator<=>(const JobRank&) const = default;
};

/// A table that starts with `rank` and `capture`, and its rows.
Table tableByRank(const std::vector<Column>& columns);
TableRow rowOfRank(const JobRank& jobRank, std::vector<Cell> cells);

/// The part of a case that a table is about. What is not set leaves nothing out.
struct Scope {
    MaybeNumber rank;
    std::optional<CaptureId> capture;
    MaybeNumber step;

    bool has(const JobRank& jobRank) const
    {
        return (!rank || rank == jobRank.rank) && (!capture || capture == jobRank.capture);
    }

    bool has(const JobRank& jobRank, MaybeNumber itsStep) const { return has(jobRank) && (!step || step == itsStep); }

    std::vector<const Capture*> capturesOf(const Case& source) const;

    bool operator==(const Scope&) const = default;
};

/// Tells the jobs of a case apart: the captures of one run were recorded together, and no rank is among them twice.
class Runs {
public:
    explicit Runs(const Case& source);

    /// From 0. Ranks without a capture belong to the first.
    std::size_t of(const JobRank& jobRank) const { return jobRank.capture ? m_runs.at(*jobRank.capture) : 0; }

    /// Whom a row of the profiler's results is about. A cluster's rows go with the one capture of their rank.
    JobRank jobRankOfResult(const Table& results, std::size_t row) const;

private:
    std::unordered_map<CaptureId, std::size_t> m_runs;
    std::map<std::int64_t, std::vector<CaptureId>> m_capturesByRank;
};

/// "0-3, 7"
std::string rankRanges(std::vector<std::int64_t> ranks);

/// The cell of an `IntegerList`; unknown if the list is empty.
Cell listCell(const std::vector<std::int64_t>& numbers);

/// From "(0, 1, 2)".
std::vector<std::int64_t> parseRankSet(std::string_view text);

} // namespace faultline::inline cases

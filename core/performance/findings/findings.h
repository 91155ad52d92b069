#pragma once

#include "core/case/query/job_rank.h"
#include "core/case/query/open_case.h"
#include "core/performance/findings/thresholds.h"

namespace faultline::performance {

enum class Priority : std::uint8_t { Low, Medium, High };

Message nameOf(Priority priority);

/// Something that makes the job slower.
struct Finding {
    JobRank jobRank; ///< Whom it is about; of several, the one that it costs most.
    std::optional<Nanos> cost;
    Message title;
    Message measured;
    Message threshold;
    Message advice;
    std::optional<SliceId> slice;     ///< Its evidence.
    std::optional<ClockedRange> time; ///< Likewise, if that is no slice.

    std::string id;
    std::vector<std::int64_t> ranks; ///< All that have it.
    std::optional<double> share;     ///< Of the time of the rank's steps.
    Priority priority = Priority::Low;

    /// "12 ms in all (Rank 3), 4.2% of its time"
    Message describeCost(const Case& source) const;
};

struct CheckOutcome {
    enum Status : std::uint8_t { Found, Passed, LacksData };

    std::string id;
    Message subject;
    Status status = LacksData;
    Message needs; ///< What would let it run.
};

struct Findings {
    std::vector<Finding> found; ///< By cost; those of unknown cost come last.
    std::vector<CheckOutcome> checks;

    /// "3 findings from 20 checks; 8 more lack data."
    Message headline() const;

    /// The checks that lack data, by what they need.
    std::vector<std::pair<Message, std::vector<const CheckOutcome*>>> lackingChecks() const;
};

Findings findProblems(const OpenCase& openCase, const Thresholds& thresholds, Progress& progress);

Table findingTable(const Findings& findings);
Table checkTable(const Findings& findings);

/// With the default thresholds, computed once.
const Findings& findingsOf(const OpenCase& openCase, Progress& progress);

} // namespace faultline::performance

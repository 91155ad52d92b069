#pragma once

#include "core/case/query/job_rank.h"
#include "core/case/query/location.h"
#include "core/case/query/open_case.h"
#include "core/document/document.h"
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

    std::string key;           ///< Tells it from the other findings, also after the case has grown.
    std::optional<Nanos> gain; ///< What a fix can win in a usual step.
    bool hasSteps = false;     ///< Without them, the whole recording is the step.
    bool isFromCutData = false;
    std::optional<std::size_t> cause; ///< The place of the finding that this is a symptom of.
    std::vector<document::EvidenceBar> bars;
    std::string subject;  ///< Tells the findings of one check apart, such as two formulas that could be fused.
    double winnable = 1;  ///< The part of the cost that a fix is taken to win.
    Nanos oneOffCost = 0; ///< The part of the cost that lies in one step, and does not come again.
    std::optional<Location> details; ///< The page that shows more.

    /// It wins under 1% of a step.
    bool isMinor = false;

    /// "Rank 3, 4.2% of its time"
    Message describePlace(const Case& source) const;
};

struct CheckOutcome {
    enum Status : std::uint8_t { Found, Passed, LacksData };

    std::string id;
    Message subject;
    Status status = LacksData;
    Message needs; ///< What would let it run.
};

struct Findings {
    std::vector<Finding> found; ///< By gain; those of unknown gain come last.
    std::vector<CheckOutcome> checks;

    /// The places of those that are no symptom. One that can save more, by itself or by a symptom, comes first.
    std::vector<std::size_t> causes() const;
    std::vector<std::size_t> symptomsOf(std::size_t cause) const;
    /// Neither it nor a symptom wins enough for a card.
    bool isFolded(std::size_t cause) const;
    std::size_t skippedCount() const;
    /// "3 findings. Of 28 checks, 8 were skipped."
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

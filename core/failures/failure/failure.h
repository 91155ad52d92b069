#pragma once

#include "core/base/table.h"
#include "core/case/model/fault.h"
#include "core/failures/aicore/missing_evidence.h"
#include "core/failures/failure/place.h"
#include "core/failures/verdict/verdict.h"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace faultline::failures {

/// A failure's place among all those of the case.
struct FailureOrder {
    bool isFirst = false; ///< Set only if there are several.
    bool isConsequence = false;
    Message note;
};

/// What only an AI Core fault has.
struct AiCoreDetails {
    Fault fault;
    std::optional<std::string> op;
    std::vector<Check> checks;
    std::vector<ChecklistItem> checklist;
    std::string hostDetails;               ///< Chip and versions, as far as the bundle tells them.
    std::optional<std::int64_t> signature; ///< Equal for faults of one kernel with the same bits at the same offset.

    // Set where the case is diagnosed with a history.
    std::string
        historyHost; ///< Whose chips it counts against. A name in the logs, which may be a pod's, is not enough.
    bool isHostUnsure = false; ///< The user has named one host for logs that may be of several.
    std::optional<std::int64_t> historyChip;
};

/// What only a collective that timed out has.
struct HangDetails {
    std::optional<std::string> group;
    std::optional<std::int64_t> culprit;
    std::optional<std::string> reason;
    Table ranks;
};

/// One thing that went wrong in a job: an AI Core fault, or any other problem. The family of its verdict is its kind,
/// such as `kernel_bug` or `out_of_memory`.
struct Failure {
    Message title;
    std::string layer;
    Verdict verdict;
    FailureOrder order;

    std::string host;                 ///< As the logs or the user name it. Empty if it is not known.
    std::optional<std::int64_t> rank; ///< In the job.
    std::optional<std::int64_t> pid;
    std::string process;             ///< As `Clue::process`; empty if it concerns several.
    std::optional<std::string> time; ///< The host's local time, spelled as CANN does.

    std::optional<AiCoreDetails> aiCore;
    std::optional<HangDetails> hang;

    std::string origin;                 ///< As `Clue::origin`.
    std::optional<std::int64_t> device; ///< The physical id.
    std::string frame;                  ///< The user's Python line, such as `train.py:188 (collate)`.
    std::size_t furtherRanks = 0;       ///< How many others have reported the same wait.
    std::size_t run = 0;                ///< Which start of the job it belongs to, from 0.
    bool isRoot = false;                ///< It began the failure of its run.
    bool isOfOtherRun = false;          ///< A later run has failed too.
    std::set<std::int64_t> ranksAlike;  ///< All that have raised this error, if there are several.

    bool hasSnapshot = false; ///< It ran out of memory, and the case has a memory snapshot.

    Place place() const { return {.host = host, .device = device, .rank = rank, .pid = pid}; }

    /// It is what a healthy rank reports when another fails.
    bool waitsForOthers() const { return verdict.blame == Blame::Remote; }
};

} // namespace faultline::failures

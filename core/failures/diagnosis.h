#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/case/file/case.h"
#include "core/failures/aicore/missing_evidence.h"

namespace faultline {

/// A failure's place among all those of the case.
struct FailureOrder {
    bool isFirst = false; ///< Set only if there are several.
    bool isConsequence = false;
    Message note;
};

struct DiagnosedFault {
    Fault fault;
    std::optional<std::string> op;
    Verdict verdict;
    std::vector<Check> checks;
    std::vector<ChecklistItem> checklist;
    std::string hostDetails; ///< Chip and versions, as far as the bundle tells them.
    FailureOrder order;
    std::optional<std::int64_t> signature; ///< Equal for faults of one kernel with the same bits at the same offset.

    // Set where the case is diagnosed with a history.
    std::string host;
    bool isHostUnsure = false; ///< The user has named one host for logs that may be of several.
    std::optional<std::int64_t> historyChip;
};

/// A failure that is no AI Core fault. The family of its verdict is its kind, such as `out_of_memory`.
struct Problem {
    Message title;
    std::string layer;
    Verdict verdict;
    std::string process; ///< As `Clue::process`; empty if it concerns several.
    std::optional<std::int64_t> pid;
    std::optional<std::string> time;
    FailureOrder order;

    // Of a collective that timed out.
    std::optional<std::string> group;
    std::optional<std::int64_t> culprit;
    std::optional<std::string> reason;
    Table ranks;
};

enum class Outcome : std::uint8_t {
    Failed,
    NoneSeen,   ///< All was read, and nothing failed.
    Incomplete, ///< Nothing failed in what was read, but logs are missing.
};

std::string_view outcomeName(Outcome outcome);

struct Diagnosis {
    std::vector<DiagnosedFault> faults; ///< In time order, or in printed order where times are missing.
    std::vector<Problem> problems;
    std::int64_t fileCount = 0;
    std::int64_t lineCount = 0;
    ImportReport unread;                  ///< A failure may stand in these.
    std::optional<LogLine> survivedError; ///< One that the job went on after.

    Outcome outcome() const;

    /// "2 AI Core faults in 31 files (40,112 lines)", or what was searched in vain.
    Message headline() const;
};

/// Verdicts are computed from the facts on each call, so that old cases gain from new rules.
Diagnosis diagnose(const Case& source, const Progress& progress = Progress());

} // namespace faultline

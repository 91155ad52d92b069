#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/case/file/case.h"
#include "core/failures/aicore/missing_evidence.h"
#include "core/failures/failure/failure.h"
#include "core/failures/failure/root_cause.h"

#include <map>
#include <span>

namespace faultline::failures {

enum class Outcome : std::uint8_t {
    Failed,
    NoneSeen,   ///< All was read, and nothing failed.
    Incomplete, ///< Nothing failed in what was read, but logs are missing.
};

std::string_view outcomeName(Outcome outcome);

struct Diagnosis {
    /// The AI Core faults, then the other problems. Each part is in time order, or in printed order where times are
    /// missing.
    std::vector<Failure> failures;
    std::int64_t fileCount = 0;
    std::int64_t lineCount = 0;
    ImportReport unread;                         ///< A failure may stand in these.
    ImportReport catalogueMistakes;              ///< Such an entry may have missed a failure.
    std::int64_t ignoredLines = 0;               ///< By the catalogue.
    std::optional<LogLine> survivedError;        ///< One that the job went on after.
    RootCause rootCause;                         ///< Of the latest run that failed.
    std::size_t runCount = 1;                    ///< How many starts of a job the logs hold.
    std::map<std::string, Place> writersOfFiles; ///< As far as they are known.

    std::span<Failure> faults() { return std::span(failures).first(faultCount()); }

    std::span<const Failure> faults() const { return std::span(failures).first(faultCount()); }

    std::span<const Failure> problems() const { return std::span(failures).subspan(faultCount()); }

    std::size_t faultCount() const;

    Outcome outcome() const;

    /// "2 AI Core faults in 31 files (40,112 lines)", or what was searched in vain.
    Message headline() const;
    /// The same without a word on the user's catalogue.
    Message whatWasFound() const;
};

/// Verdicts are computed from the facts on each call, so that old cases gain from new rules.
Diagnosis diagnose(const Case& source, const Progress& progress = Progress());

} // namespace faultline::failures

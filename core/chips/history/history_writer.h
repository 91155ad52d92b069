#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/base/sqlite/sqlite.h"
#include "core/chips/history/records.h"

#include <span>

namespace faultline::chips {

struct EntryCounts {
    std::int64_t added = 0;
    std::int64_t completed = 0; ///< They were there, and have gained their end, host or other facts.
    std::int64_t known = 0;
    std::int64_t withoutChip = 0; ///< Of all three.
    std::int64_t failedWithoutChip = 0;

    EntryCounts& operator+=(const EntryCounts& other);
};

/// Each call is one transaction, which is on the disk when it returns. Any number of processes may write at once.
/// Errors are thrown as an `Error`.
class HistoryWriter {
public:
    explicit HistoryWriter(const Path& path);

    /// Adds nothing twice. Each run is replaced by what the history then holds of it.
    EntryCounts add(std::span<StressRun> runs);
    EntryCounts add(std::span<const PastFault> faults);

    /// As `add`, but the place and the note of each fault replace the stored ones, even where they are empty.
    void correct(std::span<const PastFault> faults, const Progress& progress);

    /// See `History::wasNamed`.
    void rememberNamedHost(std::string_view host);

    /// All of them, or none.
    void removeRuns(std::span<const std::int64_t> ids);

    void markReplaced(std::int64_t chip, const Moment& time, const std::string& note);

    /// Enters chips that were read on a host.
    void noteChips(std::span<const ChipIdentity> chips, const Moment& time);

    /// A host has two names: the one that ssh reaches it by, which may be empty, and the one that it gives itself.
    /// Returns the one that the history goes by.
    std::string nameHost(std::string_view destination, std::string_view ownName);

    /// Takes over all that another history holds. That file is not changed.
    EntryCounts merge(const Path& other, Progress& progress);

    /// Labels it as made up. Ages then count up to `now`.
    void markSynthetic(const Moment& now);

    /// Stores the assessments of the chips that have changed. Until then, each reader works them out.
    void summarize();

private:
    template<typename Edit>
    void transact(const Edit& edit);
    void mergeChips(const Database& other);

    Database m_history;
};

} // namespace faultline::chips

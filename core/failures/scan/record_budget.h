#pragma once

#include "core/base/message.h"
#include "core/failures/logs/log_record.h"

#include <atomic>
#include <map>

namespace faultline::failures {

/// The most records that one import keeps of the cores' reports, and as many again of all others.
constexpr std::int64_t maxRecords = 200'000;

/// Shared by the files of one import. Thread-safe.
struct RecordBudget {
    std::atomic<std::int64_t> forFaults = maxRecords;
    std::atomic<std::int64_t> forOthers = maxRecords;
};

/// Chooses the records of one file that are kept, so that a flood of one error hides no other.
class RecordSieve {
public:
    explicit RecordSieve(RecordBudget& budget) : m_budget(budget) {}

    bool keeps(const LogRecord& record);

private:
    RecordBudget& m_budget;
    std::map<std::size_t, int> m_repeats; ///< By a hash of speaker and values, since the last report of a core.
    std::map<std::pair<ClueKind, std::string>, int> m_beyondBudget; ///< By kind, and kind of problem.
};

/// What to tell the user of a log whose content is cut.
Message tooManyRecords();

} // namespace faultline::failures

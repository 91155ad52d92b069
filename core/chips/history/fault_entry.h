#pragma once

#include "core/chips/history/history_writer.h"
#include "core/chips/history/statement_cache.h"

#include <set>
#include <string>

namespace faultline::chips {

/// Enters faults within one transaction.
class FaultEntry {
public:
    /// Whether a stored place and note fill the gaps of a new fault, or are replaced even by empty ones.
    enum class Mode : std::uint8_t { Complete, Correct };

    FaultEntry(StatementCache& sql, Mode mode) : m_sql(sql), m_mode(mode) {}

    void enter(PastFault fault);
    EntryCounts finish();

private:
    void complete(PastFault& fault, const PastFault& stored) const;
    void write(PastFault& fault);
    void markStaleChipsWith(const std::string& signature);

    StatementCache& m_sql;
    Mode m_mode;
    EntryCounts m_counts;
    std::set<std::string> m_signatures;
    std::set<std::int64_t> m_formerChips;
};

} // namespace faultline::chips

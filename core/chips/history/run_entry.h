#pragma once

#include "core/chips/history/chip_registry.h"
#include "core/chips/history/history_writer.h"

namespace faultline::chips {

/// Enters runs inside one transaction, and joins each with what the history has of it already.
class RunEntry {
public:
    explicit RunEntry(StatementCache& sql) : m_sql(sql), m_chips(sql) {}

    EntryCounts enter(StressRun& run);

    /// Throws if there is no such run.
    void remove(std::int64_t id);

private:
    std::optional<StressRun> findByKey(const StressRun& run);
    std::optional<StressRun> findInOtherChannel(const StressRun& run);
    std::optional<StressRun> findInterrupted(const StressRun& run);
    void write(StressRun& run);
    void count(const StressRun& run, int change);

    StatementCache& m_sql;
    ChipRegistry m_chips;
};

} // namespace faultline::chips

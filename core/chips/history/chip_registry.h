#pragma once

#include "core/chips/history/statement_cache.h"
#include "core/chips/results/stress_run.h"

namespace faultline::chips {

/// Knows which chip sat in which slot when. A die id or serial number follows its chip; without one, a result belongs
/// to the chip that its slot held at the time. Results may arrive in any order.
class ChipRegistry {
public:
    explicit ChipRegistry(StatementCache& sql) : m_sql(sql) {}

    /// Enters the chip if it is new. Nothing if neither an id nor host and slot are known.
    std::optional<std::int64_t> chipOf(const ChipIdentity& seen, std::optional<Nanos> time);

    /// From then on, its slot holds a new chip.
    void replace(std::int64_t chip, const Moment& time, const std::string& note);

    /// Removes a chip of which nothing is known any more, since its only faults were found to be of another.
    void forgetIfUnused(std::int64_t chip);

    /// Its summary is to be worked out again.
    void markStale(std::optional<std::int64_t> chip);

private:
    struct Stay {
        std::string host;
        std::int64_t slot = 0;
        Nanos since = 0;                  ///< From then on, the chip is taken to be there.
        Nanos seen = 0;                   ///< The first time at which it is known to be there.
        std::optional<std::int64_t> chip; ///< Not set if the chip has left, and its successor is not known.
    };

    std::optional<Stay> stayAt(const ChipIdentity& place, Nanos time);
    std::optional<std::int64_t> chipWithIdOf(const ChipIdentity& seen);
    std::int64_t occupantFor(const ChipIdentity& seen, Nanos time);
    std::int64_t newChip(const std::string& host, std::optional<std::int64_t> slot);
    void putInSlot(std::int64_t chip, const ChipIdentity& place, Nanos time);
    void leaveEarlierSlots(std::int64_t chip);
    void write(const Stay& stay);
    void describe(std::int64_t chip, const ChipIdentity& seen);

    StatementCache& m_sql;
};

} // namespace faultline::chips

#include "core/chips/history/fault_entry.h"

#include "core/base/secrets.h"
#include "core/chips/history/chip_registry.h"
#include "core/chips/history/history_rows.h"

namespace faultline::chips {

void FaultEntry::enter(PastFault fault)
{
    fault.host = knownHostName(m_sql.database(), fault.host);
    fault.chipsWithSignature = 0;
    maskSecrets(fault.note);
    const std::vector<PastFault> stored = allRows(m_sql[selectFaults + "WHERE key = ?"].with(fault.key), faultFrom);
    if (!stored.empty())
        complete(fault, stored.front());

    if (stored.empty()) {
        write(fault);
        ++m_counts.added;
    } else if (fault == stored.front()) {
        ++m_counts.known;
    } else {
        if (const std::optional<std::int64_t> former = stored.front().chip)
            m_formerChips.insert(*former);
        write(fault);
        ++m_counts.completed;
    }
    if (!fault.chip)
        ++m_counts.withoutChip;
}

EntryCounts FaultEntry::finish()
{
    for (const std::string& signature : m_signatures)
        markStaleChipsWith(signature);
    for (const std::int64_t chip : m_formerChips) {
        ChipRegistry(m_sql).markStale(chip);
        ChipRegistry(m_sql).forgetIfUnused(chip);
    }
    return m_counts;
}

/// What the logs say now goes first, since the rules may have improved.
void FaultEntry::complete(PastFault& fault, const PastFault& stored) const
{
    if (!offsetOf(fault.time) && stored.time)
        fault.time = stored.time;
    fault.source = stored.source;
    fault.chip = stored.chip;
    if (m_mode == Mode::Correct)
        return;

    if (fault.host.empty())
        fault.host = stored.host;
    if (!fault.slot)
        fault.slot = stored.slot;
    if (fault.note.empty())
        fault.note = stored.note;
}

void FaultEntry::write(PastFault& fault)
{
    const bool isNewSignature = m_signatures.insert(fault.signature).second;
    if (isNewSignature)
        markStaleChipsWith(fault.signature);
    fault.chip = ChipRegistry(m_sql).chipOf({fault.host, fault.slot}, instantOf(fault.time));
    bindFault(m_sql[replaceFault], fault);
    m_sql[replaceFault].run();
}

/// A second chip with a signature clears the first, and its leaving brings the doubt back.
void FaultEntry::markStaleChipsWith(const std::string& signature)
{
    m_sql.run("UPDATE chip SET is_stale = 1 WHERE id IN "
              "(SELECT DISTINCT chip FROM fault WHERE signature = ? AND chip IS NOT NULL LIMIT 2)",
              signature);
}

} // namespace faultline::chips

#include "core/failures/scan/record_budget.h"

#include "core/base/units.h"

namespace faultline::failures {

bool RecordSieve::keeps(const LogRecord& record)
{
    constexpr int maxRepeats = 24;
    const Clue& clue = record.clue;
    if (clue.kind == ClueKind::CoreReport)
        m_repeats.clear();

    // Each later call fails with the same words. The device's events each have their own time, and all count.
    const bool mayRepeat = clue.kind == ClueKind::Status || clue.kind == ClueKind::Result ||
                           clue.kind == ClueKind::Trigger || clue.kind == ClueKind::KernelLine ||
                           clue.kind == ClueKind::Signature;
    if (mayRepeat && m_repeats.size() < maxRecords) {
        std::string values =
            std::to_string(static_cast<int>(clue.kind)) + ' ' + record.clue.host + ' ' + record.speaker.key();
        for (const auto& [key, value] : clue.fields) {
            if (key != "headline")
                values += ' ' + value;
        }
        auto& repeats = m_repeats[std::hash<std::string>()(values)];
        ++repeats;
        if (repeats > maxRepeats)
            return false;
    }

    const bool definesFault =
        clue.kind == ClueKind::CoreReport || clue.kind == ClueKind::Extension || clue.kind == ClueKind::KernelLine;
    auto& budget = definesFault ? m_budget.forFaults : m_budget.forOthers;
    const auto left = --budget;
    if (left >= 0)
        return true;
    auto& beyondBudget = m_beyondBudget[{clue.kind, clue.field("kind")}];
    ++beyondBudget;
    return beyondBudget <= maxRepeats;
}

Message tooManyRecords()
{
    return msg("more than %1 lines tell of failures, which is the limit. Later ones are in the log viewer, but were "
               "not analysed.")
        .with(formatCount(maxRecords));
}

} // namespace faultline::failures

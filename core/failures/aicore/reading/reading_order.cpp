#include "core/failures/aicore/reading/reading_order.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace faultline::failures {
namespace {

bool isAboutAFault(const Clue& clue)
{
    return clue.kind <= ClueKind::AtomicStatus || clue.fields.contains("isTiedToFault");
}

/// A log may lie in two folders. Two hosts may also log the same words, but then differ in a line of the same time.
class RecordCopies {
public:
    explicit RecordCopies(const std::vector<PlacedRecord>& records)
    {
        for (const PlacedRecord& placed : records) {
            if (placed.record->hasLogHead)
                m_lines[writerOf(placed)][placed.record->clue.time].insert(placed.record->clue.line.text);
        }
    }

    bool repeatsEarlier(const PlacedRecord& placed)
    {
        const LogRecord& record = *placed.record;
        const std::string words = record.speaker.key() + record.clue.time + record.clue.line.text;
        const std::string writer = writerOf(placed);
        if (!m_seen.insert(writer + '\n' + words).second)
            return true;
        const std::string& first = m_firstWriters.try_emplace(words, writer).first->second;
        return first != writer && areOneWriter(first, writer);
    }

private:
    static std::string writerOf(const PlacedRecord& placed)
    {
        return fmt::format("{}\n{}", placed.origin(), placed.record->speaker.pid.value_or(0));
    }

    bool areOneWriter(const std::string& first, const std::string& second)
    {
        const auto [answer, isNew] = m_answers.try_emplace({first, second});
        const auto agrees = [&firstLines = m_lines[first]](const auto& ofOneTime) {
            const auto found = firstLines.find(ofOneTime.first);
            return found == firstLines.end() || found->second == ofOneTime.second;
        };
        if (isNew)
            answer->second = std::ranges::all_of(m_lines[second], agrees);
        return answer->second;
    }

    std::map<std::string, std::map<std::string, std::set<std::string_view>>> m_lines; ///< By writer and time.
    std::unordered_set<std::string> m_seen;
    std::unordered_map<std::string, std::string> m_firstWriters;
    std::map<std::pair<std::string, std::string>, bool> m_answers;
};

} // namespace

std::vector<PlacedRecord> inReadingOrder(const std::vector<LogContent>& files)
{
    std::vector<PlacedRecord> all;
    for (const LogContent& file : files) {
        for (const LogRecord& record : file.records) {
            if (isAboutAFault(record.clue))
                all.push_back({&record});
        }
    }

    RecordCopies copies(all);
    std::vector<PlacedRecord> records;
    for (const PlacedRecord& placed : all) {
        if (!placed.record->hasLogHead || !copies.repeatsEarlier(placed))
            records.push_back(placed);
    }

    const auto console =
        std::ranges::stable_partition(records, [](const PlacedRecord& placed) { return placed.record->hasLogHead; });
    std::stable_sort(records.begin(), console.begin(), [](const PlacedRecord& a, const PlacedRecord& b) {
        return a.record->clue.time < b.record->clue.time;
    });
    return records;
}

} // namespace faultline::failures

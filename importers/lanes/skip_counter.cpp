#include "importers/lanes/skip_counter.h"

#include "core/base/units.h"

namespace faultline::importers {

void SkipCounter::add(const Message& reason, std::int64_t place, std::int64_t count)
{
    const auto [entry, isNew] = m_entries.try_emplace(reason.pattern, Entry{.reason = reason, .firstPlace = place});
    entry->second.count += count;
}

void SkipCounter::addAll(const SkipCounter& later)
{
    for (const auto& [pattern, entry] : later.m_entries)
        add(entry.reason, entry.firstPlace, entry.count);
}

void SkipCounter::report(const std::string& file, const Message& wording, ImportReport& report) const
{
    for (const auto& [pattern, entry] : m_entries)
        report.push_back({Severity::Warning, file,
                          wording.with(formatCount(entry.count), entry.reason, formatCount(entry.firstPlace))});
}

} // namespace faultline::importers

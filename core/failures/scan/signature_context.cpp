#include "core/failures/scan/signature_context.h"

#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace faultline::failures {

namespace {

void takeFromError(const Clue& error, LogRecord& sign)
{
    Clue& clue = sign.clue;
    if (error.fields.contains("frame"))
        clue.fields.try_emplace("frame", error.field("frame"));
    if (clue.pid || !error.pid)
        return;
    clue.pid = error.pid;
    sign.speaker.pid = error.pid;
    if (clue.time.empty())
        clue.time = error.time;
}

} // namespace

void completeSignatures(std::vector<LogRecord>& records, std::span<const LineRange> survivedLines)
{
    constexpr std::int64_t linesOfAnException = 8;
    std::multimap<std::int64_t, const Clue*> errors;
    for (const LogRecord& record : records) {
        if (record.clue.kind == ClueKind::ErrorLine && !record.hasLogHead)
            errors.emplace(record.clue.line.line, &record.clue);
    }

    for (LogRecord& record : records) {
        if (record.clue.kind != ClueKind::Signature)
            continue;
        const std::int64_t line = record.clue.line.line;
        const auto survived = std::ranges::lower_bound(survivedLines, line, {}, &LineRange::last);
        if (survived != survivedLines.end() && survived->first <= line)
            record.clue.fields["isSurvived"] = "1";

        // The launcher's last word has a pid too, but it is the launcher's own.
        const auto end = errors.upper_bound(line + linesOfAnException);
        for (auto error = errors.lower_bound(line); error != end; ++error) {
            const Clue& near = *error->second;
            const bool isOfOtherRank = near.rank && record.clue.rank && near.rank != record.clue.rank;
            if (!isOfOtherRank && !contains(near.line.text, "Device:-1"))
                takeFromError(near, record);
        }
    }
}

} // namespace faultline::failures

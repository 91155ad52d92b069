#include "importers/logs/csv_log.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "importers/input/csv_file.h"
#include "importers/input/file_head.h"

#include <algorithm>

namespace faultline::importers {

namespace {

using CsvRow = std::vector<std::string>;

constexpr std::size_t largestCsvLog = std::size_t{512} << 20;
constexpr std::size_t rowsUpToLogHeader = 5;

std::optional<std::size_t> columnNamed(const CsvRow& header, const RE2& name)
{
    const auto found =
        std::ranges::find_if(header, [&](const std::string& cell) { return RE2::FullMatch(cell, name); });
    return found == header.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - header.begin()));
}

struct LogColumns {
    explicit LogColumns(const CsvRow& header = {}) : count(header.size())
    {
        static const RE2 messageName(R"((?i)\W*(?:\w+\.)?(?:message|msg|log|line|content|_raw|日志内容|内容)\s*)",
                                     RE2::Latin1);
        static const RE2 timeName(R"((?i)\W*_*(?:time|timestamp|date|datetime|ts|时间)_*\s*)", RE2::Latin1);
        static const RE2 hostName(R"((?i)\W*(?:\w+\.)*(?:host|node|pod)(?:[._]?name)?\s*)", RE2::Latin1);
        message = columnNamed(header, messageName);
        time = columnNamed(header, timeName);
        host = columnNamed(header, hostName);
    }

    std::size_t count;
    std::optional<std::size_t> message;
    std::optional<std::size_t> time;
    std::optional<std::size_t> host;
};

std::string_view cellAt(const CsvRow& row, std::optional<std::size_t> column)
{
    return column && *column < row.size() ? std::string_view(row[*column]) : std::string_view();
}

/// The one that the header, or else the first line, has most of.
char separatorOfLog(std::string_view head)
{
    std::string_view chosenLine = head.substr(0, head.find('\n'));
    forEachLine(head, [&](std::string_view line) {
        if (chosenLine.find_first_of(",;\t") == std::string_view::npos && line.find('"') == std::string_view::npos &&
            !contains(line, " "))
            chosenLine = line;
    });
    return std::ranges::max({',', ';', '\t'}, {}, [&](char mark) { return std::ranges::count(chosenLine, mark); });
}

/// Services spell dates in many ways, but the time of day or the count since the epoch orders neighbours.
std::string orderOfTime(std::string_view time)
{
    static const RE2 telling(R"((\d\d:\d\d:\d\d[.,\d]*|^\d{10,}))", RE2::Latin1);
    std::string found;
    RE2::PartialMatch(time, telling, &found);
    return found;
}

/// Without a header, the longest cell is the message. One that was not quoted runs on into further cells.
std::string linesOfRow(const CsvRow& row, const LogColumns& columns, char separator)
{
    std::string prefix;
    if (const std::string_view time = cellAt(row, columns.time); parseClock(time))
        prefix += '[' + std::string(time) + "] ";
    if (const std::string_view host = cellAt(row, columns.host); !host.empty())
        prefix += std::string(host) + ": ";

    std::string message(cellAt(row, columns.message));
    if (!columns.message && !row.empty())
        message = std::ranges::max(row, {}, &std::string::size);
    if (columns.message && *columns.message + 1 == columns.count) {
        for (std::size_t more = columns.count; more < row.size(); ++more)
            message += separator + row[more];
    }

    std::string lines;
    forEachLine(message, [&](std::string_view line) { lines.append(prefix).append(line) += '\n'; });
    return lines.empty() ? "\n" : lines;
}

} // namespace

std::string linesOfCsvLog(InputFile& text)
{
    const char separator = separatorOfLog(text.peek(fileHeadSize));
    LogColumns columns;
    std::vector<std::string> rows;
    std::size_t bytes = 0;
    std::string lastTime;
    std::int64_t stepsBack = 0;
    bool hasText = false;

    forEachCsvRow(text, separator, [&](const CsvRow& row) {
        if (!columns.message && rows.size() < rowsUpToLogHeader && LogColumns(row).message) {
            columns = LogColumns(row);
            rows.emplace_back("\n");
            return;
        }

        const std::string time = orderOfTime(cellAt(row, columns.time));
        if (!lastTime.empty() && !time.empty() && time != lastTime)
            stepsBack += time < lastTime ? 1 : -1;
        lastTime = time;
        hasText = hasText || (columns.message ? !trimmed(cellAt(row, columns.message)).empty() : !row.empty());
        bytes += rows.emplace_back(linesOfRow(row, columns, separator)).size();
        if (bytes > largestCsvLog)
            throw Error(msg("not read: a file of its kind may have %1 MiB at most.").with(largestCsvLog >> 20));
    });

    if (!hasText)
        throw Error(msg("the export holds no lines of a log."));
    if (stepsBack > 0)
        std::ranges::reverse(rows);
    std::string lines;
    lines.reserve(bytes);
    for (const std::string& row : rows)
        lines += row;
    return lines;
}

} // namespace faultline::importers

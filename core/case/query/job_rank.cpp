#include "core/case/query/job_rank.h"

#include "core/base/text.h"
#include "core/case/query/capture_runs.h"

#include <fmt/format.h>

namespace faultline::inline cases {

namespace {

std::string_view folderOfLabel(std::string_view label)
{
    const std::size_t slash = label.rfind('/');
    return slash == std::string_view::npos ? label : label.substr(0, slash);
}

/// Its folder alone, if no other capture of its rank lies there.
std::string shortLabelOf(const Case& source, const Capture& capture)
{
    const std::string_view folder = folderOfLabel(capture.label);
    const bool isShared = std::ranges::any_of(source.captures(), [&](const Capture& other) {
        return other.id != capture.id && other.rank == capture.rank && folderOfLabel(other.label) == folder;
    });
    return isShared ? capture.label : std::string(folder);
}

} // namespace

Message JobRank::title(const Case& source) const
{
    if (capture && rank && std::ranges::count(source.captures(), rank, &Capture::rank) > 1)
        return msg("Rank %1 in %2").with(*rank, shortLabelOf(source, source.capture(*capture)));
    if (capture)
        return source.capture(*capture).title();
    return rank ? msg("Rank %1").with(*rank) : msg("A rank without a number");
}

Table tableByRank(const std::vector<Column>& columns)
{
    Table table{{{"rank", msg("Rank"), ColumnType::Identifier}, {"capture", msg("Capture"), ColumnType::Identifier}}};
    table.columns.insert(table.columns.end(), columns.begin(), columns.end());
    return table;
}

TableRow rowOfRank(const JobRank& jobRank, std::vector<Cell> cells)
{
    cells.insert(cells.begin(), {cellOf(jobRank.rank), cellOf(MaybeNumber(jobRank.capture))});
    return {std::move(cells)};
}

std::vector<const Capture*> Scope::capturesOf(const Case& source) const
{
    std::vector<const Capture*> captures;
    for (const Capture& candidate : source.captures()) {
        if (candidate.isOfJob() && has(JobRank::of(candidate)))
            captures.push_back(&candidate);
    }
    return captures;
}

Runs::Runs(const Case& source)
{
    const std::vector<std::vector<const Capture*>> runs = capturesByRun(source);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        for (const Capture* capture : runs[run]) {
            m_runs[capture->id] = run;
            if (capture->rank)
                m_capturesByRank[*capture->rank].push_back(capture->id);
        }
    }
}

JobRank Runs::jobRankOfResult(const Table& results, std::size_t row) const
{
    const MaybeNumber rank = results.integerAt(row, "rank");
    if (const MaybeNumber capture = results.integerAt(row, "capture"))
        return {rank, static_cast<CaptureId>(*capture)};

    const auto known = rank ? m_capturesByRank.find(*rank) : m_capturesByRank.end();
    const bool isOne = known != m_capturesByRank.end() && known->second.size() == 1;
    return {rank, isOne ? std::optional(known->second.front()) : std::nullopt};
}

std::string rankRanges(std::vector<std::int64_t> ranks)
{
    std::ranges::sort(ranks);
    std::vector<std::string> parts;
    for (std::size_t first = 0, last = 0; first < ranks.size(); first = ++last) {
        while (last + 1 < ranks.size() && ranks[last + 1] - 1 <= ranks[last])
            ++last;
        parts.push_back(ranks[first] == ranks[last] ? std::to_string(ranks[first])
                                                    : fmt::format("{}-{}", ranks[first], ranks[last]));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

Cell listCell(const std::vector<std::int64_t>& numbers)
{
    return cellUnlessEmpty(fmt::to_string(fmt::join(numbers, ",")));
}

std::vector<std::int64_t> parseRankSet(std::string_view text)
{
    std::vector<std::int64_t> ranks;
    for (const std::string_view item : split(text, ',')) {
        std::string digits;
        std::ranges::copy_if(item, std::back_inserter(digits), isDigit);
        if (const MaybeNumber rank = parseInteger(digits))
            ranks.push_back(*rank);
    }
    return ranks;
}

} // namespace faultline::inline cases

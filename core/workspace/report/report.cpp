#include "core/workspace/report/report.h"

#include "core/case/file/note_store.h"
#include "core/workspace/notes/note_table.h"

#include <algorithm>
#include <chrono>
#include <numeric>

namespace faultline {

namespace {

constexpr std::size_t maxColumnsOnPage = 10;

Grid withOnly(const Grid& grid, const std::vector<std::size_t>& columns)
{
    Grid part;
    part.rows.resize(grid.rows.size());
    for (const std::size_t column : columns) {
        part.titles.push_back(grid.titles[column]);
        part.isNumeric.push_back(grid.isNumeric[column]);
        for (std::size_t row = 0; row < grid.rows.size(); ++row)
            part.rows[row].push_back(grid.rows[row][column]);
    }
    return part;
}

/// How many columns from the left it takes to tell the rows apart, up to three.
std::size_t keyColumnsOf(const Grid& grid)
{
    constexpr std::size_t most = 3;
    std::vector<std::string> keys(grid.rows.size());
    for (std::size_t count = 1; count < most; ++count) {
        for (std::size_t row = 0; row < keys.size(); ++row)
            keys[row] += grid.rows[row][count - 1].english() + '\n';
        if (std::set(keys.begin(), keys.end()).size() == keys.size())
            return count;
    }
    return most;
}

} // namespace

ReportedCase ReportedCase::of(const CasePointer& source, const Diagnosis& diagnosis, const TimelineLinks& links)
{
    return {source,
            std::make_shared<const OpenCase>(source),
            std::make_shared<const Diagnosis>(diagnosis),
            std::make_shared<const LogIndex>(source->bundles()),
            std::make_shared<const TimelineLinks>(links),
            NoteStore(source->path()).notes()};
}

void Report::addTable(const Grid& grid)
{
    const std::size_t count = grid.titles.size();
    if (grid.rows.empty() || count == 0)
        return;
    if (count <= maxColumnsOnPage)
        return add(grid);

    const std::size_t keys = keyColumnsOf(grid);
    const std::size_t parts = (count - keys - 1) / (maxColumnsOnPage - keys) + 1;
    for (std::size_t part = 0; part < parts; ++part) {
        std::vector<std::size_t> columns(keys);
        std::iota(columns.begin(), columns.end(), 0);
        for (std::size_t own = (count - keys) * part / parts; own < (count - keys) * (part + 1) / parts; ++own)
            columns.push_back(keys + own);
        add(withOnly(grid, columns));
    }
    std::get<Grid>(blocks.back()).notes = grid.notes;
}

void Report::addList(const Message& heading, const std::vector<Message>& items, bool isNumbered)
{
    if (items.empty())
        return;
    add(Heading{heading, 3});
    add(BulletList{items, isNumbered});
}

Message writtenNow()
{
    const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
    return msg("Written by Faultline %1 on %2.").with(FAULTLINE_VERSION, formatDate(now.count()));
}

} // namespace faultline

#include "core/document/document.h"

#include <numeric>
#include <set>
#include <utility>

namespace faultline::document {

namespace {

constexpr std::size_t maxColumnsOnPage = 10;

Grid withOnly(const Grid& grid, const std::vector<std::size_t>& columns)
{
    Grid part{.markedRows = grid.markedRows};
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

std::vector<Grid> partsForPage(const Grid& grid)
{
    const std::size_t keyCount = keyColumnsOf(grid);
    const std::size_t otherCount = grid.titles.size() - keyCount;
    const std::size_t partCount = (otherCount - 1) / (maxColumnsOnPage - keyCount) + 1;
    std::vector<Grid> parts;
    for (std::size_t part = 0; part < partCount; ++part) {
        std::vector<std::size_t> columns(keyCount);
        std::iota(columns.begin(), columns.end(), 0);
        const std::size_t first = otherCount * part / partCount;
        const std::size_t end = otherCount * (part + 1) / partCount;
        for (std::size_t other = first; other < end; ++other)
            columns.push_back(keyCount + other);
        parts.push_back(withOnly(grid, columns));
    }
    parts.back().notes = grid.notes;
    return parts;
}

} // namespace

std::vector<Fact> Card::allFacts() const
{
    std::vector<Fact> all = facts;
    if (!gain.value.empty())
        all.insert(all.begin(), gain.asFact());
    for (const Text& symptom : symptoms)
        all.push_back({msg("Symptom"), symptom});
    if (!fix.empty())
        all.push_back({msg("Fix"), fix});
    return all;
}

Fact KeyFigure::asFact() const
{
    std::vector<Message> remarks = {caption, caveat};
    std::erase_if(remarks, [](const Message& remark) { return remark.empty(); });
    if (remarks.empty())
        return {name, value};
    return {name, msg("%1 (%2)").with(value, joined(remarks, "; "))};
}

std::vector<Fact> KeyFigures::asFacts() const
{
    std::vector<Fact> facts;
    for (const KeyFigure& figure : figures)
        facts.push_back(figure.asFact());
    return facts;
}

double longestBarOf(std::span<const EvidenceBar> bars)
{
    double longest = 0;
    for (const EvidenceBar& bar : bars)
        longest = std::max(longest, bar.value);
    return longest > 0 ? longest : 1;
}

void Document::addTable(Grid grid)
{
    if (!grid.rows.empty() && !grid.titles.empty())
        add(std::move(grid));
}

void Document::addList(const Message& heading, const std::vector<Message>& items, bool isNumbered)
{
    if (items.empty())
        return;
    add(Heading{.text = heading, .level = 3});
    add(BulletList{.items = {items.begin(), items.end()}, .isNumbered = isNumbered});
}

void Document::splitWideTables()
{
    for (Block& block : std::exchange(blocks, {})) {
        const auto* grid = std::get_if<Grid>(&block);
        if (!grid || grid->titles.size() <= maxColumnsOnPage) {
            add(std::move(block));
            continue;
        }
        for (Grid& part : partsForPage(*grid))
            add(std::move(part));
    }
}

} // namespace faultline::document

#pragma once

#include "core/base/progress.h"
#include "core/case/file/datasets.h"

#include <algorithm>

namespace faultline::inline cases {

/// A stored row, whose cells are taken one after the other. A cell of another type counts as unknown.
class DatasetRow {
public:
    explicit DatasetRow(std::vector<Cell> cells) : m_cells(std::move(cells)) {}

    std::optional<std::int64_t> integer() { return next<std::int64_t>(); }

    std::optional<double> real() { return next<double>(); }

    std::string text() { return next<std::string>().value_or(""); }

    /// Unknown unless it is a size, a count or a time that sums cannot overflow with.
    std::optional<std::int64_t> upTo(std::int64_t most)
    {
        const std::optional<std::int64_t> number = integer();
        return number && *number >= 0 && *number <= most ? number : std::nullopt;
    }

private:
    template<typename Value>
    std::optional<Value> next()
    {
        auto* value = std::get_if<Value>(&m_cells.at(m_next));
        ++m_next;
        return value ? std::optional(std::move(*value)) : std::nullopt;
    }

    std::vector<Cell> m_cells;
    std::size_t m_next = 0;
};

/// Visits the rows of all sources, with their cells in the order of the schema.
inline void forEachRowOf(const Case& source, const DatasetSchema& schema, const Progress& progress,
                         const std::function<void(CaptureId source, DatasetRow& row)>& visit)
{
    forEachDatasetRow(source, schema.kind, schema.columns, [&](CaptureId id, std::vector<Cell> cells) {
        progress.throwIfCancelled();
        DatasetRow row(std::move(cells));
        visit(id, row);
    });
}

/// What users know a source by.
inline std::string pathOfSource(const Case& source, CaptureId id)
{
    const auto found = std::ranges::find(source.sources(), id, &StoredSource::id);
    return found == source.sources().end() ? std::string() : found->path;
}

} // namespace faultline::inline cases

#include "core/case/query/sql/query_result.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/file/slice_reader.h"

#include <algorithm>

namespace faultline::inline cases {
namespace {

class LimitedSink : public RowSink {
public:
    LimitedSink(QueryResult& result, std::size_t limit) : m_result(result), m_limit(limit) {}

    void begin(const std::vector<Column>& columns) override { m_result.table.columns = columns; }

    void add(std::vector<Cell> cells) override
    {
        m_result.isCut = m_result.table.rows.size() == m_limit;
        if (m_result.isCut)
            throw Error::cancelled();
        m_result.table.rows.push_back({std::move(cells)});
    }

private:
    QueryResult& m_result;
    std::size_t m_limit;
};

/// Reads the cells of a row by the names of their columns.
struct NamedCells {
    const Table& table;
    const TableRow& row;

    Cell operator[](std::string_view key) const
    {
        const auto column = std::ranges::find(table.columns, key, [](const Column& one) { return lowerCase(one.key); });
        return column == table.columns.end() ? Cell()
                                             : row.cells[static_cast<std::size_t>(column - table.columns.begin())];
    }

    std::optional<std::int64_t> integer(std::string_view key) const
    {
        const Cell cell = (*this)[key];
        return std::holds_alternative<std::int64_t>(cell) ? std::optional(std::get<std::int64_t>(cell)) : std::nullopt;
    }
};

/// A track's id looks just like a slice's. Where the query reads both tables, the first row decides.
bool idsAreSlices(SliceReader& reader, const Table& table, const std::string& sql)
{
    const NamedCells cells{table, table.rows.front()};
    const SliceId id = SliceId::fromNumber(cells.integer("id").value_or(-1));
    if (!reader.exists(id))
        return false;

    const Slice slice = reader.slice(id);
    return cells.integer("ts") == slice.time.begin || cells.integer("dur") == slice.time.length() ||
           cells["name"] == Cell(reader.name(slice)) ||
           (RE2::PartialMatch(sql, R"((?i)\bslice\b)") && !RE2::PartialMatch(sql, R"((?i)\btrack\b)"));
}

std::optional<CaptureId> captureOfRow(const Case& source, const NamedCells& cells)
{
    if (const auto capture = cells.integer("capture"))
        return static_cast<CaptureId>(*capture);
    if (const auto track = cells.integer("track_id"))
        return TrackId::fromNumber(*track).capture;

    const std::optional<std::int64_t> rank = cells.integer("rank");
    const auto capture = rank ? std::ranges::find(source.captures(), rank, &Capture::rank) : source.captures().end();
    return capture == source.captures().end() ? std::nullopt : std::optional(capture->id);
}

void pointRowsAtTimeline(const Case& source, Table& table, const std::string& sql)
{
    const std::optional<TimeRange> whole = source.time();
    if (!whole || table.rows.empty())
        return;

    SliceReader reader(source);
    const bool hasIds = idsAreSlices(reader, table, sql);
    const TimeRange near{whole->begin - oneHour, whole->end + oneHour};
    for (TableRow& row : table.rows) {
        const NamedCells cells{table, row};
        const auto id =
            SliceId::fromNumber(cells.integer("slice_id").value_or(hasIds ? cells.integer("id").value_or(-1) : -1));
        if (reader.exists(id)) {
            row.slice = id;
        } else if (const auto start = cells.integer("ts"); start && near.contains({*start, *start})) {
            const Nanos length = std::clamp<Nanos>(cells.integer("dur").value_or(0), 0, near.end - *start);
            row.time = {{*start, *start + length}, captureOfRow(source, cells)};
        }
    }
}

/// Numbers keep every digit, and line up on the right.
void alignNumbers(Table& table)
{
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const auto isText = [column](const TableRow& row) {
            return std::holds_alternative<std::string>(row.cells[column]);
        };
        if (std::ranges::none_of(table.rows, isText))
            table.columns[column].type = ColumnType::Identifier;
    }
}

} // namespace

QueryResult runLimitedQuery(SqlSession& session, const Case& source, const std::string& sql, std::size_t limit,
                            Progress& progress)
{
    QueryResult result;
    LimitedSink sink(result, limit);
    if (Result<void> outcome = session.run(sql, sink, progress); !result.isCut)
        required(std::move(outcome));

    pointRowsAtTimeline(source, result.table, sql);
    alignNumbers(result.table);
    return result;
}

} // namespace faultline::inline cases

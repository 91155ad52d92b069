#include "core/case/blocks/dataset.h"

#include "core/base/bytes.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/secrets.h"
#include "core/case/blocks/blocks.h"

#include <set>

namespace faultline::inline cases {

// A block holds its number of rows, and then column after column. A column holds the type of each cell, and then the
// values: integers as differences, reals as they are, and texts with their length. Unknown cells have no value.

namespace {

/// The values are stored in case files.
enum class CellType : std::uint8_t { Unknown, Integer, Real, Text };

CellType typeOfCell(const Cell& cell)
{
    if (std::holds_alternative<std::monostate>(cell))
        return CellType::Unknown;
    if (std::holds_alternative<std::int64_t>(cell))
        return CellType::Integer;
    return std::holds_alternative<double>(cell) ? CellType::Real : CellType::Text;
}

void writeColumn(ByteWriter& out, const std::vector<std::vector<Cell>>& rows, std::size_t column)
{
    for (const std::vector<Cell>& row : rows)
        out.number(static_cast<std::uint8_t>(typeOfCell(row[column])));

    std::int64_t previous = 0;
    for (const std::vector<Cell>& row : rows) {
        const Cell& cell = row[column];
        if (const auto* integer = std::get_if<std::int64_t>(&cell))
            out.delta(*integer, previous);
        else if (const auto* real = std::get_if<double>(&cell))
            out.real(*real);
        else if (typeOfCell(cell) == CellType::Text)
            out.text(exactText(cell));
    }
}

void readColumn(ByteReader& in, std::vector<std::vector<Cell>>& rows, std::size_t column)
{
    std::vector<CellType> types(rows.size());
    for (CellType& type : types) {
        const std::uint64_t number = in.number();
        checkStored(number <= static_cast<std::uint8_t>(CellType::Text));
        type = static_cast<CellType>(number);
    }

    std::int64_t previous = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (types[row] == CellType::Integer)
            rows[row][column] = in.delta(previous);
        else if (types[row] == CellType::Real)
            rows[row][column] = in.real();
        else if (types[row] == CellType::Text)
            rows[row][column] = std::string(in.text());
    }
}

std::string encodeDatasetBlock(const std::vector<std::vector<Cell>>& rows)
{
    ByteWriter out;
    out.number(rows.size());
    for (std::size_t column = 0; column < rows.front().size(); ++column)
        writeColumn(out, rows, column);
    return compress(out.bytes());
}

} // namespace

bool DatasetSchema::isWellFormed() const
{
    constexpr std::size_t maxColumns = 1000;
    static const RE2 plainName("[a-z][a-z0-9_]*");

    std::set<std::string> keys;
    for (const Column& column : columns) {
        if (!RE2::FullMatch(column.key, plainName) || !keys.insert(column.key).second)
            return false;
    }
    return RE2::FullMatch(kind, plainName) && !columns.empty() && columns.size() <= maxColumns;
}

DatasetBuilder::DatasetBuilder(DatasetSchema schema) : m_dataset{.schema = std::move(schema)}
{
    if (!m_dataset.schema.isWellFormed())
        throw Error(msg("The dataset %1 needs columns, and distinct names of lower-case letters, digits and _.")
                        .with(m_dataset.schema.kind));
}

void DatasetBuilder::add(std::vector<Cell> cells)
{
    cells.resize(m_dataset.schema.columns.size());
    for (Cell& cell : cells) {
        auto* text = std::get_if<std::string>(&cell);
        if (text && mayHoldSecret(*text))
            maskSecrets(*text);
    }

    m_openRows.push_back(std::move(cells));
    ++m_dataset.rowCount;
    if (m_openRows.size() == blockCapacity) {
        m_dataset.frames.push_back(encodeDatasetBlock(m_openRows));
        m_openRows.clear();
    }
}

EncodedDataset DatasetBuilder::encoded() const
{
    EncodedDataset dataset = m_dataset;
    if (!m_openRows.empty())
        dataset.frames.push_back(encodeDatasetBlock(m_openRows));
    return dataset;
}

std::vector<std::vector<Cell>> decodeDatasetBlock(std::string_view frame, std::size_t columnCount)
{
    const std::string bytes = decompress(frame);
    ByteReader in(bytes);
    const std::size_t rowCount = in.count();
    checkStored(rowCount <= blockCapacity && rowCount * columnCount <= bytes.size());

    std::vector<std::vector<Cell>> rows(rowCount, std::vector<Cell>(columnCount));
    for (std::size_t column = 0; column < columnCount; ++column)
        readColumn(in, rows, column);
    return rows;
}

} // namespace faultline::inline cases

#include "app/cli/table_writer.h"

#include "app/cli/terminal.h"
#include "core/base/csv.h"
#include "core/base/text.h"
#include "core/document/aligned_columns.h"
#include "core/document/analysis.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>
#include <utility>

namespace faultline::app {
namespace {

using Json = nlohmann::ordered_json;

Json jsonList(const std::string& text, ColumnType type)
{
    Json items = Json::array();
    if (text.empty())
        return items;
    for (const std::string_view item : split(text, ','))
        items.push_back(type == ColumnType::IntegerList ? Json(parseInteger(item).value_or(0)) : Json(item));
    return items;
}

Json jsonRow(const std::vector<Column>& columns, const std::vector<Cell>& cells)
{
    Json row = Json::object();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const bool isList = columns[i].type == ColumnType::IntegerList || columns[i].type == ColumnType::TextList;
        if (const auto* text = std::get_if<std::string>(&cells[i]); text && isList) {
            row[columns[i].key] = jsonList(*text, columns[i].type);
            continue;
        }
        if (const auto* flag = std::get_if<std::int64_t>(&cells[i]); flag && columns[i].type == ColumnType::Flag) {
            row[columns[i].key] = *flag != 0;
            continue;
        }
        row[columns[i].key] = std::visit(
            []<typename Value>(const Value& value) -> Json {
                if constexpr (std::same_as<Value, std::monostate>)
                    return nullptr;
                else if constexpr (std::same_as<Value, Message>)
                    return value.english();
                else
                    return value;
            },
            cells[i]);
    }
    return row;
}

/// JSON need not escape DEL and the controls from U+0080 on, but a terminal obeys them.
std::string jsonText(const Json& value, int indent)
{
    std::string text = value.dump(indent, ' ', false, Json::error_handler_t::replace);
    if (text.find('\x7f') == std::string::npos && text.find('\xc2') == std::string::npos)
        return text;

    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isHighControl = text[at] == '\xc2' && static_cast<unsigned char>(text[at + 1]) < 0xa0;
        if (isHighControl)
            ++at;
        if (isHighControl || text[at] == '\x7f')
            escaped += fmt::format("\\u{:04x}", static_cast<unsigned char>(text[at]));
        else
            escaped += text[at];
    }
    return escaped;
}

class JsonWriter : public TableWriter {
public:
    explicit JsonWriter(std::ostream& out) : m_out(out) {}

    void begin(const std::vector<Column>& columns) override
    {
        m_columns = columns;
        m_out << "{\"rows\": [";
    }

    void add(std::vector<Cell> cells) override
    {
        m_out << std::exchange(m_separator, ",\n") << jsonText(jsonRow(m_columns, cells), -1);
    }

    void end() override { m_out << "\n]}\n"; }

private:
    std::ostream& m_out;
    std::vector<Column> m_columns;
    const char* m_separator = "\n";
};

class CsvWriter : public TableWriter {
public:
    explicit CsvWriter(std::ostream& out) : m_out(out) {}

    void begin(const std::vector<Column>& columns) override { m_out << withoutControls(csvHeader(columns)); }

    void add(std::vector<Cell> cells) override { m_out << withoutControls(csvLine(cells)); }

    void end() override {}

private:
    std::ostream& m_out;
};

/// Aligned columns. Their widths come from the first rows, so that a long result starts to appear at once.
class TextWriter : public TableWriter {
public:
    explicit TextWriter(std::ostream& out) : m_out(out) {}

    void begin(const std::vector<Column>& columns) override
    {
        m_columns = columns;
        m_aligned = document::AlignedColumns(columns.size());
        std::vector<Cell> titles;
        std::ranges::transform(columns, std::back_inserter(titles), &Column::title);
        add(titles);
    }

    void add(std::vector<Cell> cells) override
    {
        constexpr std::size_t rowsMeasured = 1000;
        std::vector<std::string> texts;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const Cell& cell = cells[column];
            texts.push_back(printable(readable(cell, m_columns[column].type)));
            if (std::holds_alternative<std::int64_t>(cell) || std::holds_alternative<double>(cell))
                m_aligned.alignRight(column);
        }
        m_aligned.addRow(std::move(texts));
        if (m_aligned.pendingRows() == rowsMeasured)
            m_aligned.flush(m_out);
    }

    void end() override { m_aligned.flush(m_out); }

private:
    std::ostream& m_out;
    std::vector<Column> m_columns;
    document::AlignedColumns m_aligned{0};
};

} // namespace

std::unique_ptr<TableWriter> TableWriter::create(OutputFormat format, std::ostream& out)
{
    if (format == OutputFormat::Json)
        return std::make_unique<JsonWriter>(out);
    if (format == OutputFormat::Csv)
        return std::make_unique<CsvWriter>(out);
    return std::make_unique<TextWriter>(out);
}

void printTable(const Table& table, OutputFormat format, std::ostream& out)
{
    const std::unique_ptr<TableWriter> writer = TableWriter::create(format, out);
    writer->begin(table.columns);
    for (const TableRow& row : table.rows)
        writer->add(row.cells);
    writer->end();
}

void printBrief(const Table& table, OutputFormat format, const std::vector<std::string>& textKeys)
{
    if (format != OutputFormat::Text)
        printTable(table, format, std::cout);
    else if (!table.rows.empty())
        printTable(document::briefTable(table, textKeys), format, std::cout);
    std::cout.flush();
    for (const Message& note : table.notes)
        printDiagnostic("note", note);
}

Json jsonRows(const Table& table)
{
    Json rows = Json::array();
    for (const TableRow& row : table.rows)
        rows.push_back(jsonRow(table.columns, row.cells));
    return rows;
}

void printJson(const Json& value, std::ostream& out)
{
    out << jsonText(value, 2) << '\n';
}

} // namespace faultline::app

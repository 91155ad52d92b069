#include "importers/profile/database/table_scan.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/blocks/capture_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace faultline::importers {
namespace {

constexpr std::int64_t rowsBetweenReports = 8192;

std::string comparableName(std::string_view name)
{
    std::string plain = lowerCase(name);
    std::erase(plain, '_');
    return plain;
}

std::optional<std::int64_t> roundedToInteger(std::optional<double> value)
{
    return value && std::abs(*value) < 0x1p63 ? std::optional<std::int64_t>(std::llround(*value)) : std::nullopt;
}

} // namespace

std::optional<std::int64_t> Field::convertedToInteger() const
{
    switch (sqlite3_value_type(value())) {
    case SQLITE_FLOAT:
        return roundedToInteger(sqlite3_value_double(value()));
    case SQLITE_TEXT: {
        const std::string_view digits = textOf(value());
        if (const auto whole = parseInteger(digits))
            return whole;
        if (contains(lowerCase(digits), "e"))
            return std::nullopt;
        // Through a double, a time would lose its last digits.
        return parseInteger(trimmed(digits.substr(0, digits.find('.'))));
    }
    default:
        return std::nullopt;
    }
}

std::optional<double> Field::real() const
{
    if (!exists() || sqlite3_value_type(value()) == SQLITE_NULL)
        return std::nullopt;
    const std::optional<double> number =
        holdsText() ? parseReal(trimmed(textOf(value()))) : sqlite3_value_double(value());
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::string_view> Field::text() const
{
    return exists() && sqlite3_value_type(value()) != SQLITE_NULL ? std::optional(textOf(value())) : std::nullopt;
}

bool Field::holdsText() const
{
    return exists() && sqlite3_value_type(value()) == SQLITE_TEXT;
}

TableScan::TableScan(VendorDb& file, std::string table) : m_file(file), m_table(std::move(table))
{
    file.markKnown(m_table);
    if (!file.has(m_table))
        return;

    m_database = file.connect();
    const auto everything = attempt([&] { return m_database->prepare("SELECT * FROM " + quotedIdentifier(m_table)); });
    if (!everything) {
        finish(SQLITE_ERROR);
        return;
    }
    for (int column = 0; column < sqlite3_column_count(everything->handle()); ++column)
        m_unclaimed.emplace_back(sqlite3_column_name(everything->handle(), column));

    ignore({"depth", "waitNs", "opConnectionId"}); // MindStudio Insight adds these to the files that it opens.
}

std::optional<std::string> TableScan::takeColumn(std::string_view name)
{
    const auto found = std::ranges::find(m_unclaimed, comparableName(name), comparableName);
    if (found == m_unclaimed.end())
        return std::nullopt;

    std::string actual = std::move(*found);
    m_unclaimed.erase(found);
    return actual;
}

Field TableScan::column(std::string_view name)
{
    const std::optional<std::string> actual = takeColumn(name);
    if (!actual)
        return {};

    m_selected.push_back(quotedIdentifier(*actual));
    return {m_row, m_selected.size() - 1};
}

Field TableScan::require(std::string_view name)
{
    const Field field = column(name);
    if (!field.exists())
        m_missing.emplace_back(name);
    return field;
}

void TableScan::ignore(std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names)
        takeColumn(name);
}

/// Prepares the statement, unless the table cannot be read.
void TableScan::begin()
{
    if (!m_missing.empty()) {
        m_file.report(Severity::Warning, msg("table %1 was skipped: it lacks the column %2.")
                                             .with(m_table, fmt::to_string(fmt::join(m_missing, ", "))));
    } else if (!m_unclaimed.empty()) {
        m_file.report(Severity::Warning, msg("table %1 has unknown columns, which were not read: %2.")
                                             .with(m_table, fmt::to_string(fmt::join(m_unclaimed, ", "))));
    }
    if (!m_missing.empty() || m_selected.empty()) {
        m_database.reset();
        return;
    }

    m_statement = m_database->prepare(
        fmt::format("SELECT {} FROM {} NOT INDEXED", fmt::join(m_selected, ", "), quotedIdentifier(m_table)));
    m_row.resize(m_selected.size());
}

bool TableScan::next()
{
    if (m_database && !m_statement)
        begin();
    if (!m_statement)
        return false;

    sqlite3_stmt* statement = m_statement->handle();
    if (const int status = sqlite3_step(statement); status != SQLITE_ROW) {
        finish(status);
        return false;
    }

    // These values are "unprotected", which is safe since the connection belongs to this thread alone.
    for (std::size_t column = 0; column < m_row.size(); ++column)
        m_row[column] = sqlite3_column_value(statement, static_cast<int>(column));
    ++m_rowCount;
    if (m_rowCount % rowsBetweenReports == 0)
        m_file.advance(rowsBetweenReports);
    return true;
}

void TableScan::finish(int status)
{
    if (status == SQLITE_TOOBIG) {
        m_file.report(Severity::Error,
                      msg("table %1 holds a value past the limit of 16 MiB. The rows before it (%2) were kept.")
                          .with(m_table, formatCount(m_rowCount)));
    } else if (status != SQLITE_DONE) {
        m_file.report(Severity::Error,
                      msg("table %1 is damaged or cut short (%2). The rows before that (%3) were kept.")
                          .with(m_table, sqlite3_errmsg(m_database->handle()), formatCount(m_rowCount)));
    }
    for (const Skipped& skipped : m_skipped) {
        m_file.report(Severity::Warning, msg("table %1: %2 of %3 rows skipped, the first at row %4: %5.")
                                             .with(m_table, formatCount(skipped.count), formatCount(m_rowCount),
                                                   skipped.firstRow, skipped.reason));
    }

    m_statement.reset();
    m_database.reset();
    m_file.advance(static_cast<std::uint64_t>(m_rowCount % rowsBetweenReports));
}

void TableScan::skip(const Message& reason)
{
    const auto known = std::ranges::find(m_skipped, reason, &Skipped::reason);
    if (known == m_skipped.end())
        m_skipped.push_back({.reason = reason, .count = 1, .firstRow = m_rowCount});
    else
        ++known->count;
}

std::optional<TimeRange> TableScan::timeSpan(const Field& start, const Field& end)
{
    const std::optional<Nanos> begin = start.time();
    const std::optional<Nanos> finish = end.time();

    if (!begin || !finish || *finish - *begin > longestSlice) {
        skip(msg("start or end is not a valid time"));
        return std::nullopt;
    }
    if (*finish < *begin) {
        skip(msg("the end lies before the start"));
        return std::nullopt;
    }
    return TimeRange{*begin, *finish};
}

} // namespace faultline::importers

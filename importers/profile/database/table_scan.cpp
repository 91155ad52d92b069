#include "importers/profile/database/table_scan.h"

#include "core/base/spill/piece_sizes.h"
#include "core/base/text.h"
#include "core/case/building/capture_builder.h"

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

} // namespace

bool Field::convertToInteger(int type, std::int64_t& number) const
{
    if (type == SQLITE_FLOAT) {
        const double real = sqlite3_value_double(value());
        const bool fits = std::abs(real) < 0x1p63;
        number = fits ? std::llround(real) : 0;
        return fits;
    }
    if (type != SQLITE_TEXT)
        return false;

    const std::string_view digits = textOf(value());
    if (parseIntegerInto(digits, number))
        return true;
    if (contains(lowerCase(digits), "e"))
        return false;

    // Through a double, a time would lose its last digits.
    return parseIntegerInto(trimmed(digits.substr(0, digits.find('.'))), number);
}

double Field::realOfText() const
{
    return parseReal(trimmed(textOf(value()))).value_or(NAN);
}

std::optional<std::string_view> Field::text() const
{
    return exists() && sqlite3_value_type(value()) != SQLITE_NULL ? std::optional(textOf(value())) : std::nullopt;
}

bool Field::holdsText() const
{
    return exists() && sqlite3_value_type(value()) == SQLITE_TEXT;
}

TableScan::TableScan(VendorTable& table, std::size_t piece)
    : m_table(table),
      m_piece(piece),
      m_rowsBefore(static_cast<std::int64_t>(piece * PieceSizes::current().rows)),
      m_unclaimed(table.columns())
{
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

void TableScan::reportColumns() const
{
    if (!m_missing.empty()) {
        m_table.file().report(Severity::Warning, msg("table %1 was skipped: it lacks the column %2.")
                                                     .with(m_table.name(), fmt::to_string(fmt::join(m_missing, ", "))));
    } else if (!m_unclaimed.empty()) {
        m_table.file().report(Severity::Warning,
                              msg("table %1 has unknown columns, which were not read: %2.")
                                  .with(m_table.name(), fmt::to_string(fmt::join(m_unclaimed, ", "))));
    }
}

/// SQLite hands the rows to an aggregate function far more quickly than it returns them one by one.
void TableScan::forEachRow(const std::function<void()>& visit)
{
    if (m_piece == 0)
        reportColumns();
    if (!m_missing.empty() || m_selected.empty())
        return;

    const std::shared_ptr<Database> database = m_table.file().connect();
    sqlite3_create_function(database->handle(), "take_row", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, this, nullptr, takeRow,
                            [](sqlite3_context*) {});
    const std::optional<KeyRange> rowids = m_table.rowidsOf(m_piece);
    Statement scan =
        database->prepare(fmt::format("SELECT take_row({}) FROM {} NOT INDEXED {}", fmt::join(m_selected, ", "),
                                      quotedIdentifier(m_table.name()), rowids ? "WHERE _rowid_ BETWEEN ? AND ?" : ""));
    if (rowids)
        scan.with(rowids->first, rowids->last);

    m_visit = &visit;
    const int status = sqlite3_step(scan.handle());
    if (m_error)
        std::rethrow_exception(m_error);
    if (status != SQLITE_ROW) {
        m_outcome.status = status;
        m_outcome.damage = sqlite3_errmsg(database->handle());
    }
    m_table.file().advance(static_cast<std::uint64_t>(m_outcome.rowCount % rowsBetweenReports));
    m_table.outcomeOf(m_piece) = m_outcome;
}

void TableScan::takeRow(sqlite3_context* call, int /*count*/, sqlite3_value** values)
{
    TableScan& scan = *static_cast<TableScan*>(sqlite3_user_data(call));
    try {
        scan.m_row = values;
        if (++scan.m_outcome.rowCount % rowsBetweenReports == 0)
            scan.m_table.file().advance(rowsBetweenReports);
        (*scan.m_visit)();
    } catch (...) { // It must not pass through SQLite.
        scan.m_error = std::current_exception();
        sqlite3_result_error_code(call, SQLITE_ABORT);
    }
}

void TableScan::skipSpan(TimeRange span)
{
    const bool runsBackwards = span.end >= 0 && span.end < span.begin;
    skip(runsBackwards ? msg("the end lies before the start") : msg("start or end is not a valid time"));
}

void readWholeTable(VendorDb& file, const std::string& name, const std::function<void(TableScan&)>& read)
{
    VendorTable table(file, name);
    for (std::size_t piece = 0; piece < table.pieceCount(); ++piece) {
        TableScan rows(table, piece);
        read(rows);
    }
    table.report();
}

} // namespace faultline::importers

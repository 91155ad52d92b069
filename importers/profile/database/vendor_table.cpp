#include "importers/profile/database/vendor_table.h"

#include "core/base/spill/piece_sizes.h"
#include "core/base/text.h"
#include "core/base/units.h"

#include <fmt/format.h>

#include <algorithm>

namespace faultline::importers {

namespace {

using Pieces = std::vector<std::optional<KeyRange>>;

std::int64_t rowidAfter(std::int64_t rowid, std::int64_t distance)
{
    return rowid > INT64_MAX - distance ? INT64_MAX : rowid + distance;
}

/// Where rowids are dense, the end of a piece is guessed. Elsewhere its rows must be counted, which takes longer.
/// At damage, the rest of the table becomes the last piece.
Pieces cutByRowid(const Database& database, const std::string& table)
{
    const auto rows = static_cast<std::int64_t>(PieceSizes::current().rows);
    const std::int64_t sample = std::min<std::int64_t>(rows, 64);
    Statement probe = database.prepare(
        fmt::format("SELECT _rowid_ FROM {} NOT INDEXED WHERE _rowid_ >= ? ORDER BY _rowid_ LIMIT 1 OFFSET ?", table));
    const auto find = [&](std::int64_t from, std::int64_t skipped) -> std::optional<std::int64_t> {
        const bool isFound = attempt([&] { return probe.with(from, skipped).next(); }).value_or(false);
        return isFound ? std::optional(probe.integer(0)) : std::nullopt;
    };

    Pieces pieces = {KeyRange()};
    for (std::optional<std::int64_t> first = find(INT64_MIN, 0); first;) {
        const std::optional<std::int64_t> sampled = find(*first, sample);
        const bool isDense = sampled && *sampled <= rowidAfter(*first, 8 * sample);
        const std::optional<std::int64_t> next = isDense ? find(rowidAfter(*first, rows), 0) : find(*first, rows);
        if (next <= first)
            break;
        pieces.back()->last = *next - 1;
        pieces.emplace_back(KeyRange{.first = *next});
        first = next;
    }
    return pieces;
}

Pieces endsOfTable(const Database& database, const std::string& table)
{
    constexpr int rows = 2048;
    const auto bound = [&](std::string_view order) {
        const std::string sql =
            fmt::format("SELECT _rowid_ FROM {} NOT INDEXED ORDER BY _rowid_ {} LIMIT 1 OFFSET {}", table, order, rows);
        return attempt([&] { return database.scalar(sql); }).value_or(std::nullopt);
    };

    const std::optional<std::int64_t> headEnd = bound("ASC");
    const std::optional<std::int64_t> tailStart = bound("DESC");
    if (!headEnd || (tailStart && tailStart <= headEnd))
        return {KeyRange()};
    if (!tailStart)
        return {KeyRange{.last = *headEnd}};
    return {KeyRange{.last = *headEnd}, KeyRange{.first = *tailStart}};
}

} // namespace

void PieceOutcome::skip(const Message& reason, std::int64_t row, std::int64_t count)
{
    const auto known = std::ranges::find(skipped, reason, &Skipped::reason);
    if (known == skipped.end()) {
        skipped.push_back({.reason = reason, .count = count, .firstRow = row});
        return;
    }
    known->count += count;
    known->firstRow = std::min(known->firstRow, row);
}

VendorTable::VendorTable(VendorDb& file, std::string name) : m_file(file), m_name(std::move(name))
{
    file.markKnown(m_name);
    if (!file.has(m_name))
        return;

    const std::shared_ptr<Database> database = file.connect();
    const std::string table = quotedIdentifier(m_name);
    const auto everything = attempt([&] { return database->prepare("SELECT * FROM " + table); });
    if (!everything) {
        m_outcomes.push_back({.status = SQLITE_ERROR, .damage = sqlite3_errmsg(database->handle())});
        return;
    }
    for (int column = 0; column < sqlite3_column_count(everything->handle()); ++column)
        m_columns.emplace_back(sqlite3_column_name(everything->handle(), column));

    const bool hasRowids = std::ranges::count(m_columns, "_rowid_", lowerCase) == 0 &&
                           attempt([&] { return database->prepare("SELECT _rowid_ FROM " + table); });
    if (file.extent() == VendorDb::Extent::Ends)
        m_pieces = hasRowids ? endsOfTable(*database, table) : Pieces();
    else
        m_pieces = hasRowids ? cutByRowid(*database, table) : Pieces(1);
    m_outcomes.resize(m_pieces.size());
}

void VendorTable::report(const PieceOutcome& later) const
{
    PieceOutcome whole = later;
    for (const PieceOutcome& piece : m_outcomes) {
        for (const PieceOutcome::Skipped& skipped : piece.skipped)
            whole.skip(skipped.reason, whole.rowCount + skipped.firstRow, skipped.count);
        whole.rowCount += piece.rowCount;
        if (whole.status == SQLITE_DONE) {
            whole.status = piece.status;
            whole.damage = piece.damage;
        }
    }

    const std::string rowCount = formatCount(whole.rowCount);
    if (whole.status == SQLITE_TOOBIG) {
        m_file.report(
            Severity::Error,
            msg("table %1 holds a value past the limit of 16 MiB. The rows that could be read (%2) were kept.")
                .with(m_name, rowCount));
    } else if (whole.status != SQLITE_DONE) {
        m_file.report(Severity::Error,
                      msg("table %1 is damaged or cut short (%2). The rows that could be read (%3) were kept.")
                          .with(m_name, whole.damage, rowCount));
    }
    for (const PieceOutcome::Skipped& skipped : whole.skipped) {
        m_file.report(Severity::Warning,
                      msg("table %1: %2 of %3 rows skipped, the first at row %4: %5.")
                          .with(m_name, formatCount(skipped.count), rowCount, skipped.firstRow, skipped.reason));
    }
}

} // namespace faultline::importers

#include "core/base/path.h"
#include "importers/profile/tables/result_files.h"

#include <fmt/format.h>

namespace faultline::importers {

namespace {

/// SQLite would print a REAL with 15 digits, too few for a time.
std::string exactCellText(const Statement& row, int column)
{
    return sqlite3_column_type(row.handle(), column) == SQLITE_FLOAT
               ? fmt::format("{}", sqlite3_column_double(row.handle(), column))
               : row.text(column);
}

TextRows rowsOfStatement(Statement& query, const Progress& progress)
{
    std::vector<std::string> header;
    for (int column = 0; column < sqlite3_column_count(query.handle()); ++column)
        header.emplace_back(sqlite3_column_name(query.handle(), column));

    return {header, [&query, &progress](std::vector<std::string>& cells) {
                progress.throwIfCancelled();
                if (!query.next())
                    return false;

                cells.clear();
                for (int column = 0; column < sqlite3_column_count(query.handle()); ++column)
                    cells.push_back(exactCellText(query, column));
                return true;
            }};
}

} // namespace

bool isResultDatabase(const Path& path)
{
    const auto found = attempt([&] {
        return Database(path, Database::Access::Immutable)
            .scalar("SELECT max(name GLOB '*StepTraceTime' OR name GLOB '*CommAnalyzer*' OR name GLOB 'ClusterComm*')"
                    " AND NOT max(name IN ('TASK', 'CANN_API', 'PYTORCH_API', 'MSTX_EVENTS')) FROM sqlite_schema");
    });
    return found && *found == 1;
}

void readResultDatabase(const InputPath& file, MaybeId rank, ResultWriter& results, const Progress& progress,
                        ImportReport& report)
{
    const Database database(file.path, Database::Access::Immutable);
    std::vector<std::string> unread;

    // `status_info` is MindStudio Insight's.
    Statement table = database.prepare(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name != 'status_info'");
    while (table.next()) {
        Statement query = database.prepare("SELECT * FROM " + quotedIdentifier(table.text(0)));
        TextRows rows = rowsOfStatement(query, progress);
        const std::optional<ResultKind> kind = resultKindOf(rows);
        if (!kind)
            unread.push_back(table.text(0));
        else if (!results.has(*kind))
            readResultRows(rows, *kind, rank, results);
        rows.reportSkipped(file.name, report);
    }

    if (!unread.empty())
        report.push_back({Severity::Note, file.name,
                          msg("these tables were not read: %1.").with(fmt::to_string(fmt::join(unread, ", ")))});
}

} // namespace faultline::importers

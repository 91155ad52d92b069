#include "importers/input/database_file.h"

#include "core/base/result.h"

#include <memory>

namespace faultline::importers {

std::optional<Path> writeAheadLogOf(const Path& database)
{
    const Path log = database.string() + "-wal";
    std::error_code error;
    return std::filesystem::file_size(log, error) > 0 && !error ? std::optional(log) : std::nullopt;
}

DatabaseFile::DatabaseFile(const Path& path) : m_path(path)
{
    namespace fs = std::filesystem;
    const std::optional<Path> log = writeAheadLogOf(path);
    if (!log)
        return;
    if (const Result<void> made = attempt([&] { m_scratch.emplace(); }); !made)
        throw Error(msg("its write-ahead log needs a temporary folder: %1").with(made.error().message()));

    m_path = m_scratch->path() / "profile.db";
    for (const auto& [from, to] : {std::pair(path, m_path), {*log, m_path.string() + "-wal"}}) {
        fs::copy_file(from, to);
        fs::permissions(to, fs::perms::owner_write, fs::perm_options::add);
    }
}

Database DatabaseFile::connect() const
{
    return connectToForeign(m_path, hasJournal());
}

bool DatabaseFile::has(std::string_view table) const
{
    const Database database = connect();
    Statement row = database.prepare(
        "SELECT 1 FROM sqlite_schema WHERE type = 'table' AND rootpage > 0 AND name = ? COLLATE NOCASE");
    return row.with(table).next();
}

TextRows DatabaseFile::rowsOf(std::string_view table) const
{
    struct Scan {
        Database database;
        std::optional<Statement> row;
    };

    const auto scan = std::make_shared<Scan>(Scan{.database = connect()});
    scan->row = scan->database.prepare("SELECT * FROM " + quotedIdentifier(table));

    const int columnCount = sqlite3_column_count(scan->row->handle());
    std::vector<std::string> header;
    for (int column = 0; column < columnCount; ++column)
        header.emplace_back(sqlite3_column_name(scan->row->handle(), column));
    return {std::move(header), [scan, columnCount](std::vector<std::string>& cells) {
                if (!scan->row->next())
                    return false;
                cells.resize(static_cast<std::size_t>(columnCount));
                for (int column = 0; column < columnCount; ++column)
                    cells[static_cast<std::size_t>(column)] = scan->row->bytes(column);
                return true;
            }};
}

Database connectToForeign(const Path& path, bool hasJournal)
{
    constexpr int longestValue = 16 << 20;
    Database database(path, hasJournal ? Database::Access::Existing : Database::Access::Immutable);
    sqlite3_limit(database.handle(), SQLITE_LIMIT_LENGTH, longestValue);
    // With this, SQLite reads the pages that a truncated file still has, where it would refuse the whole.
    sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_WRITABLE_SCHEMA, 1, nullptr);
    return database;
}

} // namespace faultline::importers

#include "core/base/sqlite/sqlite.h"

#include "core/base/platform/file_facts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace faultline::inline base {
namespace {

constexpr int busyTimeoutMs = 60'000;

[[noreturn]] void throwLastError(sqlite3* connection)
{
    const std::string_view file = sqlite3_db_filename(connection, "main");
    const std::string cause = sqlite3_errmsg(connection);
    const Message message = file.empty() ? verbatim(cause) : msg("%1: %2").with(file, cause);
    constexpr std::array ofAccess = {SQLITE_BUSY,     SQLITE_LOCKED, SQLITE_IOERR, SQLITE_NOMEM,    SQLITE_CANTOPEN,
                                     SQLITE_READONLY, SQLITE_FULL,   SQLITE_PERM,  SQLITE_INTERRUPT};
    if (std::ranges::count(ofAccess, sqlite3_errcode(connection)) > 0)
        throw AccessError(message);
    throw Error(message);
}

std::string fileUri(const Path& path)
{
    const std::string whole = absolutePath(path).string();
    std::string uri = whole.starts_with('/') ? "file://" : "file:///"; // A drive's letter needs a slash before it.
    for (const char character : whole) {
        const bool isReserved = character == '%' || character == '?' || character == '#';
        uri += isReserved ? fmt::format("%{:02x}", character) : std::string(1, character);
    }
    return uri;
}

int openFlags(Database::Access access)
{
    if (access == Database::Access::Immutable)
        return SQLITE_OPEN_READONLY;
    return SQLITE_OPEN_READWRITE | (access == Database::Access::Create ? SQLITE_OPEN_CREATE : 0);
}

} // namespace

Statement::Statement(sqlite3* connection, std::string_view sql)
{
    sqlite3_stmt* statement = nullptr;
    const char* rest = nullptr;
    if (sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &statement, &rest) != SQLITE_OK)
        throwLastError(connection);
    m_statement.reset(statement);
    m_remainder.assign(rest, sql.data() + sql.size());
}

bool Statement::next()
{
    const int status = sqlite3_step(handle());
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        check(status);
    return status == SQLITE_ROW;
}

void Statement::run()
{
    while (next()) {
    }
}

std::string_view Statement::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(handle(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(handle(), column))};
}

std::optional<std::int64_t> Statement::optionalInteger(int column) const
{
    return isNull(column) ? std::nullopt : std::optional(integer(column));
}

std::optional<std::string> Statement::optionalText(int column) const
{
    return isNull(column) ? std::nullopt : std::optional(text(column));
}

void Statement::bindBytes(int position, std::string_view text)
{
    const char* data = text.empty() ? "" : text.data(); // A null pointer would bind NULL.
    check(sqlite3_bind_text64(handle(), position, data, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bindBytes(int position, Blob blob)
{
    check(sqlite3_bind_blob64(handle(), position, blob.bytes.data(), blob.bytes.size(), SQLITE_TRANSIENT));
}

void Statement::check(int status) const
{
    if (status != SQLITE_OK)
        throwLastError(sqlite3_db_handle(handle()));
}

Database::Database(const Path& path, Access access)
    : Database(fileUri(path) + (access == Access::Immutable ? "?immutable=1" : ""), path.string(), openFlags(access))
{}

Database::Database(const std::string& uri, const std::string& name, int flags)
{
    sqlite3* connection = nullptr;
    const int status =
        sqlite3_open_v2(uri.c_str(), &connection, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    if (status != SQLITE_OK) {
        const int systemError = sqlite3_system_errno(connection);
        const std::string cause = systemError ? std::generic_category().message(systemError) : sqlite3_errstr(status);
        throw Error(msg("%1: cannot be opened: %2").with(name, cause));
    }

    sqlite3_busy_timeout(connection, busyTimeoutMs);
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
        sqlite3_db_config(connection, feature, 0, nullptr);
}

Database Database::inMemory()
{
    return {":memory:", "memory", openFlags(Access::Create)};
}

void Database::execute(const std::string& script)
{
    if (sqlite3_exec(handle(), script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
        throwLastError(handle());
}

std::optional<std::int64_t> Database::scalar(std::string_view sql) const
{
    Statement statement = prepare(sql);
    return statement.next() ? statement.optionalInteger(0) : std::nullopt;
}

bool Database::hasMoved() const
{
    int isMoved = 0;
    sqlite3_file_control(handle(), "main", SQLITE_FCNTL_HAS_MOVED, &isMoved);
    return isMoved != 0;
}

Transaction::Transaction(Database& database, Mode mode) : m_database(database)
{
    m_database.execute(mode == Mode::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction()
{
    if (!sqlite3_get_autocommit(m_database.handle()))
        sqlite3_exec(m_database.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit()
{
    m_database.execute("COMMIT");
}

void refuseActiveSchema(Database& database)
{
    database.execute("PRAGMA ignore_check_constraints = ON");
    const bool isActive =
        database.scalar("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND sql NOT LIKE 'CREATE TABLE %'") ||
        database.scalar("SELECT 1 FROM sqlite_schema AS s, pragma_table_xinfo(s.name) AS c "
                        "WHERE s.type = 'table' AND (c.hidden OR c.dflt_value LIKE '%(%')") ||
        database.scalar("SELECT 1 FROM sqlite_schema AS s, pragma_index_xinfo(s.name) AS c "
                        "WHERE type = 'index' AND (c.cid = -2 OR sql LIKE '%WHERE%(%')");
    if (isActive)
        throw Error(msg("%1: its schema has code that Faultline never writes, so it is not opened.")
                        .with(sqlite3_db_filename(database.handle(), "main")));
}

std::string quotedIdentifier(std::string_view name)
{
    const std::unique_ptr<char, decltype(&sqlite3_free)> quoted(sqlite3_mprintf("\"%w\"", std::string(name).c_str()),
                                                                sqlite3_free);
    return quoted.get();
}

std::string_view textOf(sqlite3_value* value)
{
    const auto* data = static_cast<const char*>(sqlite3_value_blob(value));
    return {data, static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

} // namespace faultline::inline base

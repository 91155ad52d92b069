#pragma once

#include "core/base/path.h"
#include "core/base/result.h"

#include <sqlite3.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace faultline::inline base {

/// The file is locked, the disk is full, or the like. Nothing is wrong with what it holds.
class AccessError : public Error {
public:
    using Error::Error;
};

/// Bytes to be bound as a BLOB.
struct Blob {
    std::string_view bytes;
};

/// A prepared statement. Errors are thrown as a `Error` that names the file.
class Statement {
public:
    Statement(sqlite3* connection, std::string_view sql);

    /// Rewinds the statement and binds its parameters in order.
    template<typename... Values>
    Statement& with(const Values&... values)
    {
        sqlite3_reset(handle());
        [[maybe_unused]] int position = 0;
        (bind(++position, values), ...);
        return *this;
    }

    /// Moves to the next row; false after the last.
    bool next();
    void run();

    bool isNull(int column) const { return sqlite3_column_type(handle(), column) == SQLITE_NULL; }

    std::int64_t integer(int column) const { return sqlite3_column_int64(handle(), column); }

    /// Text or a BLOB, valid until the statement moves on.
    std::string_view bytes(int column) const;

    std::string text(int column) const { return std::string(bytes(column)); }

    std::optional<std::int64_t> optionalInteger(int column) const;
    std::optional<std::string> optionalText(int column) const;

    sqlite3_stmt* handle() const { return m_statement.get(); }

    /// The text after the first statement.
    const std::string& remainder() const { return m_remainder; }

    template<typename Value>
    void bind(int position, const Value& value)
    {
        if constexpr (requires { value.has_value(); }) {
            if (value)
                bind(position, *value);
            else
                check(sqlite3_bind_null(handle(), position));
        } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            check(sqlite3_bind_int64(handle(), position, static_cast<std::int64_t>(value)));
        } else if constexpr (std::is_floating_point_v<Value>) {
            check(sqlite3_bind_double(handle(), position, value));
        } else {
            bindBytes(position, value);
        }
    }

private:
    void bindBytes(int position, std::string_view text);
    void bindBytes(int position, Blob blob);
    void check(int status) const;

    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> m_statement{nullptr, sqlite3_finalize};
    std::string m_remainder;
};

/// A connection for one thread at a time. The file is not trusted: its views and triggers never run.
class Database {
public:
    enum class Access : std::uint8_t {
        Immutable, ///< Takes no locks and creates nothing beside the file.
        Existing,  ///< Writes if the file allows it.
        Create,
    };

    Database(const Path& path, Access access);
    static Database inMemory();

    void execute(const std::string& script);

    Statement prepare(std::string_view sql) const { return {handle(), sql}; }

    /// The first cell of the result.
    std::optional<std::int64_t> scalar(std::string_view sql) const;

    std::int64_t lastInsertedId() const { return sqlite3_last_insert_rowid(handle()); }

    /// Empty if it is in memory.
    std::string fileName() const { return sqlite3_db_filename(handle(), "main"); }

    /// Whether another file has taken its name since it was opened.
    bool hasMoved() const;

    sqlite3* handle() const { return m_connection.get(); }

private:
    Database(const std::string& uri, const std::string& name, int flags);

    std::unique_ptr<sqlite3, decltype(&sqlite3_close_v2)> m_connection{nullptr, sqlite3_close_v2};
};

/// Rolls back unless committed.
class Transaction {
public:
    enum class Mode : std::uint8_t { Read, Write };

    Transaction(Database& database, Mode mode);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    Database& m_database;
};

/// For a file that may be someone else's. Views and triggers are off on every connection; this refuses what else could
/// run: virtual tables, and expressions in columns or indexes. Check constraints are ignored from then on.
void refuseActiveSchema(Database& database);

std::string quotedIdentifier(std::string_view name);

/// The text of a value, valid as long as the value is.
std::string_view textOf(sqlite3_value* value);

} // namespace faultline::inline base

#pragma once

#include "core/base/sqlite/sqlite.h"

#include <unordered_map>

namespace faultline::chips {

/// Prepares each statement once. It must not outlive its transaction, since a query that is half read holds a lock.
class StatementCache {
public:
    explicit StatementCache(Database& database) : m_database(database) {}

    Database& database() const { return m_database; }

    Statement& operator[](const std::string& sql)
    {
        return m_statements.try_emplace(sql, m_database.handle(), sql).first->second;
    }

    template<typename... Values>
    void run(const std::string& sql, const Values&... values)
    {
        (*this)[sql].with(values...).run();
    }

    /// The first cell of the result.
    template<typename... Values>
    std::optional<std::int64_t> number(const std::string& sql, const Values&... values)
    {
        Statement& query = (*this)[sql].with(values...);
        return query.next() ? query.optionalInteger(0) : std::nullopt;
    }

private:
    Database& m_database;
    std::unordered_map<std::string, Statement> m_statements;
};

} // namespace faultline::chips

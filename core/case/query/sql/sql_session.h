#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/case/file/case.h"

#include <set>

namespace faultline::inline cases {

/// Receives a result row by row, so that a large one is never held whole.
class RowSink {
public:
    virtual ~RowSink() = default;

    virtual void begin(const std::vector<Column>& columns) = 0;
    virtual void add(std::vector<Cell> cells) = 0;
};

/// Read-only SQL over a case. It runs on a connection of its own, which knows nothing of the case's file.
class SqlSession {
public:
    explicit SqlSession(CasePointer source);
    SqlSession(const SqlSession&) = delete;
    SqlSession& operator=(const SqlSession&) = delete;

    /// Offers the result of an analysis as a table.
    void addTable(const std::string& name, const Table& table);

    /// The same for one that takes time: `rows` is called when a query first reads it. It replaces a table of that
    /// name.
    void addLazyTable(const std::string& name, const std::vector<Column>& columns,
                      std::function<Table(Progress&)> rows);

    const std::vector<std::string>& tableNames() const { return m_tableNames; }

    /// Runs one statement that reads.
    Result<void> run(std::string_view sql, RowSink& sink, Progress& progress);
    Result<Table> run(std::string_view sql);

private:
    void insertRows(const std::string& name, const Table& table);
    void addDatasets();
    void addDataset(const std::string& kind, const std::vector<Column>& stored);
    Statement prepareQuery(std::string_view sql);

    CasePointer m_case;
    Database m_database;

    std::set<std::string> m_readTables;
    std::map<std::string, std::function<Table(Progress&)>> m_lazyTables;
    std::vector<std::string> m_tableNames;
};

} // namespace faultline::inline cases

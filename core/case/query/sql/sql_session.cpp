#include "core/case/query/sql/sql_session.h"

#include "core/base/text.h"
#include "core/case/file/datasets.h"
#include "core/case/file/vendor_results.h"
#include "core/case/query/sql/event_tables.h"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace faultline::inline cases {
namespace {

std::vector<Column> columnsNamed(std::initializer_list<const char*> keys)
{
    std::vector<Column> columns;
    for (const char* key : keys)
        columns.push_back({key});
    return columns;
}

Table captureRows(const Case& source)
{
    Table table{columnsNamed({"id", "host", "rank", "label", "chip"})};
    for (const Capture& capture : source.captures())
        table.rows.push_back({{std::int64_t{capture.id}, cellOf(capture.host), cellOf(capture.rank), capture.label,
                               cellOf(capture.chip)}});
    return table;
}

Table trackRows(const Case& source)
{
    Table table{
        columnsNamed({"id", "rank", "device", "layer", "name", "capture", "group_name", "thread", "stream", "unit"})};
    for (const TrackId id : source.tracksWhere([](const Track&) { return true; })) {
        const Track& track = source.track(id);
        table.rows.push_back(
            {{id.number(), cellOf(source.capture(id.capture).rank), cellOf(track.device),
              std::string(track.layerName()), track.name, std::int64_t{id.capture}, cellUnlessEmpty(track.group),
              cellOf(track.thread), cellOf(track.stream), cellUnlessEmpty(track.unit)}});
    }
    return table;
}

Table stepRows(const Case& source)
{
    Table table{columnsNamed({"capture", "rank", "step", "ts", "dur"})};
    for (const Capture& capture : source.captures()) {
        for (const Step& step : capture.steps)
            table.rows.push_back(
                {{std::int64_t{capture.id}, cellOf(capture.rank), step.number, step.time.begin, step.time.length()}});
    }
    return table;
}

/// The declared type gives a column its affinity, so that `rank = '3'` finds rank 3.
std::string declarationOf(const Table& table, std::size_t column)
{
    const auto isNumber = [column](const TableRow& row) {
        return std::holds_alternative<std::int64_t>(row.cells[column]);
    };
    const ColumnType type = table.columns[column].type;
    const bool isInteger = type == ColumnType::Identifier || type == ColumnType::Duration ||
                           type == ColumnType::Timestamp || type == ColumnType::Count || type == ColumnType::Bytes ||
                           std::ranges::any_of(table.rows, isNumber);
    return quotedIdentifier(table.columns[column].key) + (isInteger ? " INTEGER" : "");
}

void bindCell(Statement& statement, int position, const Cell& cell)
{
    if (const auto* integer = std::get_if<std::int64_t>(&cell))
        statement.bind(position, *integer);
    else if (const auto* real = std::get_if<double>(&cell))
        statement.bind(position, *real);
    else
        statement.bind(position,
                       std::holds_alternative<std::monostate>(cell) ? std::nullopt : std::optional(exactText(cell)));
}

Cell resultCell(const Statement& row, int column)
{
    switch (sqlite3_column_type(row.handle(), column)) {
    case SQLITE_NULL:
        return {};
    case SQLITE_INTEGER:
        return row.integer(column);
    case SQLITE_FLOAT:
        return sqlite3_column_double(row.handle(), column);
    default:
        return row.text(column);
    }
}

/// A repeated name gets a number, since a JSON object cannot hold a key twice.
std::vector<Column> resultColumns(const Statement& query)
{
    std::vector<Column> columns;
    std::set<std::string> taken;
    for (int column = 0; column < sqlite3_column_count(query.handle()); ++column) {
        const std::string name = sqlite3_column_name(query.handle(), column);
        std::string key = name;
        for (int repeat = 1; !taken.insert(key).second; ++repeat)
            key = fmt::format("{}:{}", name, repeat);
        columns.push_back({key, verbatim(key)});
    }
    return columns;
}

/// Also notes the tables that are read.
int refuseSideEffects(void* readTables, int action, const char* name, const char* /*detail*/, const char* /*database*/,
                      const char* /*trigger*/)
{
    if (action == SQLITE_READ)
        static_cast<std::set<std::string>*>(readTables)->insert(lowerCase(name));

    const bool isOtherPragma = action == SQLITE_PRAGMA && lowerCase(name) != "table_info";
    const bool isRefused = isOtherPragma || action == SQLITE_ATTACH || action == SQLITE_DETACH ||
                           action == SQLITE_TRANSACTION || action == SQLITE_SAVEPOINT;
    return isRefused ? SQLITE_DENY : SQLITE_OK;
}

class TableSink : public RowSink {
public:
    explicit TableSink(Table& table) : m_table(table) {}

    void begin(const std::vector<Column>& columns) override { m_table.columns = columns; }

    void add(std::vector<Cell> cells) override { m_table.rows.push_back({std::move(cells)}); }

private:
    Table& m_table;
};

} // namespace

SqlSession::SqlSession(CasePointer source) : m_case(std::move(source)), m_database(Database::inMemory())
{
    addTable("capture", captureRows(*m_case));
    addTable("track", trackRows(*m_case));
    addTable("step", stepRows(*m_case));
    m_database.execute("CREATE UNIQUE INDEX track_by_id ON track (id); ANALYZE");

    for (const auto& tables : {sliceTables(*m_case), sampleTables(*m_case)}) {
        for (const VirtualTable& table : tables) {
            addVirtualTable(m_database, table);
            m_tableNames.emplace_back(table.name);
        }
    }
    addDatasets();

    sqlite3_db_config(m_database.handle(), SQLITE_DBCONFIG_DQS_DML, 0, nullptr); // A misspelt "column" is no string.
    sqlite3_set_authorizer(m_database.handle(), refuseSideEffects, &m_readTables);
}

void SqlSession::addTable(const std::string& name, const Table& table)
{
    std::vector<std::string> columns;
    columns.reserve(table.columns.size());
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        columns.push_back(declarationOf(table, column));
    m_database.execute(fmt::format("CREATE TABLE {} ({})", quotedIdentifier(name), fmt::join(columns, ", ")));

    m_tableNames.push_back(name);
    insertRows(name, table);
}

void SqlSession::addLazyTable(const std::string& name, const std::vector<Column>& columns,
                              std::function<Table(Progress&)> rows)
{
    m_database.execute("DROP TABLE IF EXISTS " + quotedIdentifier(name));
    std::erase(m_tableNames, name);
    addTable(name, {columns});
    m_lazyTables[name] = std::move(rows);
}

void SqlSession::insertRows(const std::string& name, const Table& table)
{
    if (table.rows.empty())
        return;

    const std::vector<char> places(table.rows.front().cells.size(), '?');
    Statement insert =
        m_database.prepare(fmt::format("INSERT INTO {} VALUES ({})", quotedIdentifier(name), fmt::join(places, ", ")));
    for (const TableRow& row : table.rows) {
        insert.with();
        for (int position = 0; const Cell& cell : row.cells)
            bindCell(insert, ++position, cell);
        insert.run();
    }
}

/// A copy that is made when a query first reads it. Unlike a virtual table, SQLite can index that for a join.
void SqlSession::addDataset(const std::string& kind, const std::vector<Column>& stored)
{
    std::vector<Column> columns = stored;
    const bool getsCapture = std::ranges::count(stored, "capture", &Column::key) == 0;
    const bool getsSource = std::ranges::count(stored, "source", &Column::key) == 0;
    if (getsCapture)
        columns.push_back({"capture", {}, ColumnType::Identifier});
    if (getsSource)
        columns.push_back({"source", {}, ColumnType::Identifier});
    addTable(kind, {columns});

    m_lazyTables[kind] = [this, kind, stored, getsCapture, getsSource](Progress& progress) {
        constexpr std::size_t rowsAtATime = 4096;
        m_database.execute("DELETE FROM " + quotedIdentifier(kind)); // An earlier query may have been cancelled.
        Table rows;
        forEachDatasetRow(*m_case, kind, stored, [&](CaptureId source, std::vector<Cell> cells) {
            if (getsCapture)
                cells.push_back(m_case->findCapture(source) ? Cell(std::int64_t{source}) : Cell());
            if (getsSource)
                cells.emplace_back(std::int64_t{source});
            rows.rows.push_back({std::move(cells)});
            if (rows.rows.size() < rowsAtATime)
                return;
            progress.throwIfCancelled();
            insertRows(kind, std::exchange(rows, {}));
        });
        return rows;
    };
}

/// The profiler's own tables are there in any case, so that a query need not ask. Only those with rows are listed.
void SqlSession::addDatasets()
{
    addLazyTable("dataset", {{"source", {}, ColumnType::Identifier}, {"kind"}, {"rows", {}, ColumnType::Count}},
                 [this](Progress&) { return datasetTable(*m_case); });

    const std::vector<std::string> kinds = m_case->datasetKinds();
    if (kinds.empty())
        m_tableNames.pop_back();
    for (const std::string& kind : kinds) {
        if (std::ranges::count(m_tableNames, kind) == 0) // A damaged one must not cost the other tables.
            std::ignore = attempt([&] { addDataset(kind, datasetColumns(*m_case, kind)); });
    }

    for (const ResultSchema& schema : resultSchemas()) {
        if (std::ranges::count(kinds, schema.name) > 0)
            continue;
        addDataset(schema.name, schema.columns);
        m_tableNames.pop_back();
    }
}

Statement SqlSession::prepareQuery(std::string_view sql)
{

    Result<Statement> query = attempt([&] { return m_database.prepare(sql); });
    const bool isRefused = query ? query->handle() && !sqlite3_stmt_readonly(query->handle())
                                 : sqlite3_errcode(m_database.handle()) == SQLITE_AUTH ||
                                       contains(query.error().what(), "may not be modified");
    if (isRefused)
        throw Error(msg("The case is read-only: only queries such as SELECT can run."));
    if (!query)
        throw Error(msg("SQL error: %1").with(query.error().message()));
    if (!query->handle())
        throw Error(msg("The SQL text holds no statement."));
    if (m_database.prepare(query->remainder()).handle())
        throw Error(msg("Give one SQL statement at a time."));
    return std::move(*query);
}

Result<void> SqlSession::run(std::string_view sql, RowSink& sink, Progress& progress)
{
    constexpr int instructionsBetweenChecks = 10'000;
    const Progress* watched = &progress;
    sqlite3_progress_handler(
        m_database.handle(), instructionsBetweenChecks,
        [](void* context) { return (*static_cast<const Progress**>(context))->isCancelled() ? 1 : 0; },
        static_cast<void*>(&watched));

    Result<void> result = attempt([&] {
        m_readTables.clear();
        Statement query = prepareQuery(sql);
        for (const std::string& name : std::exchange(m_readTables, {})) {
            if (const auto lazy = m_lazyTables.find(name); lazy != m_lazyTables.end()) {
                insertRows(name, lazy->second(progress));
                m_lazyTables.erase(lazy);
            }
        }

        const std::vector<Column> columns = resultColumns(query);
        bool hasRow = query.next();
        sink.begin(columns);
        for (; hasRow; hasRow = query.next()) {
            std::vector<Cell> cells(columns.size());
            for (int column = 0; Cell & cell : cells)
                cell = resultCell(query, column++);
            sink.add(std::move(cells));
        }
    });

    sqlite3_progress_handler(m_database.handle(), 0, nullptr, nullptr);
    return progress.isCancelled() ? tl::unexpected(Error::cancelled()) : result;
}

Result<Table> SqlSession::run(std::string_view sql)
{
    Table table;
    TableSink sink(table);
    Progress progress;
    return run(sql, sink, progress).map([&] { return std::move(table); });
}

} // namespace faultline::inline cases

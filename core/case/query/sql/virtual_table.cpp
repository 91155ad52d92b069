#include "core/case/query/sql/virtual_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace faultline::inline cases {
namespace {

/// A plan is a string of these, one for each value that SQLite passes to `filterRows`.
enum PlanStep : char {
    BySlice = 's',
    ByOtherSlice = 'o',
    ByTrack = 't',
    StartAt = '=',
    StartFrom = '>',
    StartUpTo = '<'
};

struct SqliteTable : sqlite3_vtab {
    const VirtualTable* table = nullptr;
};

struct SqliteCursor : sqlite3_vtab_cursor {
    std::unique_ptr<RowCursor> rows;
    bool hasRow = false;
};

SqliteCursor& cursorOf(sqlite3_vtab_cursor* cursor)
{
    return *static_cast<SqliteCursor*>(cursor);
}

/// Exceptions must not cross SQLite's C frames.
template<typename Work>
int guarded(sqlite3_vtab* table, const Work& work)
{
    const Result<void> result = attempt(work);
    if (result)
        return SQLITE_OK;

    sqlite3_free(table->zErrMsg);
    table->zErrMsg = sqlite3_mprintf("%s", result.error().what());
    return SQLITE_ERROR;
}

int connectTable(sqlite3* connection, void* definition, int /*argc*/, const char* const* /*argv*/,
                 sqlite3_vtab** result, char** /*error*/)
{
    const auto* table = static_cast<const VirtualTable*>(definition);
    std::vector<std::string> columns;
    std::ranges::transform(table->columns, std::back_inserter(columns), &VirtualColumn::declaration);

    const int status =
        sqlite3_declare_vtab(connection, fmt::format("CREATE TABLE x ({})", fmt::join(columns, ", ")).c_str());
    if (status == SQLITE_OK)
        *result = new SqliteTable{{}, table};
    return status;
}

int disconnectTable(sqlite3_vtab* table)
{
    delete static_cast<SqliteTable*>(table);
    return SQLITE_OK;
}

std::optional<PlanStep> planStepFor(ColumnRole role, int comparison)
{
    if (comparison == SQLITE_INDEX_CONSTRAINT_EQ) {
        switch (role) {
        case ColumnRole::Slice:
            return BySlice;
        case ColumnRole::OtherSlice:
            return ByOtherSlice;
        case ColumnRole::Track:
            return ByTrack;
        case ColumnRole::Start:
            return StartAt;
        case ColumnRole::Plain:
            return std::nullopt;
        }
    }
    if (role == ColumnRole::Start &&
        (comparison == SQLITE_INDEX_CONSTRAINT_GT || comparison == SQLITE_INDEX_CONSTRAINT_GE))
        return StartFrom;
    if (role == ColumnRole::Start &&
        (comparison == SQLITE_INDEX_CONSTRAINT_LT || comparison == SQLITE_INDEX_CONSTRAINT_LE))
        return StartUpTo;
    return std::nullopt;
}

double rowsLeftBy(PlanStep step, double rows)
{
    if (step == BySlice)
        return 1;
    if (step == ByOtherSlice)
        return std::min(rows, 3.0);
    return step == StartAt ? std::min(rows, 50.0) : rows / 20;
}

int choosePlan(sqlite3_vtab* table, sqlite3_index_info* query)
{
    const VirtualTable& definition = *static_cast<SqliteTable*>(table)->table;
    std::string plan;
    double rows = std::max(definition.expectedRows, 1e4); // Even in a small case, a scan inside a join must look dear.

    for (int i = 0; i < query->nConstraint; ++i) {
        const auto& constraint = query->aConstraint[i];
        if (!constraint.usable || constraint.iColumn < 0)
            continue;
        const ColumnRole role = definition.columns[static_cast<std::size_t>(constraint.iColumn)].role;
        if (const auto step = planStepFor(role, constraint.op)) {
            plan.push_back(*step);
            query->aConstraintUsage[i].argvIndex = static_cast<int>(plan.size());
            rows = std::max(1.0, rowsLeftBy(*step, rows));
        }
    }

    query->idxStr = sqlite3_mprintf("%s", plan.c_str());
    query->needToFreeIdxStr = 1;
    query->estimatedCost = rows;
    query->estimatedRows = std::llround(rows);
    return SQLITE_OK;
}

void narrow(Constraints& constraints, char step, std::int64_t value)
{
    if (step == BySlice)
        constraints.slice = value;
    if (step == ByOtherSlice)
        constraints.otherSlice = value;
    if (step == ByTrack)
        constraints.track = value;
    if (step == StartAt || step == StartFrom)
        constraints.starts.begin = std::max(constraints.starts.begin, value);
    if (step == StartAt || step == StartUpTo)
        constraints.starts.end = std::min(constraints.starts.end, value);
}

int nextRow(sqlite3_vtab_cursor* cursor)
{
    return guarded(cursor->pVtab, [&own = cursorOf(cursor)] { own.hasRow = own.rows->next(); });
}

int filterRows(sqlite3_vtab_cursor* cursor, int /*planNumber*/, const char* plan, int count, sqlite3_value** values)
{
    Constraints constraints;
    for (int i = 0; i < count; ++i) {
        const int type = sqlite3_value_numeric_type(values[i]);
        if (type == SQLITE_NULL) { // No comparison with NULL is true.
            cursorOf(cursor).hasRow = false;
            return SQLITE_OK;
        }
        if (type == SQLITE_INTEGER || type == SQLITE_FLOAT)
            narrow(constraints, plan[i], sqlite3_value_int64(values[i]));
    }

    const int status = guarded(cursor->pVtab, [&] { cursorOf(cursor).rows->start(constraints); });
    return status == SQLITE_OK ? nextRow(cursor) : status;
}

void setResult(sqlite3_context* context, const Cell& cell)
{
    if (const auto* integer = std::get_if<std::int64_t>(&cell))
        sqlite3_result_int64(context, *integer);
    else if (const auto* real = std::get_if<double>(&cell))
        sqlite3_result_double(context, *real);
    else if (const auto* text = std::get_if<std::string>(&cell))
        sqlite3_result_text64(context, text->c_str(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

constexpr sqlite3_module readOnlyModule = {
    .xCreate = connectTable,
    .xConnect = connectTable,
    .xBestIndex = choosePlan,
    .xDisconnect = disconnectTable,
    .xDestroy = disconnectTable,
    .xOpen =
        [](sqlite3_vtab* table, sqlite3_vtab_cursor** cursor) {
            return guarded(
                table, [&] { *cursor = new SqliteCursor{{}, static_cast<SqliteTable*>(table)->table->openCursor()}; });
        },
    .xClose =
        [](sqlite3_vtab_cursor* cursor) {
            delete &cursorOf(cursor);
            return SQLITE_OK;
        },
    .xFilter = filterRows,
    .xNext = nextRow,
    .xEof = [](sqlite3_vtab_cursor* cursor) { return cursorOf(cursor).hasRow ? 0 : 1; },
    .xColumn =
        [](sqlite3_vtab_cursor* cursor, sqlite3_context* context, int column) {
            return guarded(cursor->pVtab, [&] { setResult(context, cursorOf(cursor).rows->cell(column)); });
        },
    .xRowid =
        [](sqlite3_vtab_cursor* cursor, sqlite3_int64* rowId) {
            *rowId = cursorOf(cursor).rows->identity();
            return SQLITE_OK;
        },
};

} // namespace

void addVirtualTable(Database& database, VirtualTable table)
{
    const std::string name = table.name;
    sqlite3_create_module_v2(database.handle(), name.c_str(), &readOnlyModule, new VirtualTable(std::move(table)),
                             [](void* definition) { delete static_cast<VirtualTable*>(definition); });
    database.execute(fmt::format("CREATE VIRTUAL TABLE {0} USING {0}", name));
}

} // namespace faultline::inline cases

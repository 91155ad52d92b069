#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/workspace/case_sql.h"

#include <fmt/format.h>

#include <iostream>
#include <set>

namespace faultline::app {
namespace {

struct QueryOptions : CaseOptions {
    std::string sql;
    bool listsTables = false;
};

Table tableOfTables(SqlSession& session)
{
    Table tables{{{"table", msg("Table")}, {"columns", msg("Columns")}}};
    for (const std::string& name : std::set(session.tableNames().begin(), session.tableNames().end())) {
        std::vector<std::string> keys;
        const Table empty = required(session.run(fmt::format("SELECT * FROM \"{}\" LIMIT 0", name)));
        for (const Column& column : empty.columns)
            keys.push_back(column.key);
        tables.rows.push_back({{name, fmt::to_string(fmt::join(keys, ", "))}});
    }
    return tables;
}

ExitStatus runQuery(const QueryOptions& options)
{
    const CasePointer opened = options.open();
    Progress progress;
    const std::unique_ptr<SqlSession> session = workspace::openSql(
        std::make_shared<const OpenCase>(opened), diagnoseAndWarn(*opened, progress, {.enters = false}).diagnosis);

    if (options.listsTables) {
        printTable(tableOfTables(*session), options.format, std::cout);
        return ExitStatus::Done;
    }

    const std::unique_ptr<TableWriter> writer = TableWriter::create(options.format, std::cout);
    required(session->run(options.sql, *writer, progress));
    writer->end();
    return ExitStatus::Done;
}

} // namespace

Command queryCommand(CLI::App& app)
{
    const auto options = std::make_shared<QueryOptions>();
    options->declare(app);
    CLI::Option* sql = app.add_option("--sql", options->sql, "One SQLite statement that reads");
    app.add_flag("--tables", options->listsTables, "List the tables of this case with their columns")->excludes(sql);
    app.parse_complete_callback([options, sql] {
        if (sql->empty() && !options->listsTables)
            throw CLI::RequiredError("--sql");
    });
    app.footer(
        "Tables: capture, track, slice, arg, flow, counter, kernel, mstx, allocation, step, fault, note;\n"
        "one for each analysis and view, such as findings, ops and comm_by_link;\n"
        "and what the profiler computed itself, in vendor_step, vendor_collective and others (see docs/sql.md).\n"
        "Times are nanoseconds. List a table's columns with --sql 'PRAGMA table_info(kernel)'.");
    return [options] { return runQuery(*options); };
}

} // namespace faultline::app

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/workspace/case_sql.h"

#include <iostream>

namespace faultline::app {
namespace {

struct QueryOptions : CaseOptions {
    std::string sql;
};

ExitStatus runQuery(const QueryOptions& options)
{
    const CasePointer opened = options.open();
    Progress progress;
    const std::unique_ptr<SqlSession> session = workspace::openSql(
        std::make_shared<const OpenCase>(opened), diagnoseAndWarn(*opened, progress, {.enters = false}).diagnosis);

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
    app.add_option("--sql", options->sql, "One SQLite statement that reads")->required();
    app.footer(
        "Tables: capture, track, slice, arg, flow, counter, kernel, mstx, allocation, step, fault, note;\n"
        "one for each analysis and view, such as findings, ops and comm_by_link;\n"
        "and what the profiler computed itself, in vendor_step, vendor_collective and others (see docs/sql.md).\n"
        "Times are nanoseconds. List a table's columns with --sql 'PRAGMA table_info(kernel)'.");
    return [options] { return runQuery(*options); };
}

} // namespace faultline::app

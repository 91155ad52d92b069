#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/case/query/case_summary.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace faultline::app {
namespace {

struct ImportCommandOptions : CaseOptions {
    std::string output;
};

ExitStatus runImport(const ImportCommandOptions& options)
{
    const auto [opened, outcome] = required(extendCase(options.output, options.paths, TerminalProgress().progress()));
    printWarnings(*opened);

    if (options.format == OutputFormat::Json) {
        printJson({{"case", options.output},
                   {"imported", outcome.imported},
                   {"reused", outcome.reused},
                   {"slices", opened->sliceCount()},
                   {"sources", jsonRows(sourceTable(*opened))}},
                  std::cout);
    } else if (options.format == OutputFormat::Csv) {
        printTable(sourceTable(*opened), options.format, std::cout);
    } else {
        printSummary(*opened);
    }
    return ExitStatus::Done;
}

} // namespace

Command importCommand(CLI::App& app)
{
    const auto options = std::make_shared<ImportCommandOptions>();
    options->declare(app);
    app.add_option("-o,--output", options->output, "The case file, by convention *.faultline")
        ->required()
        ->type_name("CASE");
    app.footer(
        "Sources that the case holds unchanged are not read again; one that has changed replaces its earlier import.");
    return [options] { return runImport(*options); };
}

} // namespace faultline::app

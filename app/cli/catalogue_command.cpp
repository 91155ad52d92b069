#include "app/cli/command.h"
#include "app/cli/table_writer.h"
#include "app/cli/terminal.h"
#include "core/failures/scan/catalogue_check.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace faultline::app {

namespace {

ExitStatus runCatalogue(const FormatOptions& options)
{
    const failures::CataloguePointer catalogue = failures::currentCatalogue();
    printTable(failures::signatureTable(*catalogue), options.format, std::cout);
    std::cout.flush();
    printDiagnostic("note", msg("Your own entries go into files that end in .toml, in the folder %1")
                                .with(Workspace::standard().catalogue().string()));

    ImportReport mistakes = catalogue->mistakes();
    std::ranges::move(failures::checkExamples(catalogue, failures::ExamplesOf::Everyone), std::back_inserter(mistakes));
    for (const ImportNote& mistake : mistakes)
        printDiagnostic("error", mistake.withFile());
    return mistakes.empty() ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

Command catalogueCommand(CLI::App& app)
{
    const auto options = std::make_shared<FormatOptions>();
    options->declareFormat(app);
    return [options] { return runCatalogue(*options); };
}

} // namespace faultline::app

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/case/file/datasets.h"
#include "core/case/file/vendor_results.h"
#include "core/case/query/case_summary.h"
#include "core/failures/diagnosis.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace faultline::app {
namespace {

std::vector<std::string> vendorTableNames(const Case& source)
{
    std::vector<std::string> names;
    for (const ResultKind kind : resultKindsIn(source))
        names.push_back(schemaOf(kind).name);
    return names;
}

void printInfoAsJson(const Case& source)
{
    std::vector<std::string> warnings;
    std::ranges::transform(importWarnings(source), std::back_inserter(warnings), &Message::english);
    printJson({{"case", source.path().string()},
               {"synthetic", source.isSynthetic()},
               {"slices", source.sliceCount()},
               {"faults", failures::diagnose(source).faults().size()},
               {"ranks", ranksOf(source)},
               {"sources", jsonRows(sourceTable(source))},
               {"captures", jsonRows(captureTable(source))},
               {"files", jsonRows(storedFileTable(source))},
               {"vendor_tables", vendorTableNames(source)},
               {"datasets", jsonRows(datasetTable(source))},
               {"warnings", warnings},
               {"report", jsonRows(importReportTable(source))}},
              std::cout);
}

void printInfoAsText(const Case& source)
{
    printSummary(source);
    std::cout << '\n' << printable(msg("Sources")) << '\n';
    printTable(sourceTable(source), OutputFormat::Text, std::cout);

    if (const Table files = storedFileTable(source); !files.rows.empty()) {
        std::cout << '\n' << printable(msg("Logs and evidence in the case")) << '\n';
        printTable(files, OutputFormat::Text, std::cout);
    }

    const ImportReport report = source.importReport();
    std::cout << '\n'
              << printable(report.empty() ? msg("Import report: everything was read.") : msg("Import report")) << '\n';
    for (const ImportNote& note : report)
        std::cout << printable(msg("%1: %2").with(translatable(severityName(note.severity)), note.withFile())) << '\n';
}

ExitStatus runInfo(const CaseOptions& options)
{
    const CasePointer opened = options.open();
    if (options.format == OutputFormat::Json)
        printInfoAsJson(*opened);
    else if (options.format == OutputFormat::Csv)
        printTable(captureTable(*opened), options.format, std::cout);
    else
        printInfoAsText(*opened);
    return ExitStatus::Done;
}

} // namespace

void printSummary(const Case& source)
{
    constexpr std::size_t faultsShown = 5;
    std::cout << printable(msg("Case %1").with(source.path().string())) << '\n';
    if (source.isSynthetic())
        std::cout << printable(msg("Synthetic data: made up by `faultline demo`, not measured on an NPU.")) << '\n';

    if (!source.captures().empty()) {
        std::cout << '\n' << printable(describeCaptures(source)) << '\n';
        printTable(captureTable(source).withColumns([](const Column& column) { return column.key != "ts"; }),
                   OutputFormat::Text, std::cout);
    }

    if (const std::vector<std::string> names = vendorTableNames(source); !names.empty())
        std::cout << '\n'
                  << printable(msg("The profiler's own summaries, for `faultline query`: %1")
                                   .with(fmt::to_string(fmt::join(names, ", "))))
                  << '\n';

    std::vector<std::string> otherKinds = source.datasetKinds();
    for (const std::string& name : vendorTableNames(source))
        std::erase(otherKinds, name);
    if (!otherKinds.empty())
        std::cout << '\n'
                  << printable(
                         msg("Datasets, for `faultline query`: %1").with(fmt::to_string(fmt::join(otherKinds, ", "))))
                  << '\n';

    const failures::Diagnosis diagnosis = failures::diagnose(source);
    if (diagnosis.fileCount > 0)
        std::cout << '\n' << printable(diagnosis.headline()) << '\n';
    for (const failures::Failure& fault :
         std::span(diagnosis.faults()).first(std::min(faultsShown, diagnosis.faults().size())))
        std::cout << "  " << printable(fault.verdict.summary) << '\n';
    for (const failures::Failure& problem :
         std::span(diagnosis.problems()).first(std::min(faultsShown, diagnosis.problems().size())))
        std::cout << "  " << printable(problem.verdict.summary) << '\n';
}

Command infoCommand(CLI::App& app)
{
    const auto options = std::make_shared<CaseOptions>();
    options->declare(app);
    return [options] { return runInfo(*options); };
}

} // namespace faultline::app

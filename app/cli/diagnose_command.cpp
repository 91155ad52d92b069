#include "app/cli/command.h"
#include "app/cli/diagnosis_output.h"
#include "app/cli/terminal.h"
#include "core/case/logs/log_head.h"
#include "core/failures/failure_document.h"
#include "core/failures/fault_tables.h"

#include <iostream>

namespace faultline::app {
namespace {

struct DiagnoseOptions : CaseOptions {
    bool failOnFault = false;
    bool withDetails = false;
    std::string utcOffset;
    std::string host;
    bool ignoresHistory = false;

    DiagnosedCase diagnose(const Case& source) const
    {
        TerminalProgress terminal;
        if (!ignoresHistory)
            return diagnoseAndWarn(source, terminal.progress(), {.host = {host}}, parseUtcOffset(utcOffset));
        const std::string zone =
            utcOffset.empty() ? source.setting(failures::utcOffsetSetting).value_or("") : utcOffset;
        return diagnoseWithHistory(source, parseUtcOffset(zone), {}, terminal.progress());
    }
};

ExitStatus checkOutcome(const failures::Diagnosis& diagnosis)
{
    switch (diagnosis.outcome()) {
    case failures::Outcome::Failed:
        return ExitStatus::CheckFailed;
    case failures::Outcome::NoneSeen:
        return ExitStatus::Done;
    case failures::Outcome::Incomplete:
        break;
    }
    throw Error(msg("--fail-on-fault cannot rule out a fault, since logs are missing or could not be read."));
}

ExitStatus runDiagnose(const DiagnoseOptions& options)
{
    const Result<CasePointer> read = attempt([&] { return options.open(importers::PlainText::Accept); });
    if (!read && !read.error().isCancellation() && options.format == OutputFormat::Json)
        printNothingReadAsJson(read.error().message(), std::cout);

    const CasePointer opened = required(read);
    const DiagnosedCase diagnosed = options.diagnose(*opened);
    const failures::Diagnosis& diagnosis = diagnosed.diagnosis;
    const failures::TimelineLinks& links = diagnosed.links;
    for (const ImportNote& mistake : diagnosis.catalogueMistakes)
        printDiagnostic("warning", mistake.withFile());
    if (!options.host.empty() && std::ranges::any_of(diagnosis.faults(), [](const failures::Failure& fault) {
            return fault.aiCore->isHostUnsure;
        }))
        printDiagnostic("warning", msg("The faults count against no chip, since the logs may be of "
                                       "several hosts. Diagnose each by itself."));

    if (options.format == OutputFormat::Json)
        printDiagnosisAsJson({*opened, diagnosis, links}, std::cout);
    else if (options.format == OutputFormat::Csv)
        printTable(failures::faultTable(diagnosis), options.format, std::cout);
    else
        printDiagnosis({.source = *opened, .diagnosis = diagnosis, .links = links}, options.withDetails);
    if (options.format == OutputFormat::Csv && !diagnosis.problems().empty())
        printDiagnostic("warning",
                        msg("CSV lists AI Core faults only. Text and JSON also show the other problems (%1).")
                            .with(diagnosis.problems().size()));
    return options.failOnFault ? checkOutcome(diagnosis) : ExitStatus::Done;
}

} // namespace

void printDiagnosis(const failures::FailureSources& sources, bool withDetails)
{
    document::Document document;
    failures::addDiagnosis(document, sources, withDetails);
    printDocument(document);
}

Command diagnoseCommand(CLI::App& app)
{
    const auto options = std::make_shared<DiagnoseOptions>();
    options->declare(app);
    app.add_flag("--fail-on-fault", options->failOnFault,
                 "Exit with status 3 on any failure, and with 1 if one cannot be ruled out");
    app.add_flag("--details", options->withDetails,
                 "Also print cores, registers, arguments, tensors, graph and checks");
    app.add_option("--utc-offset", options->utcOffset,
                   "The logs' time zone, such as +08:00; otherwise inferred from the profile")
        ->check([](const std::string& text) {
            return parseUtcOffset(text) ? "" : printable(msg("expected an offset such as +08:00, not %1").with(text));
        });
    app.add_option("--host", options->host, "The host that wrote the logs, so that its chips' history counts")
        ->type_name("NAME");
    app.add_flag("--no-history", options->ignoresHistory,
                 "Do not use the chips' history, and do not enter the faults there")
        ->excludes("--host");
    return [options] { return runDiagnose(*options); };
}

} // namespace faultline::app

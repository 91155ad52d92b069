#include "app/cli/command.h"
#include "app/cli/diagnosis_output.h"
#include "app/cli/terminal.h"
#include "core/diagnosis/fault_tables.h"
#include "core/model/log_head.h"

#include <iostream>

namespace faultline {
namespace {

struct DiagnoseOptions : CaseOptions {
    bool failOnFault = false;
    bool withDetails = false;
    std::string utcOffset;
    std::string host;
    bool ignoresHistory = false;

    DiagnosedCase diagnose(const Case& source) const
    {
        if (!ignoresHistory)
            return diagnoseAndWarn(source, {.host = {host}}, parseUtcOffset(utcOffset));
        const std::string zone = utcOffset.empty() ? source.setting(utcOffsetSetting).value_or("") : utcOffset;
        return diagnoseWithHistory(source, source.bundles(), parseUtcOffset(zone), {}, Progress());
    }
};

/// "No fault" passes the check only if there were logs, and all paths could be read.
ExitStatus checkForFaults(const Case& source, const Diagnosis& diagnosis)
{
    if (!diagnosis.faults.empty())
        return ExitStatus::CheckFailed;
    if (diagnosis.fileCount == 0 || diagnosis.hasDamagedLog ||
        std::ranges::count(source.importReport(), Severity::Error, &ImportNote::severity) > 0)
        throw Failure(msg("--fail-on-fault cannot rule out a fault, since logs are missing or could not be read."));
    return ExitStatus::Done;
}

ExitStatus runDiagnose(const DiagnoseOptions& options)
{
    const CasePointer opened = options.open(PlainText::Accept);
    const DiagnosedCase diagnosed = options.diagnose(*opened);
    const Diagnosis& diagnosis = diagnosed.diagnosis;
    const TimelineLinks& links = diagnosed.links;
    if (!options.host.empty() && std::ranges::count(diagnosis.faults, std::string(), &DiagnosedFault::host) > 0)
        printDiagnostic("warning", msg("--host is not used, since the logs lie in several folders and may be of "
                                       "several hosts. Diagnose each by itself."));

    if (options.format == OutputFormat::Json)
        printDiagnosisAsJson({*opened, diagnosis, links}, std::cout);
    else if (options.format == OutputFormat::Csv)
        printTable(faultTable(diagnosis), options.format, std::cout);
    else
        printDiagnosisAsText({*opened, diagnosis, links}, options.withDetails, std::cout);
    if (options.format == OutputFormat::Csv && !diagnosis.problems.empty())
        printDiagnostic("warning",
                        msg("CSV lists AI Core faults only. Text and JSON also show the other problems (%1).")
                            .with(diagnosis.problems.size()));
    return options.failOnFault ? checkForFaults(*opened, diagnosis) : ExitStatus::Done;
}

} // namespace

Command diagnoseCommand(CLI::App& app)
{
    const auto options = std::make_shared<DiagnoseOptions>();
    options->declare(app);
    app.add_flag("--fail-on-fault", options->failOnFault, "Exit with status 3 if there is an AI Core fault");
    app.add_flag("--details", options->withDetails,
                 "Also print cores, registers, arguments, tensors, graph and checks");
    app.add_option("--utc-offset", options->utcOffset,
                   "The logs' time zone, such as +08:00; otherwise inferred from the profile")
        ->check([](const std::string& text) {
            return parseUtcOffset(text) ? "" : printable(msg("expected an offset such as +08:00, not %1").with(text));
        });
    app.add_option("--host", options->host, "The host that wrote the logs, so that its chips' history counts")
        ->type_name("NAME");
    app.add_flag("--no-history", options->ignoresHistory, "Neither weigh the chips' history nor enter the faults there")
        ->excludes("--host");
    return [options] { return runDiagnose(*options); };
}

} // namespace faultline

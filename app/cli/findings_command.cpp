#include "app/cli/analysis_options.h"
#include "app/cli/terminal.h"
#include "core/performance/findings/findings.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace faultline {

namespace {

void printFindingsAsText(const Case& source, const Findings& findings)
{
    const auto line = [](std::string_view label, const Message& text) {
        std::cout << "   " << label << printable(text) << '\n';
    };
    std::cout << printable(findings.headline()) << "\n";
    for (std::size_t number = 1; const Finding& finding : findings.found) {
        std::cout << '\n' << number++ << ". " << printable(finding.title) << "  [" << finding.id << "]\n";
        line(padded(printable(msg("Cost:")), 12), finding.describeCost(source));
        line(padded(printable(msg("Measured:")), 12), finding.measured);
        line(padded(printable(msg("Threshold:")), 12), finding.threshold);
        line(padded(printable(msg("Advice:")), 12), finding.advice);
    }

    const auto lacking = findings.lackingChecks();
    if (!lacking.empty())
        std::cout << '\n' << printable(msg("Not checked, for want of:")) << '\n';
    for (const auto& [needs, checks] : lacking) {
        std::vector<Message> ids;
        for (const CheckOutcome* check : checks)
            ids.push_back(verbatim(check->id));
        line("", msg("%1  [%2]").with(needs, joined(ids, ", ")));
    }
}

ExitStatus runFindings(const CaseOptions& options)
{
    const OpenCase openCase(options.open());
    const Findings& findings = findingsOf(openCase, TerminalProgress().progress());
    if (options.format == OutputFormat::Text)
        printFindingsAsText(openCase.source(), findings);
    else if (options.format == OutputFormat::Json)
        printJson({{"rows", jsonRows(findingTable(findings))}, {"checks", jsonRows(checkTable(findings))}}, std::cout);
    else
        printTable(findingTable(findings), options.format, std::cout);
    return ExitStatus::Done;
}

} // namespace

Command findingsCommand(CLI::App& app)
{
    const auto options = std::make_shared<CaseOptions>();
    options->declare(app);
    return [options] { return runFindings(*options); };
}

} // namespace faultline

#include "app/cli/report_options.h"

#include "app/cli/terminal.h"
#include "app/gui/gui.h"
#include "app/opening/workspace.h"
#include "app/output/output_file.h"

namespace faultline::app {

CLI::Option* ReportOptions::declare(CLI::App& app, const std::string& name)
{
    const auto isReportName = [](const std::string& path) {
        return reportFormatOf(path) ? "" : printable(msg("the name must end in .html, .pdf or .md"));
    };
    CLI::Option* file = app.add_option(name, output, "The report to write: *.html, *.pdf or *.md")
                            ->type_name("FILE")
                            ->check(isReportName);
    CLI::Option* redact = app.add_flag("--redact", isRedacted,
                                       "Replace hosts, users, home folders, addresses and serial numbers with aliases")
                              ->needs(file);
    app.add_option("--hide", hiddenWords, "With --redact: hide these words too, such as the name of a project")
        ->type_name("WORD")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->needs(redact);
    return file;
}

void ReportOptions::write(workspace::Report report, const std::vector<CasePointer>& cases, Progress& progress) const
{
    refuseToReplaceInput({}, output);
    for (const CasePointer& source : cases)
        refuseToReplaceSource(*source, output);

    ReportDraft draft = ReportDraft::of(std::move(report));
    if (isRedacted)
        draft.redact(cases, hiddenWords, Workspace::standard().folder(), progress);
    saveReport(std::move(draft), output, progress);
}

} // namespace faultline::app

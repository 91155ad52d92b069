#include "app/cli/report_options.h"
#include "app/cli/terminal.h"
#include "app/output/output_file.h"
#include "core/case/file/note_store.h"
#include "core/performance/findings/findings.h"
#include "core/workspace/report/case_report.h"

namespace faultline::app {

namespace {

struct CaseReportOptions : CaseOptions {
    ReportOptions file;
    std::optional<std::string> title;
    std::optional<std::string> summary;
    std::vector<std::string> sections;
    std::vector<std::string> without;
    std::vector<std::string> withoutFindings;
    bool hasAllFindings = false;
    bool keepsChoices = false;
    bool showsNames = false;
};

/// What the case has stored, unless an option says otherwise.
workspace::ReportChoices reportChoicesOf(const Case& source, const CaseReportOptions& options)
{
    workspace::ReportChoices choices = workspace::ReportChoices::parse(source.setting(reportSetting).value_or(""));
    choices.title = options.title.value_or(choices.title);
    choices.summary = options.summary.value_or(choices.summary);
    choices.isRedacted = options.file.isRedacted || (choices.isRedacted && !options.showsNames);
    if (!options.sections.empty()) {
        choices.omitted.clear();
        for (const workspace::ReportSection& section : workspace::reportSections()) {
            if (std::ranges::count(options.sections, section.key) + std::ranges::count(options.sections, "all") == 0)
                choices.omitted.insert(section.key);
        }
    }
    choices.omitted.insert(options.without.begin(), options.without.end());
    if (options.hasAllFindings)
        choices.dismissed.clear();
    choices.dismissed.insert(options.withoutFindings.begin(), options.withoutFindings.end());

    for (const std::string& word : options.file.hiddenWords) {
        if (std::ranges::count(choices.hiddenWords, word) == 0)
            choices.hiddenWords.push_back(word);
    }
    return choices;
}

/// A mistyped key would leave the finding in a report that is then passed on.
void checkKeysOfFindings(const OpenCase& openCase, const std::vector<std::string>& keys)
{
    if (keys.empty())
        return;

    TerminalProgress terminal;
    const performance::Findings& findings = performance::findingsOf(openCase, terminal.progress());
    std::vector<Message> known;
    for (const std::size_t cause : findings.causes())
        known.push_back(verbatim(findings.found[cause].key));
    for (const std::string& key : keys) {
        if (std::ranges::count(known, verbatim(key)) == 0)
            throw Error(msg("No cause has the key %1. This case has: %2.")
                            .with(key, known.empty() ? msg("none") : joined(known, ", ")));
    }
}

ExitStatus runReport(CaseReportOptions options)
{
    refuseToReplaceInput(options.paths, options.file.output);
    const CasePointer opened = options.open(importers::PlainText::Accept);
    const workspace::ReportChoices choices = reportChoicesOf(*opened, options);
    const auto openCase = std::make_shared<const OpenCase>(opened);
    checkKeysOfFindings(*openCase, options.withoutFindings);
    if (options.keepsChoices)
        NoteStore(opened->path()).write({.report = choices.toJson()});
    options.file.isRedacted = choices.isRedacted;
    options.file.hiddenWords = choices.hiddenWords;
    {
        TerminalProgress terminal;
        Progress& progress = terminal.progress();
        const DiagnosedCase diagnosed = diagnoseAndWarn(*opened, progress);
        const workspace::ReportedCase about =
            workspace::ReportedCase::of(openCase, diagnosed.diagnosis, diagnosed.links);
        options.file.write(workspace::reportOf(about, choices, progress), {opened}, progress);
    }
    printWritten(options.file.output, options.format);
    return ExitStatus::Done;
}

} // namespace

Command reportCommand(CLI::App& app)
{
    const auto options = std::make_shared<CaseReportOptions>();
    const auto addSections = [&](const char* name, std::vector<std::string>& keys, std::vector<std::string> allowed,
                                 const char* help) {
        std::ranges::transform(workspace::reportSections(), std::back_inserter(allowed),
                               &workspace::ReportSection::key);
        app.add_option(name, keys, help)
            ->type_name("NAME,...")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->transform(CLI::IsMember(allowed, CLI::ignore_case));
    };

    options->declare(app);
    options->file.declare(app, "-o,--output")->required();
    app.add_option("--title", options->title, "Default: the one that the case has, or a plain one");
    app.add_option("--summary", options->summary, "Your own words, under the title");
    addSections("--sections", options->sections, {"all"}, "Only these");
    addSections("--without", options->without, {}, "Not these");
    app.add_option("--without-finding", options->withoutFindings,
                   "Leave out these findings; findings prints their keys in brackets")
        ->type_name("KEY,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_flag("--all-findings", options->hasAllFindings, "Even those that are dismissed in the case");
    app.add_flag("--no-redact", options->showsNames, "Even if the case has redaction stored")->excludes("--redact");
    app.add_flag("--keep", options->keepsChoices,
                 "Store the title, summary, sections, dismissed findings and redaction in the case");
    return [options] { return runReport(*options); };
}

} // namespace faultline::app

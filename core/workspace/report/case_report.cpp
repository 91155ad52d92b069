#include "core/workspace/report/case_report.h"

#include "core/document/analysis.h"
#include "core/workspace/report/report_sections.h"

namespace faultline::workspace {

Message usualTitle(const Case& source)
{
    const bool hasLogs =
        std::ranges::any_of(source.sources(), [](const StoredSource& stored) { return stored.holdsLogs(); });
    if (!document::hasSpeedData(source))
        return msg("Fault report");
    return hasLogs ? msg("Fault and performance report") : msg("Performance report");
}

Report reportOf(const ReportedCase& about, const ReportChoices& choices, Progress& progress)
{
    Report report(choices.title.empty() ? usualTitle(*about.source) : verbatim(choices.title));
    report.about = about;
    if (about.source->isSynthetic())
        report.subtitle = msg("%1 The data is synthetic: nothing here was measured on an NPU.").with(report.subtitle);
    if (choices.omitted.contains("notes")) // They would also show beside their subjects.
        std::erase_if(report.about.notes, [](const Note& note) { return !note.isExhibit(); });
    if (!choices.summary.empty())
        report.add(document::Paragraph{verbatim(choices.summary)});

    for (const ReportSection& section : reportSections()) {
        if (choices.omitted.contains(section.key))
            continue;
        report.add(document::Heading{section.title});
        const std::size_t withHeading = report.blocks.size();
        section.compose(report, progress);
        if (report.blocks.size() == withHeading)
            report.blocks.pop_back();
    }
    return report;
}

} // namespace faultline::workspace

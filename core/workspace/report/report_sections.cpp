#include "core/workspace/report/report_sections.h"

#include "core/workspace/analysis_list.h"
#include "core/workspace/report/blocks.h"

namespace faultline::workspace {

namespace {

ReportSection sectionOfAnalysis(const document::Analysis& analysis)
{
    return {.key = analysis.sectionKey.empty() ? analysis.id : analysis.sectionKey,
            .title = analysis.sectionTitle.empty() ? analysis.title : analysis.sectionTitle,
            .compose = [&analysis](Report& report, Progress& progress) { addAnalysis(report, analysis, progress); }};
}

void addTimelineSection(Report& report, Progress& progress)
{
    const OpenCase& openCase = *report.about.openCase;
    addTimeline(report,
                document::hasSpeedData(openCase.source()) ? &performance::findingsOf(openCase, progress) : nullptr);
}

std::vector<ReportSection> listSections()
{
    std::vector<ReportSection> sections = {
        {"conclusion", msg("Conclusion"), addConclusion},
        {"notes", msg("Notes"), [](Report& report, Progress&) { addNotes(report); }},
        {"added", msg("Added to the report"), [](Report& report, Progress&) { addExhibits(report); }},
        {"faults", msg("Faults"),
         [](Report& report, Progress&) { failures::addFailureSection(report, report.about.failureSources()); }},
    };
    for (const document::Analysis& analysis : analyses()) {
        if (analysis.hasSection)
            sections.push_back(sectionOfAnalysis(analysis));
    }
    sections.push_back({"timeline", msg("Timeline"), addTimelineSection});
    sections.push_back({"environment", msg("Environment"),
                        [](Report& report, Progress&) { addEnvironment(report, *report.about.source); }});
    sections.push_back(
        {"sources", msg("Sources"), [](Report& report, Progress&) { addSources(report, *report.about.source); }});
    return sections;
}

} // namespace

std::span<const ReportSection> reportSections()
{
    static const std::vector<ReportSection> sections = listSections();
    return sections;
}

} // namespace faultline::workspace

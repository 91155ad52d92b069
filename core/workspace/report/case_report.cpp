#include "core/workspace/report/case_report.h"

#include "core/base/parallel.h"
#include "core/document/analysis.h"
#include "core/document/note_document.h"
#include "core/workspace/job/case_answers.h"
#include "core/workspace/job/job_tags.h"
#include "core/workspace/report/report_sections.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace faultline::workspace {

namespace {

/// With its heading. Nothing if the section has nothing to say.
std::vector<document::Block> blocksOf(const ReportSection& section, const ReportedCase& about, Progress& progress)
{
    Report part;
    part.about = about;
    part.add(document::Heading{section.title});
    section.compose(part, progress);
    if (part.blocks.size() == 1)
        return {};
    return std::move(part.blocks);
}

/// The job, and the user's own words on it as a whole.
void addOpening(Report& report, const ReportChoices& choices)
{
    const document::Tags job = tagsOfJob(*report.about.source, *report.about.diagnosis);
    if (!job.tags.empty())
        report.add(job);
    if (!choices.summary.empty())
        report.add(document::Paragraph{verbatim(choices.summary)});
    for (const Note& note : report.about.notes) {
        if (note.anchor.kind == NoteKind::Case)
            report.add(document::cardOfNote(note));
    }
}

/// Two sections have it, since either may be left out.
void dropRepeatedStepCharts(Report& report)
{
    bool hasChart = false;
    std::erase_if(report.blocks, [&hasChart](const document::Block& block) {
        const auto* figure = std::get_if<document::Figure>(&block);
        return figure && std::holds_alternative<document::StepChart>(figure->subject) && std::exchange(hasChart, true);
    });
}

} // namespace

Message usualTitle(const Case& source)
{
    const bool hasLogs =
        std::ranges::any_of(source.sources(), [](const StoredSource& stored) { return stored.holdsLogs(); });
    if (!document::hasSpeedData(source) && !mayHaveAnswers(source))
        return msg("Fault report");
    return hasLogs ? msg("Fault and performance report") : msg("Performance report");
}

Report reportOf(const ReportedCase& about, const ReportChoices& choices, Progress& progress)
{
    Report report(choices.title.empty() ? usualTitle(*about.source) : verbatim(choices.title));
    report.about = about;
    report.about.dismissed = choices.dismissed;
    if (about.source->isSynthetic())
        report.subtitle = msg("%1 The data is synthetic: nothing here was measured on an NPU.").with(report.subtitle);
    if (choices.omitted.contains("notes")) // They would also show beside their subjects.
        std::erase_if(report.about.notes, [](const Note& note) { return !note.isExhibit(); });
    addOpening(report, choices);

    // No section depends on another, so they are composed side by side.
    const std::span<const ReportSection> sections = reportSections();
    std::vector<std::vector<document::Block>> blocksOfSections(sections.size());
    forEachInParallel(sections.size(), availableThreads(), [&](std::size_t index) {
        if (!choices.omitted.contains(sections[index].key))
            blocksOfSections[index] = blocksOf(sections[index], report.about, progress);
    });
    for (std::vector<document::Block>& blocks : blocksOfSections)
        std::ranges::move(blocks, std::back_inserter(report.blocks));
    dropRepeatedStepCharts(report);
    return report;
}

} // namespace faultline::workspace

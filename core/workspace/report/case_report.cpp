#include "core/workspace/report/case_report.h"

#include "core/base/parallel.h"
#include "core/document/analysis.h"
#include "core/workspace/report/report_sections.h"

#include <algorithm>
#include <iterator>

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

} // namespace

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

    // No section depends on another, so they are composed side by side.
    const std::span<const ReportSection> sections = reportSections();
    std::vector<std::vector<document::Block>> blocksOfSections(sections.size());
    forEachInParallel(sections.size(), availableThreads(), [&](std::size_t index) {
        if (!choices.omitted.contains(sections[index].key))
            blocksOfSections[index] = blocksOf(sections[index], report.about, progress);
    });
    for (std::vector<document::Block>& blocks : blocksOfSections)
        std::ranges::move(blocks, std::back_inserter(report.blocks));
    return report;
}

} // namespace faultline::workspace

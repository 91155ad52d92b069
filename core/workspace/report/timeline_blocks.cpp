#include "core/performance/findings/finding_document.h"
#include "core/workspace/notes/anchors.h"
#include "core/workspace/notes/note_table.h"
#include "core/workspace/report/blocks.h"

namespace faultline::workspace {

namespace {

constexpr std::size_t maxPicturesOfNotes = 6;

void addFirstFault(Report& report)
{
    for (const std::size_t failure : failures::failuresByWeight(*report.about.diagnosis)) {
        const std::vector<failures::FaultLink>& links = report.about.links->faults;
        if (failure >= links.size() || !links[failure].launch)
            continue;

        const failures::LaunchContext& launch = *links[failure].launch;
        return report.add(
            document::Figure{document::TimelineShot{.slice = launch.kernel.id, .isEvidence = true},
                             msg("The failing launch of fault %1, outlined (%2).")
                                 .with(failure + 1, failures::placeOfLaunch(*report.about.source, launch))});
    }
}

void addCostliestFinding(Report& report, const performance::Findings& findings)
{
    for (const std::size_t cause : performance::causesToShow(findings, report.about.dismissed)) {
        const performance::Finding& finding = findings.found[cause];
        if (!finding.slice && !finding.time)
            continue;
        report.add(
            document::Figure{document::TimelineShot{.slice = finding.slice, .time = finding.time, .isEvidence = true},
                             msg("The evidence of a finding: %1").with(finding.title)});
        return;
    }
}

void addViewsOfNotes(Report& report)
{
    const Case& source = *report.about.source;
    std::vector<TimelineState> views;
    for (std::size_t count = 0; const Note& note : report.about.notes) {
        const std::optional<TimelineState>& view = note.view.timeline;
        const bool isRepeat = view && std::ranges::count(views, *view) > 0;
        if (view)
            views.push_back(*view);
        if (!note.isOnTimeline() || isRepeat || !source.time()->touches(*note.anchor.time))
            continue;
        if (count++ == maxPicturesOfNotes)
            return report.add(document::Paragraph{msg("The other notes are marked in the first picture."), true});

        const std::optional<Slice> slice = findSlice(source, note.anchor);
        const document::TimelineShot shot{view, slice ? std::optional(slice->id) : std::nullopt,
                                          ClockedRange{*note.anchor.time, findCapture(source, note.anchor)}};
        report.add(document::Figure{shot, msg("Note %1. %2.").with(note.id, describeAnchor(source, note.anchor))});
    }
}

} // namespace

void addTimeline(Report& report, const performance::Findings* findings)
{
    if (!report.about.source->time())
        return;

    const bool hasFlags = std::ranges::any_of(report.about.notes, &Note::isOnTimeline);
    report.add(document::Figure{document::TimelineShot(),
                                hasFlags ? msg("The whole recording. The flags carry the numbers of the notes.")
                                         : msg("The whole recording.")});
    addFirstFault(report);
    if (findings)
        addCostliestFinding(report, *findings);
    addViewsOfNotes(report);
}

} // namespace faultline::workspace

#include "core/case/query/location.h"

namespace faultline::inline cases {

namespace {

std::string pageOfNoteKind(NoteKind kind)
{
    switch (kind) {
    case NoteKind::Case:
    case NoteKind::Chart:
    case NoteKind::Table:
        return "overview";
    case NoteKind::Finding:
        return "findings";
    case NoteKind::Fault:
    case NoteKind::FaultPanel:
        return "faults";
    case NoteKind::LogLine:
        return "logs";
    case NoteKind::Moment:
    case NoteKind::Range:
    case NoteKind::Slice:
    case NoteKind::TimelineView:
        break;
    }
    return "timeline";
}

} // namespace

Location Location::of(const Note& note)
{
    return {.page = note.view.page,
            .choices = note.view.choices,
            .timeline = note.view.timeline,
            .subject = note.anchor,
            .note = note.uid};
}

std::optional<Location> Location::of(const TableRow& row)
{
    if (row.slice)
        return Location{.slice = row.slice};
    if (row.time)
        return Location{.time = row.time};
    return std::nullopt;
}

std::string Location::pageId() const
{
    if (!page.empty())
        return page;
    if (slice || time || criticalPath || timeline)
        return "timeline";
    if (failure)
        return "faults";
    if (finding)
        return "findings";
    if (chip)
        return "chips";
    if (!logFile.empty())
        return "logs";
    return pageOfNoteKind(subject ? subject->kind : NoteKind::Case);
}

} // namespace faultline::inline cases

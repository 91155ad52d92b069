#include "core/case/model/note.h"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <random>

namespace faultline::inline cases {

namespace {

std::string randomToken()
{
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

} // namespace

std::string_view kindName(NoteKind kind)
{
    switch (kind) {
    case NoteKind::Case:
        return "case";
    case NoteKind::Moment:
        return "moment";
    case NoteKind::Range:
        return "range";
    case NoteKind::Slice:
        return "slice";
    case NoteKind::Finding:
        return "finding";
    case NoteKind::Fault:
        return "fault";
    case NoteKind::LogLine:
        return "log_line";
    case NoteKind::TimelineView:
        return "timeline_view";
    case NoteKind::Chart:
        return "chart";
    case NoteKind::Table:
        return "table";
    case NoteKind::FaultPanel:
        return "fault_panel";
    }
    return "case";
}

std::span<const NoteColour> noteColours()
{
    static const std::array<NoteColour, 6> colours = {{{"purple", msg("Purple"), 0x8a55d6},
                                                       {"green", msg("Green"), 0x1f8a55},
                                                       {"orange", msg("Orange"), 0xc26a0a},
                                                       {"teal", msg("Teal"), 0x12889b},
                                                       {"pink", msg("Pink"), 0xc2479c},
                                                       {"grey", msg("Grey"), 0x6b7686}}};
    return colours;
}

Note Note::about(NoteAnchor anchor)
{
    const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
    return {.uid = randomToken(), .anchor = std::move(anchor), .written = now.count()};
}

void Note::addVersion()
{
    versions.push_back(randomToken());
}

} // namespace faultline::inline cases

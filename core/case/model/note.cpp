#include "core/case/model/note.h"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <random>

namespace faultline {

namespace {

std::string randomToken()
{
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

} // namespace

std::string_view kindName(NoteKind kind)
{
    constexpr std::array names = {"case",     "moment",        "range", "slice", "finding",    "fault",
                                  "log_line", "timeline_view", "chart", "table", "fault_panel"};
    return names.at(static_cast<std::size_t>(kind));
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

} // namespace faultline

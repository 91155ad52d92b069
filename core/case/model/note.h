#pragma once

#include "core/base/grid.h"
#include "core/case/model/drawing.h"
#include "core/case/model/view_state.h"

#include <span>

namespace faultline::inline cases {

/// What a note belongs to. The values are stored in case files.
enum class NoteKind : std::uint8_t {
    Case,
    Moment,
    Range,
    Slice,
    Finding,
    Fault,
    LogLine,

    // Kept for the report, with the note's text as their caption.
    TimelineView,
    Chart,
    Table,
    FaultPanel,
};

std::string_view kindName(NoteKind kind);

/// Names a note's subject without ids, which a new import changes.
struct NoteAnchor {
    NoteKind kind = NoteKind::Case;
    std::string title;             ///< The subject as it read then. It stays if the subject goes.
    std::optional<TimeRange> time; ///< Raw, on the clock of the capture.
    std::string capture;           ///< The origin of its source; empty for none.
    std::optional<std::int64_t> rank;
    std::string key;       ///< Of a slice its lane, of a log line its file; else what tells faults or findings apart.
    std::int64_t line = 0; ///< In that file; or which of the faults with that key.

    Message sentence; ///< The title of a finding, a fault, a chart or a table, for any language.

    bool operator==(const NoteAnchor&) const = default;
};

struct NoteColour {
    std::string_view key;
    Message title;
    std::uint32_t rgb = 0;
};

/// None is red, which is kept for faults.
std::span<const NoteColour> noteColours();

struct Note {
    static constexpr std::size_t longestText = 100'000; ///< In bytes.

    std::int64_t id = 0;               ///< What users call it in one case. 0 until it is saved.
    std::string uid;                   ///< The same in every copy of the case.
    std::vector<std::string> versions; ///< One token for each edit, so that a merge can tell which copy is newer.
    bool isRemoved = false;

    NoteAnchor anchor;
    std::string text;
    std::uint32_t colour = noteColours().front().rgb;
    std::string author;
    Nanos written = 0;
    ViewState view; ///< What the window showed when it was made.

    Message filterSummary; ///< Of what is kept for the report: "Rank 3 · All steps".
    Grid table;
    Drawing chart;

    /// With a new identity and the time of now.
    static Note about(NoteAnchor anchor);

    /// Makes this a newer version than it was.
    void addVersion();

    bool isExhibit() const { return anchor.kind >= NoteKind::TimelineView; }

    bool isOnTimeline() const
    {
        return anchor.time && anchor.kind >= NoteKind::Moment && anchor.kind <= NoteKind::Slice;
    }

    bool operator==(const Note&) const = default;
};

} // namespace faultline::inline cases

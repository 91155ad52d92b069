#pragma once

#include "core/base/table.h"
#include "core/case/model/note.h"
#include "core/case/model/view_state.h"
#include "core/case/query/job_rank.h"

#include <optional>
#include <string>

namespace faultline::inline cases {

/// Where to go: for links, notes and Back. It holds ids, and never translated text or a widget's position, so it means
/// the same in any language and layout. What is not set stays as it is.
struct Location {
    std::string page; ///< Its id, such as `steps`. Empty for the page that shows the subject below.
    Choices choices;  ///< On that page: its view and parameters, by their keys.

    std::optional<SliceId> slice;
    std::optional<ClockedRange> time;   ///< A moment without a capture is taken to come from the logs.
    bool isEvidence = false;            ///< The timeline shows only the lanes that bear on the slice or the time.
    std::optional<std::size_t> failure; ///< Its place in the diagnosis.
    std::optional<std::size_t> finding; ///< Its place among the findings.
    std::optional<std::int64_t> chip;   ///< Its id in the history.
    std::string logFile;
    std::int64_t logLine = 0; ///< From 1.

    std::optional<Scope> criticalPath; ///< To be highlighted in the timeline.

    // These outlast a new import, so a note's location is made of them.
    std::optional<TimelineState> timeline;
    std::optional<NoteAnchor> subject;
    std::string note; ///< Its uid.

    static Location of(const Note& note);

    /// Nothing if the row points nowhere.
    static std::optional<Location> of(const TableRow& row);

    /// `page`, or else the one that shows the subject.
    std::string pageId() const;

    /// The part that a note keeps.
    ViewState viewState() const { return {.page = page, .choices = choices, .timeline = timeline}; }

    bool operator==(const Location&) const = default;
};

} // namespace faultline::inline cases

#pragma once

#include "core/base/time.h"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace faultline::inline cases {

// What the window showed, as a case or a note keeps it. It holds nothing that a new import, another language or a new
// layout would change.

/// What is chosen on a page, such as `rank` = `3` and `view` = `shape`. A list has one item on each line.
using Choices = std::map<std::string, std::string>;

/// Names a rank, a layer, a group or a lane of the timeline.
struct LaneName {
    std::string origin; ///< Of the capture's source.
    std::string path;   ///< Within the capture, in the profiler's own names. Empty for the capture itself.

    bool operator==(const LaneName&) const = default;
};

/// What the user has made of one capture in the timeline. Lanes go by their paths.
struct CaptureState {
    /// Stands for all lanes in `rangeLanes` and `onlyLanes`.
    static constexpr const char* everyLane = "*";

    std::vector<std::string> toggledLanes; ///< Those that are not expanded as they are by default.
    std::vector<std::string> rangeLanes;   ///< Those that the selected range covers.
    std::vector<std::string> onlyLanes;    ///< If any capture has some, the timeline shows these alone.
    Nanos offset = 0;                      ///< How far it was moved by hand.
    bool isHidden = false;

    bool operator==(const CaptureState&) const = default;
};

struct ScrollState {
    LaneName top;
    int pixelsInside = 0;

    bool operator==(const ScrollState&) const = default;
};

struct SelectedSlice {
    LaneName lane;
    std::uint32_t depth = 0;
    TimeRange time; ///< Raw.

    bool operator==(const SelectedSlice&) const = default;
};

struct SearchState {
    std::string text;
    bool isRegex = false;
    bool matchesCase = false;
    bool isWholeWord = false;

    bool operator==(const SearchState&) const = default;
};

struct HighlightedPath {
    std::string origin;
    std::optional<std::int64_t> step;

    bool operator==(const HighlightedPath&) const = default;
};

/// How the user has arranged the lanes. It holds for every rank, so lanes go by `LaneNode::key`.
struct LaneArrangement {
    std::set<std::string> hidden;
    std::map<std::string, std::vector<std::string>> orders; ///< The children of a node, by that node's key.
    std::optional<bool> mergesStreams;                      ///< Not set to merge them only where they are many.

    bool operator==(const LaneArrangement&) const = default;
};

struct TimelineState {
    std::optional<TimeRange> visible; ///< Not set for all.
    std::optional<ScrollState> scroll;
    std::optional<int> headerWidth;
    std::map<std::string, CaptureState> captures; ///< By origin. One with nothing to remember has no entry.
    std::vector<LaneName> pinned;
    std::string laneFilter;
    LaneArrangement arrangement;
    bool alignsHosts = true;
    std::vector<std::string> flows; ///< The kinds that are drawn, by their names in SQL.
    std::optional<TimeRange> range;
    std::optional<SelectedSlice> selection;
    std::string panel; ///< `detail`, `list`, `flame`, `find` or `clocks`. Empty while it is closed.
    bool isPanelDismissed = false;
    bool areDetailsBelow = false; ///< Else at the side.

    // Only a note keeps these, so that a report can draw the same picture.
    SearchState search;
    std::optional<HighlightedPath> criticalPath;
    int height = 0;

    bool operator==(const TimelineState&) const = default;
};

struct ViewState {
    std::string page; ///< Its id. Empty if there was no window.
    Choices choices;
    std::optional<TimelineState> timeline;

    bool operator==(const ViewState&) const = default;
};

} // namespace faultline::inline cases

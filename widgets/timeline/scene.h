#pragma once

#include "core/case/query/clock_offsets.h"
#include "widgets/kit/qt_text.h"
#include "widgets/timeline/lane_tree.h"
#include "widgets/timeline/viewport.h"

#include <QFont>
#include <QRect>

namespace faultline::inline cases {
class SliceSearch;
} // namespace faultline::inline cases

namespace faultline::widgets {

/// A part of the widget through which a stretch of the lane tree is seen.
struct LanePane {
    int top = 0;
    int bottom = 0;
    int scroll = 0; ///< The position in the lane tree that is at `top`.

    int yOf(int laneY) const { return laneY - scroll + top; }

    int laneYAt(int y) const { return y - top + scroll; }
};

/// The pinned and the main pane of a timeline that is `height` high. The pinned lanes get up to half.
std::pair<LanePane, LanePane> panesOf(const LaneTree& lanes, int height, int pinnedScroll, int scroll);

/// The start of the capture that began first, wherever that is moved.
Nanos rulerOriginOf(const Case& source, const ClockOffsets& offsets);

/// The time of the first capture, if the others lie so far off that all of them together would be hairlines.
std::optional<TimeRange> lonelyFirstCapture(const Case& source);

/// What is in view. From the top: the ruler, the strip of marks, the pinned lanes, all lanes.
/// Lengths are in logical pixels, and times on the common clock.
struct Scene {
    static constexpr int rulerHeight = 26;
    static constexpr int stripBottom = rulerHeight + 20;
    static constexpr int pinWidth = 22; ///< At the right end of a lane's header.

    const LaneTree& lanes;
    const Viewport& view;
    const ClockOffsets& offsets;
    Nanos origin = 0;
    int headerWidth = 0;
    LanePane pinned;
    LanePane main;
    QFont font;
    const SliceSearch* search = nullptr; ///< What it does not find is dimmed.
    TextFilter wording;                  ///< For the names of ranks and lanes.

    double xOf(Nanos time) const { return headerWidth + view.xOf(time); }

    Nanos timeAt(double x) const { return view.timeAt(x - headerWidth); }

    int right() const { return headerWidth + static_cast<int>(view.width()); }

    /// From a position in the lane tree to one in the widget.
    int yOf(int laneY) const { return (laneY < 0 ? pinned : main).yOf(laneY); }

    const LanePane& paneAt(int y) const { return y < main.top && pinned.bottom > pinned.top ? pinned : main; }

    std::span<LaneNode* const> nodesIn(const LanePane& pane) const
    {
        return pane.bottom > pane.top ? lanes.shownBetween(pane.scroll, pane.laneYAt(pane.bottom))
                                      : std::span<LaneNode* const>();
    }

    /// The part of the lanes that shows time.
    QRect laneArea() const { return {QPoint(headerWidth, stripBottom), QPoint(right() - 1, main.bottom - 1)}; }

    /// Nothing unless a pinned lane in view shows that very row.
    std::optional<RowPlace> pinnedPlaceOf(const Slice& slice) const
    {
        for (const LaneNode* node : nodesIn(pinned)) {
            if (TrackId{node->capture->id, node->leadTrack} == slice.track && node->showsRow(slice.depth))
                return lanes.placeOn(*node, slice.depth);
        }
        return std::nullopt;
    }
};

} // namespace faultline::widgets

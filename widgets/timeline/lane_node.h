#pragma once

#include "core/case/file/case.h"
#include "widgets/kit/qt_text.h"

#include <QString>

#include <memory>

namespace faultline::widgets {

enum class LaneType : std::uint8_t { Capture, Layer, Group, Lane };

/// Names a node within one opened case.
struct LaneId {
    TrackId firstTrack;
    LaneType type = LaneType::Lane;

    auto operator<=>(const LaneId&) const = default;
};

/// A line of the timeline: a capture, a layer, a group of lanes, or a lane.
struct LaneNode {
    /// The node of this type that holds the track.
    LaneNode(const Capture& owner, LaneType nodeType, std::uint32_t track);

    const Capture* capture;
    LaneType type;
    int indent = 0;
    QString title;
    QString detail;
    /// Names it within its rank, and is the same for the like node of another rank. Empty for a rank and for a pin.
    std::string key;
    std::uint32_t firstTrack = 0; ///< The node's tracks lie side by side in the capture's list.
    std::uint32_t endTrack = 0;
    std::uint32_t leadTrack = 0; ///< What it shows while collapsed: its first slices, else a counter that changes.
    bool isExpanded = false;
    bool isOpenedByFilter = false;
    bool mergesByDefault = false;                    ///< For the layer of the streams.
    std::uint32_t firstFoldedRow = 0;                ///< A folded Python stack begins below the frames of its launcher.
    std::vector<std::unique_ptr<LaneNode>> children; ///< By their tracks. Empty until `makeChildren`.
    std::vector<LaneNode*> arranged;                 ///< The same, from top to bottom.

    int top = 0; ///< Valid while the node is shown.
    int height = 0;
    /// It is away from its rank, so its header names that: a pin, or all that a filter leaves of a rank.
    bool standsForRank = false;

    LaneId id() const { return {{capture->id, firstTrack}, type}; }

    const Track& track() const { return capture->tracks[leadTrack]; }

    const TrackIndex& index() const { return capture->index.tracks[leadTrack]; }

    bool holds(std::uint32_t number) const { return firstTrack <= number && number < endTrack; }

    bool showsChildren() const { return type != LaneType::Lane && isExpanded; }

    bool canExpand() const;

    QString shownTitle() const { return standsForRank ? toQString(capture->title()) + " · " + title : title; }

    bool isExpandedByDefault() const;

    /// A counter's lane does, and so does a collapsed node that holds only counters.
    bool showsCounter() const;

    /// How many rows of slices are drawn. A folded lane shows its top ones, a folded group the top one of its first
    /// lane.
    std::size_t shownRows() const;
    /// The depth of the first of them.
    std::uint32_t firstShownRow() const;

    bool showsRow(std::uint32_t depth) const
    {
        return depth >= firstShownRow() && depth - firstShownRow() < shownRows();
    }

    /// The layer of the streams draws all their work in one row while it is collapsed.
    bool showsMergedStreams() const;
    /// The tracks in that row.
    std::vector<std::uint32_t> mergedStreams() const;

    /// With their keys. False if it has them already, or can have none.
    bool makeChildren();

    /// Null if the track has no lane, or the children are not made yet.
    LaneNode* childHolding(std::uint32_t number) const;
};

/// The nodes of all ranks that stand for the same thing, this one included. Threads have other ids on each rank, so
/// they are matched by their order.
std::vector<LaneId> sameLaneOnEveryRank(const Case& source, LaneId lane);

} // namespace faultline::widgets

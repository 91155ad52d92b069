#pragma once

#include "widgets/timeline/lane_filter.h"
#include "widgets/timeline/lane_node.h"

namespace faultline::widgets {

/// Where a row is in the lane tree.
struct RowPlace {
    int top = 0;
    int height = 0;
};

/// The lanes as rank > layer > group > lane, and which of them are shown where.
///
/// Positions are pixels from the top of the first rank. Pinned lanes are copies that lie above it, below zero.
class LaneTree {
public:
    static constexpr int lanePadding = 1;

    /// Opens with the first capture expanded.
    LaneTree(const Case& source, int rowHeight);

    int rowHeight() const { return m_rowHeight; }

    int height() const { return m_height; }

    int pinnedHeight() const { return m_pins.empty() ? 0 : -m_pins.front()->top; }

    std::span<LaneNode* const> shownBetween(int top, int bottom) const;
    LaneNode* nodeAt(int y) const;

    /// The row of slices at `y`, if there is one.
    std::optional<std::pair<TrackId, std::uint32_t>> rowAt(int y) const;

    /// A row that is hidden is placed on the collapsed node that stands for it. Nothing if it is filtered out.
    std::optional<RowPlace> placeOf(TrackId track, std::uint32_t depth) const;
    RowPlace placeOn(const LaneNode& node, std::uint32_t depth) const;

    /// Sorted. A collapsed node stands for all its lanes that pass the filter.
    std::vector<TrackId> tracksBetween(int top, int bottom) const;

    void toggle(LaneNode& node);
    void setAllExpanded(bool isExpanded);

    /// Drops the filter if that hides the lane.
    void reveal(TrackId track, std::uint32_t depth);

    /// The nodes that are not expanded as `isExpandedByDefault` says.
    std::vector<LaneId> toggledLanes() const;
    void setToggledLanes(const std::vector<LaneId>& lanes);

    const QString& filter() const { return m_filter; }

    void setFilter(const QString& text);

    std::vector<LaneId> pinnedLanes() const;
    bool isPinned(LaneId lane) const;
    void setPinned(const std::vector<LaneId>& lanes, bool isPinned);

private:
    bool passesFilter(const LaneNode& node) const;
    void openForFilter(LaneNode& node);
    void layOut();
    void layOut(LaneNode& node, int& top, bool isFiltered);
    int heightOf(const LaneNode& node) const;

    const Case* m_case;
    int m_rowHeight;
    int m_height = 0;
    std::vector<std::unique_ptr<LaneNode>> m_roots;
    std::unordered_map<CaptureId, LaneNode*> m_rootOfCapture;
    std::vector<std::unique_ptr<LaneNode>> m_pins;
    std::vector<LaneNode*> m_shown; ///< From top to bottom.
    QString m_filter;
    std::unordered_map<CaptureId, LaneFilter::Match> m_matches; ///< Empty without a filter.
};

} // namespace faultline::widgets

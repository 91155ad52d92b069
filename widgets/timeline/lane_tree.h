#pragma once

#include "core/case/model/view_state.h"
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
    static constexpr std::size_t mostRanksWithOneOpen = 16;

    /// Opens with the first capture expanded, unless the ranks are so many that their rows fill the window.
    LaneTree(const Case& source, int rowHeight);

    /// Better names, once they are known.
    void setTitles(std::shared_ptr<const performance::LaneTitles> titles);

    /// Whether it lacks them, and shows or filters more than the rows of ranks.
    bool needsTitles() const;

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

    /// Drops the filter if that hides the lane, and shows the lane if the user has hidden it.
    void reveal(TrackId track, std::uint32_t depth);

    /// The nodes that are not expanded as `isExpandedByDefault` says.
    std::vector<LaneId> toggledLanes() const;
    void setToggledLanes(const std::vector<LaneId>& lanes);

    const QString& filter() const { return m_filter; }

    /// It ends `showOnly`.
    void setFilter(const QString& text);
    /// Like a filter that matches just these lanes. With none, all are shown again.
    void showOnly(std::vector<TrackId> tracks);

    const std::vector<TrackId>& onlyTracks() const { return m_onlyTracks; }

    const LaneArrangement& arrangement() const { return m_arrangement; }

    const std::set<CaptureId>& hiddenRanks() const { return m_hiddenRanks; }

    void setArrangement(LaneArrangement arrangement, std::set<CaptureId> hiddenRanks);
    /// A rank by itself, and any other node on every rank.
    void hide(const LaneNode& node);
    bool hidesAnything() const;
    /// Also ends `showOnly`.
    void showHidden();
    /// Null for a rank or a pin, which cannot be moved.
    LaneNode* parentOf(const LaneNode& node) const;
    /// Among the children of its parent, to the place of `target`. It holds for every rank.
    void moveTo(const LaneNode& node, const LaneNode& target);
    /// The nearest child of its parent that is shown above or below it. Null if there is none.
    const LaneNode* neighbourOf(const LaneNode& node, bool isBelow) const;
    /// The lane, or the collapsed node that stands for it. Null if it is hidden or filtered out.
    LaneNode* nodeOf(TrackId track) const;

    std::vector<LaneId> pinnedLanes() const;
    bool isPinned(LaneId lane) const;
    void setPinned(const std::vector<LaneId>& lanes, bool isPinned);

private:
    void makeChildrenOf(LaneNode& node);
    void applyTitles(LaneNode& node) const;
    void applyArrangement(LaneNode& node) const;
    bool isHidden(const LaneNode& node) const;
    void clearMatches();
    LaneNode* onlyLaneOf(LaneNode& root) const;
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
    std::vector<TrackId> m_onlyTracks;
    LaneArrangement m_arrangement;
    std::set<CaptureId> m_hiddenRanks;
    std::shared_ptr<const performance::LaneTitles> m_titles;    ///< Null until they are known.
    std::unordered_map<CaptureId, LaneFilter::Match> m_matches; ///< Empty without a filter.
};

} // namespace faultline::widgets

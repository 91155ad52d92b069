#pragma once

#include "core/case/query/open_case.h"
#include "core/case/query/range_statistics.h"
#include "core/case/query/slice_details.h"
#include "widgets/notes/marks.h"
#include "widgets/timeline/markers.h"
#include "widgets/timeline/rank_clocks.h"
#include "widgets/timeline/saved_view.h"
#include "widgets/timeline/shown_flows.h"

#include <QAbstractScrollArea>
#include <QPainter>

namespace faultline::performance {
struct CriticalPath;
} // namespace faultline::performance

namespace faultline::widgets {

class BackgroundJob;
class FrameCache;

/// The timeline: what is in view, what is selected, and its picture. `TimelineKeys` and `TimelineMouse` drive it.
/// Positions are those of the viewport widget. Times are on the common clock, except those inside a `Slice`.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The case must hold a capture.
    TimelineView(OpenCasePointer openCase, Marks& marks, QWidget* parent = nullptr);

    /// Another snapshot, in which ids may differ. All that holds an id is dropped, and `restoreState` brings it back.
    void setSource(OpenCasePointer openCase);

    const CasePointer& source() const { return m_case; }

    const OpenCasePointer& openCase() const { return m_openCase; }

    const Viewport& view() const { return m_view; }

    const LaneTree& lanes() const { return m_lanes; }

    const ClockOffsets& offsets() const { return m_offsets; }

    RankClocks& clocks() const { return *m_clocks; }

    ShownFlows& flows() const { return *m_flows; }

    Marks& marks() const { return m_marks; }

    const std::vector<Marker>& markers() const { return m_shownMarkers; }

    Scene scene() const;
    bool isFrameComplete() const;

    LaneNode* nodeAt(int y) const;
    QRectF rectOf(const Slice& slice) const;
    const Marker* markerAt(QPoint position) const;
    const Mark* markAt(QPoint position) const;

    /// It reads the case, so it is for a background thread.
    SliceFinder sliceFinderAt(QPoint position) const;

    void setView(const Viewport& view);

    /// Saves the view for `goBack`.
    void rememberView();
    void goBack();
    void zoomTo(TimeRange range);
    void showAll();

    /// Fits a range with room on both sides, or centres a moment. It may lie outside the case.
    void showTime(TimeRange time);

    /// Scrolls to a capture, unless some of it is in view.
    void scrollTo(CaptureId capture);

    void changeLanes(const std::function<void(LaneTree&)>& change);
    void setHeaderWidth(int width);
    /// Keeps, of the ranks that are expanded, only the lanes with a slice in view. It reads them in the background.
    void hideEmptyLanes();
    /// A line above or below the node, while another is dragged there. Nothing for none.
    void setDropLine(std::optional<int> y);
    void scrollPinned(int pixels);

    /// Holds even if the widget does not have its size yet.
    void restoreScroll(int position);

    /// Also past the end of the lanes, which then get blank room below them.
    void holdScroll(int position);

    /// With raw times.
    void setMarkers(std::shared_ptr<const std::vector<Marker>> markers);

    /// Opens its lanes, goes there, and dims all else until the selection is cleared.
    void showPath(std::shared_ptr<const performance::CriticalPath> path);

    /// The same without moving the view.
    void highlightPath(std::shared_ptr<const performance::CriticalPath> path);

    /// Null if none is shown.
    const performance::CriticalPath* path() const { return m_path.get(); }

    /// Dims what the search does not find. It may be null.
    void setSearch(std::shared_ptr<const SliceSearch> search);

    std::optional<QPoint> pointer() const { return m_pointer; }

    void setPointer(std::optional<QPoint> position);

    /// `Reveal` brings a slice into view, `Magnify` also zooms in if it is too narrow to be seen, and `Zoom` fits it.
    enum class Focus : std::uint8_t { Stay, Reveal, Magnify, Zoom };

    /// Selects what `find` returns, or nothing, and then calls `then`.
    void select(SliceFinder find, Focus focus, std::function<void()> then = {});
    void select(SliceId slice, Focus focus);

    /// Whether a slice is being looked for.
    bool isSelecting() const;

    /// As `select`, for what was selected in an earlier snapshot. `find` may be empty. If only a preview lacks the
    /// slice, it is awaited until something else is selected.
    void selectAgain(SliceFinder find);

    bool awaitsSelection() const { return m_awaitsSelection; }

    /// Also the range and the current mark.
    void clearSelection();

    /// Scrolls the lanes until the selected slice's row is in view.
    void scrollToSelection();

    /// Null if nothing is selected.
    const std::shared_ptr<const SliceDetails>& selection() const { return m_selection; }

    /// One of the selection's flows, or null.
    const Flow* pickedFlow() const { return m_pickedFlow; }

    void pickFlow(const Flow* flow);

    const std::optional<Slice>& baseSlice() const { return m_baseSlice; }

    void setBaseSlice(std::optional<Slice> slice);

    const std::optional<LaneRange>& range() const { return m_range; }

    void setRange(std::optional<LaneRange> range);

    /// Drawn in place of the range while it is dragged.
    void previewRange(std::optional<LaneRange> range);

    /// Of the slice or the range, whichever was selected last.
    std::optional<TimeRange> selectedTime() const;

signals:
    /// Zoom, scroll position, lanes or size.
    void viewChanged();
    void sourceChanged();
    void offsetsChanged();
    void markersChanged();
    void selectionChanged();
    void rangeChanged();
    void markerChosen(const faultline::widgets::Marker& marker);
    void navigate(const faultline::Location& location);
    void failed(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void applyOffsets();
    void nameLanes();
    SliceFinder mergedSliceFinderAt(const LaneNode& layer, int x) const;
    void placeMarkers();
    void bringIntoView(const Slice& slice, Focus focus);
    void fitToSize();
    void showNewView();
    void invalidateFrame();
    void drawHoveredPin(QPainter& painter, const Scene& scene) const;

    OpenCasePointer m_openCase;
    CasePointer m_case;
    Marks& m_marks;
    RankClocks* m_clocks;
    ShownFlows* m_flows;
    FrameCache* m_frames;
    BackgroundJob* m_selector;
    BackgroundJob* m_namer;
    BackgroundJob* m_emptyLaneFinder;

    ClockOffsets m_offsets;
    Nanos m_origin = 0;
    LaneTree m_lanes;
    Viewport m_view;
    int m_headerWidth;
    int m_pinnedScroll = 0;
    int m_heldScroll = 0;
    bool m_hasAskedForTitles = false;
    bool m_awaitsSelection = false;
    std::optional<int> m_scrollToRestore;
    std::vector<std::pair<TimeRange, int>> m_history; ///< Visible range and scroll position.
    std::optional<QPoint> m_pointer;
    std::optional<int> m_dropLine;

    std::shared_ptr<const SliceDetails> m_selection;
    const Flow* m_pickedFlow = nullptr;
    std::optional<Slice> m_baseSlice;
    std::optional<LaneRange> m_range;
    std::optional<LaneRange> m_previewedRange;
    bool m_isRangeNewer = false;
    std::shared_ptr<const SliceSearch> m_search;
    std::shared_ptr<const performance::CriticalPath> m_path;
    std::shared_ptr<const std::vector<Marker>> m_markers = std::make_shared<std::vector<Marker>>();
    std::vector<Marker> m_shownMarkers;
};

} // namespace faultline::widgets

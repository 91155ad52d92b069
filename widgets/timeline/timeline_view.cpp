#include "widgets/timeline/timeline_view.h"

#include "core/case/query/case_overview.h"
#include "widgets/parts/background_job.h"
#include "widgets/timeline/frame_cache.h"
#include "widgets/timeline/frame_painter.h"
#include "widgets/timeline/lane_metrics.h"
#include "widgets/timeline/overlay_painter.h"
#include "widgets/timeline/path_painter.h"

#include <QEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>

#include <cmath>
#include <ranges>
#include <utility>

namespace faultline::widgets {
namespace {

constexpr double hitTolerance = 3;
constexpr std::size_t longestHistory = 100;

} // namespace

TimelineView::TimelineView(OpenCasePointer openCase, Marks& marks, QWidget* parent)
    : QAbstractScrollArea(parent),
      m_openCase(std::move(openCase)),
      m_case(m_openCase->sourcePointer()),
      m_marks(marks),
      m_clocks(new RankClocks(m_case, this)),
      m_flows(new ShownFlows(m_case, this)),
      m_frames(new FrameCache(m_case, this)),
      m_selector(new BackgroundJob(this)),
      m_namer(new BackgroundJob(this)),
      m_emptyLaneFinder(new BackgroundJob(this)),
      m_origin(m_case->time().value_or(TimeRange()).begin),
      m_lanes(*m_case, rowHeightFor(font())),
      m_view(m_case->time().value_or(TimeRange()), 1000),
      m_headerWidth(headerWidthFor(font()))
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setAccessibleName(tr("Timeline"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);

    if (const std::optional<TimeRange> first = lonelyFirstCapture(*m_case))
        m_view.show(*first);

    connect(m_clocks, &RankClocks::changed, this, &TimelineView::applyOffsets);
    connect(m_frames, &FrameCache::blocksArrived, this, &TimelineView::invalidateFrame);
    connect(m_flows, &ShownFlows::kindsChanged, this, &TimelineView::showNewView);
    connect(m_flows, &ShownFlows::arrived, viewport(), qOverload<>(&QWidget::update));
    connect(&m_marks, &Marks::changed, viewport(), qOverload<>(&QWidget::update));

    connect(m_clocks, &RankClocks::failed, this, &TimelineView::failed);
    connect(m_frames, &FrameCache::failed, this, &TimelineView::failed);
    connect(m_flows, &ShownFlows::failed, this, &TimelineView::failed);
    for (const BackgroundJob* job : {m_selector, m_namer, m_emptyLaneFinder})
        connect(job, &BackgroundJob::failed, this, &TimelineView::failed);
    nameLanes();
}

void TimelineView::setSource(OpenCasePointer openCase)
{
    CasePointer source = openCase->sourcePointer();
    m_emptyLaneFinder->cancel();
    clearSelection();
    m_baseSlice.reset();
    m_search.reset();
    m_markers = std::make_shared<std::vector<Marker>>();
    m_shownMarkers.clear();

    const QString filter = m_lanes.filter();
    m_lanes = LaneTree(*source, m_lanes.rowHeight());
    m_lanes.setFilter(filter);
    m_heldScroll = 0;
    m_case = std::move(source);
    m_openCase = std::move(openCase);
    m_namer->cancel();
    m_hasAskedForTitles = false;

    const TimeRange time = m_case->time().value_or(TimeRange());
    m_offsets = {};
    m_origin = time.begin;
    m_view = Viewport(time, m_view.width());
    if (const std::optional<TimeRange> first = lonelyFirstCapture(*m_case))
        m_view.show(*first);

    m_frames->setSource(m_case);
    m_flows->setSource(m_case);
    emit sourceChanged();
    m_clocks->setSource(m_case);
    fitToSize();
}

/// It reads blocks of every rank, so a case of many ranks does not wait for it when it opens.
void TimelineView::nameLanes()
{
    if (!m_lanes.needsTitles() || std::exchange(m_hasAskedForTitles, true))
        return;

    using Titles = std::shared_ptr<const performance::LaneTitles>;
    m_namer->start(
        [openCase = m_openCase](Progress& progress) {
            return Titles(openCase, &performance::laneTitlesOf(*openCase, progress));
        },
        [this](Titles titles) { changeLanes([&](LaneTree& lanes) { lanes.setTitles(std::move(titles)); }); });
}

void TimelineView::hideEmptyLanes()
{
    std::set<CaptureId> expanded;
    for (const LaneNode* node : m_lanes.shownBetween(0, INT_MAX)) {
        if (node->type != LaneType::Capture)
            expanded.insert(node->capture->id);
    }

    m_emptyLaneFinder->start(
        [source = m_case, tracks = m_lanes.tracksBetween(0, INT_MAX), expanded, offsets = m_offsets,
         visible = m_view.visible()](Progress& progress) {
            std::vector<TrackId> kept = tracks;
            std::erase_if(kept, [&](TrackId track) {
                progress.throwIfCancelled();
                const bool isLookedAt =
                    expanded.contains(track.capture) && source->track(track).type == TrackType::Slices;
                return isLookedAt && !SliceWalk(*source, track, offsets.raw(track.capture, visible)).next();
            });
            return kept;
        },
        [this](std::vector<TrackId> kept) { changeLanes([&](LaneTree& lanes) { lanes.showOnly(std::move(kept)); }); });
}

void TimelineView::setDropLine(std::optional<int> y)
{
    m_dropLine = y;
    viewport()->update();
}

Scene TimelineView::scene() const
{
    const auto [pinned, main] = panesOf(m_lanes, viewport()->height(), m_pinnedScroll,
                                        m_scrollToRestore.value_or(verticalScrollBar()->value()));
    return {m_lanes, m_view, m_offsets, m_origin, m_headerWidth, pinned, main, font(), m_search.get()};
}

bool TimelineView::isFrameComplete() const
{
    return m_frames->isComplete();
}

LaneNode* TimelineView::nodeAt(int y) const
{
    const LanePane pane = scene().paneAt(y);
    return y < pane.top || y >= pane.bottom ? nullptr : m_lanes.nodeAt(pane.laneYAt(y));
}

QRectF TimelineView::rectOf(const Slice& slice) const
{
    return boxOf(scene(), slice);
}

const Marker* TimelineView::markerAt(QPoint position) const
{
    const bool isOnStrip = position.y() >= Scene::rulerHeight && position.y() < Scene::stripBottom;
    return isOnStrip ? markerNear(m_shownMarkers, scene(), position.x()) : nullptr;
}

/// The one that is drawn last lies on top.
const Mark* TimelineView::markAt(QPoint position) const
{
    const Mark* found = nullptr;
    for (const Mark* mark : inDrawingOrder(m_marks.all())) {
        if (position.x() >= m_headerWidth &&
            flagOf(scene(), *mark).adjusted(-hitTolerance, -2, 0, 1).contains(position))
            found = mark;
    }
    return found;
}

/// The stream that is drawn last lies on top.
SliceFinder TimelineView::mergedSliceFinderAt(const LaneNode& layer, int x) const
{
    const CaptureId capture = layer.capture->id;
    const Nanos time = scene().timeAt(x + 0.5) - m_offsets.of(capture);
    const auto tolerance = static_cast<Nanos>(std::ceil(hitTolerance * m_view.nanosPerPixel()));
    return [streams = layer.mergedStreams(), capture, time, tolerance](SliceReader& reader) -> std::optional<Slice> {
        for (const Nanos reach : {Nanos{0}, tolerance}) {
            for (const std::uint32_t stream : std::views::reverse(streams)) {
                SliceWalk walk(reader.source(), {capture, stream}, {time - reach, time + reach});
                while (const std::optional<Slice> slice = walk.next()) {
                    if (slice->kind != SliceKind::Task)
                        return slice;
                }
            }
        }
        return std::nullopt;
    };
}

SliceFinder TimelineView::sliceFinderAt(QPoint position) const
{
    const bool isOnLanes = position.x() >= m_headerWidth && nodeAt(position.y());
    if (isOnLanes && nodeAt(position.y())->showsMergedStreams())
        return mergedSliceFinderAt(*nodeAt(position.y()), position.x());

    const auto row = isOnLanes ? m_lanes.rowAt(scene().paneAt(position.y()).laneYAt(position.y())) : std::nullopt;
    const Nanos time = scene().timeAt(position.x() + 0.5) - (row ? m_offsets.of(row->first.capture) : 0);
    const auto tolerance = static_cast<Nanos>(std::ceil(hitTolerance * m_view.nanosPerPixel()));
    return [=](SliceReader& reader) {
        return row ? reader.sliceNear(row->first, row->second, time, tolerance) : std::nullopt;
    };
}

void TimelineView::setView(const Viewport& view)
{
    if (std::exchange(m_view, view) != view)
        showNewView();
}

void TimelineView::rememberView()
{
    const std::pair now(m_view.visible(), verticalScrollBar()->value());
    if (m_history.size() == longestHistory)
        m_history.erase(m_history.begin());
    if (m_history.empty() || m_history.back() != now)
        m_history.push_back(now);
}

void TimelineView::goBack()
{
    if (m_history.empty())
        return;
    m_view.show(m_history.back().first);
    verticalScrollBar()->setValue(m_history.back().second);
    m_history.pop_back();
    showNewView();
}

void TimelineView::zoomTo(TimeRange range)
{
    rememberView();
    m_view.show(range);
    showNewView();
}

void TimelineView::showAll()
{
    rememberView();
    m_view.showAll();
    showNewView();
}

void TimelineView::showTime(TimeRange time)
{
    const Nanos margin = time.length() > 0 ? time.length() / 20 : m_view.visible().length() / 2;
    m_view.allow(time);
    zoomTo({time.begin - margin, time.end + margin});
}

void TimelineView::scrollTo(CaptureId capture)
{
    const auto isOwn = [capture](const LaneNode* node) { return node->capture->id == capture; };
    if (std::ranges::any_of(scene().nodesIn(scene().main),
                            [&](const LaneNode* node) { return isOwn(node) && node->indent > 0; }))
        return;

    const auto rootIn = [&] {
        const std::span<LaneNode* const> nodes = m_lanes.shownBetween(0, m_lanes.height());
        const auto root = std::ranges::find_if(nodes, isOwn);
        return root == nodes.end() ? nullptr : *root;
    };
    if (!rootIn()) {
        std::set<CaptureId> hiddenRanks = m_lanes.hiddenRanks();
        hiddenRanks.erase(capture);
        m_lanes.setArrangement(m_lanes.arrangement(), hiddenRanks);
        m_lanes.setFilter({});
    }
    if (LaneNode* root = rootIn()) {
        if (!root->isExpanded)
            m_lanes.toggle(*root);
        fitToSize();
        restoreScroll(root->top);
    }
}

void TimelineView::changeLanes(const std::function<void(LaneTree&)>& change)
{
    change(m_lanes);
    fitToSize();
}

void TimelineView::setHeaderWidth(int width)
{
    m_headerWidth = std::clamp(width, 100, 800);
    fitToSize();
}

void TimelineView::scrollPinned(int pixels)
{
    const LanePane pane = scene().pinned;
    m_pinnedScroll = std::max(0, pane.scroll + m_lanes.pinnedHeight() + pixels);
    showNewView();
}

void TimelineView::restoreScroll(int position)
{
    m_scrollToRestore = position;
    showNewView();
}

void TimelineView::holdScroll(int position)
{
    m_heldScroll = position;
    restoreScroll(position);
    fitToSize();
}

void TimelineView::setMarkers(std::shared_ptr<const std::vector<Marker>> markers)
{
    m_markers = std::move(markers);
    placeMarkers();
}

void TimelineView::placeMarkers()
{
    m_shownMarkers = shiftedMarkers(*m_markers, m_offsets);
    if (!m_shownMarkers.empty())
        m_view.allow({m_shownMarkers.front().time, m_shownMarkers.back().time});
    showNewView();
    emit markersChanged();
}

void TimelineView::applyOffsets()
{
    if (std::exchange(m_offsets, m_clocks->offsets()) == m_clocks->offsets())
        return;

    m_origin = rulerOriginOf(*m_case, m_offsets);
    m_view.setContent(shownTimeOf(*m_case, m_offsets));
    placeMarkers();
    emit offsetsChanged();
}

void TimelineView::showPath(std::shared_ptr<const performance::CriticalPath> path)
{
    clearSelection();
    m_path = std::move(path);
    showTime(m_offsets.shown(*m_path->jobRank.capture, m_path->time));

    std::map<std::pair<TrackId, std::uint32_t>, Nanos> rows;
    for (const performance::PathPiece& piece : m_path->pieces) {
        if (piece.slice)
            rows[{piece.slice->track, piece.slice->depth}] += piece.time.length();
    }
    for (const auto& [row, time] : rows)
        m_lanes.reveal(row.first, row.second);
    fitToSize();

    // To the rank that holds most of it.
    const auto longest = std::ranges::max_element(rows, {}, [](const auto& row) { return row.second; });
    int top = INT_MAX;
    for (const auto& [row, time] : rows) {
        if (row.first.capture == longest->first.first.capture)
            top = std::min(top, m_lanes.placeOf(row.first, row.second).value_or(RowPlace()).top);
    }
    if (!rows.empty())
        restoreScroll(std::max(0, top - 3 * m_lanes.rowHeight()));
}

void TimelineView::highlightPath(std::shared_ptr<const performance::CriticalPath> path)
{
    m_path = std::move(path);
    viewport()->update();
}

void TimelineView::setSearch(std::shared_ptr<const SliceSearch> search)
{
    m_search = std::move(search);
    invalidateFrame();
}

void TimelineView::setPointer(std::optional<QPoint> position)
{
    const auto headerUnder = [this](std::optional<QPoint> point) {
        return point && point->x() < m_headerWidth ? nodeAt(point->y()) : nullptr;
    };
    if (headerUnder(std::exchange(m_pointer, position)) != headerUnder(position))
        viewport()->update(0, 0, m_headerWidth, viewport()->height());
}

void TimelineView::fitToSize()
{
    nameLanes();

    const LanePane main = scene().main;
    m_heldScroll = m_heldScroll < m_lanes.height() ? std::min(m_heldScroll, main.scroll) : 0;
    verticalScrollBar()->setRange(0, std::max(m_heldScroll, m_lanes.height() - (main.bottom - main.top)));
    verticalScrollBar()->setPageStep(main.bottom - main.top);
    verticalScrollBar()->setSingleStep(m_lanes.rowHeight());
    if (const int width = viewport()->width() - m_headerWidth; width != m_view.width())
        m_view.resize(width);
    showNewView();
}

void TimelineView::showNewView()
{
    invalidateFrame();
    emit viewChanged();
}

void TimelineView::invalidateFrame()
{
    m_frames->invalidate();
    viewport()->update();
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    fitToSize();
}

void TimelineView::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (isThemeChange(*event)) {
        m_frames->forgetLabels();
        invalidateFrame();
    }
}

void TimelineView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    showNewView();
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    if (const std::optional<int> position = std::exchange(m_scrollToRestore, std::nullopt))
        verticalScrollBar()->setValue(*position);

    const Scene shown = scene();
    if (m_frames->isStale())
        m_flows->follow(shown);

    QPainter painter(viewport());
    const QImage& frame = m_frames->frame(shown, viewport()->size(), devicePixelRatio());
    painter.drawImage(0, 0, frame);
    if (m_path)
        drawCriticalPath(painter, shown, frame, *m_path);
    drawHoveredPin(painter, shown);
    if (m_dropLine)
        painter.fillRect(0, *m_dropLine - 1, viewport()->width(), 2, Theme::current().accent);
    drawMarkers(painter, shown, m_shownMarkers);
    drawMarks(painter, shown, m_marks.all(), m_marks.current());
    drawFlows(painter, shown, m_flows->found());
    if (const std::optional<LaneRange>& range = m_previewedRange ? m_previewedRange : m_range)
        drawRange(painter, shown, *range);
    if (m_baseSlice)
        drawBaseSlice(painter, shown, *m_baseSlice);
    if (m_selection)
        drawSelection(painter, shown, *m_selection, m_pickedFlow);
}

void TimelineView::drawHoveredPin(QPainter& painter, const Scene& scene) const
{
    const LaneNode* node = m_pointer && m_pointer->x() < m_headerWidth ? nodeAt(m_pointer->y()) : nullptr;
    if (!node)
        return;

    const LanePane& pane = scene.paneAt(m_pointer->y());
    painter.setClipRect(0, pane.top, m_headerWidth, pane.bottom - pane.top);
    drawPin(painter, scene, *node, m_lanes.isPinned(node->id()));
    painter.setClipping(false);
}

} // namespace faultline::widgets

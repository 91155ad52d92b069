#include "widgets/capture/follow_view.h"

#include "widgets/parts/background_job.h"
#include "widgets/timeline/frame_painter.h"
#include "widgets/timeline/lane_metrics.h"
#include "widgets/timeline/lane_names.h"
#include "widgets/timeline/markers.h"
#include "widgets/timeline/saved_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace faultline::widgets {

namespace {

constexpr std::int64_t maxRecordsFollowed = 200'000;
constexpr std::chrono::seconds longestFollowed(10);
constexpr std::chrono::milliseconds shortestSnapshotInterval(100);
constexpr int pollMs = 15;

/// The time that all lanes cover. MSTX reaches further back than the rest.
Nanos coveredTimeOf(const Case& source)
{
    std::optional<Nanos> begin;
    for (const Capture& capture : source.captures()) {
        for (const Activity& activity : capture.index.activities) {
            if (activity.layer != Layer::Mstx && !activity.row.exact().blocks.empty())
                begin = std::min(begin.value_or(latestTime), activity.row.exact().blocks.front().time.begin);
        }
    }
    return source.time()->end - begin.value_or(source.time()->begin);
}

/// The scale changes by doubling or halving, and only when it must, so that the picture does not pump.
Nanos spanToShow(Nanos covered, Nanos earlier)
{
    constexpr Nanos longest = std::chrono::nanoseconds(longestFollowed).count();
    Nanos span = earlier > 0 ? earlier : longest;
    while (span > longest / 1024 && covered < span * 3 / 5)
        span /= 2;
    while (span < longest && covered > span * 9 / 5)
        span *= 2;
    return span;
}

TimelineState toggledLanesOf(const Case& source, const LaneTree& lanes)
{
    const LaneNames names(source);
    TimelineState state;
    for (const LaneId lane : lanes.toggledLanes())
        state.captures[names.originOf(lane.firstTrack.capture)].toggledLanes.push_back(names.pathOf(lane));
    return state;
}

} // namespace

FollowView::FollowView(std::shared_ptr<const hosts::CaptureMonitor> monitor, SnapshotMaker makeSnapshot,
                       QWidget* parent)
    : QAbstractScrollArea(parent),
      m_monitor(std::move(monitor)),
      m_makeSnapshot(std::move(makeSnapshot)),
      m_painter(new BackgroundJob(this))
{
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setAccessibleName(tr("Live timeline"));
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    connect(m_painter, &BackgroundJob::failed, this, &FollowView::failed);
    startTimer(pollMs);
}

FollowView::Picture FollowView::drawn(CasePointer source, const Picture& earlier, const Canvas& canvas,
                                      const Progress& progress)
{
    if (source->captures().empty())
        return earlier;

    const Nanos newest = source->time()->end;
    Picture picture{.lanes = std::make_shared<LaneTree>(*source, rowHeightFor(canvas.font)),
                    .time = {newest - spanToShow(coveredTimeOf(*source), earlier.time.length()), newest},
                    .origin = earlier.source ? earlier.origin : source->time()->begin,
                    .scroll = canvas.scroll,
                    .image = QImage(canvas.size * canvas.pixelRatio, QImage::Format_RGB32)};
    if (canvas.lanes)
        SavedView::read(*source, *canvas.lanes).applyTo(*picture.lanes);

    const int headerWidth = headerWidthFor(canvas.font);
    Viewport view(picture.time, canvas.size.width() - headerWidth);
    view.show(picture.time);
    const ClockOffsets offsets;
    const auto [pinned, main] = panesOf(*picture.lanes, canvas.size.height(), 0, canvas.scroll);
    const Scene scene{*picture.lanes, view, offsets, picture.origin, headerWidth, pinned, main, canvas.font};
    paintWholeFrame(picture.image, canvas.pixelRatio, scene, *source, progress);
    QPainter painter(&picture.image);
    drawMarkers(painter, scene, {});
    painter.end();
    picture.source = std::move(source);
    return picture;
}

void FollowView::refresh()
{
    const std::int64_t records = m_monitor->recorder.counts().records;
    const bool takesSnapshot = records != m_recordsDrawn && std::chrono::steady_clock::now() >= m_nextSnapshot;
    if (!isVisible() || !isEnabled() || m_painter->isBusy() || !(takesSnapshot || (m_isStale && m_picture.source)))
        return;

    m_isStale = false;
    if (takesSnapshot) {
        m_recordsDrawn = records;
        m_nextSnapshot = std::chrono::steady_clock::now() + shortestSnapshotInterval;
    }

    const Canvas canvas{viewport()->size().expandedTo({400, 100}), devicePixelRatio(), font(),
                        verticalScrollBar()->value(), m_toggled};
    m_painter->start(
        [monitor = m_monitor, make = m_makeSnapshot, earlier = m_picture, canvas, takesSnapshot](Progress& progress) {
            return drawn(takesSnapshot
                             ? make(monitor->recorder.newest(maxRecordsFollowed, longestFollowed), false, progress)
                             : earlier.source,
                         earlier, canvas, progress);
        },
        [this](Picture picture) {
            m_picture = std::move(picture);
            const int room = viewport()->height() - Scene::stripBottom;
            verticalScrollBar()->setPageStep(room);
            verticalScrollBar()->setRange(0, m_picture.lanes ? std::max(0, m_picture.lanes->height() - room) : 0);
            viewport()->update();
        });
}

std::optional<TimelineState> FollowView::state() const
{
    if (!m_picture.source)
        return std::nullopt;
    TimelineState state = toggledLanesOf(*m_picture.source, *m_picture.lanes);
    state.visible = m_picture.time;
    return state;
}

void FollowView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.drawImage(0, 0, m_picture.image);
    if (m_picture.source)
        return emit shown(m_picture.time.end);

    painter.setPen(Theme::current().dimText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("The timeline starts with the job's first record."));
}

/// A click on a header folds or opens it, and one on the lanes pauses.
void FollowView::mousePressEvent(QMouseEvent* event)
{
    if (!m_picture.source || event->button() != Qt::LeftButton)
        return;
    if (event->pos().x() >= headerWidthFor(font()))
        return emit pauseWanted();

    LaneTree& lanes = *m_picture.lanes;
    const int y = event->pos().y() - Scene::stripBottom;
    LaneNode* node = y < 0 ? nullptr : lanes.nodeAt(y + m_picture.scroll);
    if (!node || !node->canExpand())
        return;

    lanes.toggle(*node);
    m_toggled = toggledLanesOf(*m_picture.source, lanes);
    m_isStale = true;
}

void FollowView::resizeEvent(QResizeEvent* /*event*/)
{
    m_isStale = true;
}

void FollowView::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    m_isStale |= isThemeChange(*event);
}

void FollowView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_isStale = true;
}

void FollowView::timerEvent(QTimerEvent* /*event*/)
{
    refresh();
}

} // namespace faultline::widgets

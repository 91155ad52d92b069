#include "widgets/timeline/overlay_painter.h"

#include "core/base/units.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"

#include <QPainter>

#include <cmath>

namespace faultline::widgets {
namespace {

/// Between the starts of two arrows of one kind. Their ends may be twice as far apart instead.
constexpr double leastArrowDistance = 28;
constexpr int widestFlag = 180;

/// Far enough outside the view to keep a line's direction, near enough for the rasteriser.
double boundedX(const Scene& scene, Nanos time)
{
    return std::clamp(scene.xOf(time), -20'000.0, 20'000.0);
}

QRectF boxAt(const Scene& scene, const Slice& slice, RowPlace place)
{
    const TimeRange time = scene.offsets.shown(slice);
    const double left = boundedX(scene, time.begin);
    return {left, static_cast<double>(scene.yOf(place.top)), std::max(3.0, boundedX(scene, time.end) - left),
            static_cast<double>(place.height)};
}

/// Both ends are true in time, so a steep line shows a device that waited for the host.
std::optional<QLineF> lineOf(const Scene& scene, const Flow& flow)
{
    const auto startOf = [&](const Slice& slice) -> std::optional<QPointF> {
        const QRectF box = boxOf(scene, slice);
        const bool isUnderPins = scene.main.top > Scene::stripBottom && !scene.pinnedPlaceOf(slice);
        if (box.isNull())
            return std::nullopt;
        return QPointF(box.left(), isUnderPins ? std::max<double>(box.center().y(), scene.main.top) : box.center().y());
    };
    const std::optional<QPointF> from = startOf(flow.from);
    const std::optional<QPointF> to = startOf(flow.to);
    return from && to ? std::optional(QLineF(*from, *to)) : std::nullopt;
}

void drawArrow(QPainter& painter, QLineF line, const QColor& colour, double width)
{
    const QLineF back(line.p2(), line.p1());
    QLineF wing = back;
    wing.setLength(5 + 2 * width);
    QPolygonF head{line.p2()};
    for (const double turn : {-22.0, 22.0}) {
        wing.setAngle(back.angle() + turn);
        head << wing.p2();
    }

    painter.setPen(QPen(colour, width));
    painter.setBrush(colour);
    painter.drawLine(line);
    painter.drawEllipse(line.p1(), 1.8, 1.8);
    painter.drawPolygon(head);
}

QColor colourOfFlow(FlowKind kind)
{
    const bool isMain = kind == FlowKind::AsyncNpu || kind == FlowKind::Mstx || kind == FlowKind::Other;
    return isMain ? Theme::current().accent : Theme::current().dimText;
}

struct Arrow {
    QLineF line;
    const Flow* flow = nullptr;
};

/// Hundreds of arrows would merge into a blot. So of those that lie close together, only the first is kept.
/// Also how many are in view.
std::pair<std::vector<Arrow>, std::size_t> arrowsToDraw(const Scene& scene, std::span<const Flow> flows,
                                                        const Flow* picked)
{
    constexpr std::size_t mostAlwaysDrawn = 12;
    std::vector<Arrow> arrows;
    for (const Flow& flow : flows) {
        const std::optional<QLineF> line = lineOf(scene, flow);
        if (line && std::max(line->x1(), line->x2()) >= scene.headerWidth &&
            std::min(line->x1(), line->x2()) <= scene.right())
            arrows.push_back({.line = *line, .flow = &flow});
    }
    if (arrows.size() <= mostAlwaysDrawn)
        return {arrows, arrows.size()};

    std::ranges::stable_sort(arrows, {}, [](const Arrow& arrow) { return arrow.line.x1(); });
    std::map<std::pair<FlowKind, std::int64_t>, QLineF> lastOfKinds;
    std::vector<Arrow> kept;
    for (const Arrow& arrow : arrows) {
        const auto [last, isFirst] =
            lastOfKinds.try_emplace({arrow.flow->kind, arrow.flow->from.id.capture}, arrow.line);
        const double distance =
            std::max(arrow.line.x1() - last->second.x1(), std::abs(arrow.line.x2() - last->second.x2()) / 2);
        if (isFirst || distance >= leastArrowDistance || arrow.flow == picked) {
            last->second = arrow.line;
            kept.push_back(arrow);
        }
    }
    return {kept, arrows.size()};
}

void drawArrows(QPainter& painter, const Scene& scene, std::span<const Flow> flows, const Flow* picked, double width)
{
    const auto [arrows, countInView] = arrowsToDraw(scene, flows, picked);
    const bool isThinned = arrows.size() < countInView;
    painter.save();
    painter.setClipRect(scene.laneArea());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Arrow& arrow : arrows) {
        QColor colour = colourOfFlow(arrow.flow->kind);
        colour.setAlphaF(isThinned ? 0.6F : 1);
        drawArrow(painter, arrow.line, colour, arrow.flow == picked ? 3 : width);
    }
    painter.restore();
    if (isThinned)
        drawTag(painter, scene, scene.laneArea().bottomRight() - QPoint(0, 9),
                toQString(msg("%1 of %2 arrows. Zoom in to see more.").with(arrows.size(), countInView)));
}

/// On its lane, and on the pinned copy of that.
void outlineSlice(QPainter& painter, const Scene& scene, const Slice& slice, const QPen& pen)
{
    painter.save();
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [pane, place] : {std::pair(scene.pinned, scene.pinnedPlaceOf(slice)),
                                      std::pair(scene.main, scene.lanes.placeOf(slice.track, slice.depth))}) {
        painter.setClipRect(scene.headerWidth, pane.top, scene.laneArea().width(), pane.bottom - pane.top);
        if (place)
            painter.drawRect(boxAt(scene, slice, *place));
    }
    painter.restore();
}

void veilOtherLanes(QPainter& painter, const Scene& scene, const LaneRange& range, QRectF column, const QColor& veil)
{
    for (const LanePane& pane : {scene.pinned, scene.main}) {
        for (const LaneNode* node : scene.nodesIn(pane)) {
            const auto next = std::ranges::lower_bound(range.tracks, node->id().firstTrack);
            if (next != range.tracks.end() && next->capture == node->capture->id && node->holds(next->index))
                continue;
            column.setTop(std::max(pane.top, pane.yOf(node->top)));
            column.setBottom(std::min(pane.bottom, pane.yOf(node->top + node->height)));
            painter.fillRect(column, veil);
        }
    }
}

void drawMark(QPainter& painter, const Scene& scene, const Mark& mark, bool isCurrent)
{
    const QRectF flag = flagOf(scene, mark);
    const TimeRange time = mark.shownTime(scene.offsets);
    const double left = boundedX(scene, time.begin);
    const double right = boundedX(scene, time.end);
    QColor wash = mark.colour;
    wash.setAlphaF(0.09F);
    painter.fillRect(QRectF(left, flag.bottom(), right - left, scene.main.bottom), wash);
    for (const double x : {left, right})
        painter.fillRect(QRectF(x, flag.top(), 1, scene.main.bottom), mark.colour);

    painter.fillRect(flag, mark.colour);
    if (isCurrent) {
        painter.setPen(QPen(Theme::current().text, 2));
        painter.drawRect(flag);
    }

    const QRectF room = flag.intersected(painter.clipBoundingRect()).adjusted(4, 0, 0, 0);
    painter.setPen(Qt::white);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(mark.name, Qt::ElideRight, static_cast<int>(room.width())));
}

} // namespace

void drawTag(QPainter& painter, const Scene& scene, QPointF centre, const QString& text)
{
    const Theme& theme = Theme::current();
    const QRectF area = scene.laneArea();
    painter.setFont(scene.font);
    const double width = painter.fontMetrics().horizontalAdvance(text) + 12;
    const QRectF tag(std::max(area.left(), std::min(centre.x() - width / 2, area.right() - width)), centre.y() - 9,
                     width, 18);
    painter.fillRect(tag, theme.accent);
    painter.setPen(theme.background);
    painter.drawText(tag, Qt::AlignCenter, text);
}

QRectF boxOf(const Scene& scene, const Slice& slice)
{
    const std::optional<RowPlace> pinned = scene.pinnedPlaceOf(slice);
    const std::optional<RowPlace> place = pinned ? pinned : scene.lanes.placeOf(slice.track, slice.depth);
    return place ? boxAt(scene, slice, *place) : QRectF();
}

QRectF flagOf(const Scene& scene, const Mark& mark)
{
    const TimeRange time = mark.shownTime(scene.offsets);
    const double left = boundedX(scene, time.begin);
    const double named = std::min(widestFlag, QFontMetrics(scene.font).horizontalAdvance(mark.name) + 10);
    return {left, Scene::rulerHeight + 2, std::max(named, boundedX(scene, time.end) - left + 1),
            Scene::stripBottom - Scene::rulerHeight - 4};
}

void drawSelection(QPainter& painter, const Scene& scene, const SliceDetails& selection, const Flow* picked)
{
    drawArrows(painter, scene, selection.chain.flows, picked, 1.2);
    outlineSlice(painter, scene, selection.slice, QPen(Theme::current().text, 2));
}

void drawBaseSlice(QPainter& painter, const Scene& scene, const Slice& slice)
{
    outlineSlice(painter, scene, slice, QPen(Theme::current().accent, 3, Qt::DotLine));
}

void drawFlows(QPainter& painter, const Scene& scene, const FlowChain& flows)
{
    if (flows.isCut)
        return drawTag(painter, scene, scene.laneArea().bottomRight() - QPoint(0, 9),
                       toQString(msg("Too many flows to draw. Zoom in.")));

    drawArrows(painter, scene, flows.flows, nullptr, 1);
}

void drawMarks(QPainter& painter, const Scene& scene, std::span<const Mark> marks, const Mark* current)
{
    painter.save();
    painter.setClipRect(scene.headerWidth, Scene::rulerHeight, scene.laneArea().width(), scene.main.bottom);
    painter.setFont(scene.font);
    painter.setBrush(Qt::NoBrush);
    for (const Mark* mark : inDrawingOrder(marks)) {
        if (flagOf(scene, *mark).intersects(painter.clipBoundingRect()))
            drawMark(painter, scene, *mark, mark == current);
    }
    painter.restore();
}

void drawRange(QPainter& painter, const Scene& scene, const LaneRange& range)
{
    const Theme& theme = Theme::current();
    const QRectF area = scene.laneArea();
    const double left = std::round(std::clamp(scene.xOf(range.time.begin), area.left(), area.right()));
    const double right = std::round(std::clamp(scene.xOf(range.time.end), area.left(), area.right()));

    QColor veil = theme.background;
    veil.setAlphaF(0.6F);
    painter.fillRect(QRectF(area.topLeft(), QPointF(left, area.bottom())), veil);
    painter.fillRect(QRectF(QPointF(right, area.top()), area.bottomRight()), veil);
    veilOtherLanes(painter, scene, range, QRectF(left, 0, right - left, 0), veil);

    const double y = area.top() + 13;
    painter.fillRect(QRectF(left, y, right - left, 1), theme.accent);
    for (const auto& [time, x] : {std::pair(range.time.begin, left), std::pair(range.time.end, right)}) {
        if (!scene.view.visible().contains({time, time}))
            continue;
        painter.fillRect(QRectF(x, area.top(), 1, area.height()), theme.accent);
        painter.fillRect(QRectF(x - 3, y - 9, 7, 18), theme.accent);
        painter.fillRect(QRectF(x, y - 5, 1, 10), theme.background);
    }

    constexpr double narrowestWithTag = 90;
    const double x = right - left < narrowestWithTag ? right + narrowestWithTag / 2 : (left + right) / 2;
    drawTag(painter, scene, {x, y}, toQString(formatDuration(range.time.length())));
}

} // namespace faultline::widgets

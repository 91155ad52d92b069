#include "widgets/timeline/markers.h"

#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"

#include <QPainter>

#include <utility>

namespace faultline::widgets {
namespace {

constexpr double markerReach = 6;

std::span<const Marker> markersIn(std::span<const Marker> markers, TimeRange range)
{
    return {std::ranges::lower_bound(markers, range.begin, {}, &Marker::time),
            std::ranges::upper_bound(markers, range.end, {}, &Marker::time)};
}

void drawFault(QPainter& painter, double x, const QRect& lane, int height)
{
    const Theme& theme = Theme::current();
    painter.fillRect(QRectF(x, lane.top(), 1, height), theme.fault);

    const QPointF centre(x + 0.5, lane.center().y() + 0.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.background);
    painter.setBrush(theme.fault);
    painter.drawPolygon(
        QPolygonF{centre + QPointF(-7, 0), centre + QPointF(0, -7), centre + QPointF(7, 0), centre + QPointF(0, 7)});
}

/// From left to right, and wide enough to be seen.
std::pair<double, double> spanOfTest(const Marker& marker, const failures::TimedTest& test, const Scene& scene)
{
    const double left = scene.xOf(marker.time);
    return {left, std::max(left + 4, scene.xOf(marker.time + test.time.end - test.time.begin))};
}

void drawTests(QPainter& painter, const Scene& scene, const QRect& lane, std::span<const Marker> markers)
{
    const Theme& theme = Theme::current();
    for (const bool hasFailed : {false, true}) {
        for (const Marker& marker : markers) {
            if (!marker.test || marker.test->hasFailed != hasFailed)
                continue;
            const auto [left, right] = spanOfTest(marker, *marker.test, scene);
            const QRectF bar = QRectF(left, lane.top() + 2, right - left, lane.height() - 5) &
                               QRectF(lane.adjusted(scene.headerWidth, 0, 0, 0));
            painter.fillRect(bar, hasFailed ? theme.tinted(theme.fault, 0.45F) : theme.tinted(theme.accent, 0.3F));
            painter.setPen(theme.text);
            if (bar.width() > 70)
                painter.drawText(bar.adjusted(4, 0, -4, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                                 toQString(hasFailed ? msg("Stress test failed") : msg("Stress test")));
        }
    }
}

/// A failed one goes first.
const Marker* testAt(std::span<const Marker> markers, const Scene& scene, double x)
{
    const Marker* found = nullptr;
    for (const Marker& marker : markers) {
        if (!marker.test || (found && !marker.test->hasFailed))
            continue;
        if (const auto [left, right] = spanOfTest(marker, *marker.test, scene); x >= left && x <= right)
            found = &marker;
    }
    return found;
}

} // namespace

std::vector<Marker> shiftedMarkers(std::vector<Marker> markers, const ClockOffsets& offsets)
{
    for (Marker& marker : markers)
        marker.time += marker.capture ? offsets.of(*marker.capture) : 0;
    std::ranges::stable_sort(markers, {}, &Marker::time);
    return markers;
}

const Marker* markerNear(std::span<const Marker> markers, const Scene& scene, double x)
{
    const double laneX = x - scene.headerWidth;
    const std::span<const Marker> near =
        markersIn(markers, {scene.view.timeAt(laneX - markerReach), scene.view.timeAt(laneX + markerReach)});
    const auto distance = [&](const Marker& marker) {
        return std::pair(!marker.fault, std::abs(scene.xOf(marker.time) - x));
    };
    if (laneX < 0)
        return nullptr;
    const auto nearest = std::ranges::min_element(near, {}, distance);
    return nearest == near.end() || nearest->test ? testAt(markers, scene, x) : &*nearest;
}

void drawMarkers(QPainter& painter, const Scene& scene, std::span<const Marker> markers)
{
    const Theme& theme = Theme::current();
    const int height = scene.main.bottom;
    const QRect lane(0, Scene::rulerHeight, scene.right(), Scene::stripBottom - Scene::rulerHeight);
    painter.save();
    painter.fillRect(lane, markers.empty() ? theme.tinted(theme.panel, 0.55F) : theme.tinted(theme.fault, 0.07F));
    painter.fillRect(scene.headerWidth - 1, lane.top(), 1, lane.height(), theme.rule);
    painter.fillRect(lane.left(), lane.bottom(), lane.width(), 1, theme.rule);
    painter.setFont(scene.font);
    painter.setPen(markers.empty() ? theme.dimText : theme.text);
    const QRect header(10, lane.top(), scene.headerWidth - 19, lane.height());
    painter.drawText(header, Qt::AlignVCenter,
                     toQString(markers.empty() ? msg("Marks") : msg("Marks, faults, errors")));

    const std::span<const Marker> visible = markersIn(markers, scene.view.visible());
    const auto later = std::count_if(visible.end(), markers.end(), [](const Marker& marker) { return !marker.test; });
    if (later > 0 && header.width() > 200) {
        painter.setPen(theme.dimText);
        painter.drawText(header, Qt::AlignVCenter | Qt::AlignRight, toQString(msg("errors later: %1").with(later)));
    }

    painter.setClipRect(scene.headerWidth, lane.top(), lane.width(), height);
    drawTests(painter, scene, lane, markers);
    for (int lastX = -1; const Marker& marker : visible) {
        if (const int x = static_cast<int>(scene.xOf(marker.time));
            !marker.fault && !marker.test && std::exchange(lastX, x) != x)
            painter.fillRect(x, lane.top() + 5, 2, lane.height() - 10, theme.warning);
    }
    for (const Marker& marker : visible) {
        if (marker.fault)
            drawFault(painter, scene.xOf(marker.time), lane, height);
    }
    painter.restore();
}

} // namespace faultline::widgets

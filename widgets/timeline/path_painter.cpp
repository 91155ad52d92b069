#include "widgets/timeline/path_painter.h"

#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"
#include "widgets/timeline/overlay_painter.h"

#include <QPainter>

namespace faultline::widgets {

void drawCriticalPath(QPainter& painter, const Scene& scene, const QImage& frame, const performance::CriticalPath& path)
{
    const Theme& theme = Theme::current();
    QColor veil = theme.background;
    veil.setAlphaF(0.7F);
    painter.save();
    painter.setClipRect(scene.laneArea());
    painter.fillRect(scene.laneArea(), veil);
    painter.setBrush(Qt::NoBrush);

    QRectF previous;
    bool isInferred = false;
    for (const performance::PathPiece& piece : path.pieces) {
        Slice part = piece.slice.value_or(Slice());
        part.time = piece.rawTime();
        const QRectF box = piece.slice ? boxOf(scene, part) : QRectF();
        if (box.isNull() || (box.top() == previous.top() && box.right() - previous.right() < 1))
            continue;

        if (!previous.isNull() && box.united(previous).intersects(scene.laneArea())) {
            painter.setPen(QPen(theme.accent, 1, isInferred ? Qt::DashLine : Qt::SolidLine));
            painter.drawLine(QPointF(previous.right(), previous.center().y()), QPointF(box.left(), box.center().y()));
        }
        if (const QRectF seen = box.intersected(scene.laneArea()); !seen.isEmpty()) {
            const qreal ratio = frame.devicePixelRatio();
            painter.drawImage(seen, frame, QRectF(seen.topLeft() * ratio, seen.size() * ratio));
            painter.fillRect(QRectF(seen.left(), box.bottom() - 2, seen.width(), 2), theme.accent);
        }
        previous = box;
        isInferred = piece.isInferred;
    }

    drawTag(painter, scene, scene.laneArea().topRight() + QPoint(0, 12),
            toQString(msg("Critical path. Esc clears it.")));
    painter.restore();
}

} // namespace faultline::widgets

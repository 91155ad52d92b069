#pragma once

#include "core/case/model/drawing.h"
#include "core/case/query/location.h"
#include "core/case/query/range_statistics.h"

#include <QWidget>

namespace faultline::widgets {

/// The slices of a range merged by their path of names, with the layers on top. A click zooms to a frame.
class FlameGraph : public QWidget {
    Q_OBJECT

public:
    explicit FlameGraph(QWidget* parent = nullptr);

    void setFrames(std::vector<FlameFrame> frames);

    const std::vector<FlameFrame>& frames() const { return m_frames; }

    QRectF rectOf(const FlameFrame& frame) const;

signals:
    void navigate(const faultline::Location& location);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 5; }

    const FlameFrame* frameAt(QPointF position) const;
    void showLongest(const FlameFrame* frame);
    Drawing drawing() const;
    void drawFrames(QPainter& painter, const QRect& area) const;
    void drawBar(QPainter& painter, QRectF box, const QColor& colour, const QString& label) const;

    std::vector<FlameFrame> m_frames;
    const FlameFrame* m_zoomed = nullptr;
};

} // namespace faultline::widgets

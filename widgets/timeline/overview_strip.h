#pragma once

#include "core/case/query/case_overview.h"
#include "widgets/timeline/viewport.h"

#include <QWidget>

namespace faultline::widgets {

class BackgroundJob;
class TimelineView;

/// The whole case above the ruler: a minimap with the part in view, and under it a bar for each step and a tick for
/// each fault. It loads in the background, and repaints only a frame while the view moves.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    static constexpr int mapHeight = 26;

    explicit OverviewStrip(TimelineView& timeline, QWidget* parent = nullptr);

    /// A time outside the case is placed at the edge.
    double xOf(Nanos time) const;

signals:
    void failed(const QString& message);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void followSource();
    void load();
    void redraw();
    QRect mapArea() const;
    Viewport wholeView() const;
    Nanos timeAt(double x) const;
    QRectF viewFrame() const;

    void drawPicture();
    void drawActivity(QPainter& painter) const;
    void drawSteps(QPainter& painter) const;
    void drawFaults(QPainter& painter) const;

    const StepBar* stepAt(QPoint position) const;
    std::optional<Nanos> faultAt(QPoint position) const;
    QString tooltipAt(QPoint position) const;
    void click(QPoint position);

    TimelineView& m_timeline;
    BackgroundJob* m_loader;
    CaseOverview m_overview;
    bool m_keepsRowOfSteps = false; ///< Since an import was shown, whose lanes must not move when the steps arrive.
    QPixmap m_picture;              ///< Null if it must be drawn again.
    QRect m_pictureArea;

    std::optional<QPoint> m_press;
    std::optional<int> m_draggedTo;
    std::optional<TimeRange> m_grabbedView; ///< What was in view when its frame was grabbed.
};

} // namespace faultline::widgets

#pragma once

#include "core/case/model/drawing.h"
#include "widgets/kit/theme.h"

#include <QWidget>

#include <optional>

class QCustomPlot;

namespace faultline::widgets {

/// What all charts share: they follow the theme, have tooltips and a legend below, and can be saved.
class ChartWidget : public QWidget {
    Q_OBJECT

public:
    /// As PDF if the name ends so, else as PNG at twice the size. A failure leaves an earlier file whole.
    void save(const QString& path);

    /// For a report: in the light theme, and zoomed as it is now.
    Drawing drawing(int height);

    /// Of a position in the widget. Empty where there is nothing.
    QString tooltipAt(QPoint position) const;

    /// Where these coordinates are in the widget.
    QPoint positionOf(QPointF coordinates) const;

signals:
    void failed(const QString& message);

protected:
    explicit ChartWidget(QWidget* parent);

    QCustomPlot& plot() const { return *m_plot; }

    QPointF coordinatesAt(QPoint position) const;

    /// Empties the plot and calls `build`.
    void rebuild();

    /// Shown in place of the axes. To be called from `build`.
    void showNotice(const QString& text);

    /// The wheel zooms the x axis within its range of now, and a drag pans it.
    void allowZoom();

    virtual void build(const Theme& theme) = 0;
    virtual QString describe(QPoint position) const = 0;

    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void styleAxes(const Theme& theme);
    void rebuildInPlace();
    void fitTo(int width);
    void chooseFile(const QString& suffix);

    QCustomPlot* m_plot;
    std::optional<std::pair<double, double>> m_zoomLimits;
};

} // namespace faultline::widgets

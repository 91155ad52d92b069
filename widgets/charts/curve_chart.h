#pragma once

#include "core/document/figure.h"
#include "widgets/charts/chart_widget.h"

namespace faultline::widgets {

class ThinnedLine;

/// Curves over steps, events or time. However many points share a pixel, their highest and lowest are drawn.
class CurveChart : public ChartWidget {
    Q_OBJECT

public:
    explicit CurveChart(QWidget* parent = nullptr);

    void setPlot(document::StepPlot plot);

    /// Without a signal.
    void showSteps(double first, double last);

signals:
    void zoomed(double first, double last);
    void stepClicked(std::int64_t step);

protected:
    void build(const Theme& theme) override;
    QString describe(QPoint position) const override;

private:
    void addMark(const document::StepPlot::Mark& mark, const Theme& theme);
    void addLine(const document::StepPlot::Line& line, const Theme& theme);
    void showPointsInView();
    void fitValues();

    document::StepPlot m_plot;
    std::vector<std::shared_ptr<const ThinnedLine>> m_lines; ///< One for each graph.
    QPoint m_pressed;
};

} // namespace faultline::widgets

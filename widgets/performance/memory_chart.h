#pragma once

#include "core/performance/memory/memory.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/notes/marks.h"

#include <cmath>

namespace faultline::widgets {

/// Memory over true time, drawn as steps. The timeline's marks are shaded.
class MemoryChart : public ChartWidget {
    Q_OBJECT

public:
    explicit MemoryChart(const Marks& marks, QWidget* parent = nullptr);

    /// Shows `shown`, or else all of the curves. The axis counts from `origin`.
    void setCurves(std::vector<performance::MemoryCurve> curves, Nanos origin, std::optional<TimeRange> shown);

    /// Marks both ends of the time, until the next call.
    void pointOut(std::optional<TimeRange> time);

    const std::vector<performance::MemoryCurve>& curves() const { return m_curves; }

signals:
    void momentChosen(faultline::Nanos moment);

protected:
    void build(const Theme& theme) override;
    QString describe(QPoint position) const override;

private:
    void drawSpans();

    double xOf(Nanos time) const { return static_cast<double>(time - m_origin); }

    Nanos timeAt(QPoint position) const { return m_origin + std::llround(coordinatesAt(position).x()); }

    const Marks& m_marks;
    Nanos m_origin = 0;
    std::vector<performance::MemoryCurve> m_curves;
    std::optional<TimeRange> m_shown;
    std::optional<TimeRange> m_pointedOut;
};

} // namespace faultline::widgets

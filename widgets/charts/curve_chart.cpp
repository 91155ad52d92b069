#include "widgets/charts/curve_chart.h"

#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"

#include <qcustomplot.h>

#include <algorithm>
#include <cmath>

namespace faultline::widgets {

namespace {

/// The line must have a point.
std::size_t pointNearest(const document::StepPlot::Line& line, double step)
{
    const auto next = static_cast<std::size_t>(std::ranges::lower_bound(line.steps, step) - line.steps.begin());
    const bool isEarlier =
        next == line.steps.size() || (next > 0 && step - line.steps[next - 1] < line.steps[next] - step);
    return isEarlier ? next - 1 : next;
}

} // namespace

CurveChart::CurveChart(QWidget* parent) : ChartWidget(parent)
{
    // Charts under each other share their axis, so their margins are equal.
    plot().axisRect()->setMinimumMargins({64, 8, 24, 6});
    connect(plot().xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this] {
        fitValues();
        emit zoomed(plot().xAxis->range().lower, plot().xAxis->range().upper);
    });
    connect(&plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) { m_pressed = event->pos(); });
    connect(&plot(), &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        const bool isClick = event->button() == Qt::LeftButton && (event->pos() - m_pressed).manhattanLength() < 4;
        if (isClick && !m_plot.lines.empty() && !m_plot.lines.front().steps.empty())
            emit stepClicked(std::llround(
                m_plot.lines.front().steps[pointNearest(m_plot.lines.front(), coordinatesAt(event->pos()).x())]));
    });
}

void CurveChart::setPlot(document::StepPlot plot)
{
    const QSignalBlocker quiet(this);
    m_plot = std::move(plot);
    setAccessibleName(toQString(m_plot.title));
    rebuild();
}

void CurveChart::showSteps(double first, double last)
{
    const QSignalBlocker quiet(this);
    plot().xAxis->setRange(first, last);
    plot().replot(QCustomPlot::rpQueuedReplot);
}

void CurveChart::build(const Theme& theme)
{
    QCPRange steps;
    steps.lower = HUGE_VAL;
    steps.upper = -HUGE_VAL;
    for (const document::StepPlot::Line& line : m_plot.lines) {
        if (line.steps.empty())
            continue;
        QCPGraph* graph = plot().addGraph();
        graph->setData({line.steps.begin(), line.steps.end()}, {line.values.begin(), line.values.end()}, true);
        graph->setPen(QPen(theme.colourOf(line.tone), 0));
        graph->setName(toQString(line.name));
        if (m_plot.lines.front().steps.size() <= 60)
            graph->setScatterStyle({QCPScatterStyle::ssDisc, 4});
        if (line.name.empty())
            graph->removeFromLegend();
        steps.lower = std::min(steps.lower, line.steps.front());
        steps.upper = std::max(steps.upper, line.steps.back());
    }
    if (plot().graphCount() == 0) {
        showNotice(tr("There are no points."));
        return;
    }

    for (const document::StepPlot::Mark& mark : m_plot.marks)
        addMark(mark, theme);
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    plot().xAxis->setTicker(ticker);
    plot().xAxis->setNumberFormat("f");
    plot().xAxis->setNumberPrecision(0);
    plot().yAxis->setNumberFormat("g");
    plot().yAxis->ticker()->setTickCount(3);
    const double margin = std::max(0.5, (steps.upper - steps.lower) / 100);
    plot().xAxis->setRange(steps.lower - margin, steps.upper + margin);
    fitValues();
    allowZoom();
}

void CurveChart::addMark(const document::StepPlot::Mark& mark, const Theme& theme)
{
    auto* line = new QCPItemStraightLine(&plot());
    line->point1->setCoords(mark.step, 0);
    line->point2->setCoords(mark.step, 1);
    line->setPen(QPen(theme.tinted(theme.colourOf(mark.tone), 0.55F), 1, Qt::DashLine));
    line->setLayer("grid"); // Behind the spike that it marks.
}

/// To the points in view.
void CurveChart::fitValues()
{
    std::optional<QCPRange> values;
    for (int index = 0; index < plot().graphCount(); ++index) {
        bool hasPoints = false;
        const QCPRange own = plot().graph(index)->getValueRange(hasPoints, QCP::sdBoth, plot().xAxis->range());
        if (hasPoints)
            values = values.value_or(own).expanded(own);
    }
    if (!values)
        return;
    const double margin = values->size() > 0 ? values->size() / 15 : std::max(1e-12, std::abs(values->upper) / 10);
    plot().yAxis->setRange(values->lower - margin, values->upper + margin);
}

QString CurveChart::describe(QPoint position) const
{
    constexpr int reach = 5;
    QStringList lines;
    for (const document::StepPlot::Line& line : m_plot.lines) {
        const double step = coordinatesAt(position).x();
        if (line.steps.empty() || (!lines.empty() && (step < line.steps.front() || step > line.steps.back())))
            continue;
        const std::size_t point = pointNearest(line, step);
        lines << tr("%1 at step %2: %3")
                     .arg(toQString(line.name.empty() ? m_plot.title : line.name),
                          QString::number(line.steps[point], 'f', 0), QString::number(line.values[point]));
    }
    for (const document::StepPlot::Mark& mark : m_plot.marks) {
        if (std::abs(positionOf({mark.step, 0}).x() - position.x()) <= reach)
            lines << toQString(mark.label);
    }
    return lines.join('\n');
}

} // namespace faultline::widgets

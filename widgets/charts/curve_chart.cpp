#include "widgets/charts/curve_chart.h"

#include "core/base/units.h"
#include "widgets/charts/box_plot.h"
#include "widgets/charts/thinned_line.h"
#include "widgets/charts/tickers.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"

#include <qcustomplot.h>

#include <algorithm>
#include <cmath>

namespace faultline::widgets {

namespace {

using PlotUnit = document::StepPlot::Unit;
using LineStyle = document::StepPlot::Style;

QString textInUnit(double value, PlotUnit unit)
{
    switch (unit) {
    case PlotUnit::Step:
    case PlotUnit::Event:
        return QString::number(value, 'f', 0);
    case PlotUnit::Duration:
        return std::isfinite(value) ? toQString(formatDuration(std::llround(value))) : QString();
    case PlotUnit::Bytes:
        return toQString(formatBytes(value));
    case PlotUnit::Percent:
        return toQString(formatShare(value / 100));
    case PlotUnit::Number:
        break;
    }
    return QString::number(value);
}

void setUpCurveAxis(QCPAxis& axis, PlotUnit unit, bool isLogarithmic)
{
    const bool isCounted = unit == PlotUnit::Step || unit == PlotUnit::Event;
    axis.setScaleType(isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setNumberFormat(isCounted ? "f" : "g");
    axis.setNumberPrecision(isCounted ? 0 : 6);
    if (isLogarithmic) {
        axis.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    } else if (isCounted) {
        const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
        ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        axis.setTicker(ticker);
    } else if (unit == PlotUnit::Duration) {
        axis.setTicker(durationTicker(false));
    } else {
        axis.setTicker(unit == PlotUnit::Bytes ? bytesTicker() : Ticker::create());
    }
}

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
        showPointsInView();
        emit zoomed(plot().xAxis->range().lower, plot().xAxis->range().upper);
    });
    connect(&plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) { m_pressed = event->pos(); });
    connect(&plot(), &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        const bool isClick = event->button() == Qt::LeftButton && (event->pos() - m_pressed).manhattanLength() < 4;
        const auto line = std::ranges::find_if(
            m_plot.lines, [](const document::StepPlot::Line& one) { return one.style != LineStyle::Area; });
        if (isClick && line != m_plot.lines.end() && !line->steps.empty())
            emit stepClicked(std::llround(line->steps[pointNearest(*line, coordinatesAt(event->pos()).x())]));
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
    m_lines.clear();
    QCPRange steps;
    steps.lower = HUGE_VAL;
    steps.upper = -HUGE_VAL;
    for (const document::StepPlot::Line& line : m_plot.lines) {
        if (line.steps.empty())
            continue;
        addLine(line, theme);
        steps.lower = std::min(steps.lower, line.steps.front());
        steps.upper = std::max(steps.upper, line.steps.back());
    }
    if (plot().graphCount() == 0) {
        showNotice(tr("There are no points."));
        return;
    }
    for (const document::StepPlot::Mark& mark : m_plot.marks)
        addMark(mark, theme);

    if (m_plot.span)
        steps.expand(QCPRange(m_plot.span->first, m_plot.span->second));
    setUpCurveAxis(*plot().xAxis, m_plot.across, m_plot.isLogarithmic);
    setUpCurveAxis(*plot().yAxis, m_plot.up, m_plot.isLogarithmic);
    plot().yAxis->ticker()->setTickCount(m_plot.isLogarithmic ? 5 : 3);
    const double margin = m_plot.isLogarithmic ? 0 : std::max(0.5, (steps.upper - steps.lower) / 100);
    plot().xAxis->setRange(steps.lower - margin, steps.upper + margin);
    showPointsInView();
    allowZoom();
}

void CurveChart::addLine(const document::StepPlot::Line& line, const Theme& theme)
{
    constexpr std::size_t mostDotted = 60;
    const QColor colour = colourOfPaint({.tone = line.tone, .series = line.series}, theme);
    m_lines.push_back(std::make_shared<const ThinnedLine>(line));
    QCPGraph* graph = plot().addGraph();
    graph->setName(toQString(line.name));
    graph->setPen(QPen(colour, m_plot.isLogarithmic ? 2 : 0));
    graph->setAntialiasedFill(false);
    if (line.name.empty())
        graph->removeFromLegend();

    if (line.style == LineStyle::Dots) {
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle({QCPScatterStyle::ssDisc, line.steps.size() <= mostDotted ? 7.0 : 3.0});
    } else if (line.style != LineStyle::Line) {
        graph->setLineStyle(QCPGraph::lsStepLeft);
        graph->setAntialiased(false);
        graph->setBrush(line.style == LineStyle::Area ? QBrush(colour) : QBrush());
    } else if (m_plot.across == PlotUnit::Step && m_plot.lines.front().steps.size() <= mostDotted) {
        graph->setScatterStyle({QCPScatterStyle::ssDisc, 4});
    }
}

void CurveChart::showPointsInView()
{
    for (int index = 0; index < std::min<int>(plot().graphCount(), static_cast<int>(m_lines.size())); ++index) {
        QCPGraph& graph = *plot().graph(index);
        const bool isCostly = graph.brush() != Qt::NoBrush || graph.lineStyle() == QCPGraph::lsNone;
        graph.data()->set(
            m_lines[static_cast<std::size_t>(index)]->pointsIn(plot().xAxis->range(), isCostly ? 1500 : 4000), true);
    }
    fitValues();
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
    if (m_plot.isLogarithmic) {
        plot().yAxis->setRange(std::max(values->lower, values->upper / 1e5) / 2, values->upper * 2);
        return;
    }
    if (m_plot.startsAtZero) {
        plot().yAxis->setRange(0, std::max(m_plot.up == PlotUnit::Percent ? 100 : 1.0, values->upper) * 1.08);
        return;
    }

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
        if (line.style == LineStyle::Area)
            continue; // Its values are sums with the areas below it.
        lines << (m_plot.across == PlotUnit::Step ? tr("%1 at step %2: %3") : tr("%1 at %2: %3"))
                     .arg(toQString(line.name.empty() ? m_plot.title : line.name),
                          textInUnit(line.steps[point], m_plot.across), textInUnit(line.values[point], m_plot.up));
    }
    for (const document::StepPlot::Mark& mark : m_plot.marks) {
        if (std::abs(positionOf({mark.step, 0}).x() - position.x()) <= reach)
            lines << toQString(mark.label);
    }
    return lines.join('\n');
}

} // namespace faultline::widgets

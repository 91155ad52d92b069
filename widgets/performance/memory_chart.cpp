#include "widgets/performance/memory_chart.h"

#include "core/base/units.h"
#include "widgets/charts/tickers.h"
#include "widgets/kit/qt_text.h"

#include <QMouseEvent>

namespace faultline::widgets {

MemoryChart::MemoryChart(const Marks& marks, QWidget* parent) : ChartWidget(parent), m_marks(marks)
{
    plot().xAxis->setTicker(durationTicker(false));
    plot().yAxis->setTicker(bytesTicker());
    connect(&marks, &Marks::changed, this, &MemoryChart::drawSpans);
    connect(&plot(), &QCustomPlot::mouseDoubleClick, this, [this](const QMouseEvent* event) {
        if (!m_curves.empty())
            emit momentChosen(timeAt(event->pos()));
    });
    rebuild();
}

void MemoryChart::setCurves(std::vector<performance::MemoryCurve> curves, Nanos origin, std::optional<TimeRange> shown)
{
    m_curves = std::move(curves);
    m_origin = origin;
    m_shown = shown;
    m_pointedOut.reset();
    rebuild();
}

void MemoryChart::pointOut(std::optional<TimeRange> time)
{
    m_pointedOut = time;
    drawSpans();
}

void MemoryChart::build(const Theme& theme)
{
    if (m_curves.empty())
        return showNotice(tr("No such counters are recorded."));

    TimeRange all{latestTime, 0};
    for (const performance::MemoryCurve& curve : m_curves)
        all = all.united({curve.samples.front().time, curve.samples.back().time});
    if (all.end > m_origin) // Some counters start long before the capture.
        all.begin = std::max(all.begin, m_origin);
    const double end = xOf(all.end) + std::max(1000.0, static_cast<double>(all.length()) / 50);

    // Curves often lie on each other, so the later ones have gaps through which the earlier ones show.
    for (std::size_t index = 0; index < m_curves.size(); ++index) {
        const QColor colour(theme.sliceColours.at(std::array{0, 2, 1, 3, 5, 4, 8, 6}.at(index % 8)));
        QVector<QCPGraphData> points;
        for (const Sample& sample : m_curves[index].samples)
            points.push_back({xOf(sample.time), sample.value});
        points.push_back({end, points.back().value});

        QCPGraph* graph = plot().addGraph();
        graph->setName(toQString(m_curves[index].name));
        graph->setLineStyle(QCPGraph::lsStepLeft);
        graph->setPen(QPen(theme.isDark ? colour.lighter(160) : colour.darker(135), points.size() > 5000 ? 1 : 2,
                           std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}.at(index % 3)));
        graph->data()->set(points, true);
    }

    plot().yAxis->setRange(0, m_curves.front().peak * 1.08);
    plot().xAxis->setRange(xOf(all.begin), end);
    allowZoom();
    if (m_shown)
        plot().xAxis->setRange(xOf(m_shown->begin), xOf(m_shown->end));
    drawSpans();
}

void MemoryChart::drawSpans()
{
    if (m_curves.empty())
        return;

    const auto addSpan = [this](TimeRange time, QColor colour, Qt::PenStyle edges) {
        auto* span = new QCPItemRect(&plot());
        span->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
        span->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
        span->topLeft->setCoords(xOf(time.begin), -0.1);
        span->bottomRight->setCoords(xOf(time.end), 1.1);
        span->setPen(QPen(colour, 1, edges));
        colour.setAlphaF(0.1F);
        span->setBrush(colour);
    };

    plot().clearItems();
    for (const Mark& mark : m_marks.all())
        addSpan(mark.time, mark.colour, Qt::SolidLine);
    if (m_pointedOut)
        addSpan(*m_pointedOut, Theme::current().dimText, Qt::DashLine);
    plot().replot(QCustomPlot::rpQueuedReplot);
}

QString MemoryChart::describe(QPoint position) const
{
    QStringList lines;
    for (const performance::MemoryCurve& curve : m_curves) {
        if (const auto next = std::ranges::upper_bound(curve.samples, timeAt(position), {}, &Sample::time);
            next != curve.samples.begin())
            lines << toQString(curve.name) + ": " + toQString(formatBytes(next[-1].value));
    }
    return lines.isEmpty() ? QString() : formatMoment(timeAt(position), m_origin) + '\n' + lines.join('\n');
}

} // namespace faultline::widgets

#include "widgets/charts/histogram_chart.h"

#include "core/base/units.h"
#include "widgets/charts/tickers.h"
#include "widgets/kit/qt_text.h"

#include <cmath>

namespace faultline::widgets {

namespace {

QString describeFewDurations(const DurationStatistics& few)
{
    if (few.count == 1)
        return HistogramChart::tr("It ran once, for %1.").arg(durationString(few.max));
    return HistogramChart::tr("It ran %1 times, which is too few for a histogram.\nShortest %2, median %3, longest %4.")
        .arg(QString::number(few.count), durationString(few.min), durationString(few.p50), durationString(few.max));
}

} // namespace

std::vector<HistogramSeries> histogramsOf(const std::vector<std::pair<QString, std::vector<Nanos>>>& named)
{
    constexpr std::size_t bins = 48;
    TimeRange bounds{latestTime, 0};
    for (const auto& [name, durations] : named) {
        for (const Nanos duration : durations)
            bounds = bounds.united({duration, duration});
    }

    std::vector<HistogramSeries> series;
    for (const auto& [name, durations] : named) {
        if (const std::optional<DurationStatistics> statistics = statisticsOf(durations))
            series.push_back({name, logHistogram(durations, bounds.begin, bounds.end, bins), *statistics});
    }
    return series;
}

HistogramChart::HistogramChart(QWidget* parent) : ChartWidget(parent)
{
    plot().xAxis->setScaleType(QCPAxis::stLogarithmic);
    plot().xAxis->setTicker(durationTicker(true));
    plot().yAxis->setTicker(wholeNumberTicker());
    plot().yAxis->setLabel(tr("Count"));
    rebuild();
}

void HistogramChart::setSeries(std::vector<HistogramSeries> series, const QString& notice)
{
    m_series = std::move(series);
    m_notice = notice;
    rebuild();
}

void HistogramChart::build(const Theme& theme)
{

    if (m_series.empty())
        return showNotice(m_notice);
    if (const DurationStatistics& few = m_series.front().statistics; few.count < fewestDurations)
        return showNotice(describeFewDurations(few));

    m_top = 1;
    for (const HistogramSeries& series : m_series)
        addBins(series, &series == m_series.data() ? theme.accent : theme.dimText);

    const HistogramSeries& first = m_series.front();
    const QString whose = m_series.size() > 1 ? first.name + ' ' : QString();
    addMarker(whose + tr("median"), first.statistics.p50, Qt::SolidLine);
    addMarker(whose + tr("mean"), first.statistics.mean, Qt::DashLine);
    plot().xAxis->setRange(first.histogram.edges.front() / 1.03, first.histogram.edges.back() * 1.03);
    plot().yAxis->setRange(0, m_top);
}

void HistogramChart::addBins(const HistogramSeries& series, const QColor& colour)
{
    const Histogram& histogram = series.histogram;
    QCPGraph* graph = plot().addGraph();
    graph->setName(series.name);
    graph->setLineStyle(QCPGraph::lsStepLeft);
    graph->setPen(colour);
    graph->setBrush(QColor(colour.red(), colour.green(), colour.blue(), 120));

    graph->addData(histogram.edges.front() * 0.999999, 0);
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        const auto count = static_cast<double>(histogram.counts[bin]);
        graph->addData(histogram.edges[bin], count);
        m_top = std::max(m_top, count * 1.1);
    }
    graph->addData(histogram.edges.back(), 0);
}

void HistogramChart::addMarker(const QString& name, Nanos duration, Qt::PenStyle style)
{
    const auto position = static_cast<double>(std::max<Nanos>(duration, 1));
    QCPGraph* graph = plot().addGraph();
    graph->setName(name + ' ' + durationString(duration));
    graph->setLineStyle(QCPGraph::lsImpulse);
    graph->setPen(QPen(Theme::current().text, 1, style));
    graph->addData(position, m_top);
}

QString HistogramChart::describe(QPoint position) const
{
    const std::vector<double> edges = m_series.empty() ? std::vector<double>() : m_series.front().histogram.edges;
    const auto upper = std::ranges::upper_bound(edges, coordinatesAt(position).x());
    if (upper == edges.begin() || upper == edges.end())
        return {};

    const auto bin = static_cast<std::size_t>(upper - edges.begin()) - 1;
    QString text = tr("%1 to %2").arg(durationString(std::llround(upper[-1])), durationString(std::llround(*upper)));
    for (const HistogramSeries& series : m_series)
        text += QString("\n%1: %2").arg(series.name, toQString(formatCount(series.histogram.counts[bin])));
    return text;
}

} // namespace faultline::widgets

#include "widgets/chips/history_charts.h"

#include "widgets/charts/tickers.h"
#include "widgets/kit/qt_text.h"

#include <QDateTime>
#include <QSharedPointer>
#include <QTimeZone>

#include <cmath>

namespace faultline::widgets {

namespace {

constexpr double secondsPerDay = 86'400;

double secondsOf(Nanos clock)
{
    return static_cast<double>(clock) / 1e9;
}

double noonOf(const chips::DayTally& tally)
{
    return (static_cast<double>(tally.day) + 0.5) * secondsPerDay;
}

QString dateAt(double seconds, const QString& format)
{
    return QDateTime::fromSecsSinceEpoch(static_cast<qint64>(seconds), QTimeZone::utc()).toString(format);
}

/// Hours show only where dates would repeat, and years where they could be mistaken.
void showDates(QCPAxis& axis, double first, double last)
{
    const double margin = std::max((last - first) * 0.03, 600.0);
    const double days = (last - first) / secondsPerDay;
    const auto dates = QSharedPointer<QCPAxisTickerDateTime>::create();
    dates->setDateTimeSpec(Qt::UTC);
    dates->setDateTimeFormat(days < 5 ? "MM-dd\nhh:mm" : days < 300 ? "MM-dd" : "yyyy-MM-dd");
    axis.setTicker(dates);
    axis.setRange(first - margin, last + margin);
}

std::int64_t runsWith(const chips::DayTally& tally, std::initializer_list<chips::StressVerdict> verdicts)
{
    std::int64_t count = 0;
    for (const chips::StressVerdict verdict : verdicts)
        count += tally.runs.at(static_cast<std::size_t>(verdict));
    return count;
}

QCPBars* addDayBars(QCustomPlot& plot, const QString& name, const QColor& colour)
{
    auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
    bars->setName(name);
    bars->setWidth(secondsPerDay * 0.8);
    bars->setPen(QPen(colour, 0));
    bars->setBrush(colour);
    return bars;
}

QCPGraph* addDayMarks(QCustomPlot& plot, const QString& name, const QCPScatterStyle& style)
{
    QCPGraph* marks = plot.addGraph();
    marks->setName(name);
    marks->setLineStyle(QCPGraph::lsNone);
    marks->setScatterStyle(style);
    marks->setLayer("overlay");
    return marks;
}

} // namespace

ActivityChart::ActivityChart(QWidget* parent) : ChartWidget(parent)
{
    rebuild();
}

void ActivityChart::setDays(std::vector<chips::DayTally> days)
{
    m_days = std::move(days);
    rebuild();
}

/// One failure among a thousand passes would be no bar at all, so failures and faults are marks.
void ActivityChart::build(const Theme& theme)
{
    using enum chips::StressVerdict;
    if (m_days.empty())
        return showNotice(tr("No test or fault has a date."));

    QCPBars* passed = addDayBars(plot(), tr("Passed"), theme.tinted(theme.good, 0.6F));
    QCPBars* open = addDayBars(plot(), tr("No result"), theme.activity);
    open->moveAbove(passed);
    QCPGraph* failed =
        addDayMarks(plot(), tr("Failed"), {QCPScatterStyle::ssTriangle, theme.background, theme.fault, 12});
    QCPGraph* faults =
        addDayMarks(plot(), tr("Faults in jobs"), {QCPScatterStyle::ssCircle, theme.background, theme.warning, 9});

    std::int64_t highest = 1;
    for (const chips::DayTally& tally : m_days) {
        const auto add = [&tally](auto* plottable, std::int64_t count) {
            if (count > 0)
                plottable->addData(noonOf(tally), static_cast<double>(count));
        };
        const std::int64_t failures = runsWith(tally, {HardwareFault, Degraded, VoltageNotRestored});
        add(passed, runsWith(tally, {Pass}));
        add(open, runsWith(tally, {Inconclusive, NotRun}));
        add(failed, failures);
        add(faults, tally.faults);
        highest = std::max({highest, runsWith(tally, {Pass, Inconclusive, NotRun}), failures, tally.faults});
    }

    showDates(*plot().xAxis, noonOf(m_days.front()) - 3 * secondsPerDay, noonOf(m_days.back()) + 3 * secondsPerDay);
    plot().yAxis->setTicker(wholeNumberTicker());
    plot().yAxis->setRange(static_cast<double>(highest) * -0.04, static_cast<double>(highest) * 1.12);
    allowZoom();
}

QString ActivityChart::describe(QPoint position) const
{
    if (m_days.empty())
        return {};

    const double seconds = coordinatesAt(position).x();
    const chips::DayTally& nearest = *std::ranges::min_element(
        m_days, {}, [=](const chips::DayTally& tally) { return std::abs(noonOf(tally) - seconds); });
    QStringList lines = {dateAt(noonOf(nearest), "yyyy-MM-dd")};
    for (std::size_t verdict = 0; verdict < nearest.runs.size(); ++verdict) {
        if (const std::int64_t count = nearest.runs.at(verdict); count > 0)
            lines << toQString(
                msg("%1: %2").with(chips::verdictTitle(static_cast<chips::StressVerdict>(verdict)), count));
    }
    if (nearest.faults > 0)
        lines << tr("Faults in jobs: %1").arg(nearest.faults);
    return lines.join('\n');
}

TrendChart::TrendChart(QWidget* parent) : ChartWidget(parent)
{
    rebuild();
}

void TrendChart::setTrend(document::Trend trend)
{
    m_trend = std::move(trend);
    rebuild();
}

void TrendChart::build(const Theme& theme)
{
    constexpr std::size_t maxWithDots = 100;
    if (m_trend.curves.empty())
        return showNotice(m_trend.title.empty() ? QString() : tr("No run has this figure."));

    const std::array<QColor, 4> colours = {theme.accent, theme.text, theme.tinted(theme.accent, 0.5F), theme.activity};
    for (std::size_t index = 0; const document::Trend::Curve& curve : m_trend.curves) {
        QVector<QCPGraphData> points;
        for (const auto& [clock, value] : curve.points)
            points.push_back({secondsOf(clock), value});

        QCPGraph* graph = plot().addGraph();
        graph->setName(toQString(curve.name));
        graph->setPen(QPen(colours.at(index++ % colours.size()), curve.points.size() <= maxWithDots ? 1.5 : 1));
        graph->setScatterStyle(
            {curve.points.size() <= maxWithDots ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 4});
        graph->data()->set(points);
    }

    const double first = secondsOf(m_trend.curves.front().points.front().first);
    QCPRange times(first, first);
    double highest = 1;
    for (const document::Trend::Curve& curve : m_trend.curves) {
        for (const auto& [clock, value] : curve.points) {
            times.expand(secondsOf(clock));
            highest = std::max(highest, value);
        }
    }
    showDates(*plot().xAxis, times.lower, times.upper);
    plot().yAxis->setTicker(wholeNumberTicker());
    plot().yAxis->setRange(-0.04 * highest, 1.12 * highest);
    allowZoom();
}

QString TrendChart::describe(QPoint position) const
{
    const double seconds = coordinatesAt(position).x();
    QStringList lines;
    for (const document::Trend::Curve& curve : m_trend.curves) {
        const auto& [clock, value] = *std::ranges::min_element(
            curve.points, {}, [=](const auto& point) { return std::abs(secondsOf(point.first) - seconds); });
        lines << tr("%1: %2 on %3")
                     .arg(toQString(curve.name), QString::number(value, 'f', value == std::round(value) ? 0 : 1),
                          dateAt(secondsOf(clock), "yyyy-MM-dd hh:mm"));
    }
    return lines.join('\n');
}

} // namespace faultline::widgets

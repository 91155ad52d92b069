#include "widgets/hosts/reading_chart.h"

#include "widgets/kit/qt_text.h"

#include <QDateTime>
#include <QSharedPointer>
#include <qcustomplot.h>

namespace faultline::widgets {

ReadingChart::ReadingChart(const std::deque<TimedReading>& history, Figure figure, QString unit, QWidget* parent)
    : ChartWidget(parent), m_history(history), m_figure(std::move(figure)), m_unit(std::move(unit))
{
    rebuild();
}

void ReadingChart::refresh(const std::string& chosen)
{
    m_chosen = chosen;
    rebuild();
}

void ReadingChart::build(const Theme& theme)
{
    constexpr double shortestSpan = 60;
    constexpr std::size_t maxWithDots = 15;
    std::map<std::string, QVector<QCPGraphData>> curves;
    std::optional<double> highest;
    for (const TimedReading& reading : m_history) {
        for (const hosts::Chip& chip : reading.chips) {
            const std::optional<double> value = m_figure(chip);
            curves[chip.label()].push_back({reading.seconds, value.value_or(qQNaN())});
            highest = std::max(highest, value);
        }
    }
    if (!highest)
        return showNotice(m_history.empty() ? QString() : tr("These chips do not report this."));

    for (std::size_t index = 0; const auto& [label, points] : curves) {
        const QColor own =
            QColor(theme.sliceColours[index++ % theme.sliceColours.size()]).darker(theme.isDark ? 75 : 125);
        QCPGraph* graph = plot().addGraph();
        graph->removeFromLegend();
        graph->setPen(label == m_chosen ? QPen(theme.accent, 2.5) : QPen(m_chosen.empty() ? own : theme.activity, 1.2));
        graph->setScatterStyle(
            {m_history.size() <= maxWithDots ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 3});
        graph->data()->set(points, true);
    }

    const auto clock = QSharedPointer<QCPAxisTickerDateTime>::create();
    clock->setDateTimeFormat("hh:mm:ss");
    plot().xAxis->setTicker(clock);
    plot().xAxis->setRange(m_history.front().seconds - 1,
                           std::max(m_history.back().seconds + 1, m_history.front().seconds + shortestSpan));
    plot().yAxis->setRange(0, m_unit == "%" ? 104 : std::max(1.0, *highest * 1.1));
    plot().yAxis->setNumberFormat("f");
    plot().yAxis->setNumberPrecision(*highest < 5 && m_unit != "%" ? 1 : 0);
    plot().yAxis->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
}

QString ReadingChart::describe(QPoint position) const
{
    if (m_history.empty())
        return {};

    const double seconds = coordinatesAt(position).x();
    const TimedReading& nearest = *std::ranges::min_element(
        m_history, {}, [=](const TimedReading& one) { return std::abs(one.seconds - seconds); });
    QStringList lines = {QDateTime::fromSecsSinceEpoch(static_cast<qint64>(nearest.seconds)).time().toString()};
    for (const hosts::Chip& chip : nearest.chips) {
        const std::optional<double> value = m_figure(chip);
        lines << tr("Chip %1: %2")
                     .arg(toQString(chip.label()),
                          value ? QString("%1 %2").arg(*value, 0, 'g', 4).arg(m_unit) : tr("unknown"));
    }
    return lines.join('\n');
}

} // namespace faultline::widgets

#pragma once

#include "core/base/statistics.h"
#include "widgets/charts/chart_widget.h"

namespace faultline::widgets {

struct HistogramSeries {
    QString name;
    Histogram histogram;
    DurationStatistics statistics;
};

/// Series with the same bins. Those without durations are left out.
std::vector<HistogramSeries> histogramsOf(const std::vector<std::pair<QString, std::vector<Nanos>>>& named);

/// Durations on a logarithmic axis, with the mean and median of the first series.
class HistogramChart : public ChartWidget {
    Q_OBJECT

public:
    /// Fewer are described in words.
    static constexpr std::int64_t fewestDurations = 10;

    explicit HistogramChart(QWidget* parent = nullptr);

    /// `notice` stands in for them if there are none.
    void setSeries(std::vector<HistogramSeries> series, const QString& notice = {});

    const std::vector<HistogramSeries>& series() const { return m_series; }

protected:
    void build(const Theme& theme) override;
    QString describe(QPoint position) const override;

private:
    void addBins(const HistogramSeries& series, const QColor& colour);
    void addMarker(const QString& name, Nanos duration, Qt::PenStyle style);

    QString m_notice;
    std::vector<HistogramSeries> m_series;
    double m_top = 1;
};

} // namespace faultline::widgets

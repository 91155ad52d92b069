#pragma once

#include "core/chips/history/trend.h"
#include "widgets/charts/chart_widget.h"

namespace faultline::widgets {

/// The tests and faults of each day.
class ActivityChart : public ChartWidget {
    Q_OBJECT

public:
    explicit ActivityChart(QWidget* parent = nullptr);

    void setDays(std::vector<chips::DayTally> days);

protected:
    void build(const Theme& theme) override;
    QString describe(QPoint position) const override;

private:
    std::vector<chips::DayTally> m_days;
};

/// One figure of a chip's runs, by its host's clock.
class TrendChart : public ChartWidget {
    Q_OBJECT

public:
    explicit TrendChart(QWidget* parent = nullptr);

    void setTrend(document::Trend trend);

protected:
    void build(const Theme& theme) override;
    QString describe(QPoint position) const override;

private:
    document::Trend m_trend;
};

} // namespace faultline::widgets

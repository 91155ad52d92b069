#pragma once

#include "core/hosts/devices/chip.h"
#include "widgets/charts/chart_widget.h"

#include <deque>

namespace faultline::widgets {

struct TimedReading {
    double seconds = 0; ///< Since the epoch.
    std::vector<hosts::Chip> chips;
};

/// One figure of every chip over the last minutes. What is not known leaves a gap.
class ReadingChart : public ChartWidget {
    Q_OBJECT

public:
    using Figure = std::function<std::optional<double>(const hosts::Chip&)>;

    /// The history must outlive it.
    ReadingChart(const std::deque<TimedReading>& history, Figure figure, QString unit, QWidget* parent = nullptr);

    /// Also after the history has changed. The chip of this label stands out; none if it is empty.
    void refresh(const std::string& chosen);

protected:
    void build(const Theme& theme) override;
    QString describe(QPoint position) const override;

private:
    const std::deque<TimedReading>& m_history;
    Figure m_figure;
    QString m_unit;
    std::string m_chosen;
};

} // namespace faultline::widgets

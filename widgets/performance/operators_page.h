#pragma once

#include "core/performance/operators/operator_views.h"
#include "widgets/shell/analysis_page.h"

#include <memory>

namespace faultline::widgets {

class BoxChart;
class HistogramChart;

/// Kernels and framework operators of one rank: the costliest as bars, and the durations of the chosen one.
class OperatorsPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit OperatorsPage(const PageContext& context);

protected:
    void refresh() override;

private:
    void showResult(std::shared_ptr<const performance::GroupedTable> groups);
    void chooseRow(std::size_t row);

    BoxChart* m_bars;
    HistogramChart* m_histogram;
    QLabel* m_barsTitle;
    QLabel* m_histogramTitle;
    ChoiceBox* m_barCount;
    BackgroundJob* m_describer;
    std::shared_ptr<const performance::GroupedTable> m_groups;
};

} // namespace faultline::widgets

#pragma once

#include "core/performance/operators/operator_views.h"
#include "widgets/kit/drill_bar.h"
#include "widgets/parts/background_job.h"
#include "widgets/shell/analysis_page.h"

#include <QLabel>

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

    Scope shownScope() const override { return sharedScope().ofOneRank(); }

private:
    void showResult(std::shared_ptr<const performance::GroupedTable> groups);
    void chooseRow(std::size_t row);
    void offerDrill(std::size_t row);
    void followDrill();

    BoxChart* m_bars;
    HistogramChart* m_histogram;
    QLabel* m_barsTitle;
    QLabel* m_histogramTitle;
    ChoiceBox* m_barCount;
    BackgroundJob* m_describer;
    DrillBar* m_drill;
    std::shared_ptr<const performance::GroupedTable> m_groups;
};

} // namespace faultline::widgets

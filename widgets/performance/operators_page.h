#pragma once

#include "core/performance/operators/operator_views.h"
#include "widgets/parts/table_page.h"
#include "widgets/performance/shared_scope.h"

namespace faultline {

class BoxChart;
class HistogramChart;

/// Kernels and framework operators of one rank: the costliest as bars, and the durations of the chosen one.
class OperatorsPage : public TablePage {
    Q_OBJECT

public:
    explicit OperatorsPage(SharedScope& shared, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void show(std::shared_ptr<const GroupedTable> groups);
    void chooseRow(std::size_t row);

    SharedScope& m_shared;
    BoxChart* m_bars;
    HistogramChart* m_histogram;
    QLabel* m_barsTitle;
    QLabel* m_histogramTitle;
    BackgroundJob* m_describer;
    OperatorView m_view = OperatorView::Type;
    std::size_t m_barCount = 15;
    std::shared_ptr<const GroupedTable> m_groups;
};

} // namespace faultline

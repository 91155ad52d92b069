#pragma once

#include "core/performance/job/job_summary.h"
#include "widgets/charts/box_chart.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/choices.h"
#include "widgets/performance/rank_grid.h"

class QLabel;
class QPushButton;

namespace faultline::widgets {

/// The right side of the Overview: where a step goes, the ranks, and the costliest kernels.
class OverviewCharts : public QWidget {
    Q_OBJECT

public:
    OverviewCharts();

    void setCluster(ClusterPointer cluster);
    void setKernels(const Case& source, const performance::JobSummary& summary);

signals:
    void navigate(const faultline::Location& location);
    void failed(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showGrid();
    void fitGrid();
    void compareRanks();

    BoxChart* m_stepChart;
    QLabel* m_stepTitle;
    CardFrame* m_stepCard;
    RankGrid* m_grid;
    ChoiceBox* m_partBox;
    QPushButton* m_compareButton;
    CardFrame* m_rankCard;
    BoxChart* m_kernelChart;
    QLabel* m_kernelTitle;
    CardFrame* m_kernelCard;
    ClusterPointer m_cluster;
    Choices m_comparison; ///< Of the Cluster page, for the button.
};

} // namespace faultline::widgets

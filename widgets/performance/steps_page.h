#pragma once

#include "widgets/comparison/comparison_view.h"
#include "widgets/parts/background_job.h"
#include "widgets/performance/rank_grid.h"
#include "widgets/performance/step_bars.h"
#include "widgets/shell/analysis_page.h"

#include <QLabel>

#include <vector>

class QPushButton;

namespace faultline::widgets {

/// Where the time of each step went, by rank and over the steps.
class StepsPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit StepsPage(const PageContext& context);

protected:
    void refresh() override;

private:
    struct Shown {
        Table table;
        ClusterPointer cluster;
        std::vector<performance::StepRow> steps;
    };

    void listRanges();
    void showResult(Shown shown);
    void goToStep(const performance::StepRow& row);
    QList<QWidget*> makeTableTools();
    /// Of the current row of the table.
    Scope chosenScope() const;
    void compareWithNormalStep();
    void compareWithNormalRank();

    BoxChart* m_byRank;
    BoxChart* m_byStep;
    QLabel* m_rankTitle;
    QLabel* m_stepTitle;
    ChoiceBox* m_stepBox;
    ChoiceBox* m_rangeBox; ///< Its value is empty for the profiler's steps.
    BackgroundJob* m_rangeLister;
    OpenCasePointer m_listedCase;
    ComparisonView* m_comparison;
    QPushButton* m_compareStep = nullptr;
    QPushButton* m_compareRank = nullptr;
    ClusterPointer m_cluster;
    std::vector<performance::StepRow> m_steps;
};

} // namespace faultline::widgets

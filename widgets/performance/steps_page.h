#pragma once

#include "widgets/performance/step_bars.h"
#include "widgets/shell/analysis_page.h"

#include <vector>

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
        std::vector<performance::StepRow> ranks;
        std::vector<performance::StepRow> steps;
    };

    void listRanges();
    void showResult(Shown shown);
    void goToStep(const performance::StepRow& row);

    BoxChart* m_byRank;
    BoxChart* m_byStep;
    QLabel* m_rankTitle;
    QLabel* m_stepTitle;
    ChoiceBox* m_stepBox;
    ChoiceBox* m_rangeBox; ///< Its value is empty for the profiler's steps.
    BackgroundJob* m_rangeLister;
    OpenCasePointer m_listedCase;
    std::vector<performance::StepRow> m_ranks;
    std::vector<performance::StepRow> m_steps;
};

} // namespace faultline::widgets

#pragma once

#include "widgets/parts/table_page.h"
#include "widgets/performance/shared_scope.h"

namespace faultline {

class BoxChart;

/// Where the time of each step went, by rank and over the steps.
class StepsPage : public TablePage {
    Q_OBJECT

public:
    explicit StepsPage(SharedScope& shared, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    struct Shown {
        Table table;
        std::vector<StepRow> ranks;
        std::vector<StepRow> steps;
    };

    QComboBox* makeRangeBox();
    void show(Shown shown);

    SharedScope& m_shared;
    BoxChart* m_byRank;
    BoxChart* m_byStep;
    QLabel* m_rankTitle;
    QLabel* m_stepTitle;
    QComboBox* m_stepBox;
    QComboBox* m_viewBox = nullptr;
    std::string m_range; ///< Empty for the profiler's steps.
    bool m_listsGaps = false;
    std::vector<StepRow> m_ranks;
    std::vector<StepRow> m_steps;
};

} // namespace faultline

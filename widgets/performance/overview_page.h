#pragma once

#include "core/document/text.h"
#include "core/failures/failure_document.h"
#include "core/precision/verdict/number_verdict.h"
#include "core/workspace/job/case_answers.h"
#include "widgets/charts/figure_stack.h"
#include "widgets/kit/card_column.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/performance/cause_cards.h"
#include "widgets/performance/overview_charts.h"
#include "widgets/performance/rank_grid.h"
#include "widgets/shell/case_snapshot.h"
#include "widgets/shell/page.h"

class QLabel;

namespace faultline::widgets {

/// The first screen of a case: one sentence of verdict, the key figures, and a card for each of the first causes.
/// A failure goes before all that is said on speed.
class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(const PageContext& context);

protected:
    void takeSnapshot(const CaseSnapshot& earlier) override;
    void refresh() override;

private:
    struct Answers {
        std::vector<workspace::CaseAnswer> all;
        std::vector<document::Figure> figures; ///< Of the first.
    };

    void showCluster(ClusterPointer cluster);
    void compose();
    void showVerdict();
    void showFigures();
    void addFailures();
    void addGrounds();
    void addNextSteps();
    void addCauses();
    void addNumbers();
    void addAnswers();
    void showAnswers(Answers answers);

    /// Whether no failure, profile or wrong number leads the page.
    bool isLedByAnswer() const;

    void addWayToFindings(std::size_t furtherCount);
    void act(const document::Action& action);
    failures::FailureSources failureSources() const;

    Notebook& m_notebook;
    BackgroundJob* m_job;
    BackgroundJob* m_numbersJob;
    BackgroundJob* m_answersJob;
    QLabel* m_verdict;
    QLabel* m_remark;
    CardColumn* m_figures;
    CardColumn* m_cards;
    CardColumn* m_nextSteps;
    OverviewCharts* m_charts;
    FigureStack* m_answerCharts;
    QWidget* m_side = nullptr;
    /// Those of an earlier snapshot stay in view until the new ones are there.
    ClusterPointer m_cluster;
    ShownFindings m_shown;
    precision::NumberVerdict m_numbers;
    std::vector<workspace::CaseAnswer> m_answers;
};

} // namespace faultline::widgets

#pragma once

#include "core/precision/verdict/number_verdict.h"
#include "widgets/shell/page.h"

class QLabel;
class QStackedWidget;

namespace faultline::widgets {

class BackgroundJob;
class CardColumn;
class ChoiceBox;
class ChoiceFlag;
class CurveStack;

/// The verdict on a training's numbers, its findings, and its curves.
class CurvesPage : public Page {
    Q_OBJECT

public:
    explicit CurvesPage(const PageContext& context);

protected:
    void refresh() override;

private:
    void showVerdict();
    void listSeries();
    void drawCurves();
    void openLineOf(std::int64_t step);
    std::vector<document::StepPlot::Mark> marksOfCase(const precision::TrainingRun& run) const;

    /// Null if there is none.
    const precision::TrainingRun* shownRun() const;

    Notebook& m_notebook;
    BackgroundJob* m_reader;
    BackgroundJob* m_plotter;
    ChoiceBox* m_runs;
    ChoiceBox* m_series;
    ChoiceFlag* m_smooth;
    QLabel* m_headline;
    QLabel* m_remark;
    CardColumn* m_cards;
    CurveStack* m_charts;
    QWidget* m_chartCard = nullptr;
    QWidget* m_cardPane = nullptr;
    QStackedWidget* m_content;
    OpenCasePointer m_judged; ///< Its curves and its verdict are computed.
};

} // namespace faultline::widgets

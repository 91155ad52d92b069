#pragma once

#include "widgets/performance/comm_charts.h"
#include "widgets/shell/analysis_page.h"

#include <QLabel>

#include <memory>

namespace faultline::widgets {

/// Collectives by rank and time, the matrix of links, and the tables of wait, transit and groups.
class CommunicationPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit CommunicationPage(const PageContext& context);

protected:
    void refresh() override;

    Scope shownScope() const override { return {.step = sharedScope().scope().step}; }

private:
    struct Shown {
        std::shared_ptr<const performance::Communication> all;
        Table table;
        BoxChart::Painter spans;
        LinkMatrix matrix;
        ChoiceBox::Options groups;
        ChoiceBox::Options kinds;
    };

    void showResult(Shown shown);

    BoxChart* m_spans;
    BoxChart* m_matrix;
    QLabel* m_matrixTitle;
    ChoiceBox* m_groupBox;
    ChoiceBox* m_kindBox;
    ChoiceBox* m_matrixBox;
    std::shared_ptr<const performance::Communication> m_all; ///< Null until it is worked out.
};

} // namespace faultline::widgets

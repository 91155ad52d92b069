#pragma once

#include "core/performance/compare/run_comparison.h"
#include "widgets/charts/box_chart.h"
#include "widgets/compare/path_fields.h"
#include "widgets/shell/table_page.h"

namespace faultline::widgets {

/// Two profiles, per step. The open case, if there is one, is the new run unless the user names another.
class RunsPane : public TablePage {
    Q_OBJECT

public:
    explicit RunsPane(CompareServices services);

protected:
    void takeSnapshot(const CaseSnapshot& earlier) override;
    void refresh() override;

private:
    struct Shown {
        std::array<OpenCasePointer, 2> runs;
        performance::RunComparison comparison;
    };

    void showResult(Shown shown);

    CompareServices m_services;

    PathFields* m_fields;
    BoxChart* m_chart;
    ChoiceBox* m_viewBox;
    std::array<OpenCasePointer, 2> m_runs; ///< Null until they are opened, and for the open case.
};

} // namespace faultline::widgets

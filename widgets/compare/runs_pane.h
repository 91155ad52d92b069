#pragma once

#include "core/performance/compare/run_comparison.h"
#include "widgets/charts/box_chart.h"
#include "widgets/compare/path_fields.h"
#include "widgets/parts/table_page.h"

namespace faultline {

/// Two profiles, per step.
class RunsPane : public TablePage {
    Q_OBJECT

public:
    /// `own` is the new run unless the user names another. It may be null.
    RunsPane(CompareServices services, OpenCasePointer own, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    struct Shown {
        std::array<OpenCasePointer, 2> runs;
        RunComparison comparison;
    };

    void show(Shown shown);

    CompareServices m_services;
    OpenCasePointer m_own;
    PathFields* m_fields;
    BoxChart* m_chart;
    std::optional<CompareBy> m_by;         ///< Not set for the one that suits the runs.
    std::array<OpenCasePointer, 2> m_runs; ///< Null until they are opened.
};

} // namespace faultline

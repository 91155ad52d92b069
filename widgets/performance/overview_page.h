#pragma once

#include "core/performance/findings/findings.h"
#include "core/performance/job/job_summary.h"
#include "widgets/shell/page.h"

#include <memory>

namespace faultline::widgets {

class BackgroundJob;
class BoxChart;
class DocumentView;

/// The first screen of a case: any faults, the top findings, where the step time went, and what ran.
class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(const PageContext& context);

protected:
    void takeSnapshot(const CaseSnapshot& earlier) override;
    void refresh() override;

private:
    void showSummary(performance::JobSummary summary);
    void compose();

    const Notebook& m_notebook;
    BackgroundJob* m_job;
    DocumentView* m_text;
    BoxChart* m_stepChart;
    BoxChart* m_kernelChart;
    QLabel* m_kernelTitle;
    QWidget* m_charts = nullptr;
    performance::JobSummary m_summary;

    /// Null until the checks have run. Those of an earlier snapshot stay in view until then, with their case.
    std::shared_ptr<const performance::Findings> m_findings;
    CasePointer m_caseOfFindings;
};

} // namespace faultline::widgets

#pragma once

#include "core/failures/diagnosis.h"
#include "core/performance/job/job_summary.h"
#include "widgets/parts/theme.h"

#include <QWidget>

class QLabel;

namespace faultline {

class BackgroundJob;
class BoxChart;
class FindingsText;
class Notebook;

/// The first screen of a case: any faults, the top findings, where the step time went, and what ran.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(OpenCasePointer openCase, std::shared_ptr<const Diagnosis> diagnosis, const Notebook& notebook,
                 QWidget* parent = nullptr);

signals:
    void showInTimeline(faultline::SliceId slice);
    void showTime(const faultline::ClockedRange& time);
    void showPage(const QString& name);
    void showFault(std::size_t failure);
    void failed(const QString& message);

private:
    void showTimes(JobSummary times);
    void rewrite();
    QString caseNotesHtml(const Theme& theme) const;
    QString faultsHtml(const Theme& theme) const;
    QString findingsHtml(const Theme& theme) const;

    OpenCasePointer m_openCase;
    std::shared_ptr<const Diagnosis> m_diagnosis;
    const Notebook& m_notebook;
    BackgroundJob* m_job;
    FindingsText* m_text;
    BoxChart* m_stepChart;
    BoxChart* m_kernelChart;
    QLabel* m_kernelTitle;
    QWidget* m_charts = nullptr;
    JobSummary m_times;
};

} // namespace faultline

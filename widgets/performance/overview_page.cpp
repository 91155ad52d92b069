#include "widgets/performance/overview_page.h"

#include "widgets/charts/table_bars.h"
#include "widgets/notes/note_editor.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/document_view.h"
#include "widgets/parts/page_parts.h"
#include "widgets/performance/overview_document.h"
#include "widgets/performance/step_bars.h"

#include <QLabel>
#include <QSplitter>

namespace faultline::widgets {

OverviewPage::OverviewPage(const PageContext& context)
    : m_notebook(context.notebook),
      m_job(new BackgroundJob(this)),
      m_text(named(new DocumentView(16), tr("Findings"))),
      m_stepChart(new BoxChart),
      m_kernelChart(new BoxChart),
      m_kernelTitle(headingLabel({}))
{
    m_charts = splitPanes(Qt::Vertical, titledExhibit(msg("Where the time of a step goes"), m_stepChart), 4,
                          titled(m_kernelTitle, m_kernelChart), 3);
    tightColumn(this, {new ProgressStrip(m_job), splitPanes(Qt::Horizontal, m_text, 11, m_charts, 9)});
    setFocusProxy(m_text);

    connect(m_text, &DocumentView::linkClicked, this, &Page::navigate);
    connect(m_text, &DocumentView::actionClicked, this,
            [this](const document::Action& action) { editNote(action.noteUid, *this); });
    connect(m_stepChart, &BoxChart::doubleClicked, this, [this] { emit navigate({.page = "steps"}); });
    connect(m_kernelChart, &BoxChart::doubleClicked, this, [this] { emit navigate({.page = "operators"}); });
    connect(m_stepChart, &ChartWidget::failed, this, &Page::failed);
    connect(m_kernelChart, &ChartWidget::failed, this, &Page::failed);
    connect(m_job, &BackgroundJob::failed, this, &Page::failed);
    connect(m_job, &BackgroundJob::failed, this, &OverviewPage::compose);
    connect(m_job, &BackgroundJob::cancelled, this, &OverviewPage::compose);
    connect(&m_notebook, &Notebook::changed, this, &OverviewPage::compose);
}

void OverviewPage::takeSnapshot(const CaseSnapshot& earlier)
{
    if (snapshot().source != earlier.source) {
        m_job->cancel();
        refreshWhenShown();
    }
    compose();
}

void OverviewPage::refresh()
{
    m_job->start(
        [openCase = snapshot().openCase](Progress& progress) { return performance::jobSummaryOf(*openCase, progress); },
        [this](performance::JobSummary summary) { showSummary(std::move(summary)); });
    compose();
}

/// The checks take longer, so they follow.
void OverviewPage::showSummary(performance::JobSummary summary)
{
    constexpr std::size_t kernelBars = 8;
    m_summary = std::move(summary);
    const Case& source = *snapshot().source;
    m_stepChart->setPicture(stepBars(source, m_summary.ranks, BarsBy::Rank));
    m_kernelChart->setPicture(tableBars(m_summary.kernels, {"type", "name"}, "total_ns", kernelBars));
    m_kernelChart->parentWidget()->setVisible(!m_summary.kernels.rows.empty());
    m_charts->setVisible(!m_summary.ranks.empty() || !m_summary.kernels.rows.empty());
    if (m_summary.mean)
        setPaneTitle(*m_kernelTitle, msg("The costliest kernels (%1)").with(m_summary.mean->jobRank.title(source)));

    m_job->start(
        [openCase = snapshot().openCase](Progress& progress) {
            return std::shared_ptr<const performance::Findings>(openCase,
                                                                &performance::findingsOf(*openCase, progress));
        },
        [this](std::shared_ptr<const performance::Findings> findings) {
            m_findings = std::move(findings);
            m_caseOfFindings = snapshot().source;
            compose();
        });
    compose();
}

void OverviewPage::compose()
{
    m_text->updateContent(overviewDocument({.source = *snapshot().source,
                                            .diagnosis = *snapshot().diagnosis,
                                            .notes = m_notebook.notes(),
                                            .summary = m_summary,
                                            .findings = m_findings.get(),
                                            .caseOfFindings = m_caseOfFindings.get(),
                                            .areChecksRunning = m_job->isBusy()}));
}

} // namespace faultline::widgets

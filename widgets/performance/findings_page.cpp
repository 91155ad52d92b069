#include "widgets/performance/findings_page.h"

#include "core/performance/findings/finding_document.h"
#include "core/performance/findings/finding_notes.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/notes/note_editor.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/document_view.h"
#include "widgets/parts/page_parts.h"

#include <QSplitter>

#include <utility>

namespace faultline::widgets {

FindingsPage::FindingsPage(const PageContext& context)
    : m_notebook(context.notebook),
      m_job(new BackgroundJob(this)),
      m_text(named(new DocumentView(16), tr("Findings"))),
      m_checks(named(new DocumentView(16), tr("Checks")))
{
    m_text->setObjectName("findings");
    tightColumn(this, {new ProgressStrip(m_job), splitPanes(Qt::Horizontal, m_text, 7, m_checks, 3)});
    setFocusProxy(m_text);

    connect(m_text, &DocumentView::linkClicked, this, &Page::navigate);
    connect(m_text, &DocumentView::actionClicked, this, &FindingsPage::act);
    connect(&m_notebook, &Notebook::changed, this, &FindingsPage::compose);
    connect(m_job, &BackgroundJob::failed, this, &Page::failed);
    connect(m_job, &BackgroundJob::cancelled, this, [this] {
        markStale();
        m_text->setContent(
            {.blocks = {document::Paragraph{msg("Cancelled. Come back to this page to run the checks.")}}});
    });
}

void FindingsPage::refresh()
{
    m_job->start(
        [openCase = snapshot().openCase](Progress& progress) {
            return std::shared_ptr<const performance::Findings>(openCase,
                                                                &performance::findingsOf(*openCase, progress));
        },
        [this, source = snapshot().source](std::shared_ptr<const performance::Findings> findings) {
            m_source = source;
            m_findings = std::move(findings);
            compose();
            scrollToWanted();
        });
}

void FindingsPage::compose()
{
    if (!m_findings)
        return;

    document::Document text;
    performance::addFindings(text, *m_source, *m_findings, m_notebook.notes());
    m_text->updateContent(std::move(text));

    document::Document checks;
    performance::addLackingChecks(checks, *m_findings);
    performance::addPassedChecks(checks, *m_findings);
    m_checks->updateContent(std::move(checks));
}

void FindingsPage::goTo(const Location& location)
{
    m_wanted = location;
    if (m_findings && !m_job->isBusy())
        scrollToWanted();
}

void FindingsPage::scrollToWanted()
{
    const std::optional<Location> wanted = std::exchange(m_wanted, std::nullopt);
    if (!wanted)
        return;
    const std::optional<std::size_t> finding =
        wanted->subject ? performance::findFinding(*m_findings, *wanted->subject) : wanted->finding;
    if (finding)
        m_text->scrollTo({.finding = finding});
}

void FindingsPage::act(const document::Action& action)
{
    const std::optional<std::size_t> finding = action.subject.finding;
    if (action.type == document::Action::Type::EditNote) {
        editNote(action.noteUid, *this);
    } else if (action.type == document::Action::Type::WriteNote && finding) {
        askForNote(workspace::anchorOfFinding(*m_source, m_findings->found.at(*finding)), *this);
    } else if (action.type == document::Action::Type::CopyAsMarkdown && finding) {
        document::Document document;
        performance::addFinding(document, *m_source, *m_findings, *finding, m_notebook.notes());
        copyAsMarkdown(document);
    }
}

} // namespace faultline::widgets

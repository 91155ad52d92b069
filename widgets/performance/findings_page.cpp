#include "widgets/performance/findings_page.h"

#include "core/performance/findings/finding_notes.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"
#include "widgets/parts/progress_strip.h"

#include <QHBoxLayout>
#include <QScrollBar>
#include <QTimer>

#include <utility>

namespace faultline::widgets {

FindingsPage::FindingsPage(const PageContext& context)
    : m_notebook(context.notebook), m_job(new BackgroundJob(this)), m_causes(new CardColumn), m_checks(new CardColumn)
{
    m_causes->setObjectName("findings");
    auto* columns = new QWidget;
    auto* row = new QHBoxLayout(columns);
    row->setContentsMargins({});
    row->setSpacing(spacing::large);
    row->addWidget(m_causes, 7);
    row->addWidget(m_checks, 3);

    m_scroller = scrollingCanvas(columns, tr("Findings"));
    m_content = new ContentPane(m_scroller);
    tightColumn(this, {new ProgressStrip(m_job), m_content});
    setFocusProxy(m_scroller);

    connect(m_causes, &CardColumn::linkClicked, this, &Page::navigate);
    connect(m_causes, &CardColumn::actionClicked, this,
            [this](const document::Action& action) { actOnCause(action, m_shown, m_notebook, *this); });
    connect(&m_notebook, &Notebook::changed, this, &FindingsPage::compose);
    connect(m_job, &BackgroundJob::failed, this,
            [this](const QString& cause) { m_content->showEmpty(tr("Could not compute"), cause); });
    connect(m_job, &BackgroundJob::cancelled, this, [this] {
        markStale();
        m_content->showEmpty(tr("Cancelled"), tr("Come back to this page to run the checks."));
    });
}

void FindingsPage::refresh()
{
    if (!document::hasSpeedData(*snapshot().source)) {
        m_content->showEmpty(tr("This case holds no profile"),
                             tr("Record a few steps with torch_npu.profiler at Level1. Then add the folder with File > "
                                "Add a Folder to the Case."));
        return;
    }

    m_job->start([openCase = snapshot().openCase](Progress& progress) { return ShownFindings::of(openCase, progress); },
                 [this](ShownFindings shown) {
                     m_shown = std::move(shown);
                     m_content->showContent();
                     compose();
                     listChecks();
                     scrollToWanted();
                 });
}

void FindingsPage::compose()
{
    if (!m_shown.findings)
        return;

    const std::vector<std::size_t> causes = performance::causesToShow(*m_shown.findings, m_notebook.dismissed());
    m_causes->clear();
    m_causes->addHeading(toQString(m_shown.findings->headline()),
                         causes.size() > 1 ? tr("The gains may overlap, so they do not add up.") : QString());
    for (const std::size_t cause : causes)
        addCause(*m_causes, m_shown, cause, m_notebook, performance::FindingDetail::Full);
    if (const Message folded = performance::describeFolded(*m_shown.findings); !folded.empty())
        m_causes->addWidget(paragraphLabel(toQString(folded), TextStyle::Body, true));
    addDismissed();
}

void FindingsPage::addDismissed()
{
    bool hasHeading = false;
    for (const std::size_t cause : m_shown.findings->causes()) {
        const performance::Finding& finding = m_shown.findings->found[cause];
        if (!m_notebook.dismissed().contains(finding.key))
            continue;
        if (!std::exchange(hasHeading, true))
            m_causes->addHeading(tr("Dismissed"), tr("These stay out of the report."));

        const document::Action restore{.type = document::Action::Type::Restore, .subject = {.finding = cause}};
        m_causes->addCard({.text = finding.title,
                           .subject = {.finding = cause},
                           .buttons = {document::button(msg("Restore"), restore)}});
    }
}

void FindingsPage::listChecks()
{
    m_checks->clear();
    if (m_shown.findings->skippedCount() > 0) {
        auto* skipped = new CardFrame;
        for (const auto& [needs, checks] : m_shown.findings->lackingChecks()) {
            std::vector<Message> subjects;
            for (const performance::CheckOutcome* check : checks)
                subjects.push_back(check->subject);
            skipped->column().addWidget(paragraphLabel(toQString(joined(subjects, "; "))));
            skipped->column().addWidget(
                paragraphLabel(toQString(msg("Skipped: needs %1.").with(needs)), TextStyle::Caption, true));
            skipped->column().addSpacing(spacing::tight);
        }
        m_checks->addHeading(tr("Skipped checks"));
        m_checks->addWidget(skipped);
    }

    QStringList passed;
    for (const performance::CheckOutcome& check : m_shown.findings->checks) {
        if (check.status == performance::CheckOutcome::Passed)
            passed << toQString(check.subject);
    }
    if (!passed.isEmpty()) {
        auto* card = new CardFrame;
        for (const QString& subject : passed)
            card->column().addWidget(paragraphLabel(subject, TextStyle::Body, true));
        m_checks->addHeading(tr("Passed checks"));
        m_checks->addWidget(card);
    }
}

void FindingsPage::goTo(const Location& location)
{
    m_wanted = location;
    if (m_shown.findings && !m_job->isBusy())
        scrollToWanted();
}

void FindingsPage::scrollToWanted()
{
    const std::optional<Location> wanted = std::exchange(m_wanted, std::nullopt);
    if (!wanted)
        return;

    const performance::Findings& findings = *m_shown.findings;
    const std::optional<std::size_t> finding =
        wanted->subject ? performance::findFinding(findings, *wanted->subject) : wanted->finding;
    if (!finding || *finding >= findings.found.size())
        return;

    // Later, once the cards have their places.
    if (QWidget* card = m_causes->cardOf({.finding = findings.found[*finding].cause.value_or(*finding)}))
        QTimer::singleShot(0, card, [this, card] { m_scroller->verticalScrollBar()->setValue(card->y()); });
}

} // namespace faultline::widgets

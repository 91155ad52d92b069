#include "widgets/performance/overview_page.h"

#include "core/document/answering.h"
#include "core/document/note_document.h"
#include "core/failures/failure_anchors.h"
#include "core/failures/failure_cards.h"
#include "core/failures/root_cause_document.h"
#include "widgets/kit/document_view.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"
#include "widgets/notes/note_editor.h"
#include "widgets/parts/progress_strip.h"

#include <QHBoxLayout>
#include <QScrollArea>

namespace faultline::widgets {

OverviewPage::OverviewPage(const PageContext& context)
    : m_notebook(context.notebook),
      m_job(new BackgroundJob(this)),
      m_numbersJob(new BackgroundJob(this)),
      m_answersJob(new BackgroundJob(this)),
      m_verdict(paragraphLabel({}, TextStyle::Verdict)),
      m_remark(paragraphLabel({}, TextStyle::Body, true)),
      m_figures(new CardColumn),
      m_cards(new CardColumn),
      m_nextSteps(new CardColumn),
      m_charts(new OverviewCharts),
      m_answerCharts(new FigureStack)
{
    m_verdict->setObjectName("verdict");
    m_side = new QWidget;
    tightColumn(m_side, {m_nextSteps, inCard(m_answerCharts), m_charts});
    m_answerCharts->parentWidget()->hide();

    auto* columns = new QWidget;
    auto* row = new QHBoxLayout(columns);
    row->setContentsMargins({});
    row->setSpacing(spacing::large);
    row->addWidget(m_cards, 63);
    row->addWidget(m_side, 37);

    auto* content = new QWidget;
    tightColumn(content, {m_verdict, m_remark, m_figures, columns})->setSpacing(spacing::medium);
    QScrollArea* scroller = scrollingCanvas(content, tr("Overview"));
    tightColumn(this, {new ProgressStrip(m_job), new ProgressStrip(m_answersJob), scroller});
    setFocusProxy(scroller);

    forwardFrom(m_charts);
    connect(m_cards, &CardColumn::linkClicked, this, &Page::navigate);
    connect(m_cards, &CardColumn::actionClicked, this, &OverviewPage::act);
    connect(m_job, &BackgroundJob::failed, this, &Page::failed);
    connect(m_answersJob, &BackgroundJob::failed, this, &Page::failed);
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
    if (workspace::mayHaveAnswers(*snapshot().source)) {
        const auto ask = [openCase = snapshot().openCase](Progress& progress) {
            Answers answers{.all = workspace::answersOf(*openCase, progress)};
            if (!answers.all.empty())
                answers.figures = answers.all.front().analysis->answerFigures(
                    *openCase, document::requestAbout({.id = answers.all.front().answer.subject}), progress);
            return answers;
        };
        m_answersJob->start(ask, [this](Answers answers) { showAnswers(std::move(answers)); });
    }
    if (precision::mayHaveNumbers(*snapshot().source)) {
        m_numbersJob->start([openCase = snapshot().openCase](
                                Progress& progress) { return precision::numberVerdictOf(*openCase, progress); },
                            [this](precision::NumberVerdict verdict) {
                                m_numbers = std::move(verdict);
                                if (m_numbers.hasData)
                                    compose();
                            });
    }
    if (document::hasSpeedData(*snapshot().source)) {
        m_job->start(
            [openCase = snapshot().openCase](Progress& progress) {
                performance::jobSummaryOf(*openCase, progress);
                return ClusterPointer(openCase, &performance::clusterOf(*openCase, progress));
            },
            [this](ClusterPointer cluster) { showCluster(std::move(cluster)); });
    }
    compose();
}

/// The checks take longer, so they follow.
void OverviewPage::showCluster(ClusterPointer cluster)
{
    Progress done;
    m_cluster = std::move(cluster);
    m_charts->setCluster(m_cluster);
    m_charts->setKernels(*snapshot().source, performance::jobSummaryOf(*snapshot().openCase, done));

    m_job->start([openCase = snapshot().openCase](Progress& progress) { return ShownFindings::of(openCase, progress); },
                 [this](ShownFindings shown) {
                     m_shown = std::move(shown);
                     compose();
                 });
    compose();
}

failures::FailureSources OverviewPage::failureSources() const
{
    return {.source = *snapshot().source,
            .diagnosis = *snapshot().diagnosis,
            .links = *snapshot().links,
            .notes = m_notebook.notes()};
}

void OverviewPage::compose()
{
    showVerdict();
    showFigures();

    m_cards->clear();
    for (const Note& note : m_notebook.notes()) {
        if (note.anchor.kind == NoteKind::Case)
            m_cards->addCard(document::cardOfNote(note));
    }
    addFailures();
    addNumbers();
    addAnswers();
    addGrounds();
    addCauses();
    addNextSteps();
}

void OverviewPage::showVerdict()
{
    const failures::Diagnosis& diagnosis = *snapshot().diagnosis;
    Message verdict = diagnosis.headline();
    Message remark;
    if (!diagnosis.failures.empty()) {
        verdict = failures::failureVerdict(diagnosis);
        remark = precision::storyBeforeFailure(m_numbers, diagnosis);
    } else if (isLedByAnswer()) {
        verdict = m_answers.empty() ? msg("Running the checks…") : m_answers.front().answer.verdict;
    } else if (m_numbers.isAlarming() || (m_numbers.hasData && !document::hasSpeedData(*snapshot().source))) {
        verdict = m_numbers.headline;
        if (diagnosis.fileCount > 0 || !diagnosis.unread.empty())
            remark = diagnosis.headline();
    } else if (document::hasSpeedData(*snapshot().source)) {
        verdict = m_job->isBusy() ? msg("Running the checks…") : msg("The checks have not run.");
        if (m_shown.findings)
            verdict = performance::speedVerdict(*m_shown.source, *m_shown.findings, m_notebook.dismissed());
        if (diagnosis.fileCount > 0 || !diagnosis.unread.empty())
            remark = diagnosis.headline();
    } else {
        remark = msg("If a job did fail, add the asys_output_* folder that asys collect writes, or paste its console "
                     "output with Ctrl+V. To learn why a job is slow, add its profile.");
    }

    m_verdict->setText(toQString(verdict));
    m_remark->setText(toQString(remark));
    m_remark->setVisible(!remark.empty());
    setAccessibleDescription(m_verdict->text());
}

void OverviewPage::showFigures()
{
    document::KeyFigures figures = m_cluster ? performance::keyFiguresOf(*m_cluster) : document::KeyFigures();
    if (!document::hasSpeedData(*snapshot().source) || (m_cluster && figures.figures.empty()))
        figures = failures::keyFiguresOf(*snapshot().diagnosis);

    if (isLedByAnswer() && !m_answers.empty())
        figures = m_answers.front().answer.figures;
    m_figures->clear();
    m_figures->addWidget(figureRow(figures));
    m_figures->setVisible(!figures.figures.empty());
}

void OverviewPage::addFailures()
{
    const std::size_t maxCards = document::hasSpeedData(*snapshot().source) ? 2 : 4;
    const std::vector<document::Card> cards = failures::cardsOfFailures(failureSources());
    for (const document::Card& card : std::span(cards).first(std::min(maxCards, cards.size()))) {
        m_cards->addCard(card);
        for (const Note& note :
             failures::notesOnFailure(m_notebook.notes(), *snapshot().diagnosis, *card.subject.failure))
            m_cards->addCard(document::cardOfNote(note));
    }
    if (cards.size() > maxCards) {
        m_cards->addWidget(linkButton(tr("Show all %1 failures").arg(snapshot().diagnosis->failures.size()),
                                      [this] { emit navigate({.page = "faults"}); }));
    }
}

void OverviewPage::addNumbers()
{
    constexpr std::size_t maxCards = 2;
    for (const precision::NumberFinding& finding :
         std::span(m_numbers.findings).first(std::min(maxCards, m_numbers.findings.size()))) {
        if (finding.urgency != precision::Urgency::Low)
            m_cards->addCard(precision::cardOfNumberFinding(finding, false));
    }
    if (m_numbers.isAlarming() || (m_numbers.hasData && !document::hasSpeedData(*snapshot().source)))
        m_cards->addWidget(linkButton(tr("Show the curves"), [this] { emit navigate({.page = "precision"}); }));
}

bool OverviewPage::isLedByAnswer() const
{
    if (!snapshot().diagnosis->failures.empty() || (m_answers.empty() && !m_answersJob->isBusy()))
        return false;
    const bool hasFault = !m_answers.empty() && m_answers.front().tone() == document::Tone::Fault;
    return hasFault || (!m_numbers.isAlarming() && !document::hasSpeedData(*snapshot().source));
}

void OverviewPage::showAnswers(Answers answers)
{
    constexpr int chartHeight = 440;
    m_answers = std::move(answers.all);
    answers.figures.resize(std::min<std::size_t>(answers.figures.size(), 1));
    m_answerCharts->parentWidget()->setVisible(isLedByAnswer() && !answers.figures.empty());
    m_answerCharts->parentWidget()->setFixedHeight(chartHeight);
    m_answerCharts->setFigures(std::move(answers.figures));
    compose();
}

void OverviewPage::addAnswers()
{
    for (const workspace::CaseAnswer& found : m_answers) {
        const bool isLeading = isLedByAnswer() && &found == &m_answers.front();
        const std::span findings = found.answer.findings;
        if (!isLeading)
            m_cards->addWidget(paragraphLabel(toQString(found.answer.verdict), TextStyle::Title));
        for (const document::Answer::Finding& finding :
             findings.first(std::min<std::size_t>(isLeading ? 2 : 1, findings.size())))
            m_cards->addCard(finding.card);
        m_cards->addWidget(linkButton(tr("Go to %1").arg(toQString(found.analysis->title)),
                                      [this, page = found.analysis->id] { emit navigate({.page = page}); }));
    }
}

/// Where logs are all there is: who began it, or else the lines that the verdict rests on.
void OverviewPage::addGrounds()
{
    const failures::Diagnosis& diagnosis = *snapshot().diagnosis;
    if (diagnosis.failures.empty() || document::hasSpeedData(*snapshot().source))
        return;

    document::Document grounds;
    failures::addRootCause(grounds, diagnosis.rootCause);
    if (!diagnosis.rootCause.concernsSeveralRanks())
        failures::addEvidence(grounds, diagnosis, failures::failuresByWeight(diagnosis).front());
    if (grounds.blocks.empty())
        return;

    DocumentView* view = named(new DocumentView(spacing::medium), tr("Evidence"));
    view->growWithContent();
    view->setContent(std::move(grounds));
    connect(view, &DocumentView::linkClicked, this, &Page::navigate);
    m_cards->addWidget(inCard(view));
}

/// In the room that the charts of a profile would take.
void OverviewPage::addNextSteps()
{
    const failures::Diagnosis& diagnosis = *snapshot().diagnosis;
    const bool hasRoom = !diagnosis.failures.empty() && !document::hasSpeedData(*snapshot().source);
    m_nextSteps->clear();
    m_nextSteps->setVisible(hasRoom);
    if (!hasRoom)
        return;

    const auto addList = [this](const QString& title, std::span<const Message> items) {
        if (items.empty())
            return;
        auto* card = new CardFrame(plainLabel(title));
        for (const Message& item : items) {
            card->column().addWidget(paragraphLabel(toQString(item)));
            card->column().addSpacing(spacing::tight);
        }
        m_nextSteps->addWidget(card);
    };
    const failures::Verdict& verdict = diagnosis.failures[failures::failuresByWeight(diagnosis).front()].verdict;
    addList(tr("If that does not help"),
            std::span(verdict.nextSteps).subspan(std::min<std::size_t>(1, verdict.nextSteps.size())));
    addList(tr("Evidence against it"), verdict.against);
    addList(tr("What is missing"), verdict.missing);
}

void OverviewPage::addCauses()
{
    constexpr std::size_t maxCards = 3;
    if (!m_shown.findings) {
        if (document::hasSpeedData(*snapshot().source) && !m_job->isBusy() && isVisible())
            m_cards->addWidget(linkButton(tr("Run the checks"), [this] { refresh(); }));
        return;
    }

    const std::vector<std::size_t> causes = performance::causesToShow(*m_shown.findings, m_notebook.dismissed());
    if (!snapshot().diagnosis->failures.empty())
        m_cards->addWidget(paragraphLabel(
            toQString(performance::speedVerdict(*m_shown.source, *m_shown.findings, m_notebook.dismissed())),
            TextStyle::Title));
    else if (!causes.empty())
        m_cards->addHeading(tr("What to change"), causes.size() > 1 ? tr("The largest gain comes first") : QString());

    const std::size_t shownCount = std::min(maxCards, causes.size());
    for (const std::size_t cause : std::span(causes).first(shownCount))
        addCause(*m_cards, m_shown, cause, m_notebook, performance::FindingDetail::Brief);
    addWayToFindings(causes.size() - shownCount);
}

void OverviewPage::addWayToFindings(std::size_t furtherCount)
{
    const performance::Findings& findings = *m_shown.findings;
    const std::size_t dismissedCount = performance::causesToShow(findings, {}).size() -
                                       performance::causesToShow(findings, m_notebook.dismissed()).size();
    const auto linkTo = [this](const Message& title) {
        return linkButton(toQString(title), [this] { emit navigate({.page = "findings"}); });
    };

    auto* row = new QHBoxLayout;
    row->addWidget(linkTo(furtherCount > 0
                              ? counted(furtherCount, msg("%1 smaller finding"), msg("%1 smaller findings"))
                              : msg("All findings and checks")));
    if (dismissedCount > 0)
        row->addWidget(linkTo(msg("%1 dismissed").with(dismissedCount)));
    row->addStretch(1);
    if (findings.skippedCount() > 0)
        row->addWidget(linkTo(counted(findings.skippedCount(), msg("%1 check skipped: see what to record"),
                                      msg("%1 checks skipped: see what to record"))));

    auto* card = new CardFrame;
    card->column().setContentsMargins(spacing::medium, 6, spacing::medium, 6);
    card->column().addLayout(row);
    m_cards->addWidget(card);
}

void OverviewPage::act(const document::Action& action)
{
    if (action.type == document::Action::Type::WriteNote && action.subject.failure)
        askForNote(failures::anchorOfFailure(*snapshot().diagnosis, *action.subject.failure), *this);
    else
        actOnCause(action, m_shown, m_notebook, *this);
}

} // namespace faultline::widgets

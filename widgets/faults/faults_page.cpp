#include "widgets/faults/faults_page.h"

#include "core/case/logs/log_head.h"
#include "core/chips/history/fault_history.h"
#include "core/failures/failure_anchors.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/content_pane.h"
#include "widgets/kit/document_view.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/note_editor.h"
#include "widgets/notes/notebook.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QSignalBlocker>
#include <QSplitter>
#include <QToolButton>

namespace faultline::widgets {

namespace {

QString titleInFailureList(const failures::Failure& failure)
{
    constexpr qsizetype longestName = 40;
    QString title = toQString(failure.title);
    if (failure.aiCore)
        title =
            failure.aiCore->op ? toQString(*failure.aiCore->op).left(longestName) : FaultsPage::tr("Unnamed kernel");

    if (failure.isOfOtherRun)
        return title + "  ·  " + FaultsPage::tr("run %1").arg(failure.run + 1);
    if (failure.order.isFirst)
        return title + "  ·  " + FaultsPage::tr("first");
    if (failure.order.isConsequence)
        return title + "  ·  " + FaultsPage::tr("consequence");
    return title;
}

QString entryInFailureList(const failures::Failure& failure)
{
    QStringList where;
    if (!failure.host.empty())
        where << toQString(failure.host);
    if (failure.rank)
        where << toQString(msg("Rank %1").with(*failure.rank));
    if (failure.aiCore && failure.aiCore->fault.device)
        where << FaultsPage::tr("device %1").arg(*failure.aiCore->fault.device);
    else if (failure.aiCore && failure.aiCore->fault.chip)
        where << FaultsPage::tr("chip %1").arg(*failure.aiCore->fault.chip);
    if (failure.hang && failure.hang->group)
        where << toQString(*failure.hang->group);
    if (failure.pid && !failure.rank)
        where << FaultsPage::tr("process %1").arg(*failure.pid);

    QStringList lines = {titleInFailureList(failure), where.join(", "), toQString(failure.time.value_or(""))};
    lines.removeAll(QString());
    return lines.join('\n');
}

QString checklistText(const std::vector<failures::ChecklistItem>& checklist)
{
    QStringList lines = {FaultsPage::tr("In the bundle for this fault")};
    for (const failures::ChecklistItem& item : checklist)
        lines << (item.isPresent ? "✓  " + toQString(item.title)
                                 : "–  " + FaultsPage::tr("%1: missing or incomplete").arg(toQString(item.title)));
    return lines.join('\n');
}

} // namespace

FaultsPage::FaultsPage(const PageContext& context) : m_context(context)
{
    auto* failures = new QWidget;
    tightColumn(failures, {makeZoneRow(),
                           onCanvas(splitCards(Qt::Horizontal, inCard(makeList()), 2, inCard(makeVerdictPane()), 7))});
    m_content = new ContentPane(failures);
    tightColumn(this, {m_content});
    setFocusProxy(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, [this] { showCurrent(false); });
    connect(m_list, &QListWidget::itemActivated, this, &FaultsPage::goToLaunch);
    connect(m_verdict, &DocumentView::linkClicked, this, &Page::navigate);
    connect(m_verdict, &DocumentView::actionClicked, this, &FaultsPage::act);
    connect(&context.notebook, &Notebook::changed, this, [this] { showCurrent(true); });
}

QWidget* FaultsPage::makeList()
{
    m_list = multiLineList(tr("Faults"));
    m_list->setObjectName("failures");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_headline = dimLabel({});
    m_checklist = dimLabel({});
    for (QLabel* label : {m_headline, m_checklist}) {
        label->setWordWrap(true);
        label->setMargin(10);
    }

    auto* side = new QWidget;
    tightColumn(side, {m_headline, m_list})->addWidget(m_checklist);
    return side;
}

QWidget* FaultsPage::makeVerdictPane()
{
    m_verdict = named(new DocumentView(18), tr("Verdict"));
    QWidget* buttons =
        toolRow({flatButton(tr("Write a Note…"), tr("A note on this failure (Ctrl+N)"), [this] { writeNote(); }),
                 flatButton(tr("Add to Report…"), tr("Keep it for the report, with all its tables"),
                            [this] { addFailureToReport(); }),
                 flatButton(tr("Copy as Markdown"), tr("For a bug tracker"), [this] { copyCurrent(); })});
    auto* pane = new QWidget;
    tightColumn(pane, {buttons, m_verdict});
    return pane;
}

/// The zone is a setting of the case, and no part of a location.
QWidget* FaultsPage::makeZoneRow()
{
    m_zoneNote = dimLabel({});
    m_zoneNote->setWordWrap(true);
    m_zone = named(new QComboBox, tr("Time zone of the logs"));
    m_zone->setObjectName("zone");
    m_zone->addItem(tr("Infer the zone"));
    for (Nanos offset = -12 * oneHour; offset <= 14 * oneHour; offset += 15 * oneMinute)
        m_zone->addItem(toQString(formatUtcOffset(offset)), qlonglong{offset});
    connect(m_zone, &QComboBox::activated, this, [this](int index) {
        m_context.chooseUtcOffset(index == 0 ? std::nullopt
                                             : std::optional<Nanos>(m_zone->itemData(index).toLongLong()));
    });

    m_zoneRow = new QWidget;
    m_zoneRow->setObjectName("topBar");
    auto* layout = new QHBoxLayout(m_zoneRow);
    layout->setContentsMargins(10, 4, 12, 4);
    layout->addWidget(m_zoneNote, 1);
    layout->addWidget(m_zone);
    return m_zoneRow;
}

void FaultsPage::takeSnapshot(const CaseSnapshot& earlier)
{
    const failures::Diagnosis& diagnosis = *snapshot().diagnosis;
    std::optional<std::size_t> kept;
    if (const std::optional<std::size_t> chosen = currentFailure())
        kept = failures::findFailure(diagnosis, failures::anchorOfFailure(*earlier.diagnosis, *chosen));

    const QSignalBlocker quiet(m_list);
    const int scroll = m_list->verticalScrollBar()->value();
    m_list->clear();
    if (diagnosis.failures.empty()) {
        const QString advice =
            tr("If a job did fail, open the asys_output_* folder that asys collect writes, or the job's logs from "
               "~/ascend/log. Or paste its console output with Ctrl+V.");
        const QString title = diagnosis.outcome() == failures::Outcome::NoneSeen ? tr("No fault found")
                                                                                 : tr("A failure cannot be ruled out");
        m_content->showEmpty(title, toQString(diagnosis.headline()) + "\n\n" + advice);
        return;
    }

    for (const failures::Failure& failure : diagnosis.failures)
        m_list->addItem(entryInFailureList(failure));
    m_list->setCurrentRow(static_cast<int>(kept.value_or(failures::failuresByWeight(diagnosis).front())));
    m_list->verticalScrollBar()->setValue(scroll);
    m_headline->setText(toQString(diagnosis.headline()));
    m_content->showContent();
    showZone();
    showCurrent(kept.has_value());
}

void FaultsPage::showZone()
{
    const failures::TimelineLinks& links = *snapshot().links;
    const int chosen = links.isOffsetChosen ? m_zone->findData(qlonglong{links.utcOffset.value_or(0)}) : 0;
    m_zone->setCurrentIndex(std::max(0, chosen));
    m_zoneNote->setText(toQString(links.describeOffset()));
    m_zoneRow->setHidden(snapshot().source->captures().empty());
}

std::optional<std::size_t> FaultsPage::currentFailure() const
{
    if (m_list->currentRow() < 0)
        return std::nullopt;
    return static_cast<std::size_t>(m_list->currentRow());
}

failures::FailureSources FaultsPage::failureSources() const
{
    return {.source = *snapshot().source,
            .diagnosis = *snapshot().diagnosis,
            .links = *snapshot().links,
            .notes = m_context.notebook.notes()};
}

void FaultsPage::showCurrent(bool keepsScroll)
{
    const std::optional<std::size_t> index = currentFailure();
    if (!index)
        return;

    const failures::Failure& failure = snapshot().diagnosis->failures.at(*index);
    m_checklist->setVisible(failure.aiCore.has_value());
    if (failure.aiCore)
        m_checklist->setText(checklistText(failure.aiCore->checklist));

    document::Document document;
    failures::addFailure(document, failureSources(), *index);
    if (keepsScroll)
        m_verdict->updateContent(std::move(document));
    else
        m_verdict->setContent(std::move(document));
}

void FaultsPage::goTo(const Location& location)
{
    const failures::Diagnosis& diagnosis = *snapshot().diagnosis;
    const std::optional<std::size_t> failure =
        location.subject ? failures::findFailure(diagnosis, *location.subject) : location.failure;
    if (failure && *failure < diagnosis.failures.size())
        m_list->setCurrentRow(static_cast<int>(*failure));
}

Location FaultsPage::location() const
{
    return {.failure = currentFailure()};
}

void FaultsPage::goToLaunch()
{
    const std::optional<std::size_t> index = currentFailure();
    const std::vector<failures::FaultLink>& links = snapshot().links->faults;
    if (!index || *index >= links.size())
        return;

    const failures::FaultLink& link = links[*index];
    if (link.launch)
        emit navigate({.slice = link.launch->kernel.id});
    else if (link.time && !snapshot().source->captures().empty())
        emit navigate({.time = ClockedRange{.time = {*link.time, *link.time}}});
}

void FaultsPage::writeNote()
{
    const std::optional<std::size_t> index = currentFailure();
    askForNote(index ? failures::anchorOfFailure(*snapshot().diagnosis, *index) : NoteAnchor(), *this);
}

void FaultsPage::addFailureToReport()
{
    NoteAnchor anchor = failures::anchorOfFailure(*snapshot().diagnosis, currentFailure().value_or(0));
    anchor.kind = NoteKind::FaultPanel;
    askForNote(anchor, *this);
}

void FaultsPage::copyCurrent() const
{
    document::Document document;
    failures::addNamedFailure(document, failureSources(), currentFailure().value_or(0));
    copyAsMarkdown(document);
}

void FaultsPage::act(const document::Action& action)
{
    if (action.type == document::Action::Type::EditNote)
        editNote(action.noteUid, *this);
    else if (action.type == document::Action::Type::NameHost && action.subject.failure)
        askForHost(*action.subject.failure);
}

void FaultsPage::askForHost(std::size_t failure)
{
    const std::optional<failures::AiCoreDetails>& aiCore = snapshot().diagnosis->failures.at(failure).aiCore;
    if (!aiCore)
        return;

    auto* question = new QInputDialog(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Name the host"));
    question->setLabelText(tr("The host that wrote these logs, as the history of the chips calls it:"));
    question->setTextValue(toQString(aiCore->historyHost));
    connect(question, &QInputDialog::textValueSelected, this,
            [this, origin = aiCore->fault.origin](const QString& name) {
                m_context.nameHost({name.trimmed().toStdString(), origin});
            });
    question->open();
}

} // namespace faultline::widgets

#include "widgets/faults/faults_page.h"

#include "core/case/logs/log_head.h"
#include "core/failures/failure_document.h"
#include "core/workspace/notes/anchors.h"
#include "widgets/faults/verdict_html.h"
#include "widgets/notes/exhibits.h"
#include "widgets/notes/note_editor.h"
#include "widgets/notes/note_html.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/rich_text.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QSplitter>
#include <QToolButton>

namespace faultline {
namespace {

QString listEntry(QString title, const FailureOrder& order, QStringList where, std::optional<std::int64_t> pid,
                  const std::optional<std::string>& time)
{
    if (order.isFirst || order.isConsequence)
        title += "  ·  " + (order.isFirst ? FaultsPage::tr("first") : FaultsPage::tr("consequence"));
    if (pid)
        where << FaultsPage::tr("process %1").arg(*pid);

    QStringList lines = {title, where.join(", "), toQString(time.value_or(""))};
    lines.removeAll(QString());
    return lines.join('\n');
}

QString listEntry(const Failure& diagnosed)
{
    const Fault& fault = diagnosed.aiCore->fault;
    QStringList where;
    if (fault.device || fault.chip)
        where << (fault.device ? FaultsPage::tr("device %1").arg(*fault.device)
                               : FaultsPage::tr("chip %1").arg(fault.chip.value_or(0)));
    return listEntry(diagnosed.aiCore->op ? toQString(*diagnosed.aiCore->op).left(40)
                                          : FaultsPage::tr("Unnamed kernel"),
                     diagnosed.order, where, fault.pid, fault.time);
}

QString checklistText(const std::vector<ChecklistItem>& checklist)
{
    QStringList lines = {FaultsPage::tr("In the bundle for this fault")};
    for (const ChecklistItem& item : checklist)
        lines << (item.isPresent ? "✓  " + toQString(item.title)
                                 : "–  " + FaultsPage::tr("%1: missing or incomplete").arg(toQString(item.title)));
    return lines.join('\n');
}

} // namespace

FaultsPage::FaultsPage(CasePointer source, std::shared_ptr<const Diagnosis> diagnosis,
                       std::shared_ptr<const TimelineLinks> links, const Notebook& notebook, QWidget* parent)
    : QWidget(parent), m_case(std::move(source)), m_diagnosis(std::move(diagnosis)), m_notebook(notebook)
{
    if (m_diagnosis->faults().empty() && m_diagnosis->problems().empty()) {
        const QString advice =
            tr("If a job did fail, open the asys_output_* folder that asys collect writes, or the job's logs from "
               "~/ascend/log. Or paste its console output with Ctrl+V.");
        const QString title =
            m_diagnosis->outcome() == Outcome::NoneSeen ? tr("No fault found") : tr("A failure cannot be ruled out");
        tightColumn(this, {emptyState(title, toQString(m_diagnosis->headline()) + "\n\n" + advice)});
        return;
    }

    tightColumn(this, {makeZoneRow(), splitPanes(Qt::Horizontal, makeList(), 1, makeVerdictPane(), 4)});
    setFocusProxy(m_list);
    m_list->setCurrentRow(0);
    setDiagnosis(m_diagnosis, std::move(links));

    connect(m_list, &QListWidget::currentRowChanged, this, &FaultsPage::showCurrent);
    connect(m_list, &QListWidget::itemActivated, this, &FaultsPage::showCurrentInTimeline);
    connect(m_verdict, &RichText::anchorClicked, this, &FaultsPage::followLink);
    connect(&notebook, &Notebook::changed, m_verdict, &RichText::refresh);
}

QWidget* FaultsPage::makeList()
{
    m_list = multiLineList(tr("Faults"));
    m_list->setObjectName("failures");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Failure& fault : m_diagnosis->faults())
        m_list->addItem(listEntry(fault));
    for (const Failure& problem : m_diagnosis->problems())
        m_list->addItem(listEntry(toQString(problem.title), problem.order,
                                  problem.hang && problem.hang->group ? QStringList{toQString(*problem.hang->group)}
                                                                      : QStringList(),
                                  problem.pid, problem.time));

    QLabel* headline = dimLabel(toQString(m_diagnosis->headline()));
    m_checklist = dimLabel({});
    for (QLabel* label : {headline, m_checklist}) {
        label->setWordWrap(true);
        label->setMargin(10);
    }

    auto* side = new QWidget;
    tightColumn(side, {headline, m_list})->addWidget(m_checklist);
    return side;
}

QWidget* FaultsPage::makeVerdictPane()
{
    m_verdict = named(new RichText(18), tr("Verdict"));
    QWidget* buttons = toolRow(
        {flatButton(tr("Write a Note…"), tr("A note on this failure (Ctrl+N)"), [this] { writeNote(); }),
         flatButton(tr("Add to Report…"), tr("Keep it for the report, with all its tables"), [this] { addToReport(); }),
         flatButton(tr("Copy as Markdown"), tr("For a bug tracker"), [this] { copyCurrent(); })});

    auto* pane = new QWidget;
    tightColumn(pane, {buttons, m_verdict});
    return pane;
}

std::size_t FaultsPage::currentFailure() const
{
    return static_cast<std::size_t>(std::max(0, m_list->currentRow()));
}

void FaultsPage::writeNote()
{
    askForNote(m_list ? anchorOfFailure(*m_diagnosis, currentFailure()) : NoteAnchor(), *this);
}

void FaultsPage::addToReport()
{
    NoteAnchor anchor = anchorOfFailure(*m_diagnosis, currentFailure());
    anchor.kind = NoteKind::FaultPanel;
    askForNote(anchor, *this);
}

void FaultsPage::copyCurrent() const
{
    Document report;
    addNamedFailure(report, {*m_case, *m_diagnosis, *m_links, m_notebook.notes()}, currentFailure());
    copyAsMarkdown(report);
}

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
        emit utcOffsetChosen(index == 0 ? std::nullopt : std::optional<Nanos>(m_zone->itemData(index).toLongLong()));
    });

    auto* row = new QWidget(this);
    row->setObjectName("topBar");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(10, 4, 12, 4);
    layout->addWidget(m_zoneNote, 1);
    layout->addWidget(m_zone);
    row->setHidden(m_case->captures().empty());
    return row;
}

void FaultsPage::setDiagnosis(std::shared_ptr<const Diagnosis> diagnosis, std::shared_ptr<const TimelineLinks> links)
{
    m_diagnosis = std::move(diagnosis);
    m_links = std::move(links);
    if (!m_list)
        return;
    m_zoneNote->setText(toQString(m_links->describeOffset()));
    m_zone->setCurrentIndex(
        m_links->isOffsetChosen ? std::max(0, m_zone->findData(qlonglong{m_links->utcOffset.value_or(0)})) : 0);
    showCurrent();
}

void FaultsPage::showFault(std::size_t fault)
{
    m_list->setCurrentRow(static_cast<int>(fault));
}

void FaultsPage::showCurrent()
{
    const std::size_t row = currentFailure();
    const bool isFault = row < m_diagnosis->faults().size();
    m_checklist->setVisible(isFault);
    if (isFault)
        m_checklist->setText(checklistText(m_diagnosis->failures[row].aiCore->checklist));

    m_verdict->setWriter([this, row, isFault](const Theme& theme) {
        const QString notes = notesHtml(notesOnFailure(m_notebook.notes(), *m_diagnosis, row), theme);
        return isFault ? faultHtml(*m_case, m_diagnosis->failures[row], m_links->faults[row], notes, theme)
                       : problemHtml(m_diagnosis->problems()[row - m_diagnosis->faults().size()], notes, theme);
    });
}

void FaultsPage::showCurrentInTimeline()
{
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    if (row >= m_links->faults.size())
        return;
    if (const FaultLink& link = m_links->faults[row]; link.launch)
        emit showInTimeline(link.launch->kernel.id);
    else if (link.time && !m_case->captures().empty())
        emit showTime(*link.time);
}

void FaultsPage::followLink(const QUrl& link)
{
    if (followNoteLink(link, *this))
        return;

    const Verdict& verdict = m_diagnosis->failures.at(currentFailure()).verdict;
    const qlonglong number = link.path().toLongLong();

    if (link.scheme() == "slice")
        emit showInTimeline(SliceId::fromNumber(number));
    else if (link.scheme() == "time")
        emit showTime(number);
    else if (link.scheme() == "chip")
        emit showChip(number);
    else if (link.scheme() == "host")
        askForHost();
    else
        emit showLine(verdict.evidence.at(static_cast<std::size_t>(number)));
}

void FaultsPage::askForHost()
{
    const Failure& diagnosed = m_diagnosis->failures.at(currentFailure());
    auto* question = new QInputDialog(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Name the host"));
    question->setLabelText(tr("The host that wrote these logs, as the history of the chips calls it:"));
    question->setTextValue(toQString(diagnosed.aiCore->historyHost));
    connect(question, &QInputDialog::textValueSelected, this,
            [this, origin = diagnosed.aiCore->fault.origin](const QString& name) {
                emit hostNamed({name.trimmed().toStdString(), origin});
            });
    question->open();
}

} // namespace faultline

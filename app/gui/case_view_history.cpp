// The part of `CaseView` that weighs the faults again, when the zone, the host, a note or the history changes.
#include "app/gui/case_view.h"
#include "core/case/file/case_writer.h"
#include "widgets/faults/faults_page.h"
#include "widgets/logs/logs_page.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/qt_text.h"
#include "widgets/timeline/timeline_page.h"

namespace faultline {

/// The choice holds for this window even if the case cannot be written.
void CaseView::chooseUtcOffset(std::optional<Nanos> offset)
{
    m_utcOffset = offset;
    weighAgain();
    m_zoneWriter->start(
        [path = m_loaded.source->path(), offset](Progress&) {
            const auto text = offset ? std::optional(formatUtcOffset(*offset)) : std::nullopt;
            return attempt([&] { CaseWriter(path).setSetting(utcOffsetSetting, text); });
        },
        [this](const Result<void>& saved) {
            if (!saved)
                emit failed(tr("The zone was not saved. %1").arg(toQString(saved.error().message())));
        });
}

void CaseView::nameHost(const NamedHost& host)
{
    m_loaded.history.host = host;
    weighAgain();
}

/// The history keeps the notes on faults, and tells of them when a signature comes again.
void CaseView::enterFaultNotes()
{
    std::vector<std::string> texts;
    for (const Note& note : m_notebook.notes()) {
        if (note.anchor.kind == NoteKind::Fault)
            texts.push_back(note.text);
    }
    if (std::exchange(m_faultNotes, texts) != texts && !m_loaded.history.dataFolder.empty())
        weighAgain();
}

void CaseView::weighAgain()
{
    m_loaded.history.notes = m_notebook.allNotes();
    m_linker->start(
        [loaded = m_loaded, offset = m_utcOffset](Progress& progress) {
            LoadedCase weighed = loaded;
            weighed.weigh(offset, progress);
            return weighed;
        },
        [this](const LoadedCase& weighed) { takeWeighed(weighed); });
}

void CaseView::takeWeighed(const LoadedCase& weighed)
{
    const auto blames = [](const Diagnosis& diagnosis) {
        std::vector<std::pair<Blame, Confidence>> all;
        for (const Failure& fault : diagnosis.faults())
            all.emplace_back(fault.verdict.blame, fault.verdict.confidence);
        return all;
    };
    const bool hasBlameMoved = blames(*weighed.diagnosis) != blames(*m_loaded.diagnosis);
    m_loaded.diagnosis = weighed.diagnosis;
    m_loaded.links = weighed.links;
    m_loaded.markers = weighed.markers;

    if (auto* faults = findChild<FaultsPage*>())
        faults->setDiagnosis(m_loaded.diagnosis, m_loaded.links);
    if (m_timeline)
        m_timeline->setMarkers(m_loaded.markers);
    if (auto* logs = findChild<LogsPage*>())
        logs->setUtcOffset(m_loaded.links->utcOffset);
    if (hasBlameMoved)
        rebuildPages({"overview", "sql"});
    if (weighed.historyWarning)
        emit failed(toQString(*weighed.historyWarning));
}

void CaseView::rebuildPages(const QStringList& names)
{
    m_loaded.state.sql = state().sql;
    for (Page& page : m_pages) {
        if (names.contains(page.name))
            delete std::exchange(page.widget, nullptr);
    }
    if (names.contains(currentPage()))
        showPage(currentPage());
}

} // namespace faultline

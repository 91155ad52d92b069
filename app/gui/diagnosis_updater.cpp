#include "app/gui/diagnosis_updater.h"

#include "core/case/file/case_writer.h"
#include "core/case/logs/log_head.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"

#include <utility>

namespace faultline::app {

namespace {

std::vector<std::string> textsOfFaultNotes(const std::vector<Note>& notes)
{
    std::vector<std::string> texts;
    for (const Note& note : notes) {
        if (note.anchor.kind == NoteKind::Fault && !note.isRemoved)
            texts.push_back(note.text);
    }
    return texts;
}

} // namespace

DiagnosisUpdater::DiagnosisUpdater(const LoadedCase& loaded, const widgets::Notebook& notebook, QObject* parent)
    : QObject(parent),
      m_notebook(notebook),
      m_diagnoser(new widgets::BackgroundJob(this)),
      m_zoneWriter(new widgets::BackgroundJob(this))
{
    setCase(loaded);
    connect(m_diagnoser, &widgets::BackgroundJob::failed, this, &DiagnosisUpdater::failed);
    connect(m_zoneWriter, &widgets::BackgroundJob::failed, this,
            [this](const QString& cause) { emit failed(tr("The zone was not saved. %1").arg(cause)); });
    connect(&notebook, &widgets::Notebook::changed, this, &DiagnosisUpdater::followNotes);
}

void DiagnosisUpdater::setCase(const LoadedCase& loaded)
{
    m_diagnoser->cancel();
    m_snapshot = loaded.snapshot;
    m_history = loaded.history;
    m_utcOffset = m_snapshot.links->isOffsetChosen ? m_snapshot.links->utcOffset : std::nullopt;
    m_faultNotes = textsOfFaultNotes(loaded.annotations.notes);
}

void DiagnosisUpdater::chooseUtcOffset(std::optional<Nanos> offset)
{
    m_utcOffset = offset;
    update();
    m_zoneWriter->enqueue(
        [path = m_snapshot.source->path(), offset](Progress&) {
            CaseWriter(path).setSetting(failures::utcOffsetSetting,
                                        offset ? std::optional(formatUtcOffset(*offset)) : std::nullopt);
            return true;
        },
        [](bool) {});
}

void DiagnosisUpdater::nameHost(const chips::NamedHost& host)
{
    m_history.host = host;
    update();
}

/// The history keeps the notes on faults, and tells of them when a signature comes again.
void DiagnosisUpdater::followNotes()
{
    const std::vector<std::string> texts = textsOfFaultNotes(m_notebook.notes());
    if (std::exchange(m_faultNotes, texts) != texts && !m_history.dataFolder.empty())
        update();
}

void DiagnosisUpdater::update()
{
    m_history.notes = m_notebook.allNotes();
    m_diagnoser->start(
        [snapshot = m_snapshot, offset = m_utcOffset, history = m_history](Progress& progress) {
            LoadedCase renewed{.snapshot = snapshot};
            renewed.historyWarning = diagnoseSnapshot(renewed.snapshot, offset, history, progress);
            return renewed;
        },
        [this](const LoadedCase& renewed) {
            emit updated(renewed.snapshot);
            if (renewed.historyWarning)
                emit failed(widgets::toQString(*renewed.historyWarning));
        });
}

} // namespace faultline::app

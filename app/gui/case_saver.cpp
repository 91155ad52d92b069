#include "app/gui/case_saver.h"

#include "app/output/output_file.h"
#include "app/output/trace_export.h"
#include "core/case/file/case_copy.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"

#include <QDialog>
#include <QFileDialog>

namespace faultline::app {

CaseSaver::CaseSaver(const WindowContext& context, CurrentCase& current, CaseOpener& opener,
                     widgets::BackgroundJob& writer)
    : QObject(&context.window), m_context(context), m_current(current), m_opener(opener), m_writer(writer)
{}

void CaseSaver::chooseCaseFile()
{
    QFileDialog chooser(&m_context.window, tr("Save the case with its notes"), "case.faultline",
                        tr("Faultline cases (*.faultline)"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix("faultline");
    if (chooser.exec() == QDialog::Accepted && m_current.view())
        saveTo(chooser.selectedFiles().front());
}

void CaseSaver::saveTo(const QString& path)
{
    const Path original = m_current.view()->source().path();
    m_writer.enqueue([original, unsaved = m_current.notebook()->unsaved(),
                      path](Progress& progress) { return saveCaseAs(original, unsaved, path.toStdString(), progress); },
                     [this, original, path](std::size_t keptNotes) { goOnInCopy(original, path, keptNotes); });
}

void CaseSaver::goOnInCopy(const Path& original, const QString& path, std::size_t keptNotes)
{
    const auto announceKept = [this, path, keptNotes] {
        if (keptNotes > 0)
            m_context.banner.showNotice(
                tr("The case is saved as %1. The notes that this file had before are kept in it: %2.")
                    .arg(path, QString::number(keptNotes)));
    };

    // A case that the user has asked for meanwhile goes first.
    if (m_current.isAt(original) && !m_opener.job().isBusy()) {
        m_opener.start({.paths = {path}, .page = m_current.view()->pages().currentId(), .carriesNotes = true},
                       announceKept);
        return;
    }
    m_context.banner.showNotice(tr("The case is saved as %1.").arg(path));
    announceKept();
}

void CaseSaver::chooseTraceFile()
{
    const QString path = QFileDialog::getSaveFileName(&m_context.window, tr("Export as Chrome trace"), "trace.json.gz",
                                                      tr("Chrome traces (*.json.gz *.json)"));
    if (!path.isEmpty() && m_current.view())
        exportTraceTo(path);
}

void CaseSaver::exportTraceTo(const QString& path)
{
    m_writer.enqueue(
        [source = m_current.view()->snapshot().source, path](Progress& progress) {
            workspace::TraceSelection everything;
            for (const Capture& capture : source->captures())
                everything.captures.insert(capture.id);
            return exportTrace(*source, everything, path.toStdString(), progress);
        },
        [this, path](std::int64_t) { m_context.banner.showNotice(tr("The trace is saved as %1.").arg(path)); });
}

} // namespace faultline::app

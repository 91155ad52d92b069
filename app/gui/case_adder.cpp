#include "app/gui/case_adder.h"

#include "app/gui/given_paths.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace faultline::app {

CaseAdder::CaseAdder(const WindowContext& context, CurrentCase& current, CaseOpener& opener,
                     widgets::BackgroundJob& writer)
    : QObject(&context.window), m_context(context), m_current(current), m_opener(opener), m_writer(writer)
{}

void CaseAdder::add(const QStringList& paths)
{
    if (!paths.isEmpty() && m_current.view())
        join(m_current.joinablePaths(), paths, m_current.view()->pages().currentId());
}

void CaseAdder::paste()
{
    const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData();
    if (const QStringList files = clipboard ? widgets::localPaths(*clipboard) : QStringList(); !files.isEmpty()) {
        m_opener.open(files);
        return;
    }
    if (!clipboard || clipboard->text().trimmed().isEmpty()) {
        m_context.banner.showError(tr("The clipboard holds no text."));
        return;
    }

    QStringList kept = m_current.joinablePaths();
    kept.removeIf([this](const QString& path) { return m_context.workspace.isPasted(path.toStdString()); });
    m_opener.job().start(
        [workspace = m_context.workspace, text = clipboard->text()](Progress&) {
            return workspace.savePasted(text.toStdString());
        },
        [this, kept](const Path& saved) { join(kept, {widgets::toQString(saved.string())}, "faults"); });
}

/// If nothing is `kept`, it is another case, and the notes stay behind.
void CaseAdder::join(const QStringList& kept, const QStringList& added, const std::string& page)
{
    if (kept.isEmpty()) {
        m_opener.open(added, page);
        return;
    }

    const QFileInfo first(kept.front());
    const bool isSavedCase =
        m_current.view() && first == QFileInfo(widgets::toQString(m_current.view()->source().path().string()));
    if (isSavedCase && first.isWritable()) {
        extendSavedCase(kept.front(), absolutePaths(added), page);
        return;
    }

    QStringList all = kept + absolutePaths(added);
    all.removeDuplicates();
    m_opener.start({.paths = all, .page = page, .carriesNotes = true}, [this, isSavedCase, name = first.fileName()] {
        if (isSavedCase)
            m_context.banner.showWarning(
                tr("%1 cannot be written, so this is a copy of it. Save As keeps the copy with your new notes.")
                    .arg(name),
                tr("Save As…"), [this] { emit saveAsWanted(); });
    });
}

void CaseAdder::extendSavedCase(const QString& casePath, const QStringList& added, const std::string& page)
{
    const Path original = m_current.view()->source().path();
    m_writer.enqueue([original, paths = toStdStrings(added)](
                         Progress& progress) { return required(extendCase(original, paths, progress)).opened; },
                     [this, original, casePath, page](const CasePointer&) {
                         if (m_current.isAt(original) && !m_opener.job().isBusy())
                             m_opener.start({.paths = {casePath}, .page = page, .carriesNotes = true});
                     });
}

} // namespace faultline::app

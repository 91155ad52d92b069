// The part of `MainWindow` that keeps notes safe, saves cases and opens the report dialog.
#include "app/gui/main_window.h"
#include "app/gui/report_dialog.h"
#include "core/base/path.h"
#include "core/case/file/case_copy.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/qt_text.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QUndoGroup>
#include <QUndoStack>

namespace faultline {

void MainWindow::addNotesMenu()
{
    m_histories = new QUndoGroup(this);
    QAction* undo = m_histories->createUndoAction(this, tr("&Undo"));
    QAction* redo = m_histories->createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence("Ctrl+Z"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});

    QMenu* menu = menuBar()->addMenu(tr("&Notes"));
    m_caseActions << menu->addAction(tr("&Write a Note…"), QKeySequence("Ctrl+N"), this,
                                     [this] { m_caseView->writeNote(); })
                  << menu->addAction(tr("Show or Hide the &List of Notes"), QKeySequence("Ctrl+Shift+N"), this,
                                     [this] { m_caseView->setNotesShown(!m_caseView->areNotesShown()); });
    menu->addSeparator();
    menu->addActions({undo, redo});
}

void MainWindow::useNotebookOf(const LoadedCase& loaded)
{
    if (m_notebook && m_notebook->source().path() == loaded.source->path())
        return;

    const std::unique_ptr<Notebook> earlier(
        std::exchange(m_notebook, new Notebook(loaded.source, loaded.annotations, this)));
    if (const QString author = m_preferences.author(); !author.isEmpty())
        m_notebook->setAuthor(author.toStdString());
    if (earlier && m_carriesNotes)
        m_notebook->adopt(*earlier);
    m_histories->addStack(&m_notebook->history());
    m_histories->setActiveStack(&m_notebook->history());

    connect(m_notebook, &Notebook::authorChanged, this,
            [this](const QString& author) { m_preferences.setAuthor(author); });
    connect(m_notebook, &Notebook::notSaved, this, [this](const QString& cause) {
        m_banner->showWarning(
            tr("Your notes cannot be saved in this case (%1). Save As keeps them in a copy.").arg(cause),
            tr("Save As…"), [this] { chooseCaseFile(); });
    });
}

bool MainWindow::mayLeaveCase()
{
    if (!m_notebook || m_notebook->flush())
        return true;

    QMessageBox question(QMessageBox::Warning, tr("Notes are not saved"),
                         tr("This case cannot be written, so your latest notes exist only in this window."),
                         QMessageBox::Discard | QMessageBox::Cancel, this);
    QPushButton* save = question.addButton(tr("Save As…"), QMessageBox::AcceptRole);
    question.setDefaultButton(save);
    question.exec();
    if (question.clickedButton() == save)
        chooseCaseFile();
    return question.clickedButton() == question.button(QMessageBox::Discard);
}

void MainWindow::chooseCaseFile()
{
    QFileDialog chooser(this, tr("Save the case with its notes"), "case.faultline",
                        tr("Faultline cases (*.faultline)"));
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix("faultline");
    if (chooser.exec() == QDialog::Accepted && m_caseView)
        saveCaseTo(chooser.selectedFiles().front());
}

void MainWindow::saveCaseTo(const QString& path)
{
    const Path original = m_caseView->source().path();
    const auto announceKept = [this, path](std::size_t keptNotes) {
        if (keptNotes > 0)
            m_banner->showNotice(tr("The case is saved as %1. The notes that this file had before are kept in it: %2.")
                                     .arg(path, QString::number(keptNotes)));
    };
    m_exporter->enqueue([original, unsaved = m_notebook->unsaved(), path](
                            Progress& progress) { return saveCaseAs(original, unsaved, path.toStdString(), progress); },
                        [this, original, path, announceKept](std::size_t keptNotes) {
                            // A case that the user has asked for meanwhile goes first.
                            if (m_caseView && m_caseView->source().path() == original && !m_opener->isBusy())
                                return startOpening({path}, m_caseView->currentPage(), true, {},
                                                    [=] { announceKept(keptNotes); });
                            m_banner->showNotice(tr("The case is saved as %1.").arg(path));
                            announceKept(keptNotes);
                        });
}

void MainWindow::extendSavedCase(const QString& casePath, const QStringList& added, const QString& page)
{
    std::vector<std::string> paths;
    for (const QString& path : added)
        paths.push_back(path.toStdString());

    const Path original = m_caseView->source().path();
    m_exporter->enqueue(
        [original, paths](Progress& progress) { return required(extendCase(original, paths, progress)).opened; },
        [this, original, casePath, page](const CasePointer&) {
            if (m_caseView && m_caseView->source().path() == original && !m_opener->isBusy())
                startOpening({casePath}, page, true);
        });
}

void MainWindow::showReportDialog()
{
    new ReportDialog(m_caseView->reported(), m_workspace.folder(), *m_notebook, this);
}

} // namespace faultline

#include "app/gui/current_case.h"

#include "app/gui/compare_services.h"
#include "app/gui/given_paths.h"
#include "app/gui/report_dialog.h"
#include "core/case/query/case_summary.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/command_palette.h"
#include "widgets/timeline/timeline_page.h"
#include "widgets/welcome/welcome_page.h"

#include <QMessageBox>
#include <QPushButton>
#include <QUndoGroup>
#include <QUndoStack>

#include <memory>
#include <utility>

namespace faultline::app {

CurrentCase::CurrentCase(const WindowContext& context, Saving saving)
    : QObject(&context.window), m_context(context), m_saving(saving), m_noteHistory(new QUndoGroup(this))
{}

CurrentCase::~CurrentCase()
{
    delete std::exchange(m_view, nullptr); // Before the notebook, to which the pages refer.
}

bool CurrentCase::isAt(const Path& casePath) const
{
    return m_view && m_view->source().path() == casePath;
}

void CurrentCase::show(const LoadedCase& loaded, const OpenRequest& request)
{
    const bool wasPartial = isAt(loaded.snapshot.source->path()) && m_view->source().isPartial();
    const bool wasOnlyGlimpsed = wasPartial && request.page.empty() && isUntouchedGlimpse();
    display(loaded, request, m_saving);
    if (wasOnlyGlimpsed)
        m_view->pages().goTo({.page = "overview"});
    tellOfWarnings();
    if (loaded.historyWarning && m_context.banner.isHidden())
        m_context.banner.showWarning(widgets::toQString(*loaded.historyWarning), tr("Show the chips"),
                                     [this] { emit navigate({.page = "chips"}); });
}

/// Whoever has begun to look at the lanes stays there. Everyone else gets the answer first.
bool CurrentCase::isUntouchedGlimpse() const
{
    constexpr qint64 longestGlimpseMs = 1500;
    const auto* timeline = qobject_cast<const widgets::TimelinePage*>(&m_view->pages().currentPage());
    return timeline && timeline->isUntouched() && m_sinceShown.elapsed() < longestGlimpseMs;
}

void CurrentCase::preview(const LoadedCase& loaded, const OpenRequest& request)
{
    display(loaded, request, Saving::Nothing);
}

void CurrentCase::display(const LoadedCase& loaded, const OpenRequest& request, Saving saving)
{
    const Case& source = *loaded.snapshot.source;
    const bool isSameCase = isAt(source.path());
    const bool wasPartial = isSameCase && m_view->source().isPartial();
    delete m_context.window.findChild<widgets::CommandPalette*>(); // Its commands refer to the earlier snapshot.
    m_context.banner.hide();
    if (isSameCase)
        m_view->setCase(loaded, saving);
    else
        makeView(loaded, request, saving);

    // While an import goes on, the user stays wherever they have gone since its first snapshot.
    if (!wasPartial) {
        m_sinceShown.start();
        m_context.screens.setCurrentWidget(m_view);
        if (m_view->pages().hasPage(request.page))
            m_view->pages().goTo({.page = request.page});
        else if (!isSameCase)
            m_view->pages().goTo({.page = source.isPartial() ? "timeline" : "overview"});
    }

    m_joinablePaths = source.isSynthetic() || request.paths.contains("-") ? QStringList() : request.paths;
    m_name = widgets::titleOfPaths(absolutePaths(request.paths));
    showName();
    emit changed();
}

void CurrentCase::showName()
{
    const QString title = m_view->source().isSynthetic() ? tr("%1 (synthetic) – Faultline") : tr("%1 – Faultline");
    m_context.window.setWindowTitle(title.arg(m_name));
    m_view->setName(m_name);
}

void CurrentCase::retranslate()
{
    if (!m_view)
        return;
    m_view->retranslate();
    showName();
}

void CurrentCase::makeView(LoadedCase loaded, const OpenRequest& request, Saving saving)
{
    if (m_saving == Saving::Nothing)
        loaded.savedView.reset();
    const bool showsNotes = m_view && m_view->areNotesShown();
    removeView();
    makeNotebook(loaded, request.carriesNotes);

    m_view = new CaseView(loaded, saving, *m_notebook, compareServicesOf(m_context.workspace));
    m_view->setNotesShown(showsNotes);
    connect(m_view, &CaseView::navigate, this, &CurrentCase::navigate);
    connect(m_view, &CaseView::pagesChanged, this, &CurrentCase::pagesChanged);
    connect(m_view, &CaseView::reportWanted, this, &CurrentCase::showReportDialog);
    connect(m_view, &CaseView::failed, &m_context.banner, &widgets::Banner::showError);
    m_context.screens.addWidget(m_view);
}

void CurrentCase::makeNotebook(const LoadedCase& loaded, bool carriesNotes)
{
    const std::unique_ptr<widgets::Notebook> earlier(m_notebook);
    m_notebook = new widgets::Notebook(loaded.snapshot.source, loaded.annotations, this);
    if (const QString author = m_context.preferences.author(); !author.isEmpty())
        m_notebook->setAuthor(author.toStdString());
    if (earlier && carriesNotes)
        m_notebook->adopt(*earlier);

    m_noteHistory->addStack(&m_notebook->history());
    m_noteHistory->setActiveStack(&m_notebook->history());
    connect(m_notebook, &widgets::Notebook::authorChanged, this,
            [this](const QString& author) { m_context.preferences.setAuthor(author); });
    connect(m_notebook, &widgets::Notebook::notSaved, this, [this](const QString& cause) {
        m_context.banner.showWarning(
            tr("Your notes cannot be saved in this case (%1). Save As keeps them in a copy.").arg(cause),
            tr("Save As…"), [this] { emit saveAsWanted(); });
    });
}

void CurrentCase::removeView()
{
    m_context.screens.setCurrentIndex(0);
    delete std::exchange(m_view, nullptr);
}

void CurrentCase::close()
{
    delete m_context.window.findChild<widgets::CommandPalette*>();
    removeView();
    delete std::exchange(m_notebook, nullptr);
    m_joinablePaths.clear();
    m_context.banner.hide();
    m_context.window.setWindowTitle("Faultline");
    emit changed();
}

bool CurrentCase::mayLeave()
{
    if (!m_notebook || m_notebook->flush())
        return true;

    QMessageBox question(QMessageBox::Warning, tr("Notes are not saved"),
                         tr("This case cannot be written, so your latest notes exist only in this window."),
                         QMessageBox::Discard | QMessageBox::Cancel, &m_context.window);
    QPushButton* save = question.addButton(tr("Save As…"), QMessageBox::AcceptRole);
    question.setDefaultButton(save);
    question.exec();
    if (question.clickedButton() == save)
        emit saveAsWanted();
    return question.clickedButton() == question.button(QMessageBox::Discard);
}

void CurrentCase::showReportDialog()
{
    if (m_view->source().isPartial())
        return;
    new ReportDialog(m_view->reported(), m_context.workspace.folder(), *m_notebook, &m_context.window);
}

void CurrentCase::tellOfWarnings()
{
    if (!m_view || m_view->pages().currentId() == "sources")
        return;
    const std::vector<Message> warnings = importWarnings(m_view->source());
    if (warnings.empty())
        return;

    const QString text = warnings.size() == 1
                             ? widgets::toQString(warnings.front())
                             : tr("Not everything could be read: the import has %1 warnings.").arg(warnings.size());
    m_context.banner.showWarning(text, tr("Show the import report"), [this] { emit navigate({.page = "sources"}); });
}

} // namespace faultline::app

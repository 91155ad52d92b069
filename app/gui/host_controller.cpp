#include "app/gui/host_controller.h"

#include "app/opening/captures.h"
#include "importers/recording/live_snapshot.h"
#include "widgets/capture/capture_pane.h"
#include "widgets/hosts/host_page.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/notebook.h"

#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>
#include <functional>

namespace faultline::app {

namespace {

widgets::CapturePaneServices capturePaneServicesOf(const Workspace& workspace)
{
    return {standardCaptureServices(workspace), std::bind_front(newCaptureFolder, workspace),
            [](const importers::StoredFrames& frames, bool isWhole, Progress& progress) {
                return importers::snapshotOf(
                    frames, isWhole ? importers::RecordReader::Detail::Whole : importers::RecordReader::Detail::Outline,
                    progress);
            }};
}

} // namespace

HostController::HostController(const WindowContext& context, CurrentCase& current, CaseOpener& opener,
                               const hosts::DeviceReader& reader)
    : QObject(&context.window), m_context(context), m_current(current), m_opener(opener)
{
    widgets::CapturePaneServices services = capturePaneServicesOf(context.workspace);
    services.capture.program = reader.program;
    m_capturePane = new widgets::CapturePane(services);
    m_page = new widgets::HostPage(reader, m_capturePane, context.preferences.hosts());
    context.screens.addWidget(m_page);

    connect(m_capturePane, &widgets::CapturePane::failed, &context.banner, &widgets::Banner::showError);
    connect(m_capturePane, &widgets::CapturePane::finished, this, &HostController::openCapture);
    connect(m_page, &widgets::HostPage::failed, &context.banner, &widgets::Banner::showError);
    connect(m_page, &widgets::HostPage::warned, &context.banner, &widgets::Banner::showNotice);
    connect(m_page, &widgets::HostPage::hostAnswered, this,
            [this](const QString& host) { m_context.preferences.addHost(host); });
    connect(m_page, &widgets::HostPage::openWanted, this, [this](const QString& path) { m_opener.open({path}); });
}

void HostController::showPane(const QString& pane)
{
    m_page->showPane(pane);
    m_context.screens.setCurrentWidget(m_page);
    m_page->setFocus();
}

void HostController::offerKernel(const std::string& name)
{
    m_capturePane->offerKernel(name);
}

void HostController::openCapture(const hosts::CaptureRequest& request, const hosts::CaptureOutcome& outcome)
{
    if (!isWorthOpening(outcome) || !m_current.mayLeave()) {
        if (!offerCollection(request, outcome, {}) && !m_capturePane->isVisible())
            m_context.banner.showWarning(tr("The capture has ended."), tr("Show it"), [this] { showPane("capture"); });
        return;
    }

    std::string page = request.mode == hosts::CaptureMode::Kernel ? "kernel" : "timeline";
    if (request.spansHosts() || !outcome.hasData)
        page = "faults";
    const OpenRequest opening{
        .paths = {widgets::toQString(request.folder.string())}, .page = page, .host = soleHostOf(request)};
    m_opener.start(opening, [this, request, outcome] {
        if (const widgets::Notebook* notes = m_capturePane->liveNotes(); notes && !notes->notes().empty())
            m_current.notebook()->adopt(*notes);
        announceCapture(request, outcome);
    });
}

bool HostController::offerCollection(const hosts::CaptureRequest& request, const hosts::CaptureOutcome& outcome,
                                     const failures::Diagnosis& diagnosis)
{
    const std::optional<hosts::CaptureRequest> collection = collectionAfter(request, outcome, diagnosis);
    if (!collection)
        return false;

    const QString cause = diagnosis.faults().empty() ? tr("The job ended during the capture.")
                                                     : tr("The job died with an AI Core error.");
    m_context.banner.showWarning(tr("%1 asys can add the host's logs and dumps to this case.").arg(cause),
                                 tr("Collect and diagnose"), [this, wanted = *collection] {
                                     showPane("capture");
                                     m_capturePane->start(wanted);
                                 });
    return true;
}

void HostController::announceCapture(const hosts::CaptureRequest& request, const hosts::CaptureOutcome& outcome)
{
    if (offerCollection(request, outcome, *m_current.view()->snapshot().diagnosis))
        return;
    const auto problem =
        std::ranges::find_if(outcome.report, [](const ImportNote& note) { return note.severity != Severity::Note; });
    if (problem != outcome.report.end())
        m_context.banner.showWarning(widgets::toQString(problem->withFile()), tr("Show the capture"),
                                     [this] { showPane("capture"); });
}

bool HostController::holdsWork() const
{
    const auto isEdited = [](const QLineEdit* field) { return field->isModified() && !field->text().isEmpty(); };
    const auto hasText = [](const QPlainTextEdit* field) { return !field->document()->isEmpty(); };
    return m_capturePane->isCapturing() || std::ranges::any_of(m_capturePane->findChildren<QLineEdit*>(), isEdited) ||
           std::ranges::any_of(m_capturePane->findChildren<QPlainTextEdit*>(), hasText);
}

bool HostController::mayQuit()
{
    if (!m_capturePane->isCapturing())
        return true;

    QMessageBox question(QMessageBox::Warning, tr("A capture is running"),
                         tr("If you quit, the capture is cancelled, and a job that it has started is ended."),
                         QMessageBox::NoButton, &m_context.window);
    const QPushButton* quit = question.addButton(tr("Quit Anyway"), QMessageBox::DestructiveRole);
    question.setDefaultButton(question.addButton(tr("Keep Capturing"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == quit;
}

} // namespace faultline::app

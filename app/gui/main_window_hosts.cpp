// The part of `MainWindow` that leads to hosts, and opens what was captured there.
#include "app/gui/chips_controller.h"
#include "app/gui/main_window.h"
#include "app/opening/captures.h"
#include "importers/recording/recording_import.h"
#include "widgets/capture/capture_pane.h"
#include "widgets/hosts/host_page.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/qt_text.h"
#include "widgets/welcome/welcome_page.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QStackedWidget>

namespace faultline {

namespace {

CapturePaneServices capturePaneServicesOf(const Workspace& workspace)
{
    return {standardCaptureServices(workspace), std::bind_front(newCaptureFolder, workspace),
            [](const StoredFrames& frames, bool isWhole, Progress& progress) {
                return snapshotOf(frames, isWhole ? RecordReader::Detail::Whole : RecordReader::Detail::Outline,
                                  progress);
            }};
}

} // namespace

void MainWindow::addHostMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("H&ost"));
    menu->addAction(tr("&Devices"), QKeySequence("Ctrl+D"), this, [this] { showHostPage("devices"); });
    menu->addAction(tr("&Capture"), QKeySequence("Ctrl+Shift+D"), this, [this] { showHostPage("capture"); });
    menu->addAction(tr("C&hips and Stress Tests"), QKeySequence("Ctrl+H"), this, [this] { showChipsPage(); });
    menu->addAction(tr("D&octor"), this, [this] { showHostPage("doctor"); });
    menu->addAction(tr("&Rank Table"), this, [this] { showHostPage("rank table"); });
    menu->addAction(tr("&Environment"), this, [this] { showHostPage("environment"); });
}

void MainWindow::makeHostPage()
{
    CapturePaneServices services = capturePaneServicesOf(m_workspace);
    services.capture.program = m_deviceReader.program;
    m_capturePane = new CapturePane(services);
    m_stack->addWidget(m_hostPage = new HostPage(m_deviceReader, m_capturePane, m_preferences.hosts()));

    connect(m_capturePane, &CapturePane::failed, m_banner, &Banner::showError);
    connect(m_capturePane, &CapturePane::finished, this, &MainWindow::openCapture);
    connect(m_hostPage, &HostPage::failed, m_banner, &Banner::showError);
    connect(m_hostPage, &HostPage::warned, m_banner, &Banner::showNotice);
    connect(m_hostPage, &HostPage::hostAnswered, this, [this](const QString& host) { m_preferences.addHost(host); });
    connect(m_hostPage, &HostPage::openWanted, this, [this](const QString& path) { open({path}); });
    connect(m_hostPage, &HostPage::closeWanted, this, &MainWindow::showCaseOrWelcome);
}

void MainWindow::showCaseOrWelcome()
{
    m_stack->setCurrentWidget(m_caseView ? static_cast<QWidget*>(m_caseView) : m_welcome);
}

void MainWindow::showChipsPage(std::optional<std::int64_t> chip)
{
    if (!m_chips) {
        m_chips = new ChipsController(m_workspace, m_preferences, m_deviceReader);
        m_stack->addWidget(m_chips);
        connect(m_chips, &ChipsController::closeWanted, this, &MainWindow::showCaseOrWelcome);
        connect(m_chips, &ChipsController::historyChanged, this, [this] {
            if (m_caseView)
                m_caseView->weighAgain();
        });
    }
    m_chips->showFleet(m_caseView && m_caseView->source().isSynthetic(), chip);
    m_stack->setCurrentWidget(m_chips);
    m_chips->setFocus();
}

void MainWindow::showHostPage(const QString& pane)
{
    if (!m_hostPage)
        makeHostPage();
    m_hostPage->showPane(pane);
    m_stack->setCurrentWidget(m_hostPage);
    m_hostPage->setFocus();
}

void MainWindow::openCapture(const CaptureRequest& request, const CaptureOutcome& outcome)
{
    if (!isWorthOpening(outcome) || !mayLeaveCase()) {
        if (!offerCollection(request, outcome, {}) && !m_capturePane->isVisible())
            m_banner->showWarning(tr("The capture has ended."), tr("Show it"), [this] { showHostPage("capture"); });
        return;
    }

    const bool showsFaults = request.mode == CaptureMode::Collect || !outcome.hasData;
    startOpening({toQString(request.folder.string())}, showsFaults ? "faults" : "timeline", false, soleHostOf(request),
                 [this, request, outcome] {
                     if (const Notebook* notes = m_capturePane->liveNotes(); notes && !notes->notes().empty())
                         m_notebook->adopt(*notes);
                     announceCapture(request, outcome);
                 });
}

bool MainWindow::offerCollection(const CaptureRequest& request, const CaptureOutcome& outcome,
                                 const Diagnosis& diagnosis)
{
    const std::optional<CaptureRequest> collection = collectionAfter(request, outcome, diagnosis);
    if (!collection)
        return false;

    const QString cause = diagnosis.faults().empty() ? tr("The job ended during the capture.")
                                                     : tr("The job died with an AI Core error.");
    m_banner->showWarning(tr("%1 asys can add the host's logs and dumps to this case.").arg(cause),
                          tr("Collect and diagnose"), [this, wanted = *collection] {
                              m_banner->hide();
                              showHostPage("capture");
                              m_capturePane->start(wanted);
                          });
    return true;
}

void MainWindow::announceCapture(const CaptureRequest& request, const CaptureOutcome& outcome)
{
    const auto problem =
        std::ranges::find_if(outcome.report, [](const ImportNote& note) { return note.severity != Severity::Note; });
    if (!offerCollection(request, outcome, *m_caseView->reported().diagnosis) && problem != outcome.report.end())
        m_banner->showWarning(toQString(problem->withFile()), tr("Show the capture"), [this] {
            m_banner->hide();
            showHostPage("capture");
        });
}

bool MainWindow::mayEndCapture()
{
    if (!m_capturePane || !m_capturePane->isCapturing())
        return true;

    QMessageBox question(QMessageBox::Warning, tr("A capture is running"),
                         tr("Quitting gives the capture up, and ends a job that it has started."),
                         QMessageBox::NoButton, this);
    const QPushButton* quit = question.addButton(tr("Quit Anyway"), QMessageBox::DestructiveRole);
    question.setDefaultButton(question.addButton(tr("Keep Capturing"), QMessageBox::RejectRole));
    question.exec();
    return question.clickedButton() == quit;
}

} // namespace faultline

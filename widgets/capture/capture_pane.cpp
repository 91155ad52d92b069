#include "widgets/capture/capture_pane.h"

#include "core/base/units.h"
#include "core/hosts/recording/commands.h"
#include "widgets/capture/capture_form.h"
#include "widgets/capture/live_pane.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/code_font.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTimer>

namespace faultline::widgets {

namespace {

constexpr int maxLinesShown = 5000;

QPlainTextEdit* terminalText(const char* name, const QString& hint)
{
    auto* text = named(new QPlainTextEdit, CapturePane::tr("Output"));
    text->setObjectName(name);
    text->setReadOnly(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setFont(codeFont());
    text->setPlaceholderText(hint);
    text->setMaximumBlockCount(maxLinesShown);
    text->document()->setDocumentMargin(8);
    return text;
}

/// Laying out a flood of text would hold up the window; the capture's log has all.
QString newestLinesOf(std::string_view lines)
{
    constexpr std::size_t maxBytes = 32 << 10;
    const bool isFlood = lines.size() > maxBytes;
    return (isFlood ? "…" : "") + toQString(isFlood ? lines.substr(lines.size() - maxBytes) : lines).chopped(1);
}

} // namespace

CapturePane::CapturePane(CapturePaneServices services, QWidget* parent)
    : QWidget(parent),
      m_services(std::move(services)),
      m_job(new BackgroundJob(this)),
      m_ticker(new QTimer(this)),
      m_form(new CaptureForm),
      m_commands(terminalText("commands", {})),
      m_output(terminalText("output", tr("What the job and the vendor's tools print appears here."))),
      m_texts(new QSplitter(Qt::Vertical)),
      m_results(new QSplitter(Qt::Vertical)),
      m_state(plainLabel({}))
{
    auto* formSide = new QScrollArea;
    formSide->setWidget(m_form);
    formSide->setWidgetResizable(true);
    formSide->setObjectName("captureForm");
    m_formSide = inCard(formSide);
    m_formSide->setFixedWidth(fontMetrics().averageCharWidth() * 70);

    m_texts->addWidget(titled(headingLabel(tr("What runs on the host")), m_commands));
    m_texts->addWidget(titled(headingLabel(tr("Output")), m_output));
    m_results->addWidget(m_texts);
    auto* run = new QWidget;
    tightColumn(run, {makeControls(), m_results})->setStretch(1, 1);

    auto* cards = new QWidget;
    auto* sides = new QHBoxLayout(cards);
    sides->setContentsMargins({});
    sides->setSpacing(spacing::medium);
    sides->addWidget(m_formSide);
    sides->addWidget(inCard(run), 1);
    tightColumn(this, {onCanvas(cards)});

    connect(m_form, &CaptureForm::changed, this, &CapturePane::showPlan);
    connect(m_ticker, &QTimer::timeout, this, &CapturePane::showProgress);
    connect(m_job, &BackgroundJob::failed, this,
            [this](const QString& cause) { end({{Severity::Error, {}, verbatim(cause.toStdString())}}); });
    setCapturing(false);
}

CapturePane::~CapturePane()
{
    if (m_monitor)
        m_monitor->progress.cancel();
}

QWidget* CapturePane::makeControls()
{
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    const auto button = [&](const QString& title, const QString& tip, const auto& action) {
        auto* made = new QPushButton(title);
        made->setToolTip(tip);
        connect(made, &QPushButton::clicked, this, action);
        row->addWidget(made, 0, Qt::AlignTop);
        return made;
    };
    m_startButton = button(tr("Start"), tr("Run the commands below"), [this] { start(m_form->request()); });
    m_stopButton =
        button(tr("Stop"), tr("End the recording, then export, fetch and open it"), [this] { m_monitor->stop(); });
    m_cancelButton = button(tr("Cancel"), tr("Cancel at once. The data so far stays where it is"),
                            [this] { m_monitor->progress.cancel(); });

    m_state->setObjectName("captureState");
    m_state->setWordWrap(true);
    m_state->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row->setContentsMargins(10, 10, 10, 6);
    row->addSpacing(6);
    row->addWidget(m_state, 1);
    return controls;
}

void CapturePane::setHost(const hosts::Host& host)
{
    m_form->setHost(host);
}

void CapturePane::setAwaitsHost(bool awaits)
{
    m_awaitsHost = awaits;
    showPlan();
}

const Notebook* CapturePane::liveNotes() const
{
    return m_live ? m_live->notebook() : nullptr;
}

void CapturePane::showPlan()
{
    if (isCapturing())
        return;

    const hosts::CaptureRequest request = m_form->request();
    const Result<void> checked = attempt([&] {
        if (m_awaitsHost)
            throw Error(msg("Press Connect to use the host that you have typed."));
        request.check();
    });
    m_startButton->setEnabled(checked.has_value());
    m_commands->setPlainText(checked ? toQString(hosts::shownCommands(request)) : QString());
    showState(checked ? tr("Ready, on %1.").arg(toQString(request.hosts.front().title()))
                      : toQString(checked.error().message()),
              false);
}

void CapturePane::start(hosts::CaptureRequest request)
{
    if (isCapturing())
        return;
    if (request.folder.empty())
        request.folder = m_services.newFolder(request);

    m_monitor = std::make_shared<hosts::CaptureMonitor>(request);
    m_commands->setPlainText(toQString(hosts::shownCommands(request)));
    m_output->clear();
    delete std::exchange(m_live, nullptr);
    if (request.mode == hosts::CaptureMode::Live) {
        m_results->insertWidget(0, m_live = new LivePane(m_monitor, m_services.makeSnapshot));
        m_results->setSizes({9000, 1000});
        connect(m_live, &LivePane::failed, this, &CapturePane::failed);
    }

    m_elapsed.start();
    m_where =
        request.hosts.size() > 1 ? tr("%1 hosts").arg(request.hosts.size()) : toQString(request.hosts.front().title());
    setCapturing(true);
    m_job->start([request, services = m_services.capture,
                  monitor = m_monitor](Progress&) { return hosts::runCapture(request, services, *monitor); },
                 [this, request](const hosts::CaptureOutcome& outcome) {
                     const bool isCancelled = m_monitor->progress.isCancelled();
                     end(outcome.report);
                     if (!isCancelled || outcome.hasData)
                         emit finished(request, outcome);
                 });
}

void CapturePane::setCapturing(bool isCapturing)
{
    m_texts->setOrientation(isCapturing && m_live ? Qt::Horizontal : Qt::Vertical);
    m_texts->setSizes({1000, 2000});
    m_formSide->setVisible(!isCapturing);
    m_startButton->setVisible(!isCapturing);
    m_stopButton->setVisible(isCapturing);
    m_cancelButton->setVisible(isCapturing);
    if (!isCapturing)
        return m_ticker->stop();

    m_ticker->start(200);
    showProgress();
}

void CapturePane::showProgress()
{
    if (const std::string lines = m_monitor->takeOutput(); !lines.empty())
        m_output->appendPlainText(newestLinesOf(lines));

    const qint64 seconds = m_elapsed.elapsed() / 1000;
    QStringList parts = {QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')), m_where,
                         toQString(m_monitor->progress.activity())};
    if (const double fraction = m_monitor->progress.fraction(); fraction > 0 && fraction < 1)
        parts << toQString(formatShare(fraction));
    const hosts::Recorder::Counts counts = m_monitor->recorder.counts();
    if (counts.records > 0)
        parts << tr("%1 records, %2 dropped")
                     .arg(toQString(formatCount(counts.records)), toQString(formatCount(counts.dropped)));

    showState(parts.join("  ·  "), counts.dropped > 0);
    m_stopButton->setEnabled(!m_monitor->isStopped());
}

void CapturePane::showState(const QString& text, bool isProblem)
{
    m_state->setText(text);
    markAsProblem(*m_state, isProblem);
}

void CapturePane::end(const ImportReport& report)
{
    showProgress();
    m_monitor.reset();
    if (m_live)
        m_live->hide();
    setCapturing(false);
    m_form->renewToken();

    QStringList lines;
    for (const ImportNote& note : report)
        lines << toQString(note.withFile());
    showState(lines.isEmpty() ? tr("The capture is done.") : lines.join('\n'),
              std::ranges::count(report, Severity::Error, &ImportNote::severity) > 0);
}

void CapturePane::offerKernel(const std::string& name)
{
    m_form->offerKernel(name);
}

} // namespace faultline::widgets

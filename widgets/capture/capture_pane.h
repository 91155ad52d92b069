#pragma once

#include "core/base/path.h"
#include "core/hosts/recording/run_capture.h"
#include "widgets/capture/follow_view.h"

#include <QElapsedTimer>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSplitter;
class QTimer;

namespace faultline::widgets {

class CaptureForm;
class LivePane;
class Notebook;

/// What the page needs of the layers that it does not see.
struct CapturePaneServices {
    hosts::CaptureServices capture;
    std::function<Path(const hosts::CaptureRequest&)> newFolder;
    SnapshotMaker makeSnapshot;
};

/// Sets a capture up, shows its commands, and follows it to its end.
class CapturePane : public QWidget {
    Q_OBJECT

public:
    explicit CapturePane(CapturePaneServices services, QWidget* parent = nullptr);

    /// Cancels a capture that still runs.
    ~CapturePane() override;

    void setHost(const hosts::Host& host);
    void offerKernel(const std::string& name);

    /// While another host is typed than the one that is set, nothing can be started.
    void setAwaitsHost(bool awaits);

    /// Does nothing while another runs.
    void start(hosts::CaptureRequest request);

    bool isCapturing() const { return m_monitor != nullptr; }

    /// Null unless a capture runs.
    std::shared_ptr<const hosts::CaptureMonitor> monitor() const { return m_monitor; }

    /// See `LivePane::notebook`. Of the latest capture.
    const Notebook* liveNotes() const;

signals:
    void finished(const faultline::hosts::CaptureRequest& request, const faultline::hosts::CaptureOutcome& outcome);
    void failed(const QString& message);

private:
    QWidget* makeControls();
    void showPlan();
    void showProgress();
    void showState(const QString& text, bool isProblem);
    void setCapturing(bool isCapturing);
    void end(const ImportReport& report);

    CapturePaneServices m_services;
    std::shared_ptr<hosts::CaptureMonitor> m_monitor;
    BackgroundJob* m_job;
    QTimer* m_ticker;
    QElapsedTimer m_elapsed;
    QString m_where;
    bool m_awaitsHost = false;

    CaptureForm* m_form;
    QWidget* m_formSide = nullptr;
    QPlainTextEdit* m_commands;
    QPlainTextEdit* m_output;
    QSplitter* m_texts;
    QSplitter* m_results;
    LivePane* m_live = nullptr;
    QLabel* m_state;
    QPushButton* m_startButton = nullptr;
    QPushButton* m_stopButton = nullptr;
    QPushButton* m_cancelButton = nullptr;
};

} // namespace faultline::widgets

#pragma once

#include "core/base/path.h"
#include "core/chips/running/stress_session.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace faultline::widgets {

/// Runs the tests of a plan in the background, and tells how far they are. It deletes itself when they end.
class StressStrip : public QFrame {
    Q_OBJECT

public:
    StressStrip(const chips::StressPlan& plan, const Path& history, QWidget* parent = nullptr);

    /// Stops waiting. The test goes on by itself, and is recorded as interrupted.
    ~StressStrip() override;

    const std::string& destination() const { return m_destination; }

signals:
    void finished(const faultline::chips::StressOutcome& outcome);
    void failed(const QString& message);

private:
    void stop();
    void refresh();

    std::string m_destination;
    Message m_host;
    chips::StressControl m_control;
    std::shared_ptr<Progress> m_progress; ///< Not the job's, since cancelling that would drop the outcome.
    QLabel* m_label;
    QProgressBar* m_bar;
    QPushButton* m_stopButton;
};

} // namespace faultline::widgets

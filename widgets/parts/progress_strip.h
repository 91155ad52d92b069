#pragma once

#include <QFrame>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTimer;

namespace faultline::widgets {

class BackgroundJob;

/// A strip with a job's progress and a Cancel button. It appears once the job has taken a moment.
class ProgressStrip : public QFrame {
    Q_OBJECT

public:
    explicit ProgressStrip(BackgroundJob* job, QWidget* parent = nullptr);

private:
    void refresh();

    BackgroundJob* m_job;
    QLabel* m_label;
    QProgressBar* m_bar;
    QPushButton* m_cancelButton;
    QTimer* m_timer;
};

} // namespace faultline::widgets

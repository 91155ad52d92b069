#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QProgressBar;
class QPushButton;
class QTimer;

namespace faultline::widgets {

class BackgroundJob;

/// A strip that tells of a problem without stopping the user. Hidden until it has something to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void showNotice(const QString& text);
    void showError(const QString& text);
    void showWarning(const QString& text, const QString& actionTitle, std::function<void()> action);
    QString text() const;

private:
    void present(const QString& text, const char* tone);

    QLabel* m_label;
    QPushButton* m_actionButton;
    std::function<void()> m_action;
};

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
    QTimer* m_timer;
};

} // namespace faultline::widgets

#pragma once

#include "widgets/capture/follow_view.h"

class QLabel;
class QStackedWidget;
class QToolButton;

namespace faultline::widgets {

class Notebook;

/// The timeline of one live capture. It follows the job or, while paused, is the usual timeline of the newest records.
/// Recording goes on either way.
class LivePane : public QWidget {
    Q_OBJECT

public:
    LivePane(const std::shared_ptr<const hosts::CaptureMonitor>& monitor, const SnapshotMaker& makeSnapshot,
             QWidget* parent = nullptr);
    ~LivePane() override;

    /// With the notes that were written while paused, which no file holds yet. Null if it was never paused.
    const Notebook* notebook() const { return m_notebook; }

signals:
    void failed(const QString& message);

private:
    void pause();
    void follow();
    void inspect(const CasePointer& snapshot);

    std::shared_ptr<const hosts::CaptureMonitor> m_monitor;
    SnapshotMaker m_makeSnapshot;
    FollowView* m_follow;
    QWidget* m_paused = nullptr;
    QStackedWidget* m_stack;
    QToolButton* m_button;
    QLabel* m_hint;
    BackgroundJob* m_loader;
    Notebook* m_notebook = nullptr;
};

} // namespace faultline::widgets

#pragma once

#include "widgets/parts/ui_command.h"

#include <QElapsedTimer>
#include <QHash>
#include <QTimer>

namespace faultline::widgets {

class TimelineView;

/// Runs commands for the keys that reach a timeline, so letters typed elsewhere do nothing to it.
class TimelineKeys : public QObject {
    Q_OBJECT

public:
    /// The commands must outlive it.
    TimelineKeys(TimelineView* timeline, const UiCommands& commands);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(const QKeyEvent& event);

    TimelineView& m_timeline;
    const UiCommands& m_commands;
    QHash<int, const UiCommand*> m_held; ///< By key.
    QTimer m_timer;
    QElapsedTimer m_sinceStep;
};

} // namespace faultline::widgets

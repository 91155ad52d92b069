#include "widgets/timeline/timeline_keys.h"

#include "widgets/timeline/timeline_view.h"

#include <QKeyEvent>
#include <QToolTip>

namespace faultline::widgets {

TimelineKeys::TimelineKeys(TimelineView* timeline, const UiCommands& commands)
    : QObject(timeline), m_timeline(*timeline), m_commands(commands)
{
    timeline->installEventFilter(this);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const double seconds = std::min(0.1, static_cast<double>(m_sinceStep.restart()) / 1000);
        for (const UiCommand* command : std::as_const(m_held))
            command->hold(seconds);
    });
}

bool TimelineKeys::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress)
        return press(*static_cast<QKeyEvent*>(event));

    if (event->type() == QEvent::KeyRelease && !static_cast<QKeyEvent*>(event)->isAutoRepeat())
        m_held.remove(static_cast<QKeyEvent*>(event)->key());
    if (event->type() == QEvent::FocusOut)
        m_held.clear();
    if (m_held.isEmpty())
        m_timer.stop();
    return false;
}

bool TimelineKeys::press(const QKeyEvent& event)
{
    const auto command = std::ranges::find_if(m_commands, [&](const UiCommand& one) { return one.matches(event); });
    if (command == m_commands.end())
        return false;
    if (!command->canRun() || (command->hold && event.isAutoRepeat()))
        return true;

    if (command->hold && m_held.isEmpty()) {
        m_timeline.rememberView();
        m_sinceStep.start();
        m_timer.start();
    }
    if (command->hold)
        m_held.insert(event.key(), &*command);

    QToolTip::hideText();
    command->run();
    return true;
}

} // namespace faultline::widgets

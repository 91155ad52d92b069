#include "app/gui/view_saver.h"

#include "core/case/file/view_records.h"
#include "widgets/parts/case_writes.h"
#include "widgets/timeline/timeline_page.h"

#include <chrono>

namespace faultline::app {

ViewSaver::ViewSaver(Path casePath, std::optional<TimelineState> saved, QObject* parent)
    : QObject(parent), m_casePath(std::move(casePath)), m_saved(std::move(saved))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(1500));
    connect(&m_delay, &QTimer::timeout, this, &ViewSaver::save);
}

void ViewSaver::setEnabled(bool isEnabled)
{
    m_isEnabled = isEnabled;
}

void ViewSaver::watch(widgets::Page* page)
{
    auto* timeline = qobject_cast<widgets::TimelinePage*>(page);
    if (!timeline)
        return;

    m_timeline = timeline;
    if (m_saved)
        timeline->restore(*m_saved);
    connect(timeline, &widgets::TimelinePage::stateChanged, &m_delay, qOverload<>(&QTimer::start));
}

void ViewSaver::save()
{
    if (!m_isEnabled || !m_timeline || (m_timeline->isUntouched() && !m_hasWritten))
        return;
    const std::optional<TimelineState> state = m_timeline->state();
    if (!state || state == m_saved)
        return;

    m_saved = state;
    m_hasWritten = true;
    widgets::writeSettingLater(m_casePath, viewSetting, formatTimelineState(*state));
}

} // namespace faultline::app

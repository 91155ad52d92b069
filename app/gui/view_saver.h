#pragma once

#include "core/base/path.h"
#include "core/case/model/view_state.h"
#include "widgets/timeline/timeline_page.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <optional>

namespace faultline::widgets {
class TimelinePage;
class Page;
} // namespace faultline::widgets

namespace faultline::app {

/// Keeps the state of the timeline in its case: it restores it, and saves it soon after each change. Merely looking at
/// a case does not write to it, and a case that cannot be written is no reason to disturb the user.
class ViewSaver : public QObject {
    Q_OBJECT

public:
    ViewSaver(Path casePath, std::optional<TimelineState> saved, QObject* parent);

    /// Nothing is saved until then.
    void setEnabled(bool isEnabled);

    /// Any page but the timeline is passed over.
    void watch(widgets::Page* page);

    /// Does not wait for the write.
    void save();

private:
    Path m_casePath;
    std::optional<TimelineState> m_saved;
    bool m_hasWritten = false;
    bool m_isEnabled = false;
    QPointer<widgets::TimelinePage> m_timeline; ///< Null until it is made.
    QTimer m_delay;
};

} // namespace faultline::app

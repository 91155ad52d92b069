#pragma once

#include "app/gui/loaded_case.h"
#include "app/opening/workspace.h"
#include "core/base/path.h"
#include "importers/import.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <functional>

namespace faultline::widgets {
class BackgroundJob;
} // namespace faultline::widgets

namespace faultline::app {

/// Opens snapshots of a case while it is imported, so that lanes appear as they are read.
class GrowingCase : public QObject {
    Q_OBJECT

public:
    /// A quick import is not worth showing in parts, so the first snapshot waits for `firstDelay`.
    GrowingCase(std::chrono::milliseconds firstDelay, QObject* parent);

    /// For the import. It may outlive this object.
    const std::shared_ptr<importers::ImportWatch>& watch() const { return m_watch; }

    /// Takes no more snapshots, and calls `showWhole` as soon as that would not disturb the user.
    void finish(std::function<void()> showWhole);

signals:
    void grew(const faultline::app::LoadedCase& snapshot);

private:
    void takeSnapshot();

    std::shared_ptr<importers::ImportWatch> m_watch = std::make_shared<importers::ImportWatch>();
    widgets::BackgroundJob* m_loader;
    QTimer m_timer;
    QElapsedTimer m_sinceSnapshot;
    std::chrono::milliseconds m_pause;
    bool m_hasShown = false;
    std::function<void()> m_showWhole;
};

} // namespace faultline::app

#pragma once

#include "app/gui/loaded_case.h"
#include "app/opening/workspace.h"
#include "core/base/path.h"
#include "importers/import.h"

#include <QObject>
#include <QTimer>

namespace faultline::widgets {
class BackgroundJob;
} // namespace faultline::widgets

namespace faultline::app {

/// Opens snapshots of a case while it is imported, so that ranks appear as they are finished.
class GrowingCase : public QObject {
    Q_OBJECT

public:
    /// A quick import is not worth showing in parts, so the first snapshot waits for `firstDelay`.
    GrowingCase(std::chrono::milliseconds firstDelay, QObject* parent);

    /// For the import. It may outlive this object.
    importers::PartialCaseListener listener() const;

signals:
    void grew(const faultline::app::LoadedCase& snapshot);

private:
    struct News {
        std::mutex mutex;
        std::optional<Path> casePath;
    };

    void takeSnapshot();

    std::shared_ptr<News> m_news = std::make_shared<News>();
    widgets::BackgroundJob* m_loader;
    QTimer m_timer;
};

} // namespace faultline::app

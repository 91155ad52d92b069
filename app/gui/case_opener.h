#pragma once

#include "app/gui/current_case.h"

#include <QObject>

#include <chrono>
#include <functional>

namespace faultline::widgets {
class BackgroundJob;
} // namespace faultline::widgets

namespace faultline::app {

class GrowingCase;

/// Imports in the background, and shows the lanes as they are read. What is open stays usable until then.
class CaseOpener : public QObject {
    Q_OBJECT

public:
    /// `job` runs the imports, of which the newest wins.
    CaseOpener(const WindowContext& context, CurrentCase& current, widgets::BackgroundJob& job);

    /// Asks first if notes would be lost. `page` may be empty.
    void open(const QStringList& paths, const std::string& page = {});
    void openDemo();

    /// Does not ask. `then` is called once the case is shown.
    void start(OpenRequest request, const std::function<void()>& then = {});

    widgets::BackgroundJob& job() const { return m_job; }

    /// How long an import runs before what it has read is shown.
    void setPreviewDelay(std::chrono::milliseconds delay) { m_previewDelay = delay; }

signals:
    void recentChanged();

private:
    void showWhole(const LoadedCase& loaded, const OpenRequest& request);
    void dropGrowingCase();
    void endPreview(const QString& cause);

    WindowContext m_context;
    CurrentCase& m_current;
    widgets::BackgroundJob& m_job;
    OpenRequest m_request;
    GrowingCase* m_growing = nullptr; ///< Null unless an import runs.
    std::chrono::milliseconds m_previewDelay{350};
};

} // namespace faultline::app

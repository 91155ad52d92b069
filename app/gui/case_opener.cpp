#include "app/gui/case_opener.h"

#include "app/demo/demo.h"
#include "app/gui/given_paths.h"
#include "app/gui/growing_case.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/case_writes.h"

#include <algorithm>
#include <utility>

namespace faultline::app {

namespace {

LoadedCase loadCase(const Workspace& workspace, const OpenRequest& request,
                    const importers::PartialCaseListener& listener, Progress& progress)
{
    const std::vector<std::string> names = toStdStrings(request.paths);
    const bool isOwn = std::ranges::any_of(
        names, [&](const std::string& name) { return workspace.isPasted(name) || workspace.isCaptured(name); });
    const importers::PlainText plainText = isOwn ? importers::PlainText::Accept : importers::PlainText::Refuse;
    return LoadedCase::of(required(workspace.open(names, progress, plainText, listener)), progress,
                          {.dataFolder = workspace.folder(), .host = request.host});
}

} // namespace

CaseOpener::CaseOpener(const WindowContext& context, CurrentCase& current, widgets::BackgroundJob& job)
    : QObject(&context.window), m_context(context), m_current(current), m_job(job)
{
    connect(&job, &widgets::BackgroundJob::cancelled, this, &CaseOpener::endPreview);
    connect(&job, &widgets::BackgroundJob::failed, this, [this](const QString& cause) {
        endPreview();
        m_context.banner.showError(cause);
    });
}

void CaseOpener::open(const QStringList& paths, const std::string& page)
{
    if (m_current.mayLeave())
        start({.paths = paths, .page = page});
}

void CaseOpener::openDemo()
{
    m_job.start([folder = m_context.workspace.folder()](
                    Progress& progress) { return required(prepareDemo(folder, {}, progress)); },
                [this](const Path& demo) { open({widgets::toQString(demo.string())}); });
}

void CaseOpener::start(OpenRequest request, const std::function<void()>& then)
{
    request.paths = absolutePaths(request.paths);
    m_context.banner.hide();
    delete std::exchange(m_growing, new GrowingCase(m_previewDelay, this));
    connect(m_growing, &GrowingCase::grew, this,
            [this, request](const LoadedCase& part) { m_current.preview(part, request); });

    m_job.start(
        [workspace = m_context.workspace, request, listener = m_growing->listener(),
         earlierWrites = widgets::whenCasesAreWritten()](Progress& progress) {
            earlierWrites.wait();
            return loadCase(workspace, request, listener, progress);
        },
        [this, request, then](const LoadedCase& loaded) {
            delete std::exchange(m_growing, nullptr);
            m_current.show(loaded, request);
            if (!request.paths.contains("-"))
                m_context.preferences.addRecent(request.paths);
            emit recentChanged();
            if (then)
                then();
        });
}

/// The ranks that are shown stay, and the banner tells that others are missing.
void CaseOpener::endPreview()
{
    delete std::exchange(m_growing, nullptr);
    m_current.endPreview();
}

} // namespace faultline::app

#include "app/gui/case_opener.h"

#include "app/demo/demo.h"
#include "app/gui/case_view.h"
#include "app/gui/given_paths.h"
#include "app/gui/growing_case.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/case_writes.h"

#include <algorithm>
#include <utility>

namespace faultline::app {

namespace {

LoadedCase loadCase(const Workspace& workspace, const OpenRequest& request, importers::ImportWatch* watch,
                    Progress& progress)
{
    const std::vector<std::string> names = toStdStrings(request.paths);
    const bool isOwn = std::ranges::any_of(
        names, [&](const std::string& name) { return workspace.isPasted(name) || workspace.isCaptured(name); });
    const importers::PlainText plainText = isOwn ? importers::PlainText::Accept : importers::PlainText::Refuse;
    return LoadedCase::of(required(workspace.open(names, progress, plainText, watch)), progress,
                          {.dataFolder = workspace.folder(), .host = request.host});
}

} // namespace

CaseOpener::CaseOpener(const WindowContext& context, CurrentCase& current, widgets::BackgroundJob& job)
    : QObject(&context.window), m_context(context), m_current(current), m_job(job)
{
    connect(&job, &widgets::BackgroundJob::cancelled, this, [this] { endPreview({}); });
    connect(&job, &widgets::BackgroundJob::failed, this, &CaseOpener::endPreview);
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
    m_request = request;
    dropGrowingCase();
    m_growing = new GrowingCase(m_previewDelay, this);
    connect(m_growing, &GrowingCase::grew, this,
            [this, request](const LoadedCase& part) { m_current.preview(part, request); });

    m_job.start(
        [workspace = m_context.workspace, request, watch = m_growing->watch(),
         earlierWrites = widgets::whenCasesAreWritten()](Progress& progress) {
            earlierWrites.wait();
            return loadCase(workspace, request, watch.get(), progress);
        },
        [this, request, then](const LoadedCase& loaded) {
            m_growing->finish([this, loaded, request, then] {
                showWhole(loaded, request);
                if (then)
                    then();
            });
        });
}

void CaseOpener::showWhole(const LoadedCase& loaded, const OpenRequest& request)
{
    dropGrowingCase();
    m_current.show(loaded, request);
    if (!request.paths.contains("-"))
        m_context.preferences.addRecent(request.paths);
    emit recentChanged();
}

/// It may be the caller, so it is deleted later.
void CaseOpener::dropGrowingCase()
{
    if (!m_growing)
        return;
    m_growing->finish([] {});
    std::exchange(m_growing, nullptr)->deleteLater();
}

/// The ranks that are whole stay, and the banner tells that others are missing. Previews go.
void CaseOpener::endPreview(const QString& cause)
{
    dropGrowingCase();
    if (!cause.isEmpty())
        m_context.banner.showError(cause);
    if (!m_current.view() || !m_current.view()->source().isPartial())
        return;
    if (m_request.paths.isEmpty()) { // Reading what is left was cancelled too.
        m_current.close();
        return;
    }

    // The job runs this once the import has let go of the case.
    const auto loadRest = [path = m_current.view()->source().path()](Progress& progress) -> std::optional<LoadedCase> {
        const Result<CasePointer> rest = Case::open(path);
        if (!rest || (*rest)->captures().empty())
            return std::nullopt;
        return LoadedCase::of(*rest, progress);
    };
    m_job.start(loadRest, [this, request = std::exchange(m_request, {}), cause](const std::optional<LoadedCase>& rest) {
        if (rest)
            m_current.show(*rest, request);
        else
            m_current.close();

        if (!cause.isEmpty())
            m_context.banner.showError(cause);
        else if (!rest)
            m_context.banner.showNotice(tr("The import was cancelled before any rank was whole."));
    });
}

} // namespace faultline::app

#include "app/opening/captures.h"

#include "app/opening/remote_input.h"

#include <QDateTime>
#include <QSysInfo>
#include <fmt/core.h>

namespace faultline::app {

hosts::CaptureServices standardCaptureServices(const Workspace& workspace)
{
    // The case stays, so opening the folder afterwards reads no export again.
    const auto import = [workspace](const Path& folder, Progress& progress) {
        return required(workspace.open({folder.string()}, progress, importers::PlainText::Accept))->importReport();
    };
    const auto fetchCase = [workspace](const hosts::RemotePath& place, const Path& folder, ImportReport& notes,
                                       Progress& progress) {
        return fetchCaseOfCapture(place, folder, workspace.folder(), notes, progress);
    };
    return {.fetch = fetchCapture, .fetchCase = fetchCase, .import = import};
}

Path newCaptureFolder(const Workspace& workspace, const hosts::CaptureRequest& request)
{
    const std::string now = QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss").toStdString();
    return workspace.folder() / "captures" /
           fmt::format("{}-{}-{}", hosts::modeName(request.mode), now, request.token.substr(0, 4));
}

chips::NamedHost soleHostOf(const hosts::CaptureRequest& request)
{
    if (request.hosts.size() != 1)
        return {};
    const std::string& destination = request.hosts.front().destination;
    return {destination.empty() ? QSysInfo::machineHostName().toStdString() : destination};
}

bool isWorthOpening(const hosts::CaptureOutcome& outcome)
{
    return outcome.hasData || (outcome.hasJobDied && outcome.hasAscendError);
}

std::optional<hosts::CaptureRequest> collectionAfter(const hosts::CaptureRequest& request,
                                                     const hosts::CaptureOutcome& outcome,
                                                     const failures::Diagnosis& diagnosis)
{
    if (request.mode == hosts::CaptureMode::Collect || !outcome.hasJobDied ||
        (outcome.jobStatus && diagnosis.faults().empty()))
        return std::nullopt;
    return hosts::CaptureRequest{.mode = hosts::CaptureMode::Collect,
                                 .hosts = {request.hosts.front()},
                                 .folder = request.folder,
                                 .stageParent = request.hosts.front().container.empty() ? request.stageParent : "/tmp",
                                 .workingFolder = request.workingFolder,
                                 .jobPlaces = outcome.jobPlaces};
}

} // namespace faultline::app

#include "core/hosts/recording/run_capture.h"

#include "core/base/parallel.h"
#include "core/hosts/recording/host_run.h"

#include <thread>

namespace faultline::hosts {

namespace {

void runMode(HostRun& run)
{
    run.prepare();
    switch (run.request.mode) {
    case CaptureMode::Launch:
        runLaunch(run);
        break;
    case CaptureMode::Attach:
        runAttach(run);
        break;
    case CaptureMode::Steps:
        runSteps(run);
        break;
    case CaptureMode::Serve:
        runServe(run);
        break;
    case CaptureMode::Live:
        runLive(run);
        break;
    case CaptureMode::Collect:
        runCollect(run);
        break;
    case CaptureMode::Stacks:
        runStacks(run);
        break;
    case CaptureMode::Kernel:
        runKernel(run);
        break;
    }
}

CaptureOutcome runOnHost(const CaptureRequest& request, std::size_t index, const CaptureServices& services,
                         CaptureMonitor& monitor)
{
    // The hosts may lie behind one bastion, whose sshd refuses some of many logins that come at once.
    std::this_thread::sleep_for(std::chrono::milliseconds(100) * index);

    const CaptureRequest own = request.forHost(index);
    const Host& named = own.hosts[index];
    const bool isOutside = own.mode == CaptureMode::Collect; // asys runs in no container.
    HostRun run(own, isOutside ? Host{named.destination} : named, services, monitor);
    return run.finish(attempt([&] { runMode(run); }));
}

} // namespace

CaptureOutcome runCapture(const CaptureRequest& request, const CaptureServices& services, CaptureMonitor& monitor)
{
    request.check();
    std::error_code error;
    std::filesystem::create_directories(request.folder, error);
    if (error)
        throw Error(msg("%1: cannot be created: %2.").with(request.folder.string(), error.message()));

    // A job that spans hosts must start on all of them.
    std::vector<CaptureOutcome> outcomes(request.hosts.size());
    forEachInParallel(outcomes.size(), outcomes.size(),
                      [&](std::size_t index) { outcomes[index] = runOnHost(request, index, services, monitor); });

    CaptureOutcome all;
    for (const CaptureOutcome& one : outcomes) {
        all.hasData |= one.hasData;
        all.hasJobDied |= one.hasJobDied;
        all.hasAscendError |= one.hasAscendError;
        all.jobStatus = std::max(all.jobStatus, one.jobStatus);
        all.jobPlaces = one.jobPlaces;
        std::ranges::copy(one.report, std::back_inserter(all.report));
    }
    if (const Result<void> written = attempt([&] { monitor.recorder.finish(); }); !written)
        all.report.push_back({Severity::Error, {}, written.error().message()});
    return all;
}

} // namespace faultline::hosts

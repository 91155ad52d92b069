#include "core/hosts/recording/host_run.h"
#include "resources/resource_text.h"

namespace faultline::hosts {

namespace {

constexpr const char* profilingModeScript = R"sh(
for file in $(grep -lsz '^PROFILING_MODE=.' /proc/[0-9]*/environ); do
    ! grep -qsiz '^[^ ]*vllm' "${file%/*}/cmdline" || exit 0
done
exit 1
)sh";

Message serverRefusal(const PrintedFacts& facts)
{
    if (facts["status"] == "404")
        return msg("it has no profiler (404). Start it with --profiler-config '{\"profiler\": \"torch\", "
                   "\"torch_profiler_dir\": \"DIR\"}', or before 2026 with VLLM_TORCH_PROFILER_DIR=DIR.");
    if (!facts["status"].empty())
        return msg("it answered with status %1. Its profiler may be running already; its log says why.")
            .with(facts["status"]);
    return msg("it does not answer. %1").with(facts["error"]);
}

PrintedFacts runServerProfiler(HostRun& run)
{
    const CaptureRequest& request = run.request;
    const ReadingsRecorder readings = run.recordReadings();
    std::string printed;
    const auto follow = [&](std::string_view output, HostProcess&) {
        const bool hadStarted = contains(printed, "started=");
        printed += output;
        if (!hadStarted && contains(printed, "started="))
            run.noteRecording();
    };

    run.setState(msg("Asking the server to start"));
    run.follow({.text = R"(exec -- "$1" -c "$2" "$3" "$stage/stop")",
                .arguments = {request.python, std::string(resourceText("host/serve.py")), serverRootOf(request)},
                .follow = follow});
    return PrintedFacts(printed);
}

} // namespace

void runServe(HostRun& run)
{
    const CaptureRequest& request = run.request;
    run.requireTool(request.python);
    const Words earlier = run.torchCapturesIn(request.jobFolder);

    const Result<PrintedFacts> facts = attempt([&] { return runServerProfiler(run); });
    if (!facts)
        throw Error(
            msg("%1 What the server has recorded stays raw in %2.").with(facts.error().message(), request.jobFolder));
    if ((*facts)["started"].empty())
        throw Error(
            msg("The server at %1 did not start its profiler: %2").with(request.address, serverRefusal(*facts)));
    if ((*facts)["stopped"].empty()) {
        run.outcome.hasJobDied = !(*facts)["error"].empty();
        run.report(Severity::Warning,
                   msg("The server at %1 did not stop its profiler: %2").with(request.address, serverRefusal(*facts)));
    }

    Words captures = run.torchCapturesIn(request.jobFolder);
    std::erase_if(captures, [&](const std::string& path) { return std::ranges::count(earlier, path) > 0; });
    if (captures.empty() && run.outcome.hasJobDied)
        throw Error(msg("The server ended before it wrote its data."));
    const std::size_t brought = run.bringTorchCaptures(captures);
    if (!run.outcome.hasData && run.ask(profilingModeScript).status == 0)
        throw Error(profilingModeAdvice());
    if (brought == 0)
        throw Error(msg("Nothing new is in %1 on %2. Is that the server's torch_profiler_dir, and its container?")
                        .with(request.jobFolder, run.host.title()));
    run.report(Severity::Note, msg("vllm-ascend records no MSTX ranges. To see them, use live, or attach."));
}

} // namespace faultline::hosts

#include "core/base/bytes.h"
#include "core/hosts/recording/host_run.h"
#include "resources/resource_text.h"

#include <set>

namespace faultline::hosts {

namespace {

std::string builtCollector(HostRun& run)
{
    constexpr int noCompiler = 127;
    if (!run.request.collectorFolder.empty())
        return run.request.collectorFolder;

    Words arguments = {""};
    for (const std::string name : {"build.sh", "collector.cpp", "frame_writer.h", "local_socket.h", "mspti.h",
                                   "outbox.h", "relay.cpp", "wire.h"}) {
        const std::string text(resourceText("../core/hosts/recording/collector/" + name));
        arguments.front() = fingerprintOf(arguments.front() + text);
        arguments.insert(arguments.end(), {name, text});
    }

    run.setState(msg("Building the collector"));
    const ScriptResult result = run.ask(resourceText("host/collector.sh"), arguments);
    if (result.status == noCompiler)
        throw Error(
            msg("There is no C++ compiler on %1 to build the collector. Install g++, or build it on a machine of "
                "the same kind and name its folder.")
                .with(run.host.title()));
    if (result.status != 0)
        throw Error(
            msg("The collector does not build on %1: %2").with(run.host.title(), lastLinesOf(result.errors, 4)));
    return PrintedFacts(result.output)["collector"];
}

Message describeMsptiProblem(std::string_view problem)
{
    const std::vector<std::string_view> words = split(problem, ' ');
    if (words.front() == "load")
        return msg("libmspti.so cannot be loaded, or lacks a function.");
    if (words.front() == "throws")
        return msg("MSPTI cannot load a library of the driver. Add /usr/local/Ascend/driver to the job's container, or "
                   "install the driver.");
    if (words.front() == "forked")
        return msg("A process that was forked after its parent had opened a device is not recorded. Start such workers "
                   "by spawn.");
    if (words.front() == "lacks")
        return msg("This release of MSPTI lacks records of kind %1.").with(words.back());
    if (words.back() == "2")
        return msg("Another profiler has subscribed to MSPTI in the job.");
    if (words.back() == "4")
        return msg("MSPTI finds no driver or no device.");
    if (words.back() == "6")
        return msg("MSPTI says that it is not preloaded; the job may change LD_PRELOAD.");
    return msg("MSPTI refused to %1, with result %2.").with(words.front(), words.back());
}

/// Takes what the relay sends.
class FrameReceiver {
public:
    explicit FrameReceiver(HostRun& run) : m_run(run) {}

    void take(std::string_view output, HostProcess& /*process*/)
    {
        std::string_view rest = m_pending.append(output);
        while (const std::size_t size = wire::Frame::sizeAtStartOf(rest)) {
            takeFrame(wire::Frame(rest.substr(0, size)));
            rest.remove_prefix(size);
        }
        m_pending.erase(0, m_pending.size() - rest.size());
    }

    bool hasMetProblem() const { return !m_problems.empty(); }

private:
    void takeFrame(const wire::Frame& frame)
    {
        if (frame.header().type == wire::FrameType::Problem) {
            const std::string_view problem = frame.text(0);
            const bool isNew = m_problems.emplace(problem).second;
            if (isNew)
                m_run.report(problem.starts_with("lacks") ? Severity::Note : Severity::Warning,
                             describeMsptiProblem(problem));
            return;
        }

        if (!m_hasBegun && !m_run.shouldStop())
            m_run.noteRecording();
        m_hasBegun = true;
        const Result<void> added = attempt([&] { m_run.monitor.recorder.add(frame); });
        if (!added && !m_run.monitor.isStopped()) {
            m_run.report(Severity::Error,
                         msg("%1 The capture was stopped; what came before is kept.").with(added.error().message()));
            m_run.monitor.stop();
        }
    }

    HostRun& m_run;
    std::string m_pending;
    std::set<std::string> m_problems;
    bool m_hasBegun = false;
};

} // namespace

void runLive(HostRun& run)
{
    if (run.ask(R"([[ -f $cann/lib64/libmspti.so ]])").status != 0)
        throw Error(
            msg("There is no libmspti.so in CANN on %1. It comes with the toolkit from 8.0.RC3, for A2, A3, 310B "
                "and 950.")
                .with(run.host.title()));

    Words arguments = collectorVariables(run.request);
    arguments.insert(arguments.begin(), builtCollector(run));
    FrameReceiver receiver(run);
    run.setState(msg("Waiting for the job's first record"));
    {
        const ReadingsRecorder readings = run.recordReadings();
        run.follow({.text = std::string(resourceText("host/live.sh")),
                    .arguments = arguments,
                    .follow = std::bind_front(&FrameReceiver::take, &receiver)});
    }

    run.noteJobStatus();
    if (run.monitor.recorder.counts().records > 0)
        return;
    if (!run.outcome.jobStatus)
        throw Error(msg("The collector did not run the job: %1").with(lastLinesOf(run.log.end(), 2)));
    throw Error(receiver.hasMetProblem() || run.outcome.hasJobDied
                    ? msg("Nothing was recorded.")
                    : msg("Nothing was recorded: the job did not use an NPU, or another profiler holds the device."));
}

} // namespace faultline::hosts

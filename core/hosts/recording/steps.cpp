#include "core/base/re2.h"
#include "core/hosts/recording/host_run.h"
#include "core/hosts/ssh/line_cutter.h"
#include "resources/resource_text.h"

#include <set>

namespace faultline::hosts {

namespace {

// From steps.sh.
constexpr int noLivingJob = 3;
constexpr int hasProfilingMode = 4;

constexpr const char* configurationScript = R"sh(
folder=$1
[[ $folder != "~" && $folder != "~/"* ]] || folder=$HOME${folder:1}
folder=$(realpath -e -- "$folder") && echo "$folder" && head -c 1M "$folder/profiler_config.json"
)sh";

/// Follows what the ranks of this host acknowledge in their logs.
class Acknowledgements {
public:
    explicit Acknowledgements(HostRun& run) : m_run(run) {}

    /// Ends the script once there is nothing more to wait for.
    void take(std::string_view output, HostProcess& process)
    {
        const PrintedFacts facts(m_lines.add(output));
        for (const std::string& line : facts.all("log"))
            readLine(line);
        if (!facts.all("alive").empty())
            noteAlive(facts["alive"]);
        if (!m_isOver && (m_run.shouldStop() || isComplete())) {
            m_isOver = true;
            process.sendLine("stop");
        }
    }

    /// Throws unless a rank has begun.
    void conclude() const
    {
        static const RE2 passedStep(R"(start_step=(\d+), current_step=(\d+))");
        std::string wanted;
        std::string reached;
        if (RE2::PartialMatch(m_refusal, passedStep, &wanted, &reached))
            throw Error(msg("The job has passed the start step %1: it has reached step %2. Give a later one.")
                            .with(wanted, reached));
        if (!m_refusal.empty())
            throw Error(msg("The job refused the trigger: %1").with(m_refusal));
        if (m_started.empty() && m_hasJobEnded)
            throw Error(msg("The job ended before the capture began."));
        if (m_started.empty() && m_isLoaded)
            throw Error(
                msg("The job has read the trigger, but not begun. It makes no steps, or has passed the start step. "
                    "If it begins later, it writes to %1.")
                    .with(m_run.request.dataFolder()));
        if (m_started.empty())
            throw Error(
                msg("The job has not read the trigger, which is withdrawn. It looks once a step, at most every 50 s."));
    }

    bool mayStillWrite() const
    {
        return !m_recording.empty() || (m_isLoaded && m_started.empty() && !m_hasJobEnded && m_refusal.empty());
    }

private:
    using Clock = std::chrono::steady_clock;

    void readLine(const std::string& line)
    {
        static const RE2 event(R"(\[(\d{1,9})\] .*(Start|Stop) Dynamic Profiler at)");
        m_run.log.add(line + '\n');
        std::int64_t pid = 0;
        if (std::string what; RE2::PartialMatch(line, event, &pid, &what)) {
            if (what == "Start") {
                m_started.insert(pid);
                m_recording.insert(pid);
            } else {
                m_recording.erase(pid);
            }
            m_lastEvent = Clock::now();
            m_run.setState(msg("Recording"));
        } else if (contains(line, "load json success")) {
            m_isLoaded = true;
            if (m_started.empty())
                m_run.setState(m_run.request.startStep
                                   ? msg("Waiting for step %1. If the job has passed it, stop and give a later one")
                                         .with(*m_run.request.startStep)
                                   : msg("Waiting for the step"));
        } else {
            m_refusal = line;
        }
    }

    void noteAlive(std::string_view pids)
    {
        m_alive.clear();
        for (const std::string_view word : split(pids, ' ')) {
            if (const std::optional<std::int64_t> pid = parseInteger(word))
                m_alive.insert(*pid);
        }
        m_hasJobEnded = m_alive.empty();

        for (const std::int64_t pid : std::set(m_recording)) {
            if (m_alive.contains(pid))
                continue;
            m_recording.erase(pid);
            m_run.noteJobVanished(pid);
        }
    }

    /// Some ranks may be left out by the configuration, so the others are waited for only a little.
    bool isComplete() const
    {
        constexpr std::chrono::seconds waitForOthers(10);
        if (m_started.empty())
            return m_hasJobEnded || !m_refusal.empty() || Clock::now() > m_lastEvent + m_run.request.patience;
        return m_recording.empty() &&
               (std::ranges::includes(m_started, m_alive) || Clock::now() > m_lastEvent + waitForOthers);
    }

    HostRun& m_run;
    LineCutter m_lines;
    std::set<std::int64_t> m_alive;
    std::set<std::int64_t> m_started;
    std::set<std::int64_t> m_recording;
    std::string m_refusal;
    bool m_isLoaded = false;
    bool m_hasJobEnded = false;
    bool m_isOver = false;
    Clock::time_point m_lastEvent = Clock::now();
};

void triggerSteps(HostRun& run, Acknowledgements& acknowledgements)
{
    const std::string& given = run.request.jobFolder;
    const ScriptResult current = run.ask(configurationScript, {given});
    if (current.status != 0)
        throw Error(
            msg("%1 has no profiler_config.json on %2. The job writes it if it is started with PROF_CONFIG_PATH "
                "set to that folder.")
                .with(given, run.host.title()));

    const std::size_t lineEnd = current.output.find('\n');
    const std::string trigger = triggerConfiguration(run.request, std::string_view(current.output).substr(lineEnd));
    run.setState(msg("Waiting for the job to read the trigger"));
    const ReadingsRecorder readings = run.recordReadings();
    const int status = run.follow({.text = std::string(resourceText("host/steps.sh")),
                                   .arguments = {current.output.substr(0, lineEnd), trigger,
                                                 run.request.startStep ? std::to_string(*run.request.startStep) : ""},
                                   .follow = std::bind_front(&Acknowledgements::take, &acknowledgements),
                                   .isStoppedByFollower = true,
                                   .needsUsersShell = false});
    if (status == hasProfilingMode)
        throw Error(profilingModeAdvice());
    if (status == noLivingJob)
        throw Error(msg("No job that runs on %1 has a log in %2/log. If it runs in a container, name that.")
                        .with(run.host.title(), given));
    if (status != 0)
        throw Error(msg("The trigger could not be written to %1: %2").with(given, lastLinesOf(run.log.end(), 1)));
}

} // namespace

void runSteps(HostRun& run)
{
    Acknowledgements acknowledgements(run);
    const Result<void> triggered = attempt([&] { triggerSteps(run, acknowledgements); });
    if (acknowledgements.mayStillWrite())
        run.keepStage();
    required(triggered);
    acknowledgements.conclude();

    if (acknowledgements.mayStillWrite())
        throw Error(msg("torch_npu cannot end a capture early. The job finishes its steps, and leaves them raw in %1.")
                        .with(run.request.dataFolder()));
    const std::size_t captures = run.bringTorchCaptures(run.torchCapturesIn(run.request.dataFolder()));
    if (captures == 0)
        throw Error(
            msg("The job has written nothing to %1. It must run as the same user, and no other profiler may hold "
                "the device.")
                .with(run.request.dataFolder()));
}

} // namespace faultline::hosts

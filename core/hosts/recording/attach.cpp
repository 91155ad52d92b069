#include "core/base/parallel.h"
#include "core/base/re2.h"
#include "core/base/secrets.h"
#include "core/hosts/recording/host_run.h"
#include "resources/resource_text.h"

#include <fmt/core.h>

namespace faultline::hosts {

// `msprof --dynamic=on` attaches to a running job, and then takes commands at a prompt:
//
//     (msprof) start   "start success", or "has not been set up" until the job has opened a device
//     (msprof) stop    "stop success"
//     (msprof) quit
//
// `start` is repeated until it succeeds. The other two follow when the user stops the capture or its time is over.

namespace {

/// At the end of its input, msprof would print prompts for ever. A pipe that is open for writing too has no end.
constexpr const char* attachPrelude = R"(
mkfifo "$stage/commands.$1" && exec 5<>"$stage/commands.$1" || exit 1
hear() { echo "$1" >&5; }
)";

/// Up to CANN 8.5, msprof does not notice that the job has ended.
constexpr const char* attachScript = R"(
{
    while grep -qs . "/proc/$1/cmdline"; do sleep 0.5; done
    echo "The job has already exited."
} &
"${@:2}" <&5
)";

constexpr const char* lookAtJobScript = R"sh(
for pid; do
    note_process "$pid"
    root=$(variable_of "$pid" ASCEND_HOME_PATH)
    [[ ! -x $root/tools/profiler/bin/msprof && ! -x $root/bin/msprof ]] || echo "cann=$root"
done
)sh";

/// Talks to one dynamic msprof, in either dialect: one command at a time, each after a prompt.
class AttachDialogue {
public:
    AttachDialogue(HostRun& run, std::int64_t pid) : m_run(run), m_pid(pid) {}

    void talk()
    {
        Words arguments = msprofAttachCommand(m_run.request, m_pid);
        arguments.insert(arguments.begin(), std::to_string(m_pid));
        m_run.follow({.text = attachScript,
                      .arguments = arguments,
                      .follow = [this](std::string_view output, HostProcess& process) { onOutput(output, process); },
                      .prelude = attachPrelude,
                      .isStoppedByFollower = true,
                      .needsUsersShell = false});

        if (m_hasJobEnded && m_hasRecorded)
            m_run.noteJobVanished(m_pid);
        else if (!m_hasRecorded || !m_complaint.empty())
            m_run.report(Severity::Error, msg("Process %1: %2").with(m_pid, cause()));
    }

private:
    using Clock = std::chrono::steady_clock;

    void onOutput(std::string_view output, HostProcess& process)
    {
        constexpr std::chrono::seconds patience(90); // msprof itself waits 60 s for the job.
        static const RE2 prompt(R"(^(?:\(msprof\) |> ))");
        static const RE2 watchersLine(R"(The job has already exited\.\n$)");
        for (const char character : output) {
            m_line += character;
            if (RE2::Replace(&m_line, prompt, ""))
                m_isPrompting = true;
            else if (RE2::Replace(&m_line, watchersLine, "")) // It can cut into a line of msprof's.
                readLine("The job has already exited.\n");

            else if (character == '\n')
                readLine(std::exchange(m_line, {}));
        }

        if (m_isPrompting) {
            sendWhatIsDue(process);
        } else if (Clock::now() > m_lastCommand + patience) {
            m_complaint = "msprof does not answer.";
            process.sendAll({});
        }
    }

    void readLine(const std::string& line)
    {
        m_run.log.add(line);
        if (contains(line, "start success") || contains(line, "already started")) {
            m_isRecording = true;
            m_hasRecorded = true;
            m_run.noteRecording();
        } else if (contains(line, "stop success") || contains(line, "has not started")) {
            m_isRecording = false;
        } else if (contains(line, "has not been set up")) {
            m_run.setState(msg("Waiting for the job to open a device"));
        } else if (contains(line, "already exited")) {
            m_hasJobEnded = true;
        } else if (contains(line, "[ERROR]") && m_complaint.empty()) {
            m_complaint = trimmed(line);
        }
    }

    void sendWhatIsDue(HostProcess& process)
    {
        const bool isOver = m_run.shouldStop() || m_hasJobEnded || !m_complaint.empty();
        const bool mayStart = !m_hasRecorded && Clock::now() >= m_nextStart;
        if (!isOver && !mayStart)
            return;

        if (!isOver)
            process.sendLine("start");
        else if (m_isRecording && !m_hasJobEnded && m_complaint.empty())
            process.sendLine("stop");
        else
            process.sendLine("quit");
        m_isPrompting = false;
        m_lastCommand = Clock::now();

        ++m_commandCount;
        // A link takes about 100 commands, so the pauses between attempts grow.
        m_nextStart = m_lastCommand + std::chrono::milliseconds(500) * m_commandCount;
    }

    Message cause() const
    {
        if (contains(m_complaint, "another client"))
            return msg("another profiler is attached to it.");
        if (contains(m_complaint, "cannot connect") || contains(m_complaint, "no valid pid"))
            return msg(
                "it does not listen. It must have been started with PROFILING_MODE=dynamic, by the same user, in "
                "the same container and with the same CANN.");
        if (contains(m_complaint, "Init platform by driver"))
            return msg("msprof finds no driver or no device.");
        if (m_hasJobEnded)
            return msg("it ended before the capture began.");
        if (contains(m_complaint, "start failed"))
            return msg("msprof could not start; another profiler may hold the device.");
        if (m_complaint.empty() && m_run.shouldStop())
            return msg("it had not opened a device yet.");
        return verbatim(m_complaint.empty() ? lastLinesOf(m_run.log.end(), 2) : m_complaint);
    }

    HostRun& m_run;
    std::int64_t m_pid;
    std::string m_line;
    std::string m_complaint;
    bool m_isPrompting = false;
    bool m_isRecording = false;
    bool m_hasRecorded = false;
    bool m_hasJobEnded = false;
    int m_commandCount = 0;
    Clock::time_point m_lastCommand = Clock::now();
    Clock::time_point m_nextStart;
};

} // namespace

/// Each process gets an msprof of its own, since the older dialect takes one pid.
void runAttach(HostRun& run)
{
    // msprof finds only jobs of its own release of CANN.
    Words pidWords;
    for (const std::int64_t pid : run.request.pids)
        pidWords.push_back(std::to_string(pid));
    const std::string script = std::string(resourceText("host/processes.sh")) + lookAtJobScript;
    run.useCann(PrintedFacts(run.ask(script, pidWords).output)["cann"]);
    run.noteJobPlaces();

    run.requireTool("msprof");
    run.setState(msg("Attaching"));
    {
        const ReadingsRecorder readings = run.recordReadings();
        const std::vector<std::int64_t>& pids = run.request.pids;
        forEachInParallel(pids.size(), pids.size(),
                          [&](std::size_t index) { AttachDialogue(run, pids[index]).talk(); });
    }

    const std::size_t captures = run.bringMsprofCaptures();
    if (captures == 0 && std::ranges::count(run.outcome.report, Severity::Error, &ImportNote::severity) == 0)
        throw Error(msg("msprof has recorded nothing."));
}

std::vector<AttachableJob> attachableJobs(const Host& host, const Progress& progress)
{
    static const RE2 entry(R"((\d{1,9}) (.*?) *)", RE2::Latin1);
    ScriptResult result = askHost(host, resourceText("host/attachable.sh"), {}, std::chrono::seconds(30), progress);

    maskSecrets(result.output);
    std::vector<AttachableJob> jobs;
    forEachLine(result.output, [&](std::string_view line) {
        if (AttachableJob job; RE2::FullMatch(line, entry, &job.pid, &job.command))
            jobs.push_back(std::move(job));
    });
    return jobs;
}

Message noAttachableJobAdvice(const Host& host)
{
    return msg("No job on %1 can be attached to. Start it with PROFILING_MODE=dynamic, as the same user; if it runs in "
               "a container, name that.")
        .with(host.title());
}

} // namespace faultline::hosts

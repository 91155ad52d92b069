#include "core/chips/running/stress_session.h"

#include "core/chips/history/assessment.h"
#include "core/chips/history/history.h"
#include "core/chips/history/history_writer.h"
#include "core/chips/results/raw_values.h"
#include "core/chips/results/stress_scanner.h"
#include "core/chips/results/voltages.h"
#include "core/hosts/ssh/host_process.h"
#include "resources/resource_text.h"

#include <QUuid>
#include <fmt/format.h>

#include <ranges>
#include <thread>

namespace faultline::chips {

// Carries out a plan. A test may change a chip's voltage, and killing it can leave that changed, so each step goes:
//
//     1. Check again that the chips are idle, and read their voltage.
//     2. Enter the start in the history, so that a crash from here on leaves a trace.
//     3. Start the tool detached from the link, and wait for its output.
//     4. Read the voltage and the chips again, and enter the results.
//
// If the link drops during 3, the test goes on, and the user is told how to import its result later.

namespace {

constexpr std::int64_t firstSignalStatus = 128;

std::string randomKey()
{
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

/// What one start of a tool has printed.
struct ToolOutput {
    std::optional<std::int64_t> status;
    std::string text;
};

/// The results in `found` that are about the chip at this place of the step.
std::vector<StressRun> resultsForChip(const std::vector<StressRun>& found, const StressRun& started, std::size_t place)
{
    const bool isTorch = started.tool == torchTool;
    const auto device = isTorch ? static_cast<std::int64_t>(place) : started.device;
    std::vector<StressRun> results;
    std::ranges::copy_if(found, std::back_inserter(results), [&](const StressRun& run) {
        const bool isAboutIt = !run.device || run.device == device || run.tool == dmiTool;
        return run.tool == started.tool && isAboutIt && (!isTorch || run.channels == RecordChannel);
    });
    return results;
}

Judgement judgeSilence(const ToolOutput& output)
{
    if (output.status > firstSignalStatus)
        return {StressVerdict::Inconclusive, msg("The tool crashed or was killed.")};
    return trimmed(output.text).empty() ? Judgement{StressVerdict::Inconclusive, msg("The tool printed nothing.")}
                                        : unknownOutput();
}

class StressSession {
public:
    StressSession(const StressPlan& plan, const Path& history, const StressControl& control, Progress& progress)
        : m_plan(plan),
          m_request(plan.request),
          m_reader(plan.request.outsideReader()),
          m_control(control),
          m_progress(progress),
          m_historyPath(history),
          m_history(history),
          m_hostName(m_history.nameHost(m_reader.host.destination, plan.ownName))
    {}

    StressOutcome run()
    {
        m_progress.expect(static_cast<std::uint64_t>(m_request.rounds) * m_plan.steps.size());
        const Result<void> done = attempt([this] { runRounds(); });
        if (!done && m_outcome.runs.empty())
            throw Error(done.error());
        if (!done)
            m_outcome.report.push_back({Severity::Error, {}, done.error().message()});

        std::ignore = attempt([this] { m_history.summarize(); });
        return m_outcome;
    }

private:
    void runRounds()
    {
        readChips();
        std::vector<ChipIdentity> identities;
        std::ranges::transform(m_chips, std::back_inserter(identities), &HostChip::identity);
        m_history.noteChips(identities, hostNow());

        for (std::int64_t round = 1; round <= m_request.rounds; ++round) {
            for (const StressStep& step : m_plan.steps) {
                if (*m_control.stops) {
                    m_outcome.report.push_back({Severity::Warning, {}, msg("Stopped before all tests had run.")});
                    return;
                }
                const Message activity =
                    step.chips.size() == 1 ? msg("Round %1 of %2: %3 on chip %4") : msg("Round %1 of %2: %3");
                m_progress.setActivity(activity.with(round, m_request.rounds, m_request.test, step.chips.front().slot));
                runStep(step);
                m_progress.advance(1);
            }
        }
    }

    Moment hostNow() const
    {
        const std::chrono::nanoseconds since = std::chrono::steady_clock::now() - m_plan.checkedAt;
        return {m_plan.hostTime.clock + since.count(), m_plan.hostTime.utcOffset};
    }

    void readChips()
    {
        m_chips = readHostChips(m_reader, m_plan.nodes, m_progress);
        for (HostChip& chip : m_chips)
            chip.identity.host = m_hostName;
    }

    /// The driver may show the process and the load of the last test for a moment longer.
    void requireIdleChips(const StressStep& step)
    {
        constexpr int attempts = 10;
        for (int tried = 1; tried < attempts && !obstaclesTo(m_plan.test(), step.chips, m_chips).empty(); ++tried) {
            std::this_thread::sleep_for(std::chrono::seconds(1));
            readChips();
        }
        if (const std::vector<Message> obstacles = obstaclesTo(m_plan.test(), step.chips, m_chips); !obstacles.empty())
            throw Error(msg("No further test was started. %1").with(joined(obstacles, " ")));
    }

    std::map<std::int64_t, std::string> voltagesOf(const StressStep& step) const
    {
        return m_plan.test().changesVoltage ? readVoltages(m_reader.host, step.chips, m_progress)
                                            : std::map<std::int64_t, std::string>();
    }

    /// A test at a wrong voltage would blame the chip, and take the right one for a change.
    void requireRestoredVoltage(const HostChip& chip, const std::string& voltage) const
    {
        const History history(m_historyPath);
        const std::vector<StressRun> runs =
            history.runs({.chip = history.chipAt(m_hostName, chip.slot).value_or(0), .newest = 100});
        const StressRun* changed = unrestoredRunAmong(runs);
        if (changed && !voltage.empty() && voltagesAgree(voltage, changed->voltageAfter) &&
            !voltagesAgree(voltage, changed->voltageBefore))
            throw Error(msg("Chip %1 still has the voltage that a test left it with: %2. %3 If that voltage is right, "
                            "remove the test: faultline stress remove %4")
                            .with(chip.slot, voltage, voltageAdvice(*changed), changed->id));
    }

    std::vector<StressRun> enterStart(const StressStep& step)
    {
        std::map<std::int64_t, std::string> voltages = voltagesOf(step);
        std::vector<StressRun> runs;
        for (const HostChip& chip : step.chips) {
            requireRestoredVoltage(chip, voltages[chip.logical]);
            StressRun& run = runs.emplace_back(StressRun{.where = chip.identity,
                                                         .device = chip.logical,
                                                         .time = hostNow(),
                                                         .tool = std::string(m_plan.test().tool),
                                                         .version = m_plan.version,
                                                         .test = m_request.test,
                                                         .voltageBefore = voltages[chip.logical],
                                                         .source = std::string(ownTestSource),
                                                         .keys = {randomKey()}});
            run.where.host = m_hostName;
            run.leaveUnfinished();
        }
        m_history.add(runs);
        if (m_control.onStart)
            m_control.onStart(runs.front());
        return runs;
    }

    void runStep(const StressStep& step)
    {
        requireIdleChips(step);
        const std::vector<StressRun> started = enterStart(step);
        const std::string folder = "/tmp/faultline-stress-" + randomKey().substr(0, 12);
        const Result<ToolOutput> output = attempt([&] { return runTool(step, folder); });
        if (!output)
            giveUp(started, folder, output.error());

        std::vector<StressRun> results = resultsOf(started, *output);
        const Result<void> measured = attempt([&] { addReadings(results, step); });
        enterResults(results);
        std::ignore = attempt([&] {
            hosts::runScript(m_request.reader.host, R"(rm -rf "$1")", {folder}, std::chrono::seconds(30), m_progress);
        });

        if (std::ranges::any_of(results, &StressRun::hasLeftVoltageChanged))
            throw Error(msg("No further test was started, since a voltage is not restored."));
        required(measured);
    }

    ToolOutput runTool(const StressStep& step, const std::string& folder) const
    {
        std::vector<std::string> arguments = {folder, std::string(resourceText("python/faultline_stress.py")),
                                              std::string(resourceText("host/stress.py")), "env",
                                              "FAULTLINE_HOST=" + m_hostName};
        std::ranges::copy(step.command, std::back_inserter(arguments));
        hosts::HostProcess process(m_request.reader.host, hosts::asInUsersShell(resourceText("host/stress_test.sh")),
                                   arguments, m_progress);
        process.sendAll({});

        std::string printed;
        while (!process.isAtEnd()) {
            m_progress.throwIfCancelled();
            printed += process.readSome();
        }
        if (process.exitStatus() != 0)
            throw Error(msg("The shell of the test ended early. %1").with(hosts::lastLinesOf(process.errors(), 1)));

        const std::size_t lineEnd = std::min(printed.find('\n'), printed.size());
        return {parseInteger(printed.substr(0, lineEnd)), printed.substr(std::min(lineEnd + 1, printed.size()))};
    }

    std::vector<StressRun> resultsOf(const std::vector<StressRun>& started, const ToolOutput& output) const
    {
        const std::vector<StressRun> found = stressRunsIn(output.text);
        std::vector<StressRun> all;
        for (std::size_t place = 0; place < started.size(); ++place) {
            std::vector<StressRun> results = resultsForChip(found, started[place], place);
            if (results.empty() || !results.front().isFinished) {
                results = {{.raw = fmt::format("exit status {}", output.status.value_or(-1))}};
                judgeSilence(output).applyTo(results.front());
            }

            for (StressRun& result : results) {
                const bool isFirst = &result == &results.front();
                result.keys = {isFirst ? started[place].keys.front() : randomKey()};
                if (results.size() == 1)
                    result.test = m_request.test;
                all.push_back(completedResult(result, started[place], output));
            }
        }
        return all;
    }

    /// The tool counts devices and tells the time in its own way, so what was entered at the start goes first.
    StressRun completedResult(StressRun result, const StressRun& started, const ToolOutput& output) const
    {
        result.where = started.where;
        result.device = started.device;
        result.source = started.source;
        result.output = outputToKeep(output.text);
        if (result.channels != RecordChannel)
            result.time = started.time;
        result.completeFrom({.duration = hostNow().clock - started.time.value_or(Moment()).clock});
        result.completeFrom(started);
        return result;
    }

    void addReadings(std::vector<StressRun>& results, const StressStep& step)
    {
        std::map<std::int64_t, std::string> voltages = voltagesOf(step);
        for (StressRun& run : results) {
            run.voltageAfter = voltages[run.device.value_or(0)];
            if (run.hasLeftVoltageChanged() && run.verdict != StressVerdict::HardwareFault)
                Judgement{StressVerdict::VoltageNotRestored, msg("The test could not restore the chip's voltage.")}
                    .applyTo(run);
        }

        readChips();
        for (StressRun& run : results) {
            const auto chip = std::ranges::find(m_chips, run.where.slot, &HostChip::slot);
            const hosts::Chip reading = chip == m_chips.end() ? hosts::Chip() : chip->reading;
            run.celsius = reading.celsius;
            if (reading.ecc)
                run.completeFrom({.eccSingle = reading.ecc->singleEver, .eccDouble = reading.ecc->doubleEver});
        }
    }

    /// The user gets the results even if the history does not.
    void enterResults(std::vector<StressRun>& results)
    {
        const Result<EntryCounts> entered = attempt([&] { return m_history.add(results); });
        for (const StressRun& run : results) {
            m_outcome.runs.push_back(run);
            if (m_control.onResult)
                m_control.onResult(run);
            if (run.hasLeftVoltageChanged())
                warnOfVoltage(msg("THE VOLTAGE OF CHIP %1 IS NOT RESTORED. %2"), run);
            else if (mayHaveLeftVoltageChanged(run))
                warnOfVoltage(
                    msg("THE VOLTAGE OF CHIP %1 MAY BE CHANGED, since its test is not known to have ended well. "
                        "Wait until the test has ended. %2"),
                    run);
        }
        required(entered);
    }

    /// torch_npu returns 1 for a test that it could not carry out, and so has ended in good order.
    bool mayHaveLeftVoltageChanged(const StressRun& run) const
    {
        const bool hasEndedWell = run.isConclusive() || run.verdict == StressVerdict::NotRun || run.raw == "1";
        const bool isMeasured = !run.voltageBefore.empty() && !run.voltageAfter.empty();
        return m_plan.test().changesVoltage && !hasEndedWell && !isMeasured;
    }

    void warnOfVoltage(const Message& warning, StressRun run)
    {
        run.tool = asysTool; // Its device is then taken for the host's logical id, which it is.
        m_outcome.report.push_back({Severity::Error, {}, warning.with(run.where.slot.value_or(0), voltageAdvice(run))});
    }

    /// torch_npu is shown only the chips of its step.
    std::string physicalIdsSeenBy(const std::vector<StressRun>& runs) const
    {
        std::map<std::int64_t, std::int64_t> byLogicalId;
        for (const HostChip& chip : m_chips) {
            if (m_plan.test().tool != torchTool || std::ranges::count(runs, chip.logical, &StressRun::device) > 0)
                byLogicalId[chip.logical] = chip.slot;
        }
        return fmt::to_string(fmt::join(std::views::values(byLogicalId), ","));
    }

    [[noreturn]] void giveUp(std::vector<StressRun> runs, const std::string& folder, const Error& cause)
    {
        const hosts::Host& host = m_request.reader.host;
        const std::string path = host.destination.empty() ? folder : host.destination + ':' + folder;
        std::vector<std::string> command = {"faultline", "stress", "import", path, "--host", m_hostName};
        command.insert(command.end(), {"--time", runs.front().time.value_or(Moment()).text()});
        command.insert(command.end(), {"--physical-ids", physicalIdsSeenBy(runs)});
        if (runs.size() == 1 && runs.front().tool == dmiTool)
            command.insert(command.end(), {"--device", std::to_string(runs.front().device.value_or(0))});

        const Message news =
            msg("%1 The test was not killed, and its result will be in %2 on %3. To enter it then, run: %4")
                .with(cause.message(), folder, host.title(), hosts::shellLine(command));
        for (StressRun& run : runs) {
            run.reason = cause.isCancellation() ? msg("It was interrupted: Faultline stopped waiting for it.")
                                                : msg("The link to its host was lost while it ran.");
            run.output = news.english();
        }
        enterResults(runs);
        throw Error(news);
    }

    const StressPlan& m_plan;
    const StressRequest& m_request;
    hosts::DeviceReader m_reader;
    const StressControl& m_control;
    Progress& m_progress;
    Path m_historyPath;
    HistoryWriter m_history;
    std::string m_hostName;
    std::vector<HostChip> m_chips; ///< All of the host, as they were read last.
    StressOutcome m_outcome;
};

} // namespace

StressOutcome runStressTests(const StressPlan& plan, const Path& history, const StressControl& control,
                             Progress& progress)
{
    if (!plan.obstacles.empty())
        throw Error(joined(plan.obstacles, "\n"));
    return StressSession(plan, history, control, progress).run();
}

} // namespace faultline::chips

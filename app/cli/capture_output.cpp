#include "app/cli/capture_output.h"

#include "app/cli/terminal.h"
#include "app/opening/captures.h"
#include "core/base/parallel.h"
#include "core/base/platform/file_facts.h"
#include "core/base/platform/signals.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/hosts/recording/commands.h"
#include "core/performance/kernel_profile/kernel_profile.h"
#include "core/workspace/analysis_list.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <future>
#include <iostream>

namespace faultline::app {

namespace {

std::atomic<hosts::CaptureMonitor*> runningCapture = nullptr; // A signal handler has no other way to reach it.

void stopOrCancelCapture(int /*signal*/)
{
    hosts::CaptureMonitor* monitor = runningCapture;
    if (!monitor)
        return;
    if (monitor->isStopped())
        monitor->progress.cancel();
    else
        monitor->stop();
}

void stopCapture(int /*signal*/)
{
    if (hosts::CaptureMonitor* monitor = runningCapture)
        monitor->stop();
}

/// A terminal or a pipe that closes does not cost the capture.
void routeSignalsTo(hosts::CaptureMonitor* monitor)
{
    runningCapture = monitor;
    handleInterrupts(monitor ? stopOrCancelCapture : nullptr);
    handleHangUp(monitor ? stopCapture : nullptr);
    ignoreBrokenPipes();
}

void printLines(std::string_view text, std::string_view prefix, std::ostream& out)
{
    forEachLine(text, [&](std::string_view line) { out << fmt::format("{}{}\n", prefix, base::printable(line)); });
}

/// Prints each new state, and every few seconds how many records have come.
class CaptureNarrator {
public:
    explicit CaptureNarrator(hosts::CaptureMonitor& monitor) : m_monitor(monitor) {}

    void update()
    {
        printLines(m_monitor.takeOutput(), "", std::cerr);
        const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - m_start).count();
        const Message state = m_monitor.progress.activity();
        const hosts::Recorder::Counts counts = m_monitor.recorder.counts();
        const bool hasNewCounts = counts.records != m_records && seconds >= m_toldAt + 5;
        if (state.empty() || (state.pattern == m_state && !hasNewCounts))
            return;

        m_state = state.pattern;
        m_records = counts.records;
        m_toldAt = seconds;
        printDiagnostic(fmt::format("{}:{:02}", seconds / 60, seconds % 60),
                        counts.records == 0
                            ? state
                            : msg("%1: %2 records, %3 dropped")
                                  .with(state, formatCount(counts.records), formatCount(counts.dropped)));
    }

private:
    using Clock = std::chrono::steady_clock;

    hosts::CaptureMonitor& m_monitor;
    Clock::time_point m_start = Clock::now();
    std::string m_state;
    std::int64_t m_records = 0;
    std::int64_t m_toldAt = 0;
};

/// One capture, and the collection that may follow it.
class CaptureSession {
public:
    void run(const hosts::CaptureRequest& request)
    {
        printLines(hosts::shownCommands(request), "faultline: runs: ", std::cerr);
        printDiagnostic("note", msg("Ctrl+C stops the capture and keeps it; a second one cancels."));

        hosts::CaptureMonitor monitor(request);
        CaptureNarrator narrator(monitor);
        routeSignalsTo(&monitor);
        auto running = startTask(
            [&] { return hosts::runCapture(request, standardCaptureServices(Workspace::standard()), monitor); });
        while (running.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
            narrator.update();
        narrator.update();
        routeSignalsTo(nullptr);

        outcome = running.get();
        // A collection that follows leaves these as the job had them.
        if (!jobStatus)
            jobStatus = outcome.jobStatus;
        if (counts.records == 0)
            counts = monitor.recorder.counts();
        for (const ImportNote& note : outcome.report) {
            printDiagnostic(severityName(note.severity), note.withFile());
            report.push_back(note);
        }

        if (std::error_code ignored; !isWorthOpening(outcome)) {
            std::filesystem::remove(request.folder, ignored); // Only if it is empty.
        } else if (!monitor.progress.isCancelled()) {
            opened = CaseOptions{{}, {request.folder.string()}}.open(importers::PlainText::Accept);
            diagnosis = diagnoseAndWarn(*opened, monitor.progress, {.host = soleHostOf(request)}).diagnosis;
        }
    }

    hosts::CaptureOutcome outcome;
    ImportReport report;
    std::optional<int> jobStatus;
    hosts::Recorder::Counts counts;
    CasePointer opened;
    failures::Diagnosis diagnosis;
};

std::string commandLineOf(const hosts::CaptureRequest& collection)
{
    hosts::Words words = {"faultline", "capture", "collect", "-o", collection.folder};
    if (const std::string& host = collection.hosts.front().destination; !host.empty())
        words.insert(words.end(), {"--host", host});
    if (const std::string& container = collection.hosts.front().container; !container.empty())
        words.insert(words.end(), {"--container", container});
    if (!collection.workingFolder.empty())
        words.insert(words.end(), {"--cwd", collection.workingFolder});
    return hosts::shellLine(words);
}

void printSessionAsData(const CaptureSession& session, const hosts::CaptureRequest& request, OutputFormat format)
{
    using enum ColumnType;
    Table table{.rows = {TableRow()}};
    const auto add = [&table](const char* key, ColumnType type, Cell value) {
        table.columns.push_back({.key = key, .type = type});
        table.rows.front().cells.push_back(std::move(value));
    };
    const CasePointer& opened = session.opened;
    const bool isLive = request.mode == hosts::CaptureMode::Live;
    add("folder", Text, std::filesystem::exists(request.folder) ? Cell(request.folder.string()) : Cell());
    add("case", Text, opened ? Cell(opened->path().string()) : Cell());
    add("slices", Count, opened ? Cell(opened->sliceCount()) : Cell());
    add("faults", Count, opened ? countCell(session.diagnosis.faults().size()) : Cell());
    add("job_status", Identifier, cellOf<std::int64_t>(session.jobStatus));
    add("records", Count, isLive ? Cell(session.counts.records) : Cell());
    add("dropped", Count, isLive ? Cell(session.counts.dropped) : Cell());
    if (format == OutputFormat::Csv)
        return printTable(table, format, std::cout);

    nlohmann::ordered_json result = jsonRows(table).front();
    result["report"] = nlohmann::ordered_json::array();
    for (const ImportNote& note : session.report)
        result["report"].push_back({{"severity", severityName(note.severity)}, {"text", note.withFile().english()}});
    printJson(result, std::cout);
}

void printKernelVerdict(const CasePointer& opened)
{
    document::Document text;
    workspace::findAnalysis("kernel")->views.front().composeText(text, OpenCase(opened), {.isForPeople = true},
                                                                 TerminalProgress().progress());
    printDocument(text);
}

void printSessionAsText(const CaptureSession& session, const hosts::CaptureRequest& request)
{
    if (!session.opened)
        return;

    if (request.mode == hosts::CaptureMode::Kernel)
        printKernelVerdict(session.opened);
    else if (!request.spansHosts()) // Its logs and stacks are summed up by their diagnosis.
        printSummary(*session.opened);
    if (request.spansHosts() || session.diagnosis.outcome() == failures::Outcome::Failed) {
        const failures::TimelineLinks links =
            failures::linkToTimeline(*session.opened, session.diagnosis, std::nullopt, Progress());
        std::cout << '\n';
        printDiagnosis({.source = *session.opened, .diagnosis = session.diagnosis, .links = links}, false);
    }
    std::cout << '\n'
              << printable(msg("To open it: faultline %1").with(hosts::shellWord(request.folder.string()))) << '\n';
}

} // namespace

ExitStatus captureAndPrint(const CaptureOptions& options)
{
    hosts::CaptureRequest request = options.request;
    if (const Result<void> checked = attempt([&] { request.check(); }); !checked) {
        printDiagnostic("error", checked.error().message());
        return ExitStatus::WrongUsage;
    }
    request.folder =
        request.folder.empty() ? newCaptureFolder(Workspace::standard(), request) : absolutePath(request.folder);
    if (options.isDryRun) {
        printLines(hosts::shownCommands(request), "", std::cout);
        return ExitStatus::Done;
    }

    CaptureSession session;
    session.run(request);
    const bool hasData =
        session.outcome.hasData && session.opened &&
        (request.spansHosts() || session.opened->sliceCount() > 0 || performance::hasKernelProfiles(*session.opened));
    if (const auto collection = collectionAfter(request, session.outcome, session.diagnosis);
        collection && options.collectsOnFault)
        session.run(*collection);
    else if (collection)
        printDiagnostic("note", msg("To add the host's fault bundle to this case and diagnose it, run: %1")
                                    .with(commandLineOf(*collection)));

    if (options.format == OutputFormat::Text)
        printSessionAsText(session, request);
    else
        printSessionAsData(session, request, options.format);
    if (options.opensWindow && session.opened)
        showInWindow({request.folder.string()});
    const bool hasErrors = std::ranges::count(session.report, Severity::Error, &ImportNote::severity) > 0;
    return hasData && !hasErrors ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus printAttachableJobs(const CaptureOptions& options)
{
    const hosts::Host& host = options.request.hosts.front();
    Table table{{{"pid", msg("PID"), ColumnType::Identifier}, {"command", msg("Command")}}};
    for (const hosts::AttachableJob& job : hosts::attachableJobs(host, TerminalProgress().progress()))
        table.rows.push_back({{job.pid, job.command}});

    if (!table.rows.empty() || options.format != OutputFormat::Text)
        printTable(table, options.format, std::cout);
    printDiagnostic("note", table.rows.empty() ? hosts::noAttachableJobAdvice(host) : msg("Attach with --pid."));
    return ExitStatus::Done;
}

} // namespace faultline::app

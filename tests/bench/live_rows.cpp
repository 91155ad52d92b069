#include "app/gui/main_window.h"
#include "core/base/path.h"
#include "core/hosts/ssh/printed_facts.h"
#include "measure.h"
#include "tests/support/rooms.h"
#include "widgets/capture/capture_pane.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QTimer>
#include <fmt/core.h>

#include <fstream>

namespace faultline {
namespace {

namespace fs = std::filesystem;

constexpr int recordRate = 500'000;
constexpr int probeSeconds = 30;
constexpr const char* msptiJob = DOUBLES_BUILT "/mspti_job";

double residentMegabytes()
{
    double size = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> size >> resident;
    return resident * static_cast<double>(getpagesize()) / 1e6;
}

double secondsSince(Nanos moment)
{
    const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
    return static_cast<double>(now.count() - moment) / 1e9;
}

void addJobCosts(Figures& runs, const std::string& client, const std::string& printed)
{
    const PrintedFacts costs(printed);
    runs.add(client + " callback", parseReal(costs["callback_ns"]).value() / 1e6);
    runs.add(client + " job", parseReal(costs["cpu_us"]).value() / 1e3);
}

/// Preloads by name, since LD_PRELOAD cannot hold a path with a blank.
std::string underCopyingClient(const std::string& job)
{
    const Path client = COPYING_CLIENT;
    return fmt::format("LD_LIBRARY_PATH={} LD_PRELOAD=libmspti.so:{} {}",
                       shellWord(DOUBLES_BUILT ":" + client.parent_path().string()), client.filename().string(), job);
}

} // namespace

void probeLive(const Path& folder)
{
    MainWindow window(Workspace::standard());
    window.navigator().setDeviceReader({.program = FAULTLINE_PROGRAM});
    window.resize(1920, 1080);
    window.show();
    window.navigator().goTo({.page = "capture"});
    auto* pane = window.findChild<CapturePane*>();
    pane->start({.mode = CaptureMode::Live,
                 .folder = folder,
                 .command = {msptiJob, "train", std::to_string(recordRate), std::to_string(probeSeconds)},
                 .lastSeconds = std::chrono::seconds(5),
                 .collectorFolder = COLLECTOR_BUILT});
    const std::shared_ptr<const CaptureMonitor> monitor = pane->monitor();

    // The record that waits longest is the first after those of the picture before.
    std::vector<double> delays;
    std::vector<double> megabytes;
    std::optional<Nanos> before;
    QObject::connect(window.findChild<FollowView*>(), &FollowView::shown, [&](Nanos newest) {
        if (const std::optional<Nanos> earlier = std::exchange(before, newest); earlier && earlier != newest) {
            delays.push_back(secondsSince(*earlier));
            megabytes.push_back(residentMegabytes());
        }
    });
    QObject::connect(pane, &CapturePane::finished, qApp, [] { QApplication::exit(); });
    QApplication::exec();

    const auto third = std::ssize(megabytes) / 3;
    const Recorder::Counts counts = monitor->recorder.counts();
    fmt::print("{}\n{}\n{}\n{}\n{}\n{}\n", counts.records / probeSeconds, counts.dropped, percentileOf(delays, 0.95),
               percentileOf(delays, 1), *std::max_element(megabytes.begin() + third, megabytes.end() - third),
               *std::max_element(megabytes.end() - third, megabytes.end()));
}

void benchLive(const Path& folder)
{
    const Path cann = folder / "cann";
    fs::remove_all(cann);
    fs::create_directories(cann / "lib64");
    fs::create_symlink(DOUBLES_BUILT "/libmspti.so", cann / "lib64/libmspti.so");
    qputenv("ASCEND_HOME_PATH", cann.c_str());

    Figures runs;
    const Path capture = folder / "live";
    const std::string job = fmt::format("{} train {} 4 costs", shellWord(msptiJob), recordRate);
    for (int run = 0; run < runCount; ++run) {
        runs.addLines(runProgram({fs::canonical("/proc/self/exe"), "--live", capture}),
                      {"rate", "dropped", "delay", "worst delay", "earlier", "later"});
        fs::remove_all(capture);

        addJobCosts(runs, "copying", runProgram({"sh", "-c", underCopyingClient(job)}).output);
        const std::string live = shellLine(
            {FAULTLINE_PROGRAM, "capture", "live", "--last", "1", "--collector", COLLECTOR_BUILT, "-o", capture});
        addJobCosts(runs, "collector", runProgram({"sh", "-c", fmt::format("{} -- {} 2>&1", live, job)}).output);
        fs::remove_all(capture);
    }

    printHeading("Live capture, 500,000 records a second");
    printRow("Records made / received, a second", recordRate / 1e3, runs["rate"] / 1e3, "k", 1);
    printRow("Until on screen, worst / two flush periods", runs["worst delay"], 0.5, "s", 1);
    printRow("Memory, last third / middle third", runs["later"], runs["earlier"], "MB", 1.05);
    printRow("CPU of the callback / of one that copies", runs["collector callback"], runs["copying callback"], "ms", 2);
    fmt::print("{} records were dropped. 95% of the pictures came within {:.2f} s. With its sending thread, the job "
               "took {:.0f} ms "
               "of CPU, against {:.0f} ms.\n",
               runs["dropped"], runs["delay"], runs["collector job"], runs["copying job"]);
}

} // namespace faultline

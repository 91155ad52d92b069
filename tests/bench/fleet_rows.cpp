#include "app/gui/main_window.h"
#include "app/gui/settle.h"
#include "core/base/path.h"
#include "core/chips/history/history_writer.h"
#include "measure.h"
#include "tests/support/rooms.h"
#include "widgets/chips/fleet_grid.h"

#include <QApplication>
#include <QTabWidget>
#include <fmt/core.h>

#include <random>

namespace faultline {

namespace {

namespace fs = std::filesystem;

/// One run of each chip of a fleet, eight chips to a host. One in a thousand fails.
std::vector<StressRun> roundOfTests(int chips, int round, std::minstd_rand& random)
{
    const Nanos start = Moment::now().clock - (200 - round) * oneDay;
    std::vector<StressRun> runs;
    runs.reserve(static_cast<std::size_t>(chips));
    for (int chip = 0; chip < chips; ++chip) {
        const bool fails = random() % 1000 == 0;
        runs.push_back({.where = {fmt::format("node{}", chip / 8), chip % 8, {}, fmt::format("SN{:08}", chip)},
                        .time = Moment{start + chip * oneSecond, 0},
                        .duration = static_cast<Nanos>(20 + random() % 10) * oneSecond,
                        .tool = std::string(torchTool),
                        .version = "2.7.1",
                        .test = "aic",
                        .raw = fails ? "2" : "0",
                        .verdict = fails ? StressVerdict::HardwareFault : StressVerdict::Pass,
                        .celsius = 40 + random() % 20,
                        .eccSingle = round,
                        .eccDouble = 0,
                        .output = std::string(300, 'x'),
                        .keys = {fmt::format("{:08x}{}-{}", random(), chip, round)}});
    }
    return runs;
}

Path homeWithFleet(const Path& folder, int chips, int rounds)
{
    Path home = folder / fmt::format("fleet-{}", chips);
    if (fs::exists(home))
        return home;

    const Path partial = folder / "partial";
    fs::remove_all(partial);
    std::minstd_rand random(1);
    HistoryWriter history(partial / "history.db");
    for (int round = 0; round < rounds; ++round) {
        std::vector<StressRun> runs = roundOfTests(chips, round, random);
        history.add(runs);
    }
    history.summarize();
    fs::rename(partial, home);
    return home;
}

Figures probeFleetIn(const Path& home)
{
    Figures runs;
    for (int run = 0; run < runCount; ++run) {
        const Cost probe = runProgram({fs::canonical("/proc/self/exe"), "--fleet", home});
        runs.addLines(probe, {"grid", "record"});
        runs.add("memory", probe.megabytes);
    }
    return runs;
}

} // namespace

void probeFleet(const Path& home)
{
    MainWindow window{Workspace(home)};
    window.resize(1920, 1080);
    window.show();
    settle(window);
    const auto millisecondsUntilShown = [&window](const std::function<void()>& action) {
        return 1000 * secondsOf([&] {
                   action();
                   settle(window);
               });
    };
    fmt::print("{}\n", millisecondsUntilShown([&] { window.navigator().goTo({.page = "chips"}); }));

    auto* grid = window.findChild<FleetGrid*>();
    double slowest = 0;
    for (int row = 1; row < grid->model()->rowCount(); row += grid->model()->rowCount() / 20) {
        window.findChild<QTabWidget*>()->setCurrentIndex(row % 2);
        settle(window);
        slowest = std::max(slowest,
                           millisecondsUntilShown([&] { grid->setCurrentIndex(grid->model()->index(row, row % 8)); }));
    }
    fmt::print("{}\n", slowest);
}

void benchFleet(const Path& folder)
{
    constexpr double quickEnough = 200;
    const Figures small = probeFleetIn(homeWithFleet(folder, 1000, 10));
    const Figures large = probeFleetIn(homeWithFleet(folder, 10'000, 100));

    printHeading("10,000 chips with a million runs");
    for (const auto& [figure, name] : {std::pair("grid", "Fleet grid"), {"record", "A chip's record"}})
        printRow(fmt::format("{} / with 1,000 chips", name), large[figure], small[figure], "ms",
                 std::max(3.0, quickEnough / small[figure]));
    printRow("Memory / 300 MB", large["memory"], 300, "MB", 1);
}

} // namespace faultline

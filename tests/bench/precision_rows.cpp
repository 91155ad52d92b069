#include "app/opening/workspace.h"
#include "core/precision/curves/case_curves.h"
#include "core/precision/curves/curve_plots.h"
#include "tests/bench/measure.h"
#include "tests/support/msprobe_fixture.h"
#include "widgets/charts/curve_chart.h"
#include "widgets/charts/curve_stack.h"

#include <QCoreApplication>
#include <fmt/format.h>

#include <fstream>
#include <random>

namespace faultline {
namespace {

/// Ten series.
Path logOfMillionSteps(const Path& folder)
{
    Path path = folder / "training/train.log";
    if (std::filesystem::exists(path))
        return path;

    std::filesystem::create_directories(path.parent_path());
    std::ofstream log(path);
    std::minstd_rand random(1);
    for (int step = 1; step <= 1'000'000; ++step) {
        const double noise = static_cast<double>(random() % 1000) / 1000;
        log << fmt::format(
            " [2026-03-02 09:00:00] iteration {:8}/ 1000000 | consumed samples: {:12} | elapsed time per iteration "
            "(ms): {:.1f} | learning rate: {:.6E} | global batch size:    64 | lm loss: {:.6E} | loss scale: 1.0 | "
            "grad norm: {:.3f} | num zeros: 0 | number of skipped iterations:   0 | number of nan iterations:   0 |\n",
            step, step * 64, 2000 + 50 * noise, 3e-4 / (1 + step / 1e5),
            2 + 1e5 / (step + 1e4) + noise / 10 + (step == 777'777 ? 9 : 0), 1 + noise);
    }
    return path;
}

/// 100,000 entries, of which the last has this output.
Path dumpEndingIn(const Path& path, const std::string& output)
{
    constexpr int count = 100'000;
    std::vector<std::string> calls;
    for (int call = 1; call <= count; ++call)
        calls.push_back(dumpedCall(fmt::format("Torch.op{}.{}.forward", call % 50, call / 50), "1.25",
                                   call == count ? output : "2.5"));
    std::ofstream(path) << dumpJsonOf(calls);
    return path;
}

} // namespace

void benchPrecision(const Path& folder)
{
    const Path log = logOfMillionSteps(folder);
    const Path base = dumpEndingIn(folder / "base-dump.json", "2.5");
    const Path changed = dumpEndingIn(folder / "new-dump.json", "2.5001");

    Figures runs;
    for (int run = 0; run < runCount; ++run) {
        runs.add("floor", lineFloor(log.parent_path()));
        std::filesystem::remove_all(folder / "home");
        const Cost verdict = runProgram({FAULTLINE_PROGRAM, "precision", log});
        if (!contains(verdict.output, "777777"))
            throw std::runtime_error("the spike was not found");
        runs.add("verdict", verdict.seconds);
        runs.add("memory", verdict.megabytes);
        runs.add("dumps", runProgram({FAULTLINE_PROGRAM, "compare", "dumps", base, changed}).seconds);
    }
    runs.addLines(runProgram({std::filesystem::canonical("/proc/self/exe"), "--curves", log}), {"frame"});

    printHeading("Curves and dumps");
    printRow("precision of a million steps / read floor", runs["verdict"], runs["floor"], "s", 15);
    printRow("Frame of their three charts, 95th percentile / 16 ms", runs["frame"] * 1000, 16, "ms", 1);
    printRow("compare dumps of 100,000 entries / 5 s", runs["dumps"], 5, "s", 1);
    fmt::print("The verdict takes {:.0f} MB.\n", runs["memory"]);
}

void probeCurves(const Path& log)
{

    Progress progress;
    const OpenCase openCase(required(app::Workspace(log.parent_path().parent_path() / "home").open({log}, progress)));
    const precision::TrainingRun& run = precision::curvesOf(openCase, progress).runs.at(0);
    std::vector<document::StepPlot> plots;
    for (const std::string& name : precision::mainSeriesOf(run))
        plots.push_back(precision::plotOfSeries(run, name, {}, false));

    widgets::CurveStack stack;
    stack.resize(1200, 900);
    stack.show();
    stack.setPlots(std::move(plots));
    std::vector<double> frames;
    for (int frame = 0; frame < 60; ++frame) {
        frames.push_back(secondsOf([&] {
            for (widgets::CurveChart* chart : stack.findChildren<widgets::CurveChart*>())
                chart->showSteps(frame * 1000, 900'000 + frame * 1000);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        }));
    }
    fmt::print("{}\n", percentileOf(frames, 0.95));
}

} // namespace faultline

#include "app/demo/demo_server.h"
#include "app/demo/demo_snapshot.h"
#include "app/opening/workspace.h"
#include "core/document/answering.h"
#include "core/workspace/job/case_answers.h"
#include "tests/bench/measure.h"
#include "widgets/charts/curve_chart.h"
#include "widgets/charts/figure_stack.h"

#include <QCoreApplication>
#include <fmt/format.h>

#include <fstream>

namespace faultline {

namespace {

/// A step of 40 layers has 243 events.
Path snapshotWithEvents(const Path& folder, int events)
{
    Path path = folder / fmt::format("snapshot-{}.pickle", events);
    if (!std::filesystem::exists(path))
        std::ofstream(path) << app::pickleOfDemoSnapshot({.steps = events / 243, .layers = 40, .leakedBytes = 1 << 20});
    return path;
}

Path serverWithRequests(const Path& folder, int requests)
{
    Path path = folder / fmt::format("server-{}/ms_service_demo-4100.db", requests);
    if (!std::filesystem::exists(path))
        app::writeDemoServer(path.parent_path(), {.requests = requests,
                                                  .interval = 3'000'000,
                                                  .burstFactor = 1,
                                                  .promptTokens = 20,
                                                  .outputTokens = 4,
                                                  .cacheTokens = 100'000});
    return path;
}

} // namespace

void benchTuning(const Path& folder)
{
    const std::map<std::string, std::pair<Path, Path>> inputs = {
        {"snapshot", {snapshotWithEvents(folder, 100'000), snapshotWithEvents(folder, 1'000'000)}},
        {"requests", {serverWithRequests(folder, 100'000), serverWithRequests(folder, 1'000'000)}}};
    Figures runs;
    for (int run = 0; run < runCount; ++run) {
        runs.add("floor", databaseFloor(inputs.at("requests").second));
        std::filesystem::remove_all(folder / "home");
        for (const auto& [command, paths] : inputs) {
            const Cost large = runProgram({FAULTLINE_PROGRAM, command, paths.second});
            runs.add(command, large.seconds);
            runs.add(command + " memory", large.megabytes);
            runs.add(command + " tenth", runProgram({FAULTLINE_PROGRAM, command, paths.first}).seconds);
            runs.addLines(runProgram({std::filesystem::canonical("/proc/self/exe"), "--answer", paths.second}),
                          {command + " frame"});
        }
    }

    printHeading("Snapshots and serving traces");
    printRow("snapshot of a million events / 5 s", runs["snapshot"], 5, "s", 1);
    printRow("Its memory / 500 MB", runs["snapshot memory"], 500, "MB", 1);
    printRow("requests of a million requests / read floor", runs["requests"], runs["floor"], "s", 1.5);
    for (const auto& [command, paths] : inputs) {
        printRow(command + ": frame, 95th percentile / 16 ms", runs[command + " frame"] * 1000, 16, "ms", 1);
        printRow(command + " / a tenth of the input", runs[command], runs[command + " tenth"], "s", 12);
    }
    fmt::print("The requests take {:.0f} MB.\n", runs["requests memory"]);
}

void probeAnswer(const Path& input)
{
    Progress progress;
    const OpenCase openCase(required(app::Workspace::standard().open({input}, progress)));
    const workspace::CaseAnswer& found = workspace::answersOf(openCase, progress).at(0);
    std::vector<document::Figure> figures =
        found.analysis->answerFigures(openCase, document::requestAbout({.id = 1}), progress);
    const double end = std::get<document::StepPlot>(figures.at(0).subject).lines.at(0).steps.back();

    widgets::FigureStack stack;
    stack.resize(1200, 900);
    stack.show();
    stack.setFigures(std::move(figures));
    std::vector<double> frames;
    for (int frame = 0; frame < 60; ++frame) {
        frames.push_back(secondsOf([&] {
            for (widgets::CurveChart* chart : stack.findChildren<widgets::CurveChart*>()) {
                if (chart->isVisible())
                    chart->showSteps(end * frame / 1000, end * (900 + frame) / 1000);
            }
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        }));
    }
    fmt::print("{}\n", percentileOf(frames, 0.95));
}

} // namespace faultline

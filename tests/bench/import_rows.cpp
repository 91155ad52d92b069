#include "tests/bench/measure.h"

#include <chrono>
#include <fstream>
#include <thread>

namespace faultline {

namespace {

int runnableThreadsOf(int process)
{
    int count = 0;
    std::error_code error;
    std::filesystem::directory_iterator task(fmt::format("/proc/{}/task", process), error);
    for (; !error && task != std::filesystem::directory_iterator(); task.increment(error)) {
        std::string status;
        std::getline(std::ifstream(task->path() / "stat"), status);
        count += contains(status, ") R ") ? 1 : 0;
    }
    return count;
}

/// The share of its processor time in which an import with many threads has work for only one.
double shareOnOneThread(const Path& input)
{
    using Clock = std::chrono::steady_clock;
    std::filesystem::remove(caseOf(input));

    std::chrono::duration<double> alone{};
    const auto watch = [&](int process) {
        const Clock::time_point start = Clock::now();
        const bool isAlone = runnableThreadsOf(process) == 1;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        if (isAlone)
            alone += Clock::now() - start;
    };
    const Cost cost =
        runProgram({"env", "FAULTLINE_THREADS=32", FAULTLINE_PROGRAM, "import", input, "-o", caseOf(input)}, watch);
    return alone.count() / cost.processorSeconds;
}

} // namespace

Path caseOf(const Path& input)
{
    return Path(input).replace_extension(".faultline");
}

void benchImport(const Path& input, const std::function<double(const Path&)>& floorOf, int pairs)
{
    floorOf(input); // Warms the file cache.
    Figures runs;
    for (int pair = 0; pair < pairs; ++pair) {
        const double floor = floorOf(input);
        std::filesystem::remove(caseOf(input));
        const Cost import = runProgram({FAULTLINE_PROGRAM, "import", input, "-o", caseOf(input)});
        runs.add("floor", floor);
        runs.add("import", import.seconds);
        runs.add("ratio", import.seconds / floor);
        runs.add("memory", import.megabytes);
        runs.addLines(runProgram({std::filesystem::canonical("/proc/self/exe"), "--first", input}), {"first picture"});
    }
    for (int run = 0; run < std::min(pairs, runCount); ++run)
        runs.add("one thread", shareOnOneThread(input));

    printHeading(fmt::format("import of {}: {} MB", input.filename().string(), file_size(input) / 1'000'000));
    fmt::print("Floor {:.3g} s ({}), import {:.3g} s ({})\n", runs["floor"], runs.spreadOf("floor"), runs["import"],
               runs.spreadOf("import"));
    printFigure("Import / read floor, pair by pair", runs, "ratio", "x", 1);
    printFigure("Import memory", runs, "memory", "MB", 400);
    printFigure("First picture", runs, "first picture", "s", 1);
    printFigure("Share of the time on one thread only", runs, "one thread", "", 0.1);
}

void benchHuge(const Path& folder)
{
    benchImport(profileOf(folder, "demo", 100'000'000), databaseFloor, runCount);
}

} // namespace faultline

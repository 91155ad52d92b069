#include "core/base/path.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/file/case.h"
#include "core/case/file/case_writer.h"
#include "measure.h"
#include "tests/bench/measure.h"
#include "tests/support/rooms.h"

#include <fmt/core.h>

namespace faultline {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t eventsPerDemoStep = 1212;

Cost importAnew(const Path& database)
{
    fs::remove(caseOf(database));
    return runProgram({FAULTLINE_PROGRAM, "import", database, "-o", caseOf(database)});
}

constexpr std::array analysisCommands = {"steps", "ops", "findings"};

void measureAnalyses(const Path& casePath, Figures& runs)
{
    for (const std::string command : analysisCommands) {
        const Cost cost = runProgram({FAULTLINE_PROGRAM, command, casePath, "--json"});
        runs.add(command, cost.seconds);
        runs.add(command + " memory", cost.megabytes);
    }
}

/// The demo, imported and then deleted.
Path clusterOf(const Path& folder, int ranks, std::int64_t steps)
{
    Path cluster = folder / fmt::format("cluster-{}.faultline", ranks);
    if (fs::exists(cluster))
        return cluster;

    const Path partial = folder / "partial";
    fs::remove_all(partial);
    runProgram(
        {FAULTLINE_PROGRAM, "demo", "-o", partial, "--ranks", std::to_string(ranks), "--steps", std::to_string(steps)});
    runProgram({FAULTLINE_PROGRAM, "import", partial / "profile", "-o", partial / "all.faultline"});
    fs::rename(partial / "all.faultline", cluster);
    fs::remove_all(partial);
    return cluster;
}

constexpr int clusterRanks = 64;

Path hundredMillionOf(const Path& folder)
{
    return clusterOf(folder, clusterRanks, 100'000'000 / clusterRanks / eventsPerDemoStep + 1);
}

/// Ten copies of that, merged under other ranks.
Path billionOf(const Path& folder)
{
    Path billion = folder / "billion.faultline";
    if (fs::exists(billion))
        return billion;

    const Path partial = folder / "partial";
    fs::remove_all(partial);
    fs::create_directory(partial);
    fs::copy_file(hundredMillionOf(folder), partial / "part.faultline");
    for (int copy = 0; copy < 10; ++copy) {
        CaseWriter(partial / "all.faultline").copyFrom(partial / "part.faultline");
        Database(partial / "part.faultline", Database::Access::Existing)
            .execute(fmt::format(
                "UPDATE source SET origin = origin || '+'; UPDATE capture SET rank = rank + {}, label = label || '+'",
                clusterRanks));
    }
    fs::rename(partial / "all.faultline", billion);
    fs::remove_all(partial);
    return billion;
}

void benchLargeCase(const Path& folder, const Path& large)
{
    const Path small = profileOf(folder, "demo", 100'000);
    const Path self = fs::canonical("/proc/self/exe");
    importAnew(small);
    fs::remove_all(folder / "home/overviews");
    const Cost first = runProgram({self, "--overview", large});

    Figures runs;
    for (int run = 0; run < runCount; ++run) {
        runs.addLines(runProgram({self, "--open", caseOf(small)}), {"open small"});
        const Cost view = runProgram({self, "--view", large});
        runs.addLines(view, {"open", "jump", "frame", "plain paint"});
        runs.add("view memory", view.megabytes);
        const Cost again = runProgram({self, "--overview", large});
        runs.addLines(again, {"overview"});
        runs.add("overview memory", again.megabytes);
    }

    printHeading(fmt::format("{}: {} events", large.stem().string(), formatCount(recordedEventsOf(large, true))));
    fmt::print("The first Overview took {:.3g} s and {:.0f} MB (one run)\n", first.seconds, first.megabytes);
    printRow("Open to a complete frame / 100,000 events", runs["open"] * 1000, runs["open small"] * 1000, "ms", 3);
    printRow("Frame, 95th percentile / plain paint", runs["frame"] * 1000, runs["plain paint"] * 1000, "ms", 0.6);
    printFigure("Viewing memory", runs, "view memory", "MB", 500);
    printFigure("Open to the Overview, a second time", runs, "overview", "s", 1);
    printFigure("Its memory", runs, "overview memory", "MB", 500);
}

double megabytesOf(const Path& file)
{
    return static_cast<double>(fs::file_size(file)) / 1e6;
}

} // namespace

Path profileOf(const Path& folder, const std::string& input, std::int64_t events)
{
    Path database = folder / fmt::format("{}-{}.db", input, events);
    if (fs::exists(database))
        return database;

    const Path partial = folder / "partial";
    fs::remove_all(partial);
    if (input == "demo") {
        runProgram({FAULTLINE_PROGRAM, "demo", "-o", partial, "--ranks", "1", "--steps",
                    std::to_string(events / eventsPerDemoStep + 1)});
        fs::rename(partial / firstDemoOutput / "ascend_pytorch_profiler_0.db", database);
    } else {
        const Path shared = SHARED_FOLDER;
        runProgram(
            {shared / "tools/grow-profile",
             shared /
                 "samples/profiles/pt-db-level2/rank0_ascend_pt/ASCEND_PROFILER_OUTPUT/ascend_pytorch_profiler_0.db",
             partial, "--events", std::to_string(events)});
        fs::rename(partial, database);
    }
    return database;
}

void benchProfiles(const Path& folder, const std::string& input)
{
    const Path small = profileOf(folder, input, 100'000);
    const Path large = profileOf(folder, input, 10'000'000);
    const Path self = fs::canonical("/proc/self/exe");
    importAnew(small);
    benchImport(large, databaseFloor);

    Figures runs;
    for (int run = 0; run < runCount; ++run) {
        runs.add("floor", databaseFloor(large));
        if (input == "demo") // The real capture has no MSTX events.
            runs.add("ranges", runProgram({FAULTLINE_PROGRAM, "ranges", caseOf(large), "--json"}).seconds);

        measureAnalyses(caseOf(large), runs);
        runs.add("screenshot",
                 runProgram({FAULTLINE_PROGRAM, "screenshot", caseOf(large), "-o", folder / "window.png"}).seconds);
        for (const std::string file : {"report.html", "report.pdf"})
            runs.add(file, runProgram({FAULTLINE_PROGRAM, "report", caseOf(large), "-o", folder / file}).seconds);

        runs.addLines(runProgram({self, "--open", caseOf(small)}), {"open small"});
        const Cost view = runProgram({self, "--view", caseOf(large)});
        runs.addLines(view, {"open", "jump", "frame", "plain paint", "search"});
        runs.add("view memory", view.megabytes);
    }

    printHeading(fmt::format("{} profile: {} events, {:.0f} MB", input,
                             formatCount(recordedEventsOf(caseOf(large), true)), megabytesOf(large)));
    printRow("Case size / database", megabytesOf(caseOf(large)), megabytesOf(large), "MB", 0.2);
    printRow("Open to a complete frame / 100,000 events", runs["open"] * 1000, runs["open small"] * 1000, "ms", 2);
    printRow("Frame, 95th percentile / plain paint", runs["frame"] * 1000, runs["plain paint"] * 1000, "ms", 0.6);
    printRow("Slowest jump, cache cold / read floor", runs["jump"], runs["floor"], "s", 0.01);
    printRow("Hits of a search counted / read floor", runs["search"], runs["floor"], "s", 1.0 / 30);
    printRow("Viewing memory / 500 MB", runs["view memory"], 500, "MB", 1);
    if (input == "demo")
        printRow("ranges / read floor", runs["ranges"], runs["floor"], "s", 0.05);
    for (const std::string command : analysisCommands) {
        printRow(command + " / read floor", runs[command], runs["floor"], "s", command == "findings" ? 1.0 / 3 : 0.05);
        printRow(command + " memory / 500 MB", runs[command + " memory"], 500, "MB", 1);
    }
    for (const std::string file : {"report.html", "report.pdf"})
        printRow(file + " / findings and screenshot", runs[file], runs["findings"] + runs["screenshot"], "s", 2);
    printRow("report.html / 5 MB", megabytesOf(folder / "report.html"), 5, "MB", 1);
}

void benchRanks(const Path& folder)
{
    const std::array<Path, 2> cases = {clusterOf(folder, 102, 5), clusterOf(folder, 1020, 5)};
    std::array<Figures, 2> runs;
    for (int run = 0; run < runCount; ++run) {
        for (std::size_t size = 0; size < cases.size(); ++size) {
            measureAnalyses(cases[size], runs[size]);
            for (const char* command : {"ranges", "comm", "memory", "path"})
                runs[size].add(command, runProgram({FAULTLINE_PROGRAM, command, cases[size], "--json"}).seconds);
        }
    }

    printHeading("1,020 ranks against 102, of five steps each");
    for (const std::string command : {"steps", "ops", "ranges", "findings", "comm", "memory", "path"})
        printRow(command, runs[1][command], runs[0][command], "s", 12);
    printRow("findings memory / 500 MB", runs[1]["findings memory"], 500, "MB", 1);
}

void benchPages(const Path& folder)
{
    const Path cluster = clusterOf(folder, 1024, 5);
    std::vector<std::string> figures = {"pause"};
    figures.insert(figures.end(), pagesSwitched.begin(), pagesSwitched.end());
    Figures runs;
    for (int run = 0; run < runCount; ++run)
        runs.addLines(runProgram({fs::canonical("/proc/self/exe"), "--pages", cluster}), figures);

    printHeading("pages: 1,024 ranks of five steps each");
    printRow("Longest pause while opening / 100 ms", runs["pause"], 100, "ms", 1);
    for (const std::string page : pagesSwitched)
        printRow("Switch to " + page + " / 100 ms", runs[page], 100, "ms", 1);
}

void benchCluster(const Path& folder)
{
    const Path cluster = hundredMillionOf(folder);
    benchLargeCase(folder, cluster);

    Figures runs;
    for (int run = 0; run < runCount; ++run) {
        fs::remove_all(folder / "home/overviews");
        runs.add("findings", runProgram({FAULTLINE_PROGRAM, "findings", cluster, "--json"}).megabytes);
        runs.add("overview", runProgram({fs::canonical("/proc/self/exe"), "--overview", cluster}).megabytes);
    }
    printFigure("findings memory", runs, "findings", "MB", 500);
    printFigure("Memory of the first Overview", runs, "overview", "MB", 500);
}

void benchBillion(const Path& folder)
{
    benchLargeCase(folder, billionOf(folder));
}

} // namespace faultline

#include "core/base/path.h"
#include "core/base/text.h"
#include "measure.h"
#include "tests/support/dump_fixture.h"

#include <fmt/core.h>

#include <fstream>
#include <random>

namespace faultline {
namespace {

namespace fs = std::filesystem;

constexpr int logCount = 50;
constexpr std::int64_t bytesPerLog = 20'000'000; // Where CANN rotates a plog.

/// Lines like those of level INFO, with the ids and addresses that keep real logs from compressing away.
void writeChatter(const Path& path, int pid)
{
    std::ofstream log(path);
    std::minstd_rand random(static_cast<unsigned>(pid));
    for (std::int64_t line = 0, bytes = 0; bytes < bytesPerLog; ++line) {
        const std::string text = fmt::format(
            "[INFO] {}({},python3):2026-03-02-09:{:02}:{:02}.{:03}.{:03} [stream.cc:{}]{} Submit{}: device_id={}, "
            "stream_id=2, "
            "task_id={}, address=0x12c0{:08x}, size={}, the task was added to its queue.\n",
            line % 3 == 0 ? "GE" : "RUNTIME", pid, line / 60'000, line / 1000 % 60, line % 1000, random() % 1000,
            random() % 40, pid, random() % 8, pid % 8, line % 65'536, random(), random() % 100'000);
        log << text;
        bytes += std::ssize(text);
    }
}

/// The demo's bundle among 1 GB of other lines.
Path gigabyteOfLogs(const Path& folder)
{
    Path logs = folder / "logs";
    if (fs::exists(logs))
        return logs;

    const Path partial = folder / "partial";
    fs::remove_all(partial);
    runProgram({FAULTLINE_PROGRAM, "demo", "-o", partial});
    for (int file = 0; file < logCount; ++file)
        writeChatter(partial / "faults" / fmt::format("plog-{}_20260302090000000.log", 500 + file), 500 + file);
    fs::rename(partial / "faults", logs);
    return logs;
}

/// One tensor of 3 GB, as a sparse file.
Cost readLargeDump(const Path& path)
{
    constexpr std::int64_t elements = 1'500'000'000;
    std::ofstream(path) << dumpOf({{DumpEntry::Float16, {elements}}}, {}, 2 * elements);
    fs::resize_file(path, fs::file_size(path) + 2 * elements);
    Cost cost = runProgram({FAULTLINE_PROGRAM, "tensors", path});
    fs::remove(path);
    return cost;
}

/// From files that no case holds yet.
Cost diagnoseCluster(const Path& folder, int ranks)
{
    const Path logs = folder / fmt::format("failed-{}", ranks);
    if (!fs::exists(logs))
        runProgram({FAULTLINE_PROGRAM, "demo", "--cluster", "--ranks", std::to_string(ranks), "-o", logs});
    fs::remove_all(folder / "home");
    Cost cost = runProgram({FAULTLINE_PROGRAM, "diagnose", logs, "--json"});
    if (!contains(cost.output, fmt::format(R"("conclusion": "Rank {} )", ranks * 2 / 3)))
        throw std::runtime_error("the root was not found");
    return cost;
}

} // namespace

void benchLogs(const Path& folder)
{
    const Path logs = gigabyteOfLogs(folder);
    lineFloor(logs); // Warms the file cache.

    Figures runs;
    for (int run = 0; run < runCount; ++run) {
        runs.add("floor", lineFloor(logs));
        fs::remove_all(folder / "home");
        const Cost diagnose = runProgram({FAULTLINE_PROGRAM, "diagnose", logs});
        if (!contains(diagnose.output, "1 AI Core fault"))
            throw std::runtime_error("the fault was not found");
        runs.add("diagnose", diagnose.seconds);
        runs.add("memory", diagnose.megabytes);
    }

    const Cost view = runProgram({fs::canonical("/proc/self/exe"), "--logs", logs});
    runs.addLines(view, {"list", "jump"});
    const Cost dump = readLargeDump(folder / "dump");

    printHeading("1 GB of logs");
    printRow("diagnose / read floor", runs["diagnose"], runs["floor"], "s", 15);
    printRow("diagnose memory / 400 MB", runs["memory"], 400, "MB", 1);
    printRow("Log viewer memory / 500 MB", view.megabytes, 500, "MB", 1);
    printRow("Memory for a dump of 3 GB / 400 MB", dump.megabytes, 400, "MB", 1);
    fmt::print(
        "The log viewer lists all lines in {:.2f} s, and its slowest jump takes {:.0f} ms. The dump takes {:.1f} s.\n",
        runs["list"], runs["jump"] * 1000, dump.seconds);
}

void benchFailedCluster(const Path& folder)
{
    Figures runs;
    for (int run = 0; run < runCount; ++run) {
        for (const int ranks : {400, 1024, 4000})
            runs.add(std::to_string(ranks), diagnoseCluster(folder, ranks).seconds);
    }
    printHeading("The logs of a failed cluster");
    printRow("diagnose of 1,024 ranks / 5 s", runs["1024"], 5, "s", 1);
    printRow("4,000 ranks / 400 ranks", runs["4000"], runs["400"], "s", 12);
}

double lineFloor(const Path& logs)
{
    return secondsOf([&] {
        std::int64_t lines = 0;
        for (const Path path : fs::recursive_directory_iterator(logs)) {
            std::ifstream file(fs::is_regular_file(path) ? path : Path());
            for (std::string line; std::getline(file, line);)
                ++lines;
        }
        if (lines == 0)
            throw std::runtime_error("the logs are empty");
    });
}

} // namespace faultline

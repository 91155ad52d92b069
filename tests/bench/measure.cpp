#include "measure.h"

#include "core/base/sqlite/sqlite.h"
#include "core/case/file/case.h"
#include "tests/support/rooms.h"

#include <fmt/format.h>
#include <malloc.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <thread>

namespace faultline {

Cost runProgram(const std::vector<std::string>& command, const std::function<void(int process)>& watch)
{
    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    std::array<int, 2> ends{};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int status = pipe(ends.data());
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);

    // A child's peak memory starts from that of its parent, so ours is brought down to what is in use.
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";

    Cost cost;
    rusage usage{};
    cost.seconds = secondsOf([&] {
        pid_t child = 0;
        status |= posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
        close(ends[1]);
        const std::jthread watcher([&](const std::stop_token& stop) {
            while (watch && !stop.stop_requested())
                watch(child);
        });

        std::array<char, 65536> buffer{};
        for (ssize_t count = 0; (count = read(ends[0], buffer.data(), buffer.size())) > 0;)
            cost.output.append(buffer.data(), static_cast<std::size_t>(count));
        if (status == 0)
            wait4(child, &status, 0, &usage);
    });
    close(ends[0]);
    posix_spawn_file_actions_destroy(&actions);

    if (status != 0)
        throw std::runtime_error(fmt::format("failed: {}", fmt::join(command, " ")));
    cost.megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    for (const timeval time : {usage.ru_utime, usage.ru_stime})
        cost.processorSeconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    return cost;
}

double secondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double percentileOf(std::vector<double> values, double fraction)
{
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(static_cast<double>(values.size() - 1) * fraction));
}

double databaseFloor(const Path& path)
{
    return secondsOf([&] {
        const Database database(path, Database::Access::Immutable);
        for (Statement table = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'"); table.next();) {
            Statement row = database.prepare("SELECT * FROM " + quotedIdentifier(table.text(0)));
            const int columns = sqlite3_column_count(row.handle());
            while (sqlite3_step(row.handle()) == SQLITE_ROW) {
                for (int column = 0; column < columns; ++column)
                    row.integer(column);
            }
        }
    });
}

std::int64_t recordedEventsOf(const Path& casePath, bool hasComputedOverlap)
{
    const CasePointer source = required(Case::open(casePath));
    std::int64_t events = 0;
    for (const Capture& capture : source->captures()) {
        for (const SlicePlace& block : capture.index.slicePlaces)
            events += hasComputedOverlap && capture.tracks[block.track].layer == Layer::Overlap ? 0 : block.count;
    }
    return events;
}

void printHeading(const std::string& title)
{
    fmt::print("\n{}\n{:<44}{:>13}{:>13}{:>8}{:>8}\n", title, "", "median", "baseline", "ratio", "target");
}

void printRow(const std::string& name, double value, double baseline, const std::string& unit, double target)
{
    const auto figure = [&](double number) { return fmt::format("{:.4g} {:<2}", number, unit); };
    const double ratio = value / baseline;
    fmt::print("{:<44}{:>13}{:>13}{:>8.3f}{:>8.3g}  {}\n", name, figure(value), figure(baseline), ratio, target,
               ratio <= target ? "met" : "MISSED");
    std::fflush(stdout);
}

void printFigure(const std::string& name, const Figures& runs, const std::string& figure, const std::string& unit,
                 double target)
{
    fmt::print("{:<44}{:>13}{:>21}{:>8.3g}  {}\n", name, fmt::format("{:.3g} {:<2}", runs[figure], unit),
               runs.spreadOf(figure), target, runs[figure] <= target ? "met" : "MISSED");
    std::fflush(stdout);
}

} // namespace faultline

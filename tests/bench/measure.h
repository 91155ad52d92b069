#pragma once

#include "core/base/path.h"
#include "core/base/text.h"
#include "tests/support/rooms.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace faultline {

/// What one run of a program cost.
struct Cost {
    double seconds = 0;
    double megabytes = 0; ///< Peak resident memory.
    std::string output;
    double processorSeconds = 0;
};

/// Throws unless the program exits with 0.
/// `watch` is called with its process id on another thread, again and again while it runs.
Cost runProgram(const std::vector<std::string>& command, const std::function<void(int process)>& watch = {});

double secondsOf(const std::function<void()>& work);
double percentileOf(std::vector<double> values, double fraction);

inline double medianOf(std::vector<double> values)
{
    return percentileOf(std::move(values), 0.5);
}

constexpr int runCount = 3;

/// Collects the runs of each figure.
class Figures {
public:
    void add(const std::string& figure, double value) { m_values[figure].push_back(value); }

    double operator[](const std::string& figure) const { return medianOf(m_values.at(figure)); }

    /// "0.81 to 0.97"
    std::string spreadOf(const std::string& figure) const
    {
        const auto [least, most] = std::ranges::minmax(m_values.at(figure));
        return fmt::format("{:.3g} to {:.3g}", least, most);
    }

    /// The probe prints one number a line.
    void addLines(const Cost& probe, const std::vector<std::string>& figures)
    {
        const std::vector<std::string_view> lines = split(probe.output, '\n');
        for (std::size_t line = 0; line < figures.size(); ++line)
            add(figures[line], parseReal(lines.at(line)).value());
    }

private:
    std::map<std::string, std::vector<double>> m_values;
};

/// Visits every value of a file once, on one thread, and keeps nothing.
double databaseFloor(const Path& path);

double jsonFloor(const Path& path);
double lineFloor(const Path& logs);

/// The slices of a case, less those of Overlap Analysis if the import computed them.
std::int64_t recordedEventsOf(const Path& casePath, bool hasComputedOverlap);

constexpr const char* firstDemoOutput = "profile/demo-node0_41200_20260302100000000_ascend_pt/ASCEND_PROFILER_OUTPUT";

void printHeading(const std::string& title);

/// `target` is the highest ratio of `value` to `baseline` that meets it.
void printRow(const std::string& name, double value, double baseline, const std::string& unit, double target);

/// For a figure that is a ratio already, or has a fixed limit. It shows the spread of the runs too.
void printFigure(const std::string& name, const Figures& runs, const std::string& figure, const std::string& unit,
                 double target);

/// One rank with about this many events, as a single database. `input` is `demo` or `real`.
Path profileOf(const Path& folder, const std::string& input, std::int64_t events);

/// The case that an input is imported into.
Path caseOf(const Path& input);

/// Imports a database or a trace in turn with its read floor, and then in the window.
void benchImport(const Path& input, const std::function<double(const Path&)>& floorOf, int pairs = 5);

/// The groups of rows. Inputs are built in `folder` and kept for the next run.
void benchProfiles(const Path& folder, const std::string& input);
void benchTrace(const Path& folder, const std::string& input);
void benchCluster(const Path& folder);
void benchHuge(const Path& folder);
void benchBillion(const Path& folder);
void benchRanks(const Path& folder);
void benchPages(const Path& folder);
void benchLogs(const Path& folder);
void benchFailedCluster(const Path& folder);
void benchPrecision(const Path& folder);
void benchTuning(const Path& folder);
void benchLink(const Path& folder);
void benchLive(const Path& folder);
void benchFleet(const Path& folder);
void benchScaling(const Path& folder);
void benchLimits(const Path& folder);

/// Runs in a process of its own: opens a case in the real window and prints its timings.
void probeView(const Path& casePath, bool withFrames);

/// Likewise: the longest pause while each of these is first shown, and then a switch to each, all in milliseconds.
void probePages(const Path& casePath);
inline constexpr std::array pagesSwitched = {"timeline",  "findings", "cluster",       "steps",
                                             "operators", "memory",   "communication", "critical path",
                                             "mstx",      "sources",  "overview"};
/// Likewise: the seconds from opening an input with a new data folder to lanes on screen.
void probeFirstPicture(const Path& input);

/// Likewise: the seconds from opening a case to its finished Overview.
void probeOverview(const Path& casePath);

/// Likewise, for the Logs page.
void probeLogs(const Path& logs);

/// Likewise, for the page of the chips with this data folder.
void probeFleet(const Path& home);

/// Likewise, for a live capture into this folder.
void probeLive(const Path& folder);

void probeCurves(const Path& log);

/// Likewise, for the charts of a snapshot or a serving trace.
void probeAnswer(const Path& input);

} // namespace faultline

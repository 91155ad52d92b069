#pragma once

#include "app/cli/command.h"
#include "core/base/path.h"
#include "core/chips/history/history.h"

namespace faultline::app {

// What the commands under `stress` share.

Command stressRunCommand(CLI::App& app);
Command stressRecordCommand(CLI::App& app);
Command stressImportCommand(CLI::App& app);
Command stressRemoveCommand(CLI::App& app);
Command stressHistoryCommand(CLI::App& app);
Command stressShowCommand(CLI::App& app);
Command stressReportCommand(CLI::App& app);
Command stressReplaceCommand(CLI::App& app);

/// `--demo`, which chooses the synthetic history.
struct HistoryOptions : FormatOptions {
    bool isDemo = false;

    void declareDemo(CLI::App& app);
    Path path() const;
};

/// `--host` and `--device`, or `--chip`.
struct ChipOptions : HistoryOptions {
    std::string host;
    std::optional<std::int64_t> device;
    std::string chip;

    void declareChip(CLI::App& app);

    /// Makes it wrong usage not to name one chip.
    void requireChip(CLI::App& app);

    /// Throws if the history does not know it.
    std::int64_t chipIn(const chips::History& history, Nanos time = latestTime) const;
};

CLI::Option* addTime(CLI::App& app, const std::string& name, std::optional<chips::Moment>& time,
                     const std::string& description);
CLI::Option* addVerdict(CLI::App& app, std::optional<chips::StressVerdict>& verdict, const std::string& description);
CLI::Option* addDeviceList(CLI::App& app, const std::string& name, std::vector<std::int64_t>& devices,
                           const std::string& description);

void printStressRuns(std::span<const chips::StressRun> runs, OutputFormat format);

} // namespace faultline::app

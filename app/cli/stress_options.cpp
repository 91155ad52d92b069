#include "app/cli/stress_options.h"

#include "app/cli/choice_option.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/demo/demo_fleet.h"
#include "core/chips/history/history_tables.h"
#include "core/hosts/devices/device_list.h"

#include <QString>
#include <QSysInfo>

namespace faultline::app {

void HistoryOptions::declareDemo(CLI::App& app)
{
    app.add_flag("--demo", isDemo, "Use the demo's synthetic history");
}

Path HistoryOptions::path() const
{
    const Workspace workspace = Workspace::standard();
    return isDemo ? prepareDemoHistory(workspace.folder()) : workspace.history();
}

void ChipOptions::declareChip(CLI::App& app)
{
    app.add_option("--host", host, "On this host")->type_name("NAME");
    app.add_option("--device", device, "With this physical id")->type_name("N");
    app.add_option("--chip", chip, "The chip with this die id, serial number or chip id, wherever it sits")
        ->type_name("ID")
        ->excludes("--host", "--device");
    declareFormat(app);
}

void ChipOptions::requireChip(CLI::App& app)
{
    declareChip(app);
    app.parse_complete_callback([this] {
        if (chip.empty() && host.empty())
            host = QSysInfo::machineHostName().toStdString();
        if (chip.empty() && !device)
            throw CLI::ValidationError(printable(msg("Name the chip with --host and --device, or with --chip.")));
    });
}

std::int64_t ChipOptions::chipIn(const chips::History& history, Nanos time) const
{
    const std::optional<std::int64_t> found =
        chip.empty() ? history.chipAt(host, device.value_or(0), time) : history.chipNamed(chip);
    if (!found)
        throw Error(msg("The history has no chip %1. `faultline stress history --by chip` lists those that it has.")
                        .with(chip.empty() ? msg("%1 on %2").with(device.value_or(0), host) : verbatim(chip)));
    return *found;
}

CLI::Option* addTime(CLI::App& app, const std::string& name, std::optional<chips::Moment>& time,
                     const std::string& description)
{
    const auto take = [&time, name](const std::string& text) {
        time = chips::Moment::parse(text);
        if (!time)
            throw CLI::ValidationError(
                name,
                printable(msg("expected now, or the year first, as in 2026-03-02 09:14 +08:00, not %1").with(text)));
    };
    return app.add_option_function<std::string>(name, take, description)->type_name("TIME");
}

CLI::Option* addVerdict(CLI::App& app, std::optional<chips::StressVerdict>& verdict, const std::string& description)
{
    std::vector<std::pair<std::string, std::optional<chips::StressVerdict>>> choices;
    choices.reserve(chips::stressVerdictNames.size());
    for (const std::string_view name : chips::stressVerdictNames)
        choices.emplace_back(name, static_cast<chips::StressVerdict>(choices.size()));
    return addChoice(app, "--verdict", verdict, choices, description);
}

CLI::Option* addDeviceList(CLI::App& app, const std::string& name, std::vector<std::int64_t>& devices,
                           const std::string& description)
{
    const auto take = [&devices, name](const std::string& text) {
        const auto parsed = attempt([&] { return hosts::parseDistinctDevices(text); });
        if (!parsed || parsed->empty())
            throw CLI::ValidationError(
                name, printable(msg("expected different numbers, such as 0,2,4-7, not %1").with(text)));
        devices = *parsed;
    };
    return app.add_option_function<std::string>(name, take, description)->type_name("LIST");
}

void printStressRuns(std::span<const chips::StressRun> runs, OutputFormat format)
{
    printBrief(
        chips::stressRunTable(runs, format == OutputFormat::Text ? chips::Audience::People : chips::Audience::Scripts),
        format,
        {"id", "time", "host", "device", "physical_id", "test", "verdict", "raw", "duration_ns", "tool", "reason"});
}

} // namespace faultline::app

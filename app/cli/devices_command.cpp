#include "app/cli/choice_option.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/files/text_file.h"
#include "core/hosts/devices/chip_tables.h"
#include "core/hosts/devices/device_reader.h"
#include "core/hosts/devices/npu_smi.h"

#include <iostream>

namespace faultline::app {

namespace {

enum class DeviceRows : std::uint8_t { Chips, Processes, Codes };

struct DevicesOptions : FormatOptions {
    hosts::DeviceReader reader;
    std::string file;
    DeviceRows rows = DeviceRows::Chips;
};

hosts::DeviceReading readSavedTable(const std::string& file)
{
    const std::string text = readTextFile(file);
    const Result<hosts::DeviceReading> reading = attempt([&] { return hosts::parseNpuSmi(text); });
    if (!reading)
        throw Error(msg("%1: %2").with(file, reading.error().message()));
    return *reading;
}

void printForPeople(const hosts::DeviceReading& reading)
{
    std::cout << printable(hosts::describeReading(reading)) << "\n\n";
    printBrief(hosts::chipTable(reading), OutputFormat::Text,
               {"card", "chip", "logical_id", "physical_id", "name", "health", "power_w", "temp_c", "aicore_pct",
                "hbm_used_mb", "hbm_total_mb", "ddr_used_mb", "ddr_total_mb", "ecc_single", "ecc_double", "bus_id"});

    for (const Table& table : {hosts::healthCodeTable(reading), hosts::processTable(reading)}) {
        if (!table.rows.empty())
            printTable(table.withColumns([](const Column&) { return true; }), OutputFormat::Text, std::cout << '\n');
    }
}

ExitStatus runDevices(const DevicesOptions& options)
{
    hosts::DeviceReading reading =
        options.file.empty() ? options.reader.read(TerminalProgress().progress()) : readSavedTable(options.file);
    for (const Message& warning : std::exchange(reading.warnings, {}))
        printDiagnostic("warning", options.file.empty() ? warning : msg("%1: %2").with(options.file, warning));

    const bool hasDriver = reading.source != hosts::DeviceReading::Source::None;
    if (!hasDriver)
        printDiagnostic("note", hosts::noDriverAdvice(options.reader.host));

    if (options.rows != DeviceRows::Chips)
        printBrief(options.rows == DeviceRows::Codes ? hosts::healthCodeTable(reading) : hosts::processTable(reading),
                   options.format, {});
    else if (options.format != OutputFormat::Text)
        printTable(hosts::chipTable(reading), options.format, std::cout);
    else if (hasDriver)
        printForPeople(reading);
    return ExitStatus::Done;
}

} // namespace

Command devicesCommand(CLI::App& app)
{
    const auto options = std::make_shared<DevicesOptions>();
    declareHost(app, options->reader.host);
    app.add_option("--from", options->file, "Read the saved output of npu-smi info instead; - is standard input")
        ->type_name("FILE")
        ->excludes("--host", "--container");
    addChoice(app, "--by", options->rows,
              {{"chip", DeviceRows::Chips}, {"process", DeviceRows::Processes}, {"code", DeviceRows::Codes}},
              "One row for each chip (default), process or health code");
    app.add_option_function<int>(
           "--timeout", [options](int seconds) { options->reader.patience = std::chrono::seconds(seconds); },
           "How long to wait for a driver that hangs. Default: 30")
        ->type_name("SECONDS")
        ->check(CLI::Range(1, 3600));
    options->declareFormat(app);
    return [options] { return runDevices(*options); };
}

} // namespace faultline::app

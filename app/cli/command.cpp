#include "app/cli/command.h"

#include "app/cli/terminal.h"
#include "core/case/logs/log_head.h"
#include "core/hosts/ssh/host_choices.h"

#include <CLI/App.hpp>
#include <nlohmann/json.hpp>

#include <iostream>
#include <map>

namespace faultline::app {

Command declareSubcommands(CLI::App& app, const std::vector<CommandEntry>& entries)
{
    const auto chosen = std::make_shared<Command>();
    app.require_subcommand(1);
    for (const CommandEntry& entry : entries) {
        CLI::App* subcommand = app.add_subcommand(entry.name, entry.purpose);
        subcommand->final_callback([chosen, command = entry.declare(*subcommand)] { *chosen = command; });
    }
    return [chosen] { return (*chosen)(); };
}

void FormatOptions::declareFormat(CLI::App& app)
{
    static const std::map<std::string, OutputFormat> formats = {
        {"text", OutputFormat::Text}, {"json", OutputFormat::Json}, {"csv", OutputFormat::Csv}};
    app.add_option_function<std::string>(
           "--format", [this](const std::string& name) { format = formats.at(name); }, "How to print the result")
        ->check(CLI::IsMember({"text", "json", "csv"}));
    app.add_flag_callback("--json", [this] { format = OutputFormat::Json; }, "Short for --format json");
}

void CaseOptions::declare(CLI::App& app)
{
    app.add_option("PATH", paths,
                   "Profiles, fault bundles, logs or cases, as files, folders or archives. - is standard input, and "
                   "HOST:PATH is fetched over SSH")
        ->required();
    declareFormat(app);
}

CasePointer CaseOptions::open(importers::PlainText plainText) const
{
    CasePointer opened = required(Workspace::standard().open(paths, TerminalProgress().progress(), plainText));
    printWarnings(*opened);
    return opened;
}

void declareHost(CLI::App& app, hosts::Host& host)
{
    // The settings are read only for the command that runs.
    app.preparse_callback([&host](std::size_t) { host.container = hosts::keptContainerOf(host.destination); });
    const auto take = [&host](const std::string& destination) {
        host = {destination, hosts::keptContainerOf(destination)};
    };
    app.add_option_function<std::string>("--host", take, "As ssh knows it; default: this machine")
        ->type_name("[USER@]NAME");
    app.add_option("--container", host.container, "Inside this running container, through docker exec; '' for none")
        ->type_name("NAME");
}

void printWarnings(const Case& source)
{
    for (const ImportNote& note : source.importReport()) {
        if (note.severity != Severity::Note)
            printDiagnostic(severityName(note.severity), note.withFile());
    }
}

DiagnosedCase diagnoseAndWarn(const Case& source, const Progress& progress, HistoryUse use,
                              std::optional<Nanos> utcOffset)
{
    use.dataFolder = Workspace::standard().folder();
    if (!utcOffset)
        utcOffset = parseUtcOffset(source.setting(failures::utcOffsetSetting).value_or(""));
    DiagnosedCase diagnosed = diagnoseWithHistory(source, utcOffset, use, progress);
    if (diagnosed.warning)
        printDiagnostic("warning", *diagnosed.warning);
    return diagnosed;
}

void printWritten(const std::string& file, OutputFormat format)
{
    if (format == OutputFormat::Json)
        printJson({{"file", file}}, std::cout);
    else if (format == OutputFormat::Csv)
        printTable({{{"file"}}, {{{file}}}}, format, std::cout);
    else
        std::cout << printable(msg("Wrote %1").with(file)) << '\n';
}

} // namespace faultline::app

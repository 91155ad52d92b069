#include "app/cli/choice_option.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/hosts/ssh/host_choices.h"
#include "core/hosts/ssh/ssh_config.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace faultline::app {

namespace {

struct HostOptions : FormatOptions {
    hosts::Host host;
    std::optional<std::string> cann;
    std::optional<std::string> python;
    hosts::ImportPlace importPlace = hosts::ImportPlace::Ask;
    const CLI::Option* import = nullptr;
    const CLI::Option* container = nullptr;
};

Table choicesTable(const hosts::Host& host, const hosts::HostInventory& found)
{
    Table table{{{"kind", msg("Kind")},
                 {"chosen", msg("Chosen"), ColumnType::Flag},
                 {"name", msg("Name")},
                 {"version", msg("Version")}}};
    const auto add = [&table](const char* kind, const hosts::Installation& one, const std::string& chosen) {
        table.rows.push_back(
            {{std::string(kind), flagCell(one.path == chosen), one.path, cellUnlessEmpty(one.version)}});
    };

    const hosts::HostChoices kept = hosts::keptChoicesOf(host);
    if (host.destination.empty()) {
        for (const std::string& name : hosts::configuredSshHosts())
            add("host", {name}, "");
    }
    for (const std::string& name : found.containers)
        add("container", {name}, host.container);
    for (const hosts::Installation& cann : found.canns)
        add("cann", cann, kept.cann);
    for (const hosts::Installation& python : found.pythons)
        add("python", python, kept.python);

    const auto addIfGone = [&table](const char* kind, const std::string& chosen,
                                    const std::vector<hosts::Installation>& listed) {
        if (!chosen.empty() && std::ranges::count(listed, chosen, &hosts::Installation::path) == 0)
            table.rows.push_back({{std::string(kind), flagCell(true), chosen, msg("not found")}});
    };
    addIfGone("cann", kept.cann, found.canns);
    addIfGone("python", kept.python, found.pythons);

    const hosts::ImportPlace importPlace = hosts::keptImportPlaceOf(host.destination);
    if (importPlace != hosts::ImportPlace::Ask)
        add("import", {hosts::wordOf(importPlace)}, hosts::wordOf(importPlace));
    return table;
}

hosts::HostInventory chooseAndList(const HostOptions& options)
{
    TerminalProgress terminal;
    const hosts::Host& host = options.host;
    if (options.cann || options.python || !options.container->empty()) {
        const hosts::HostChoices kept = hosts::keptChoicesOf(host);
        const hosts::HostChoices checked =
            hosts::checkedChoices(host, {options.cann.value_or(""), options.python.value_or("")}, terminal.progress());
        hosts::keepChoices(host,
                           {options.cann ? checked.cann : kept.cann, options.python ? checked.python : kept.python});
        hosts::keepContainer(host);
    }
    if (!options.import->empty())
        hosts::keepImportPlace(host.destination, options.importPlace);
    return hosts::inventoryOf(host, hosts::keptChoicesOf(host), terminal.progress());
}

} // namespace

Command hostCommand(CLI::App& app)
{
    const auto options = std::make_shared<HostOptions>();
    declareHost(app, options->host);
    options->container = app.get_option("--container");
    app.add_option_function<std::string>(
           "--cann", [&cann = options->cann](const std::string& folder) { cann = folder; },
           "Use this installation of CANN; '' for that of your shell")
        ->type_name("DIR");
    app.add_option_function<std::string>(
           "--python", [&python = options->python](const std::string& name) { python = name; },
           "Use this Python environment, given by its folder or its name in conda; '' for that of your shell")
        ->type_name("ENV");
    options->import =
        addChoice(app, "--import", options->importPlace, hosts::importPlaceWords(),
                  "Where HOST:PATH is imported; with there, Faultline is placed on the host without a question")
            ->needs("--host");
    options->declareFormat(app);
    app.footer("What you choose here, the container too, is kept for all later commands and for the window.");

    return [options] {
        const hosts::HostInventory found = chooseAndList(*options);
        if (found.problem)
            printDiagnostic("warning", *found.problem);
        printTable(choicesTable(options->host, found), options->format, std::cout);
        return ExitStatus::Done;
    };
}

} // namespace faultline::app

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/output/output_file.h"
#include "core/base/files/text_file.h"
#include "core/base/platform/whole_file.h"
#include "core/hosts/devices/device_list.h"
#include "core/hosts/rank_table/rank_table.h"

#include <iostream>

namespace faultline::app {

namespace {

/// The servers, by where their `hccn.conf` is.
struct ServerOptions : FormatOptions {
    std::vector<std::string> hosts;
    std::vector<std::string> files;
    std::vector<std::string> ids;

    void declare(CLI::App& app, const char* idHelp)
    {
        app.add_option("--host", hosts, "Read /etc/hccn.conf of these hosts, over SSH")
            ->type_name("NAME,...")
            ->delimiter(',')
            ->allow_extra_args(false);
        app.add_option("--hccn", files, "Read this copy of a hccn.conf; once for each server")
            ->type_name("FILE")
            ->allow_extra_args(false)
            ->excludes("--host");
        app.add_option("--server-id", ids, idHelp)->type_name("ID,...")->delimiter(',')->allow_extra_args(false);
        declareFormat(app);
        app.parse_complete_callback([this] {
            if (!ids.empty() && ids.size() != std::max<std::size_t>(1, hosts.size() + files.size()))
                throw CLI::ValidationError("--server-id", printable(msg("give one for each --host or --hccn")));
        });
    }

    /// This machine if none is named.
    std::vector<hosts::RankServer> read() const
    {
        TerminalProgress terminal;
        std::vector<hosts::RankServer> servers;
        for (const std::string& file : files)
            servers.push_back({hosts::Hccn::parse(readTextFile(file), file)});
        for (const std::string& host : hosts)
            servers.push_back({hosts::Hccn::of({host}, terminal.progress())});
        if (servers.empty())
            servers.push_back({hosts::Hccn::of(hosts::Host(), terminal.progress())});

        for (std::size_t index = 0; index < ids.size(); ++index)
            servers[index].id = ids[index];
        return servers;
    }
};

struct MakeTableOptions : ServerOptions {
    std::vector<std::string> devices;
    std::string output;
};

ExitStatus runMakeTable(const MakeTableOptions& options)
{
    std::vector<hosts::RankServer> servers = options.read();
    if (options.devices.size() > 1 && options.devices.size() != servers.size())
        throw Error(msg("Give --devices once for all servers, or once for each."));
    for (std::size_t index = 0; index < servers.size() && !options.devices.empty(); ++index)
        servers[index].devices = hosts::parseDeviceList(options.devices[index % options.devices.size()]);

    const hosts::RankTable table = hosts::makeRankTable(servers);
    for (const Message& warning : table.warnings)
        printDiagnostic("warning", warning);
    if (options.output == "-") {
        std::cout << table.json;
        return ExitStatus::Done;
    }

    const std::string path = options.output.empty() ? table.fileName : options.output;
    refuseToReplaceInput(options.files, path);
    writeWholeFile(path, table.json);
    printWritten(path, options.format);
    return ExitStatus::Done;
}

Command makeTableCommand(CLI::App& app)
{
    const auto options = std::make_shared<MakeTableOptions>();
    options->declare(app, "One for each server. Default: the names of the hosts");
    app.add_option("--devices", options->devices,
                   "Physical ids in the order of their ranks, such as 4-7; once, or for each server. Default: all with "
                   "an address")
        ->type_name("LIST")
        ->check([](const std::string& list) {
            const auto parsed = attempt([&] { return hosts::parseDeviceList(list); });
            return parsed ? "" : printable(parsed.error().message());
        })
        ->allow_extra_args(false);
    app.add_option("-o,--output", options->output, "- prints it. Default: a name such as rank_table_4p_4-5-6-7.json")
        ->type_name("FILE");
    return [options] { return runMakeTable(*options); };
}

struct CheckTableOptions : ServerOptions {
    std::string path;
    bool isFirst910 = false;
};

ExitStatus runCheckTable(const CheckTableOptions& options)
{
    hosts::RankTableContext context{options.isFirst910};
    const std::string text = readTextFile(options.path);
    if (options.hosts.size() + options.files.size() + options.ids.size() > 0) {
        const std::vector<hosts::RankServer> servers = options.read();
        for (const hosts::RankServer& server : servers) {
            const bool goesByHostName = server.id.empty() && servers.size() > 1;
            const std::string& id = goesByHostName ? server.hccn.hostName : server.id;
            context.hccnOfServers[id] = server.hccn;
        }
    }

    const hosts::RankTableVerdict verdict = hosts::checkRankTable(text, options.path, context);
    const Table& mistakes = verdict.mistakes;
    if (options.format != OutputFormat::Text) {
        printTable(mistakes, options.format, std::cout);
    } else {
        for (const TableRow& row : mistakes.rows)
            std::cout << printable(msg("%1: %2 %3")
                                       .with(translatable(exactText(row.cells[0])), exactText(row.cells[1]),
                                             std::get<Message>(row.cells[2])))
                      << '\n';
        std::cout << printable(verdict.headline) << '\n';
    }
    return verdict.hasErrors ? ExitStatus::CheckFailed : ExitStatus::Done;
}

Command checkTableCommand(CLI::App& app)
{
    const auto options = std::make_shared<CheckTableOptions>();
    app.add_option("FILE", options->path, "The rank table; - is standard input")->required();
    options->declare(app, "The server of each hccn.conf, if the table has several servers");
    app.add_flag("--first-910", options->isFirst910,
                 "The chips are of the first 910, which has ids up to 7 and always needs addresses");
    app.footer("With --host or --hccn, the addresses are compared too. Exits with 3 if there is a mistake.");
    return [options] { return runCheckTable(*options); };
}

} // namespace

Command rankTableCommand(CLI::App& app)
{
    return declareSubcommands(app, {{"make", "Write one from hccn.conf, for one server or several", makeTableCommand},
                                    {"check", "List the mistakes in one", checkTableCommand}});
}

} // namespace faultline::app

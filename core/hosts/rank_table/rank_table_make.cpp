#include "core/base/result.h"
#include "core/hosts/rank_table/rank_table.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace faultline::hosts {

namespace {

std::vector<std::int64_t> devicesOf(const RankServer& server)
{
    std::vector<std::int64_t> devices = server.devices;
    if (devices.empty()) {
        for (const auto& [id, address] : server.hccn.addresses)
            devices.push_back(id);
    }
    if (devices.empty())
        throw Error(msg("%1: is missing or has no addresses. Set them with hccn_tool, or mount the file into the "
                        "container. A table of one server can do without them if you name its devices.")
                        .with(server.hccn.place));
    return devices;
}

nlohmann::ordered_json entryOfDevice(const Hccn& hccn, std::int64_t device, std::size_t rank, bool needsAddress,
                                     std::vector<Message>& warnings)
{
    nlohmann::ordered_json entry = {{"device_id", std::to_string(device)}};
    if (hccn.addresses.contains(device))
        entry["device_ip"] = hccn.addresses.at(device);
    else if (needsAddress)
        throw Error(msg("%1: chip %2 has no address, which several servers need. Set one with hccn_tool.")
                        .with(hccn.place, device));
    else
        warnings.push_back(msg("%1: chip %2 has no address. One server does without, except on the first 910.")
                               .with(hccn.place, device));
    entry["rank_id"] = std::to_string(rank);
    return entry;
}

} // namespace

RankTable makeRankTable(const std::vector<RankServer>& servers)
{
    RankTable table;
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    std::size_t ranks = 0;
    for (const RankServer& server : servers) {
        const std::string id = server.id.empty() ? server.hccn.hostName : server.id;
        if (id.empty())
            throw Error(msg("%1: does not name its server, so give a server id.").with(server.hccn.place));

        nlohmann::ordered_json devices = nlohmann::ordered_json::array();
        for (const std::int64_t device : devicesOf(server)) {
            devices.push_back(entryOfDevice(server.hccn, device, ranks, servers.size() > 1, table.warnings));
            ++ranks;
        }
        list.push_back({{"server_id", id}, {"device", devices}});
    }

    const nlohmann::ordered_json root = {{"status", "completed"},
                                         {"version", "1.0"},
                                         {"server_count", std::to_string(servers.size())},
                                         {"server_list", list}};
    table.json = root.dump(4, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    if (const RankTableVerdict verdict = checkRankTable(table.json, {}, {}); verdict.hasErrors)
        throw Error(msg("HCCL would refuse this table: %1 %2")
                        .with(exactText(verdict.mistakes.at(0, "place")),
                              std::get<Message>(verdict.mistakes.at(0, "mistake"))));

    table.fileName = servers.size() > 1
                         ? fmt::format("rank_table_{}s_{}p.json", servers.size(), ranks)
                         : fmt::format("rank_table_{}p_{}.json", ranks, fmt::join(devicesOf(servers.front()), "-"));
    return table;
}

} // namespace faultline::hosts

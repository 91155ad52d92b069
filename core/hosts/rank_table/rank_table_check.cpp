#include "core/base/platform/system.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/hosts/rank_table/rank_table.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace faultline::hosts {

namespace {

/// An object of the table, and the path to it.
struct TableNode {
    const nlohmann::json& value;
    std::string path;

    std::string pathOf(const std::string& key) const { return path.empty() ? key : path + '.' + key; }

    bool has(const std::string& key) const { return value.contains(key); }
};

enum class Need : std::uint8_t { Optional, Required };

/// Where each value of a field stands first.
using FirstPlaces = std::map<std::string, std::string>;

nlohmann::json parseRankTable(std::string_view text, const std::string& name)
{
    constexpr int deepest = 32;
    const auto limitDepth = [&](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
        if (depth > deepest)
            throw Error(msg("it nests deeper than %1, which is the limit.").with(deepest));
        return true;
    };
    Result<nlohmann::json> root = attempt([&] { return nlohmann::json::parse(text, limitDepth); });
    if (!root) {
        const std::string cause = root.error().what();
        throw Error(msg("%1: is not plain JSON, which has neither comments nor trailing commas: %2")
                        .with(name, cause.starts_with('[') ? cause.substr(cause.find(' ') + 1) : cause));
    }

    for (const auto& [key, layout] : {std::pair("group_list", msg("the old template")),
                                      {"server_group_list", msg("MindCluster's global table")},
                                      {"prefill_device_list", msg("vLLM's table")},
                                      {"rank_list", msg("the Ascend 950")}}) {
        if (root->contains(key) && !root->contains("server_list"))
            throw Error(msg("%1: has the layout of %2. Only versions 1.0 and 1.2 with a server_list are checked.")
                            .with(name, layout));
    }
    if (!root->is_object())
        throw Error(msg("%1: is not a rank table, which is a JSON object.").with(name));
    return std::move(*root);
}

class RankTableChecker {
public:
    explicit RankTableChecker(const RankTableContext& context) : m_context(context) {}

    RankTableVerdict check(const TableNode& root)
    {
        const std::vector<TableNode> servers = checkHead(root);
        const std::vector<TableNode> pods =
            m_isSuperPod ? objectsIn(root, "super_pod_list", Need::Optional) : std::vector<TableNode>();
        m_needsAddresses = m_context.isFirst910 || (pods.empty() ? servers.size() : pods.size()) > 1;
        m_hasPods = !pods.empty();
        m_serverCount = servers.size();

        readPods(pods);
        const bool hasHostAddresses =
            std::ranges::any_of(servers, [](const TableNode& one) { return one.has("host_ip"); });
        for (const TableNode& server : servers)
            checkServer(server, hasHostAddresses);
        checkAcrossServers();

        std::ranges::stable_partition(m_mistakes.rows,
                                      [](const TableRow& row) { return row.cells[0] == Cell("error"); });
        const Message size = msg("%1 on %2")
                                 .with(counted(m_deviceCount, msg("%1 rank"), msg("%1 ranks")),
                                       counted(servers.size(), msg("%1 server"), msg("%1 servers")));
        const Message headline =
            m_errors == 0 ? msg("The table is valid: %1.").with(size)
                          : counted(m_errors, msg("The table has %1 mistake."), msg("The table has %1 mistakes."));
        return {.mistakes = m_mistakes, .headline = headline, .hasErrors = m_errors > 0};
    }

private:
    void fail(const std::string& place, const Message& mistake)
    {
        m_mistakes.rows.push_back({{"error", place, mistake}});
        ++m_errors;
    }

    void warn(const std::string& place, const Message& mistake)
    {
        m_mistakes.rows.push_back({{"warning", place, mistake}});
    }

    /// A bare number is a mistake, but is checked further as if it had quotes.
    std::optional<std::string> textIn(const TableNode& node, const std::string& key, Need need)
    {
        if (!node.has(key)) {
            if (need == Need::Required)
                fail(node.pathOf(key), msg("is missing."));
            return std::nullopt;
        }

        const nlohmann::json& value = node.value[key];
        if (value.is_string())
            return value.get<std::string>();
        fail(node.pathOf(key),
             value.is_number() ? msg("must be a string: write \"%1\".").with(value.dump()) : msg("must be a string."));
        return value.is_number() ? std::optional(value.dump()) : std::nullopt;
    }

    std::optional<std::int64_t> numberIn(const TableNode& node, const std::string& key, Need need, std::int64_t lowest,
                                         std::int64_t highest)
    {
        const std::optional<std::string> text = textIn(node, key, need);
        if (!text)
            return std::nullopt;

        const std::optional<std::int64_t> number =
            std::ranges::all_of(*text, isDigit) ? parseInteger(*text) : std::nullopt;
        if (number >= lowest && number <= highest)
            return number;
        fail(node.pathOf(key),
             msg("is “%1”, and must be a decimal number from %2 to %3.").with(*text, lowest, highest));
        return std::nullopt;
    }

    std::vector<TableNode> objectsIn(const TableNode& node, const std::string& key, Need need)
    {
        if (!node.has(key) || !node.value[key].is_array() || node.value[key].empty()) {
            if (node.has(key) || need == Need::Required)
                fail(node.pathOf(key), node.has(key) ? msg("must be a list that is not empty.") : msg("is missing."));
            return {};
        }

        std::vector<TableNode> objects;
        const nlohmann::json& items = node.value[key];
        for (std::size_t index = 0; index < items.size(); ++index) {
            const nlohmann::json& item = items[index];
            const std::string path = fmt::format("{}[{}]", node.pathOf(key), index);
            if (item.is_object())
                objects.push_back({item, path});
            else
                fail(path, msg("must be an object."));
        }
        return objects;
    }

    void checkUnique(FirstPlaces& seen, const std::string& value, const std::string& place)
    {
        const auto [first, isNew] = seen.try_emplace(value, place);
        if (!isNew)
            fail(place, msg("is “%1”, and so is %2.").with(value, first->second));
    }

    std::vector<TableNode> checkHead(const TableNode& root)
    {
        if (const auto status = textIn(root, "status", Need::Required); status && status != "completed")
            fail("status", status == "initializing" ? msg("is “initializing”: the table is not usable yet.")
                                                    : msg("is “%1”, and must be “completed”.").with(*status));

        const std::optional<std::string> version = textIn(root, "version", Need::Required);
        m_isSuperPod = version == "1.2";
        if (version && version != "1.0" && !m_isSuperPod)
            fail("version", msg("is “%1”, and must be “1.0”, or “1.2” for an A3 SuperPoD.").with(*version));

        std::vector<TableNode> servers = objectsIn(root, "server_list", Need::Required);
        const auto count = numberIn(root, "server_count", m_isSuperPod ? Need::Optional : Need::Required, 0, INT32_MAX);
        if (count && count != std::ssize(servers) && !servers.empty())
            fail("server_count", msg("is %1, but server_list has %2.").with(*count, servers.size()));
        return servers;
    }

    void readPods(const std::vector<TableNode>& pods)
    {
        FirstPlaces ids;
        for (const TableNode& pod : pods) {
            if (const auto id = textIn(pod, "super_pod_id", Need::Required))
                checkUnique(ids, *id, pod.pathOf("super_pod_id"));
            for (const TableNode& server : objectsIn(pod, "server_list", Need::Required)) {
                if (const auto id = textIn(server, "server_id", Need::Required)) {
                    checkUnique(m_podMembers, *id, server.pathOf("server_id"));
                    m_podOfServers[*id] = pod.path;
                }
            }
        }
    }

    std::string checkServerId(const TableNode& server)
    {
        constexpr std::size_t longest = 64;
        const std::string place = server.pathOf("server_id");
        const std::optional<std::string> id = textIn(server, "server_id", Need::Required);
        if (id && (id->empty() || id->size() > longest))
            fail(place, msg("must have 1 to 64 characters."));
        else if (id && id->size() == longest)
            warn(place, msg("has 64 characters, and older releases take 63."));
        if (id)
            checkUnique(m_serverIds, *id, place);
        if (id && m_hasPods && !m_podMembers.contains(*id))
            warn(place, msg("is in no SuperPoD of super_pod_list."));
        return id.value_or("");
    }

    struct ServerState {
        std::string id;
        FirstPlaces devices;
        FirstPlaces hostPorts;
        std::set<std::int64_t> ranks;
        std::map<std::string, std::pair<std::int64_t, std::optional<std::int64_t>>>
            nics; ///< Device and port, by address.
    };

    void checkServer(const TableNode& server, bool needsHostAddress)
    {
        ServerState state{checkServerId(server)};
        if (needsHostAddress && !server.has("host_ip"))
            fail(server.pathOf("host_ip"),
                 msg("is missing, though another server has one. Give it to all or to none."));
        if (const auto address = textIn(server, "host_ip", Need::Optional); address && ipVersionOf(*address) != 4)
            fail(server.pathOf("host_ip"), msg("is “%1”, which is not an IPv4 address.").with(*address));

        const std::vector<TableNode> devices = objectsIn(server, "device", Need::Required);
        for (const TableNode& device : devices)
            checkDevice(device, state);
        if (m_isSuperPod) {
            for (const TableNode& device : devices)
                checkBackup(device, state);
        }

        if (!state.ranks.empty() && *state.ranks.rbegin() - *state.ranks.begin() >= std::ssize(devices))
            fail(server.pathOf("device"), msg("has the ranks %1, which are not one unbroken run.")
                                              .with(fmt::to_string(fmt::join(state.ranks, ", "))));
    }

    std::optional<std::int64_t> checkPort(const TableNode& device, const std::string& key)
    {
        constexpr std::int64_t lastReserved = 1023;
        const std::optional<std::int64_t> port = numberIn(device, key, Need::Optional, 1, UINT16_MAX);
        if (port && port <= lastReserved)
            warn(device.pathOf(key), msg("is %1; ports up to 1023 are reserved.").with(*port));
        return port;
    }

    void checkDevice(const TableNode& device, ServerState& server)
    {
        ++m_deviceCount;
        const auto id = numberIn(device, "device_id", Need::Required, 0, m_context.isFirst910 ? 7 : 15);
        if (id)
            checkUnique(server.devices, std::to_string(*id), device.pathOf("device_id"));
        if (const auto rank = numberIn(device, "rank_id", Need::Required, 0, INT32_MAX)) {
            checkUnique(m_ranks, std::to_string(*rank), device.pathOf("rank_id"));
            server.ranks.insert(*rank);
        }
        if (const auto port = checkPort(device, "host_port"))
            checkUnique(server.hostPorts, std::to_string(*port), device.pathOf("host_port"));

        const std::optional<std::int64_t> port = checkPort(device, "device_port");
        const std::string address = checkAddress(device, id, server.id);
        if (id && !address.empty())
            server.nics[address] = {*id, port};

        if (!m_isSuperPod)
            return;
        const auto superId = textIn(device, "super_device_id", m_hasPods ? Need::Required : Need::Optional);
        if (superId && superId->empty())
            fail(device.pathOf("super_device_id"), msg("is empty."));
        else if (superId)
            checkUnique(m_superIdsOfPods[m_podOfServers[server.id]], *superId, device.pathOf("super_device_id"));
    }

    std::string checkAddress(const TableNode& device, std::optional<std::int64_t> id, const std::string& server)
    {
        const std::string place = device.pathOf("device_ip");
        std::string address = textIn(device, "device_ip", Need::Optional).value_or("");
        if (address.empty()) {
            if (m_needsAddresses)
                fail(place, m_context.isFirst910 ? msg("is missing, and the first 910 always needs it.")
                                                 : msg("is missing, and several servers need it."));
            return address;
        }

        const int family = ipVersionOf(address);
        if (m_family == 0)
            m_family = family;
        if (family == 0)
            fail(place, msg("is “%1”, which is not an address.").with(address));
        else if (family != m_family)
            fail(place, msg("is IPv%1, and an earlier one is IPv%2.").with(family, m_family));
        checkUnique(m_addresses, lowerCase(address), place);

        const Hccn* hccn = hccnOf(server);
        if (hccn && id && family == 4 && !hccn->addresses.contains(*id))
            fail(place, msg("is %1, but %2 gives chip %3 no address.").with(address, hccn->place, *id));
        else if (hccn && id && family == 4 && hccn->addresses.at(*id) != address)
            fail(place, msg("is %1, but %2 gives chip %3 the address %4. HCCL reports that as EI0014.")
                            .with(address, hccn->place, *id, hccn->addresses.at(*id)));
        return address;
    }

    /// The two chips of an A3 card have the ids 2n and 2n + 1.
    void checkBackup(const TableNode& device, const ServerState& server)
    {
        const std::optional<std::string> address = textIn(device, "backup_device_ip", Need::Optional);
        const std::optional<std::int64_t> port = checkPort(device, "backup_device_port");
        if (address && ipVersionOf(*address) == 0) {
            fail(device.pathOf("backup_device_ip"), msg("is “%1”, which is not an address.").with(*address));
            return;
        }
        if (!address || !server.nics.contains(*address))
            return;

        const auto& [backupId, mainPort] = server.nics.at(*address);
        if (device.value.value("device_id", nlohmann::json()) != std::to_string(backupId ^ 1))
            fail(device.pathOf("backup_device_ip"),
                 msg("is that of chip %1, and must be that of the other chip on the same card.").with(backupId));
        if (port && port == mainPort)
            fail(device.pathOf("backup_device_port"),
                 msg("is %1, which is also the main port of chip %2.").with(*port, backupId));
    }

    const Hccn* hccnOf(const std::string& server) const
    {
        const auto& all = m_context.hccnOfServers;
        const auto found = all.find(m_serverCount == 1 && all.contains("") ? "" : server);
        return found == all.end() ? nullptr : &found->second;
    }

    void checkAcrossServers()
    {
        for (std::size_t rank = 0; rank < m_deviceCount && m_ranks.size() == m_deviceCount; ++rank) {
            if (!m_ranks.contains(std::to_string(rank))) {
                fail("server_list",
                     msg("lacks rank %1; the ranks must be exactly 0 to %2.").with(rank, m_deviceCount - 1));
                break;
            }
        }
        for (const auto& [id, place] : m_podMembers) {
            if (!m_serverIds.contains(id))
                fail(place, msg("is “%1”, which server_list lacks.").with(id));
        }
        for (const auto& [id, hccn] : m_context.hccnOfServers) {
            const bool namesServer = id.empty() ? m_serverCount <= 1 : m_serverIds.contains(id);
            if (hccn.addresses.empty())
                warn(hccn.place, msg("is missing or has no addresses, so none were compared."));
            else if (!namesServer)
                throw Error(msg("%1: say with --server-id which server of the table it belongs to.").with(hccn.place));
        }
    }

    const RankTableContext& m_context;
    Table m_mistakes{{{"severity", msg("Severity")}, {"place", msg("Place")}, {"mistake", msg("Mistake")}}};
    std::size_t m_errors = 0;

    bool m_isSuperPod = false;
    bool m_hasPods = false;
    bool m_needsAddresses = false;
    int m_family = 0;
    std::size_t m_serverCount = 0;
    std::size_t m_deviceCount = 0;
    FirstPlaces m_serverIds;
    FirstPlaces m_ranks;
    FirstPlaces m_addresses;
    FirstPlaces m_podMembers;
    std::map<std::string, std::string> m_podOfServers;
    std::map<std::string, FirstPlaces> m_superIdsOfPods;
};

} // namespace

RankTableVerdict checkRankTable(std::string_view text, const std::string& name, const RankTableContext& context)
{
    const nlohmann::json root = parseRankTable(text, name);
    return RankTableChecker(context).check({root, {}});
}

} // namespace faultline::hosts

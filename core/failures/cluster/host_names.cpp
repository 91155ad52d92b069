#include "core/failures/cluster/host_names.h"

#include "core/base/re2.h"

#include <set>

namespace faultline::failures {

namespace {

struct HostSigns {
    std::set<std::string> names;
    std::set<std::string> servers;
    bool hasCannLogs = false;
};

/// A bundle of asys lies inside the folder of its host.
std::string folderOfOrigin(const std::string& origin)
{
    static const RE2 folder(R"(([^/]+?)(?:\.(?:tar|tgz|zip|7z)[\w.]*)?(?:/asys_output_\d+)?$)", RE2::Latin1);
    std::string name;
    RE2::PartialMatch(origin, folder, &name);
    return name;
}

bool isNamedLikeHost(const std::string& folder)
{
    static const RE2 host(R"((?i)(?:[\w.-]*[-_.])?(?:worker|master|node|host|server|w)[-_]?\d+|\d+(?:\.\d+){3})",
                          RE2::Latin1);
    return RE2::FullMatch(folder, host);
}

/// Folders of one host, such as those of its ranks or its runs, share its address.
bool hasFolderForEachHost(const std::map<std::string, HostSigns>& signs)
{
    std::set<std::string> folders;
    std::set<std::string> servers;
    for (const auto& [origin, host] : signs) {
        if (!host.hasCannLogs)
            continue;
        if (!folders.insert(folderOfOrigin(origin)).second || host.servers.size() > 1)
            return false;
        if (!host.servers.empty() && !servers.insert(*host.servers.begin()).second)
            return false;
    }
    return servers.size() > 1;
}

} // namespace

HostNames hostNamesOf(std::span<const LogFacts> allFacts)
{
    std::map<std::string, HostSigns> signs;
    for (const LogFacts& facts : allFacts) {
        for (const BundleFile& file : facts.files)
            signs[file.origin].hasCannLogs |= file.role == FileRole::HostLog;
        for (const Clue& clue : facts.clues) {
            if (!clue.host.empty())
                signs[clue.origin].names.insert(clue.host);
            if (clue.kind == ClueKind::GroupMember && clue.fields.contains("server"))
                signs[clue.origin].servers.insert(addressOfServer(clue.field("server")));
        }
    }

    const bool goesByFolder = hasFolderForEachHost(signs);
    HostNames names;
    for (const auto& [origin, host] : signs) {
        const std::string folder = folderOfOrigin(origin);
        if (host.servers.size() <= 1 && (isNamedLikeHost(folder) || (goesByFolder && host.hasCannLogs)))
            names[origin] = folder;
        else if (host.names.size() == 1)
            names[origin] = *host.names.begin();
        else if (host.servers.size() == 1)
            names[origin] = *host.servers.begin();
    }
    return names;
}

std::string addressOfServer(const std::string& server)
{
    return server.substr(0, server.find('%'));
}

} // namespace faultline::failures

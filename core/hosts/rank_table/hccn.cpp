#include "core/hosts/rank_table/hccn.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/hosts/ssh/host_process.h"

namespace faultline::hosts {

Hccn Hccn::parse(std::string_view text, std::string place)
{
    static const RE2 entry(R"((?i)(?:^|[\r\n])[ \t]*address_(\d{1,9})[ \t]*=[ \t]*([^\s#]+))", RE2::Latin1);
    Hccn hccn{std::move(place)};
    re2::StringPiece rest = pieceOf(text);
    std::int64_t id = 0;
    std::string address;
    while (RE2::FindAndConsume(&rest, entry, &id, &address)) {
        const std::string& known = hccn.addresses.try_emplace(id, address).first->second;
        if (known != address)
            throw Error(msg("%1: chip %2 has two addresses, %3 and %4.").with(hccn.place, id, known, address));
    }
    return hccn;
}

Hccn Hccn::of(const Host& host, const Progress& progress)
{
    const std::string place = (host.destination.empty() ? "" : host.destination + ':') + "/etc/hccn.conf";
    const ScriptResult result = runScript(host, "uname -n; [[ ! -e /etc/hccn.conf ]] || cat /etc/hccn.conf", {},
                                          std::chrono::minutes(1), progress);
    if (result.status != 0)
        throw Error(msg("%1: cannot be read: %2").with(place, lastLinesOf(result.errors, 1)));

    Hccn hccn = parse(result.output, place);
    hccn.hostName = result.output.substr(0, result.output.find('\n'));
    return hccn;
}

} // namespace faultline::hosts

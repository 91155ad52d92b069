#pragma once

#include "core/base/table.h"
#include "core/hosts/rank_table/hccn.h"

namespace faultline::hosts {

struct RankServer {
    Hccn hccn;
    std::string id; ///< Empty for the name of its host.
    std::vector<std::int64_t>
        devices; ///< Physical ids, in the order of their ranks. Empty for all that have an address.
};

struct RankTable {
    std::string json;
    std::string fileName; ///< Such as `rank_table_4p_4-5-6-7.json`.
    std::vector<Message> warnings;
};

/// Of version 1.0. Throws rather than make one that HCCL would refuse.
RankTable makeRankTable(const std::vector<RankServer>& servers);

/// What a table cannot tell by itself.
struct RankTableContext {
    bool isFirst910 = false;
    std::map<std::string, Hccn> hccnOfServers; ///< By server id. The id may be empty if the table has one server.
};

struct RankTableVerdict {
    Table mistakes; ///< Rows of `severity`, `place` and `mistake`.
    Message headline;
    bool hasErrors = false;
};

/// Throws if the text is no JSON, or a table of another layout. `name` is for messages.
RankTableVerdict checkRankTable(std::string_view text, const std::string& name, const RankTableContext& context);

} // namespace faultline::hosts

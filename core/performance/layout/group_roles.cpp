#include "core/performance/layout/group_roles.h"

#include "core/base/text.h"

#include <set>

namespace faultline::performance {

namespace {

struct GroupUse {
    std::size_t count = 0;
    std::size_t pointToPoint = 0;
    std::size_t allToAll = 0;
    Nanos time = 0;
    std::set<MaybeNumber> steps;
};

/// Of the groups that only reduce and gather, tensor parallelism uses one in every layer, and data parallelism a few
/// times in a step.
void nameReducingGroups(std::vector<std::size_t> groups, const std::vector<GroupUse>& uses, const CaptureTraits& traits,
                        std::vector<std::string>& roles)
{
    const Phase phase = traits.phase;
    constexpr std::size_t leastForEveryLayer = 16;
    std::ranges::stable_sort(groups, std::greater(), [&uses](std::size_t group) { return uses[group].count; });
    const GroupUse& busiest = uses[groups.front()];
    const bool isInEveryLayer = busiest.count >= leastForEveryLayer * busiest.steps.size();
    if (phase == Phase::Serving ||
        (phase == Phase::Training && isInEveryLayer && (groups.size() > 1 || traits.lacksDataParallelism))) {
        roles[groups.front()] = "tp";
        groups.erase(groups.begin());
    }
    if (phase == Phase::Training && !groups.empty() && !traits.lacksDataParallelism)
        roles[std::ranges::max(groups, {}, [&uses](std::size_t group) { return uses[group].time; })] = "dp";
}

} // namespace

std::string plainRole(const std::string& role)
{
    static const std::map<std::string, std::string> others = {
        {"dp_cp", "dp"}, {"exp", "ep"}, {"tp_exp", "ep"}, {"dp_modulo_exp", "dp"}, {"dp_modulo_exp_cp", "dp"}};
    return others.contains(role) ? others.at(role) : role;
}

std::vector<std::string> rolesOfGroups(const Communication& all, const JobTraits& traits)
{
    std::vector<GroupUse> uses(all.groups.size());
    for (const Collective& one : all.collectives) {
        if (one.jobRank != all.groups[one.group].jobRanks.front())
            continue;
        GroupUse& use = uses[one.group];
        // NCCL runs an all-to-all as sends and receives.
        const bool isAllToAll = contains(one.kind, "alltoall") || one.kind == "dispatch" || one.kind == "combine" ||
                                (one.kind == "sendrecv" && traits.of(one.jobRank).hasAllToAll);
        ++use.count;
        use.allToAll += isAllToAll ? 1 : 0;
        use.pointToPoint += !isAllToAll && one.isPointToPoint() ? 1 : 0;
        use.time += one.time.length();
        use.steps.insert(one.step);
    }

    std::vector<std::string> roles(all.groups.size());
    std::map<JobRank, std::vector<std::size_t>> reducingGroups;
    for (std::size_t group = 0; group < all.groups.size(); ++group) {
        if (!all.groups[group].role.empty())
            roles[group] = plainRole(all.groups[group].role);
        else if (uses[group].allToAll * 2 > uses[group].count)
            roles[group] = "ep";
        else if (uses[group].pointToPoint * 2 > uses[group].count)
            roles[group] = "pp";
        else if (uses[group].count > 0) {
            for (const JobRank& member : all.groups[group].jobRanks)
                reducingGroups[member].push_back(group);
        }
    }
    for (const auto& [member, groups] : reducingGroups)
        nameReducingGroups(groups, uses, traits.of(member), roles);
    return roles;
}

} // namespace faultline::performance

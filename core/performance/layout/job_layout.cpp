#include "core/performance/layout/job_layout.h"

#include "core/base/re2.h"
#include "core/performance/device/parallel_groups.h"
#include "core/performance/layout/group_roles.h"

#include <nlohmann/json.hpp>

#include <set>

namespace faultline::performance {

namespace {

void takeGroups(const Capture& capture, RankPlace& place)
{
    for (const ParallelGroup& group : parallelGroupsOf(capture)) {
        const auto own = std::ranges::find(group.ranks, capture.rank);
        const std::string role = plainRole(group.role);
        const bool isPlain = role == group.role;
        if (own == group.ranks.end() || std::ranges::count(parallelRoles, role) == 0 ||
            (!isPlain && place.places.contains(role)))
            continue;
        place.places[role] = own - group.ranks.begin();
        place.sizes[role] = std::ssize(group.ranks);
    }
}

/// Megatron numbers its ranks with TP innermost, then CP, DP and PP. The experts' ranks lie among those of DP.
void takeSizes(const Capture& capture, RankPlace& place)
{
    const auto property = capture.properties.find("distributed_args");
    if (property == capture.properties.end() || !capture.rank)
        return;
    const nlohmann::json sizes = nlohmann::json::parse(property->second, nullptr, false);
    std::int64_t rest = *capture.rank;
    for (const auto& [role, key] : {std::pair("tp", "tensor_model_parallel_size"),
                                    {"cp", "context_parallel_size"},
                                    {"ep", "expert_model_parallel_size"},
                                    {"dp", "data_parallel_size"},
                                    {"pp", "pipeline_model_parallel_size"}}) {
        const auto size = sizes.find(key);
        const std::int64_t count = size != sizes.end() && size->is_number_integer() ? size->get<std::int64_t>() : 0;
        if (count <= 0)
            continue;
        place.places.try_emplace(role, rest % count);
        place.sizes.try_emplace(role, count);
        rest /= role == std::string_view("ep") ? 1 : count;
    }
}

/// Such as `dp1_pp0_tp0_dcp0_ep8_rank0_...`.
void takeFolderName(const Capture& capture, RankPlace& place)
{
    static const RE2 part(R"((?:^|[/_])d?(tp|pp|dp|cp|ep)(\d{1,6}))", RE2::Latin1);
    static const RE2 ofServer(R"(dp\d+_pp\d+_tp\d+_)", RE2::Latin1);
    re2::StringPiece rest = pieceOf(capture.label);
    if (!RE2::PartialMatch(rest, ofServer))
        return;
    std::string role;
    for (std::int64_t number = 0; RE2::FindAndConsume(&rest, part, &role, &number);)
        place.places.try_emplace(role, number);
}

void addInferredPlaces(JobLayout& layout, const std::string& role, const std::set<JobRank>& members)
{
    for (std::int64_t number = 0; const JobRank& member : members) {
        RankPlace& place = layout.ranks[member];
        place.places[role] = number++;
        place.sizes[role] = std::ssize(members);
        place.isInferred = true;
    }
}

/// Each two neighbours of a pipeline may have a group of their own, so groups that share a rank are joined.
void inferFromGroups(JobLayout& layout, const Communication& all, const JobTraits& traits)
{
    const std::vector<std::string> roles = rolesOfGroups(all, traits);
    std::map<JobRank, std::shared_ptr<std::set<JobRank>>> pipelines;
    for (std::size_t number = 0; number < all.groups.size(); ++number) {
        const CommGroup& group = all.groups[number];
        if (roles[number].empty() || group.jobRanks.size() < 2 || group.name == "?")
            continue;
        const auto members = std::make_shared<std::set<JobRank>>(group.jobRanks.begin(), group.jobRanks.end());
        if (roles[number] != "pp") {
            if (group.isComplete())
                addInferredPlaces(layout, roles[number], *members);
            continue;
        }
        for (const JobRank& member : group.jobRanks) {
            if (pipelines.contains(member))
                members->insert(pipelines.at(member)->begin(), pipelines.at(member)->end());
        }
        for (const JobRank& member : *members)
            pipelines[member] = members;
    }
    for (const auto& [member, pipeline] : pipelines) {
        if (member == *pipeline->begin())
            addInferredPlaces(layout, "pp", *pipeline);
    }
}

JobLayout readLayout(const OpenCase& openCase, Progress& progress)
{
    const std::vector<const Capture*> captures = Scope().capturesOf(openCase.source());
    std::vector<RankPlace> places(captures.size());
    forEachInParallel(captures.size(), availableThreads(),
                      [&](std::size_t index) { places[index] = placeInMetadata(*captures[index]); });

    JobLayout layout;
    std::map<std::string, std::int64_t> sizesSeen;
    for (std::size_t index = 0; index < captures.size(); ++index) {
        layout.ranks[JobRank::of(*captures[index])] = places[index];
        for (const auto& [role, number] : places[index].places)
            sizesSeen[role] = std::max(sizesSeen[role], number + 1);
    }
    for (auto& [jobRank, place] : layout.ranks)
        place.sizes.insert(sizesSeen.begin(), sizesSeen.end());
    if (sizesSeen.empty() && captures.size() > 1)
        inferFromGroups(layout, communicationOf(openCase, progress), traitsOf(openCase, progress));
    return layout;
}

} // namespace

MaybeNumber RankPlace::placeIn(const std::string& role) const
{
    return places.contains(role) ? MaybeNumber(places.at(role)) : std::nullopt;
}

MaybeNumber RankPlace::stage() const
{
    return sizes.contains("pp") && sizes.at("pp") > 1 ? placeIn("pp") : std::nullopt;
}

const RankPlace& JobLayout::of(const JobRank& jobRank) const
{
    static const RankPlace unknown;
    return ranks.contains(jobRank) ? ranks.at(jobRank) : unknown;
}

RankPlace placeInMetadata(const Capture& capture)
{
    RankPlace place;
    takeGroups(capture, place);
    takeSizes(capture, place);
    takeFolderName(capture, place);
    return place;
}

const JobLayout& layoutOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<JobLayout>(progress, [&] { return readLayout(openCase, progress); });
}

} // namespace faultline::performance

#include "core/performance/device/parallel_groups.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace faultline::performance {

std::vector<ParallelGroup> parallelGroupsOf(const CaptureInfo& capture)
{
    const auto property = capture.properties.find("parallel_group_info");
    if (property == capture.properties.end())
        return {};

    auto info = nlohmann::json::parse(property->second, nullptr, false);
    if (!info.is_object())
        return {};
    std::vector<ParallelGroup> groups;
    for (const auto& entry : info.items()) {
        nlohmann::json& facts = entry.value();
        if (!facts.is_object() || !facts["group_name"].is_string() || !facts["global_ranks"].is_array() ||
            !std::ranges::all_of(facts["global_ranks"], &nlohmann::json::is_number_integer))
            continue;
        groups.push_back({.name = entry.key(),
                          .role = facts["group_name"].get<std::string>(),
                          .ranks = facts["global_ranks"].get<std::vector<std::int64_t>>()});
    }
    return groups;
}

std::string titleOfGroup(const std::string& role, const std::vector<std::int64_t>& ranks)
{
    constexpr std::size_t mostListed = 4;
    const bool isUnbroken =
        ranks.size() > 2 && std::ranges::is_sorted(ranks) && ranks.back() - ranks.front() + 1 == std::ssize(ranks);
    if (isUnbroken)
        return fmt::format("{} [{}-{}]", role, ranks.front(), ranks.back());
    if (ranks.size() <= mostListed)
        return fmt::format("{} [{}]", role, fmt::join(ranks, ","));
    return fmt::format("{} [{},{},…,{}]", role, ranks[0], ranks[1], ranks.back());
}

std::string hashOfGroup(std::string_view name)
{
    std::uint32_t high = 0;
    std::uint32_t low = 0;
    for (const char letter : name) {
        high = high * 29 + static_cast<unsigned char>(letter);
        low = low * 131 + static_cast<unsigned char>(letter);
    }
    return std::to_string((std::uint64_t{high} << 32) | low);
}

} // namespace faultline::performance

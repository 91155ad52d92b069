#pragma once

#include "core/case/query/job_rank.h"
#include "core/case/query/open_case.h"

#include <array>
#include <map>

namespace faultline::performance {

inline constexpr std::array parallelRoles = {"tp", "pp", "dp", "cp", "ep"};

/// Where a rank stands in each kind of parallelism. What is not known has no entry.
struct RankPlace {
    std::map<std::string, std::int64_t> places; ///< By role, from 0.
    std::map<std::string, std::int64_t> sizes;
    bool isInferred = false; ///< From its collectives, since no metadata tells. Absent ranks are then not counted.

    MaybeNumber placeIn(const std::string& role) const;
    /// Not set without a pipeline.
    MaybeNumber stage() const;
};

struct JobLayout {
    std::map<JobRank, RankPlace> ranks;

    const RankPlace& of(const JobRank& jobRank) const;
};

/// From the framework's groups, from Megatron's sizes, or from the name of vLLM's folder. It is quick.
RankPlace placeInMetadata(const Capture& capture);

/// Computed once. Where no capture has metadata, it goes by the groups of the collectives.
const JobLayout& layoutOf(const OpenCase& openCase, Progress& progress);

} // namespace faultline::performance

#pragma once

#include "core/performance/communication/collectives.h"

namespace faultline::performance {

struct CommScope : Scope {
    std::optional<std::size_t> group;
    std::string kind; ///< Empty for all.

    /// A collective or a link.
    template<typename Part>
    bool covers(const Part& part) const
    {
        return has(part.jobRank, part.step) && (!group || group == part.group) && (kind.empty() || kind == part.kind);
    }
};

/// The sums for each rank.
Table commRankTable(const Communication& all, const CommScope& scope);

/// The longest collectives, at most `limit`; all if it is 0.
Table collectiveTable(const Communication& all, const CommScope& scope, std::size_t limit);

/// For each rank and transport. `SDMA` is the sum of HCCS, PCIE and SIO.
Table bandwidthTable(const Communication& all, const CommScope& scope);

/// The links of each group, summed over steps and kinds of operation.
std::vector<RankLink> summedLinks(const Communication& all, const CommScope& scope);
Table linkTable(const Communication& all, const CommScope& scope);
Table commGroupTable(const Communication& all, const CommScope& scope);

} // namespace faultline::performance

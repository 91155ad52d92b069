#pragma once

#include <set>
#include <string>

namespace faultline::inline cases {

struct DomainFilter {
    std::set<std::string> included;
    std::set<std::string> excluded; ///< Has no effect if any domain is included.

    bool allows(const std::string& domain) const
    {
        return included.empty() ? !excluded.contains(domain) : included.contains(domain);
    }
};

} // namespace faultline::inline cases

#pragma once

#include "core/case/model/kernel_names.h"
#include "core/case/model/slice.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace faultline::inline cases {

/// Remembers the role of each kernel name: a capture has millions of kernels, but few names. For one thread at a time.
class KernelRoleCache {
public:
    /// Calls `findRole` only for a name that is new.
    template<typename FindRole>
    KernelRole of(StringId name, const FindRole& findRole)
    {
        const auto number = static_cast<std::size_t>(name);
        if (number < m_roles.size() && m_roles[number])
            return *m_roles[number];
        const KernelRole role = findRole();
        if (number < maxNames) {
            m_roles.resize(std::max(m_roles.size(), number + 1));
            m_roles[number] = role;
        }
        return role;
    }

private:
    /// A damaged file may hold any id.
    static constexpr std::size_t maxNames = std::size_t{1} << 26;

    std::vector<std::optional<KernelRole>> m_roles; ///< By name.
};

} // namespace faultline::inline cases

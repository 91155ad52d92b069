#pragma once

#include "core/base/table.h"
#include "core/performance/layout/group_roles.h"

namespace faultline::performance {

/// The communication of one rank in the groups of one role.
struct RoleExposure {
    std::string role; ///< Empty if it is not known.
    std::int64_t count = 0;
    Nanos total = 0;
    Nanos exposed = 0; ///< No kernel computed meanwhile. Without kernels, all of it.
    Nanos waiting = 0; ///< The part of that before the last rank had come.
    const Collective* longest = nullptr;
};

/// That with the most exposed time beyond its waiting comes first. `roles` are those of `rolesOfGroups`.
std::vector<RoleExposure> exposureByRole(const Case& source, const Communication& all,
                                         const std::vector<std::string>& roles, const JobRank& jobRank,
                                         MaybeNumber step, const Progress& progress);

/// What would hide it. It fits the framework, the device and the phase.
Message adviceOnExposure(const std::string& role, const CaptureTraits& traits);

Table roleTable(const OpenCase& openCase, const Scope& scope, Progress& progress);

} // namespace faultline::performance

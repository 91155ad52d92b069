#pragma once

#include "core/performance/communication/collectives.h"
#include "core/performance/device/job_traits.h"

namespace faultline::performance {

/// For each group `tp`, `pp`, `dp`, `cp` or `ep`; another name that the framework has given it; or empty. A group
/// that the framework has not described goes by what it carries.
std::vector<std::string> rolesOfGroups(const Communication& all, const JobTraits& traits);

/// `dp` for the framework's `dp_cp`, and so on.
std::string plainRole(const std::string& role);

} // namespace faultline::performance

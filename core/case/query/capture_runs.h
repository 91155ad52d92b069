#pragma once

#include "core/case/file/case.h"

#include <vector>

namespace faultline::inline cases {

/// The clocks of two hosts of one run differ by no more than this.
constexpr Nanos largestHostSkew = oneDay;

/// What tells the capture's host from others, if anything does.
std::optional<std::string> hostIdentityOf(const Capture& capture);

/// The captures of each run of a job, in the order of the case. The earliest run comes first.
std::vector<std::vector<const Capture*>> capturesByRun(const Case& source);

} // namespace faultline::inline cases

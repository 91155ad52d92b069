#pragma once

#include "core/base/progress.h"
#include "core/case/file/case.h"
#include "core/precision/model/number_finding.h"

namespace faultline::precision {

/// The rank and the call in which NaN or an overflow began, in the first step of the case's dumps that has one.
std::optional<NumberFinding> findNanOrigin(const Case& source, const Progress& progress);

} // namespace faultline::precision

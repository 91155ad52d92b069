#pragma once

#include "core/document/analysis.h"

#include <span>
#include <string_view>

namespace faultline {

/// In the order of their commands in the help, their pages and their sections of a report.
std::span<const Analysis> analyses();
/// Null if there is none.
const Analysis* findAnalysis(std::string_view id);

} // namespace faultline

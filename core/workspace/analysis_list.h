#pragma once

#include "core/document/analysis.h"

#include <span>
#include <string_view>

namespace faultline::workspace {

/// In the order of their commands in the help, their pages and their sections of a report.
std::span<const document::Analysis> analyses();
/// Null if there is none.
const document::Analysis* findAnalysis(std::string_view id);

} // namespace faultline::workspace

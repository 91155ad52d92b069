#pragma once

#include "core/document/analysis.h"
#include "widgets/compare/compare_services.h"
#include "widgets/shell/page.h"

#include <span>
#include <vector>

namespace faultline::widgets {

/// All pages of a case, in the order of their tabs. Each of `allAnalyses` that has no page of its own gets the generic
/// one; they must outlive the pages.
std::vector<PageKind> pageList(const CompareServices& services, std::span<const document::Analysis> allAnalyses);

} // namespace faultline::widgets

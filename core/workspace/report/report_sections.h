#pragma once

#include "core/workspace/report/report.h"

#include <functional>
#include <span>

namespace faultline::workspace {

struct ReportSection {
    std::string key; ///< For the command line, and stored in cases.
    Message title;
    /// Adds what stands under its heading, which is nothing if the case has nothing for it.
    std::function<void(Report&, Progress&)> compose;
};

/// In their order, with one for each analysis.
std::span<const ReportSection> reportSections();

} // namespace faultline::workspace

#include "core/workspace/analysis_list.h"

#include <algorithm>

namespace faultline {

// Each line names a function that returns an `Analysis`, and is defined in a file of its own.
// clang-format off
#define FAULTLINE_ANALYSES(ANALYSIS) \
    ANALYSIS(findingsAnalysis) \
    ANALYSIS(stepsAnalysis) \
    ANALYSIS(operatorsAnalysis) \
    ANALYSIS(memoryAnalysis) \
    ANALYSIS(communicationAnalysis) \
    ANALYSIS(criticalPathAnalysis) \
    ANALYSIS(rangesAnalysis)
// clang-format on

#define FAULTLINE_DECLARE(function) Analysis function();
FAULTLINE_ANALYSES(FAULTLINE_DECLARE)

std::span<const Analysis> analyses()
{
#define FAULTLINE_CALL(function) function(),
    static const std::vector<Analysis> all = {FAULTLINE_ANALYSES(FAULTLINE_CALL)};
    return all;
}

const Analysis* findAnalysis(std::string_view id)
{
    const std::span<const Analysis> all = analyses();
    const auto found = std::ranges::find(all, id, &Analysis::id);
    return found == all.end() ? nullptr : &*found;
}

} // namespace faultline

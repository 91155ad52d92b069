#include "core/workspace/analysis_list.h"

#include <algorithm>

// Each line names a room, and a function in it that returns an `Analysis`.
// clang-format off
#define FAULTLINE_ANALYSES(ANALYSIS) \
    ANALYSIS(performance, findingsAnalysis) \
    ANALYSIS(performance, jobAnalysis) \
    ANALYSIS(performance, clusterAnalysis) \
    ANALYSIS(performance, stepsAnalysis) \
    ANALYSIS(performance, operatorsAnalysis) \
    ANALYSIS(performance, efficiencyAnalysis) \
    ANALYSIS(performance, codeAnalysis) \
    ANALYSIS(performance, memoryAnalysis) \
    ANALYSIS(performance, communicationAnalysis) \
    ANALYSIS(performance, criticalPathAnalysis) \
    ANALYSIS(performance, rangesAnalysis) \
    ANALYSIS(performance, snapshotAnalysis) \
    ANALYSIS(performance, kernelProfileAnalysis) \
    ANALYSIS(performance, requestsAnalysis) \
    ANALYSIS(precision, precisionAnalysis) \
    ANALYSIS(precision, curvesAnalysis) \
    ANALYSIS(precision, layersAnalysis)
// clang-format on

#define FAULTLINE_DECLARE(room, function)                                                                              \
    namespace faultline::room {                                                                                        \
    document::Analysis function();                                                                                     \
    }
FAULTLINE_ANALYSES(FAULTLINE_DECLARE)

namespace faultline::workspace {

std::span<const document::Analysis> analyses()
{
#define FAULTLINE_CALL(room, function) room::function(),
    static const std::vector<document::Analysis> all = {FAULTLINE_ANALYSES(FAULTLINE_CALL)};
    return all;
}

const document::Analysis* findAnalysis(std::string_view id)
{
    const std::span<const document::Analysis> all = analyses();
    const auto found = std::ranges::find(all, id, &document::Analysis::id);
    return found == all.end() ? nullptr : &*found;
}

} // namespace faultline::workspace

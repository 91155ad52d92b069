#include "core/workspace/job/process_ranks.h"

#include "core/base/re2.h"

namespace faultline::workspace {

std::map<std::int64_t, std::int64_t> ranksOfProcesses(const Case& source, const failures::Diagnosis& diagnosis)
{
    // The profiler names its folder HOST_PID_TIME_ascend_pt.
    static const RE2 folderName(R"(_(\d+)_\d{14,17}_ascend_(?:pt|ms))");
    std::map<std::int64_t, std::set<std::int64_t>> candidates;
    for (const Capture& capture : source.captures()) {
        if (std::int64_t pid = 0; capture.rank && RE2::PartialMatch(capture.label, folderName, &pid))
            candidates[pid].insert(*capture.rank);
    }
    for (const failures::Failure& failure : diagnosis.failures) {
        if (failure.pid && failure.rank)
            candidates[*failure.pid].insert(*failure.rank);
    }

    std::map<std::int64_t, std::int64_t> ranks;
    for (const auto& [pid, ofProcess] : candidates) {
        if (ofProcess.size() == 1)
            ranks[pid] = *ofProcess.begin();
    }
    return ranks;
}

} // namespace faultline::workspace

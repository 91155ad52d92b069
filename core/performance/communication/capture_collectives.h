#pragma once

#include "core/performance/communication/collectives.h"

namespace faultline::performance {

/// The communication of one rank. Its collectives and links count groups by their place in `groups`.
struct RankCommunication {
    std::vector<Collective> collectives;
    std::vector<RankLink> links;
    std::vector<CommGroup> groups;
    bool isFromMstx = false;

    /// Finds or adds a group.
    std::size_t groupWith(const std::string& key, const std::string& name = {});
};

/// `steps` are the capture's own rows.
RankCommunication readCaptureCollectives(CaptureScan& scan, std::span<const StepRow> steps);

/// Adds what the profiler's results know and the events do not.
void addProfilersCollectives(const Case& source, const Runs& runs, std::map<JobRank, RankCommunication>& jobRanks);

} // namespace faultline::performance

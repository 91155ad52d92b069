#pragma once

#include "core/chips/history/history.h"
#include "core/failures/timeline_link.h"

namespace faultline::chips {

/// The user's word on which host wrote logs.
struct NamedHost {
    std::string name;
    std::optional<std::string> origin; ///< Of the faults that it is about. Without it, it is about the whole case.
};

/// Of a path `HOST:PATH`. Empty for any other.
std::string fetchedHostOf(const std::string& path);

/// Logs do not name their host. This sets the host that the user has named, or else that of a path `HOST:PATH`.
void setGivenHosts(failures::Diagnosis& diagnosis, const NamedHost& named);

/// Gives the other faults the host that was named for them earlier, or that of the profile of their process.
void inferHosts(failures::Diagnosis& diagnosis, const Case& source, const failures::TimelineLinks& links,
                const NamedHost& named, const History& history);

/// The physical id of each fault's chip, in the order of the diagnosis. It is set only where it is sure.
std::vector<std::optional<std::int64_t>> slotsOfFaults(const failures::Diagnosis& diagnosis, const History& history);

/// Equal whenever the same logs are diagnosed.
std::string historyKeyOf(const Fault& fault);

} // namespace faultline::chips

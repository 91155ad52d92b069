#include "core/failures/failure/place.h"

#include <vector>

namespace faultline::failures {

Message Place::title() const
{
    std::vector<Message> parts;
    if (rank)
        parts.push_back(msg("Rank %1").with(*rank));
    if (!host.empty())
        parts.push_back(verbatim(host));
    if (device)
        parts.push_back(msg("device %1").with(*device));
    if (pid && !rank && !device)
        parts.push_back(msg("process %1").with(*pid));
    if (!address.empty() && host.empty())
        parts.push_back(verbatim(address));

    if (!rank || parts.size() == 1)
        return parts.empty() ? Message() : joined(parts, ", ");
    return msg("%1 (%2)").with(parts.front(), joined({parts.begin() + 1, parts.end()}, ", "));
}

} // namespace faultline::failures

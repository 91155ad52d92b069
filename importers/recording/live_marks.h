#pragma once

#include "core/case/model/domain_filter.h"
#include "core/hosts/recording/collector/wire.h"
#include "importers/lanes/import_work.h"
#include "importers/lanes/vendor_lanes.h"

namespace faultline::importers {

inline MaybeId knownPlace(std::uint32_t place)
{
    return place == wire::unknownPlace ? std::nullopt : MaybeId(place);
}

/// A mark, or one end of a range, on the host or on a stream.
struct LiveMark {
    wire::Record record;
    StringId name = StringId::Empty;
    StringId domain = StringId::Empty;
};

/// Joins the ends of ranges and adds them to their lanes. One that never closed lasts until `latest`.
/// Returns the steps among them.
std::vector<Step> addLiveMarks(std::vector<LiveMark> marks, const DomainFilter& filter, Nanos latest,
                               const ImportWork& work, const std::string& file);

} // namespace faultline::importers

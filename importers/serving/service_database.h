#pragma once

#include "core/case/building/capture_builder.h"
#include "importers/format/format.h"
#include "importers/serving/serving_events.h"

namespace faultline::importers {

/// Adds the events of one `ms_service_*.db` as parts, which are read side by side. The kernels that MSPTI has recorded
/// go onto lanes.
void readServiceDatabase(const InputPath& file, const ReadContext& context, std::vector<ServingEvents>& parts,
                         CaptureBuilder& builder, ImportReport& report);

/// From its first event to its last. Nothing if that cannot be told quickly.
std::optional<TimeRange> timeOfServiceDatabase(const Path& path);

} // namespace faultline::importers

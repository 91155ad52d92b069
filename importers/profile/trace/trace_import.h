#pragma once

#include "importers/input/input_path.h"
#include "importers/profile/tables/kernel_table.h"

namespace faultline::importers {

/// What the files around a trace say about it.
struct TraceContext {
    MaybeId device;
    std::optional<Nanos> bootTime; ///< The msprof of 2023 counts time from there.
};

/// Reads the files as one trace into the builder, and fills in what they say of `info`.
/// Returns whether they were read to their end.
bool importTrace(const std::vector<InputPath>& files, const TraceContext& context, KernelTable& kernels,
                 CaptureInfo& info, const ImportWork& work);

} // namespace faultline::importers

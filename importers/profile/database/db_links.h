#pragma once

#include "importers/profile/database/device_tables.h"

namespace faultline::importers {

/// The slices of one file by their connection ids.
struct Connections {
    FrameworkRows framework;
    IdIndex<CannCall> cannCalls;
    MstxRows mstx;
    IdIndex<DeviceSlice> device;
};

/// Adds every flow: operator to launch to kernel, through the task queue, forward to backward, and MSTX.
void linkSlices(const Connections& connections, CaptureBuilder& builder);

} // namespace faultline::importers

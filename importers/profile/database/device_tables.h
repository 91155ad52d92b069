#pragma once

#include "importers/profile/database/host_tables.h"

namespace faultline::importers {

/// A slice on a device that a host event may lead to.
struct DeviceSlice {
    SliceRef slice;
    SliceKind kind = SliceKind::Task;
};

/// Reads `TASK`, the tables that describe its rows, and `COMMUNICATION_OP`. Returns the slices by `connectionId`.
IdIndex<DeviceSlice> readDeviceTables(const DbContext& context, const IdIndex<MstxEvent>& mstxEvents);

} // namespace faultline::importers

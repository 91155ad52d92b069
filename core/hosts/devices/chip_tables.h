#pragma once

#include "core/base/table.h"
#include "core/hosts/devices/chip.h"

namespace faultline::hosts {

Table chipTable(const DeviceReading& reading);
Table processTable(const DeviceReading& reading);

/// One row for each active code, with what the driver and our own table say of it.
Table healthCodeTable(const DeviceReading& reading);

/// "8 chips through DCMI, driver 24.1.0. All are healthy."
Message describeReading(const DeviceReading& reading);

} // namespace faultline::hosts

#pragma once

#include "core/base/table.h"
#include "core/hosts/devices/device_reader.h"

namespace faultline::hosts {

struct HostCheck {
    enum Status : std::uint8_t { Ok, Warning, Failed, Skipped };

    std::string id;
    Status status = Ok;
    Message found;
    Message fix; ///< Empty if there is nothing to mend.
};

struct Checkup {
    std::vector<HostCheck> checks;

    bool hasFailed() const;
    Message headline(const Host& host) const;

    /// Rows of `check`, `status`, `found` and `fix`.
    Table table() const;
};

/// Whether the reader's host can run and profile a job. With `trains`, it also trains a tiny network there.
/// Throws only if the host cannot be reached.
Checkup checkHost(const DeviceReader& devices, bool trains, Progress& progress);

} // namespace faultline::hosts

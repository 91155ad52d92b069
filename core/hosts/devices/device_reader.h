#pragma once

#include "core/base/path.h"
#include "core/base/platform/system.h"
#include "core/base/progress.h"
#include "core/hosts/devices/chip.h"
#include "core/hosts/ssh/host.h"

#include <chrono>
#include <filesystem>

namespace faultline::hosts {

/// The hidden command with which Faultline runs as the child that calls DCMI.
constexpr const char* dcmiCommand = "read-dcmi";

/// Reads the chips of a host: on this machine through DCMI if that is there, and else through npu-smi.
struct DeviceReader {
    Host host;
    std::chrono::seconds patience{30}; ///< With a driver that hangs.
    Path program = ownProgram();

    /// A machine without the driver is no error. Errors name the host.
    DeviceReading read(const Progress& progress) const;
};

/// What to tell a user whose host has no driver.
Message noDriverAdvice(const Host& host);

} // namespace faultline::hosts

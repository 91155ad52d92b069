#pragma once

#include "core/hosts/devices/chip.h"

#include <ostream>

// DCMI's calls may hang or crash, and must not overlap, so they are made in a child process that does nothing else.
namespace faultline::hosts {

/// The child's side. It prints a line for each thing that it has read, so that a hang loses only what follows.
void printDcmiReading(std::ostream& out);

/// The parent's side. The source is `None` if there is no library. Throws if the driver refused.
DeviceReading parseDcmiReading(std::string_view printed);

} // namespace faultline::hosts

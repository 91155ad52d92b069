#pragma once

#include "core/chips/results/stress_run.h"
#include "core/hosts/devices/device_reader.h"
#include "core/hosts/ssh/printed_facts.h"

namespace faultline::chips {

/// A chip of a host, with all that tells it from others.
struct HostChip {
    hosts::Chip reading;
    ChipIdentity identity;     ///< Without the host.
    std::int64_t slot = 0;     ///< As in the identity.
    std::int64_t logical = 0;  ///< On the host, outside containers.
    std::vector<Message> gaps; ///< What the reading of the host lacks.
};

/// What `host/stress_facts.sh` prints.
hosts::PrintedFacts stressFactsOf(const hosts::Host& host, const Progress& progress);

/// The N of each `/dev/davinciN`, ascending. A chip's logical id is its place here.
std::vector<std::int64_t> deviceNodesIn(const hosts::PrintedFacts& facts);

/// Also asks npu-smi for the ids and ECC counts that its table lacks. Throws if there is no driver.
std::vector<HostChip> readHostChips(const hosts::DeviceReader& reader, const std::vector<std::int64_t>& nodes,
                                    const Progress& progress);

/// By logical id, as `StressRun::voltageBefore`. It takes asys and root on bare metal, and is empty without them.
std::map<std::int64_t, std::string> readVoltages(const hosts::Host& host, const std::vector<HostChip>& chips,
                                                 const Progress& progress);

} // namespace faultline::chips

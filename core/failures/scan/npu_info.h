#pragma once

#include "core/failures/logs/log_record.h"

namespace faultline::failures {

/// HCCL rides out a shorter outage of a port.
constexpr Nanos longestHarmlessOutage = 30 * oneSecond;

/// Reads `npu_info_before.txt` or `npu_info_after.txt`: commands, each followed by its output. They give the devices'
/// addresses, the versions, and health events. A link that stayed down counts as the event of a port that went down.
void readNpuInfo(const std::string& file, std::string_view text, LogContent& content);

} // namespace faultline::failures

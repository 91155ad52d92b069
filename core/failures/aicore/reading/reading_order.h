#pragma once

#include "core/failures/logs/log_record.h"

#include <string>
#include <vector>

namespace faultline::failures {

struct PlacedRecord {
    const LogRecord* record = nullptr;

    const std::string& origin() const { return record->clue.origin; }

    /// Consoles and logs of one host name a process alike. Without a pid, a name holds within its file only.
    std::string process() const { return record->clue.process() + '\n' + record->speaker.key(); }
};

/// Logs come first, merged by process and time; then consoles, as printed. Copies of a record are dropped.
std::vector<PlacedRecord> inReadingOrder(const std::vector<LogContent>& files);

} // namespace faultline::failures

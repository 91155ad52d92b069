#pragma once

#include "core/failures/aicore/reading/launch_lines.h"
#include "core/failures/logs/log_record.h"

#include <set>

namespace faultline::failures {

/// A fault while lines are still being added to it.
struct Draft {
    Fault fault;
    std::string position; ///< Chip and die, or the `device(N)` of older reports.
    std::set<std::int64_t> serials;
    std::optional<std::int64_t> thread;
    std::optional<std::size_t> extensible; ///< The core whose extension is still to come.
    bool hasKernelLine = false;
    bool isFromConsole = false;
    LaunchLines launch;
};

template<typename Value>
void fillIn(std::optional<Value>& target, const std::optional<Value>& value)
{
    if (!target)
        target = value;
}

template<typename Value>
bool areCompatible(const std::optional<Value>& left, const std::optional<Value>& right)
{
    return !left || !right || left == right;
}

void addCore(Draft& draft, const CoreReport& core);
void applyKernelLine(Draft& draft, const Clue& clue);
void attach(Draft& draft, const LogRecord& record);
void takeIdsFromTrigger(Draft& draft);

/// False, with nothing changed, if the dump of registers is of another fault.
bool mergeDump(Fault& fault, const Fault& dump);

} // namespace faultline::failures

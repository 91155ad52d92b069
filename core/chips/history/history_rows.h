#pragma once

#include "core/base/sqlite/sqlite.h"
#include "core/chips/history/records.h"

namespace faultline::chips {

// Between the history's tables and values. Each `select…` is the start of a query whose rows the function after it
// reads.

extern const std::string selectRuns;
StressRun runFrom(const Statement& row);

extern const std::string selectFaults;
PastFault faultFrom(const Statement& row);

extern const std::string selectChips;
ChipSummary chipFrom(const Statement& row);

/// Writes a new run if its id is 0, and else replaces that one.
extern const std::string replaceRun;
void bindRun(Statement& statement, const StressRun& run);

extern const std::string replaceFault;
void bindFault(Statement& statement, const PastFault& fault);

template<typename Read>
auto allRows(Statement& query, const Read& read)
{
    std::vector<std::invoke_result_t<Read, Statement&>> values;
    while (query.next())
        values.push_back(read(query));
    return values;
}

inline std::optional<Nanos> offsetOf(const std::optional<Moment>& moment)
{
    return moment ? moment->utcOffset : std::nullopt;
}

/// With its summary worked out anew, and without its slot mates. Throws if there is no such chip.
ChipRecord readChipRecord(const Database& history, std::int64_t chip);

/// The name under which the history knows a host.
std::string knownHostName(const Database& history, std::string_view name);

} // namespace faultline::chips

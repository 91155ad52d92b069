#pragma once

#include "core/chips/results/found_run.h"

#include <map>

namespace faultline::chips {

/// Reads the JSON Lines of the module `faultline_stress`. A call has two: one before it, and one after.
class RecordLineReader {
public:
    explicit RecordLineReader(FoundRuns& found) : m_found(found) {}

    static bool isRecord(std::string_view line);

    /// False if it is damaged.
    bool addLine(std::string_view line);
    void finish();

    static std::string digestOf(std::string_view id) { return "record " + std::string(id); }

private:
    bool addRecord(std::string_view text);

    FoundRuns& m_found;
    std::map<std::string, FoundRun> m_started; ///< By digest.
};

} // namespace faultline::chips

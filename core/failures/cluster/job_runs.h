#pragma once

#include "core/base/time.h"
#include "core/failures/logs/log_record.h"

#include <map>
#include <span>

namespace faultline::failures {

/// A folder of logs outlives its jobs. This tells the starts of a job apart, and numbers them from 0.
class JobRuns {
public:
    /// The facts must outlive it.
    explicit JobRuns(std::span<const LogFacts> allFacts);

    std::size_t count() const { return m_count; }

    /// By the process, or else by the time. Nothing if neither tells.
    std::optional<std::size_t> runOf(const std::string& process, const std::string& origin,
                                     const std::string& time) const;
    /// The clues of each run. What holds for all runs, such as the addresses of a host's devices, is in each.
    std::vector<std::vector<LogFacts>> factsOfEachRun() const;

private:
    std::span<const LogFacts> m_facts;
    std::size_t m_count = 1;
    std::map<std::string, std::size_t> m_runOfProcess;
    std::map<std::string, std::map<Nanos, std::size_t>> m_startsOnHost; ///< By origin; under "" for any other host.
};

} // namespace faultline::failures

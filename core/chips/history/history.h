#pragma once

#include "core/base/path.h"
#include "core/base/sqlite/sqlite.h"
#include "core/chips/history/records.h"

#include <functional>

namespace faultline::chips {

/// Which runs or faults are wanted. What is not set lets all through.
struct HistoryFilter {
    std::string host;
    std::optional<std::int64_t> device; ///< The slot; or the tool's number where that is not known.
    std::optional<std::int64_t> chip;
    std::optional<Moment> since; ///< Without a zone, this and the next go by each host's own clock.
    std::optional<Moment> until;
    std::string test; ///< This and the next are for runs only.
    std::optional<StressVerdict> verdict;
    std::size_t newest = 0; ///< Only so many.
};

struct Fleet {
    std::vector<ChipSummary> chips; ///< By host and slot; also those that are out of service.
    std::vector<DayTally> days;
    std::int64_t runsWithoutChip = 0;
    std::int64_t faultsWithoutChip = 0;
    std::int64_t failuresWithoutChip = 0; ///< Among those runs.
    Nanos now = 0;
    bool isSynthetic = false;

    /// "96 chips on 12 hosts: 1 faulty, 2 to watch, 93 healthy."
    Message headline() const;
};

/// The history of stress tests and faults, for reading, on one thread. Errors are thrown as an `Error`.
class History {
public:
    explicit History(const Path& path);

    Fleet fleet() const;
    ChipRecord record(std::int64_t chip) const;

    /// The chip that a slot held then.
    std::optional<std::int64_t> chipAt(std::string_view host, std::int64_t slot, Nanos time = latestTime) const;

    /// By its id here, its die id or its serial number.
    std::optional<std::int64_t> chipNamed(const std::string& name) const;

    /// The name under which the history knows a host.
    std::string nameOfHost(std::string_view name) const;

    /// Of any chip of the host; empty if none is known.
    std::string modelOn(std::string_view host) const;

    /// Oldest first. The file is not locked while `visit` runs.
    void forEachRun(const HistoryFilter& filter, bool withOutput, const std::function<void(StressRun)>& visit) const;
    std::vector<StressRun> runs(const HistoryFilter& filter) const;
    std::string outputOf(std::int64_t run) const;

    /// Oldest first.
    std::vector<PastFault> faults(const HistoryFilter& filter) const;
    std::vector<PastFault> faultsWithSignature(const std::string& signature) const;

    std::optional<PastFault> fault(const std::string& key) const;

    /// Whether the user has ever given this name as the host of some logs.
    bool wasNamed(const std::string& host) const;

    /// All names of all hosts.
    std::set<std::string> hostNames() const;

    bool isSynthetic() const;

    /// What ages count up to: the present, unless it is synthetic.
    Nanos now() const;

private:
    Statement filtered(const std::string& select, const HistoryFilter& filter, bool isOfRuns) const;
    std::vector<DayTally> days() const;

    mutable Database m_history;
};

} // namespace faultline::chips

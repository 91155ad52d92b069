#pragma once

#include "core/failures/aicore/fault_context.h"
#include "core/failures/cluster/host_names.h"
#include "core/failures/failure/failure.h"

#include <map>
#include <vector>

namespace faultline::failures {

/// One process of a run, or a peer that only others tell of.
struct JobProcess {
    std::string origin;
    Place place;
    std::optional<std::int64_t> logicalDevice;
    std::string server; ///< The address of its host.
    std::map<std::string, std::int64_t> ranksInGroups;
    std::string lastGroup; ///< The one that it has entered last.
    std::optional<Nanos> start;
    std::optional<Nanos> recovery; ///< When it last went on after an error.
    std::string tls;
    bool hasLogs = true;
};

/// Its index in `Job::processes`.
using ProcessId = std::size_t;

struct CommGroup {
    std::int64_t size = 0;
    std::map<std::int64_t, ProcessId> members; ///< By their rank in the group, as far as their logs are here.
};

/// Who is who in one run. Logs name a process by its pid, a rank in some group, a device or one of three addresses.
class Job {
public:
    /// The index must outlive it.
    Job(const EvidenceIndex& index, const HostNames& hosts);

    const EvidenceIndex& index() const { return m_index; }

    const std::vector<JobProcess>& processes() const { return m_processes; }

    const std::map<std::string, CommGroup>& groups() const { return m_groups; }

    /// Whether the ranks of this group are those of the job.
    bool isWholeJob(const std::string& group) const { return m_groupsOfWholeJob.contains(group); }

    /// How many ranks of the job have left no logs here, as far as is known.
    std::int64_t absentRankCount() const;

    /// Their numbers. Empty unless the ranks of the job are known.
    std::vector<std::int64_t> absentRanks() const;
    /// Whether it is known that no process of the job is on the chip of this physical device.
    bool leavesUnused(const std::string& origin, std::int64_t device) const;

    Nanos collectiveLimit() const { return m_collectiveLimit; }

    Nanos connectLimit() const { return m_connectLimit; }

    /// The group that a failed collective names, or else the one in its tag.
    std::string groupOfCollective(ProcessId process, const Clue& collective) const;

    std::optional<ProcessId> writerOf(const Clue& clue) const;
    std::optional<ProcessId> ofDevice(const std::string& origin, std::int64_t device) const;
    std::optional<ProcessId> ofGroupRank(const std::string& group, std::optional<std::int64_t> rank) const;
    /// An address inside a host means something only on that of `asker`.
    std::optional<ProcessId> atAddress(const std::string& address, ProcessId asker) const;
    /// By `10.0.0.7/3`, as heartbeats and transports name a device.
    std::optional<ProcessId> atServer(const std::string& serverAndDevice) const;
    /// The one with this rank, address or pid. It is added if there is none.
    ProcessId findOrAdd(Place place, const std::string& origin, bool hasLogs);

    /// Fills in what the failure lacks of its host, device, rank and pid. Returns its process, if that is known.
    std::optional<ProcessId> locate(Failure& failure) const;

    /// On the clock of the host that started first, where that of `origin` is far from it.
    std::optional<Nanos> commonClock(const std::string& origin, const std::string& time) const;
    /// The largest of these corrections.
    Nanos largestSkew() const;

private:
    ProcessId addWriter(const Clue& clue);
    void addMember(const Clue& clue);
    void addFailedCollective(const Clue& clue);
    void addRanksOfJob();
    void addSkews();
    std::set<std::int64_t> ranksWithLogs() const;
    std::int64_t largestGroupSize() const;
    void indexProcesses();
    std::optional<ProcessId> processOf(const Failure& failure) const;
    std::string nameOfHost(const std::string& origin) const;

    const EvidenceIndex& m_index;
    const HostNames& m_hosts;
    std::vector<JobProcess> m_processes;
    std::map<std::string, CommGroup> m_groups;
    std::set<std::string> m_groupsOfWholeJob;
    Nanos m_collectiveLimit = 1836 * oneSecond;
    Nanos m_connectLimit = 120 * oneSecond;
    std::map<std::string, Nanos> m_skews; ///< By origin.

    using OnHost = std::pair<std::string, std::int64_t>;
    std::map<std::string, ProcessId> m_byKey; ///< By `Clue::process`.
    std::map<OnHost, ProcessId> m_byPid;
    std::map<OnHost, ProcessId> m_byDevice;
    std::map<std::int64_t, ProcessId> m_byRank;
    std::map<std::string, ProcessId> m_byServer;
    std::map<std::string, ProcessId> m_absentByAddress;
    /// Origin and device. The key of an address inside a host starts with the origin.
    std::map<std::string, OnHost> m_devicesAtAddress;
};

} // namespace faultline::failures

#pragma once

#include "core/failures/cluster/job.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace faultline::failures {

/// What a process waits in.
struct Wait {
    std::string group;                    ///< Empty if it waits for `peer` alone, or if nothing more is known.
    std::optional<std::int64_t> sequence; ///< Which collective of the group.
    std::string call;                     ///< What must be equal on all members. Empty if it is not known.
    std::optional<ProcessId> peer;
};

/// Who waits for whom. Timeouts in logs and the dumps of flight recorders fill it alike.
class WaitGraph {
public:
    /// Those at the ends of the graph, by why the others wait for them.
    struct Ends {
        std::vector<ProcessId> absent;   ///< They have not made the call, and wait for nobody.
        std::vector<ProcessId> stuck;    ///< Others have finished the collective in which they still are.
        std::vector<ProcessId> diverged; ///< They called something else than most members.
        /// Two members with different calls, of which neither is in a minority.
        std::optional<std::pair<ProcessId, ProcessId>> tie;
    };

    /// `next` is its first collective of the group that is not finished, if that is known.
    void addMember(const std::string& group, ProcessId process, std::optional<std::int64_t> next = {});
    /// Only the first wait of a process counts.
    void addWait(ProcessId process, Wait wait);
    /// After all members and waits.
    void link();

    const std::map<ProcessId, Wait>& waits() const { return m_waits; }

    Ends ends() const;
    /// The longest of the shortest ways from a waiter to `root`. Empty if nobody waits for it.
    std::vector<ProcessId> chainTo(ProcessId root) const;
    /// How many wait for it, through others too.
    std::size_t waiterCountOf(ProcessId root) const;
    /// Processes of which each waits for the next, and the last for the first. Empty if there are none.
    std::vector<ProcessId> circle() const;

private:
    /// One collective, or one wait for a peer.
    struct Meeting {
        std::vector<ProcessId> there;
        std::vector<ProcessId> behind;
        bool hasMembersPast = false;
        bool isWithPeer = false;
    };

    void sortMembers(const Wait& wait, std::size_t place);
    void addDivergence(const Meeting& meeting, Ends& ends) const;
    /// Each waiter with the process that it waits for, the nearest to `root` first.
    std::vector<std::pair<ProcessId, ProcessId>> waitersOf(ProcessId root) const;

    std::map<std::string, std::map<ProcessId, std::optional<std::int64_t>>> m_members;
    std::map<ProcessId, Wait> m_waits;
    std::vector<Meeting> m_meetings;
    std::map<ProcessId, std::size_t> m_meetingOfWaiter;
    std::multimap<ProcessId, std::size_t> m_meetingsHeldUpBy;
};

} // namespace faultline::failures

// The ranks that report a timeout are those that waited. For the ranks at one collective, each other member of the
// group is *past* it, or else *behind*. One that is behind may wait in another group, and is followed there:
//
//   ranks 0 and 1   wait in group DP    rank 2 is behind
//   rank 2          waits in group TP   rank 3 is behind
//   rank 3          waits nowhere       it is the end of the chain 0 -> 2 -> 3
//
// The waiters of one collective share one `Meeting`, so the graph grows with the members and not with their pairs.

#include "core/failures/cluster/wait_graph.h"

#include <algorithm>
#include <set>
#include <utility>

namespace faultline::failures {

void WaitGraph::addMember(const std::string& group, ProcessId process, std::optional<std::int64_t> next)
{
    std::optional<std::int64_t>& known = m_members[group][process];
    known = std::max(known, next);
}

void WaitGraph::addWait(ProcessId process, Wait wait)
{
    if (m_waits.contains(process))
        return;
    if (!wait.group.empty())
        addMember(wait.group, process, wait.sequence);
    m_waits.emplace(process, std::move(wait));
}

void WaitGraph::link()
{
    std::set<std::string> unnumbered;
    for (const auto& [process, wait] : m_waits) {
        if (!wait.sequence)
            unnumbered.insert(wait.group);
    }

    std::map<std::pair<std::string, std::optional<std::int64_t>>, std::size_t> collectives;
    for (auto& [process, wait] : m_waits) {
        if (unnumbered.contains(wait.group))
            wait.sequence.reset();
        std::size_t place = m_meetings.size();
        if (!wait.group.empty())
            place = collectives.try_emplace({wait.group, wait.sequence}, place).first->second;
        else if (!wait.peer)
            continue;
        if (place == m_meetings.size())
            m_meetings.push_back({.isWithPeer = wait.group.empty()});
        m_meetings[place].there.push_back(process);
        m_meetingOfWaiter[process] = place;
    }

    for (std::size_t place = 0; place < m_meetings.size(); ++place) {
        sortMembers(m_waits.at(m_meetings[place].there.front()), place);
        for (const ProcessId process : m_meetings[place].behind)
            m_meetingsHeldUpBy.emplace(process, place);
    }
}

void WaitGraph::sortMembers(const Wait& wait, std::size_t place)
{
    Meeting& meeting = m_meetings[place];
    if (wait.group.empty()) {
        meeting.behind.push_back(wait.peer.value_or(0));
        return;
    }
    for (const auto& [member, next] : m_members.at(wait.group)) {
        const auto own = m_meetingOfWaiter.find(member);
        if (own != m_meetingOfWaiter.end() && own->second == place)
            continue;
        if (wait.sequence && next > wait.sequence)
            meeting.hasMembersPast = true;
        else
            meeting.behind.push_back(member);
    }
}

WaitGraph::Ends WaitGraph::ends() const
{
    Ends ends;
    std::set<ProcessId> absent;
    for (const Meeting& meeting : m_meetings) {
        // A link ends at a peer that names no further one, even if that peer has lost the link too.
        for (const ProcessId process : meeting.behind) {
            if (meeting.isWithPeer ? !m_meetingOfWaiter.contains(process) : !m_waits.contains(process))
                absent.insert(process);
        }
        if (meeting.behind.empty() && meeting.hasMembersPast)
            ends.stuck.insert(ends.stuck.end(), meeting.there.begin(), meeting.there.end());
        else if (meeting.behind.empty())
            addDivergence(meeting, ends);
    }
    ends.absent.assign(absent.begin(), absent.end());
    return ends;
}

void WaitGraph::addDivergence(const Meeting& meeting, Ends& ends) const
{
    std::map<std::string, std::vector<ProcessId>> byCall;
    for (const ProcessId process : meeting.there)
        byCall[m_waits.at(process).call].push_back(process);
    byCall.erase("");
    if (byCall.size() < 2)
        return;

    std::vector<std::vector<ProcessId>> sides;
    for (auto& [call, processes] : byCall)
        sides.push_back(std::move(processes));
    std::ranges::stable_sort(sides, std::greater(), &std::vector<ProcessId>::size);
    if (sides[0].size() == sides[1].size()) {
        ends.tie = {sides[0].front(), sides[1].front()};
        return;
    }
    for (std::size_t side = 1; side < sides.size(); ++side)
        ends.diverged.insert(ends.diverged.end(), sides[side].begin(), sides[side].end());
}

std::vector<std::pair<ProcessId, ProcessId>> WaitGraph::waitersOf(ProcessId root) const
{
    std::vector<std::pair<ProcessId, ProcessId>> found = {{root, root}};
    std::set<std::size_t> seen;
    for (std::size_t next = 0; next < found.size(); ++next) {
        const ProcessId awaited = found[next].first;
        const auto [first, last] = m_meetingsHeldUpBy.equal_range(awaited);
        for (auto held = first; held != last; ++held) {
            if (!seen.insert(held->second).second)
                continue;
            for (const ProcessId waiter : m_meetings[held->second].there) {
                if (waiter != root)
                    found.emplace_back(waiter, awaited);
            }
        }
    }
    found.erase(found.begin());
    return found;
}

std::vector<ProcessId> WaitGraph::chainTo(ProcessId root) const
{
    const std::vector<std::pair<ProcessId, ProcessId>> waiters = waitersOf(root);
    std::map<ProcessId, std::size_t> distances = {{root, 0}};
    ProcessId farthest = root;
    for (const auto& [waiter, awaited] : waiters) {
        distances[waiter] = distances.at(awaited) + 1;
        if (distances.at(waiter) > distances.at(farthest))
            farthest = waiter;
    }
    if (farthest == root)
        return {};

    const std::map<ProcessId, ProcessId> awaitedBy(waiters.begin(), waiters.end());
    std::vector<ProcessId> chain = {farthest};
    while (chain.back() != root)
        chain.push_back(awaitedBy.at(chain.back()));
    return chain;
}

std::size_t WaitGraph::waiterCountOf(ProcessId root) const
{
    return waitersOf(root).size();
}

std::vector<ProcessId> WaitGraph::circle() const
{
    std::set<ProcessId> seen;
    for (const auto& [start, ownMeeting] : m_meetingOfWaiter) {
        std::vector<ProcessId> way;
        ProcessId process = start;
        while (m_meetingOfWaiter.contains(process) && seen.insert(process).second) {
            const std::vector<ProcessId>& behind = m_meetings[m_meetingOfWaiter.at(process)].behind;
            if (behind.empty())
                break;
            way.push_back(std::exchange(process, behind.front()));
        }
        if (const auto again = std::ranges::find(way, process); again != way.end())
            return {again, way.end()};
    }
    return {};
}

} // namespace faultline::failures

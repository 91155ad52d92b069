// A snapshot holds the state at its end, and a history that may lack its start. So it is replayed backwards:
//
//     the end               block A is allocated
//     2  free_completed B   undone: B exists, until event 2
//     1  alloc A            undone: A began at event 1
//     0  free_requested B   undone: its tensor let go of B at event 0
//
// B is left over, and so was there before the history began. Addresses are used again, so only live blocks are matched.

#include "core/performance/snapshots/memory_replay.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <unordered_map>

namespace faultline::performance {

namespace {

constexpr std::int64_t requestPadding = 32;

std::int64_t roundedToBlock(std::int64_t bytes)
{
    constexpr std::int64_t unit = 512;
    return (bytes + unit - 1) / unit * unit;
}

/// torch_npu puts three events for each workspace at the front, although they tell of the end. They become mere
/// remarks, and the workspace counts throughout.
void setWorkspacesApart(AllocatorHistory& history)
{
    std::set<std::int64_t> addresses;
    const std::array triple = {MemoryAction::Workspace, MemoryAction::SegmentAlloc, MemoryAction::Alloc};
    for (std::span rest(history.events);
         rest.size() >= triple.size() &&
         std::ranges::equal(rest.first(triple.size()), triple, {}, &MemoryEvent::action);
         rest = rest.subspan(triple.size())) {
        addresses.insert(rest.front().address);
        for (MemoryEvent& event : rest.first(triple.size()))
            event.action = MemoryAction::Workspace;
    }

    std::erase_if(history.blocks, [&](const MemoryBlock& block) { return addresses.contains(block.address); });
    for (MemorySegment& segment : history.finalSegments) {
        if (!addresses.contains(segment.address))
            continue;
        segment.pool = "workspace";
        history.blocks.push_back({.address = segment.address,
                                  .bytes = segment.bytes,
                                  .requested = segment.bytes,
                                  .stack = static_cast<std::uint32_t>(history.stacks->size() - 1)});
    }
}

void replayBlocks(AllocatorHistory& history, bool padsRequests)
{
    std::unordered_map<std::int64_t, std::size_t> live;
    for (std::size_t index = 0; index < history.blocks.size(); ++index)
        live[history.blocks[index].address] = index;

    for (EventIndex index = history.lastEvent(); index >= 0; --index) {
        const MemoryEvent& event = history.events[static_cast<std::size_t>(index)];
        const auto found = live.find(event.address);
        if (event.action == MemoryAction::FreeCompleted) {
            const std::int64_t bytes =
                history.pool.empty() ? roundedToBlock(event.bytes + (padsRequests ? requestPadding : 0)) : event.bytes;
            live[event.address] = history.blocks.size();
            history.blocks.push_back({.address = event.address,
                                      .bytes = bytes,
                                      .requested = event.bytes,
                                      .releasedAt = index,
                                      .freedAt = index});
        } else if (event.action == MemoryAction::FreeRequested && found != live.end()) {
            history.blocks[found->second].releasedAt = index;
        } else if (event.action == MemoryAction::Alloc && found == live.end()) {
            ++history.unmatchedCount;
        } else if (event.action == MemoryAction::Alloc) {
            MemoryBlock& block = history.blocks[found->second];
            block.allocatedAt = index;
            block.releasedAt = std::max(block.releasedAt, index);
            block.stack = event.stack != 0 ? event.stack : block.stack;
            live.erase(found);
        }
    }
}

std::vector<std::int64_t> allocatedCurveOf(const AllocatorHistory& history)
{
    std::vector<std::int64_t> changes(history.events.size());
    for (const MemoryBlock& block : history.blocks) {
        changes[static_cast<std::size_t>(std::max<EventIndex>(block.allocatedAt, 0))] += block.bytes;
        if (block.releasedAt != afterHistory)
            changes[static_cast<std::size_t>(std::max<EventIndex>(block.releasedAt, 0))] -= block.bytes;
    }
    std::partial_sum(changes.begin(), changes.end(), changes.begin());
    return changes;
}

std::int64_t reservedByEvent(const MemoryEvent& event)
{
    if (event.action == MemoryAction::SegmentAlloc || event.action == MemoryAction::SegmentMap)
        return event.bytes;
    return event.action == MemoryAction::SegmentFree || event.action == MemoryAction::SegmentUnmap ? -event.bytes : 0;
}

std::vector<std::int64_t> reservedCurveOf(const AllocatorHistory& history)
{
    std::vector<std::int64_t> curve(history.events.size());
    std::int64_t bytes = 0;
    for (const MemorySegment& segment : history.finalSegments)
        bytes += segment.bytes;
    for (std::size_t index = curve.size(); index-- > 0;) {
        curve[index] = bytes;
        bytes -= reservedByEvent(history.events[index]);
    }
    return curve;
}

std::vector<std::int64_t> reportedReservedCurveOf(const AllocatorHistory& history)
{
    std::vector<std::int64_t> curve;
    for (const auto& [event, bytes] : history.reportedReserved)
        curve.resize(static_cast<std::size_t>(event) + 1, bytes);
    if (!curve.empty())
        curve.resize(history.events.size(), curve.back());
    return curve;
}

using SegmentsByAddress = std::map<std::int64_t, MemorySegment>;

/// An expandable segment may keep a part on each side.
void removeAddressRange(SegmentsByAddress& segments, std::int64_t begin, std::int64_t end)
{
    auto next = segments.upper_bound(begin);
    if (next != segments.begin() && std::prev(next)->second.end() > begin)
        --next;
    while (next != segments.end() && next->first < end) {
        const MemorySegment whole = next->second;
        next = segments.erase(next);
        if (whole.address < begin) {
            segments[whole.address] = whole;
            segments[whole.address].bytes = begin - whole.address;
        }
        if (whole.end() > end) {
            segments[end] = whole;
            segments[end].address = end;
            segments[end].bytes = whole.end() - end;
        }
    }
}

/// An event does not tell the pool. The neighbours of a mapped range do, and else the size.
void restoreSegment(SegmentsByAddress& segments, const MemoryEvent& event)
{
    constexpr std::int64_t smallSegment = 2 << 20;
    MemorySegment segment{.address = event.address,
                          .bytes = event.bytes,
                          .stream = event.stream,
                          .pool = event.bytes <= smallSegment ? "small" : "large",
                          .isExpandable = event.action == MemoryAction::SegmentUnmap};
    const auto joins = [&](const MemorySegment& other) {
        return segment.isExpandable && other.isExpandable && other.stream == segment.stream &&
               (other.end() == segment.address || other.address == segment.end());
    };
    const auto absorb = [&](SegmentsByAddress::iterator other) {
        segment.address = std::min(segment.address, other->first);
        segment.bytes += other->second.bytes;
        segment.pool = other->second.pool;
        segments.erase(other);
    };
    if (const auto after = segments.find(segment.end()); after != segments.end() && joins(after->second))
        absorb(after);
    if (const auto after = segments.lower_bound(segment.address);
        after != segments.begin() && joins(std::prev(after)->second))
        absorb(std::prev(after));
    segments[segment.address] = segment;
}

void measureSegment(SegmentState& state)
{
    std::ranges::sort(state.blocks, {}, &MemoryBlock::address);
    std::int64_t reached = state.segment.address;
    for (const MemoryBlock* block : state.blocks) {
        state.largestFree = std::max(state.largestFree, block->address - reached);
        reached = std::max(reached, block->address + block->bytes);
        state.activeBytes = std::min(state.activeBytes + block->bytes, state.segment.bytes);
    }
    state.largestFree = std::max(state.largestFree, state.segment.end() - reached);
}

} // namespace

std::int64_t votesForPadding(std::span<const MemoryBlock> blocks)
{
    std::int64_t votes = 0;
    for (const MemoryBlock& block : blocks) {
        votes += block.bytes == roundedToBlock(block.requested + requestPadding) ? 1 : 0;
        votes -= block.bytes == roundedToBlock(block.requested) ? 1 : 0;
    }
    return votes;
}

void replayHistory(AllocatorHistory& history, bool padsRequests)
{
    if (history.events.empty())
        return;

    setWorkspacesApart(history);
    replayBlocks(history, padsRequests);
    history.allocated = allocatedCurveOf(history);
    history.reserved = history.pool.empty() ? reservedCurveOf(history) : reportedReservedCurveOf(history);
    const auto changesBlocks = [](const MemoryEvent& event) {
        return event.action == MemoryAction::Alloc || event.action == MemoryAction::FreeCompleted;
    };
    if (std::ranges::any_of(history.events, changesBlocks))
        history.peak = std::ranges::max_element(history.allocated) - history.allocated.begin();
}

std::vector<SegmentState> segmentsAt(const AllocatorHistory& history, EventIndex event)
{
    SegmentsByAddress segments;
    for (const MemorySegment& segment : history.finalSegments)
        segments[segment.address] = segment;
    for (EventIndex index = history.lastEvent(); index > event; --index) {
        const MemoryEvent& undone = history.events[static_cast<std::size_t>(index)];
        if (reservedByEvent(undone) > 0)
            removeAddressRange(segments, undone.address, undone.address + undone.bytes);
        else if (reservedByEvent(undone) < 0)
            restoreSegment(segments, undone);
    }

    std::vector<SegmentState> states;
    for (const auto& [address, segment] : segments)
        states.push_back({.segment = segment});
    for (const MemoryBlock& block : history.blocks) {
        if (!block.isActiveAt(event))
            continue;
        const auto after = std::ranges::upper_bound(states, block.address, {},
                                                    [](const SegmentState& state) { return state.segment.address; });
        if (after != states.begin() && block.address < std::prev(after)->segment.end())
            std::prev(after)->blocks.push_back(&block);
    }
    for (SegmentState& state : states)
        measureSegment(state);
    return states;
}

} // namespace faultline::performance

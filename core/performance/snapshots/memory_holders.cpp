#include "core/performance/snapshots/memory_holders.h"

#include "core/base/text.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace faultline::performance {

namespace {

/// Two rises, so that the first step, which makes the optimizer's state, does not pass for a leak.
constexpr std::size_t fewestStepsForGrowth = 3;

/// Whether the events come at even distances, through a good part of the history and up to its end.
bool couldMarkSteps(const std::vector<EventIndex>& events, EventIndex lastEvent)
{
    if (events.size() < fewestStepsForGrowth)
        return false;

    std::vector<EventIndex> gaps;
    for (std::size_t index = 1; index < events.size(); ++index)
        gaps.push_back(events[index] - events[index - 1]);
    std::ranges::sort(gaps);
    const EventIndex median = gaps[(gaps.size() - 1) / 2];
    EventIndex inUsualGaps = 0;
    for (const EventIndex gap : gaps)
        inUsualGaps += gap * 3 >= median * 2 && gap * 2 <= median * 3 ? gap : 0;

    const EventIndex span = events.back() - events.front();
    return inUsualGaps * 4 >= span * 3 && span * 3 >= lastEvent && lastEvent - events.back() <= 3 * median;
}

/// The layers of a model repeat too, and each keeps its activations. But then every allocation lies inside one call of
/// one `forward`.
bool isLoopInsideOneStep(const AllocatorHistory& history, const std::vector<EventIndex>& marks)
{
    std::set<std::uint32_t> stacks;
    for (EventIndex index = marks.front(); index <= marks.back(); ++index) {
        const MemoryEvent& event = history.events[static_cast<std::size_t>(index)];
        if (event.action == MemoryAction::Alloc && event.stack != 0)
            stacks.insert(event.stack);
    }

    // A function counts with the lines of all its callers, but with any line of its own.
    std::string_view callers = history.stackOf(history.events[static_cast<std::size_t>(marks.front())].stack).frames;
    for (const std::string_view frame : split(callers, '\n')) {
        callers.remove_prefix(frame.size());
        const std::string call = std::string(frame.substr(frame.rfind(' ') + 1)).append(callers);
        const auto liesBelow = [&](std::uint32_t stack) { return history.stackOf(stack).frames.ends_with(call); };
        if (liesInsideOneStep(frame) && std::ranges::all_of(stacks, liesBelow))
            return true;
        callers.remove_prefix(callers.empty() ? 0 : 1);
    }
    return false;
}

/// A step is marked by a line that allocates once in each. The rarest beat that several lines share is that of the
/// outermost loop.
std::vector<EventIndex> stepMarksOf(const AllocatorHistory& history)
{
    std::vector<std::vector<EventIndex>> allocations(history.stacks->size());
    for (EventIndex index = 0; const MemoryEvent& event : history.events) {
        if (event.action == MemoryAction::Alloc && event.stack != 0)
            allocations[event.stack].push_back(index);
        ++index;
    }

    std::erase_if(allocations,
                  [&](const std::vector<EventIndex>& marks) { return !couldMarkSteps(marks, history.lastEvent()); });
    std::map<std::size_t, int> linesWithCount;
    for (const std::vector<EventIndex>& marks : allocations)
        ++linesWithCount[marks.size()];
    const auto rarest = std::ranges::min_element(allocations, {}, [&](const std::vector<EventIndex>& marks) {
        return std::tuple(linesWithCount[marks.size()] < 2, marks.size(), marks.front());
    });
    if (rarest == allocations.end() || isLoopInsideOneStep(history, *rarest))
        return {};

    const bool canSpareFirst = rarest->size() > fewestStepsForGrowth + 1;
    return {rarest->begin() + (canSpareFirst ? 1 : 0), rarest->end()};
}

} // namespace

std::vector<MemoryHolder> holdersAmong(const AllocatorHistory& history, HolderKind kind,
                                       const std::function<bool(const MemoryBlock&)>& isWanted)
{
    // Without a stack, it still matters whether a block is older than the history.
    std::map<std::pair<std::uint32_t, bool>, MemoryHolder> byStack;
    for (const MemoryBlock& block : history.blocks) {
        if (!isWanted(block))
            continue;
        MemoryHolder& holder =
            byStack[{block.stack, block.stack == 0 && block.allocatedAt == beforeHistory && history.peak}];
        holder.bytes += block.bytes;
        holder.largestBlock = std::max(holder.largestBlock, block.bytes);
        ++holder.blockCount;
    }

    std::map<std::string, MemoryHolder> byName;
    for (const auto& [key, part] : byStack) {
        const auto [stack, isOlder] = key;
        Message name = kind == HolderKind::Module ? history.stackOf(stack).module : history.stackOf(stack).owner;
        if (isOlder)
            name = msg("Allocated before the recording");
        MemoryHolder& holder = byName[name.pattern + (kind == HolderKind::Stack ? '\n' + std::to_string(stack) : "")];
        holder.name = name;
        holder.bytes += part.bytes;
        holder.blockCount += part.blockCount;
        holder.stack = part.largestBlock > holder.largestBlock ? stack : holder.stack;
        holder.largestBlock = std::max(holder.largestBlock, part.largestBlock);
    }

    std::vector<MemoryHolder> holders;
    for (auto& [name, holder] : byName)
        holders.push_back(std::move(holder));
    std::ranges::stable_sort(holders, std::greater(), &MemoryHolder::bytes);
    return holders;
}

std::vector<MemoryHolder> holdersAt(const AllocatorHistory& history, HolderKind kind, EventIndex event)
{
    return holdersAmong(history, kind, [event](const MemoryBlock& block) { return block.isAllocatedAt(event); });
}

std::int64_t MemoryGrowth::totalBytes() const
{
    std::int64_t total = 0;
    for (const Grower& grower : growers)
        total += grower.bytes;
    return total;
}

MemoryGrowth growthOf(const AllocatorHistory& history)
{
    constexpr std::size_t maxSamples = 16;
    MemoryGrowth growth{.steps = stepMarksOf(history)};
    if (growth.steps.empty())
        return growth;

    std::vector<EventIndex> samples;
    const std::size_t sampleCount = std::min(maxSamples, growth.steps.size());
    for (std::size_t sample = 0; sample < sampleCount; ++sample)
        samples.push_back(growth.steps[sample * (growth.steps.size() - 1) / (sampleCount - 1)]);

    // For each stack, how its live bytes change from one sample to the next.
    std::map<std::uint32_t, std::vector<std::int64_t>> changes;
    for (const MemoryBlock& block : history.blocks) {
        const auto first =
            static_cast<std::size_t>(std::ranges::lower_bound(samples, block.allocatedAt) - samples.begin());
        const auto end =
            static_cast<std::size_t>(std::ranges::lower_bound(samples, block.releasedAt) - samples.begin());
        if (first >= end)
            continue;
        std::vector<std::int64_t>& ofStack = changes.try_emplace(block.stack, sampleCount + 1).first->second;
        ofStack[first] += block.bytes;
        ofStack[end] -= block.bytes;
    }

    // Blocks from before the history have no stack. As the steps replace them, stacks rise although nothing leaks.
    const auto totalAt = [&](EventIndex event) { return history.allocated[static_cast<std::size_t>(event)]; };
    for (const auto& [stack, ofStack] : changes) {
        const auto rises = std::span(ofStack).subspan(1, sampleCount - 1);
        if (std::ranges::min(rises) > 0 && totalAt(samples.back()) > totalAt(samples.front()))
            growth.growers.push_back({.stack = stack, .bytes = std::reduce(rises.begin(), rises.end())});
    }
    std::ranges::stable_sort(growth.growers, std::greater(), &MemoryGrowth::Grower::bytes);
    return growth;
}

} // namespace faultline::performance

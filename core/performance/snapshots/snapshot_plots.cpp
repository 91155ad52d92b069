#include "core/performance/snapshots/snapshot_plots.h"

#include "core/performance/snapshots/memory_replay.h"

#include <numeric>

namespace faultline::performance {

namespace {

/// The modules that hold most over the whole history have a colour each, which is the same in all charts.
class ModuleColours {
public:
    explicit ModuleColours(const AllocatorHistory& history) : m_seriesOfStack(history.stacks->size())
    {
        constexpr std::size_t maxColours = 6;
        const Message older = history.peak ? msg("Allocated before the recording") : history.stackOf(0).module;
        std::map<std::string, std::pair<double, Message>> areas;
        for (const MemoryBlock& block : history.blocks) {
            const Message& name = isOlder(block) ? older : history.stackOf(block.stack).module;
            const EventIndex lifetime = std::min(block.releasedAt, history.lastEvent() + 1) - block.allocatedAt;
            areas.try_emplace(name.pattern, 0, name).first->second.first +=
                static_cast<double>(block.bytes) * static_cast<double>(lifetime);
        }
        std::multimap<double, Message, std::greater<>> largest;
        for (const auto& [key, area] : areas)
            largest.insert(area);
        for (auto entry = largest.begin(); entry != largest.end() && m_names.size() < maxColours; ++entry)
            m_names.push_back(entry->second);

        for (std::size_t stack = 0; stack < m_seriesOfStack.size(); ++stack)
            m_seriesOfStack[stack] = seriesNamed(history.stacks->at(stack).module);
        m_seriesOfOlder = seriesNamed(older);
    }

    /// With one for all other modules, which is the last.
    std::size_t count() const { return m_names.size() + 1; }

    Message nameOf(std::size_t series) const { return series < m_names.size() ? m_names[series] : msg("Others"); }

    std::size_t seriesOf(const MemoryBlock& block) const
    {
        return isOlder(block) ? m_seriesOfOlder : m_seriesOfStack[block.stack];
    }

    document::Paint paintOf(std::size_t series) const
    {
        return series < m_names.size() ? document::Paint{.series = series}
                                       : document::Paint{.tone = document::Tone::Quiet};
    }

    void addLegend(document::BoxPlot& plot) const
    {
        for (std::size_t series = 0; series < count(); ++series)
            plot.legend.emplace_back(nameOf(series), paintOf(series));
    }

private:
    static bool isOlder(const MemoryBlock& block) { return block.stack == 0 && block.allocatedAt == beforeHistory; }

    std::size_t seriesNamed(const Message& name) const
    {
        return static_cast<std::size_t>(std::ranges::find(m_names, name) - m_names.begin());
    }

    std::vector<Message> m_names;
    std::vector<std::size_t> m_seriesOfStack;
    std::size_t m_seriesOfOlder = 0;
};

/// Only where it changes.
document::StepPlot::Line lineOfBytes(const Message& name, document::Tone tone, const std::vector<std::int64_t>& bytes)
{
    document::StepPlot::Line line{.name = name, .tone = tone, .style = document::StepPlot::Style::Stairs};
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        if (index > 0 && index + 1 < bytes.size() && bytes[index] == bytes[index - 1])
            continue;
        line.steps.push_back(static_cast<double>(index));
        line.values.push_back(static_cast<double>(bytes[index]));
    }
    return line;
}

/// All events, or else the highest of each stretch.
std::vector<EventIndex> sampledEventsOf(const AllocatorHistory& history)
{
    constexpr std::size_t maxSamples = 100'000;
    const std::span<const std::int64_t> curve = history.allocated;
    const std::size_t stretch = curve.size() / maxSamples + 1;
    std::vector<EventIndex> samples;
    for (std::size_t first = 0; first < curve.size(); first += stretch)
        samples.push_back(std::ranges::max_element(curve.subspan(first, std::min(stretch, curve.size() - first))) -
                          curve.begin());
    return samples;
}

/// Each area includes those below it, so the highest is drawn first.
std::vector<document::StepPlot::Line> areasOfModules(const AllocatorHistory& history)
{
    const ModuleColours colours(history);
    const std::vector<EventIndex> samples = sampledEventsOf(history);
    std::vector<std::vector<double>> changes(colours.count(), std::vector<double>(samples.size() + 1));
    for (const MemoryBlock& block : history.blocks) {
        std::vector<double>& ofSeries = changes[colours.seriesOf(block)];
        ofSeries[static_cast<std::size_t>(std::ranges::lower_bound(samples, block.allocatedAt) - samples.begin())] +=
            static_cast<double>(block.bytes);
        ofSeries[static_cast<std::size_t>(std::ranges::lower_bound(samples, block.releasedAt) - samples.begin())] -=
            static_cast<double>(block.bytes);
    }

    std::vector<document::StepPlot::Line> areas;
    std::vector<double> top(samples.size());
    for (std::size_t series = 0; series < colours.count(); ++series) {
        std::partial_sum(changes[series].begin(), changes[series].end(), changes[series].begin());
        if (std::ranges::max(changes[series]) <= 0)
            continue;
        std::ranges::transform(top, changes[series], top.begin(), std::plus());
        const document::Paint paint = colours.paintOf(series);
        areas.insert(areas.begin(), {.name = colours.nameOf(series),
                                     .tone = paint.tone,
                                     .steps = {samples.begin(), samples.end()},
                                     .values = top,
                                     .style = document::StepPlot::Style::Area,
                                     .series = paint.series});
    }
    return areas;
}

Message tipOfBlock(const AllocatorHistory& history, const MemoryBlock& block)
{
    return joined({verbatim(sizeText(block.bytes)), history.stackOf(block.stack).owner}, "\n");
}

} // namespace

document::StepPlot plotOfAllocator(const AllocatorHistory& history)
{
    constexpr std::size_t maxMarks = 50;
    document::StepPlot plot{.title = msg("Memory over the events, by module"),
                            .lines = areasOfModules(history),
                            .across = document::StepPlot::Unit::Event,
                            .up = document::StepPlot::Unit::Bytes,
                            .startsAtZero = true,
                            .link = {{"view", history.pool.empty() ? "segment" : "stack"}},
                            .stepKey = "event"};
    plot.lines.push_back(lineOfBytes(msg("Allocated"), document::Tone::Neutral, history.allocated));
    plot.lines.push_back(lineOfBytes(msg("Reserved"), document::Tone::Warning, history.reserved));
    for (EventIndex index = history.lastEvent(); index >= 0 && plot.marks.size() < maxMarks; --index) {
        if (history.events[static_cast<std::size_t>(index)].action == MemoryAction::OutOfMemory)
            plot.marks.push_back({.step = static_cast<double>(index), .label = msg("Out of memory")});
    }
    return plot;
}

document::BoxPlot plotOfSegments(const AllocatorHistory& history, EventIndex event)
{
    constexpr std::size_t maxSegments = 60;
    constexpr std::size_t maxBlocks = 5000;
    std::vector<SegmentState> states = segmentsAt(history, event);
    std::ranges::stable_sort(states, std::greater(), [](const SegmentState& state) { return state.segment.bytes; });

    const ModuleColours colours(history);
    const document::Paint unused{.tone = document::Tone::Quiet, .strength = 0.2F};
    document::BoxPlot plot{.title = history.peak ? msg("The largest segments at event %1").with(event)
                                                 : msg("The largest segments"),
                           .down = {.type = document::BoxPlot::Axis::Type::Labels},
                           .allowsZoom = true};
    for (const SegmentState& state : std::span(states).first(std::min(maxSegments, states.size()))) {
        const auto line = static_cast<double>(plot.down.labels.size());
        plot.down.labels.push_back(verbatim(sizeText(state.segment.bytes)));
        plot.boxes.push_back({.right = static_cast<double>(state.segment.bytes),
                              .line = line,
                              .paint = unused,
                              .tip = msg("%1 is free, and the largest free block has %2.")
                                         .with(sizeText(state.freeBytes()), sizeText(state.largestFree))});
        for (const MemoryBlock* block : state.blocks) {
            const auto left = static_cast<double>(block->address - state.segment.address);
            const double right = left + static_cast<double>(block->bytes);
            if (plot.boxes.size() > maxBlocks && plot.boxes.back().right == left)
                plot.boxes.back().right = right;
            else
                plot.boxes.push_back({.left = left,
                                      .right = right,
                                      .line = line,
                                      .paint = colours.paintOf(colours.seriesOf(*block)),
                                      .tip = tipOfBlock(history, *block)});
        }
    }
    colours.addLegend(plot);
    plot.legend.emplace_back(msg("Unused"), unused);
    return plot;
}

document::BoxPlot plotOfLifetimes(const AllocatorHistory& history, std::span<const MemoryBlock* const> largestFirst,
                                  EventIndex first, EventIndex last)
{
    constexpr std::size_t maxBlocks = 2000;
    largestFirst = largestFirst.first(std::min(maxBlocks, largestFirst.size()));
    std::vector<const MemoryBlock*> blocks(largestFirst.begin(), largestFirst.end());
    std::ranges::stable_sort(blocks, {}, &MemoryBlock::address);

    const ModuleColours colours(history);
    document::BoxPlot plot{.title = msg("The %1 largest blocks, by address").with(blocks.size()),
                           .across = {.type = document::BoxPlot::Axis::Type::Number, .title = msg("Event")},
                           .allowsZoom = true};
    std::int64_t reached = 0;
    std::int64_t skipped = 0; // Addresses that none of them uses.
    for (const MemoryBlock* block : blocks) {
        skipped += std::max<std::int64_t>(0, block->address - reached);
        reached = std::max(reached, block->address + block->bytes);
        const auto height = static_cast<double>(block->bytes);
        const EventIndex begin = std::max(first, block->allocatedAt);
        plot.boxes.push_back({.left = static_cast<double>(begin),
                              .right = static_cast<double>(std::min(last + 1, block->freedAt)),
                              .line = static_cast<double>(block->address - skipped) + height / 2,
                              .height = height,
                              .paint = colours.paintOf(colours.seriesOf(*block)),
                              .tip = tipOfBlock(history, *block),
                              .link = {{"view", "event"}, {"from", std::to_string(begin)}, {"to", ""}}});
    }
    colours.addLegend(plot);
    return plot;
}

} // namespace faultline::performance

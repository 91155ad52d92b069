#include "core/performance/snapshots/allocator_history.h"

#include "core/base/bytes.h"
#include "core/base/units.h"
#include "core/case/file/dataset_row.h"
#include "core/performance/snapshots/memory_replay.h"
#include "core/performance/snapshots/snapshot_records.h"

#include <array>

namespace faultline::performance {

namespace {

constexpr std::array<std::pair<std::string_view, MemoryAction>, 11> memoryActionNames = {
    {{"alloc", MemoryAction::Alloc},
     {"free_requested", MemoryAction::FreeRequested},
     {"free_completed", MemoryAction::FreeCompleted},
     {"free", MemoryAction::FreeCompleted},
     {"segment_alloc", MemoryAction::SegmentAlloc},
     {"segment_free", MemoryAction::SegmentFree},
     {"segment_map", MemoryAction::SegmentMap},
     {"segment_unmap", MemoryAction::SegmentUnmap},
     {"oom", MemoryAction::OutOfMemory},
     {"snapshot", MemoryAction::Snapshot},
     {"workspace_snapshot", MemoryAction::Workspace}}};

MemoryAction memoryActionNamed(std::string_view name)
{
    for (const auto& [spelling, action] : memoryActionNames) {
        if (spelling == name)
            return action;
    }
    return MemoryAction::Other;
}

class AllocatorLoader {
public:
    AllocatorLoader(const Case& source, Progress& progress) : m_source(source), m_progress(progress) {}

    std::vector<AllocatorHistory> load()
    {
        forEachRowOf(m_source, memoryStackSchema(), m_progress,
                     [this](CaptureId source, DatasetRow& row) { addStack(source, row); });
        forEachRowOf(m_source, allocatorSchema(), m_progress,
                     [this](CaptureId source, DatasetRow& row) { addAllocator(source, row); });
        forEachRowOf(m_source, memoryEventSchema(), m_progress,
                     [this](CaptureId source, DatasetRow& row) { addEvent(allocatorOf(source, row), row); });
        forEachRowOf(m_source, finalBlockSchema(), m_progress,
                     [this](CaptureId source, DatasetRow& row) { addBlock(allocatorOf(source, row), row); });

        // A device that has freed everything cannot show the padding, but the others of its file can.
        std::map<std::string, std::int64_t> votes;
        for (const AllocatorHistory& history : m_allocators)
            votes[history.file] += votesForPadding(history.blocks);
        for (AllocatorHistory& history : m_allocators) {
            m_progress.throwIfCancelled();
            history.isOnGpu = history.pool.empty() && !history.times.empty();
            if (history.times.size() != history.events.size())
                history.times.clear();
            const std::int64_t vote = votes[history.file];
            replayHistory(history, vote > 0 || (vote == 0 && !history.isOnGpu));
        }
        return std::move(m_allocators);
    }

private:
    /// They are stored in the order of their ids, from 1.
    void addStack(CaptureId source, DatasetRow& row)
    {
        row.integer();
        m_stacks[source].push_back(MemoryStack::of(row.text()));
    }

    std::shared_ptr<const std::vector<MemoryStack>> stacksOf(CaptureId source)
    {
        auto& shared = m_sharedStacks[source];
        if (!shared) {
            std::vector<MemoryStack> stacks = std::move(m_stacks[source]);
            stacks.insert(stacks.begin(), MemoryStack::of({}));
            stacks.push_back({.owner = msg("Workspace of operators"), .module = msg("Workspace of operators")});
            shared = std::make_shared<const std::vector<MemoryStack>>(std::move(stacks));
        }
        return shared;
    }

    void addAllocator(CaptureId source, DatasetRow& row)
    {
        m_places[{source, row.integer().value_or(0)}] = m_allocators.size();
        m_allocators.push_back({.id = std::ssize(m_allocators) + 1,
                                .file = pathOfSource(m_source, source),
                                .device = row.integer(),
                                .pid = row.integer(),
                                .pool = row.text(),
                                .stacks = stacksOf(source)});
    }

    AllocatorHistory& allocatorOf(CaptureId source, DatasetRow& row)
    {
        const auto place = m_places.find({source, row.integer().value_or(0)});
        checkStored(place != m_places.end());
        return m_allocators[place->second];
    }

    static std::uint32_t stackIn(DatasetRow& row, const AllocatorHistory& history)
    {
        return static_cast<std::uint32_t>(row.upTo(std::ssize(*history.stacks) - 2).value_or(0));
    }

    static void addEvent(AllocatorHistory& history, DatasetRow& row)
    {
        MemoryEvent& event = history.events.emplace_back();
        event.action = memoryActionNamed(row.text());
        event.address = row.upTo(highestMemoryAddress).value_or(0);
        event.bytes = row.upTo(highestMemoryAddress).value_or(0);
        event.stream = row.integer().value_or(0);
        event.stack = stackIn(row, history);
        if (event.action != MemoryAction::OutOfMemory) // A mistaken request may be of any size.
            event.bytes = std::min(event.bytes, largestMemoryBlock);
        if (const std::optional<Nanos> time = row.upTo(latestTime))
            history.times.push_back(*time);
        if (const std::optional<std::int64_t> free = row.upTo(largestMemoryBlock))
            history.freeAtOom[history.lastEvent()] = *free;
        if (const std::optional<std::int64_t> reserved = row.upTo(largestMemoryBlock))
            history.reportedReserved[history.lastEvent()] = *reserved;
    }

    static void addBlock(AllocatorHistory& history, DatasetRow& row)
    {
        MemoryBlock block{.address = row.upTo(highestMemoryAddress).value_or(0),
                          .bytes = row.upTo(largestMemoryBlock).value_or(0),
                          .requested = row.upTo(largestMemoryBlock).value_or(0)};
        const std::string state = row.text();
        block.stack = stackIn(row, history);
        const std::int64_t stream = row.integer().value_or(0);
        const std::optional<std::int64_t> segment = row.upTo(highestMemoryAddress);
        if (segment && (history.finalSegments.empty() || history.finalSegments.back().address != *segment))
            history.finalSegments.push_back({.address = *segment,
                                             .bytes = row.upTo(largestMemoryBlock).value_or(0),
                                             .stream = stream,
                                             .pool = row.text(),
                                             .isExpandable = row.integer() == 1});

        if (state != "active_allocated")
            block.releasedAt = beforeHistory; // Until the replay finds the event.
        if (state.starts_with("active"))
            history.blocks.push_back(block);
    }

    const Case& m_source;
    Progress& m_progress;
    std::map<CaptureId, std::vector<MemoryStack>> m_stacks;
    std::map<CaptureId, std::shared_ptr<const std::vector<MemoryStack>>> m_sharedStacks;
    std::map<std::pair<CaptureId, std::int64_t>, std::size_t> m_places;
    std::vector<AllocatorHistory> m_allocators;
};

} // namespace

std::string_view nameOfMemoryAction(MemoryAction action)
{
    for (const auto& [spelling, known] : memoryActionNames) {
        if (known == action)
            return spelling;
    }
    return "other";
}

std::int64_t AllocatorHistory::allocatedAt(EventIndex event) const
{
    std::int64_t bytes = 0;
    for (const MemoryBlock& block : blocks)
        bytes += block.isAllocatedAt(event) ? block.bytes : 0;
    return bytes;
}

Message AllocatorHistory::title() const
{
    std::vector<Message> parts = {device ? msg("Device %1").with(*device) : msg("Host")};
    if (!pool.empty())
        parts.push_back(verbatim(pool));
    parts.push_back(pid ? msg("Process %1").with(*pid) : verbatim(Path(file).filename().string()));
    return joined(parts, ", ");
}

const std::vector<AllocatorHistory>& allocatorsOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<std::vector<AllocatorHistory>>(
        progress, [&] { return AllocatorLoader(openCase.source(), progress).load(); });
}

std::string sizeText(std::int64_t bytes)
{
    return formatBytes(static_cast<double>(bytes));
}

} // namespace faultline::performance

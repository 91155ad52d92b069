#include "core/performance/snapshots/snapshot_tables.h"

#include "core/base/text.h"
#include "core/document/answering.h"
#include "core/performance/snapshots/memory_replay.h"

namespace faultline::performance {

namespace {

Cell addressCell(std::int64_t address)
{
    return hexText(static_cast<std::uint64_t>(address));
}

Cell eventCell(EventIndex event)
{
    return event == beforeHistory || event == afterHistory ? Cell() : Cell(event);
}

Cell framesCell(const MemoryStack& stack, const document::ViewRequest& request)
{
    return cellUnlessEmpty(request.isForPeople ? stack.brief() : stack.frames);
}

bool isTableFull(const Table& table, const document::ViewRequest& request)
{
    return request.top > 0 && table.rows.size() >= request.top;
}

Table emptyHolderTable(const Column& name)
{
    using enum ColumnType;
    return {{document::subjectColumn(),
             name,
             {"bytes", msg("Size"), Bytes},
             {"share", msg("Share"), Share},
             {"blocks", msg("Blocks"), Count},
             {"largest_bytes", msg("Largest block"), Bytes},
             {"stack", msg("Call stack")}}};
}

void addHolderRows(Table& table, const AllocatorHistory& history, const std::vector<MemoryHolder>& holders,
                   const document::ViewRequest& request)
{
    std::int64_t total = 0;
    for (const MemoryHolder& holder : holders)
        total += holder.bytes;
    for (const MemoryHolder& holder : holders)
        table.rows.push_back({{history.id, holder.name, holder.bytes, ratioCell(holder.bytes, total), holder.blockCount,
                               holder.largestBlock, framesCell(history.stackOf(holder.stack), request)}});
}

Table holderTableOf(HolderKind kind, const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    Table table = emptyHolderTable(kind == HolderKind::Module ? Column{"module", msg("Module")}
                                                              : Column{"line", msg("Source line")});
    const std::vector<const AllocatorHistory*> chosen =
        document::chosenAmong(allocatorsOf(openCase, progress), request);
    for (const AllocatorHistory* history : chosen) {
        const EventIndex event = ChosenEvents::of(*history, request).event;
        addHolderRows(table, *history, holdersAt(*history, kind, event), request);
        if (chosen.size() == 1 && history->peak)
            table.notes.push_back(event == history->peak ? msg("At the peak, which is event %1.").with(event)
                                                         : msg("At event %1.").with(event));
    }
    return table;
}

TableRow rowOfAllocator(const AllocatorHistory& history)
{
    std::optional<std::int64_t> reserved;
    std::optional<std::int64_t> largestFree;
    std::int64_t requested = 0;
    std::int64_t liveCount = 0;
    for (const SegmentState& state : segmentsAt(history, history.lastEvent())) {
        reserved = reserved.value_or(0) + state.segment.bytes;
        largestFree = std::max(largestFree.value_or(0), state.largestFree);
    }
    if (!history.reserved.empty())
        reserved = history.reserved.back();
    for (const MemoryBlock& block : history.blocks) {
        requested += block.releasedAt == afterHistory ? block.requested : 0;
        liveCount += block.releasedAt == afterHistory ? 1 : 0;
    }

    const Cell peak = history.peak ? Cell(std::ranges::max(history.allocated)) : Cell();
    const Cell peakReserved =
        history.peak && !history.reserved.empty() ? Cell(std::ranges::max(history.reserved)) : Cell();
    const Cell segments = history.pool.empty() ? countCell(history.finalSegments.size()) : Cell();
    return {{history.id, cellOf(history.device), cellOf(history.pid), cellUnlessEmpty(history.pool),
             countCell(history.events.size()), cellOf(reserved), history.allocatedAt(history.lastEvent()), requested,
             peak, cellOf(history.peak), peakReserved, cellOf(largestFree), segments, liveCount, history.file}};
}

} // namespace

ChosenEvents ChosenEvents::of(const AllocatorHistory& history, const document::ViewRequest& request)
{
    const auto named = [&](const std::string& key, EventIndex otherwise) {
        const std::string text = request.text(key);
        if (!text.empty() && !parseInteger(text))
            throw Error(msg("%1: %2 is not a whole number.").with(msg("Event"), text));
        return std::min(std::max<EventIndex>(request.integer(key).value_or(otherwise), 0), history.lastEvent());
    };
    const EventIndex telling =
        history.freeAtOom.empty() ? history.peak.value_or(history.lastEvent()) : history.freeAtOom.rbegin()->first;
    return {.event = named("event", telling), .first = named("from", 0), .last = named("to", history.lastEvent())};
}

std::vector<const MemoryBlock*> blocksDuring(const AllocatorHistory& history, const ChosenEvents& chosen)
{
    std::vector<const MemoryBlock*> blocks;
    for (const MemoryBlock& block : history.blocks) {
        if (block.allocatedAt <= chosen.last && block.freedAt >= chosen.first)
            blocks.push_back(&block);
    }
    std::ranges::sort(blocks, {}, [](const MemoryBlock* block) {
        return std::tuple(-block->bytes, block->allocatedAt, block->address);
    });
    return blocks;
}

Table allocatorTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table{{document::subjectColumn(),
                 {"device", msg("Device"), Identifier},
                 {"pid", msg("Process"), Identifier},
                 {"pool", msg("Pool")},
                 {"events", msg("Events"), Count},
                 {"reserved_bytes", msg("Reserved"), Bytes, msg("What the allocator has taken from the driver.")},
                 {"allocated_bytes", msg("Allocated"), Bytes, msg("What tensors hold.")},
                 {"requested_bytes", msg("Requested"), Bytes},
                 {"peak_allocated_bytes", msg("Peak allocated"), Bytes, msg("The most that tensors held at one time.")},
                 {"peak_event", msg("Event of the peak"), Identifier},
                 {"peak_reserved_bytes", msg("Peak reserved"), Bytes},
                 {"largest_free_bytes", msg("Largest free block"), Bytes},
                 {"segments", msg("Segments"), Count},
                 {"blocks", msg("Blocks"), Count},
                 {"file", msg("File")}}};
    for (const AllocatorHistory* history : document::chosenAmong(allocatorsOf(openCase, progress), request))
        table.rows.push_back(rowOfAllocator(*history));
    if (request.isForPeople && !table.rows.empty())
        table.notes.push_back(msg("Except for the peaks, these figures are those at the end."));
    return table;
}

Table memoryStackTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return holderTableOf(HolderKind::Stack, openCase, request, progress);
}

Table memoryModuleTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    return holderTableOf(HolderKind::Module, openCase, request, progress);
}

Table memoryGrowthTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table{{document::subjectColumn(),
                 {"line", msg("Source line")},
                 {"bytes_per_step", msg("Per step"), Bytes},
                 {"bytes", msg("Total"), Bytes},
                 {"steps", msg("Steps"), Count},
                 {"stack", msg("Call stack")}}};
    for (const AllocatorHistory* history : document::chosenAmong(allocatorsOf(openCase, progress), request)) {
        const MemoryGrowth growth = growthOf(*history);
        for (const MemoryGrowth::Grower& grower : growth.growers) {
            const MemoryStack& stack = history->stackOf(grower.stack);
            table.rows.push_back({{history->id, stack.owner, growth.perStep(grower.bytes), grower.bytes,
                                   countCell(growth.steps.size() - 1), framesCell(stack, request)}});
        }
        if (growth.steps.empty())
            table.notes.push_back(msg("%1: growth cannot be judged. It needs three steps or more, with Python stacks.")
                                      .with(history->title()));
        else if (growth.growers.empty())
            table.notes.push_back(
                msg("%1: nothing grows in %2 steps.").with(history->title(), growth.steps.size() - 1));
    }
    return table;
}

Table unfreedMemoryTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    Table table = emptyHolderTable({"line", msg("Source line")});
    for (const AllocatorHistory* history : document::chosenAmong(allocatorsOf(openCase, progress), request)) {
        const ChosenEvents chosen = ChosenEvents::of(*history, request);
        const auto isKept = [&chosen](const MemoryBlock& block) {
            return block.allocatedAt >= std::max<EventIndex>(chosen.first, 0) && block.isActiveAt(chosen.last);
        };
        addHolderRows(table, *history, holdersAmong(*history, HolderKind::Stack, isKept), request);
    }
    table.notes.push_back(msg("These blocks were allocated in the chosen events, and not freed by the last of them."));
    return table;
}

Table memorySegmentTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table{{document::subjectColumn(),
                 {"address", msg("Address")},
                 {"bytes", msg("Size"), Bytes},
                 {"active_bytes", msg("In use"), Bytes},
                 {"free_bytes", msg("Unused"), Bytes},
                 {"largest_free_bytes", msg("Largest free block"), Bytes},
                 {"blocks", msg("Blocks"), Count},
                 {"pool", msg("Pool")},
                 {"stream", msg("Stream")},
                 {"is_expandable", msg("Expandable"), Flag}}};
    for (const AllocatorHistory* history : document::chosenAmong(allocatorsOf(openCase, progress), request)) {
        std::vector<SegmentState> states = segmentsAt(*history, ChosenEvents::of(*history, request).event);
        std::ranges::stable_sort(states, std::greater(), &SegmentState::freeBytes);
        for (const SegmentState& state : states) {
            const MemorySegment& segment = state.segment;
            table.rows.push_back({{history->id, addressCell(segment.address), segment.bytes, state.activeBytes,
                                   state.freeBytes(), state.largestFree, countCell(state.blocks.size()), segment.pool,
                                   addressCell(segment.stream), flagCell(segment.isExpandable)}});
        }
        if (!history->pool.empty() && table.notes.empty())
            table.notes.push_back(msg("memscope records no segments."));
    }
    return table;
}

Table memoryBlockTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table{{document::subjectColumn(),
                 {"address", msg("Address")},
                 {"bytes", msg("Size"), Bytes},
                 {"requested_bytes", msg("Requested"), Bytes},
                 {"allocated_at", msg("From event"), Identifier},
                 {"freed_at", msg("To event"), Identifier},
                 {"line", msg("Source line")},
                 {"stack", msg("Call stack")}}};
    std::size_t count = 0;
    for (const AllocatorHistory* history : document::chosenAmong(allocatorsOf(openCase, progress), request)) {
        const std::vector<const MemoryBlock*> blocks = blocksDuring(*history, ChosenEvents::of(*history, request));
        count += blocks.size();
        for (auto next = blocks.begin(); next != blocks.end() && !isTableFull(table, request); ++next) {
            progress.throwIfCancelled();
            const MemoryBlock& block = **next;
            const MemoryStack& stack = history->stackOf(block.stack);
            table.rows.push_back(
                {{history->id, addressCell(block.address), block.bytes, block.requested, eventCell(block.allocatedAt),
                  eventCell(block.freedAt), stack.owner, framesCell(stack, request)}});
        }
    }
    if (count > table.rows.size())
        table.notes.push_back(msg("These are the %1 largest of %2 blocks.").with(table.rows.size(), count));
    return table;
}

Table memoryEventTable(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    Table table{{document::subjectColumn(),
                 {"event", msg("Event"), Identifier},
                 {"action", msg("Action")},
                 {"address", msg("Address")},
                 {"bytes", msg("Size"), Bytes},
                 {"allocated_bytes", msg("Allocated"), Bytes},
                 {"reserved_bytes", msg("Reserved"), Bytes},
                 {"elapsed_ns", msg("Time"), Duration},
                 {"line", msg("Source line")}}};
    std::int64_t count = 0;
    for (const AllocatorHistory* history : document::chosenAmong(allocatorsOf(openCase, progress), request)) {
        const ChosenEvents chosen = ChosenEvents::of(*history, request);
        const EventIndex first = std::max<EventIndex>(chosen.first, 0);
        count += std::max<std::int64_t>(0, chosen.last + 1 - first);
        for (EventIndex index = first; index <= chosen.last && !isTableFull(table, request); ++index) {
            progress.throwIfCancelled();
            const auto place = static_cast<std::size_t>(index);
            const MemoryEvent& event = history->events[place];
            table.rows.push_back(
                {{history->id, index, std::string(nameOfMemoryAction(event.action)),
                  event.address != 0 ? addressCell(event.address) : Cell(), event.bytes, history->allocated[place],
                  history->reserved.empty() ? Cell() : Cell(history->reserved[place]),
                  history->times.empty() ? Cell() : Cell(history->times[place] - history->times.front()),
                  event.stack != 0 ? Cell(history->stackOf(event.stack).owner) : Cell()}});
        }
    }
    if (count > std::ssize(table.rows))
        table.notes.push_back(msg("These are the first %1 of %2 events.").with(table.rows.size(), count));
    return table;
}

} // namespace faultline::performance

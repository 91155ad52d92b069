#include "importers/profile/database/memory_tables.h"

#include <fmt/core.h>

#include <utility>

namespace faultline::importers {
namespace {

struct TotalsFields {
    TotalsFields(TableScan& rows, const std::string& prefix)
        : allocated(rows.column(prefix + "Allocated")),
          reserved(rows.column(prefix + "Reserved")),
          active(rows.column(prefix + "Active"))
    {}

    MemoryTotals read() const { return {allocated.integer(), reserved.integer(), active.integer()}; }

    Field allocated;
    Field reserved;
    Field active;
};

/// Its bytes are an encoded block of allocations.
struct AllocationFrame {
    [[maybe_unused]] static constexpr bool carriesBlock = true;

    std::int64_t piece = 0;
    ByteSpan args;

    std::int64_t key() const { return piece; }
};

void readFrameworkAllocations(const DbContext& context, TableScan& rows, SortedRuns<AllocationFrame>& all)
{
    const Field name = rows.require("name");
    const Field size = rows.require("size");
    const Field allocated = rows.column("allocationTime");
    const Field released = rows.column("releaseTime");
    const Field activeReleased = rows.column("activeReleaseTime");
    const Field stream = rows.column("streamPtr");
    const Field device = rows.column("deviceId");
    const TotalsFields atAllocation(rows, "allocationTotal");
    const TotalsFields atRelease(rows, "releaseTotal");
    rows.ignore({"duration", "activeDuration"});

    Batch<AllocationFrame> frames;
    std::vector<Allocation> batch;
    const auto encodeBatch = [&] {
        if (!batch.empty())
            frames.add({.piece = static_cast<std::int64_t>(rows.piece())}, AllocationBlock::encode(batch));
        batch.clear();
    };
    rows.forEachRow([&] {
        if (batch.size() == blockCapacity)
            encodeBatch();
        batch.push_back({.name = context.strings.name(name),
                         .device = device.known(),
                         .stream = stream.integer(),
                         .bytes = size.integer(),
                         .allocatedAt = allocated.time(),
                         .releasedAt = released.time(),
                         .activeReleasedAt = activeReleased.time(),
                         .atAllocation = atAllocation.read(),
                         .atRelease = atRelease.read()});
    });
    encodeBatch();
    all.add(rows.piece(), frames);
}

struct GeMemoryEvent {
    Nanos time = 0;
    bool isRelease = false;
    StringId name = StringId::Empty;
    std::optional<StringId> component;
    std::optional<std::int64_t> device;
    std::optional<std::int64_t> address;
    std::optional<std::int64_t> bytes;
    MemoryTotals totals;
};

void readGeEvents(const DbContext& context, TableScan& rows, std::vector<GeMemoryEvent>& events)
{
    const VendorEnum& memoryTypes = context.strings.enumIn("ENUM_MEMORY");
    const StringId release = context.strings.intern("release");

    const Field time = rows.require("timestampNs");
    const Field type = rows.require("type");
    const Field address = rows.require("addr");
    const Field name = rows.column("operatorName");
    const Field size = rows.column("size");
    const Field allocated = rows.column("totalAllocate");
    const Field reserved = rows.column("totalReserve");
    const Field component = rows.column("component");
    const Field device = rows.column("deviceId");
    rows.ignore({"globalTid"});

    rows.forEachRow([&] {
        const std::optional<Nanos> moment = time.time();
        if (!moment) {
            rows.skip(msg("the time is not valid"));
            return;
        }
        const std::optional<StringId> listedType = memoryTypes.listedName(type);
        events.push_back({.time = *moment,
                          .isRelease = (listedType ? *listedType : context.strings.name(type)) == release,
                          .name = context.strings.name(name),
                          .component = context.strings.value(component),
                          .device = device.known(),
                          .address = address.integer(),
                          .bytes = size.integer(),
                          .totals = {allocated.integer(), reserved.integer()}});
    });
}

std::vector<Allocation> pairedByAddress(const std::vector<GeMemoryEvent>& events)
{
    std::vector<Allocation> blocks;
    std::map<std::tuple<std::optional<std::int64_t>, std::optional<StringId>, std::optional<std::int64_t>>, std::size_t>
        alive;
    for (const GeMemoryEvent& event : events) {
        const std::tuple place(event.device, event.component, event.address);
        const auto open = alive.extract(place);
        const std::size_t index = event.isRelease && open ? open.mapped() : blocks.size();
        if (index == blocks.size())
            blocks.push_back({.name = event.name, .device = event.device, .bytes = event.bytes});

        Allocation& block = blocks[index];
        if (event.isRelease) {
            block.releasedAt = event.time;
            block.atRelease = event.totals;
        } else {
            block.allocatedAt = event.time;
            block.atAllocation = event.totals;
            alive[place] = index;
        }
    }
    return blocks;
}

void addGeCounters(const DbContext& context, const std::vector<GeMemoryEvent>& events)
{
    std::map<std::tuple<std::optional<std::int64_t>, std::optional<StringId>, std::string_view>, std::vector<Sample>>
        series;
    for (const GeMemoryEvent& event : events) {
        for (const auto& [label, total] :
             {std::pair("Allocated", event.totals.allocated), {"Reserved", event.totals.reserved}}) {
            if (total)
                series[{event.device, event.component, label}].push_back({event.time, static_cast<double>(*total)});
        }
    }

    for (const auto& [key, samples] : series) {
        const auto& [device, component, label] = key;
        const std::string name = fmt::format("{} {}", component ? context.strings.text(*component) : "GE", label);
        context.builder.addCounter(
            {.layer = Layer::DeviceCounters, .device = device, .group = "Allocator", .name = name, .unit = "B"},
            samples);
    }
}

/// The framework's two tables already contain what GE allocated.
void addGeMemory(const DbContext& context, bool hasBlocks)
{
    const bool hasTotals = context.file.has("MEMORY_RECORD");
    context.file.markKnown("NPU_OP_MEM");
    if (hasBlocks && hasTotals)
        return;

    std::vector<GeMemoryEvent> events;
    readWholeTable(context.file, "NPU_OP_MEM", [&](TableScan& rows) { readGeEvents(context, rows, events); });
    std::ranges::stable_sort(events, {}, &GeMemoryEvent::time);
    if (!hasBlocks)
        context.builder.addAllocations(pairedByAddress(events));
    if (!hasTotals)
        addGeCounters(context, events);
}

} // namespace

TableJob allocationJob(const DbContext& context)
{
    const auto all = std::make_shared<SortedRuns<AllocationFrame>>();
    const auto finish = [&context, all](const VendorTable& table) {
        table.report();
        for (const KeyRange range : rangesOf(*all)) {
            const Batch<AllocationFrame> frames = all->load(range);
            for (const AllocationFrame& frame : frames.records)
                context.builder.addEncodedAllocations(frames.argsOf(frame));
        }
        addGeMemory(context, !all->empty());
    };
    return {.table = "OP_MEMORY",
            .read = [&context, all](TableScan& rows, SliceWriter&) { readFrameworkAllocations(context, rows, *all); },
            .finish = finish};
}

} // namespace faultline::importers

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

/// Returns whether there were any.
bool readFrameworkAllocations(const DbContext& context)
{
    TableScan rows(context.file, "OP_MEMORY");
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

    std::vector<Allocation> batch;
    while (rows.next()) {
        if (batch.size() == blockCapacity)
            context.builder.addAllocations(std::exchange(batch, {}));
        batch.push_back({.name = context.strings.name(name),
                         .device = device.known(),
                         .stream = stream.integer(),
                         .bytes = size.integer(),
                         .allocatedAt = allocated.time(),
                         .releasedAt = released.time(),
                         .activeReleasedAt = activeReleased.time(),
                         .atAllocation = atAllocation.read(),
                         .atRelease = atRelease.read()});
    }
    context.builder.addAllocations(batch);
    return !batch.empty();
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

/// In time order.
std::vector<GeMemoryEvent> readGeEvents(const DbContext& context)
{
    const VendorEnum memoryTypes(context.file, context.strings, "ENUM_MEMORY");
    const StringId release = context.strings.intern("release");
    TableScan rows(context.file, "NPU_OP_MEM");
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

    std::vector<GeMemoryEvent> events;
    while (rows.next()) {
        const std::optional<Nanos> moment = time.time();
        if (!moment) {
            rows.skip(msg("the time is not valid"));
            continue;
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
    }
    std::ranges::stable_sort(events, {}, &GeMemoryEvent::time);
    return events;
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

    for (auto& [key, samples] : series) {
        const auto& [device, component, label] = key;
        const std::string name = fmt::format("{} {}", component ? context.strings.text(*component) : "GE", label);
        context.builder.addCounter(
            {.layer = Layer::DeviceCounters, .device = device, .group = "Allocator", .name = name, .unit = "B"},
            std::move(samples));
    }
}

} // namespace

void readAllocations(const DbContext& context)
{
    // The framework's two tables already contain what GE allocated.
    const bool hasBlocks = readFrameworkAllocations(context);
    const bool hasTotals = context.file.has("MEMORY_RECORD");
    context.file.markKnown("NPU_OP_MEM");
    if (hasBlocks && hasTotals)
        return;

    const std::vector<GeMemoryEvent> events = readGeEvents(context);
    if (!hasBlocks)
        context.builder.addAllocations(pairedByAddress(events));
    if (!hasTotals)
        addGeCounters(context, events);
}

} // namespace faultline::importers

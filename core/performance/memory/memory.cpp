#include "core/performance/memory/memory.h"

#include "core/base/units.h"
#include "core/case/query/lane_walk.h"
#include "core/case/query/open_case.h"
#include "core/case/query/source_line.h"
#include "core/performance/memory/memory_counters.h"
#include "core/performance/steps/steps.h"

#include <cmath>

namespace faultline::performance {

// A capture records memory in two ways: counters, such as the allocator's total, and single blocks, each with the
// operator that allocated it and the times of its allocation and release.
//
// The peak comes from the counter. The blocks that were alive at that moment explain it:
//
//     peak 10 GB at 5 s
//     aten::mm    4 GB   from 2 s to 7 s   alive
//     aten::add   1 GB   from 1 s to 3 s   released before
//
// The remaining 6 GB were allocated before the capture began, and get a row of their own.

namespace {

Message noMemoryAdvice()
{
    return msg("The files lack the memory records for this. Profile with profile_memory=True, or with msprof "
               "--sys-hardware-mem=on --task-memory=on.");
}

std::int64_t wholeBytes(double bytes)
{
    return std::llround(std::clamp(bytes, -0x1p61, 0x1p61));
}

Sample peakOf(const Case& source, TrackId counter, TimeRange range)
{
    Sample peak{0, -1};
    forEachReading(source, counter, [&](const Reading& reading) {
        if (reading.value > peak.value && range.contains({reading.time, reading.time}))
            peak = {reading.time, reading.value};
    });
    return peak;
}

/// Calls `addRows(scan, range, table)` for each capture of the scope, with the host's time of the scope's step.
template<typename AddRows>
Table memoryTableOf(const Case& source, const Scope& scope, const std::vector<Column>& columns, Progress& progress,
                    const AddRows& addRows)
{
    progress.setActivity(msg("Reading the memory records"));
    auto parts = mapCaptures(source, scope.capturesOf(source), progress, [&](CaptureScan& scan) {
        Table part;
        if (const std::optional<TimeRange> range = stepTimeOnHost(scan.capture(), scope))
            addRows(scan, *range, part);
        return part;
    });

    Table table = tableByRank(columns);
    for (Table& part : parts) {
        std::ranges::move(part.rows, std::back_inserter(table.rows));
        if (table.notes.empty())
            table.notes = part.notes;
    }
    if (table.rows.empty())
        table.notes.push_back(noMemoryAdvice());
    return table;
}

void addMemoryRow(Table& table, const Capture& capture, std::vector<Cell> cells, std::optional<TimeRange> time)
{
    TableRow& row = table.rows.emplace_back(rowOfRank(JobRank::of(capture), std::move(cells)));
    if (time)
        row.time = {*time, capture.id};
}

void addAliveRows(CaptureScan& scan, MaybeNumber device, Sample peak, bool isOnlyDevice, Table& table)
{
    struct OperatorMemory {
        std::int64_t bytes = 0;
        std::int64_t count = 0;
        std::int64_t largest = 0;
        std::optional<TimeRange> time;
        StringId name = StringId::Empty;
    };

    std::map<StringId, OperatorMemory> byName;
    forEachAllocation(scan, [&](const Allocation& block) {
        const bool isAlive =
            block.allocatedAt.value_or(0) <= peak.time && block.releasedAt.value_or(latestTime) > peak.time;
        if (!isAlive || block.bytes <= 0 || (block.device != device && !isOnlyDevice))
            return;

        OperatorMemory& held = byName[block.name];
        held.name = block.name;
        held.bytes = wholeBytes(static_cast<double>(held.bytes) + static_cast<double>(*block.bytes));
        ++held.count;
        if (*block.bytes > held.largest) {
            held.largest = *block.bytes;
            held.time = TimeRange{block.allocatedAt.value_or(peak.time), peak.time};
        }
    });

    std::vector<OperatorMemory> operators;
    std::int64_t unexplained = wholeBytes(peak.value);
    for (const auto& [name, held] : byName) {
        operators.push_back(held);
        unexplained -= std::min(unexplained, held.bytes);
    }
    std::ranges::sort(operators, {},
                      [&](const OperatorMemory& held) { return std::pair(-held.bytes, scan.text(held.name)); });

    const auto add = [&](Cell name, std::int64_t bytes, Cell count, Cell largest, std::optional<TimeRange> time) {
        addMemoryRow(table, scan.capture(),
                     {cellOf(device), std::move(name), bytes, ratioCell(bytes, wholeBytes(peak.value)),
                      std::move(count), std::move(largest), peak.time},
                     time);
    };
    if (unexplained > 0 && !operators.empty())
        add(msg("(allocated before the capture)"), unexplained, {}, {}, TimeRange{peak.time, peak.time});
    for (const OperatorMemory& held : operators)
        add(scan.text(held.name), held.bytes, held.count, held.largest, held.time);
}

void addGrowthRows(const CaptureScan& scan, MaybeNumber device, TrackId counter, MaybeNumber onlyStep, Table& table)
{
    std::vector<Sample> samples;
    forEachReading(scan.source(), counter,
                   [&](const Reading& reading) { samples.push_back({reading.time, reading.value}); });

    for (const Step& step : scan.capture().steps) {
        const auto first = std::ranges::upper_bound(samples, step.time.begin, {}, &Sample::time);
        const auto last = std::ranges::upper_bound(samples, step.time.end, {}, &Sample::time);
        if (last == samples.begin() || (onlyStep && onlyStep != step.number))
            continue;

        const bool knowsStart = first != samples.begin();
        const std::int64_t before = knowsStart ? wholeBytes(std::prev(first)->value) : 0;
        const std::int64_t after = wholeBytes(std::prev(last)->value);
        const std::int64_t peak =
            wholeBytes(std::ranges::max_element(knowsStart ? first - 1 : first, last, {}, &Sample::value)->value);
        addMemoryRow(table, scan.capture(),
                     {cellOf(device), step.number, knowsStart ? Cell(before) : Cell(), after,
                      knowsStart ? Cell(after - before) : Cell(), peak},
                     step.time);
    }
}

void addAllocationRows(CaptureScan& scan, TimeRange range, std::size_t limit, Table& table)
{
    std::vector<Allocation> blocks;
    std::int64_t count = 0;
    const auto keepLargest = [&] {
        std::ranges::stable_sort(blocks, std::greater(), &Allocation::bytes);
        if (limit > 0 && blocks.size() > limit)
            blocks.resize(limit);
    };
    forEachAllocation(scan, [&](const Allocation& block) {
        if (!range.touches({block.allocatedAt.value_or(0), block.releasedAt.value_or(latestTime)}))
            return;
        ++count;
        blocks.push_back(block);
        if (limit > 0 && blocks.size() / 2 > limit)
            keepLargest();
    });
    keepLargest();

    if (count > std::ssize(blocks))
        table.notes.push_back(
            msg("Of each capture, the largest %1 blocks are listed.").with(formatCount(std::ssize(blocks))));
    for (const Allocation& block : blocks) {
        const auto since = [&](std::optional<Nanos> end) {
            return block.allocatedAt && end ? Cell(*end - *block.allocatedAt) : Cell();
        };
        const std::optional<Nanos> first = block.allocatedAt ? block.allocatedAt : block.releasedAt;
        std::optional<TimeRange> lifetime;
        if (first)
            lifetime = TimeRange{*first, std::max(*first, block.releasedAt.value_or(*first))};
        addMemoryRow(
            table, scan.capture(),
            {cellOf(block.device), scan.text(block.name), cellOf(block.bytes), cellOf(block.allocatedAt),
             cellOf(block.releasedAt), since(block.releasedAt), cellOf(block.activeReleasedAt),
             since(block.activeReleasedAt), cellOf(block.atAllocation.allocated), cellOf(block.atAllocation.reserved),
             cellOf(block.atAllocation.active), cellOf(block.atRelease.allocated), cellOf(block.atRelease.reserved),
             cellOf(block.atRelease.active), cellOf(block.stream),
             cellUnlessEmpty(block.allocatedAt
                                 ? sourceLineAt(scan.reader(), scan.capture().id, std::nullopt, *block.allocatedAt)
                                 : "")},
            lifetime);
    }
}

} // namespace

Table memoryPeakTable(const Case& source, const Scope& scope, Progress& progress)
{
    using enum ColumnType;
    const std::vector<Column> columns = {{"device", msg("Device"), Identifier},
                                         {"counter", msg("Counter")},
                                         {"component", msg("Component")},
                                         {"peak_bytes", msg("Peak"), Bytes},
                                         {"ts", msg("Time"), Timestamp}};
    return memoryTableOf(source, scope, columns, progress, [&](CaptureScan& scan, TimeRange range, Table& table) {
        for (const TrackId counter : memoryCounters(scan.capture(), [](const Track&) { return true; })) {
            const Track& track = source.track(counter);
            if (const Sample peak = peakOf(source, counter, range); peak.value > 0)
                addMemoryRow(
                    table, scan.capture(),
                    {cellOf(track.device), cellUnlessEmpty(track.group), track.name, wholeBytes(peak.value), peak.time},
                    TimeRange{peak.time, peak.time});
        }
    });
}

Table aliveAtPeakTable(const Case& source, const Scope& scope, Progress& progress)
{
    using enum ColumnType;
    const std::vector<Column> columns = {{"device", msg("Device"), Identifier},
                                         {"name", msg("Allocated by")},
                                         {"bytes", msg("Size"), Bytes},
                                         {"share", msg("Share of the Peak"), Share},
                                         {"count", msg("Blocks"), Count},
                                         {"largest_bytes", msg("Largest"), Bytes},
                                         {"ts", msg("Time of the Peak"), Timestamp}};
    return memoryTableOf(source, scope, columns, progress, [](CaptureScan& scan, TimeRange range, Table& table) {
        const std::map<MaybeNumber, Sample> peaks = allocatorPeaks(scan, range);
        for (const auto& [device, peak] : peaks)
            addAliveRows(scan, device, peak, peaks.size() == 1, table);
    });
}

Table memoryGrowthTable(const Case& source, const Scope& scope, Progress& progress)
{
    using enum ColumnType;
    const std::vector<Column> columns = {{"device", msg("Device"), Identifier},
                                         {"step", msg("Step"), Identifier},
                                         {"start_bytes", msg("Allocated at the Start"), Bytes},
                                         {"end_bytes", msg("At the End"), Bytes},
                                         {"growth_bytes", msg("Growth"), Bytes},
                                         {"peak_bytes", msg("Peak"), Bytes}};
    return memoryTableOf(source, scope, columns, progress, [&](CaptureScan& scan, TimeRange, Table& table) {
        for (const auto& [device, counter] : allocatedCounters(scan.capture()))
            addGrowthRows(scan, device, counter, scope.step, table);
        if (scan.capture().steps.empty())
            table.notes.push_back(msg("A capture without steps has no growth per step."));
    });
}

Table allocationTable(const Case& source, const Scope& scope, std::size_t limit, Progress& progress)
{
    using enum ColumnType;
    const std::vector<Column> columns = {{"device", msg("Device"), Identifier},
                                         {"name", msg("Name")},
                                         {"bytes", msg("Size"), Bytes},
                                         {"ts", msg("Allocation Time"), Timestamp},
                                         {"release_ts", msg("Release Time"), Timestamp},
                                         {"dur", msg("Duration"), Duration},
                                         {"active_release_ts", msg("Active Release Time"), Timestamp},
                                         {"active_ns", msg("Active Duration"), Duration},
                                         {"total_allocated", msg("Total Allocated"), Bytes},
                                         {"total_reserved", msg("Total Reserved"), Bytes},
                                         {"total_active", msg("Total Active"), Bytes},
                                         {"release_allocated", msg("Allocated at Release"), Bytes},
                                         {"release_reserved", msg("Reserved at Release"), Bytes},
                                         {"release_active", msg("Active at Release"), Bytes},
                                         {"stream", msg("Stream"), Identifier},
                                         {"source_line", msg("Python line")}};
    return memoryTableOf(source, scope, columns, progress, [&](CaptureScan& scan, TimeRange range, Table& table) {
        addAllocationRows(scan, range, limit, table);
    });
}

void forEachAllocation(const CaptureScan& scan, const std::function<void(const Allocation&)>& visit)
{
    for (std::uint32_t number = 0; number < scan.capture().index.allocationBlocks; ++number) {
        const auto block = passingBlock<AllocationBlock>(scan.source(), {scan.capture().id, Part::Allocations, number});
        std::ranges::for_each(block->allocations, visit);
    }
}

std::map<MaybeNumber, Sample> allocatorPeaks(const CaptureScan& scan, TimeRange range)
{
    std::map<MaybeNumber, Sample> peaks;
    for (const auto& [device, counter] : allocatedCounters(scan.capture())) {
        if (const Sample peak = peakOf(scan.source(), counter, range); peak.value > 0)
            peaks[device] = peak;
    }
    if (!peaks.empty())
        return peaks;

    forEachAllocation(scan, [&](const Allocation& block) {
        const auto total = static_cast<double>(block.atAllocation.allocated.value_or(0));
        if (total > 0 && block.allocatedAt && range.contains({*block.allocatedAt, *block.allocatedAt}) &&
            total > peaks[block.device].value)
            peaks[block.device] = {*block.allocatedAt, total};
    });
    return peaks;
}

} // namespace faultline::performance

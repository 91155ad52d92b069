#include "core/base/files/compressed_file.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/file/case_schema.h"
#include "importers/format/format.h"
#include "importers/input/csv_file.h"
#include "importers/input/database_file.h"
#include "importers/snapshots/snapshot_writer.h"

#include <set>

namespace faultline::importers {

namespace {

struct MemscopeEvent {
    Nanos time = 0;
    bool isFree = false;
    std::int64_t pid = 0;
    std::optional<std::int64_t> device; ///< Nothing for the host, and where a release of the driver does not say.
    std::string pool;
    std::int64_t address = 0;
    std::optional<std::int64_t> bytes;
    std::optional<std::int64_t> reserved;
    Cell stack;
};

/// The attributes are JSON, or the same without quotes. A release may have a negative size.
std::optional<std::int64_t> sizeInAttributes(std::string_view attributes, const RE2& pattern)
{
    std::int64_t bytes = 0;
    return RE2::PartialMatch(attributes, pattern, &bytes) && bytes <= performance::largestMemoryBlock
               ? std::optional(bytes)
               : std::nullopt;
}

/// From `a.py(11): main` to `a.py:11 main`.
std::string framesOfMemscope(std::string_view stack)
{
    static const RE2 place(R"(\((\d+)\): )", RE2::Latin1);
    std::string frames(stack);
    std::erase(frames, '"');
    RE2::GlobalReplace(&frames, place, R"(:\1 )");
    return std::string(trimmed(frames));
}

void readMemscopeRows(TextRows& rows, SnapshotWriter& writer, const Progress& progress,
                      std::vector<MemscopeEvent>& events)
{
    constexpr Nanos latestInMicros = latestTime / 1000; // The files of 2025 have microseconds under the same title.
    static const std::set<std::string> otherKinds = {"KERNEL_LAUNCH", "OP_LAUNCH", "MSTX",
                                                     "SYSTEM",        "ACCESS",    "SNAPSHOT"};
    static const RE2 size(R"re(\bsize"?: ?"?-?(\d+))re", RE2::Latin1);
    static const RE2 total(R"re(\btotal"?: ?"?(\d+))re", RE2::Latin1);
    const TextRows::Place event = rows.column("event");
    const TextRows::Place pool = rows.column("eventtype");
    const TextRows::Place timestamp = rows.column("timestampns timestampus");
    const TextRows::Place process = rows.column("processid");
    const TextRows::Place device = rows.column("deviceid");
    const TextRows::Place pointer = rows.column("ptr");
    const TextRows::Place attributes = rows.column("attr");
    const TextRows::Place stack = rows.column("callstackpython");
    while (rows.next()) {
        progress.throwIfCancelled();
        const std::string kind = upperCase(rows.text(event).value_or(""));
        if (kind != "MALLOC" && kind != "FREE") {
            if (!otherKinds.contains(kind))
                rows.skip(msg("their kind of event is not known"));
            continue;
        }
        const std::optional<Nanos> time = rows.scaled(timestamp, 0);
        const std::optional<std::uint64_t> address = parseUnsigned(rows.text(pointer).value_or(""));
        const std::optional<std::int64_t> bytes = sizeInAttributes(rows.text(attributes).value_or(""), size);
        if (!time || *time < 0 || *time > latestTime || !address || *address > performance::highestMemoryAddress ||
            (!bytes && kind == "MALLOC")) {
            rows.skip(msg("they lack a time, an address or a size"));
            continue;
        }
        events.push_back({.time = *time < latestInMicros ? *time * 1000 : *time,
                          .isFree = kind == "FREE",
                          .pid = rows.id(process).value_or(0),
                          .device = rows.id(device),
                          .pool = upperCase(rows.text(pool).value_or("?")),
                          .address = static_cast<std::int64_t>(*address),
                          .bytes = bytes,
                          .reserved = sizeInAttributes(rows.text(attributes).value_or(""), total),
                          .stack = writer.idOfStack(framesOfMemscope(rows.text(stack).value_or("")))});
    }
}

/// Writes the events and the blocks that are left, as a snapshot would. Returns how many releases have no allocation.
std::int64_t pairMemscopeEvents(std::vector<MemscopeEvent> events, SnapshotWriter& writer)
{
    std::ranges::stable_sort(events, {}, &MemscopeEvent::time);
    std::map<std::tuple<std::int64_t, std::optional<std::int64_t>, std::string>, std::int64_t> allocators;
    for (const MemscopeEvent& event : events) {
        if (!event.isFree)
            allocators[{event.pid, event.device, event.pool}] = 0;
    }
    for (auto& [key, number] : allocators)
        number = writer.addAllocator(std::get<1>(key), std::get<0>(key), std::get<2>(key));

    const auto write = [&](const char* action, const MemscopeEvent& allocation, const MemscopeEvent& event) {
        writer.events.add({allocators.at({allocation.pid, allocation.device, allocation.pool}), std::string(action),
                           allocation.address, cellOf(allocation.bytes), Cell(), event.stack, event.time, Cell(),
                           cellOf(event.reserved)});
    };
    std::int64_t unmatched = 0;
    std::multimap<std::tuple<std::int64_t, std::string, std::int64_t>, const MemscopeEvent*> live;
    for (const MemscopeEvent& event : events) {
        const std::tuple key(event.pid, event.pool, event.address);
        const auto [first, end] = live.equal_range(key);
        const auto earlier = std::find_if(first, end, [&](const auto& entry) {
            return entry.second->device == event.device || (event.isFree && !event.device);
        });
        unmatched += event.isFree && earlier == end ? 1 : 0;
        if (earlier != end) { // An address that is given out again was released, even if that was not recorded.
            write("free_completed", *earlier->second, event);
            live.erase(earlier);
        }
        if (!event.isFree) {
            write("alloc", event, event);
            live.emplace(key, &event);
        }
    }
    for (const auto& [key, event] : live)
        writer.blocks.add({allocators.at({event->pid, event->device, event->pool}), event->address,
                           cellOf(event->bytes), cellOf(event->bytes), std::string("active_allocated"), event->stack});
    return unmatched;
}

void readMemscopeDump(const InputPath& file, const ReadContext& context, ImportedSource& result)
{
    ImportReport& report = result.source.report;
    const auto isHeader = [](const TextRows& rows) {
        return rows.column("event") && rows.column("ptr") && rows.column("attr");
    };
    std::optional<DatabaseFile> database;
    std::optional<TextRows> rows;
    if (isSqliteHeader(InputFile::open(file.path, file.name).peek(fileHeadSize))) {
        database.emplace(file.path);
        for (const char* table : {"leaks_dump", "memscope_dump"}) {
            if (database->has(table))
                rows = database->rowsOf(table);
        }
    } else {
        rows = openCsv(file, isHeader, context.progress, report);
    }
    if (!rows || !isHeader(*rows))
        throw Error(msg("it lacks the columns %1.").with("Event, Ptr, Attr"));

    SnapshotWriter writer;
    std::vector<MemscopeEvent> events;
    const Result<void> outcome = attempt([&] { readMemscopeRows(*rows, writer, context.progress, events); });
    if (!outcome)
        report.push_back({Severity::Error, file.name, msg("not read to its end: %1.").with(outcome.error().message())});
    rows->reportSkipped(file.name, report);
    if (const std::int64_t unmatched = pairMemscopeEvents(std::move(events), writer); unmatched > 0)
        report.push_back({Severity::Note, file.name,
                          msg("releases left out: %1, since their allocation is not recorded.").with(unmatched)});
    writer.finish(result);
}

bool isMemscopeDump(const FileHead& file)
{
    if (!isSqliteHeader(file.bytes))
        return csvHeadHas(file, {"eventtype", "ptr", "attr"});
    const std::string name = Path(file.name).filename().string();
    return contains(file.bytes, "memscope_dump") || contains(file.bytes, "leaks_dump") ||
           name.starts_with("memscope_dump") || name.starts_with("leaks_dump");
}

} // namespace

/// The dumps of memscope, which was called msleaks before.
Format memscopeFormat()
{
    return {.id = "memscope",
            .version = 1,
            .recognises = isMemscopeDump,
            .readFile = readMemscopeDump,
            .kind = sourceKind::snapshot};
}

} // namespace faultline::importers

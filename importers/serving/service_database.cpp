#include "importers/serving/service_database.h"

#include "core/base/parallel.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "importers/input/database_file.h"
#include "importers/lanes/vendor_lanes.h"

#include <fmt/format.h>

#include <array>

namespace faultline::importers {

namespace {

/// Both give the row's id, its start, its end, its thread, its name and its attributes.
struct EventTable {
    const char* name;
    const char* columns;
    bool hasMessages;
};

constexpr EventTable sliceTableOfService{.name = "slice",
                                         .columns =
                                             "rowid, timestamp, timestamp + coalesce(duration, 0), tid, name, args",
                                         .hasMessages = false};
constexpr EventTable mstxTableOfService{
    .name = "Mstx", .columns = "rowid, timestamp, endTimestamp, tid, '', message", .hasMessages = true};

/// The name has the host and the process too, for a file whose `Meta` is still in its log.
ServingEvents identityOfService(const DatabaseFile& database, const std::string& name)
{
    static const RE2 hostAndPid(R"(ms_service_([^/]*)-(\d{1,9})\.db$)", RE2::Latin1);
    ServingEvents identity;
    if (!RE2::PartialMatch(name, hostAndPid, &identity.host, &identity.pid))
        identity.host = Path(name).stem().string();
    if (!database.has("Meta"))
        return identity;

    TextRows meta = database.rowsOf("Meta");
    while (meta.next()) {
        const std::string_view key = meta.text(meta.column("name")).value_or("");
        if (key == "hostname")
            identity.host = meta.text(meta.column("value")).value_or(identity.host);
        else if (key == "ppid")
            identity.parentPid = meta.id(meta.column("value"));
    }
    return identity;
}

void readEventRows(const DatabaseFile& database, const EventTable& table, std::int64_t first, std::int64_t last,
                   const Progress& progress, ServingEvents& part)
{
    const Database connection = database.connect();
    Statement row =
        connection.prepare(fmt::format("SELECT {} FROM {} WHERE rowid BETWEEN ? AND ?", table.columns, table.name));
    ServingEventReader reader(part);
    for (row.with(first, last); row.next();) {
        progress.throwIfCancelled();
        const Nanos begin = row.integer(1);
        const std::optional<TimeRange> time =
            begin > 0 ? plausibleSpan(begin, std::max(row.integer(2), begin) - begin) : std::nullopt;
        if (table.hasMessages)
            reader.add(time, row.integer(3), {}, jsonOfMstxMessage(row.bytes(5)), row.integer(0));
        else
            reader.add(time, row.integer(3), row.bytes(4), row.bytes(5), row.integer(0));
    }
}

void readEventTable(const DatabaseFile& database, const EventTable& table, const InputPath& file,
                    const ReadContext& context, std::vector<ServingEvents>& parts, ImportReport& report)
{
    constexpr std::int64_t fewestRowsOfPart = 50'000;
    const auto ofTable = [&](const char* expression) {
        return attempt([&] { return database.connect().scalar(fmt::format(fmt::runtime(expression), table.name)); })
            .value_or(std::nullopt);
    };
    ServingEvents identity = identityOfService(database, file.name);
    identity.pid = ofTable("SELECT pid FROM {} LIMIT 1").value_or(identity.pid);
    const std::int64_t lastRow = std::max<std::int64_t>(0, ofTable("SELECT max(rowid) FROM {}").value_or(0));
    const auto count = static_cast<std::size_t>(std::clamp<std::int64_t>(lastRow / fewestRowsOfPart, 1, 32));

    const std::size_t firstPart = parts.size();
    parts.resize(firstPart + count, identity);
    std::vector<Message> errors(count);
    const std::int64_t stride = lastRow / static_cast<std::int64_t>(count);
    const std::uint64_t bytes = std::filesystem::file_size(file.path);
    forEachInParallel(count, context.threads, [&](std::size_t part) {
        const std::int64_t first = static_cast<std::int64_t>(part) * stride;
        const Result<void> outcome = attempt([&] {
            readEventRows(database, table, first, part + 1 == count ? INT64_MAX : first + stride - 1, context.progress,
                          parts[firstPart + part]);
        });
        errors[part] = outcome ? Message() : outcome.error().message();
        context.progress.advance(bytes / count / 2);
    });

    SkipCounter skipped;
    for (const ServingEvents& part : std::span(parts).subspan(firstPart))
        skipped.addAll(part.skipped);
    skipped.report(file.name, msg("rows left out: %1, since %2. The first is row %3."), report);
    if (const auto error = std::ranges::find_if_not(errors, &Message::empty); error != errors.end())
        report.push_back({Severity::Error, file.name, msg("not read to its end: %1.").with(*error)});
}

void readMsptiKernels(const DatabaseFile& database, const InputPath& file, const Progress& progress,
                      CaptureBuilder& builder, ImportReport& report)
{
    TextRows rows = database.rowsOf("Kernel");
    const std::array places = {rows.column("start"), rows.column("end"), rows.column("deviceid"),
                               rows.column("streamid"), rows.column("name")};
    const auto& [start, end, device, stream, name] = places;
    while (rows.next()) {
        progress.throwIfCancelled();
        const std::optional<Nanos> begin = rows.scaled(start, 0);
        const std::optional<Nanos> finish = rows.scaled(end, 0);
        if (const std::optional<TimeRange> time =
                begin > 0 && finish > 0 ? plausibleSpan(begin, *finish - *begin) : std::nullopt)
            builder.lane(streamTrack(rows.id(device), rows.id(stream)))
                .add(*time, builder.strings().intern(rows.text(name).value_or("")), SliceKind::Kernel);
        else
            rows.skip(msg("they have no possible time"));
    }
    rows.reportSkipped(file.name, report);
}

} // namespace

void readServiceDatabase(const InputPath& file, const ReadContext& context, std::vector<ServingEvents>& parts,
                         CaptureBuilder& builder, ImportReport& report)
{
    const DatabaseFile database(file.path);
    if (database.has("Kernel")) {
        readMsptiKernels(database, file, context.progress, builder, report);
        return;
    }

    bool hasEvents = false;
    for (const EventTable& table : {sliceTableOfService, mstxTableOfService}) {
        if (!database.has(table.name))
            continue;
        hasEvents = true;
        readEventTable(database, table, file, context, parts, report);
    }
    if (!hasEvents)
        report.push_back(
            {Severity::Warning, file.name,
             msg("it has no table of events. If it was copied from a running server, copy its -wal file too.")});
}

std::optional<TimeRange> timeOfServiceDatabase(const Path& path)
{
    for (const EventTable& table : {sliceTableOfService, mstxTableOfService}) {
        const auto timeAt = [&](const char* order) {
            return attempt([&] {
                       return connectToForeign(path, false)
                           .scalar(
                               fmt::format("SELECT timestamp FROM {} ORDER BY rowid {} LIMIT 1", table.name, order));
                   })
                .value_or(std::nullopt);
        };
        const std::optional<Nanos> first = timeAt("ASC");
        const std::optional<Nanos> last = timeAt("DESC");
        if (first && last)
            return TimeRange{std::min(*first, *last), std::max(*first, *last)};
    }
    return std::nullopt;
}

} // namespace faultline::importers

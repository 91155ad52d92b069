#include "importers/profile/database/host_tables.h"

#include "core/case/model/mstx_message.h"

#include <fmt/format.h>

namespace faultline::importers {

namespace {

/// Values of `ENUM_API_TYPE`.
enum CannApiType : std::uint16_t {
    RuntimeApi = 5000,
    HcclApi = 5500,
    NodeApi = 10000,
    ModelApi = 15000,
    AclApi = 20000
};

/// Values of `ENUM_MSTX_EVENT_TYPE`.
constexpr std::int64_t mstxMarker = 0;
constexpr std::int64_t mstxExtendedMarker = 3;

/// The `connectionId` of an MSTX event that has no link.
constexpr std::int64_t unlinkedMstx = 4'000'000'000;

/// The prefix that the same call has in a text export.
std::string_view cannPrefix(std::int64_t type)
{
    switch (type) {
    case RuntimeApi:
        return "Runtime@";
    case HcclApi:
        return "Hccl@";
    case NodeApi:
        return "Node@";
    case ModelApi:
        return "Model@";
    case AclApi:
        return "AscendCL@";
    default:
        return "";
    }
}

void readThreadEvents(const DbContext& context, TableScan& rows, SliceWriter& writer, Layer layer,
                      std::string_view suffix)
{
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field thread = rows.column("globalTid");
    const Field name = rows.column("name");
    const StringId collection = context.strings.intern("GC");
    Memo<MaybeId, LaneDraft*> lanes([&](MaybeId tid) { return &writer.lane(threadTrack(layer, tid, suffix, 2)); });

    rows.forEachRow([&] {
        if (const std::optional<TimeRange> time = rows.timeSpan(start, end))
            lanes(threadOf(thread))
                ->add(*time, name.exists() ? context.strings.name(name) : collection, SliceKind::Other);
    });
}

void readCannCalls(const DbContext& context, TableScan& rows, SliceWriter& writer, Connections& connections)
{
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field name = rows.require("name");
    const Field type = rows.column("type");
    const Field thread = rows.column("globalTid");
    const Field connection = rows.column("connectionId");
    const ArgKey connectionKey = context.builder.key("connection_id");

    using Titles = Memo<StringId, StringId>;
    Memo<MaybeId, LaneDraft*> lanes([&](MaybeId tid) { return &writer.lane(threadTrack(Layer::Cann, tid)); });
    Memo<std::int64_t, Titles> titlesOfLevel([&](std::int64_t level) {
        return Titles([&strings = context.strings, level](StringId call) {
            return strings.intern(fmt::format("{}{}", cannPrefix(level), strings.text(call)));
        });
    });

    Batch<CannCall> calls;
    ArgList args;
    rows.forEachRow([&] {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            return;

        const MaybeId id = connection.known();
        args.clear();
        args.add(connectionKey, id);
        const std::int64_t level = type.integer().value_or(0);
        const StringId title = titlesOfLevel(level)(context.strings.name(name));
        const SliceRef slice = lanes(threadOf(thread))->add(*time, title, SliceKind::Api, args);
        if (id)
            calls.add({.connection = *id, .slice = slice, .isLaunch = level == NodeApi});
    });
    connections.cannCalls.add(rows.piece(), calls);
}

void readMstxEvents(const DbContext& context, TableScan& rows, SliceWriter& writer, Connections& connections,
                    MstxSteps& allSteps)
{
    const VendorStrings& strings = context.strings;
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field message = rows.require("message");
    const Field thread = rows.column("globalTid");
    const Field endThread = rows.column("endGlobalTid");
    const Field domainId = rows.column("domainId");
    const Field connection = rows.column("connectionId");
    const Field type = rows.column("eventType");
    rows.ignore({"rangeId"});
    ArgColumns columns(context, rows);
    columns.integer("category", "Category");
    const VendorEnum& eventTypes = strings.enumIn("ENUM_MSTX_EVENT_TYPE");
    const ArgKey typeKey = context.builder.key(argKey::eventType);
    const ArgKey endThreadKey = context.builder.key("End thread");
    const StringId defaultDomain = strings.intern("default");

    Memo<std::pair<MaybeId, StringId>, LaneDraft*> lanes(
        [&](const auto& key) { return &writer.lane(mstxTrack(key.first, strings.text(key.second))); });
    Memo<StringId, MstxMessage> meanings([&](StringId id) { return parseMstxMessage(strings.text(id), {}); });

    Batch<MstxEvent> events;
    StepRanges steps;
    rows.forEachRow([&] {
        const bool isMark = type.integer() == mstxMarker || type.integer() == mstxExtendedMarker;
        const std::optional<TimeRange> time = rows.timeSpan(start, isMark ? start : end);
        if (!time)
            return;

        ArgList& args = columns.read();
        args.add(typeKey, eventTypes.name(type));
        if (const auto tid = endThread.known(); tid && tid != thread.integer())
            args.add(endThreadKey, *tid & UINT32_MAX);

        const StringId text = strings.name(message);
        const StringId domain = strings.value(domainId).value_or(defaultDomain);
        const SliceRef slice = lanes({threadOf(thread), domain})->add(*time, text, SliceKind::Mstx, args);
        if (const MaybeId id = connection.known(); id && id != unlinkedMstx)
            events.add({.connection = *id, .slice = slice, .message = text, .domain = domain});
        if (!isMark)
            steps.add(meanings(text), *time);
    });

    connections.mstx.add(rows.piece(), events);
    const std::scoped_lock lock(allSteps.mutex);
    allSteps.ranges.add(steps);
}

} // namespace

TableJobs hostJobs(const DbContext& context, Connections& connections, MstxSteps& steps)
{
    return {
        {"CANN_API", [&](TableScan& rows, SliceWriter& writer) { readCannCalls(context, rows, writer, connections); }},
        {"MSTX_EVENTS",
         [&](TableScan& rows, SliceWriter& writer) { readMstxEvents(context, rows, writer, connections, steps); }},
        {"GC_RECORD",
         [&](TableScan& rows, SliceWriter& writer) {
             readThreadEvents(context, rows, writer, Layer::Python, " (Python GC)");
         }},
        {"OSRT_API", [&](TableScan& rows,
                         SliceWriter& writer) { readThreadEvents(context, rows, writer, Layer::SystemCalls, ""); }},
    };
}

} // namespace faultline::importers

#include "importers/profile/database/host_tables.h"

#include "core/case/model/mstx_message.h"
#include "importers/lanes/step_ranges.h"
#include "importers/profile/database/call_stacks.h"

#include <fmt/core.h>

namespace faultline::importers {
namespace {

/// Values of `ENUM_API_TYPE`.
enum ApiType : std::uint16_t {
    RuntimeApi = 5000,
    HcclApi = 5500,
    NodeApi = 10000,
    ModelApi = 15000,
    AclApi = 20000,
    TorchOp = 50001,
    TorchQueue = 50002,
    PythonFrame = 50003,
};

/// Values of `ENUM_MSTX_EVENT_TYPE`.
constexpr std::int64_t mstxMarker = 0;
constexpr std::int64_t mstxExtendedMarker = 3;

/// The `connectionId` of an MSTX event that has no link.
constexpr std::int64_t unlinkedMstx = 4'000'000'000;

using ThreadKey = std::optional<std::int64_t>;

/// What the name of a framework call says about it.
struct CallName {
    std::optional<std::int64_t> step;
    bool isMstxCall = false;
    bool isDequeue = false;
};

CallName interpretCallName(std::string_view name)
{
    return {.step = profilerStepNumber(name),
            .isMstxCall = name.starts_with("mstx_") && name.ends_with("_op"),
            .isDequeue = name.starts_with("Dequeue")};
}

SliceKind frameworkKind(std::optional<std::int64_t> type)
{
    switch (type.value_or(TorchOp)) {
    case TorchOp:
        return SliceKind::Op;
    case TorchQueue:
        return SliceKind::Queue;
    case PythonFrame:
        return SliceKind::Python;
    default:
        return SliceKind::Other;
    }
}

FrameworkCall::Role roleOfCall(SliceKind kind, const CallName& name)
{
    if (kind == SliceKind::Queue)
        return FrameworkCall::Role::Queue;
    return name.isMstxCall ? FrameworkCall::Role::MstxCall : FrameworkCall::Role::Operator;
}

/// Only the few calls of one connection are compared by it.
std::int32_t shortSequence(const Field& sequence)
{
    const std::int64_t number = sequence.known().value_or(-1);
    return number < 0 ? -1 : static_cast<std::int32_t>(number & INT32_MAX);
}

/// `PYTORCH_API.connectionId` is only a key into this table.
IdIndex<std::int64_t> readConnectionIds(const DbContext& context)
{
    TableScan rows(context.file, "CONNECTION_IDS");
    const Field id = rows.require("id");
    const Field connection = rows.require("connectionId");

    IdIndex<std::int64_t> connections;
    while (rows.next()) {
        if (const auto value = connection.known())
            connections.add(id.integer(), *value);
    }
    connections.sort();
    return connections;
}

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

void readThreadEvents(const DbContext& context, const std::string& table, Layer layer, std::string_view suffix)
{
    TableScan rows(context.file, table);
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field thread = rows.column("globalTid");
    const Field name = rows.column("name");
    Memo<ThreadKey, LaneDraft*> lanes(
        [&](ThreadKey tid) { return &context.builder.lane(threadTrack(layer, tid, suffix, 2)); });

    while (rows.next()) {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            continue;
        LaneDraft& lane = *lanes(threadOf(thread));
        const StringId title = name.exists() ? context.strings.name(name) : context.strings.intern("GC");
        lane.add(*time, title, SliceKind::Other);
    }
}

FrameworkRows readUnsortedFrameworkCalls(const DbContext& context)
{
    const IdIndex<StringId> stacks = readCallStacks(context);
    const IdIndex<std::int64_t> connections = readConnectionIds(context);

    TableScan rows(context.file, "PYTORCH_API");
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field name = rows.require("name");
    const Field thread = rows.column("globalTid");
    const Field connection = rows.column("connectionId");
    const Field type = rows.column("type");
    const Field chain = rows.column("callchainId");
    const Field sequence = rows.column("sequenceNumber");
    ArgColumns columns(context, rows);
    columns.text("inputShapes", "Input Dims").text("inputDtypes", "Input type").integer("fwdThreadId", "Fwd thread id");
    const ArgKey sequenceKey = context.builder.key("Sequence number");
    const ArgKey stackKey = context.builder.key(argKey::callStack);

    Memo<std::pair<ThreadKey, bool>, LaneDraft*> lanes([&](const auto& key) {
        const auto [tid, isPython] = key;
        return &context.builder.lane(isPython ? pythonStackTrack(tid) : threadTrack(Layer::Python, tid));
    });
    Memo<StringId, CallName> names([&](StringId id) { return interpretCallName(context.strings.text(id)); });

    FrameworkRows result;
    result.byConnection.reserve(connections.entries().size());
    while (rows.next()) {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            continue;

        ArgList& args = columns.read();
        args.add(sequenceKey, sequence.known());
        if (const StringId* stack = stacks.first(chain.integer()))
            args.add(stackKey, *stack);

        const SliceKind kind = frameworkKind(type.integer());
        const StringId title = context.strings.name(name);
        const SliceRef slice = lanes({threadOf(thread), kind == SliceKind::Python})->add(*time, title, kind, args);
        if (kind == SliceKind::Python)
            continue;

        const CallName& meaning = names(title);
        result.hasMstxCalls |= meaning.isMstxCall;
        if (meaning.step)
            result.steps.push_back({*meaning.step, *time});
        for (const auto& link : connections.all(connection.integer()))
            result.byConnection.add(link.value, {.slice = slice,
                                                 .start = time->begin,
                                                 .sequence = shortSequence(sequence),
                                                 .role = roleOfCall(kind, meaning),
                                                 .isDequeue = meaning.isDequeue});
    }
    return result;
}

} // namespace

FrameworkRows readFrameworkCalls(const DbContext& context)
{
    // Sorting needs room, so it waits until the tables of stacks and connections are freed.
    FrameworkRows result = readUnsortedFrameworkCalls(context);
    result.byConnection.sort();
    return result;
}

IdIndex<CannCall> readCannCalls(const DbContext& context)
{
    TableScan rows(context.file, "CANN_API");
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field name = rows.require("name");
    const Field type = rows.column("type");
    const Field thread = rows.column("globalTid");
    const Field connection = rows.column("connectionId");
    const ArgKey connectionKey = context.builder.key("connection_id");

    Memo<ThreadKey, LaneDraft*> lanes(
        [&](ThreadKey tid) { return &context.builder.lane(threadTrack(Layer::Cann, tid)); });
    Memo<std::pair<std::int64_t, StringId>, StringId> titles([&](const auto& key) {
        return context.strings.intern(fmt::format("{}{}", cannPrefix(key.first), context.strings.text(key.second)));
    });

    IdIndex<CannCall> calls;
    ArgList args;
    while (rows.next()) {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            continue;

        args.clear();
        args.add(connectionKey, connection.known());
        const std::int64_t level = type.integer().value_or(0);
        const SliceRef slice =
            lanes(threadOf(thread))->add(*time, titles({level, context.strings.name(name)}), SliceKind::Api, args);
        calls.add(connection.known(), {slice, level == NodeApi});
    }
    calls.sort();
    return calls;
}

MstxRows readMstxEvents(const DbContext& context)
{
    const VendorStrings& strings = context.strings;
    TableScan rows(context.file, "MSTX_EVENTS");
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
    const VendorEnum eventTypes(context.file, strings, "ENUM_MSTX_EVENT_TYPE");
    const ArgKey typeKey = context.builder.key(argKey::eventType);
    const ArgKey endThreadKey = context.builder.key("End thread");
    const StringId defaultDomain = strings.intern("default");

    Memo<std::pair<ThreadKey, StringId>, LaneDraft*> lanes(
        [&](const auto& key) { return &context.builder.lane(mstxTrack(key.first, strings.text(key.second))); });
    Memo<StringId, MstxMessage> meanings([&](StringId id) { return parseMstxMessage(strings.text(id), {}); });

    MstxRows result;
    StepRanges steps;
    while (rows.next()) {
        const bool isMark = type.integer() == mstxMarker || type.integer() == mstxExtendedMarker;
        const std::optional<TimeRange> time = rows.timeSpan(start, isMark ? start : end);
        if (!time)
            continue;

        ArgList& args = columns.read();
        args.add(typeKey, eventTypes.name(type));
        if (const auto tid = endThread.known(); tid && tid != thread.integer())
            args.add(endThreadKey, *tid & UINT32_MAX);

        const StringId text = strings.name(message);
        const StringId domain = strings.value(domainId).value_or(defaultDomain);
        const SliceRef slice = lanes({threadOf(thread), domain})->add(*time, text, SliceKind::Mstx, args);
        if (connection.known() != unlinkedMstx)
            result.byConnection.add(connection.known(), {slice, text, domain});

        if (!isMark)
            steps.add(meanings(text), *time);
    }

    result.byConnection.sort();
    result.steps = steps.take();
    return result;
}

void readSystemEvents(const DbContext& context)
{
    readThreadEvents(context, "GC_RECORD", Layer::Python, " (Python GC)");
    readThreadEvents(context, "OSRT_API", Layer::SystemCalls, "");
}

} // namespace faultline::importers

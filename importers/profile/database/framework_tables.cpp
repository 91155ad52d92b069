#include "importers/profile/database/framework_tables.h"

#include "importers/lanes/range_pieces.h"
#include "importers/lanes/step_ranges.h"

namespace faultline::importers {

namespace {

/// Values of `ENUM_API_TYPE`.
enum FrameworkApiType : std::uint16_t { TorchOp = 50001, TorchQueue = 50002, PythonFrame = 50003 };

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
std::int32_t shortSequence(MaybeId sequence)
{
    const std::int64_t number = sequence.value_or(-1);
    return number < 0 ? -1 : static_cast<std::int32_t>(number & INT32_MAX);
}

/// By thread, and by whether it holds Python's frames.
using FrameworkLanes = Memo<std::pair<PackedNumber, bool>, LaneDraft*>;

FrameworkLanes frameworkLanesOf(SliceWriter& writer)
{
    return FrameworkLanes([&writer](const auto& key) {
        const auto [thread, isPython] = key;
        return &writer.lane(isPython ? pythonStackTrack(thread.get()) : threadTrack(Layer::Python, thread.get()));
    });
}

} // namespace

TableJobs FrameworkTables::jobs()
{
    return {m_stacks.job(),
            {"CONNECTION_IDS", [this](TableScan& rows, SliceWriter&) { readConnectionIds(rows); }},
            {"PYTORCH_API", [this](TableScan& rows, SliceWriter& writer) { readCalls(rows, writer); }}};
}

void FrameworkTables::readConnectionIds(TableScan& rows)
{
    const Field id = rows.require("id");
    const Field connection = rows.require("connectionId");

    Batch<ConnectionId> batch;
    rows.forEachRow([&] {
        const MaybeId key = id.integer();
        const MaybeId value = connection.known();
        if (key && value)
            batch.add({.id = *key, .connection = *value});
    });
    m_connectionIds.add(rows.piece(), batch);
}

void FrameworkTables::readCalls(TableScan& rows, SliceWriter& writer)
{
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field name = rows.require("name");
    const Field thread = rows.column("globalTid");
    const Field connection = rows.column("connectionId");
    const Field type = rows.column("type");
    const Field chain = rows.column("callchainId");
    const Field sequence = rows.column("sequenceNumber");
    ArgColumns columns(m_context, rows);
    columns.text("inputShapes", "Input Dims").text("inputDtypes", "Input type").integer("fwdThreadId", "Fwd thread id");
    const ArgKey sequenceKey = m_context.builder.key("Sequence number");

    FrameworkLanes lanes = frameworkLanesOf(writer);
    Memo<StringId, CallName> names([&](StringId id) { return interpretCallName(m_context.strings.text(id)); });
    Batch<FrameworkCall> calls;
    Batch<CallWithStack> callsWithStacks;
    std::vector<Step> steps;
    bool hasMstxCalls = false;
    rows.forEachRow([&] {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            return;

        ArgList& args = columns.read();
        const MaybeId sequenceNumber = sequence.known();
        args.add(sequenceKey, sequenceNumber);
        const SliceKind kind = frameworkKind(type.integer());
        const StringId title = m_context.strings.name(name);
        const PackedNumber tid(threadOf(thread));
        const SliceRef slice = writer.newRef();
        if (const MaybeId chainId = chain.integer())
            callsWithStacks.add(
                {.chain = *chainId, .time = *time, .ref = slice, .thread = tid, .name = title, .kind = kind},
                args.bytes());
        else
            lanes({tid, kind == SliceKind::Python})
                ->add({.time = *time, .ref = slice, .name = title, .kind = kind}, args.bytes());
        if (kind == SliceKind::Python)
            return;

        const CallName& meaning = names(title);
        hasMstxCalls |= meaning.isMstxCall;
        if (meaning.step)
            steps.push_back({*meaning.step, *time});
        if (const MaybeId key = connection.integer())
            calls.add({.connection = *key,
                       .slice = slice,
                       .start = time->begin,
                       .sequence = shortSequence(sequenceNumber),
                       .role = roleOfCall(kind, meaning),
                       .isDequeue = meaning.isDequeue});
    });

    m_calls.add(rows.piece(), calls);
    m_callsWithStacks.add(rows.piece(), callsWithStacks);
    const std::scoped_lock lock(m_mutex);
    m_steps.insert(m_steps.end(), steps.begin(), steps.end());
    m_hasMstxCalls |= hasMstxCalls;
}

void FrameworkTables::join(Connections& connections, const Workers& workers)
{
    forEachRange(m_context.builder, rangesOf(m_callsWithStacks, m_stacks.parts()), workers.phase(0.5),
                 [this](KeyRange chains, SliceWriter& writer) { addCallsWithStacks(chains, writer); });
    m_callsWithStacks.discard();

    const std::vector<KeyRange> ranges = rangesOf(m_calls, m_connectionIds);
    workers.phase(0.5).forEach(ranges.size(), [&](std::size_t range) {
        const Batch<FrameworkCall> calls = m_calls.load(ranges[range]);
        const Batch<ConnectionId> ids = m_connectionIds.load(ranges[range]);
        KeyCursor idCursor(ids);

        // The roles count their connections apart, so each batch is nearly in order by itself.
        std::map<FrameworkCall::Role, Batch<FrameworkCall>> joined;
        for (KeyCursor cursor(calls); !cursor.atEnd();) {
            const std::span<const FrameworkCall> group = cursor.nextGroup();
            for (const ConnectionId& id : idCursor.groupOf(group.front().connection)) {
                for (FrameworkCall call : group) {
                    call.connection = id.connection;
                    joined[call.role].add(call);
                }
            }
        }
        for (auto& [role, batch] : joined)
            connections.framework.add(range, batch);
    });
    m_calls.discard();
    m_connectionIds.discard();
}

void FrameworkTables::addCallsWithStacks(KeyRange chains, SliceWriter& writer)
{
    const ArgKey stackKey = m_context.builder.key(argKey::callStack);
    const Batch<CallWithStack> calls = m_callsWithStacks.load(chains);
    CallStacks::Range stacks(m_stacks, chains);
    FrameworkLanes lanes = frameworkLanesOf(writer);

    ArgList args;
    for (KeyCursor cursor(calls); !cursor.atEnd();) {
        const std::span<const CallWithStack> group = cursor.nextGroup();
        const std::optional<StringId> stack = stacks.textOf(group.front().chain);
        for (const CallWithStack& call : group) {
            args.clear();
            args.append(calls.argsOf(call));
            args.add(stackKey, stack);
            lanes({call.thread, call.kind == SliceKind::Python})
                ->add({.time = call.time, .ref = call.ref, .name = call.name, .kind = call.kind}, args.bytes());
        }
    }
}

std::vector<Step> FrameworkTables::steps() const
{
    return inTimeOrder(m_steps);
}

} // namespace faultline::importers

#include "importers/profile/database/db_links.h"

namespace faultline::importers {
// A database has no flows. Rows that belong together share a connection id:
//
//     PYTORCH_API   aten::add     17
//     CANN_API      Node@launch   17
//     TASK          Add           17
//
// That gives two links to the kernel, one from the operator and one from the launch. The same column also pairs an
// enqueue with its dequeue, a forward operator with its backward one, and an MSTX event with its range on the device.
// Those ids come from different counters and may be equal by chance, so the rows of one id are first parted by role.

namespace {

using Calls = std::vector<FrameworkCall>;

/// The calls of one role among those that share a connection id, in time order.
void selectCalls(std::span<const IdIndex<FrameworkCall>::Entry> group, FrameworkCall::Role role, Calls& calls)
{
    calls.clear();
    for (const auto& entry : group) {
        if (entry.value.role == role)
            calls.push_back(entry.value);
    }
    std::ranges::sort(calls, {}, &FrameworkCall::start);
}

void linkQueue(const Calls& calls, CaptureBuilder& builder)
{
    const auto enqueue = std::ranges::find(calls, false, &FrameworkCall::isDequeue);
    const auto dequeue = std::ranges::find(calls, true, &FrameworkCall::isDequeue);
    if (enqueue != calls.end() && dequeue != calls.end())
        builder.link(FlowKind::TaskQueue, enqueue->slice, dequeue->slice);
}

/// Links the operators that share a sequence number, and takes them out of `calls`:
/// before August 2025 their id is a small counter, which may equal that of an unrelated launch.
void linkAndRemoveAutogradPairs(Calls& calls, CaptureBuilder& builder)
{
    if (calls.size() < 2)
        return;

    std::ranges::stable_sort(calls, {}, &FrameworkCall::sequence);
    Calls others;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        if (calls[i].sequence >= 0 && i + 1 < calls.size() && calls[i + 1].sequence == calls[i].sequence) {
            builder.link(FlowKind::ForwardBackward, calls[i].slice, calls[i + 1].slice);
            ++i;
        } else {
            others.push_back(calls[i]);
        }
    }
    calls = std::move(others);
}

void linkOperatorToDevice(const FrameworkCall& call, std::int64_t id, const Connections& connections,
                          CaptureBuilder& builder)
{
    const auto cannCalls = connections.cannCalls.all(id);
    const bool isLaunch = std::ranges::any_of(cannCalls, [](const auto& entry) { return entry.value.isLaunch; });
    if (!isLaunch && !connections.cannCalls.entries().empty())
        return;

    for (const auto& [connection, target] : connections.device.all(id)) {
        if (target.kind != SliceKind::MstxDevice)
            builder.link(FlowKind::AsyncNpu, call.slice, target.slice);
    }
}

void linkFramework(const Connections& connections, CaptureBuilder& builder)
{
    Calls calls;
    connections.framework.byConnection.forEachGroup([&](const auto& group) {
        const std::int64_t id = group.front().id;
        selectCalls(group, FrameworkCall::Role::Queue, calls);
        linkQueue(calls, builder);

        selectCalls(group, FrameworkCall::Role::Operator, calls);
        linkAndRemoveAutogradPairs(calls, builder);
        if (!calls.empty()) // Should several claim one launch, the last to start is the innermost.
            linkOperatorToDevice(std::ranges::max(calls, {}, &FrameworkCall::start), id, connections, builder);

        selectCalls(group, FrameworkCall::Role::MstxCall, calls);
        if (const MstxEvent* event = connections.mstx.byConnection.first(id)) {
            for (const FrameworkCall& call : calls)
                builder.link(FlowKind::MstxCall, call.slice, event->slice);
        }
    });
}

/// msmonitor gives one id to a launch and to the calls around it.
const CannCall* callBehind(std::int64_t id, const IdIndex<CannCall>& cannCalls)
{
    const auto calls = cannCalls.all(id);
    const auto launch = std::ranges::find_if(calls, [](const auto& entry) { return entry.value.isLaunch; });
    return launch != calls.end() ? &launch->value : cannCalls.first(id);
}

void linkHostToDevice(const Connections& connections, CaptureBuilder& builder)
{
    connections.device.forEachGroup([&](const auto& targets) {
        const MstxEvent* event = connections.mstx.byConnection.first(targets.front().id);
        const CannCall* call = callBehind(targets.front().id, connections.cannCalls);
        for (const auto& [id, target] : targets) {
            if (target.kind == SliceKind::MstxDevice && event)
                builder.link(FlowKind::Mstx, event->slice, target.slice);
            else if (target.kind != SliceKind::MstxDevice && call)
                builder.link(FlowKind::HostToDevice, call->slice, target.slice);
        }
    });
}

} // namespace

void linkSlices(const Connections& connections, CaptureBuilder& builder)
{
    linkFramework(connections, builder);
    linkHostToDevice(connections, builder);
}

} // namespace faultline::importers

// A database has no flows. Rows that belong together share a connection id:
//
//     PYTORCH_API   aten::add     17
//     CANN_API      Node@launch   17
//     TASK          Add           17
//
// That gives two links to the kernel, one from the operator and one from the launch. The same column also pairs an
// enqueue with its dequeue, a forward operator with its backward one, and an MSTX event with its range on the device.
// Those ids come from different counters and may be equal by chance, so the rows of one id are first parted by role.

#include "importers/profile/database/db_links.h"

#include "core/base/units.h"
#include "importers/lanes/range_pieces.h"
#include "importers/profile/database/task_writer.h"

#include <algorithm>
#include <atomic>

namespace faultline::importers {

namespace {

using Calls = std::vector<FrameworkCall>;

/// Joins the rows of one range of connection ids.
class ConnectionJoin {
public:
    ConnectionJoin(const DbContext& context, const Connections& connections, KeyRange ids, SliceWriter& writer)
        : m_context(context),
          m_connections(connections),
          m_ids(ids),
          m_writer(writer),
          m_cannCalls(connections.cannCalls.load(ids)),
          m_mstx(connections.mstx.load(ids)),
          m_device(connections.device.load(ids))
    {}

    /// Returns how many tasks were wrappers, and are left out.
    std::int64_t addPlainTasks()
    {
        const Batch<PlainTask> tasks = m_connections.plainTasks.load(m_ids);
        const Batch<TaskLaunch> launches = m_connections.launchesWithSubtasks.load(m_ids);
        KeyCursor launchCursor(launches);
        KeyCursor eventCursor(m_mstx);

        std::int64_t wrappers = 0;
        for (KeyCursor cursor(tasks); !cursor.atEnd();) {
            const std::span<const PlainTask> group = cursor.nextGroup();
            const std::span<const TaskLaunch> wrapped = launchCursor.groupOf(group.front().key());
            const std::span<const MstxEvent> events = eventCursor.groupOf(group.front().key());
            for (const PlainTask& plain : group) {
                if (plain.task.type == m_mstxType || !events.empty())
                    addMstxRange(plain.task, events);
                else if (!plain.task.context.get() && std::ranges::binary_search(wrapped, plain.task.launch))
                    ++wrappers;
                else
                    addControlTask(plain.task, tasks.argsOf(plain));
            }
        }
        sortRecords(m_device.records);
        return wrappers;
    }

    void linkFramework()
    {
        const Batch<FrameworkCall> framework = m_connections.framework.load(m_ids);
        KeyCursor cannCursor(m_cannCalls);
        KeyCursor deviceCursor(m_device);
        KeyCursor eventCursor(m_mstx);

        for (KeyCursor cursor(framework); !cursor.atEnd();) {
            const std::span<const FrameworkCall> group = cursor.nextGroup();
            const std::int64_t id = group.front().connection;
            selectCalls(group, FrameworkCall::Role::Queue);
            linkQueue();

            selectCalls(group, FrameworkCall::Role::Operator);
            linkAndRemoveAutogradPairs();
            if (!m_calls.empty()) // Should several claim one launch, the last to start is the innermost.
                linkOperatorToDevice(std::ranges::max(m_calls, {}, &FrameworkCall::start), cannCursor.groupOf(id),
                                     deviceCursor.groupOf(id));

            selectCalls(group, FrameworkCall::Role::MstxCall);
            if (const std::span<const MstxEvent> events = eventCursor.groupOf(id); !events.empty()) {
                for (const FrameworkCall& call : m_calls)
                    m_writer.link(FlowKind::MstxCall, call.slice, events.front().slice);
            }
        }
    }

    void linkHostToDevice()
    {
        KeyCursor cannCursor(m_cannCalls);
        for (KeyCursor cursor(m_device); !cursor.atEnd();) {
            const std::span<const DeviceSlice> targets = cursor.nextGroup();
            const std::span<const CannCall> calls = cannCursor.groupOf(targets.front().connection);
            if (calls.empty())
                continue;

            // msmonitor gives one id to a launch and to the calls around it.
            const auto launch = std::ranges::find_if(calls, &CannCall::isLaunch);
            const SliceRef origin = launch != calls.end() ? launch->slice : calls.front().slice;
            for (const DeviceSlice& target : targets)
                m_writer.link(FlowKind::HostToDevice, origin, target.slice);
        }
    }

private:
    /// One without a host event has no name.
    void addMstxRange(const DeviceTask& task, std::span<const MstxEvent> events)
    {
        m_tasks.startArgs(task, {});
        if (events.empty()) {
            m_tasks.addMstxRange(task, m_mstxType, StringId::Empty);
            return;
        }
        const MstxEvent& event = events.front();
        m_writer.link(FlowKind::Mstx, event.slice, m_tasks.addMstxRange(task, event.message, event.domain));
    }

    void addControlTask(const DeviceTask& task, std::string_view described)
    {
        m_tasks.startArgs(task, described);
        const SliceRef slice = m_tasks.addToStream(task, task.type, SliceKind::Task);
        if (const MaybeId connection = task.launch.connection.get())
            m_device.add({.connection = *connection, .slice = slice});
    }

    /// The calls of one role among those that share a connection id, in time order.
    void selectCalls(std::span<const FrameworkCall> group, FrameworkCall::Role role)
    {
        m_calls.clear();
        for (const FrameworkCall& call : group) {
            if (call.role == role)
                m_calls.push_back(call);
        }
        if (m_calls.size() > 1)
            std::ranges::sort(m_calls, {}, [](const FrameworkCall& call) { return std::pair(call.start, call.slice); });
    }

    void linkQueue()
    {
        const auto enqueue = std::ranges::find(m_calls, false, &FrameworkCall::isDequeue);
        const auto dequeue = std::ranges::find(m_calls, true, &FrameworkCall::isDequeue);
        if (enqueue != m_calls.end() && dequeue != m_calls.end())
            m_writer.link(FlowKind::TaskQueue, enqueue->slice, dequeue->slice);
    }

    /// Links the operators that share a sequence number, and takes them out of the calls:
    /// before August 2025 their id is a small counter, which may equal that of an unrelated launch.
    void linkAndRemoveAutogradPairs()
    {
        if (m_calls.size() < 2)
            return;

        std::ranges::sort(m_calls, {},
                          [](const FrameworkCall& call) { return std::tuple(call.sequence, call.start, call.slice); });
        std::size_t left = 0;
        for (std::size_t i = 0; i < m_calls.size(); ++i) {
            if (m_calls[i].sequence >= 0 && i + 1 < m_calls.size() && m_calls[i + 1].sequence == m_calls[i].sequence) {
                m_writer.link(FlowKind::ForwardBackward, m_calls[i].slice, m_calls[i + 1].slice);
                ++i;
            } else {
                m_calls[left++] = m_calls[i];
            }
        }
        m_calls.resize(left);
    }

    void linkOperatorToDevice(const FrameworkCall& call, std::span<const CannCall> cannCalls,
                              std::span<const DeviceSlice> targets)
    {
        if (std::ranges::none_of(cannCalls, &CannCall::isLaunch) && !m_connections.cannCalls.empty())
            return;
        for (const DeviceSlice& target : targets)
            m_writer.link(FlowKind::AsyncNpu, call.slice, target.slice);
    }

    const DbContext& m_context;
    const Connections& m_connections;
    KeyRange m_ids;
    SliceWriter& m_writer;
    TaskWriter m_tasks{m_context, m_writer};
    StringId m_mstxType = m_context.strings.intern("MsTx");
    Batch<CannCall> m_cannCalls;
    Batch<MstxEvent> m_mstx;
    Batch<DeviceSlice> m_device;
    Calls m_calls;
};

} // namespace

void linkSlices(const DbContext& context, const Connections& connections, const Workers& workers)
{
    const std::vector<KeyRange> ranges =
        rangesOf(connections.framework, connections.cannCalls, connections.mstx, connections.device,
                 connections.plainTasks, connections.launchesWithSubtasks);
    std::atomic<std::int64_t> wrappers = 0;
    forEachRange(context.builder, ranges, workers, [&](KeyRange ids, SliceWriter& writer) {
        ConnectionJoin join(context, connections, ids, writer);
        wrappers += join.addPlainTasks();
        join.linkFramework();
        join.linkHostToDevice();
    });

    if (wrappers > 0) {
        context.file.report(
            Severity::Note,
            msg("wrapper tasks left out: %1. They only enclose a mixed kernel or the steps of a collective.")
                .with(formatCount(wrappers)));
    }
}

} // namespace faultline::importers

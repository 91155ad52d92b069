#include "importers/profile/database/device_tables.h"

#include "core/base/units.h"
#include "importers/lanes/vendor_texts.h"
#include "importers/profile/database/task_info.h"

namespace faultline::importers {
// `TASK` has the times of all that ran on a device, but no names. What a row is depends on which other table has its
// `globalTaskId`:
//
//     COMPUTE_TASK_INFO                  a kernel
//     COMMUNICATION_TASK_INFO            a step of a collective
//     COMMUNICATION_SCHEDULE_TASK_INFO   an AI CPU task that drives communication
//     MEMCPY_INFO                        a copy
//
// A row in none of them is the device's side of an MSTX event, a wrapper around subtasks, or a control task.

namespace {

using Number = std::optional<std::int64_t>;

/// A number that may be unknown, in half the space of an optional: there are millions of tasks.
class PackedNumber {
public:
    explicit PackedNumber(Number number) : m_value(number.value_or(INT64_MIN)) {}

    Number get() const { return m_value == INT64_MIN ? std::nullopt : Number(m_value); }

    auto operator<=>(const PackedNumber&) const = default;

private:
    std::int64_t m_value;
};

struct TaskRow {
    TimeRange time;
    PackedNumber id;
    PackedNumber connection;
    PackedNumber device;
    PackedNumber stream;
    PackedNumber task;
    PackedNumber context;
    PackedNumber model;
    StringId type;

    /// A wrapper shares this with the tasks that it wraps.
    auto launch() const { return std::tuple(connection, task, stream, device); }
};

/// By `globalTaskId`, then by time.
std::vector<TaskRow> readTaskRows(const DbContext& context)
{
    TableScan rows(context.file, "TASK");
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field id = rows.column("globalTaskId");
    const Field connection = rows.column("connectionId");
    const Field device = rows.column("deviceId");
    const Field stream = rows.column("streamId");
    const Field task = rows.column("taskId");
    const Field subtask = rows.column("contextId");
    const Field model = rows.column("modelId");
    const Field type = rows.column("taskType");
    rows.ignore({"globalPid"});

    std::vector<TaskRow> tasks;
    while (rows.next()) {
        if (const auto time = rows.timeSpan(start, end)) {
            tasks.push_back({.time = *time,
                             .id = PackedNumber(id.integer()),
                             .connection = PackedNumber(connection.known()),
                             .device = PackedNumber(device.known()),
                             .stream = PackedNumber(stream.known()),
                             .task = PackedNumber(task.known()),
                             .context = PackedNumber(subtask.known()),
                             .model = PackedNumber(model.known()),
                             .type = context.strings.name(type)});
        }
    }

    const auto order = [](const TaskRow& row) { return std::pair(row.id, row.time.begin); };
    if (!std::ranges::is_sorted(tasks, {}, order))
        std::ranges::sort(tasks, {}, order);
    return tasks;
}

/// A replayed task has one description for all its runs, or one for each.
template<typename Info>
const Info* infoOfRun(const IdIndex<Info>& infos, const TaskRow& row, std::size_t run)
{
    const auto candidates = infos.all(row.id.get());
    return candidates.empty() ? nullptr : &candidates[std::min(run, candidates.size() - 1)].value;
}

class DeviceReader {
public:
    DeviceReader(const DbContext& context, const IdIndex<MstxEvent>& mstxEvents)
        : m_context(context), m_mstxEvents(mstxEvents)
    {}

    IdIndex<DeviceSlice> read()
    {
        addTasks(readTaskInfos(m_context), readTaskRows(m_context));
        attachPmuFigures(m_context, m_kernels);
        addCollectives();
        m_byConnection.sort();
        return std::move(m_byConnection);
    }

private:
    /// The kernels and steps of a launch are its subtasks; the row for the launch itself would count them twice.
    static auto launchesWithSubtasks(const TaskInfos& infos, const std::vector<TaskRow>& tasks)
    {
        std::vector<decltype(tasks.front().launch())> launches;
        for (const TaskRow& row : tasks) {
            const bool isSubtask =
                row.context.get() && (infos.kernels.first(row.id.get()) || infos.steps.first(row.id.get()));
            if (isSubtask && (launches.empty() || launches.back() != row.launch()))
                launches.push_back(row.launch());
        }
        std::ranges::sort(launches);
        return launches;
    }

    void addTasks(const TaskInfos& infos, const std::vector<TaskRow>& tasks)
    {
        const auto wrapped = launchesWithSubtasks(infos, tasks);
        std::int64_t wrappers = 0;
        std::size_t run = 0;

        for (std::size_t i = 0; i < tasks.size(); ++i) {
            const TaskRow& row = tasks[i];
            run = i > 0 && tasks[i - 1].id == row.id ? run + 1 : 0;
            m_devices.insert(row.device.get());

            const TaskInfo* kernel = infoOfRun(infos.kernels, row, run);
            const CommunicationStep* step = infoOfRun(infos.steps, row, run);
            if (kernel)
                m_kernels.add(row.id.get(), addToStream(row, SliceKind::Kernel, *kernel));
            if (step)
                addStep(row, *step);
            if (kernel || step)
                continue;

            if (const TaskInfo* scheduler = infoOfRun(infos.schedulers, row, run))
                addToStream(row, SliceKind::Task, *scheduler);
            else if (row.type == m_mstxType || m_mstxEvents.first(row.connection.get()))
                addMstxDeviceRange(row);
            else if (!row.context.get() && std::ranges::binary_search(wrapped, row.launch()))
                ++wrappers;
            else if (const TaskInfo* copy = infoOfRun(infos.copies, row, run))
                addToStream(row, SliceKind::Task, {row.type, copy->args});
            else
                addToStream(row, SliceKind::Task, {row.type});
        }

        if (wrappers > 0) {
            m_context.file.report(
                Severity::Note,
                msg("wrapper tasks left out: %1. They only enclose a mixed kernel or the steps of a collective.")
                    .with(formatCount(wrappers)));
        }
    }

    ArgList& argsOf(const TaskRow& row, const ArgList& described)
    {
        m_args = described;
        m_args.add(m_taskTypeKey, row.type);
        m_args.add(m_taskKey, row.task.get());
        m_args.add(m_subtaskKey, row.context.get());
        m_args.add(m_modelKey, row.model.get());
        m_args.add(m_connectionKey, row.connection.get());
        return m_args;
    }

    SliceRef addToStream(const TaskRow& row, SliceKind kind, const TaskInfo& info)
    {
        ArgList& args = argsOf(row, info.args);
        if (kind == SliceKind::Kernel && !ArgList::textIn(info.args.bytes(), m_coreKey))
            args.add(m_coreKey, m_coreOfTaskType(row.type)); // Level0 does not record the core.

        LaneDraft& lane = *m_streams({.device = row.device.get(), .stream = row.stream.get()});
        const SliceRef slice = lane.add(row.time, info.name, kind, args);
        m_byConnection.add(row.connection.get(), {slice, kind});
        return slice;
    }

    /// These ranges enclose kernels, so they get a lane beside their stream's. One without a host event has no name.
    void addMstxDeviceRange(const TaskRow& row)
    {
        const MstxEvent* event = m_mstxEvents.first(row.connection.get());
        LaneDraft& lane = *m_streams({row.device.get(), row.stream.get(), event ? event->domain : StringId::Empty});
        const SliceRef slice =
            lane.add(row.time, event ? event->message : m_mstxType, SliceKind::MstxDevice, argsOf(row, {}));
        m_byConnection.add(row.connection.get(), {slice, SliceKind::MstxDevice});
    }

    /// Steps overlap on their stream, so they are laid out by group and plane.
    void addStep(const TaskRow& row, const CommunicationStep& step)
    {
        ArgList& args = argsOf(row, step.args);
        args.add(m_streamKey, row.stream.get());
        LaneDraft& lane =
            *m_planes({.device = row.device.get(), .group = step.group, .holdsSteps = true, .plane = step.plane});
        lane.add(row.time, step.name, SliceKind::CommTask, args);
        if (step.collective)
            m_deviceOfCollective.emplace(*step.collective, row.device.get());
    }

    void addCollectives()
    {
        TableScan rows(m_context.file, "COMMUNICATION_OP");
        const Field start = rows.require("startNs");
        const Field end = rows.require("endNs");
        const Field name = rows.require("opName");
        const Field group = rows.column("groupName");
        const Field id = rows.column("opId");
        const Field device = rows.column("deviceId");
        const Field connection = rows.column("connectionId");
        ArgColumns columns(m_context, rows);
        columns.text("opType", argKey::opType)
            .named("dataType", "data_type", "ENUM_HCCL_DATA_TYPE")
            .integer("count", "count");
        columns.text("algType", "alg_type")
            .integer("rankSize", "rank size")
            .integer("relay", "relay")
            .integer("retry", "retry");

        while (rows.next()) {
            const std::optional<TimeRange> time = rows.timeSpan(start, end);
            if (!time)
                continue;

            ArgList& args = columns.read();
            args.add(m_connectionKey, connection.known());
            const Number where = device.known() ? device.known() : deviceOfCollective(id.integer());
            LaneDraft& lane = *m_planes({.device = where, .group = m_context.strings.value(group)});
            const SliceRef slice = lane.add(*time, m_context.strings.name(name), SliceKind::Collective, args);
            m_byConnection.add(connection.known(), {slice, SliceKind::Collective});
        }
    }

    Number deviceOfCollective(Number id) const
    {
        if (id) {
            const auto found = m_deviceOfCollective.find(*id);
            if (found != m_deviceOfCollective.end())
                return found->second;
        }
        return m_devices.size() == 1 ? *m_devices.begin() : std::nullopt;
    }

    struct StreamKey {
        Number device;
        Number stream;
        std::optional<StringId> mstxDomain;

        auto operator<=>(const StreamKey&) const = default;
    };

    struct PlaneKey {
        Number device;
        std::optional<StringId> group;
        bool holdsSteps = false;
        Number plane;

        auto operator<=>(const PlaneKey&) const = default;
    };

    LaneDraft* openStream(const StreamKey& key) const
    {
        const auto domain = key.mstxDomain ? std::optional(m_context.strings.text(*key.mstxDomain)) : std::nullopt;
        return &m_context.builder.lane(streamTrack(key.device, key.stream, domain));
    }

    LaneDraft* openPlane(const PlaneKey& key) const
    {
        const std::string_view group = key.group ? m_context.strings.text(*key.group) : "";
        return &m_context.builder.lane(key.holdsSteps ? planeTrack(key.device, group, key.plane)
                                                      : collectiveTrack(key.device, group));
    }

    const DbContext& m_context;
    const IdIndex<MstxEvent>& m_mstxEvents;
    StringId m_mstxType = m_context.strings.intern("MsTx");
    ArgKey m_taskTypeKey = m_context.builder.key("Task Type");
    ArgKey m_coreKey = m_context.builder.key(argKey::core);
    CoreOfTaskType m_coreOfTaskType = coreOfTaskTypeIn(m_context.builder.strings());
    ArgKey m_taskKey = m_context.builder.key(argKey::taskId);
    ArgKey m_subtaskKey = m_context.builder.key("Subtask Id");
    ArgKey m_modelKey = m_context.builder.key("Model Id");
    ArgKey m_streamKey = m_context.builder.key("stream id");
    ArgKey m_connectionKey = m_context.builder.key("connection_id");

    Memo<StreamKey, LaneDraft*> m_streams{[this](const StreamKey& key) { return openStream(key); }};
    Memo<PlaneKey, LaneDraft*> m_planes{[this](const PlaneKey& key) { return openPlane(key); }};
    ArgList m_args;
    std::set<Number> m_devices;
    std::unordered_map<std::int64_t, Number> m_deviceOfCollective;
    IdIndex<SliceRef> m_kernels;
    IdIndex<DeviceSlice> m_byConnection;
};

} // namespace

IdIndex<DeviceSlice> readDeviceTables(const DbContext& context, const IdIndex<MstxEvent>& mstxEvents)
{
    return DeviceReader(context, mstxEvents).read();
}

} // namespace faultline::importers

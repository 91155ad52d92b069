// `TASK` has the times of all that ran on a device, but no names. What a row is depends on which other table has its
// `globalTaskId`:
//
//     COMPUTE_TASK_INFO                  a kernel
//     COMMUNICATION_TASK_INFO            a step of a collective
//     COMMUNICATION_SCHEDULE_TASK_INFO   an AI CPU task that drives communication
//     MEMCPY_INFO                        a copy
//
// A row in none of them is the device's side of an MSTX event, a wrapper around subtasks, or a control task.

#include "importers/profile/database/device_tables.h"

#include "importers/lanes/range_pieces.h"
#include "importers/profile/database/pmu_figures.h"
#include "importers/profile/database/task_writer.h"

#include <algorithm>
#include <iterator>
#include <mutex>
#include <set>

namespace faultline::importers {

namespace {

struct TaskRow {
    std::int64_t id = 0; ///< `globalTaskId`.
    DeviceTask task;

    std::int64_t key() const { return id; }

    bool comesBefore(const TaskRow& other) const { return task.time.begin < other.task.time.begin; }
};

/// The device on which a step of a collective ran.
struct CollectiveDevice {
    std::int64_t collective = 0;
    PackedNumber device;

    std::int64_t key() const { return collective; }
};

struct DeviceRows {
    explicit DeviceRows(const DbContext& context) : pmu(context) {}

    SortedRuns<TaskRow> tasks;
    TaskInfos infos;
    PmuFigures pmu;
};

/// For old schemas, in which collectives do not name their device.
struct DevicesOfSteps {
    std::mutex mutex;
    std::set<PackedNumber> devices;
    SortedRuns<CollectiveDevice> byCollective;
};

void readTaskRows(const DbContext& context, TableScan& rows, SortedRuns<TaskRow>& all)
{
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

    Batch<TaskRow> tasks;
    rows.forEachRow([&] {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            return;

        const TaskLaunch launch{.connection = PackedNumber(connection.known()),
                                .task = PackedNumber(task.known()),
                                .stream = PackedNumber(stream.known()),
                                .device = PackedNumber(device.known())};
        tasks.add({.id = id.integer().value_or(keyOfUnknownId(rows.rowNumber())),
                   .task = {.time = *time,
                            .launch = launch,
                            .context = PackedNumber(subtask.known()),
                            .model = PackedNumber(model.known()),
                            .type = context.strings.name(type)}});
    });
    all.add(rows.piece(), tasks);
}

/// The rows of one table that describe the tasks of one range of ids.
template<typename Info>
class Descriptions {
public:
    Descriptions(const SortedRuns<Info>& all, KeyRange ids) : m_batch(all.load(ids)) {}

    void moveTo(std::int64_t id) { m_current = m_cursor.groupOf(id); }

    bool exist() const { return !m_current.empty(); }

    /// A replayed task has one description for all its runs, or one for each.
    const Info& ofRun(std::size_t run) const { return m_current[std::min(run, m_current.size() - 1)]; }

    std::string_view argsOfRun(std::size_t run) const
    {
        return exist() ? m_batch.argsOf(ofRun(run)) : std::string_view();
    }

private:
    Batch<Info> m_batch;
    KeyCursor<Info> m_cursor{m_batch};
    std::span<const Info> m_current;
};

/// Joins the tasks of one range of ids with their descriptions.
class TaskJoin {
public:
    TaskJoin(const DbContext& context, DeviceRows& rows, KeyRange ids, SliceWriter& writer)
        : m_piece(writer.piece()),
          m_writer(context, writer),
          m_tasks(rows.tasks.load(ids)),
          m_kernels(rows.infos.kernels, ids),
          m_steps(rows.infos.steps, ids),
          m_schedulers(rows.infos.schedulers, ids),
          m_copies(rows.infos.copies, ids),
          m_pmu(rows.pmu, ids)
    {}

    void run(Connections& connections, DevicesOfSteps& devices)
    {
        for (KeyCursor cursor(m_tasks); !cursor.atEnd();)
            addRuns(cursor.nextGroup());
        m_pmu.finish();

        connections.device.add(m_piece, m_linked);
        connections.plainTasks.add(m_piece, m_plainTasks);
        connections.launchesWithSubtasks.add(m_piece, m_launches);
        devices.byCollective.add(m_piece, m_collectives);
        const std::scoped_lock lock(devices.mutex);
        devices.devices.insert(m_devices.begin(), m_devices.end());
    }

private:
    void addRuns(std::span<const TaskRow> runs)
    {
        const std::int64_t id = runs.front().id;
        m_kernels.moveTo(id);
        m_steps.moveTo(id);
        m_schedulers.moveTo(id);
        m_copies.moveTo(id);
        if (m_kernels.exist())
            m_pmu.moveTo(id, runs.size());

        for (std::size_t run = 0; run < runs.size(); ++run) {
            const DeviceTask& task = runs[run].task;
            m_devices.insert(task.launch.device);
            if (m_kernels.exist())
                addKernel(task, run);
            if (m_steps.exist())
                addStep(task, run);

            if (m_kernels.exist() || m_steps.exist()) {
                noteSubtask(task);
            } else if (m_schedulers.exist()) {
                m_writer.startArgs(task, m_schedulers.argsOfRun(run));
                noteConnection(task, m_writer.addToStream(task, m_schedulers.ofRun(run).name, SliceKind::Task));
            } else {
                m_plainTasks.add({.task = task}, m_copies.argsOfRun(run));
            }
        }
    }

    void addKernel(const DeviceTask& task, std::size_t run)
    {
        ArgList& args = m_writer.startArgs(task, m_kernels.argsOfRun(run));
        m_writer.addCoreIfMissing(task, m_kernels.argsOfRun(run));
        m_pmu.addTo(args, run);
        noteConnection(task, m_writer.addToStream(task, m_kernels.ofRun(run).name, SliceKind::Kernel));
    }

    void addStep(const DeviceTask& task, std::size_t run)
    {
        const CommunicationStep& step = m_steps.ofRun(run);
        m_writer.startArgs(task, m_steps.argsOfRun(run));
        m_writer.addStep(task, step);

        const MaybeId collective = step.collective.get();
        if (collective && (m_collectives.records.empty() || m_collectives.records.back().collective != *collective))
            m_collectives.add({.collective = *collective, .device = task.launch.device});
    }

    /// The kernels and steps of a launch are its subtasks; the row for the launch itself would count them twice.
    void noteSubtask(const DeviceTask& task)
    {
        if (task.context.get() && (m_launches.records.empty() || m_launches.records.back() != task.launch))
            m_launches.add(task.launch);
    }

    void noteConnection(const DeviceTask& task, SliceRef slice)
    {
        if (const MaybeId connection = task.launch.connection.get())
            m_linked.add({.connection = *connection, .slice = slice});
    }

    std::uint32_t m_piece;
    TaskWriter m_writer;
    Batch<TaskRow> m_tasks;
    Descriptions<TaskInfo> m_kernels;
    Descriptions<CommunicationStep> m_steps;
    Descriptions<TaskInfo> m_schedulers;
    Descriptions<TaskInfo> m_copies;
    PmuFigures::Range m_pmu;

    Batch<DeviceSlice> m_linked;
    Batch<PlainTask> m_plainTasks;
    Batch<TaskLaunch> m_launches;
    Batch<CollectiveDevice> m_collectives;
    std::set<PackedNumber> m_devices;
};

void addTasks(const DbContext& context, Connections& connections, DevicesOfSteps& devices, const Workers& workers)
{
    DeviceRows rows(context);
    TableJobs jobs = taskInfoJobs(context, rows.infos);
    jobs.push_back(rows.pmu.job());
    jobs.push_back({"TASK", [&](TableScan& scan, SliceWriter&) { readTaskRows(context, scan, rows.tasks); }});
    readTables(context, jobs, workers.threads());

    const TaskInfos& infos = rows.infos;
    const std::vector<KeyRange> ranges =
        rangesOf(rows.tasks, infos.kernels, infos.steps, infos.schedulers, infos.copies, rows.pmu.figures());
    forEachRange(context.builder, ranges, workers, [&](KeyRange ids, SliceWriter& writer) {
        TaskJoin(context, rows, ids, writer).run(connections, devices);
    });
    rows.pmu.report();
}

void readCollectives(const DbContext& context, TableScan& rows, SliceWriter& writer,
                     const std::function<MaybeId(MaybeId)>& deviceOfCollective, Connections& connections)
{
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field name = rows.require("opName");
    const Field group = rows.column("groupName");
    const Field id = rows.column("opId");
    const Field device = rows.column("deviceId");
    const Field connection = rows.column("connectionId");
    ArgColumns columns(context, rows);
    columns.text("opType", argKey::opType)
        .named("dataType", "data_type", "ENUM_HCCL_DATA_TYPE")
        .integer("count", "count");
    columns.text("algType", "alg_type")
        .integer("rankSize", "rank size")
        .integer("relay", "relay")
        .integer("retry", "retry");

    const ArgKey connectionKey = context.builder.key("connection_id");
    Memo<std::pair<MaybeId, StringId>, LaneDraft*> lanes(
        [&](const auto& key) { return &writer.lane(collectiveTrack(key.first, context.strings.text(key.second))); });

    Batch<DeviceSlice> linked;
    rows.forEachRow([&] {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            return;

        ArgList& args = columns.read();
        args.add(connectionKey, connection.known());
        const MaybeId where = device.known() ? device.known() : deviceOfCollective(id.integer());
        LaneDraft& lane = *lanes({where, context.strings.value(group).value_or(StringId::Empty)});
        const SliceRef slice = lane.add(*time, context.strings.name(name), SliceKind::Collective, args);
        if (const MaybeId number = connection.known())
            linked.add({.connection = *number, .slice = slice});
    });
    connections.device.add(writer.piece(), linked);
}

} // namespace

void readDeviceTables(const DbContext& context, Connections& connections, const Workers& workers)
{
    DevicesOfSteps steps;
    addTasks(context, connections, steps, workers);

    const Batch<CollectiveDevice> listed =
        steps.devices.size() > 1 ? steps.byCollective.load({}) : Batch<CollectiveDevice>();
    const auto deviceOfCollective = [&](MaybeId id) -> MaybeId {
        if (steps.devices.size() == 1)
            return steps.devices.begin()->get();
        const auto found = std::ranges::lower_bound(listed.records, id.value_or(0), {}, &CollectiveDevice::collective);
        return found != listed.records.end() && found->collective == id ? found->device.get() : std::nullopt;
    };
    const auto read = [&](TableScan& rows, SliceWriter& writer) {
        readCollectives(context, rows, writer, deviceOfCollective, connections);
    };
    readTables(context, {{"COMMUNICATION_OP", read}}, workers.threads());
}

} // namespace faultline::importers

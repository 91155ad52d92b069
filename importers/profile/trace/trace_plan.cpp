#include "importers/profile/trace/trace_plan.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "importers/profile/trace/event_kinds.h"

#include <fmt/core.h>

namespace faultline::importers {

// A trace knows only processes and threads. Profilers use them for layers and lanes, and say so in metadata events:
//
//     process_name "Ascend Hardware", process_labels "NPU 3"   the streams of device 3
//     thread_name "Stream 5"                                    the lane of stream 5
//
// The plan gives each process a role and a device, and each thread its lane. Where the metadata is lost, the arguments
// of the first events tell the role. A process that fits no role keeps its own name, so that any Chrome trace can be
// shown.

namespace {

/// Host layers have this in place of a device.
constexpr std::int64_t packedHost = 31;

std::optional<ProcessRole> roleNamed(std::string_view name)
{
    static const std::map<std::string_view, ProcessRole> roles = {{"Python", ProcessRole::Framework},
                                                                  {"CANN", ProcessRole::Cann},
                                                                  {"Ascend Hardware", ProcessRole::Hardware},
                                                                  {"HCCL", ProcessRole::Communication},
                                                                  {"Communication", ProcessRole::Communication},
                                                                  {"Overlap Analysis", ProcessRole::Overlap}};
    const auto found = roles.find(name);
    return found == roles.end() ? std::nullopt : std::optional(found->second);
}

MaybeId numberIn(std::string_view text, const RE2& pattern)
{
    std::int64_t number = 0;
    return RE2::FullMatch(text, pattern, &number) ? MaybeId(number) : std::nullopt;
}

class Planner {
public:
    Planner(TraceOutline& trace, CaptureBuilder& builder, bool isKineto, MaybeId device)
        : m_trace(trace), m_strings(builder.strings()), m_keys{builder}, m_device(device), m_plan{isKineto}
    {}

    TracePlan plan()
    {
        for (const auto& [id, thread] : m_trace.threads)
            m_threadsOf[id.process].push_back(id);
        for (const TraceId& process : m_trace.processesWithCounters)
            m_threadsOf.try_emplace(process);
        for (const auto& [id, threads] : m_threadsOf)
            m_plan.isKineto |= text(m_trace.processes[id].label).starts_with("GPU ");

        for (const TraceId& id : processesInOrder()) {
            const ProcessPlan& process = m_plan.processes.emplace(id, planProcess(id)).first->second;
            planThreads(process, m_threadsOf[id]);
        }
        return std::move(m_plan);
    }

private:
    std::string_view text(StringId id) const { return trimmed(m_strings.text(id)); }

    std::string idName(TraceId id) const
    {
        return id.text == StringId::Empty ? std::to_string(id.number) : std::string(text(id.text));
    }

    auto orderOf(std::optional<std::int64_t> sortIndex, TraceId id) const
    {
        return std::tuple(sortIndex.value_or(0), text(id.text), id.number);
    }

    std::vector<TraceId> processesInOrder() const
    {
        std::vector<TraceId> ids;
        for (const auto& [id, threads] : m_threadsOf)
            ids.push_back(id);
        std::ranges::sort(ids, {}, [this](TraceId id) { return orderOf(m_trace.processes[id].sortIndex, id); });
        return ids;
    }

    /// A trace that was cut may have lost its metadata, but its events still tell.
    std::optional<ProcessRole> roleOfEvents(const RawThread& thread) const
    {
        if (!thread.first)
            return std::nullopt;

        const auto has = [&](ArgKey key) { return ArgList::valueIn(thread.first->args, key).has_value(); };
        if (const auto category = categoryNamed(text(thread.first->category), m_plan.isKineto))
            return category->isOnGpu ? ProcessRole::Gpu : ProcessRole::Framework;
        if (has(m_keys.taskType))
            return ProcessRole::Hardware;
        if (has(m_keys.apiMode) && has(m_keys.connection))
            return ProcessRole::Cann;
        if (has(m_keys.stepType) || has(m_keys.algorithm))
            return ProcessRole::Communication;
        return std::nullopt;
    }

    ProcessRole roleOf(TraceId id) const
    {
        const RawProcess& process = m_trace.processes[id];
        const std::string_view label = text(process.label);
        if (label.starts_with("GPU "))
            return ProcessRole::Gpu;
        if (m_plan.isKineto && label == "CPU")
            return ProcessRole::Framework;

        // These two names are common words, and mean the vendor's layers only beside its labels.
        const std::string_view name = text(process.name);
        const bool isAmbiguous = label.empty() && (name == "Python" || name == "Communication");
        if (const auto role = roleNamed(name); role && !isAmbiguous)
            return *role;

        for (const ThreadId& thread : m_threadsOf.at(id)) {
            const std::optional<ProcessRole> role = roleOfEvents(m_trace.threads[thread]);
            if (role && (name.empty() || m_plan.isKineto))
                return *role;
        }
        return ProcessRole::Other;
    }

    /// Since 2025 a pid is (os pid << 10) | (sort index << 5) | device. Older schemes differ, so all layers must fit.
    bool hasPackedPids() const
    {
        return std::ranges::all_of(m_trace.processes, [this](const auto& entry) {
            const auto& [id, process] = entry;
            return !text(process.label).starts_with("NPU") ||
                   (id.number >> 10 > 0 && (id.number >> 5 & 31) == process.sortIndex);
        });
    }

    MaybeId deviceOf(TraceId id, ProcessRole role) const
    {
        static const RE2 numbered(R"([NG]PU *(\d+))");
        const std::string_view label = text(m_trace.processes[id].label);
        if (const MaybeId device = numberIn(label, numbered))
            return device;
        if (role == ProcessRole::Gpu)
            return id.text == StringId::Empty ? MaybeId(id.number) : std::nullopt;
        const std::int64_t packedDevice = id.number & 31;
        if (label == "NPU" && m_hasPackedPids && packedDevice != packedHost)
            return packedDevice;
        return m_device;
    }

    ProcessPlan planProcess(TraceId id)
    {
        const std::string_view label = text(m_trace.processes[id].label);
        ProcessPlan plan{roleOf(id), std::string(text(m_trace.processes[id].name))};
        plan.isOnDevice =
            label.starts_with("NPU") || (plan.role >= ProcessRole::Hardware && plan.role <= ProcessRole::Gpu);
        plan.isAscend = !m_plan.isKineto && (plan.role != ProcessRole::Other || plan.isOnDevice || label == "CPU");
        plan.layer.device = plan.isOnDevice ? deviceOf(id, plan.role) : std::nullopt;
        plan.layer.layer = Layer::Process;
        plan.layer.layerOrder = static_cast<int>(m_plan.processes.size());

        if (plan.name.empty())
            plan.layer.layerTitle = id.text == StringId::Empty ? "Process " + idName(id) : idName(id);
        else
            plan.layer.layerTitle = plan.name;
        return plan;
    }

    /// The planes of a group follow the thread of its collectives.
    void planThreads(const ProcessPlan& process, std::vector<ThreadId> ids)
    {
        static const RE2 groupName(R"(Group (.+) Communication)");
        const auto sortIndexOf = [this](const ThreadId& id) { return m_trace.threads[id].sortIndex; };
        const bool isSorted = process.role == ProcessRole::Other &&
                              std::ranges::any_of(ids, [&](const ThreadId& id) { return sortIndexOf(id).has_value(); });
        std::ranges::sort(ids, {}, [&](const ThreadId& id) {
            return std::pair(id.isAsync, orderOf(isSorted ? sortIndexOf(id) : std::nullopt, id.thread));
        });

        std::string group;
        int order = 0;
        for (const ThreadId& id : ids) {
            const RawThread& raw = m_trace.threads[id];
            RE2::FullMatch(text(raw.name), groupName, &group);

            ThreadPlan plan{.raw = &raw, .process = &process, .number = numberOf(id, process.role), .group = group};
            if (id.isAsync || process.role == ProcessRole::Other) {
                plan.lane = foreignLane(id, process, order);
                ++order;
            } else {
                plan.lane = knownLane(id, plan);
            }
            m_plan.placesOfThreads.resize(std::max<std::size_t>(m_plan.placesOfThreads.size(), raw.number + 1));
            m_plan.placesOfThreads[raw.number] = static_cast<std::uint32_t>(m_plan.threads.size());
            m_plan.threads.push_back(std::move(plan));
        }
    }

    MaybeId numberOf(const ThreadId& id, ProcessRole role) const
    {
        static const RE2 streamOrPlane(R"((?i)(?:stream|plane) *(\d+))");
        const MaybeId named = numberIn(
            text(id.thread.text == StringId::Empty ? m_trace.threads[id].name : id.thread.text), streamOrPlane);
        if (role == ProcessRole::Communication ||
            (named && (role == ProcessRole::Hardware || role == ProcessRole::Gpu)))
            return named;
        return id.thread.text == StringId::Empty ? MaybeId(id.thread.number) : std::nullopt;
    }

    Track foreignLane(const ThreadId& id, const ProcessPlan& process, int order) const
    {
        const MaybeId thread = numberOf(id, process.role);
        if (process.isAscend && process.name == "Python GC")
            return threadTrack(Layer::Python, thread, " (Python GC)", 2);
        if (process.isAscend && process.name == "OS Runtime API")
            return threadTrack(Layer::SystemCalls, thread, "", 2);

        Track lane = process.layer;
        lane.order = order;
        lane.name = text(m_trace.threads[id].name);
        if (id.isAsync)
            lane.name = trimmed(fmt::format("Async {}", text(id.thread.text)));
        else if (lane.name.empty())
            lane.name = thread ? "Thread " + idName(id.thread) : idName(id.thread);
        return lane;
    }

    Track knownLane(const ThreadId& id, const ThreadPlan& plan) const
    {
        const MaybeId device = plan.process->layer.device;
        const std::string_view name = text(plan.raw->name);
        switch (plan.process->role) {
        case ProcessRole::Framework:
            return threadTrack(Layer::Python, plan.number);
        case ProcessRole::Cann:
            return threadTrack(Layer::Cann, plan.number);
        case ProcessRole::Communication:
            return planeTrack(device, plan.group, plan.number);
        case ProcessRole::Overlap:
            return {.layer = Layer::Overlap,
                    .device = device,
                    .order = INT_MAX,
                    .name = name.empty() ? idName(id.thread) : std::string(name)};
        default:
            break;
        }

        Track lane = streamTrack(device, plan.number);
        lane.layerTitle = plan.process->role == ProcessRole::Gpu ? "GPU" : "";
        if (!name.empty() && !lowerCase(name).starts_with("stream")) { // Such as the Step Trace.
            lane.stream.reset();
            lane.name = name;
        }
        return lane;
    }

    TraceOutline& m_trace;
    const StringPool& m_strings;
    TraceKeys m_keys;
    MaybeId m_device;
    TracePlan m_plan;
    bool m_hasPackedPids = hasPackedPids();
    std::map<TraceId, std::vector<ThreadId>> m_threadsOf;
};

} // namespace

TracePlan planTrace(TraceOutline& trace, CaptureBuilder& builder, bool isKineto, MaybeId device)
{
    return Planner(trace, builder, isKineto, device).plan();
}

StringId qualifierOfLane(const TracePlan& plan, const TraceKeys& keys, SliceKind kind, std::string_view args)
{
    if (kind == SliceKind::Mstx)
        return keys.domainIn(args);
    const bool isNccl = plan.isKineto && kind == SliceKind::Collective;
    return isNccl ? ArgList::textIn(args, keys.processGroup).value_or(StringId::Empty) : StringId::Empty;
}

Track trackOfSlice(const TracePlan& plan, const ThreadPlan& thread, SliceKind kind, std::string_view qualifier)
{
    const MaybeId device = thread.process->layer.device;
    if (kind == SliceKind::Mstx)
        return mstxTrack(thread.number, qualifier);
    if (thread.lane.layer == Layer::Process || kind == SliceKind::Other)
        return thread.lane;
    if (kind == SliceKind::Python)
        return pythonStackTrack(thread.number);
    if (kind == SliceKind::Collective)
        return collectiveTrack(device, plan.isKineto ? qualifier : thread.group);
    if (kind == SliceKind::CommTask && thread.lane.layer == Layer::Hardware)
        return planeTrack(device, qualifier, std::nullopt);
    if (kind >= SliceKind::Computing)
        return overlapTrack(device, kind);

    Track track = thread.lane;
    if (kind == SliceKind::MstxDevice) {
        track = streamTrack(device, thread.number, qualifier);
        track.layerTitle = thread.lane.layerTitle;
    } else if (kind == SliceKind::Api && plan.isKineto) {
        track.layer = Layer::Cann;
        track.layerTitle = "CUDA";
    }
    return track;
}

} // namespace faultline::importers

#include "importers/profile/trace/trace_slices.h"

#include "importers/lanes/memo.h"
#include "importers/lanes/step_ranges.h"
#include "importers/lanes/vendor_texts.h"

#include <utility>

namespace faultline::importers {

namespace {

/// "void at::native::add_kernel<float>(int)" is of the type "add_kernel".
std::string_view functionNameOf(std::string_view signature)
{
    constexpr std::string_view anonymous = "(anonymous namespace)";
    if (const std::size_t at = signature.find(anonymous); at < signature.find('<'))
        signature.remove_prefix(at + anonymous.size());

    signature = signature.substr(0, signature.find_first_of("<("));
    return signature.substr(signature.find_last_of(": ") + 1);
}

class SlicePlacer {
public:
    SlicePlacer(const TracePlan& plan, KernelTable& kernels, CaptureBuilder& builder)
        : m_plan(plan), m_kernels(kernels), m_builder(builder)
    {}

    void place(std::deque<RawLink> links, CaptureInfo& info, const Progress& progress)
    {
        noteDeviceRangeDomains(links);
        noteCollectives();

        std::vector<std::vector<SliceRef>> placed;
        for (std::uint32_t thread = 0; thread < m_plan.threads.size(); ++thread) {
            progress.throwIfCancelled();
            placed.push_back(placeThread(thread));
        }
        for (; !links.empty(); links.pop_front()) {
            const auto& [from, to, kind] = links.front();
            m_builder.link(kind, placed[from.thread][from.index], placed[to.thread][to.index]);
        }

        info.steps = m_operatorSteps.empty() ? m_rangeSteps.take() : std::move(m_operatorSteps);
        if (info.steps.empty() && !m_iterations.empty()) {
            info.steps = std::move(m_iterations);
            info.properties[stepsOnDeviceProperty] = "1";
        }
    }

private:
    /// The kind, and the MSTX domain or the process group.
    using LaneKey = std::pair<SliceKind, StringId>;
    using GroupKey = std::pair<const ProcessPlan*, std::string>;

    StringId domainOf(const RawThread& thread, const RawSlice& slice) const
    {
        const StringId domain = thread.textArg(slice, m_keys.domain).value_or(StringId::Empty);
        return domain == StringId::Empty || domain == m_notAvailable ? m_defaultDomain : domain;
    }

    void noteDeviceRangeDomains(const std::deque<RawLink>& links)
    {
        for (const auto& [from, to, kind] : links) {
            const RawThread& host = *m_plan.threads[from.thread].raw;
            if (kind == FlowKind::Mstx)
                m_deviceRangeDomains[to] = domainOf(host, host.slices[from.index]);
        }
    }

    void noteCollectives()
    {
        for (const ThreadPlan& thread : m_plan.threads) {
            for (const RawSlice& slice : thread.raw->slices) {
                m_hasStepLanes |= slice.kind == SliceKind::CommTask;
                if (slice.kind != SliceKind::Collective)
                    continue;

                m_collectives[{thread.process, thread.group}].emplace(slice.time.begin,
                                                                      std::pair(slice.time.end, slice.name));
                if (const MaybeId connection = thread.raw->integerArg(slice, m_keys.connection))
                    m_launchedCollectives[*connection] = {slice.name, m_strings.intern(thread.group)};
            }
        }
    }

    Track trackOf(const ThreadPlan& thread, SliceKind kind, std::string_view qualifier) const
    {
        const MaybeId device = thread.process->layer.device;
        if (kind == SliceKind::Mstx)
            return mstxTrack(thread.number, qualifier);
        if (thread.lane.layer == Layer::Process || kind == SliceKind::Other)
            return thread.lane;
        if (kind == SliceKind::Python)
            return pythonStackTrack(thread.number);
        if (kind == SliceKind::Collective)
            return collectiveTrack(device, m_plan.isKineto ? qualifier : thread.group);
        if (kind == SliceKind::CommTask && thread.lane.layer == Layer::Hardware)
            return planeTrack(device, qualifier, std::nullopt);
        if (kind >= SliceKind::Computing)
            return overlapTrack(device, kind);

        Track track = thread.lane;
        if (kind == SliceKind::MstxDevice) {
            track = streamTrack(device, thread.number, qualifier);
            track.layerTitle = thread.lane.layerTitle;
        } else if (kind == SliceKind::Api && m_plan.isKineto) {
            track.layer = Layer::Cann;
            track.layerTitle = "CUDA";
        }
        return track;
    }

    std::vector<SliceRef> placeThread(std::uint32_t number)
    {
        const ThreadPlan& thread = m_plan.threads[number];
        Memo<LaneKey, LaneDraft*> lanes([&](const LaneKey& key) {
            return &m_builder.lane(trackOf(thread, key.first, m_strings.text(key.second)));
        });

        std::vector<SliceRef> placed(thread.raw->slices.size());
        for (std::uint32_t index = 0; index < placed.size(); ++index) {
            RawSlice slice = thread.raw->slices[index];
            if (slice.isDropped)
                continue;

            copyArgs(thread, slice);
            const StringId qualifier = refine(thread, {number, index}, slice);
            placed[index] = lanes({slice.kind, qualifier})->add(slice.time, slice.name, slice.kind, m_args);
            noteStep(thread, slice);
        }

        thread.raw->slices = std::vector<RawSlice>();
        std::exchange(thread.raw->argBytes, {}); // An assignment would keep the buffer.
        return placed;
    }

    bool isNone(const StoredValue& value) const
    {
        return value == StoredValue(std::int64_t{-1}) || value == StoredValue(std::int64_t{UINT32_MAX}) ||
               value == StoredValue(m_notAvailable);
    }

    void copyArgs(const ThreadPlan& thread, const RawSlice& slice)
    {
        m_args.clear();
        if (!thread.process->isAscend && slice.kind != SliceKind::Mstx) {
            m_args.append(thread.raw->argsOf(slice));
            return;
        }

        for (ByteReader in(thread.raw->argsOf(slice)); !in.atEnd();) {
            const StoredArg arg = ArgList::readNext(in);
            if (!isNone(arg.value) && arg.key != m_keys.domain && arg.key != m_threadKey)
                m_args.add(arg);
        }
    }

    /// Adds what other events and files say about a slice. Returns what picks its lane beside its kind.
    StringId refine(const ThreadPlan& thread, RawRef place, RawSlice& slice)
    {
        if (const std::optional<StringId> group = recogniseStep(thread, slice))
            return *group;

        switch (slice.kind) {
        case SliceKind::Mstx:
            return domainOf(*thread.raw, slice);
        case SliceKind::MstxDevice:
            return refineDeviceRange(place, slice);
        case SliceKind::CommTask:
            m_args.add(m_collectiveKey, enclosingCollective(thread, slice));
            break;
        case SliceKind::Kernel:
        case SliceKind::Task:
        case SliceKind::Collective:
            refineDeviceWork(thread, slice);
            break;
        case SliceKind::Other:
            if (slice.category != StringId::Empty)
                m_args.add(m_categoryKey, slice.category);
            break;
        default:
            break;
        }
        const bool isNccl = m_plan.isKineto && slice.kind == SliceKind::Collective;
        return isNccl ? thread.raw->textArg(slice, m_keys.processGroup).value_or(StringId::Empty) : StringId::Empty;
    }

    /// At Level0 the steps of a collective lie on their stream alone, and share its launch. Returns their group.
    std::optional<StringId> recogniseStep(const ThreadPlan& thread, RawSlice& slice)
    {
        if (m_hasStepLanes || slice.kind != SliceKind::Task)
            return std::nullopt;

        const auto collective =
            m_launchedCollectives.find(thread.raw->integerArg(slice, m_keys.connection).value_or(-1));
        if (collective == m_launchedCollectives.end() || m_strings.text(slice.name).starts_with("EVENT_"))
            return std::nullopt;

        slice.kind = SliceKind::CommTask;
        m_args.add(m_collectiveKey, collective->second.first);
        m_args.add(m_keys.stepStream, thread.number);
        return collective->second.second;
    }

    /// An MSTX range on the device whose host event is lost may bear the name of the range before it.
    StringId refineDeviceRange(RawRef place, RawSlice& slice)
    {
        if (const auto domain = m_deviceRangeDomains.find(place); domain != m_deviceRangeDomains.end())
            return domain->second;
        if (!m_plan.isKineto) {
            m_args.add(m_builder.key("recorded name"), slice.name);
            slice.name = m_strings.intern("MsTx");
        }
        return StringId::Empty;
    }

    void refineDeviceWork(const ThreadPlan& thread, RawSlice& slice)
    {
        const std::optional<StringId> taskType = thread.raw->textArg(slice, m_keys.taskType);
        const std::optional<std::string_view> described = m_kernels.match(slice.name, slice.time.begin);
        if (described) {
            m_args.append(*described);
            if (slice.kind == SliceKind::Task)
                slice.kind = SliceKind::Kernel;
        } else if (m_plan.isKineto && slice.kind != SliceKind::Task) {
            m_args.add(m_typeKey, m_functionNames(slice.name));
        } else if (m_hasKernelList && slice.kind == SliceKind::Kernel && taskType == slice.name) {
            slice.kind = SliceKind::Task; // The runtime's own, which goes by its type for want of a name.
        }

        if (taskType && slice.kind == SliceKind::Kernel && !(described && ArgList::textIn(*described, m_coreKey)))
            m_args.add(m_coreKey, m_coreOfTaskType(*taskType));
    }

    std::optional<StringId> enclosingCollective(const ThreadPlan& thread, const RawSlice& step)
    {
        const auto& collectives = m_collectives[{thread.process, thread.group}];
        const auto later = collectives.upper_bound(step.time.begin);
        if (later == collectives.begin() || std::prev(later)->second.first < step.time.begin)
            return std::nullopt;
        return std::prev(later)->second.second;
    }

    void noteStep(const ThreadPlan& thread, const RawSlice& slice)
    {
        if (slice.kind == SliceKind::Mstx && slice.time.length() > 0) {
            m_rangeSteps.add(m_meanings(slice.name), slice.time);
        } else if (slice.category == m_iterationCategory) {
            if (const MaybeId number = thread.raw->integerArg(slice, m_iterationKey))
                m_iterations.push_back({*number, slice.time});
        } else if (slice.kind == SliceKind::Op || (slice.kind == SliceKind::Other && !thread.process->isOnDevice)) {
            if (const MaybeId number = m_stepNumbers(slice.name))
                m_operatorSteps.push_back({*number, slice.time});
        }
    }

    const TracePlan& m_plan;
    KernelTable& m_kernels;
    CaptureBuilder& m_builder;
    StringPool& m_strings = m_builder.strings();

    TraceKeys m_keys{m_builder};
    ArgKey m_threadKey = m_builder.key("Thread Id");
    ArgKey m_categoryKey = m_builder.key("category");
    ArgKey m_collectiveKey = m_builder.key("collective");
    ArgKey m_iterationKey = m_builder.key("Iteration ID");
    ArgKey m_typeKey = m_builder.key(argKey::opType);
    ArgKey m_coreKey = m_builder.key(argKey::core);
    StringId m_notAvailable = m_strings.intern("N/A");
    StringId m_defaultDomain = m_strings.intern("default");
    StringId m_iterationCategory = m_strings.intern("Iteration Time");

    Memo<StringId, MstxMessage> m_meanings{[this](StringId id) { return parseMstxMessage(m_strings.text(id), {}); }};
    Memo<StringId, MaybeId> m_stepNumbers{[this](StringId id) { return profilerStepNumber(m_strings.text(id)); }};
    Memo<StringId, StringId> m_functionNames{
        [this](StringId id) { return m_strings.intern(functionNameOf(m_strings.text(id))); }};
    CoreOfTaskType m_coreOfTaskType = coreOfTaskTypeIn(m_strings);

    std::map<RawRef, StringId> m_deviceRangeDomains;
    std::map<GroupKey, std::map<Nanos, std::pair<Nanos, StringId>>> m_collectives; ///< End and name, by start.
    std::map<std::int64_t, std::pair<StringId, StringId>> m_launchedCollectives;   ///< Name and group, by connection.
    bool m_hasKernelList = !m_kernels.isEmpty() && !m_kernels.looksRounded();
    bool m_hasStepLanes = false;
    ArgList m_args;
    std::vector<Step> m_operatorSteps;
    StepRanges m_rangeSteps;
    std::vector<Step> m_iterations;
};

} // namespace

void placeTraceSlices(const TracePlan& plan, std::deque<RawLink> links, KernelTable& kernels, CaptureBuilder& builder,
                      CaptureInfo& info, const Progress& progress)
{
    SlicePlacer(plan, kernels, builder).place(std::move(links), info, progress);
}

} // namespace faultline::importers

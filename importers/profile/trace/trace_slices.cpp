#include "importers/profile/trace/trace_slices.h"

#include "core/case/model/mstx_message.h"
#include "importers/lanes/range_pieces.h"
#include "importers/lanes/vendor_texts.h"
#include "importers/profile/trace/event_kinds.h"

#include <algorithm>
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

} // namespace

/// For one piece of work.
class TraceSlices::Placer {
public:
    Placer(TraceSlices& all, SliceWriter& writer) : m_all(all), m_writer(writer) {}

    void placeStretch(const TraceStretch& stretch)
    {
        for (const auto& [place, thread] : stretch.threads) {
            for (const NestedSlice& slice : thread.slices) {
                if (!slice.isDropped && !slice.goesOn)
                    placeSlice(place, slice, stretch);
            }
        }

        m_all.m_tasks.add(stretch.piece, m_tasks);
        m_all.m_collectives.add(stretch.piece, m_collectives);
        m_all.m_deviceRanges.add(stretch.piece, m_deviceRanges);

        const std::scoped_lock lock(m_all.m_mutex);
        FoundSteps& steps = m_all.m_steps;
        steps.operators.insert(steps.operators.end(), m_steps.operators.begin(), m_steps.operators.end());
        steps.iterations.insert(steps.iterations.end(), m_steps.iterations.begin(), m_steps.iterations.end());
        steps.ranges.add(m_steps.ranges);
    }

    /// At Level0 the steps of a collective lie on their stream alone, and share its launch.
    void placeTasks(KeyRange connections)
    {
        const Batch<WaitingSlice> tasks = m_all.m_tasks.load(connections);
        const Batch<LaunchedCollective> all = m_all.m_collectives.load(connections);
        KeyCursor collectiveCursor(all);
        for (KeyCursor cursor(tasks); !cursor.atEnd();) {
            const std::span<const WaitingSlice> group = cursor.nextGroup();
            const std::span<const LaunchedCollective> collectives = collectiveCursor.groupOf(group.front().id);
            for (const WaitingSlice& task : group) {
                m_args.clear();
                m_args.append(tasks.argsOf(task));
                if (collectives.empty()) {
                    add(task, SliceKind::Task, StringId::Empty);
                    continue;
                }
                m_args.add(m_collectiveKey, collectives.back().name);
                m_args.add(m_keys.stepStream, m_plan.threads[task.thread].number);
                add(task, SliceKind::CommTask, collectives.back().group);
            }
        }
    }

    /// An MSTX range on the device whose host event is lost may bear the name of the range before it.
    void placeDeviceRanges(KeyRange numbers, const SortedRuns<RangeDomain>& allDomains)
    {
        const Batch<WaitingSlice> ranges = m_all.m_deviceRanges.load(numbers);
        const Batch<RangeDomain> found = allDomains.load(numbers);
        KeyCursor domainCursor(found);
        for (WaitingSlice range : ranges.records) {
            m_args.clear();
            m_args.append(ranges.argsOf(range));
            const std::span<const RangeDomain> domains = domainCursor.groupOf(range.id);
            if (domains.empty() && !m_plan.isKineto)
                m_args.add(m_builder.key("recorded name"), std::exchange(range.name, m_strings.intern("MsTx")));
            add(range, SliceKind::MstxDevice, domains.empty() ? StringId::Empty : domains.back().domain);
        }
    }

private:
    /// The thread, the kind, and the MSTX domain or the process group.
    using LaneKey = std::tuple<std::uint32_t, SliceKind, StringId>;

    void add(const WaitingSlice& slice, SliceKind kind, StringId qualifier)
    {
        m_lanes({slice.thread, kind, qualifier})
            ->add({.time = slice.time, .ref = slice.ref, .name = slice.name, .kind = kind}, m_args.bytes());
    }

    void placeSlice(std::uint32_t place, const NestedSlice& slice, const TraceStretch& stretch)
    {
        const ThreadPlan& thread = m_plan.threads[place];
        const std::string_view args = stretch.argsOf(slice);
        WaitingSlice placed{.time = slice.time, .ref = slice.ref, .name = slice.name, .thread = place};
        copyArgs(thread, slice.kind, args);
        noteStep(thread, slice, args);

        if (slice.kind == SliceKind::MstxDevice) {
            placed.id = slice.ref.number();
            m_deviceRanges.add(placed, m_args.bytes());
            return;
        }

        const MaybeId launch =
            slice.isDeviceWork() && !m_all.m_hasStepLanes ? ArgList::integerIn(args, m_keys.connection) : std::nullopt;
        if (launch && slice.kind == SliceKind::Collective)
            m_collectives.add({.connection = *launch, .name = slice.name, .group = m_strings.intern(thread.group)});
        if (launch && slice.kind == SliceKind::Task && !slice.isDescribed &&
            !m_strings.text(slice.name).starts_with("EVENT_")) {
            placed.id = *launch;
            m_tasks.add(placed, m_args.bytes());
            return;
        }

        SliceKind kind = slice.kind;
        if (slice.isDeviceWork())
            kind = refineDeviceWork(slice, args, stretch.store.textAt(slice.described));
        else if (kind == SliceKind::CommTask && slice.collective != StringId::Empty)
            m_args.add(m_collectiveKey, slice.collective);
        else if (kind == SliceKind::Other && slice.category != StringId::Empty)
            m_args.add(m_categoryKey, slice.category);
        add(placed, kind, qualifierOfLane(m_plan, m_keys, kind, args));
    }

    bool isNone(const StoredValue& value) const
    {
        if (const auto* number = std::get_if<std::int64_t>(&value))
            return *number == -1 || *number == std::int64_t{UINT32_MAX};
        return value == StoredValue(m_keys.notAvailable);
    }

    void copyArgs(const ThreadPlan& thread, SliceKind kind, std::string_view args)
    {
        m_args.clear();
        if (!thread.process->isAscend && kind != SliceKind::Mstx) {
            m_args.append(args);
            return;
        }

        for (ByteReader in(args); !in.atEnd();) {
            const StoredArg arg = ArgList::readNext(in);
            if (!isNone(arg.value) && arg.key != m_keys.domain && arg.key != m_threadKey)
                m_args.add(arg);
        }
    }

    /// Adds what the table of kernels says, and returns the kind that follows from it.
    SliceKind refineDeviceWork(const NestedSlice& slice, std::string_view args, std::string_view described)
    {
        const std::optional<StringId> taskType = ArgList::textIn(args, m_keys.taskType);
        SliceKind kind = slice.kind;
        if (slice.isDescribed) {
            m_args.append(described);
            if (kind == SliceKind::Task)
                kind = SliceKind::Kernel;
        } else if (m_plan.isKineto && kind != SliceKind::Task) {
            m_args.add(m_typeKey, m_functionNames(slice.name));
        } else if (m_all.m_hasKernelList && kind == SliceKind::Kernel && taskType == slice.name) {
            kind = SliceKind::Task; // The runtime's own, which goes by its type for want of a name.
        }

        if (taskType && kind == SliceKind::Kernel && !ArgList::textIn(described, m_coreKey))
            m_args.add(m_coreKey, m_coreOfTaskType(*taskType));
        return kind;
    }

    void noteStep(const ThreadPlan& thread, const NestedSlice& slice, std::string_view args)
    {
        if (slice.kind == SliceKind::Mstx && slice.time.length() > 0) {
            m_steps.ranges.add(m_meanings(slice.name), slice.time);
        } else if (slice.category == m_iterationCategory) {
            if (const MaybeId number = ArgList::integerIn(args, m_iterationKey))
                m_steps.iterations.push_back({*number, slice.time});
        } else if (slice.kind == SliceKind::Op || (slice.kind == SliceKind::Other && !thread.process->isOnDevice)) {
            if (const MaybeId number = profilerStepNumber(m_strings.text(slice.name)))
                m_steps.operators.push_back({*number, slice.time});
        }
    }

    TraceSlices& m_all;
    SliceWriter& m_writer;
    const TracePlan& m_plan = m_all.m_plan;
    CaptureBuilder& m_builder = m_all.m_builder;
    StringPool& m_strings = m_builder.strings();
    TraceKeys m_keys{m_builder};
    ArgKey m_threadKey = m_builder.key("Thread Id");
    ArgKey m_categoryKey = m_builder.key("category");
    ArgKey m_collectiveKey = m_builder.key("collective");
    ArgKey m_iterationKey = m_builder.key("Iteration ID");
    ArgKey m_typeKey = m_builder.key(argKey::opType);
    ArgKey m_coreKey = m_builder.key(argKey::core);
    StringId m_iterationCategory = m_strings.intern("Iteration Time");

    Memo<StringId, MstxMessage> m_meanings{[this](StringId id) { return parseMstxMessage(m_strings.text(id), {}); }};
    Memo<StringId, StringId> m_functionNames{
        [this](StringId id) { return m_strings.intern(functionNameOf(m_strings.text(id))); }};
    CoreOfTaskType m_coreOfTaskType = coreOfTaskTypeIn(m_strings);
    Memo<LaneKey, LaneDraft*> m_lanes{[this](const LaneKey& key) {
        const auto [thread, kind, qualifier] = key;
        return &m_writer.lane(trackOfSlice(m_plan, m_plan.threads[thread], kind, m_strings.text(qualifier)));
    }};

    ArgList m_args;
    Batch<WaitingSlice> m_tasks;
    Batch<LaunchedCollective> m_collectives;
    Batch<WaitingSlice> m_deviceRanges;
    FoundSteps m_steps;
};

TraceSlices::TraceSlices(const TracePlan& plan, const KernelTable& kernels, CaptureBuilder& builder)
    : m_plan(plan), m_builder(builder), m_hasKernelList(!kernels.isEmpty() && !kernels.looksRounded())
{
    Classifier classifier(plan, builder);
    for (const ThreadPlan& thread : plan.threads)
        m_hasStepLanes |= classifier.holds(thread, SliceKind::CommTask);
}

void TraceSlices::addStretch(const TraceStretch& stretch)
{
    SliceWriter writer(m_builder, stretch.piece);
    Placer(*this, writer).placeStretch(stretch);
    writer.flush();
}

void TraceSlices::finish(const SortedRuns<RangeDomain>& domains, CaptureInfo& info, const Workers& workers)
{
    forEachRange(m_builder, rangesOf(m_tasks, m_collectives), workers,
                 [this](KeyRange connections, SliceWriter& writer) { Placer(*this, writer).placeTasks(connections); });
    forEachRange(m_builder, rangesOf(m_deviceRanges, domains), workers, [&](KeyRange numbers, SliceWriter& writer) {
        Placer(*this, writer).placeDeviceRanges(numbers, domains);
    });

    info.steps = m_steps.operators.empty() ? m_steps.ranges.take() : inTimeOrder(std::move(m_steps.operators));
    if (info.steps.empty() && !m_steps.iterations.empty()) {
        info.steps = inTimeOrder(std::move(m_steps.iterations));
        info.properties[stepsOnDeviceProperty] = "1";
    }
}

} // namespace faultline::importers

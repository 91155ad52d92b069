// What belongs together in a trace lies close in time: a slice and those inside it, a flow's point and its slice, a
// step and its collective, a kernel and its row in the table. So a stretch of time can be worked on by itself, if it
// also has the slices that are still open when it begins. Only handing those on is done in turn.

#include "importers/profile/trace/trace_stretches.h"

#include "core/case/building/lane_layout.h"
#include "importers/profile/trace/event_kinds.h"

#include <algorithm>

namespace faultline::importers {

namespace {

/// The two copies of a step differ by this much in traces whose times went through doubles.
constexpr Nanos copyTolerance = 500;

/// Nothing for Kineto's flows to the GPU, which say what its correlation ids do, and mostly lack their start.
std::optional<FlowKind> flowKindNamed(std::string_view category, bool isKineto)
{
    if (isKineto && (category == "ac2g" || category.starts_with("async")))
        return std::nullopt;
    if (category == "MsTx")
        return FlowKind::Mstx;

    for (const FlowKind kind :
         {FlowKind::AsyncNpu, FlowKind::HostToDevice, FlowKind::TaskQueue, FlowKind::ForwardBackward}) {
        if (category == kindName(kind))
            return kind;
    }
    return FlowKind::Other;
}

/// Finds the tasks on streams that are steps of collectives.
class StepCopies {
public:
    explicit StepCopies(CaptureBuilder& builder) : m_keys{builder} {}

    /// In the order of time.
    void addStep(const ThreadPlan& thread, const RawSlice& step, std::string_view args)
    {
        m_steps.push_back({.start = step.time.begin,
                           .device = thread.process->layer.device,
                           .stream = ArgList::integerIn(args, m_keys.stepStream),
                           .task = ArgList::integerIn(args, m_keys.stepTask)});
    }

    bool isCopy(const ThreadPlan& thread, const RawSlice& slice, std::string_view args) const
    {
        const MaybeId task = ArgList::integerIn(args, m_keys.taskId);
        const auto first = std::ranges::lower_bound(m_steps, slice.time.begin - copyTolerance, {}, &StepKey::start);
        for (auto step = first;
             step != m_steps.end() && step->start <= slice.time.begin + copyTolerance && step - first < maxCandidates;
             ++step) {
            if (step->task == task && step->stream == thread.number && step->device == thread.process->layer.device)
                return true;
        }
        return false;
    }

private:
    static constexpr std::ptrdiff_t maxCandidates = 1024;

    struct StepKey {
        Nanos start = 0;
        MaybeId device;
        MaybeId stream;
        MaybeId task;
    };

    TraceKeys m_keys;
    std::vector<StepKey> m_steps;
};

/// With `mendsRounding`, an end that overhangs by one nanosecond is pulled in. Slices that have come from an earlier
/// stretch are nested already.
void nestSlices(std::vector<NestedSlice>& slices, std::uint32_t piece, bool mendsRounding)
{
    std::uint32_t open = NestedSlice::none;
    for (std::uint32_t index = 0; index < slices.size(); ++index) {
        TimeRange& time = slices[index].time;
        for (; open != NestedSlice::none && slices[index].ref.piece == piece; open = slices[open].parent) {
            TimeRange& outer = slices[open].time;
            if (mendsRounding && time.length() > 1 && outer.length() > 1) {
                if (outer.end == time.begin + 1)
                    --outer.end;
                else if (time.end == outer.end + 1)
                    --time.end;
            }
            if (outer.end > time.begin && outer.end >= time.end)
                break;
        }
        slices[index].parent = open;
        open = index;
    }
}

/// The collective that starts last before or with this moment, if it has not ended yet.
StringId nameOfCollectiveAround(const std::vector<const std::vector<NestedSlice>*>& threads, Nanos time)
{
    const NestedSlice* last = nullptr;
    for (const std::vector<NestedSlice>* slices : threads) {
        const auto later = std::ranges::upper_bound(*slices, time, {}, &RawSlice::key);
        if (later == slices->begin())
            continue;

        const auto outermost =
            std::ranges::lower_bound(slices->begin(), later, std::prev(later)->time.begin, {}, &RawSlice::key);
        if (outermost->kind == SliceKind::Collective && (!last || outermost->time.begin > last->time.begin))
            last = &*outermost;
    }
    return last && last->time.end >= time ? last->name : StringId::Empty;
}

bool leadsToNextSlice(const KindedPoint& point)
{
    return point.phase == FlowPoint::Phase::FinishAtNext && point.kind == FlowKind::Other;
}

} // namespace

TraceStretches::TraceStretches(const RawTrace& trace, const TracePlan& plan, Nanos shift, KernelTable& kernels,
                               CaptureBuilder& builder)
    : m_trace(trace), m_plan(plan), m_shift(shift), m_kernels(kernels), m_builder(builder)
{
    constexpr std::size_t mostThreadsOfGroup = 64;
    Classifier classifier(plan, builder);
    for (std::uint32_t place = 0; place < plan.threads.size(); ++place) {
        const ThreadPlan& thread = plan.threads[place];
        if (!classifier.holds(thread, SliceKind::Collective))
            continue;
        if (auto& threads = m_collectiveThreads[{thread.process, thread.group}]; threads.size() < mostThreadsOfGroup)
            threads.push_back(place);
    }
}

void TraceStretches::forEach(const Workers& workers, const std::function<void(const TraceStretch&)>& visit)
{
    const std::vector<KeyRange> ranges = rangesOf(m_trace.slices, m_trace.points);
    const std::uint32_t firstPiece = m_builder.reservePieces(ranges.size());
    workers.forEachWithTurns(ranges.size(), [&](std::size_t number, Turns& turns) {
        const KeyRange range{std::max<Nanos>(ranges[number].first, 0), std::min(ranges[number].last, latestTime)};
        const bool isLast = number + 1 == ranges.size();
        TraceStretch stretch = load(range, firstPiece + static_cast<std::uint32_t>(number));
        addPoints(stretch, range);
        describeKernels(stretch);

        turns.take(number, [&] {
            carryIn(stretch, isLast);
            for (auto& [place, thread] : stretch.threads)
                nestSlices(thread.slices, stretch.piece, m_trace.outline.hasRoundedDurations);
            nameCollectivesOfSteps(stretch);
            if (!isLast)
                carryOut(stretch, range.last + m_shift + 1);
        });
        visit(stretch);
    });
}

TraceStretch TraceStretches::load(KeyRange range, std::uint32_t piece)
{
    TraceStretch stretch{.piece = piece,
                         .store = m_trace.slices.load({range.first - copyTolerance, range.last + copyTolerance})};
    const std::vector<RawSlice> all = std::move(stretch.store.records);

    std::vector<std::size_t> counts(m_plan.threads.size());
    for (const RawSlice& raw : all)
        ++counts[m_plan.placesOfThreads[raw.thread]];
    std::vector<std::vector<NestedSlice>*> lists(counts.size());
    for (std::uint32_t place = 0; place < counts.size(); ++place) {
        if (counts[place] == 0)
            continue;
        constexpr std::size_t roomForCarried = 64;
        lists[place] = &stretch.threads[place].slices;
        lists[place]->reserve(counts[place] + std::min(counts[place], roomForCarried));
    }

    Classifier classifier(m_plan, m_builder);
    StepCopies copies(m_builder);
    SliceRef next{.piece = piece};
    for (RawSlice raw : all) {
        const bool isOwn = raw.time.begin >= range.first && raw.time.begin <= range.last;
        raw.time = {raw.time.begin + m_shift, raw.time.end + m_shift};
        const std::uint32_t place = m_plan.placesOfThreads[raw.thread];
        const SliceKind kind = classifier.kindOf(m_plan.threads[place], raw.name, raw.category, stretch.argsOf(raw));
        if (kind == SliceKind::CommTask)
            copies.addStep(m_plan.threads[place], raw, stretch.argsOf(raw));
        if (!isOwn)
            continue;

        NestedSlice& slice = lists[place]->emplace_back(NestedSlice{raw, next});
        slice.kind = kind;
        ++next.index;
    }

    std::int64_t dropped = 0;
    for (auto& [place, thread] : stretch.threads) {
        if (m_plan.threads[place].process->role != ProcessRole::Hardware)
            continue;
        for (NestedSlice& slice : thread.slices) {
            slice.isDropped =
                slice.kind == SliceKind::Task && copies.isCopy(m_plan.threads[place], slice, stretch.argsOf(slice));
            dropped += slice.isDropped ? 1 : 0;
        }
    }
    m_dropped += dropped;
    return stretch;
}

void TraceStretches::addPoints(TraceStretch& stretch, KeyRange range) const
{
    Memo<StringId, std::optional<FlowKind>> kinds(
        [this](StringId id) { return flowKindNamed(m_builder.strings().text(id), m_plan.isKineto); });
    const Batch<FlowPoint> points = m_trace.points.load(range);
    for (FlowPoint point : points.records) {
        point.time += m_shift;
        if (const std::optional<FlowKind> kind = kinds(point.category))
            stretch.threads[m_plan.placesOfThreads[point.thread]].points.push_back({point, *kind});
    }
}

void TraceStretches::describeKernels(TraceStretch& stretch) const
{
    if (m_kernels.isEmpty())
        return;

    std::vector<NestedSlice*> tasks;
    TimeRange starts{latestTime, 0};
    for (auto& [place, thread] : stretch.threads) {
        for (NestedSlice& slice : thread.slices) {
            if (!slice.isDeviceWork() || slice.isDropped)
                continue;
            tasks.push_back(&slice);
            starts = starts.united({slice.time.begin, slice.time.begin});
        }
    }
    if (tasks.empty())
        return;

    KernelTable::Window rows(m_kernels, starts);
    for (NestedSlice* task : tasks) {
        const std::optional<std::string_view> described = rows.match(task->name, task->time.begin);
        task->isDescribed = described.has_value();
        task->described = stretch.store.store(described.value_or(""));
    }
    rows.finish(stretch.piece);
}

void TraceStretches::carryIn(TraceStretch& stretch, bool isLast)
{
    for (auto& [place, carried] : m_carried) {
        const bool hasSlices = stretch.threads.contains(place) && !stretch.threads[place].slices.empty();
        if (carried.open.records.empty() && !hasSlices && !isLast)
            continue;

        StretchThread& thread = stretch.threads[place];
        for (NestedSlice& slice : carried.open.records) {
            slice.args = stretch.store.store(carried.open.argsOf(slice));
            slice.described = stretch.store.store(carried.open.textAt(slice.described));
        }
        thread.slices.insert(thread.slices.begin(), carried.open.records.begin(), carried.open.records.end());
        carried.open = {};

        if (hasSlices || isLast) {
            thread.points.insert(thread.points.begin(), carried.waitingPoints.begin(), carried.waitingPoints.end());
            carried.waitingPoints.clear();
        }
    }
    std::erase_if(m_carried, [](const auto& entry) { return entry.second.waitingPoints.empty(); });
}

void TraceStretches::nameCollectivesOfSteps(TraceStretch& stretch) const
{
    for (auto& [place, thread] : stretch.threads) {
        const ThreadPlan& plan = m_plan.threads[place];
        const auto ofGroup = m_collectiveThreads.find({plan.process, plan.group});
        if (ofGroup == m_collectiveThreads.end())
            continue;

        std::vector<const std::vector<NestedSlice>*> lists;
        for (const std::uint32_t other : ofGroup->second) {
            if (stretch.threads.contains(other))
                lists.push_back(&stretch.threads.at(other).slices);
        }
        for (NestedSlice& step : thread.slices) {
            if (step.kind == SliceKind::CommTask && step.ref.piece == stretch.piece)
                step.collective = nameOfCollectiveAround(lists, step.time.begin);
        }
    }
}

void TraceStretches::carryOut(TraceStretch& stretch, Nanos until)
{
    for (auto& [place, thread] : stretch.threads) {
        std::vector<NestedSlice*> open;
        const auto last = static_cast<std::uint32_t>(thread.slices.size()) - 1;
        for (std::uint32_t index = last; index != NestedSlice::none; index = thread.slices[index].parent) {
            if (thread.slices[index].time.end >= until)
                open.push_back(&thread.slices[index]);
        }
        if (open.size() > deepestLane)
            throw Error(msg("more than %1 events are open at once on one lane, which is the limit").with(deepestLane));

        std::ranges::reverse(open);
        for (NestedSlice* slice : open) {
            Batch<NestedSlice>& carried = m_carried[place].open;
            NestedSlice copy = *slice;
            copy.described = carried.store(stretch.store.textAt(copy.described));
            carried.add(copy, stretch.argsOf(copy));
            slice->goesOn = true;
        }

        const Nanos lastStart = thread.slices.empty() ? -1 : thread.slices.back().time.begin;
        const auto later = std::ranges::upper_bound(thread.points, lastStart, {}, &FlowPoint::time);
        const auto waiting = std::ranges::stable_partition(later, thread.points.end(), std::not_fn(leadsToNextSlice));
        for (const KindedPoint& point : waiting)
            m_carried[place].waitingPoints.push_back(point);
        thread.points.erase(waiting.begin(), waiting.end());
    }
}

} // namespace faultline::importers

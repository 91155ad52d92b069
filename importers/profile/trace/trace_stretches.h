#pragma once

#include "importers/profile/tables/kernel_table.h"
#include "importers/profile/trace/trace_plan.h"

#include <atomic>
#include <map>

namespace faultline::importers {

struct NestedSlice : RawSlice {
    static constexpr std::uint32_t none = UINT32_MAX;

    SliceRef ref;
    std::uint32_t parent = none;           ///< The place of the slice that encloses it.
    StringId collective = StringId::Empty; ///< Of a step.
    ByteSpan described;                    ///< What the table of kernels says about it.
    SliceKind kind = SliceKind::Other;
    bool isDescribed = false;
    bool isDropped = false; ///< It repeats the step of a collective.
    bool goesOn = false;    ///< The next stretch has it too, and may still mend its end.

    bool isDeviceWork() const
    {
        return kind == SliceKind::Kernel || kind == SliceKind::Collective || kind == SliceKind::Task;
    }
};

struct KindedPoint : FlowPoint {
    FlowKind kind = FlowKind::Other;
};

struct StretchThread {
    std::vector<NestedSlice> slices; ///< By time. Those that are still open from earlier stretches come first.
    std::vector<KindedPoint> points;
};

/// All threads of a trace within one range of time.
struct TraceStretch {
    std::uint32_t piece = 0;
    std::map<std::uint32_t, StretchThread> threads; ///< By their place in the plan.
    Batch<RawSlice> store;                          ///< For its bytes.

    std::string_view argsOf(const RawSlice& slice) const { return store.argsOf(slice); }
};

/// Goes through a trace in stretches of time, which threads work on side by side.
class TraceStretches {
public:
    /// `shift` is added to all times.
    TraceStretches(const RawTrace& trace, const TracePlan& plan, Nanos shift, KernelTable& kernels,
                   CaptureBuilder& builder);

    /// Shows each stretch to `visit`, with its slices classified and nested.
    void forEach(const Workers& workers, const std::function<void(const TraceStretch&)>& visit);

    /// The steps of collectives appear on their streams too, and are dropped there.
    std::int64_t droppedCount() const { return m_dropped; }

private:
    /// What a thread takes from one stretch to the next.
    struct Carried {
        Batch<NestedSlice> open;
        std::vector<KindedPoint> waitingPoints; ///< They lead to the thread's next slice.
    };

    TraceStretch load(KeyRange range, std::uint32_t piece);
    void addPoints(TraceStretch& stretch, KeyRange range) const;
    void describeKernels(TraceStretch& stretch) const;

    /// These are done in turn.
    void carryIn(TraceStretch& stretch, bool isLast);
    void nameCollectivesOfSteps(TraceStretch& stretch) const;
    void carryOut(TraceStretch& stretch, Nanos until);

    const RawTrace& m_trace;
    const TracePlan& m_plan;
    Nanos m_shift;
    KernelTable& m_kernels;
    CaptureBuilder& m_builder;
    std::map<std::pair<const ProcessPlan*, std::string>, std::vector<std::uint32_t>> m_collectiveThreads; ///< By group.
    std::map<std::uint32_t, Carried> m_carried;
    std::atomic<std::int64_t> m_dropped = 0;
};

} // namespace faultline::importers

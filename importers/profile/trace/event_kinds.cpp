#include "importers/profile/trace/event_kinds.h"

#include "core/base/text.h"
#include "importers/lanes/memo.h"

namespace faultline::importers {

namespace {

/// The two copies of a step differ by this much in traces whose times went through doubles.
constexpr Nanos copyTolerance = 500;

/// Whether a device task of this `Task Type` is a kernel.
bool isKernelTask(std::string_view type, std::string_view name)
{
    // Releases of early 2024 type nearly everything "Other". Control tasks have names such as MEMCPY_ASYNC.
    if (type == "Other")
        return std::ranges::any_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; }) &&
               !contains(name, " ");
    return type.starts_with("AI_") || type.starts_with("MIX_") || type.starts_with("KERNEL_") || type == "DSA_SQE";
}

class Classifier {
public:
    Classifier(const TracePlan& plan, CaptureBuilder& builder)
        : m_plan(plan), m_strings(builder.strings()), m_keys{builder}
    {}

    std::int64_t run()
    {
        for (const ThreadPlan& thread : m_plan.threads) {
            for (RawSlice& slice : thread.raw->slices) {
                slice.kind = kindOf(thread, slice);
                if (slice.kind == SliceKind::CommTask)
                    m_steps.emplace_back(thread.process->layer.device, thread.raw->integerArg(slice, m_keys.stepStream),
                                         thread.raw->integerArg(slice, m_keys.stepTask), slice.time.begin);
            }
        }
        std::ranges::sort(m_steps);
        return dropCopiesOfSteps();
    }

private:
    /// Device, stream, task and start.
    using StepKey = std::tuple<MaybeId, MaybeId, MaybeId, Nanos>;

    SliceKind kindOf(const ThreadPlan& thread, const RawSlice& slice)
    {
        if (const std::optional<Category>& category = m_categories(slice.category)) {
            const bool isNccl = category->kind == SliceKind::Kernel && m_strings.text(slice.name).starts_with("nccl");
            return isNccl ? SliceKind::Collective : category->kind;
        }

        switch (thread.process->role) {
        case ProcessRole::Cann:
            return SliceKind::Api;
        case ProcessRole::Hardware:
            return kindOnDevice(thread, slice);
        case ProcessRole::Communication:
            return thread.number || thread.raw->arg(slice, m_keys.stepType) ? SliceKind::CommTask
                                                                            : SliceKind::Collective;
        case ProcessRole::Overlap:
            return m_overlapKinds(slice.name);
        default:
            return isMstx(thread, slice) ? SliceKind::Mstx : SliceKind::Other;
        }
    }

    /// Its process is named after the profiled program, which is no guide.
    bool isMstx(const ThreadPlan& thread, const RawSlice& slice)
    {
        const std::optional<StringId> type =
            slice.category == StringId::Empty ? thread.raw->textArg(slice, m_keys.eventType) : std::nullopt;
        return type && m_isMstxType(*type);
    }

    SliceKind kindOnDevice(const ThreadPlan& thread, const RawSlice& slice)
    {
        if (slice.category != StringId::Empty || !thread.lane.stream)
            return SliceKind::Other;
        if (const std::optional<StringId> type = thread.raw->textArg(slice, m_keys.taskType))
            return m_taskKinds({*type, slice.name});

        const bool isMstxRange = thread.raw->arg(slice, m_keys.taskId) && !thread.raw->arg(slice, m_keys.modelId);
        return isMstxRange ? SliceKind::MstxDevice : SliceKind::Task;
    }

    std::int64_t dropCopiesOfSteps() const
    {
        std::int64_t dropped = 0;
        for (const ThreadPlan& thread : m_plan.threads) {
            if (thread.process->role != ProcessRole::Hardware)
                continue;

            for (RawSlice& slice : thread.raw->slices) {
                slice.isDropped = slice.kind == SliceKind::Task && isCopyOfStep(thread, slice);
                if (slice.isDropped)
                    ++dropped;
            }
        }
        return dropped;
    }

    bool isCopyOfStep(const ThreadPlan& thread, const RawSlice& slice) const
    {
        const MaybeId device = thread.process->layer.device;
        const MaybeId task = thread.raw->integerArg(slice, m_keys.taskId);
        const auto step =
            std::ranges::lower_bound(m_steps, StepKey(device, thread.number, task, slice.time.begin - copyTolerance));
        return step != m_steps.end() && *step <= StepKey(device, thread.number, task, slice.time.begin + copyTolerance);
    }

    const TracePlan& m_plan;
    const StringPool& m_strings;
    TraceKeys m_keys;
    std::vector<StepKey> m_steps;

    Memo<StringId, std::optional<Category>> m_categories{
        [this](StringId id) { return categoryNamed(m_strings.text(id), m_plan.isKineto); }};
    Memo<StringId, SliceKind> m_overlapKinds{
        [this](StringId id) { return overlapKindNamed(m_strings.text(id)).value_or(SliceKind::Other); }};
    Memo<StringId, bool> m_isMstxType{[this](StringId id) {
        const std::string_view type = m_strings.text(id);
        return type.starts_with("marker") || type == "start/end" || type == "push/pop";
    }};
    Memo<std::pair<StringId, StringId>, SliceKind> m_taskKinds{[this](const auto& typeAndName) {
        const std::string_view type = m_strings.text(typeAndName.first);
        if (type == "MsTx")
            return SliceKind::MstxDevice;
        return isKernelTask(type, m_strings.text(typeAndName.second)) ? SliceKind::Kernel : SliceKind::Task;
    }};
};

} // namespace

std::optional<Category> categoryNamed(std::string_view name, bool isKineto)
{
    using enum SliceKind;
    static const std::map<std::string_view, Category> everywhere = {
        {"cpu_op", {Op}}, {"enqueue", {Queue}}, {"dequeue", {Queue}}, {"python_function", {Python}}};

    // The capitalised ones are of 2021.
    static const std::map<std::string_view, Category> ofKineto = {
        {"user_annotation", {Mstx}},  {"gpu_user_annotation", {MstxDevice, true}},
        {"cuda_runtime", {Api}},      {"cuda_driver", {Api}},
        {"Runtime", {Api}},           {"Operator", {Other}},
        {"kernel", {Kernel, true}},   {"Kernel", {Kernel, true}},
        {"cuda_sync", {Other, true}}, {"gpu_memcpy", {Task, true}},
        {"gpu_memset", {Task, true}}, {"Memcpy", {Task, true}},
        {"Memset", {Task, true}}};

    if (const auto found = everywhere.find(name); found != everywhere.end())
        return found->second;
    if (const auto found = ofKineto.find(name); isKineto && found != ofKineto.end())
        return found->second;
    return std::nullopt;
}

std::int64_t classifySlices(const TracePlan& plan, CaptureBuilder& builder)
{
    return Classifier(plan, builder).run();
}

} // namespace faultline::importers

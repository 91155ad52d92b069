#include "importers/profile/trace/event_kinds.h"

#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace faultline::importers {

namespace {

/// Whether a device task of this `Task Type` is a kernel.
bool isKernelTask(std::string_view type, std::string_view name)
{
    // Releases of early 2024 type nearly everything "Other". Control tasks have names such as MEMCPY_ASYNC.
    if (type == "Other")
        return std::ranges::any_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; }) &&
               !contains(name, " ");
    return type.starts_with("AI_") || type.starts_with("MIX_") || type.starts_with("KERNEL_") || type == "DSA_SQE";
}

bool isMstxType(std::string_view type)
{
    return type.starts_with("marker") || type == "start/end" || type == "push/pop";
}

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

Classifier::Classifier(const TracePlan& plan, CaptureBuilder& builder)
    : m_strings(builder.strings()),
      m_keys{builder},
      m_categories([this, &plan](StringId id) { return categoryNamed(m_strings.text(id), plan.isKineto); }),
      m_overlapKinds([this](StringId id) { return overlapKindNamed(m_strings.text(id)).value_or(SliceKind::Other); }),
      m_isMstxType([this](StringId id) { return isMstxType(m_strings.text(id)); })
{}

SliceKind Classifier::kindOf(const ThreadPlan& thread, StringId name, StringId category, std::string_view args)
{
    if (const std::optional<Category>& known = m_categories(category)) {
        const bool isNccl = known->kind == SliceKind::Kernel && m_strings.text(name).starts_with("nccl");
        return isNccl ? SliceKind::Collective : known->kind;
    }

    switch (thread.process->role) {
    case ProcessRole::Cann:
        return SliceKind::Api;
    case ProcessRole::Hardware:
        return kindOnDevice(thread, name, category, args);
    case ProcessRole::Communication:
        return thread.number || ArgList::valueIn(args, m_keys.stepType) ? SliceKind::CommTask : SliceKind::Collective;
    case ProcessRole::Overlap:
        return m_overlapKinds(name);
    default:
        return isMstx(category, args) ? SliceKind::Mstx : SliceKind::Other;
    }
}

bool Classifier::holds(const ThreadPlan& thread, SliceKind kind)
{
    const std::optional<FirstEvent>& first = thread.raw->first;
    return first && kindOf(thread, StringId::Empty, first->category, first->args) == kind;
}

/// Its process is named after the profiled program, which is no guide.
bool Classifier::isMstx(StringId category, std::string_view args)
{
    const std::optional<StringId> type =
        category == StringId::Empty ? ArgList::textIn(args, m_keys.eventType) : std::nullopt;
    return type && m_isMstxType(*type);
}

SliceKind Classifier::kindOnDevice(const ThreadPlan& thread, StringId name, StringId category, std::string_view args)
{
    if (category != StringId::Empty || !thread.lane.stream)
        return SliceKind::Other;

    if (const std::optional<StringId> typeId = ArgList::textIn(args, m_keys.taskType)) {
        const std::string_view type = m_strings.text(*typeId);
        if (type == "MsTx")
            return SliceKind::MstxDevice;
        return isKernelTask(type, m_strings.text(name)) ? SliceKind::Kernel : SliceKind::Task;
    }

    const bool isMstxRange = ArgList::valueIn(args, m_keys.taskId) && !ArgList::valueIn(args, m_keys.modelId);
    return isMstxRange ? SliceKind::MstxDevice : SliceKind::Task;
}

} // namespace faultline::importers

#include "core/case/model/slice.h"

#include "core/base/text.h"

namespace faultline::inline cases {

std::string_view kindName(SliceKind kind)
{
    switch (kind) {
    case SliceKind::Op:
        return "op";
    case SliceKind::Queue:
        return "queue";
    case SliceKind::Python:
        return "python";
    case SliceKind::Api:
        return "api";
    case SliceKind::Kernel:
        return "kernel";
    case SliceKind::Collective:
        return "collective";
    case SliceKind::CommTask:
        return "comm_task";
    case SliceKind::Task:
        return "task";
    case SliceKind::Mstx:
        return "mstx";
    case SliceKind::MstxDevice:
        return "mstx_device";
    case SliceKind::Computing:
    case SliceKind::Communicating:
    case SliceKind::NotOverlapped:
    case SliceKind::Free:
    case SliceKind::Other:
        break;
    }
    return "other";
}

std::string_view kindName(FlowKind kind)
{
    switch (kind) {
    case FlowKind::AsyncNpu:
        return "async_npu";
    case FlowKind::HostToDevice:
        return "HostToDevice";
    case FlowKind::TaskQueue:
        return "async_task_queue";
    case FlowKind::ForwardBackward:
        return "fwdbwd";
    case FlowKind::Mstx:
        return "MSTX";
    case FlowKind::MstxCall:
        return "mstx_call";
    case FlowKind::Other:
        break;
    }
    return "other";
}

std::optional<std::int64_t> profilerStepNumber(std::string_view name)
{
    constexpr std::string_view prefix = "ProfilerStep#";
    return name.starts_with(prefix) ? parseInteger(name.substr(prefix.size())) : std::nullopt;
}

} // namespace faultline::inline cases

#include "core/case/model/slice.h"

#include "core/base/text.h"

#include <array>

namespace faultline {

std::string_view kindName(SliceKind kind)
{
    static constexpr std::array names = {"op",         "queue",     "python", "api",  "kernel",
                                         "collective", "comm_task", "task",   "mstx", "mstx_device"};
    return kind > SliceKind::MstxDevice ? "other" : names.at(static_cast<std::size_t>(kind));
}

std::string_view kindName(FlowKind kind)
{
    static constexpr std::array names = {"async_npu", "HostToDevice", "async_task_queue", "fwdbwd", "MSTX",
                                         "mstx_call", "other"};
    return names.at(static_cast<std::size_t>(kind));
}

std::optional<std::int64_t> profilerStepNumber(std::string_view name)
{
    constexpr std::string_view prefix = "ProfilerStep#";
    return name.starts_with(prefix) ? parseInteger(name.substr(prefix.size())) : std::nullopt;
}

} // namespace faultline

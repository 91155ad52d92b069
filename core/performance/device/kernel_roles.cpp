#include "core/performance/device/kernel_roles.h"

#include <algorithm>

namespace faultline::performance {

KernelRole KernelRoles::readRole(StringId name, std::uint32_t slice)
{
    const auto textArg = [&](std::string_view key) {
        const std::optional<ArgValue> value = m_reader.arg({m_capture, slice}, key);
        const auto* text = value ? std::get_if<std::string>(&*value) : nullptr;
        return text ? *text : std::string();
    };
    return roleOfKernel(m_reader.text(m_capture, name), textArg(argKey::opType), textArg(argKey::core));
}

} // namespace faultline::performance

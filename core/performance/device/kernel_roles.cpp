#include "core/performance/device/kernel_roles.h"

#include <algorithm>

namespace faultline {

KernelRole KernelRoles::learn(StringId name, std::uint32_t slice)
{
    const auto textArg = [&](std::string_view key) {
        const std::optional<ArgValue> value = m_reader.arg({m_capture, slice}, key);
        const auto* text = value ? std::get_if<std::string>(&*value) : nullptr;
        return text ? *text : std::string();
    };
    const KernelRole role =
        roleOfKernel(m_reader.text(m_capture, name), textArg(argKey::opType), textArg(argKey::core));

    constexpr std::size_t maxRemembered = std::size_t{1} << 26;
    if (const auto number = static_cast<std::size_t>(name); number < maxRemembered) {
        m_roles.resize(std::max(m_roles.size(), number + 1));
        m_roles[number] = role;
    }
    return role;
}

} // namespace faultline

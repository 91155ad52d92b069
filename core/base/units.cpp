#include "core/base/units.h"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <span>

namespace faultline::inline base {
namespace {

std::string inLargestUnit(double value, double step, std::span<const char* const> units)
{
    std::size_t unit = 0;
    for (; std::round(std::abs(value) * 10) >= step * 10 && unit + 1 < units.size(); ++unit)
        value /= step;

    const double size = std::abs(value);
    if (unit == 0 || size >= 999.95)
        return fmt::format("{:.0f} {}", value, units[unit]);
    return fmt::format("{:#.4g} {}", value, units[unit]);
}

} // namespace

std::string formatDuration(Nanos duration)
{
    static constexpr std::array units = {"ns", "µs", "ms", "s"};
    if (std::abs(duration) >= 2 * oneHour) {
        const double hours = static_cast<double>(duration) / oneHour;
        return hours < 48 ? formatQuantity(hours, "h") : formatQuantity(hours / 24, "days");
    }
    return inLargestUnit(static_cast<double>(duration), 1000, units);
}

std::string formatBytes(double bytes)
{
    static constexpr std::array units = {"B", "KiB", "MiB", "GiB", "TiB"};
    return inLargestUnit(bytes, 1024, units);
}

std::string formatCount(std::int64_t count)
{
    std::string text = std::to_string(count);
    const std::size_t sign = count < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > sign + 3; end -= 3)
        text.insert(end - 3, ",");
    return text;
}

std::string formatShare(double share)
{
    return fmt::format("{:.1f}%", share * 100);
}

std::string formatQuantity(double value, std::string_view unit)
{
    static constexpr std::array rates = {"B/s", "kB/s", "MB/s", "GB/s", "TB/s"};
    if (unit == "B")
        return formatBytes(value);
    if (unit == "B/s")
        return inLargestUnit(value, 1000, rates);

    const std::string number = std::abs(value) >= 1000 ? fmt::format("{:.0f}", value) : fmt::format("{:.4g}", value);
    return unit.empty() ? number : fmt::format("{} {}", number, unit);
}

} // namespace faultline::inline base

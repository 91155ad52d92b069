#include "core/chips/history/trend.h"

#include <map>

namespace faultline {

Trend trendOf(std::span<const StressRun> runs, TrendKind kind)
{
    std::map<std::string, Trend::Curve> curves;
    for (const StressRun& run : runs) {
        const auto add = [&](const Message& name, std::optional<std::int64_t> value, double scale = 1) {
            if (value && run.time)
                curves.try_emplace(name.pattern, Trend::Curve{name})
                    .first->second.points.emplace_back(run.time->clock, static_cast<double>(*value) * scale);
        };
        if (kind == TrendKind::Ecc) {
            add(msg("Corrected"), run.eccSingle);
            add(msg("Uncorrectable"), run.eccDouble);
            add(msg("New in a test"), run.eccDouble ? std::nullopt : run.eccAdded);
        } else if (kind == TrendKind::Temperature) {
            add(msg("After a test"), run.celsius);
        } else if (run.verdict != StressVerdict::NotRun) {
            add(run.test.empty() ? msg("unknown") : verbatim(run.test), run.duration, 1e-9);
        }
    }

    const std::array titles = {msg("ECC errors"), msg("Temperature (°C)"), msg("Duration (s)")};
    Trend trend{titles.at(static_cast<std::size_t>(kind))};
    for (auto& [name, curve] : curves)
        trend.curves.push_back(std::move(curve));
    return trend;
}

} // namespace faultline

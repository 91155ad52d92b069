#include "core/chips/history/trend.h"

#include <map>

namespace faultline::chips {

namespace {

Message titleOfTrend(TrendKind kind)
{
    switch (kind) {
    case TrendKind::Ecc:
        return msg("ECC errors");
    case TrendKind::Temperature:
        return msg("Temperature (°C)");
    case TrendKind::Duration:
        return msg("Duration (s)");
    }
    return {};
}

} // namespace

document::Trend trendOf(std::span<const StressRun> runs, TrendKind kind)
{
    std::map<std::string, document::Trend::Curve> curves;
    for (const StressRun& run : runs) {
        const auto add = [&](const Message& name, std::optional<std::int64_t> value, double scale = 1) {
            if (!value || !run.time)
                return;
            document::Trend::Curve& curve =
                curves.try_emplace(name.pattern, document::Trend::Curve{name}).first->second;
            curve.points.emplace_back(run.time->clock, static_cast<double>(*value) * scale);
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

    document::Trend trend{.title = titleOfTrend(kind)};
    for (auto& [name, curve] : curves)
        trend.curves.push_back(std::move(curve));
    return trend;
}

} // namespace faultline::chips

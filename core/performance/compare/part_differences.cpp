#include "core/performance/compare/part_differences.h"

#include "core/performance/steps/step_parts.h"

#include <cstdlib>
#include <map>

namespace faultline::performance {

std::optional<Message> differencesInParts(const RunComparison& comparison)
{
    constexpr Nanos leastPartOfStep = 50; // A fiftieth.
    const auto& [base, changed] = comparison.meanSteps;
    if (!base || !changed || !base->idle || !changed->idle)
        return std::nullopt;

    std::multimap<Nanos, StepPart, std::greater<>> differences;
    for (const StepPart part : allStepParts) {
        const Nanos difference = timeOf(*changed, part).value_or(0) - timeOf(*base, part).value_or(0);
        if (std::abs(difference) > base->stepTime.value_or(0) / leastPartOfStep)
            differences.emplace(difference, part);
    }

    std::vector<Message> parts;
    for (const auto& [difference, part] : differences)
        parts.push_back(joined({nameOf(part), readable(difference, ColumnType::Change)}, " "));
    return parts.empty() ? Message() : joined(parts, ", ");
}

} // namespace faultline::performance

#include "core/base/units.h"
#include "core/performance/compare/run_comparison.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace faultline::performance {

namespace {

bool hasGrown(const RunComparison::Row& row, double share, double baseTotal)
{
    return !row.mayGrow && row.changed > row.base * (1 + share) && row.isNoise != true &&
           row.changed - row.base >= 0.01 * baseTotal;
}

} // namespace

Message RunComparison::headline() const
{
    if (!stepTime || stepTime->base <= 0)
        return msg("The step times cannot be compared.");

    const std::string change = fmt::format("{:+.1f}%", (stepTime->changed / stepTime->base - 1) * 100);
    const Message pattern = stepTime->isNoise == true
                                ? msg("A step takes %1 against %2 in the base (%3), which is within the noise.")
                                : msg("A step takes %1 against %2 in the base (%3).");
    return pattern.with(formatDuration(std::llround(stepTime->changed)), formatDuration(std::llround(stepTime->base)),
                        change);
}

std::optional<Message> RunComparison::whyNoVerdict(double share) const
{
    if (obstacle)
        return obstacle;

    constexpr double maxExcused = 0.2; // Beyond the limit, as a share of the step.
    if (stepTime && stepTime->isNoise == true && stepTime->changed > stepTime->base * (1 + share + maxExcused))
        return msg("the steps of the base vary too much to tell; profile more of them");

    // A higher level slows the host, and short kernels. Only growth in both the step and a kernel is more than that.
    const bool hasStepGrown = stepTime && hasGrown(*stepTime, share, baseTotal);
    const bool hasRowGrown = std::ranges::any_of(rows, [&](const Row& row) { return hasGrown(row, share, baseTotal); });
    const bool hasMedianGrown = medianSteps[0] > 0 && medianSteps[1] > medianSteps[0] * (1 + share + maxExcused);
    if (hasMedianGrown && !hasStepGrown && !hasRowGrown)
        return msg("the steps of the base vary too much to tell; profile more of them");

    const bool hasKernelGrown = hasRowGrown && isOfKernels;
    if (haveOtherLevels && (hasStepGrown || hasRowGrown) && !(hasStepGrown && hasKernelGrown))
        return msg("the runs were profiled at different levels, which may explain the growth");
    return std::nullopt;
}

std::vector<TestCase> RunComparison::verdicts(std::optional<double> share) const
{
    const std::optional<Message> reason = share ? whyNoVerdict(*share) : std::nullopt;
    if (reason)
        return {{"comparable", msg("There is no verdict, since %1.").with(*reason)}};

    std::vector<TestCase> cases;
    const auto judge = [&](const Row& row) {
        TestCase& verdict = cases.emplace_back(TestCase{row.name});
        if (share && hasGrown(row, *share, baseTotal))
            verdict.failure =
                msg("%1 in each step, against %2 in the base.")
                    .with(formatDuration(std::llround(row.changed)), formatDuration(std::llround(row.base)));
    };
    if (stepTime && std::ranges::count(rows, stepTime->name, &Row::name) == 0)
        judge(*stepTime);
    std::ranges::for_each(rows, judge);
    return cases;
}

} // namespace faultline::performance

#include "core/precision/dumps/nan_origin.h"

#include "core/base/text.h"
#include "core/precision/dumps/stored_dumps.h"

#include <algorithm>
#include <cmath>

namespace faultline::precision {

namespace {

// A collective hands NaN to every rank, so each rank by itself would blame its all-reduce. The origin is the first
// bad call that is no collective, on the rank that has passed the fewest collectives by then.

constexpr double largestHalf = 65504;

/// A mask holds -inf on purpose. In saturation mode, an NPU clamps an overflow to the type's limit.
bool isBadValue(const DumpValue& value)
{
    const double max = value.max.value_or(0);
    return std::isnan(max) || std::isnan(value.min.value_or(0)) || max == HUGE_VAL ||
           (value.dtype == "float16" && max == largestHalf);
}

struct FirstBadCall {
    std::optional<std::int64_t> step;
    bool isCollective = false;
    std::int64_t collectivesBefore = 0;
    std::optional<std::int64_t> rank;
    DumpedCall call;

    auto order() const { return std::tuple(step, isCollective, collectivesBefore); }
};

std::optional<FirstBadCall> firstBadCallOf(const LayerDump& dump)
{
    std::int64_t collectives = 0;
    for (const DumpedCall& call : dump.calls) {
        const bool isCollective = call.name.starts_with("Distributed.");
        const bool isOnPurpose =
            isUninitialised(call.name) || contains(call.name, ".fill") || contains(call.name, ".full");
        const auto isBadOutput = [](const DumpValue& value) {
            return value.role == DumpValue::Role::Output && isBadValue(value);
        };
        if (!isOnPurpose && std::ranges::any_of(call.values, isBadOutput))
            return FirstBadCall{dump.step, isCollective, collectives, dump.rank, call};
        collectives += isCollective ? 1 : 0;
    }
    return std::nullopt;
}

void explainBadCall(const FirstBadCall& origin, NumberFinding& finding)
{
    // Inputs and parameters go first.
    const DumpValue& bad = *std::ranges::min_element(
        origin.call.values, {}, [](const DumpValue& value) { return std::pair(!isBadValue(value), value.role); });
    if (origin.isCollective) {
        finding.measured = msg(
            "It came out of a collective. Either the sum overflowed, or it began on a rank whose dump is not here.");
        finding.advice = msg("Dump this step on all ranks.");
    } else if (bad.role == DumpValue::Role::Parameter) {
        finding.measured =
            msg("Its %1 is not finite already, so an earlier step has spoilt the weights.").with(bad.place);
        finding.advice = msg("Dump the step before this one.");
    } else if (bad.role == DumpValue::Role::Input) {
        finding.measured = msg("Its %1 is not finite already. It comes from the data, from a weight, or from a call "
                               "that was not dumped.")
                               .with(bad.place);
        finding.advice =
            msg("Check the data and the weights of this call. If the weights are not finite, dump the step before.");
    } else if (std::ranges::any_of(origin.call.values, [](const DumpValue& value) {
                   return value.role == DumpValue::Role::Input && value.min == -HUGE_VAL;
               })) {
        finding.measured = msg("An input holds -inf, as a mask does, and its %1 is not finite.").with(bad.place);
        finding.advice =
            msg("Look for a row that is masked as a whole, or for the logarithm of 0 in a call before it.");
    } else {
        finding.measured = bad.max == largestHalf ? msg("Its inputs are finite, and its %1 reaches the limit of "
                                                        "float16, at which an NPU may clamp an overflow.")
                                                        .with(bad.place)
                                                  : msg("Its inputs are finite, and its %1 is not.").with(bad.place);
        finding.advice = msg("Look at the size of its inputs, and compute it in float32 or in a stable form.");
    }
}

} // namespace

std::optional<NumberFinding> findNanOrigin(const Case& source, const Progress& progress)
{
    std::vector<FirstBadCall> firsts;
    std::map<std::optional<std::int64_t>, std::size_t> dumpsOfStep;
    forEachStoredDump(source, progress, [&](const LayerDump& dump) {
        ++dumpsOfStep[dump.step];
        if (std::optional<FirstBadCall> first = firstBadCallOf(dump))
            firsts.push_back(std::move(*first));
    });
    if (firsts.empty())
        return std::nullopt;

    const FirstBadCall& origin = *std::ranges::min_element(
        firsts, {}, [](const FirstBadCall& first) { return std::pair(first.order(), first.rank); });
    const auto alike = std::ranges::count(firsts, origin.order(), &FirstBadCall::order);
    NumberFinding finding{.id = "nan_origin",
                          .urgency = Urgency::High,
                          .step = origin.step,
                          .rank = origin.rank,
                          .entry = origin.call.name};
    finding.title = origin.rank && alike == 1
                        ? msg("NaN began on Rank %1, in %2").with(*origin.rank, describeCall(origin.call))
                        : msg("NaN began in %1").with(describeCall(origin.call));
    explainBadCall(origin, finding);
    finding.suspectsChip = alike == 1 && !origin.isCollective && dumpsOfStep.at(origin.step) > 1;
    if (finding.suspectsChip)
        finding.advice = joined({finding.advice, msg("Only this rank has it."), adviceOnSuspectChip()}, " ");
    if (alike > 1)
        finding.measured = joined(
            {finding.measured, msg("%1 ranks have it at the same point, which speaks against a bad chip.").with(alike)},
            " ");
    return finding;
}

} // namespace faultline::precision

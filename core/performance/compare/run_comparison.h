#pragma once

#include "core/base/comparison.h"
#include "core/case/query/open_case.h"
#include "core/performance/steps/steps.h"

#include <array>

namespace faultline::performance {

/// What the rows of a comparison stand for. `Operator` and `Sequence` compare device time, `Host` the host's.
enum class CompareBy : std::uint8_t { Type, Shape, Class, Collective, Operator, Host, Range, Step, Sequence };

/// All times are means for one step of one rank.
struct RunComparison {
    struct Row {
        std::string name;
        double base = 0;
        double changed = 0;
        std::optional<bool> isNoise; ///< Unknown with too few steps.
        bool mayGrow = false;        ///< More of it does not make a run worse.
    };

    Table table;           ///< The largest difference first.
    std::vector<Row> rows; ///< As in the table.
    std::optional<Row> stepTime;
    std::array<std::optional<StepRow>, 2> meanSteps; ///< Of the base and the new run.
    std::array<double, 2> medianSteps{}; ///< Of the base and the new run. A warm-up step moves only the mean.
    double baseTotal = 0;                ///< Of the base's rows, or of its step if that is less.
    std::optional<Message> obstacle;     ///< Why there can be no verdict.
    bool isOfKernels = false;            ///< Its rows are.
    bool haveOtherLevels = false;        ///< Of profiling, which takes time itself.

    /// "A step takes 120 ms instead of 100 ms (+20.0%)."
    Message headline() const;

    /// `obstacle`, or what else keeps the figures from deciding at this limit.
    std::optional<Message> whyNoVerdict(double share) const;

    /// The step and each row fail if they grew by over `share`, beyond the noise, and by 1 % of `baseTotal` or more.
    std::vector<TestCase> verdicts(std::optional<double> share) const;
};

/// `Operator` if just one of the two ran on a GPU, since their kernels have other names; else `Type`.
CompareBy usualComparison(const Case& base, const Case& changed);

/// A rank that a scope leaves open is taken from both runs alike.
RunComparison compareRuns(const OpenCase& base, const OpenCase& changed, CompareBy by, const Scope& baseScope,
                          const Scope& changedScope, Progress& progress);

} // namespace faultline::performance

#pragma once

#include "core/performance/compare/run_comparison.h"

namespace faultline::performance {

/// The texts of a row's key columns.
using CompareKey = std::vector<std::string>;

/// The events of one key in one run.
struct KeyTimes {
    std::int64_t count = 0;
    Nanos total = 0;
    Nanos shortest = latestTime;
    Nanos longest = 0;
    std::optional<SliceId> longestSlice;
    std::map<MaybeNumber, Nanos> bySteps;

    void add(MaybeNumber step, Nanos duration, std::optional<SliceId> slice);
    void add(const KeyTimes& other);
};

struct RunProfile {
    std::map<CompareKey, KeyTimes> keys;
    std::map<MaybeNumber, std::int64_t> ranksInSteps; ///< How many ranks have data for each step.

    std::int64_t rankSteps() const;

    /// Per rank and step.
    double mean(std::int64_t total) const;

    /// The time in each step, per rank.
    std::vector<double> timesOfSteps(const KeyTimes& times) const;
};

std::vector<Column> keyColumnsOf(CompareBy by);

/// Where a kernel's row comes from. Only names compare between a run that records types and one that does not.
enum class KernelKeys : std::uint8_t { Types, Names };

/// Events outside the steps are left out. A capture without steps is one.
RunProfile profileOfRun(const OpenCase& openCase, const std::vector<JobRank>& jobRanks, MaybeNumber onlyStep,
                        CompareBy by, KernelKeys kernelKeys, Progress& progress);

/// The outermost framework operators of one step in the middle of the first capture, in their order.
std::vector<std::pair<std::string, KeyTimes>> operatorSequence(const OpenCase& openCase,
                                                               const std::vector<JobRank>& jobRanks,
                                                               MaybeNumber onlyStep, Progress& progress);

/// The key of the whole step's time among those of `CompareBy::Step`.
CompareKey wholeStepKey();

} // namespace faultline::performance

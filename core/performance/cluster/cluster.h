#pragma once

#include "core/case/query/job_rank.h"
#include "core/case/query/open_case.h"
#include "core/performance/steps/step_parts.h"
#include "core/performance/steps/steps.h"

namespace faultline::performance {

/// The step of one rank on one device.
struct ClusterRank {
    std::string id; ///< The same in every snapshot of the case: `3`, or longer where the rank's number is not enough.
    Message title;
    StepRow step; ///< The mean of its steps, or the one that was asked for. Without figures if it recorded none.
    std::string host;
    std::size_t run = 0;
    MaybeNumber stage;                         ///< Of the pipeline, from 0. Not set without one.
    std::map<std::string, std::string> groups; ///< The title of its group for each role, such as `tp`.

    /// How far it is from the median of its peers, in each part in which it is an outlier.
    std::map<StepPart, Nanos> outliers;

    /// Ranks of one run and one pipeline stage do the same work, so they can be compared.
    bool isPeerOf(const ClusterRank& other) const { return run == other.run && stage == other.stage; }

    /// The largest of `outliers`, or 0.
    Nanos largestDeviation() const;
    /// "Idle +28.8 ms". Empty if it is no outlier.
    Message describeOutlier() const;
};

struct Cluster {
    std::vector<ClusterRank> ranks; ///< By rank.
    /// Over the ranks of the run with the longest step. It is named as the first of them is.
    std::optional<StepRow> mean;
    std::size_t mainRun = 0;
    std::size_t runCount = 0;

    std::optional<std::size_t> find(const std::string& id) const;
    std::optional<std::size_t> find(const JobRank& jobRank) const;
    /// The places of the outliers, the furthest from its peers first.
    std::vector<std::size_t> outliers() const;
    /// Those, and then all other places.
    std::vector<std::size_t> outliersFirst() const;
    /// The peer that is nearest to the median in all parts. Without peers it is another rank, and nothing without one.
    std::optional<std::size_t> normalRankFor(std::size_t place) const;
    /// The part in which the ranks differ most tellingly.
    StepPart mostTellingPart() const;
    /// The mean of each pipeline stage of a run.
    std::map<std::int64_t, StepRow> stagesOf(std::size_t run) const;
};

/// With `step`, of that step alone.
Cluster clusterFrom(const OpenCase& openCase, const StepBreakdown& steps, MaybeNumber step, Progress& progress);
/// Of the mean step, computed once.
const Cluster& clusterOf(const OpenCase& openCase, Progress& progress);

/// "Outliers: Rank 5 (Idle +28.8 ms).", or that there are none.
Message describeOutliers(const Cluster& cluster);

/// In the order of `Cluster::outliersFirst`.
Table clusterTable(const Cluster& cluster, const Scope& scope = {});

/// Few enough bars to read: all ranks of a small job, else the outliers and one typical rank of each stage.
struct RankBar {
    std::size_t place = 0;
    Message label;
};

std::vector<RankBar> tellingRanks(const Cluster& cluster, std::size_t most);

} // namespace faultline::performance

#pragma once

#include "core/performance/cluster/cluster.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/device/job_traits.h"
#include "core/performance/device/kernels.h"
#include "core/performance/findings/findings.h"
#include "core/performance/findings/host_calls.h"
#include "core/performance/layout/job_layout.h"
#include "core/performance/operators/idle_gaps.h"

namespace faultline::performance {

/// What a check found, which is nothing for a healthy job.
struct Found {
    std::vector<Finding> findings;
    bool hasRun = true;

    static Found nothing() { return {}; }

    static Found lacksData() { return {.hasRun = false}; }

    static Found one(Finding finding) { return {{std::move(finding)}}; }
};

/// What the checks across ranks look at.
struct JobFacts {
    const Case& source;
    const Runs& runs;
    const StepBreakdown& steps;
    const Communication& communication;
    const Thresholds& limits;
    Progress& progress;
    const OpenCase& openCase;
    const JobTraits& traits;
    const JobLayout& layout;
    const Cluster& cluster;
    std::map<JobRank, Nanos> times; ///< Of each rank's steps, or else of all that is known of it.

    std::map<std::size_t, double> highestFrequencies; ///< By run, in MHz.

    /// 0 if the rank's time is not known.
    double shareOf(Nanos cost, const JobRank& jobRank) const;
};

/// What the checks of one capture look at.
struct CaptureFacts {
    CaptureFacts(const JobFacts& job, CaptureScan& scan);

    const JobFacts& job;
    const Thresholds& limits;
    CaptureScan& scan;
    JobRank jobRank;
    CaptureTraits traits;
    DeviceTasks tasks;
    std::vector<Kernel> kernels;
    HostCalls calls;

    /// The gaps of the device that was idle longest. None if the kernels are cut short.
    std::vector<TimeRange> idle;
    MaybeNumber idleDevice;

    /// A positive number among the capture's properties.
    std::optional<double> property(const std::string& key) const;

    /// How long the device was idle during the calls; all of their time if no kernels are recorded.
    Nanos exposedTime(std::span<const HostCall> calls) const;

    /// If nearly all of these costly times lie in one of several steps, the finding says so, and wins less.
    void noteOneOff(Finding& finding, std::span<const TimeRange> times) const;

    /// `general`, and then `ofTorchNpu` if the job uses that.
    Message advice(const Message& general, const Message& ofTorchNpu) const;
};

Message durationText(Nanos duration);
Message shareText(double share);
Message bandwidthText(double gigabytesPerSecond);

/// The middle value; of two, the upper.
template<typename Value>
Value medianOf(std::vector<Value> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

// Across ranks.
Found checkSlowRank(const JobFacts& job);
Found checkAbsentRank(const JobFacts& job);
Found checkUnevenComputing(const JobFacts& job);
Found checkUnevenCommunication(const JobFacts& job);
Found checkUnevenFree(const JobFacts& job);
Found checkExposedCommunication(const JobFacts& job);

// How the work is divided.
Found checkStageImbalance(const JobFacts& job);
Found checkPipelineBubble(const JobFacts& job);
Found checkExpertImbalance(const JobFacts& job);

// The network.
Found checkSlowLink(const JobFacts& job);
Found checkUnevenBandwidth(const JobFacts& job);
Found checkSlowTransfers(const JobFacts& job);
Found checkSmallPackets(const JobFacts& job);
Found checkRetransmission(const JobFacts& job);
Found checkByteAlignment(const JobFacts& job);
Found checkContention(CaptureFacts& facts);

// The host.
Found checkHostBound(CaptureFacts& facts);
Found checkHostBoundBySummary(const JobFacts& job);
Found checkSyncCalls(CaptureFacts& facts);
Found checkOpCompile(CaptureFacts& facts);
Found checkMemoryCalls(CaptureFacts& facts);
Found checkDataloader(CaptureFacts& facts);
Found checkCheckpoints(CaptureFacts& facts);
Found checkGarbageCollection(CaptureFacts& facts);
Found checkSuspectedCollection(CaptureFacts& facts);
Found checkSyncBatchNorm(CaptureFacts& facts);
Found checkEnvironment(CaptureFacts& facts);

// Kernels.
Found checkAiCpu(CaptureFacts& facts);
Found checkConversions(CaptureFacts& facts);
Found checkFrequencyDrop(CaptureFacts& facts);
Found checkFrequencyLevels(CaptureFacts& facts);
Found checkBlockCount(CaptureFacts& facts);
Found checkNoBound(CaptureFacts& facts);
Found checkFusible(CaptureFacts& facts);
Found checkSlowKernel(CaptureFacts& facts);

struct LateReason {
    Message text;
    std::optional<SliceId> slice; ///< The host's call that held the rank up, if there is one.
};

/// Why a rank entered a collective late, so that the others `waited`.
LateReason whyLate(const JobFacts& job, const Collective& own, Nanos waited);

/// How long even the last rank of the case waited in a group that has further ranks.
Nanos waitForAbsent(const JobFacts& job, const std::vector<std::size_t>& match);

/// The step rows that can be compared with each other: of one run, step and pipeline stage, and from one source.
std::vector<std::vector<const StepRow*>> comparableSteps(const JobFacts& job);

} // namespace faultline::performance

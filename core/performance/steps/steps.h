#pragma once

#include "core/case/query/job_rank.h"
#include "core/case/query/open_case.h"
#include "core/performance/device/device_tasks.h"

#include <set>

namespace faultline::performance {

enum class ServingPhase : std::uint8_t { Prefill, Decode, Mixed };

/// What a step of an inference server has worked on.
struct ServedBatch {
    std::optional<ServingPhase> phase;
    MaybeNumber tokens;
    MaybeNumber paddedTokens;    ///< What a graph has made of them, if that is more.
    std::optional<bool> isGraph; ///< Its kernels were replayed from a graph.
};

/// Where the time of one step went on one device. docs/analyses.md defines the figures.
struct StepRow {
    JobRank jobRank;
    MaybeNumber device;
    MaybeNumber step; ///< Not set if the whole capture is one span.
    std::optional<TimeRange> host;
    std::optional<TimeRange> window; ///< The tasks that start in it belong to the step.

    std::optional<Nanos> computing;
    std::optional<Nanos> communication;
    std::optional<Nanos> notOverlapped;
    std::optional<Nanos> overlapped;
    std::optional<Nanos> free;
    std::optional<Nanos> stage;
    std::optional<Nanos> bubble;
    std::optional<Nanos> preparing;
    /// The step on the host. On the device if the host's is not recorded, or is shorter than the device's work.
    std::optional<Nanos> stepTime;
    std::optional<Nanos> idle; ///< What `computing` and `notOverlapped` leave of the step time.
    bool isProfilers = false;  ///< The figures are from the profiler's result files.
    bool isCut = false;        ///< The events of its rank are cut short, so the figures may be too low.
    bool isRare = false;       ///< Most ranks of its run lack this step, as they lack one in which the job failed.

    std::optional<TimeRange> gapAfter; ///< The idle time up to the next step's work. It is a part of `free`.
    std::optional<Nanos> leadIn;       ///< The part of `preparing` that no earlier step accounts for.
    Nanos inKernels = 0;               ///< `computing`, and the kernels that communicate.
    ServedBatch batch;

    /// From the first kernel or collective to the last, and on to the end of the gap after it.
    std::optional<Nanos> deviceSpan() const;

    /// Host and device together.
    std::optional<TimeRange> time() const;

    /// The same, up to the end of the gap after it.
    std::optional<TimeRange> timeWithGap() const;
};

struct StepBreakdown {
    std::vector<StepRow> rows;                     ///< By rank, device and time.
    std::vector<StepRow> profilersRows;            ///< All that the result files hold, used or not.
    std::vector<std::vector<std::int64_t>> stages; ///< The ranks of each pipeline stage, if a cluster's results tell.
    std::set<JobRank> cutShort;                    ///< Their kernels add up to less than the profiler reports.
    std::vector<Message> notes;

    std::span<const StepRow> rowsOf(const JobRank& jobRank) const;

    /// The profiler's rows if the rank's kernels are cut short, else its own.
    std::span<const StepRow> wholeRowsOf(const JobRank& jobRank) const;

    /// The time that a rank's steps cover, or 0.
    Nanos timeOf(const JobRank& jobRank) const;
};

/// With `rangeName`, the MSTX ranges of that name take the place of the steps, and are numbered from 1.
StepBreakdown breakDownSteps(const Case& source, const Runs& runs, const std::string& rangeName, Progress& progress);

/// The row whose window holds a moment of a device, among those of one rank. Null if there is none.
const StepRow* stepAt(std::span<const StepRow> rows, MaybeNumber device, Nanos time);

Table stepTable(const StepBreakdown& steps, const Scope& scope);

/// The means over the steps, for each rank and device. Rare steps are left out unless the scope names one.
std::vector<StepRow> meanSteps(const StepBreakdown& steps, const Scope& scope);

/// The means over the ranks, for each step.
std::vector<StepRow> meanRanks(const StepBreakdown& steps, const Scope& scope);
/// Among the other steps of the scope's rank, the one with the median step time. Nothing if there is no other.
MaybeNumber normalStepFor(const StepBreakdown& steps, const Scope& scope);

/// Each figure's mean over the rows that have it. The row is named as the first is.
StepRow meanOf(std::span<const StepRow* const> rows);
/// The same over those rows that ran something on a device. Nothing if none did.
std::optional<StepRow> meanOfMeasured(std::span<const StepRow> rows);

/// Of the whole case, computed once.
const StepBreakdown& stepsOf(const OpenCase& openCase, Progress& progress);

/// The time of the scope's step on a capture's devices, or on its host. All time if the scope has no step; nothing if
/// the capture lacks it.
std::optional<TimeRange> stepTimeOnDevice(const OpenCase& openCase, const Capture& capture, const Scope& scope,
                                          Progress& progress);
std::optional<TimeRange> stepTimeOnHost(const Capture& capture, const Scope& scope);

} // namespace faultline::performance

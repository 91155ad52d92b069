#pragma once

#include "core/case/query/slice_details.h"
#include "core/failures/diagnosis.h"

namespace faultline::failures {

/// A kernel of the profile, and what led to it.
struct LaunchContext {
    Slice kernel;
    std::string kernelName;
    std::vector<SliceDetails::Named> operators; ///< Innermost first.
    std::vector<std::string> stack;             ///< Likewise.
    std::vector<SliceDetails::Named> ranges;
    std::optional<std::int64_t> step;
    std::optional<std::int64_t> afterStep; ///< If it lies in no step: the last one that ended before it.
};

/// "Rank 3, step 12, at 40.1 ms"
Message placeOfLaunch(const Case& source, const LaunchContext& launch);

struct FaultLink {
    std::optional<Nanos> time;             ///< On the timeline.
    std::optional<LaunchContext> launch;   ///< The failing launch itself.
    std::vector<LaunchContext> candidates; ///< Without it: the latest earlier launches of its operator.
    bool isSameProcess = false;            ///< The profile of the launch is known to be of the process that failed.
};

/// A stress test that ran on a host while it was profiled.
struct TimedTest {
    TimeRange time;
    CaptureId capture = 0;            ///< Whose clock it follows.
    std::optional<std::int64_t> chip; ///< In the history.
    bool hasFailed = false;
    Message text;
};

/// Where the faults of a case lie in its profile.
struct TimelineLinks {
    std::optional<Nanos> utcOffset; ///< The logs' local time minus UTC.
    bool isOffsetChosen = false;    ///< By the user; otherwise it was inferred.
    std::vector<FaultLink> faults;  ///< In the order of the diagnosis.
    std::vector<TimedTest> tests;   ///< Set once the history has been read.

    /// The offset and where it comes from, or that nothing matches.
    Message describeOffset() const;
};

/// The name of the case's setting that holds the user's offset.
constexpr const char* utcOffsetSetting = "log_utc_offset";

/// Whether a folder of the path, or its `HOST:`, has this name.
bool pathNamesHost(std::string_view path, std::string_view host);

/// Logs carry local time without a zone. A profiled kernel with the fault's device, stream and task that ends just
/// before it, give or take whole quarters of an hour, tells the zone. Profiles of other hosts and processes do not
/// count.
TimelineLinks linkToTimeline(const Case& source, const Diagnosis& diagnosis, std::optional<Nanos> chosenOffset,
                             const Progress& progress);

} // namespace faultline::failures

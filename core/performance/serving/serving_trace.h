#pragma once

#include "core/case/query/open_case.h"

namespace faultline::performance {

/// One request to a server. Its other times count from `start`.
struct ServedRequest {
    std::string name;
    Nanos start = 0; ///< Its arrival, or the first that is seen of it if it came before the recording.
    Nanos lastSeen = 0;
    std::optional<Nanos> latency;   ///< Until its response. Only if both ends are recorded.
    std::optional<Nanos> queueTime; ///< All its stays in the queue of waiting requests.
    std::optional<Nanos> firstBatch;
    std::optional<Nanos> firstToken;
    std::optional<Nanos> timePerToken;  ///< After the first.
    std::optional<Nanos> transferStart; ///< Of its KV cache, to the node that decodes.
    std::optional<Nanos> transferTime;
    std::optional<Nanos> firstPreemption;
    std::optional<Nanos> preemptedTime;
    std::optional<std::int64_t> preemptions;
    std::optional<std::int64_t> inputTokens;
    std::optional<std::int64_t> outputTokens;
    std::optional<double> cacheHitRate;
    std::string batches; ///< Their numbers, such as `3-10,12`.

    /// Until its prefill began.
    std::optional<Nanos> wait() const { return firstBatch ? firstBatch : queueTime; }

    std::optional<Nanos> prefillTime() const;
};

/// One step of one scheduler.
struct ScheduledBatch {
    TimeRange time; ///< From its scheduling to the end of its execution.
    std::int64_t scheduler = 0;
    std::int64_t prefills = 0;
    std::int64_t decodes = 0;
    std::optional<std::int64_t> tokens;
    std::optional<std::int64_t> waiting;
    std::optional<std::int64_t> running;
    std::optional<double> cacheUse; ///< From 0 to 1.

    std::int64_t size() const { return prefills + decodes; }

    const char* phase() const;
};

/// The tokens that one expert of one rank got in one layer.
struct ExpertTokens {
    std::string phase;
    std::int64_t rank = 0;
    std::int64_t layer = 0;
    std::int64_t slot = 0; ///< Its place on the rank.
    std::optional<std::int64_t> expert;
    std::int64_t tokens = 0;
};

/// One recording of msServiceProfiler. Any part may be empty.
struct ServingTrace {
    std::int64_t id = 0; ///< Set on reading, as are the next two.
    CaptureId source = 0;
    std::string folder;

    std::vector<ServedRequest> requests; ///< By start.
    std::vector<ScheduledBatch> batches; ///< By scheduler, then by time. A batch's number is its place.
    std::vector<ExpertTokens> experts;

    /// The numbers of its batches, in the order in which it was in them.
    std::vector<std::size_t> batchesOf(const ServedRequest& request) const;

    /// Of the first request or batch.
    Nanos start() const;
};

std::vector<EncodedDataset> datasetsOfServingTrace(const ServingTrace& trace);

bool hasServingTraces(const Case& source);

/// Computed once.
const std::vector<ServingTrace>& servingTracesOf(const OpenCase& openCase, Progress& progress);

} // namespace faultline::performance

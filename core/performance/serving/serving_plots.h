#pragma once

#include "core/document/figure.h"
#include "core/performance/serving/serving_trace.h"

namespace faultline::performance {

/// One line for each request, from its arrival on.
document::BoxPlot waterfallOfRequests(std::span<const ServedRequest* const> requests, Message title);

/// The same for one request, with its batches below it.
document::BoxPlot waterfallWithBatches(const ServingTrace& trace, const ServedRequest& request);

/// TTFT, batch size, queues with preemptions, and KV cache, on one clock. Those without data are left out.
std::vector<document::StepPlot> plotsOfServerLoad(const ServingTrace& trace);

/// Layers against the experts of each rank, coloured by their share of the layer's tokens.
document::BoxPlot heatMapOfExperts(const ServingTrace& trace, const std::string& phase);

} // namespace faultline::performance

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace faultline::precision {

/// What a trainer has printed as one Python dict or one JSON object.
struct MetricRecord {
    std::optional<std::int64_t> step;
    std::vector<std::pair<std::string, double>> values;

    bool hasLoss() const;
};

/// Of the HF Trainer, LLaMA-Factory, ms-swift and verl's file logger. Nothing unless it has a loss or verl's metrics.
/// The closing record of a run is none: its loss is the mean of all steps.
std::optional<MetricRecord> metricRecordIn(std::string_view text);

} // namespace faultline::precision

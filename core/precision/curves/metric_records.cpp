#include "core/precision/curves/metric_records.h"

#include "core/base/text.h"
#include "core/precision/curves/training_run.h"

#include <algorithm>

namespace faultline::precision {

namespace {

bool isKeyOfStep(std::string_view key)
{
    return key == "step" || key == "global_step" || key == "current_steps" || key == "global_step/max_steps" ||
           key == "iteration";
}

/// Such as `12` or `"12/438"`.
std::optional<std::int64_t> stepInValue(std::string_view value)
{
    value.remove_prefix(std::min(value.size(), value.find_first_not_of(" '\"")));
    return parseInteger(value.substr(0, value.find_first_not_of("0123456789")));
}

bool isMetricOfTraining(const std::pair<std::string, double>& value)
{
    const std::string& key = value.first;
    return key == "loss" || key == "eval_loss" || key == "train/loss" || key.starts_with("actor/");
}

} // namespace

bool MetricRecord::hasLoss() const
{
    return std::ranges::any_of(values, [](const auto& value) { return value.first == "loss"; });
}

std::optional<MetricRecord> metricRecordIn(std::string_view text)
{
    MetricRecord record;
    for (std::size_t open = text.find_first_of("'\""); open != std::string_view::npos;
         open = text.find_first_of("'\"", open + 1)) {
        const std::size_t close = text.find(text[open], open + 1);
        if (close == std::string_view::npos)
            break;
        const std::string_view key = text.substr(open + 1, close - open - 1);
        open = close;
        if (!text.substr(close + 1).starts_with(':'))
            continue;

        const std::size_t end = text.find_first_of(",}", close);
        if (end == std::string_view::npos)
            break; // The line is cut, and so may be its last number.
        const std::string_view value = text.substr(close + 2, end - close - 2);
        if (key == "train_runtime" || key == "log_history")
            return std::nullopt;
        if (isKeyOfStep(key))
            record.step = stepInValue(value);
        else if (const std::optional<double> number = parseMetric(value);
                 number && key != "total_steps" && key != "percentage")
            record.values.emplace_back(key, *number);
    }
    return std::ranges::any_of(record.values, isMetricOfTraining) ? std::optional(std::move(record)) : std::nullopt;
}

} // namespace faultline::precision

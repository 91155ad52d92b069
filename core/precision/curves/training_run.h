#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace faultline::precision {

/// The names under which the series of all frameworks go. Any other series keeps its own.
namespace seriesName {
constexpr const char* loss = "loss";
constexpr const char* gradNorm = "grad_norm";
constexpr const char* lossScale = "loss_scale";
constexpr const char* learningRate = "learning_rate";
constexpr const char* stepTime = "step_time"; ///< In seconds.
constexpr const char* skipped = "skipped";    ///< Steps without an update since the point before.
} // namespace seriesName

/// A step at which a series was not printed has no point. NaN and 0 are values.
struct CurvePoint {
    std::int64_t step = 0;
    double value = 0;
    std::int64_t line = 0; ///< In the log, from 1. 0 if the point is not from a log.
};

struct Series {
    std::vector<CurvePoint> points;                ///< By step.
    std::vector<std::vector<CurvePoint>> replaced; ///< For each restart, the points that it went back over.

    /// Null if there is none.
    const CurvePoint* at(std::int64_t step) const;
};

/// What one log, or one folder of event files, says about a training.
struct TrainingRun {
    std::string name; ///< The end of its path, as far as needed to tell it from the other runs.
    std::string file;
    std::map<std::string, Series> series;
    std::map<std::string, std::string> arguments; ///< Those that Megatron lists at its start.
    bool areStepsCounted = false;                 ///< The log gives none, so its records are numbered.

    /// Empty if the run lacks it.
    const Series& of(const std::string& seriesName) const;

    /// The step that was printed last before this line of the log.
    std::optional<std::int64_t> stepAtLine(std::int64_t line) const;
};

/// Takes points in the order in which they were written, and tells restarts from repeats.
class RunBuilder {
public:
    /// `key` is as the framework spells it.
    void add(std::string_view key, CurvePoint point);

    /// The next step that goes back is a restart, however little it does.
    void expectRestart() { ++m_attempt; }

    TrainingRun run;

private:
    struct Target {
        Series* series = nullptr; ///< Null for a key that is left out.
        double factor = 1;
        int attempt = 0;
    };

    Target targetOf(const std::string& key);

    std::unordered_map<std::string, Target> m_targets;
    std::string m_key;
    int m_attempt = 0;
};

/// Also `nan`, `inf` and what NumPy wraps a number in. Nothing if anything but a unit or a bracket follows it.
std::optional<double> parseMetric(std::string_view text);

/// Four digits, for a sentence.
std::string metricText(double value);

double medianOfValues(std::vector<double> values);
double medianOfPoints(std::span<const CurvePoint> points);

} // namespace faultline::precision

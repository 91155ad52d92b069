#pragma once

#include "core/document/figure.h"
#include "core/precision/curves/training_run.h"
#include "core/precision/model/number_finding.h"

namespace faultline::precision {

/// "Loss" and the like, or else the name itself.
Message titleOfSeries(const std::string& name);

/// Those that say most, as far as the run has them and they vary: at most three.
std::vector<std::string> mainSeriesOf(const TrainingRun& run);

document::StepPlot::Line lineOfPoints(std::span<const CurvePoint> points, const Message& name, document::Tone tone);

/// With the points that restarts have replaced, and a mark for each of the run's findings. Smoothing adds a line, so
/// no spike is lost.
document::StepPlot plotOfSeries(const TrainingRun& run, const std::string& name,
                                std::span<const NumberFinding> findings, bool isSmoothed);

} // namespace faultline::precision

#pragma once

#include "core/performance/cluster/cluster.h"
#include "widgets/charts/box_chart.h"

namespace faultline::widgets {

/// A bar for each of the chosen ranks, of computing, exposed communication and idle. Items are places in the cluster.
BoxChart::Painter rankBars(const performance::Cluster& cluster, const std::vector<performance::RankBar>& chosen,
                           int fewestPlaces = 2);
/// The same as a column for each step, whose place is its item.
BoxChart::Painter stepColumns(std::vector<performance::StepRow> steps);

/// The title, and each figure of the step on a line.
QString describeStep(const QString& title, const performance::StepRow& row);

} // namespace faultline::widgets

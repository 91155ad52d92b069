#pragma once

#include "core/document/figure.h"
#include "widgets/charts/box_chart.h"

namespace faultline::widgets {

/// `barCount` limits a chart of bars.
BoxChart::Painter pictureOfTable(const document::BarChart& chart, std::size_t barCount);

} // namespace faultline::widgets

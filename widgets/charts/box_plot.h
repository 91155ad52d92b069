#pragma once

#include "core/document/figure.h"
#include "widgets/charts/box_chart.h"

namespace faultline::widgets {

QColor colourOfPaint(const document::Paint& paint, const Theme& theme);

/// The items are the places of the boxes.
BoxChart::Painter pictureOfBoxPlot(std::shared_ptr<const document::BoxPlot> plot);

/// In pixels.
int heightOfBoxPlot(const document::BoxPlot& plot);

} // namespace faultline::widgets

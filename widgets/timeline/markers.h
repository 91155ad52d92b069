#pragma once

#include "widgets/shell/case_markers.h"
#include "widgets/timeline/scene.h"

class QPainter;

namespace faultline::widgets {

/// On the common clock, and by time again.
std::vector<Marker> shiftedMarkers(std::vector<Marker> markers, const ClockOffsets& offsets);

/// The marker at `x`, or null. A fault goes before the lines around it.
const Marker* markerNear(std::span<const Marker> markers, const Scene& scene, double x);

/// The strip under the ruler, and a line through all lanes for each fault.
void drawMarkers(QPainter& painter, const Scene& scene, std::span<const Marker> markers);

} // namespace faultline::widgets

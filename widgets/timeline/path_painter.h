#pragma once

#include "core/performance/critical_path/critical_path.h"
#include "widgets/timeline/scene.h"

class QImage;
class QPainter;

namespace faultline::widgets {

/// Dims all of `frame` but the pieces of the path, and joins them with lines; dashed where only times suggest the link.
void drawCriticalPath(QPainter& painter, const Scene& scene, const QImage& frame,
                      const performance::CriticalPath& path);

} // namespace faultline::widgets

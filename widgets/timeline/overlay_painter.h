#pragma once

#include "core/case/query/range_statistics.h"
#include "core/case/query/slice_details.h"
#include "widgets/notes/marks.h"
#include "widgets/timeline/scene.h"

class QPainter;

namespace faultline::widgets {

/// White on the accent, as near to `centre` as the lanes allow.
void drawTag(QPainter& painter, const Scene& scene, QPointF centre, const QString& text);

/// Where a slice is in the widget: on its pinned lane if that is in view, and on its group's row if its lane is
/// hidden. Null if it is filtered out.
QRectF boxOf(const Scene& scene, const Slice& slice);

/// A mark's flag or bar in the strip.
QRectF flagOf(const Scene& scene, const Mark& mark);

/// Outlines the selected slice, and draws the arrows of its flows. `picked` may be null.
void drawSelection(QPainter& painter, const Scene& scene, const SliceDetails& selection, const Flow* picked);

/// The slice that other ranks are aligned to.
void drawBaseSlice(QPainter& painter, const Scene& scene, const Slice& slice);

/// Thin arrows, or a note that there are too many.
void drawFlows(QPainter& painter, const Scene& scene, const FlowChain& flows);

/// `current` may be null.
void drawMarks(QPainter& painter, const Scene& scene, std::span<const Mark> marks, const Mark* current);

/// Dims all but the range on its lanes, and draws its handles and its length under the ruler.
void drawRange(QPainter& painter, const Scene& scene, const LaneRange& range);

} // namespace faultline::widgets

#pragma once

#include "core/base/progress.h"
#include "widgets/timeline/row_painter.h"
#include "widgets/timeline/ruler.h"
#include "widgets/timeline/scene.h"

#include <QPainter>

namespace faultline::widgets {

/// Draws all that does not depend on the selection: lanes, their headers and the ruler.
class FramePainter {
public:
    /// `image` is in device pixels.
    FramePainter(QImage& image, qreal pixelRatio, const Scene& scene, BlockRequests& blocks);

    void paint(LabelCache& labels);

private:
    int toDevice(int y) const;
    void paintPane(const LanePane& pane, LabelCache& labels);
    void drawNode(const LaneNode& node);
    void drawRank(const LaneNode& node);
    void drawCollapsedLayer(const LaneNode& node);
    void drawHatching(QPainter& painter, const LaneNode& node) const;
    void drawHeader(QPainter& painter, const LaneNode& node) const;
    void drawPinnedEdge(QPainter& painter) const;
    void drawRuler(QPainter& painter) const;

    QImage& m_image;
    qreal m_pixelRatio;
    const Scene& m_scene;
    BlockRequests& m_blocks;
    const Theme& m_theme = Theme::current();
    RulerTicks m_ticks;
    RowPainter m_rows;
};

/// The same, but it waits for every block that it needs, so it is for a background thread.
void paintWholeFrame(QImage& image, qreal pixelRatio, const Scene& scene, const Case& source, const Progress& progress);

/// The icon at the right end of a node's header.
void drawPin(QPainter& painter, const Scene& scene, const LaneNode& node, bool isPinned);

} // namespace faultline::widgets

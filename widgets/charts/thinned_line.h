#pragma once

#include "core/document/figure.h"

#include <qcustomplot.h>

#include <vector>

namespace faultline::widgets {

/// A line with coarser copies of itself, so that a frame costs the same however many points are in view. Each copy
/// keeps the lowest and the highest of every eight points of the one before, so no spike is lost.
class ThinnedLine {
public:
    explicit ThinnedLine(const document::StepPlot::Line& line);

    /// Those in the range and one on each side, from the finest copy that has at most `most` there.
    QVector<QCPGraphData> pointsIn(QCPRange range, std::ptrdiff_t most) const;

private:
    std::vector<std::vector<QCPGraphData>> m_levels;
};

} // namespace faultline::widgets

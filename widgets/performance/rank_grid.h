#pragma once

#include "core/performance/cluster/cluster.h"
#include "widgets/performance/rank_layout.h"

#include <QPainter>
#include <QWidget>

namespace faultline::widgets {

using ClusterPointer = std::shared_ptr<const performance::Cluster>;

/// A cell for each rank, as dark as it is high in one part of the step. Outliers are outlined and named.
class RankGrid : public QWidget {
    Q_OBJECT

public:
    RankGrid();

    /// `arrangement` is as for `blocksOfRanks`.
    void setRanks(ClusterPointer cluster, const std::string& arrangement, performance::StepPart part);
    /// It does not emit `chosen`.
    void setCurrent(std::optional<std::size_t> place);

    const RankLayout& cellLayout() const { return m_layout; }

    /// The height that the ranks and the legend take at this width, if they may have up to `most`.
    int neededHeight(int width, int most) const;

signals:
    /// By a click or an arrow key. With the place in the cluster.
    void chosen(std::size_t place);
    /// By a double click or Enter.
    void activated(std::size_t place);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int legendHeight() const;
    QSize roomIn(QSize size) const;
    void layOutCells();
    std::optional<std::size_t> rankAt(QPoint position) const;
    std::optional<std::size_t> neighbourOf(std::size_t place, QPoint direction) const;
    QString describeRank(std::size_t place) const;
    QColor colourOfTime(Nanos time) const;

    void draw(QPainter& painter) const;
    void drawCell(QPainter& painter, const performance::ClusterRank& rank, const QRect& cell) const;
    void drawOutliers(QPainter& painter) const;
    void drawLegend(QPainter& painter) const;

    ClusterPointer m_cluster; ///< Null until there are ranks.
    performance::StepPart m_part = performance::StepPart::Computing;
    std::vector<RankBlock> m_blocks;
    RankLayout m_layout;
    TimeRange m_scale; ///< From the least to the most time of any rank.
    std::optional<std::size_t> m_current;
};

} // namespace faultline::widgets

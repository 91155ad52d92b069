#pragma once

#include "core/performance/cluster/cluster.h"
#include "widgets/kit/choices.h"

#include <QFontMetrics>
#include <QRect>

namespace faultline::widgets {

/// Ranks that stand together, such as those of one host.
struct RankBlock {
    QString label;
    std::vector<std::size_t> places; ///< In the cluster.
};

/// The ways to arrange these ranks. The first suits them best.
ChoiceBox::Options arrangementsOf(const performance::Cluster& cluster);
/// `arrangement` is the id of such an option.
std::vector<RankBlock> blocksOfRanks(const performance::Cluster& cluster, const std::string& arrangement);

/// Where the cells and their labels are.
struct RankLayout {
    struct Label {
        QRect box;
        QString text;
    };

    QSize cellSize;
    std::map<std::size_t, QRect> cells; ///< By place in the cluster.
    std::vector<Label> labels;
    int height = 0;
};

/// With the largest cells that let all ranks fit into `room`.
RankLayout layOutRanks(const std::vector<RankBlock>& blocks, QSize room, const QFontMetrics& metrics);

} // namespace faultline::widgets

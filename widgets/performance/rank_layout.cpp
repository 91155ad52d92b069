#include "widgets/performance/rank_layout.h"

#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"

namespace faultline::widgets {

// Each block is a line of cells behind its label. Lines fill a column from the top, and then the next column:
//
//     node0 [0][1][2][3]    node2 [ 8][ 9][10][11]
//     node1 [4][5][6][7]    node3 [12][13][14][15]
//
// Where the lines are too low for text, only each column gets a label: that of its first block.

namespace {

constexpr std::size_t ranksInPlainBlock = 8;
constexpr int narrowestRoomyCell = 84;
constexpr const char* groupPrefix = "group:";

Message labelInArrangement(const performance::ClusterRank& rank, const std::string& arrangement)
{
    if (arrangement == "stage" && rank.stage)
        return msg("Stage %1").with(*rank.stage);
    if (arrangement == "host" && !rank.host.empty())
        return verbatim(rank.host);
    if (arrangement.starts_with(groupPrefix)) {
        const auto group = rank.groups.find(arrangement.substr(std::string_view(groupPrefix).size()));
        if (group != rank.groups.end())
            return verbatim(group->second);
    }
    return msg("Not known");
}

int gapBetweenCells(QSize cell)
{
    if (cell.width() >= 38)
        return 4;
    return cell.width() >= 13 ? 2 : 1;
}

int widthOfLabels(const std::vector<RankBlock>& blocks, const QFontMetrics& metrics)
{
    constexpr int widest = 130;
    int width = 0;
    for (const RankBlock& block : blocks)
        width = std::max(width, block.label.isEmpty() ? 0 : metrics.horizontalAdvance(block.label) + spacing::small);
    return std::min(width, widest);
}

/// Nothing if the ranks need more than `room`, unless `mustFit` is false.
std::optional<RankLayout> layOutWithCells(const std::vector<RankBlock>& blocks, QSize cell, QSize room,
                                          const QFontMetrics& metrics, int widthOfLineLabels, bool mustFit)
{
    const QSize pitch = cell + QSize(1, 1) * gapBetweenCells(cell);
    const bool labelsEachLine = pitch.height() >= metrics.height();
    const int labelWidth = labelsEachLine ? widthOfLineLabels : 0;
    const int top = labelsEachLine ? 0 : metrics.height() + 2;

    const auto largestBlock = static_cast<int>(
        std::ranges::max(blocks, {}, [](const RankBlock& block) { return block.places.size(); }).places.size());
    const int cellsInLine = std::clamp((room.width() - labelWidth) / pitch.width(), 1, largestBlock);
    const int columnWidth = labelWidth + cellsInLine * pitch.width() + spacing::medium;
    const int columnCount = std::max(1, (room.width() + spacing::medium) / columnWidth);
    int lineCount = 0;
    for (const RankBlock& block : blocks)
        lineCount += (static_cast<int>(block.places.size()) + cellsInLine - 1) / cellsInLine;

    const int linesThatFit = std::max(1, (room.height() - top) / pitch.height());
    if (mustFit && (lineCount > linesThatFit * columnCount || top + cell.height() > room.height()))
        return std::nullopt;
    const int usedColumns = std::min(columnCount, (lineCount + linesThatFit - 1) / linesThatFit);
    const int linesInColumn = (lineCount + usedColumns - 1) / usedColumns;

    RankLayout layout{.cellSize = cell, .height = top + linesInColumn * pitch.height()};
    int line = 0;
    for (const RankBlock& block : blocks) {
        for (int index = 0; const std::size_t place : block.places) {
            const int ownLine = line + index / cellsInLine;
            const QPoint start(ownLine / linesInColumn * columnWidth, top + ownLine % linesInColumn * pitch.height());
            const bool startsColumn = ownLine % linesInColumn == 0 && index % cellsInLine == 0;
            if (labelsEachLine && (index == 0 || startsColumn))
                layout.labels.push_back({QRect(start, QSize(labelWidth - spacing::tight, cell.height())), block.label});
            else if (startsColumn)
                layout.labels.push_back(
                    {QRect(start.x(), 0, columnWidth - spacing::tight, metrics.height()), block.label});
            layout.cells[place] = QRect(start + QPoint(labelWidth + index % cellsInLine * pitch.width(), 0), cell);
            ++index;
        }
        line += (static_cast<int>(block.places.size()) + cellsInLine - 1) / cellsInLine;
    }
    return layout;
}

} // namespace

ChoiceBox::Options arrangementsOf(const performance::Cluster& cluster)
{
    std::set<std::string> roles;
    bool hasStages = false;
    bool hasHosts = false;
    for (const performance::ClusterRank& rank : cluster.ranks) {
        hasStages |= rank.stage.has_value();
        hasHosts |= !rank.host.empty();
        for (const auto& [role, title] : rank.groups)
            roles.insert(role);
    }

    ChoiceBox::Options options;
    if (hasStages)
        options.push_back({.id = "stage", .title = msg("By pipeline stage")});
    if (hasHosts)
        options.push_back({.id = "host", .title = msg("By host")});
    options.push_back({.id = "rank", .title = msg("By rank")});
    for (const std::string& role : roles)
        options.push_back({.id = groupPrefix + role, .title = msg("By group %1").with(role)});
    return options;
}

std::vector<RankBlock> blocksOfRanks(const performance::Cluster& cluster, const std::string& arrangement)
{
    std::vector<RankBlock> blocks;
    std::map<QString, std::size_t> blockOfLabel;
    for (std::size_t place = 0; place < cluster.ranks.size(); ++place) {
        const performance::ClusterRank& rank = cluster.ranks[place];
        if (arrangement == "rank") {
            if (place % ranksInPlainBlock == 0)
                blocks.push_back(
                    {.label = cluster.ranks.size() > ranksInPlainBlock ? toQString(rank.title) : QString()});
            blocks.back().places.push_back(place);
            continue;
        }

        const QString label = toQString(labelInArrangement(rank, arrangement));
        const auto [block, isNew] = blockOfLabel.try_emplace(label, blocks.size());
        if (isNew)
            blocks.push_back({.label = label});
        blocks[block->second].places.push_back(place);
    }
    return blocks;
}

RankLayout layOutRanks(const std::vector<RankBlock>& blocks, QSize room, const QFontMetrics& metrics)
{
    static constexpr std::array<QSize, 12> cellSizes = {{{200, 72},
                                                         {128, 50},
                                                         {84, 42},
                                                         {64, 36},
                                                         {40, 24},
                                                         {30, 18},
                                                         {20, 15},
                                                         {14, 12},
                                                         {10, 9},
                                                         {8, 7},
                                                         {6, 5},
                                                         {4, 4}}};
    if (blocks.empty())
        return {};

    const int labelWidth = widthOfLabels(blocks, metrics);
    for (const QSize cell : cellSizes) {
        // A host's eight ranks stay in one line, if smaller cells still have room for their figures.
        const bool breaksSmallBlock = std::ranges::any_of(blocks, [&](const RankBlock& block) {
            return block.places.size() <= ranksInPlainBlock &&
                   labelWidth + std::ssize(block.places) * (cell.width() + gapBetweenCells(cell)) > room.width();
        });
        if (breaksSmallBlock && cell.width() > narrowestRoomyCell)
            continue;
        if (const std::optional<RankLayout> layout = layOutWithCells(blocks, cell, room, metrics, labelWidth, true))
            return *layout;
    }
    return *layOutWithCells(blocks, {2, 2}, room, metrics, labelWidth, false);
}

} // namespace faultline::widgets

#include "widgets/performance/comm_charts.h"

#include "core/base/units.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/findings/thresholds.h"
#include "widgets/kit/qt_text.h"

namespace faultline::widgets {

namespace {

constexpr std::size_t maxSpans = 100'000;

QString describeCollective(const Case& source, const performance::Communication& all,
                           const performance::Collective& collective)
{
    QStringList lines = {toQString(collective.name).left(160),
                         toQString(collective.jobRank.title(source)) + " · " +
                             toQString(all.groups[collective.group].title()),
                         BoxChart::tr("Elapsed: %1").arg(durationString(collective.time.length()))};
    if (collective.peerWait)
        lines << BoxChart::tr("Waiting for peers: %1").arg(durationString(*collective.peerWait));
    if (collective.split)
        lines << BoxChart::tr("Transit: %1").arg(durationString(collective.split->transit));
    return lines.join('\n');
}

/// Of too many: those that wait least, since the others wait for them, and some of the rest. Also how many there are.
std::pair<std::set<JobRank>, std::size_t> ranksToDraw(const performance::Communication& all,
                                                      const performance::CommScope& scope)
{
    constexpr std::size_t maxRanks = 12;
    constexpr std::size_t leastWaitingCount = 4;
    std::map<JobRank, Nanos> waits;
    for (const performance::Collective& collective : all.collectives) {
        if (scope.covers(collective))
            waits[collective.jobRank] += collective.peerWait.value_or(0);
    }
    std::vector<std::pair<JobRank, Nanos>> byWait(waits.begin(), waits.end());
    std::ranges::stable_sort(byWait, {}, &std::pair<JobRank, Nanos>::second);

    std::set<JobRank> ranks;
    for (std::size_t index = 0; index < std::min(maxRanks, byWait.size()); ++index) {
        const bool isSampled = byWait.size() > maxRanks && index >= leastWaitingCount;
        ranks.insert(byWait[isSampled ? (index + 1) * (byWait.size() - 1) / maxRanks : index].first);
    }
    return {ranks, byWait.size()};
}

struct MatrixCell {
    std::int64_t source = 0;
    std::int64_t target = 0;
    performance::Traffic traffic;
};

double figureOfCell(const MatrixCell& cell, MatrixValue value)
{
    switch (value) {
    case MatrixValue::Bandwidth:
        return cell.traffic.bandwidth().value_or(0);
    case MatrixValue::Size:
        return static_cast<double>(cell.traffic.bytes);
    case MatrixValue::Time:
    case MatrixValue::Transport:
        break;
    }
    return static_cast<double>(cell.traffic.transit);
}

QString textOfCell(const MatrixCell& cell, MatrixValue value)
{
    const performance::Traffic& traffic = cell.traffic;
    switch (value) {
    case MatrixValue::Bandwidth:
        return traffic.bandwidth() ? QString::number(*traffic.bandwidth(), 'g', 3) : "?";
    case MatrixValue::Size:
        return toQString(formatBytes(static_cast<double>(traffic.bytes)));
    case MatrixValue::Time:
        return durationString(traffic.transit);
    case MatrixValue::Transport:
        break;
    }
    return toQString(performance::transportName(traffic.transport));
}

QString describeCell(const MatrixCell& cell)
{
    using enum MatrixValue;
    return BoxChart::tr("From %1 to %2 over %3\n%4 GB/s: %5 in %6")
        .arg(cell.source)
        .arg(cell.target)
        .arg(textOfCell(cell, Transport), textOfCell(cell, Bandwidth), textOfCell(cell, Size), textOfCell(cell, Time));
}

bool isSlowLink(const MatrixCell& cell, MatrixValue value, double highest)
{
    const performance::Thresholds limits;
    return value == MatrixValue::Bandwidth && cell.traffic.bytes >= limits.leastLinkBytes &&
           figureOfCell(cell, value) < limits.slowLink * highest;
}

/// Bandwidth is judged against the best link of the same transport; one that moved little says nothing about speed.
QColor colourOfCell(const MatrixCell& cell, MatrixValue value, double highest, const Theme& theme)
{
    const double share = highest > 0 ? figureOfCell(cell, value) / highest : 0;
    if (value == MatrixValue::Transport)
        return theme.sliceColours.at(static_cast<std::size_t>(cell.traffic.transport));
    if (value != MatrixValue::Bandwidth)
        return theme.tinted(theme.accent, 0.12F + 0.5F * static_cast<float>(share));
    if (cell.traffic.bytes < performance::Thresholds().leastLinkBytes)
        return theme.idleTask;
    return isSlowLink(cell, value, highest)
               ? theme.tinted(theme.slower, 0.9F - 0.5F * static_cast<float>(share))
               : theme.tinted(theme.accent, 0.2F + 2 * static_cast<float>(share - performance::Thresholds().slowLink));
}

BoxPicture matrixPicture(const std::shared_ptr<const std::vector<MatrixCell>>& cells, MatrixValue value,
                         const Theme& theme)
{
    std::map<std::int64_t, double> places;
    std::map<performance::Transport, double> highest;
    const auto scaleOf = [&](const MatrixCell& cell) {
        return value == MatrixValue::Bandwidth ? cell.traffic.transport : performance::Transport::Sdma;
    };
    for (const MatrixCell& cell : *cells) {
        places[cell.source] = places[cell.target] = 0;
        highest[scaleOf(cell)] = std::max(highest[scaleOf(cell)], figureOfCell(cell, value));
    }

    BoxPicture picture{{.title = BoxChart::tr("From")}, {.title = BoxChart::tr("To"), .isReversed = true}};
    for (auto& [rank, place] : places) {
        place = static_cast<double>(picture.x.labels.size());
        picture.x.labels << QString::number(rank);
    }
    picture.y.labels = picture.x.labels;
    picture.notice = BoxChart::tr("No links are recorded; ProfilerLevel.Level1 has them.");
    picture.tooltip = [cells](std::size_t item) { return describeCell(cells->at(item)); };
    if (value == MatrixValue::Bandwidth)
        picture.legend = {{BoxChart::tr("Fast"), theme.tinted(theme.accent, 0.6F)},
                          {BoxChart::tr("Under 80% of the best"), theme.tinted(theme.slower, 0.6F)},
                          {BoxChart::tr("Under 1 MB"), theme.idleTask}};

    for (std::size_t item = 0; item < cells->size(); ++item) {
        const MatrixCell& cell = (*cells)[item];
        picture.boxes.push_back({{places[cell.source] - 0.48, places[cell.target] - 0.47, 0.96, 0.94},
                                 colourOfCell(cell, value, highest[scaleOf(cell)], theme),
                                 item,
                                 places.size() <= 32 ? textOfCell(cell, value) : QString(),
                                 isSlowLink(cell, value, highest[scaleOf(cell)])});
    }
    std::ranges::stable_partition(picture.boxes, [](const ChartBox& box) { return !box.isMarked; });
    return picture;
}

} // namespace

BoxChart::Painter collectiveSpans(const OpenCasePointer& openCase, const performance::Communication& all,
                                  const performance::CommScope& scope, const ClockOffsets& offsets)
{
    const auto [ranks, rankCount] = ranksToDraw(all, scope);
    std::map<JobRank, double> rows;
    for (const JobRank& rank : ranks)
        rows.emplace(rank, static_cast<double>(rows.size()));

    std::vector<std::size_t> shown;
    Nanos origin = latestTime;
    for (std::size_t item = 0; item < all.collectives.size(); ++item) {
        if (scope.covers(all.collectives[item]) && rows.contains(all.collectives[item].jobRank)) {
            shown.push_back(item);
            origin = std::min(origin, all.collectives[item].time.begin);
        }
    }
    QString rankTitle = BoxChart::tr("Rank");
    if (rows.size() < rankCount)
        rankTitle = BoxChart::tr("%1 of %2 ranks").arg(rows.size()).arg(rankCount);

    const bool isCut = shown.size() > maxSpans;
    std::ranges::stable_sort(shown, std::greater(),
                             [&](std::size_t item) { return all.collectives[item].time.length(); });
    shown.resize(std::min(shown.size(), maxSpans));
    origin = openCase->source().time().value_or(TimeRange{origin, origin}).begin;

    return [=, all = &all](const Theme& theme) {
        BoxPicture picture{{ChartAxis::Duration,
                            isCut ? BoxChart::tr("Only the longest are drawn; choose a step to see all") : QString()},
                           {.title = rankTitle, .isReversed = true}};
        for (const auto& [jobRank, row] : rows)
            picture.y.labels << (jobRank.rank ? QString::number(*jobRank.rank) : "?");
        picture.legend = {{BoxChart::tr("Waiting for the last rank"), theme.waiting},
                          {BoxChart::tr("The rest"), theme.communication}};
        picture.tooltip = [openCase, all](std::size_t item) {
            return describeCollective(openCase->source(), *all, all->collectives.at(item));
        };
        picture.notice = BoxChart::tr("No collectives match these choices.");
        picture.allowsZoom = true;

        for (const std::size_t item : shown) {
            const performance::Collective& collective = all->collectives[item];
            const auto start = static_cast<double>(collective.time.begin +
                                                   offsets.of(collective.jobRank.capture.value_or(0)) - origin);
            const auto addBar = [&](Nanos length, QRgb colour) {
                picture.boxes.push_back(
                    {BoxPicture::bar(rows.at(collective.jobRank), start, start + static_cast<double>(length)), colour,
                     item});
            };
            addBar(collective.time.length(), theme.communication);
            if (collective.peerWait > collective.time.length() / 50)
                addBar(*collective.peerWait, theme.waiting);
        }
        return picture;
    };
}

LinkMatrix linkMatrix(const performance::Communication& all, const performance::CommScope& scope, MatrixValue value)
{
    const std::vector<performance::RankLink> links = performance::summedLinks(all, scope);
    const bool countsInJob =
        std::ranges::all_of(links, [](const performance::RankLink& link) { return link.source && link.target; });
    std::map<std::size_t, std::int64_t> bytesOfGroups;
    for (const performance::RankLink& link : links)
        bytesOfGroups[link.group] += link.sourceInGroup ? link.traffic.bytes : 0;
    const std::size_t busiest = countsInJob ? 0 : std::ranges::max_element(bytesOfGroups, {}, [](const auto& entry) {
                                                      return entry.second;
                                                  })->first;

    std::map<std::pair<std::int64_t, std::int64_t>, MatrixCell> byEnds;
    for (const performance::RankLink& link : links) {
        if (!countsInJob && (link.group != busiest || !link.sourceInGroup))
            continue;
        const auto ends =
            countsInJob ? std::pair(*link.source, *link.target) : std::pair(*link.sourceInGroup, *link.targetInGroup);
        if (const auto [cell, isNew] = byEnds.try_emplace(ends, MatrixCell{ends.first, ends.second, link.traffic});
            !isNew)
            cell->second.traffic.add(link.traffic);
    }

    const auto cells = std::make_shared<std::vector<MatrixCell>>();
    for (const auto& [ends, cell] : byEnds)
        cells->push_back(cell);
    Message title = msg("Links between ranks");
    if (!countsInJob)
        title = bytesOfGroups.size() == 1 ? msg("Links, by place in the group")
                                          : msg("Links, by place in the busiest group");
    return {.title = title,
            .painter = [cells, value](const Theme& theme) { return matrixPicture(cells, value, theme); }};
}

} // namespace faultline::widgets

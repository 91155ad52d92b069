#include "core/case/query/range_statistics.h"

#include "core/base/parallel.h"
#include "core/case/query/lane_walk.h"
#include "core/case/query/slice_details.h"

#include <algorithm>
#include <deque>
#include <queue>

namespace faultline::inline cases {
namespace {

constexpr std::size_t maxNamesListed = 20'000;
constexpr double narrowestFrame = 1e-5;

bool isOverlapInterval(SliceKind kind)
{
    return kind >= SliceKind::Computing && kind <= SliceKind::Free;
}

/// The part of a bar in the range. Nothing if it has a length and only touches the edge.
std::optional<TimeRange> partInside(const Bar& bar, TimeRange range)
{
    const TimeRange part{std::max(bar.start, range.begin), std::min(bar.end, range.end)};
    return part.length() > 0 || bar.start == bar.end ? std::optional(part) : std::nullopt;
}

/// Below node 1, which stands for the layer. Names are the capture's ids. Slices nest as in `layOutLane`.
CallTree callTreeOfLane(const Case& source, TrackId track, TimeRange range, Progress& progress)
{
    struct Enclosing {
        std::uint32_t node = 0;
        Nanos end = 0;
        Nanos coveredUntil = 0; ///< Children may overlap each other.
    };

    CallTree tree;
    std::vector<Enclosing> open = {{tree.nodeFor({}), INT64_MAX, INT64_MAX}};
    std::uint32_t walked = 0;
    for (LaneWalk walk(source, track, range); walk.next();) {
        ++walked;
        if (walked % blockCapacity == 0)
            progress.advance(1);

        const Bar& bar = walk.bar();
        while (open.back().end <= bar.start || open.back().end < bar.end)
            open.pop_back();
        const std::optional<TimeRange> part = partInside(bar, range);
        if (!part)
            continue;

        Enclosing& parent = open.back();
        tree.nodes[parent.node].sums.self -= std::max<Nanos>(0, part->end - std::max(part->begin, parent.coveredUntil));
        parent.coveredUntil = std::max(parent.coveredUntil, part->end);

        const Nanos length = part->length();
        const std::uint32_t node =
            tree.nodeFor({parent.node, static_cast<std::uint32_t>(bar.name), bar.kind, bar.tint});
        tree.nodes[node].sums.add({1, length, length, length, length, walk.slice().id});
        open.push_back({node, bar.end, part->begin});
    }
    return tree;
}

/// The trees of many lanes as one, with a node for each layer under the root.
class MergedTree {
public:
    void add(SliceReader& reader, TrackId track, const CallTree& lane)
    {
        std::vector<std::uint32_t> places = {0,
                                             m_tree.nodeFor({0, idOf(reader.source().track(track).layerName(), true)})};
        for (CallTree::Node node : std::span(lane.nodes).subspan(places.size())) {
            const SliceSums sums = std::exchange(node.sums, {});
            if (node.name != CallTree::otherNames)
                node.name = idOf(reader.text(track.capture, StringId{node.name}), !m_tree.isFull());
            node.parent = places[node.parent];
            places.push_back(m_tree.nodeFor(node));
            m_tree.nodes[places.back()].sums.add(sums);
        }
    }

    /// By layer and name, in no order.
    std::vector<NameSums> names() const
    {
        std::vector<NameSums> names;
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> places;
        std::vector<std::uint32_t> layers = {0};
        for (const CallTree::Node& node : std::span(m_tree.nodes).subspan(1)) {
            layers.push_back(node.parent == 0 ? node.name : layers[node.parent]);
            if (node.parent == 0)
                continue;

            const auto [place, isNew] = places.try_emplace({layers.back(), node.name}, names.size());
            if (isNew)
                names.push_back({textOf(layers.back()), textOf(node.name), node.kind});
            names[place->second].sums.add(node.sums);
        }
        return names;
    }

    std::vector<FlameFrame> flame()
    {
        std::vector<std::vector<std::uint32_t>> children(m_tree.nodes.size());
        for (std::uint32_t index = 1; index < m_tree.nodes.size(); ++index) {
            const CallTree::Node& node = m_tree.nodes[index];
            if (isOverlapInterval(node.kind))
                continue;
            children[node.parent].push_back(index);
            if (node.parent != 0 && m_tree.nodes[node.parent].parent == 0)
                m_tree.nodes[node.parent].sums.add(node.sums);
        }

        std::vector<FlameFrame> frames;
        std::vector<std::pair<std::uint32_t, FlameFrame>> pending = {{0, {.depth = -1, .width = 1}}};
        while (!pending.empty()) {
            const auto [index, frame] = pending.back();
            pending.pop_back();
            for (auto& child : framesInside(frame, children[index])) {
                frames.push_back(child.second);
                pending.push_back(std::move(child));
            }
        }
        return frames;
    }

private:
    /// The widest first. Children that overlap in time are squeezed to fit.
    std::vector<std::pair<std::uint32_t, FlameFrame>> framesInside(const FlameFrame& parent,
                                                                   std::vector<std::uint32_t>& children) const
    {
        std::ranges::sort(children, {}, [this](std::uint32_t child) {
            return std::pair(-m_tree.nodes[child].sums.total, m_tree.nodes[child].sums.longest);
        });
        Nanos sum = 0;
        for (const std::uint32_t child : children)
            sum += m_tree.nodes[child].sums.total;
        const double scale = parent.width / static_cast<double>(std::max({sum, parent.sums.total, Nanos{1}}));

        std::vector<std::pair<std::uint32_t, FlameFrame>> frames;
        for (double left = parent.left; const std::uint32_t child : children) {
            const CallTree::Node& node = m_tree.nodes[child];
            const double width = static_cast<double>(node.sums.total) * scale;
            if (width < narrowestFrame)
                break;
            frames.emplace_back(child, FlameFrame{.name = labelOf(textOf(node.name), node.kind),
                                                  .depth = parent.depth + 1,
                                                  .left = left,
                                                  .width = width,
                                                  .kind = node.kind,
                                                  .tint = node.tint,
                                                  .sums = node.sums});
            left += width;
        }
        return frames;
    }

    std::uint32_t idOf(std::string_view text, bool mayAdd)
    {
        if (const auto known = m_ids.find(text); known != m_ids.end())
            return known->second;
        if (!mayAdd)
            return CallTree::otherNames;

        const auto id = static_cast<std::uint32_t>(m_texts.size());
        m_ids.emplace(m_texts.emplace_back(text), id);
        return id;
    }

    std::string textOf(std::uint32_t id) const { return id == CallTree::otherNames ? "(other names)" : m_texts[id]; }

    CallTree m_tree;
    std::deque<std::string> m_texts;
    std::unordered_map<std::string_view, std::uint32_t> m_ids;
};

std::size_t blocksInRange(const Case& source, const LaneRange& range, const ClockOffsets& offsets)
{
    std::size_t slices = 0;
    for (const TrackId track : range.tracks) {
        for (const Row& row : source.capture(track.capture).index.tracks[track.index].rows) {
            if (row.exact().part != Part::Slices)
                continue;
            for (const BlockSpan& block : row.exact().blocksIn(offsets.raw(track.capture, range.time)))
                slices += block.count;
        }
    }
    return slices / blockCapacity;
}

TableRow rowOfSums(Cell name, Cell layer, const SliceSums& sums)
{
    const auto known = [&](Nanos value) { return sums.count > 0 ? Cell(value) : Cell(); };
    return {{std::move(name), std::move(layer), sums.total, sums.self,
             known(sums.total / std::max<std::int64_t>(1, sums.count)), known(sums.max), known(sums.min), sums.count}};
}

} // namespace

Table RangeStatistics::table() const
{
    Table table{{{"name", msg("Name")},
                 {"layer", msg("Layer")},
                 {"total", msg("Wall Duration"), ColumnType::Duration},
                 {"self", msg("Self Time"), ColumnType::Duration},
                 {"mean", msg("Average"), ColumnType::Duration},
                 {"max", msg("Max"), ColumnType::Duration},
                 {"min", msg("Min"), ColumnType::Duration},
                 {"count", msg("Occurrences"), ColumnType::Count}}};
    if (names.empty())
        return table;

    table.rows.push_back(rowOfSums(msg("Totals"), std::string(), totals));
    table.rows.back().isTotals = true;
    for (const NameSums& name : names) {
        table.rows.push_back(rowOfSums(labelOf(name.name, name.kind), name.layer, name.sums));
        table.rows.back().slice = name.sums.longest;
    }
    return table;
}

RangeStatistics statisticsOfRange(const Case& source, const LaneRange& range, const ClockOffsets& offsets,
                                  Progress& progress)
{
    progress.expect(blocksInRange(source, range, offsets));
    std::mutex mutex;
    MergedTree merged;
    SliceReader reader(source);
    forEachInParallel(range.tracks.size(), availableThreads(), [&](std::size_t i) {
        progress.throwIfCancelled();
        const TrackId track = range.tracks[i];
        const CallTree lane = callTreeOfLane(source, track, offsets.raw(track.capture, range.time), progress);
        const std::scoped_lock lock(mutex);
        merged.add(reader, track, lane);
    });

    RangeStatistics statistics{.names = merged.names(), .flame = merged.flame()};
    for (const NameSums& name : statistics.names) {
        if (isOverlapInterval(name.kind))
            statistics.hasOverlapIntervals = true;
        else
            statistics.totals.add(name.sums);
    }

    std::ranges::sort(statistics.names, {},
                      [](const NameSums& name) { return std::pair(-name.sums.total, name.sums.longest); });
    statistics.nameCount = statistics.names.size();
    statistics.names.resize(std::min(statistics.nameCount, maxNamesListed));
    return statistics;
}

Table instancesInRange(const Case& source, const LaneRange& range, const NameSums& name, std::size_t limit,
                       const ClockOffsets& offsets, const Progress& progress)
{
    using Instance = std::tuple<Nanos, Nanos, SliceId, Nanos, TrackId>; // Minus the time inside, start, id, length.
    std::priority_queue<Instance> longest;
    SliceReader reader(source);
    for (const TrackId track : range.tracks) {
        if (source.track(track).layerName() != name.layer)
            continue;

        const TimeRange raw = offsets.raw(track.capture, range.time);
        std::unordered_map<StringId, bool> isWanted;
        for (LaneWalk walk(source, track, raw); walk.next();) {
            progress.throwIfCancelled();
            const auto [known, isNew] = isWanted.try_emplace(walk.bar().name);
            if (isNew)
                known->second = reader.text(track.capture, known->first) == name.name;

            if (const auto part = partInside(walk.bar(), raw); part && known->second) {
                const Slice slice = walk.slice();
                longest.emplace(-part->length(), offsets.shown(slice).begin, slice.id, slice.time.length(), track);
            }
            if (longest.size() > limit)
                longest.pop();
        }
    }

    Table table{{{"ts", msg("Start"), ColumnType::Timestamp},
                 {"inside", msg("In Range"), ColumnType::Duration},
                 {"dur", msg("Wall Duration"), ColumnType::Duration},
                 {"rank", msg("Rank")},
                 {"lane", msg("Lane")}},
                std::vector<TableRow>(longest.size())};
    for (; !longest.empty(); longest.pop()) {
        const auto [minusInside, start, id, length, track] = longest.top();
        table.rows[longest.size() - 1] = {
            {start, -minusInside, length, source.capture(id.capture).title(), source.track(track).name}, id};
    }
    return table;
}

} // namespace faultline::inline cases

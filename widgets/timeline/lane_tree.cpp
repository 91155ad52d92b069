#include "widgets/timeline/lane_tree.h"

#include "widgets/parts/qt_text.h"

#include <algorithm>
#include <set>

namespace faultline::widgets {
namespace {

/// Parents first. It goes into the children that exist once their parent is visited.
void forEachNode(const std::vector<std::unique_ptr<LaneNode>>& nodes, const std::function<void(LaneNode&)>& visit)
{
    for (const auto& node : nodes) {
        visit(*node);
        forEachNode(node->children, visit);
    }
}

void setExpanded(LaneNode& node, bool isExpanded)
{
    node.isExpanded = isExpanded;
    node.isOpenedByFilter = false;
}

/// Away from its rank and layer, it has to name them.
std::unique_ptr<LaneNode> pinnedCopyOf(const Capture& capture, LaneId lane)
{
    auto copy = std::make_unique<LaneNode>(capture, lane.type, lane.firstTrack.index);
    if (lane.type != LaneType::Capture)
        copy->title = toQString(capture.title()) + " · " + copy->title;
    if (lane.type == LaneType::Lane && copy->track().thread)
        copy->detail = toQString(copy->track().layerName());
    return copy;
}

} // namespace

LaneTree::LaneTree(const Case& source, int rowHeight) : m_case(&source), m_rowHeight(rowHeight)
{
    std::map<std::optional<std::int64_t>, int> capturesOfRank;
    for (const Capture& capture : source.captures())
        ++capturesOfRank[capture.rank];

    for (const Capture& capture : source.captures()) {
        LaneNode& root = *m_roots.emplace_back(std::make_unique<LaneNode>(capture, LaneType::Capture, 0));
        const bool needsLabel = capture.rank && capturesOfRank[capture.rank] > 1;
        root.detail = toQString(needsLabel ? capture.label : capture.host.value_or(""));
        root.isExpanded = m_roots.size() == 1;
        m_rootOfCapture[capture.id] = &root;
    }
    layOut();
}

std::span<LaneNode* const> LaneTree::shownBetween(int top, int bottom) const
{
    const auto first =
        std::ranges::partition_point(m_shown, [top](const LaneNode* node) { return node->top + node->height <= top; });
    return {first,
            std::partition_point(first, m_shown.end(), [bottom](const LaneNode* node) { return node->top < bottom; })};
}

LaneNode* LaneTree::nodeAt(int y) const
{
    const auto nodes = shownBetween(y, y + 1);
    return nodes.empty() ? nullptr : nodes.front();
}

std::optional<std::pair<TrackId, std::uint32_t>> LaneTree::rowAt(int y) const
{
    const LaneNode* node = nodeAt(y);
    if (!node || node->shownRows() == 0)
        return std::nullopt;

    const auto depth = static_cast<std::size_t>(std::max(0, y - node->top - lanePadding) / m_rowHeight);
    return std::pair(TrackId{node->capture->id, node->leadTrack},
                     static_cast<std::uint32_t>(std::min(depth, node->shownRows() - 1)));
}

std::optional<RowPlace> LaneTree::placeOf(TrackId track, std::uint32_t depth) const
{
    if (!m_matches.empty() && !m_matches.at(track.capture).tracks[track.index])
        return std::nullopt;

    const LaneNode* node = m_rootOfCapture.at(track.capture);
    while (node && node->showsChildren())
        node = node->childHolding(track.index);
    return node ? std::optional(placeOn(*node, depth)) : std::nullopt;
}

RowPlace LaneTree::placeOn(const LaneNode& node, std::uint32_t depth) const
{
    if (node.shownRows() == 0)
        return {node.top, node.height};
    const int row = static_cast<int>(std::min<std::size_t>(depth, node.shownRows() - 1));
    return {node.top + lanePadding + row * m_rowHeight, m_rowHeight - 1};
}

std::vector<TrackId> LaneTree::tracksBetween(int top, int bottom) const
{
    std::vector<TrackId> tracks;
    for (const LaneNode* node : shownBetween(top, bottom)) {
        const CaptureId capture = node->capture->id;
        for (std::uint32_t track = node->firstTrack; track < node->endTrack && !node->showsChildren(); ++track) {
            if (node->top < 0 || m_matches.empty() || m_matches.at(capture).tracks[track])
                tracks.push_back({capture, track});
        }
    }

    std::ranges::sort(tracks);
    tracks.erase(std::ranges::unique(tracks).begin(), tracks.end());
    return tracks;
}

void LaneTree::toggle(LaneNode& node)
{
    if (node.canExpand())
        setExpanded(node, !node.isExpanded);
    layOut();
}

void LaneTree::setAllExpanded(bool isExpanded)
{
    forEachNode(m_roots, [isExpanded](LaneNode& node) {
        if (isExpanded)
            node.makeChildren();
        if (isExpanded || node.type == LaneType::Capture)
            setExpanded(node, isExpanded);
    });
    layOut();
}

void LaneTree::reveal(TrackId track, std::uint32_t depth)
{
    if (!placeOf(track, depth))
        setFilter({});

    for (LaneNode* node = m_rootOfCapture.at(track.capture); node; node = node->childHolding(track.index)) {
        const bool showsIt = node->leadTrack == track.index && depth < node->shownRows();
        if (showsIt)
            break;
        setExpanded(*node, true);
        node->makeChildren();
    }
    layOut();
}

std::vector<LaneId> LaneTree::toggledLanes() const
{
    std::vector<LaneId> lanes;
    forEachNode(m_roots, [&](const LaneNode& node) {
        if (!node.isOpenedByFilter && node.isExpanded != node.isExpandedByDefault())
            lanes.push_back(node.id());
    });
    return lanes;
}

void LaneTree::setToggledLanes(const std::vector<LaneId>& lanes)
{
    const std::set<LaneId> toggled(lanes.begin(), lanes.end());
    std::set<CaptureId> captures;
    for (const LaneId lane : lanes)
        captures.insert(lane.firstTrack.capture);

    forEachNode(m_roots, [&](LaneNode& node) {
        if (captures.contains(node.capture->id))
            node.makeChildren();
        if (node.canExpand())
            setExpanded(node, node.isExpandedByDefault() != toggled.contains(node.id()));
    });
    layOut();
}

void LaneTree::setFilter(const QString& text)
{
    m_filter = text;
    m_matches.clear();
    forEachNode(m_roots, [](LaneNode& node) {
        if (node.isOpenedByFilter)
            setExpanded(node, false);
    });

    if (const LaneFilter filter(text); !filter.isEmpty()) {
        for (const Capture& capture : m_case->captures())
            m_matches[capture.id] = filter.match(capture);

        const bool isSingle = std::ranges::count_if(m_matches, [](const auto& one) { return one.second.hasAny; }) == 1;
        for (const auto& root : m_roots) {
            if (isSingle || !m_matches[root->capture->id].isWholeCapture)
                openForFilter(*root);
        }
    }
    layOut();
}

bool LaneTree::passesFilter(const LaneNode& node) const
{
    if (m_matches.empty())
        return true;
    const auto tracks = m_matches.at(node.capture->id).tracks.begin();
    return std::find(tracks + node.firstTrack, tracks + node.endTrack, true) != tracks + node.endTrack;
}

/// Opens the way to the lanes that match. A rank or group that matches as a whole keeps its own look inside.
void LaneTree::openForFilter(LaneNode& node)
{
    const LaneFilter::Match& match = m_matches.at(node.capture->id);
    const auto end = match.tracks.begin() + node.endTrack;
    const bool isWhole = std::find(match.tracks.begin() + node.firstTrack, end, false) == end;
    if (!passesFilter(node) || (isWhole && node.type >= LaneType::Group))
        return;

    node.isOpenedByFilter = !std::exchange(node.isExpanded, true);
    node.makeChildren();
    for (const auto& child : node.children) {
        if (!match.isWholeCapture)
            openForFilter(*child);
    }
}

std::vector<LaneId> LaneTree::pinnedLanes() const
{
    std::vector<LaneId> lanes;
    std::ranges::transform(m_pins, std::back_inserter(lanes), &LaneNode::id);
    return lanes;
}

bool LaneTree::isPinned(LaneId lane) const
{
    return std::ranges::find(m_pins, lane, &LaneNode::id) != m_pins.end();
}

void LaneTree::setPinned(const std::vector<LaneId>& lanes, bool isPinned)
{
    const std::set<LaneId> given(lanes.begin(), lanes.end());
    std::erase_if(m_pins, [&](const auto& pin) { return given.contains(pin->id()); });
    for (const LaneId lane : lanes) {
        if (isPinned)
            m_pins.push_back(pinnedCopyOf(m_case->capture(lane.firstTrack.capture), lane));
    }
    layOut();
}

void LaneTree::layOut()
{
    m_shown.clear();
    int pinned = 0;
    for (const auto& pin : m_pins)
        layOut(*pin, pinned, false);
    for (LaneNode* node : m_shown)
        node->top -= pinned;

    m_height = 0;
    for (const auto& root : m_roots)
        layOut(*root, m_height, true);
}

void LaneTree::layOut(LaneNode& node, int& top, bool isFiltered)
{
    if (isFiltered && !passesFilter(node))
        return;

    node.top = top;
    node.height = heightOf(node);
    top += node.height;
    m_shown.push_back(&node);
    if (!node.isExpanded)
        return;

    node.makeChildren();
    for (const auto& child : node.children)
        layOut(*child, top, isFiltered);
}

int LaneTree::heightOf(const LaneNode& node) const
{
    if (node.type == LaneType::Capture)
        return node.isExpanded ? m_rowHeight + 8 : 2 * m_rowHeight;
    if (node.type == LaneType::Lane && node.track().type == TrackType::Counter)
        return 2 * m_rowHeight + 2;
    return static_cast<int>(std::max<std::size_t>(node.shownRows(), 1)) * m_rowHeight + 2 * lanePadding;
}

} // namespace faultline::widgets

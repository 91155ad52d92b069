#include "widgets/timeline/lane_tree.h"

#include "widgets/kit/qt_text.h"
#include "widgets/timeline/lane_order.h"

#include <algorithm>
#include <set>
#include <utility>

namespace faultline::widgets {
namespace {

constexpr std::size_t mostStreamsApart = 12;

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
        root.isExpanded = m_roots.size() == 1 && source.captures().size() <= mostRanksWithOneOpen;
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
                     node->firstShownRow() + static_cast<std::uint32_t>(std::min(depth, node->shownRows() - 1)));
}

LaneNode* LaneTree::nodeOf(TrackId track) const
{
    if (!m_matches.empty() && !m_matches.at(track.capture).tracks[track.index])
        return nullptr;

    LaneNode* node = m_rootOfCapture.at(track.capture);
    while (node && !isHidden(*node) && node->showsChildren())
        node = node->childHolding(track.index);
    return node && !isHidden(*node) ? node : nullptr;
}

std::optional<RowPlace> LaneTree::placeOf(TrackId track, std::uint32_t depth) const
{
    const LaneNode* node = nodeOf(track);
    return node ? std::optional(placeOn(*node, depth)) : std::nullopt;
}

RowPlace LaneTree::placeOn(const LaneNode& node, std::uint32_t depth) const
{
    if (node.shownRows() == 0)
        return {node.top, node.height};
    const int row = std::clamp(static_cast<int>(depth) - static_cast<int>(node.firstShownRow()), 0,
                               static_cast<int>(node.shownRows()) - 1);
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
    forEachNode(m_roots, [this, isExpanded](LaneNode& node) {
        if (isExpanded)
            makeChildrenOf(node);
        if (isExpanded || node.type == LaneType::Capture)
            setExpanded(node, isExpanded);
    });
    layOut();
}

void LaneTree::reveal(TrackId track, std::uint32_t depth)
{
    if (!m_matches.empty() && !m_matches.at(track.capture).tracks[track.index])
        setFilter({});
    m_hiddenRanks.erase(track.capture);

    for (LaneNode* node = m_rootOfCapture.at(track.capture); node; node = node->childHolding(track.index)) {
        m_arrangement.hidden.erase(node->key);
        const bool isMerged = node->showsMergedStreams() && node->mergesByDefault && !m_case->track(track).domain;
        if (isMerged || (node->leadTrack == track.index && node->showsRow(depth)))
            break;
        setExpanded(*node, true);
        makeChildrenOf(*node);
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
            makeChildrenOf(node);
        if (node.canExpand())
            setExpanded(node, node.isExpandedByDefault() != toggled.contains(node.id()));
    });
    layOut();
}

void LaneTree::clearMatches()
{
    m_filter.clear();
    m_onlyTracks.clear();
    m_matches.clear();
    forEachNode(m_roots, [](LaneNode& node) {
        if (node.isOpenedByFilter)
            setExpanded(node, false);
    });
}

void LaneTree::showOnly(std::vector<TrackId> tracks)
{
    clearMatches();
    m_onlyTracks = std::move(tracks);
    if (!m_onlyTracks.empty()) {
        for (const Capture& capture : m_case->captures())
            m_matches[capture.id].tracks.resize(capture.tracks.size());
        for (const TrackId track : m_onlyTracks)
            m_matches[track.capture].tracks[track.index] = true;
        for (const auto& root : m_roots) {
            const std::vector<bool>& kept = m_matches[root->capture->id].tracks;
            const bool isWholeRank = std::ranges::count(kept, false) == 0;
            if (!isWholeRank || m_onlyTracks.front().capture == m_onlyTracks.back().capture)
                openForFilter(*root);
        }
    }
    layOut();
}

void LaneTree::setFilter(const QString& text)
{
    clearMatches();
    m_filter = text;
    if (const LaneFilter filter(text); !filter.isEmpty()) {
        for (const Capture& capture : m_case->captures())
            m_matches[capture.id] =
                filter.match(capture, m_titles ? m_titles->at(capture.id) : performance::CaptureLaneTitles());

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
    if (!passesFilter(node) || (isWhole && (node.type >= LaneType::Group || node.mergesByDefault)))
        return;

    node.isOpenedByFilter = !std::exchange(node.isExpanded, true);
    makeChildrenOf(node);
    for (const auto& child : node.children) {
        if (!match.isWholeCapture)
            openForFilter(*child);
    }
}

void LaneTree::makeChildrenOf(LaneNode& node)
{
    if (!node.makeChildren())
        return;
    for (const auto& child : node.children) {
        applyTitles(*child);
        applyArrangement(*child);
    }
    arrangeChildren(node, m_arrangement);
}

void LaneTree::applyTitles(LaneNode& node) const
{
    if (!m_titles)
        return;

    const performance::CaptureLaneTitles& titles = m_titles->at(node.capture->id);
    const Track& track = node.capture->tracks[node.firstTrack];
    if (node.type == LaneType::Group)
        node.title = toQString(titles.titleOfGroup(track));
    if (node.type != LaneType::Lane)
        return;

    node.title = toQString(titles.titleOfLane(track));
    if (track.thread && titles.threads.contains(*track.thread))
        node.detail = QString::number(*track.thread);
    if (titles.firstUserRows.contains(node.firstTrack) && node.canExpand())
        node.firstFoldedRow = titles.firstUserRows.at(node.firstTrack);
}

bool LaneTree::needsTitles() const
{
    const auto isRank = [](const LaneNode* node) { return node->type == LaneType::Capture; };
    return !m_titles && (!m_filter.isEmpty() || !std::ranges::all_of(m_shown, isRank));
}

void LaneTree::setTitles(std::shared_ptr<const performance::LaneTitles> titles)
{
    m_titles = std::move(titles);
    forEachNode(m_roots, [this](LaneNode& node) { applyTitles(node); });
    forEachNode(m_pins, [this](LaneNode& node) { applyTitles(node); });
    if (m_filter.isEmpty())
        layOut();
    else
        setFilter(QString(m_filter));
}

/// Graph replay spreads one model over hundreds of streams.
void LaneTree::applyArrangement(LaneNode& node) const
{
    if (node.type != LaneType::Layer || node.track().layer != Layer::Hardware)
        return;
    const bool merges = m_arrangement.mergesStreams.value_or(node.mergedStreams().size() > mostStreamsApart);
    if (std::exchange(node.mergesByDefault, merges) != merges)
        setExpanded(node, node.isExpandedByDefault());
}

void LaneTree::setArrangement(LaneArrangement arrangement, std::set<CaptureId> hiddenRanks)
{
    m_arrangement = std::move(arrangement);
    m_hiddenRanks = std::move(hiddenRanks);
    forEachNode(m_roots, [this](LaneNode& node) {
        applyArrangement(node);
        arrangeChildren(node, m_arrangement);
    });
    layOut();
}

bool LaneTree::isHidden(const LaneNode& node) const
{
    if (node.type == LaneType::Capture)
        return m_hiddenRanks.contains(node.capture->id);
    return !m_arrangement.hidden.empty() && m_arrangement.hidden.contains(node.key);
}

void LaneTree::hide(const LaneNode& node)
{
    if (node.type == LaneType::Capture)
        m_hiddenRanks.insert(node.capture->id);
    else if (!node.key.empty())
        m_arrangement.hidden.insert(node.key);
    layOut();
}

bool LaneTree::hidesAnything() const
{
    return !m_hiddenRanks.empty() || !m_arrangement.hidden.empty() || !m_onlyTracks.empty();
}

void LaneTree::showHidden()
{
    m_hiddenRanks.clear();
    m_arrangement.hidden.clear();
    setFilter(QString(m_filter));
}

LaneNode* LaneTree::parentOf(const LaneNode& node) const
{
    LaneNode* parent = m_rootOfCapture.at(node.capture->id);
    while (parent && parent->childHolding(node.firstTrack) != &node)
        parent = parent->childHolding(node.firstTrack);
    return parent;
}

const LaneNode* LaneTree::neighbourOf(const LaneNode& node, bool isBelow) const
{
    const LaneNode* parent = parentOf(node);
    if (!parent)
        return nullptr;

    std::vector<LaneNode*> shown = parent->arranged;
    std::erase_if(shown, [this](const LaneNode* child) { return isHidden(*child) || !passesFilter(*child); });
    if (!isBelow)
        std::ranges::reverse(shown);
    const auto own = std::ranges::find(shown, &node);
    return own == shown.end() || std::next(own) == shown.end() ? nullptr : *std::next(own);
}

void LaneTree::moveTo(const LaneNode& node, const LaneNode& target)
{
    const LaneNode* parent = parentOf(node);
    if (!parent || parent != parentOf(target))
        return;

    std::vector<std::string> order;
    for (const LaneNode* child : parent->arranged)
        order.push_back(child->key);
    const auto place = std::ranges::find(order, target.key) - order.begin();
    std::erase(order, node.key);
    order.insert(order.begin() + place, node.key);

    LaneArrangement arrangement = m_arrangement;
    arrangement.orders[parent->key] = std::move(order);
    setArrangement(std::move(arrangement), m_hiddenRanks);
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
        if (!isPinned)
            continue;
        LaneNode& pin = *m_pins.emplace_back(
            std::make_unique<LaneNode>(m_case->capture(lane.firstTrack.capture), lane.type, lane.firstTrack.index));
        pin.standsForRank = lane.type != LaneType::Capture;
        applyTitles(pin);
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
    for (const auto& root : m_roots) {
        LaneNode* onlyLane = onlyLaneOf(*root);
        layOut(onlyLane ? *onlyLane : *root, m_height, true);
        if (onlyLane)
            onlyLane->standsForRank = true;
    }
}

/// Null unless the filter leaves a single line of the rank.
LaneNode* LaneTree::onlyLaneOf(LaneNode& root) const
{
    if (m_filter.isEmpty() || m_matches.empty() || isHidden(root) || !root.showsChildren())
        return nullptr;

    const auto isShown = [this](const LaneNode* child) { return passesFilter(*child) && !isHidden(*child); };
    LaneNode* node = &root;
    while (node->showsChildren()) {
        if (std::ranges::count_if(node->arranged, isShown) != 1)
            return nullptr;
        node = *std::ranges::find_if(node->arranged, isShown);
    }
    return node;
}

void LaneTree::layOut(LaneNode& node, int& top, bool isFiltered)
{
    if (isFiltered && (!passesFilter(node) || isHidden(node)))
        return;
    if (isFiltered)
        node.standsForRank = false;

    node.top = top;
    node.height = heightOf(node);
    top += node.height;
    m_shown.push_back(&node);
    if (!node.isExpanded)
        return;

    makeChildrenOf(node);
    for (LaneNode* child : node.arranged)
        layOut(*child, top, isFiltered);
}

int LaneTree::heightOf(const LaneNode& node) const
{
    if (node.type == LaneType::Capture)
        return node.isExpanded ? m_rowHeight + 4 : m_rowHeight - 1;
    if (node.type == LaneType::Lane && node.track().type == TrackType::Counter)
        return 2 * m_rowHeight + 2;
    return static_cast<int>(std::max<std::size_t>(node.shownRows(), 1)) * m_rowHeight + 2 * lanePadding;
}

} // namespace faultline::widgets

#include "widgets/timeline/lane_node.h"

#include "core/base/text.h"
#include "widgets/kit/qt_text.h"

#include <algorithm>

namespace faultline::widgets {
namespace {

constexpr std::size_t foldedRows = 3;
constexpr std::size_t maxRowsUnfolded = 4; ///< Deeper lanes start folded, to leave room for the device.

bool sharesNode(const Track& one, const Track& other, LaneType type)
{
    if (type == LaneType::Capture || type == LaneType::Lane)
        return type == LaneType::Capture;
    return one.layerKey() == other.layerKey() && (type == LaneType::Layer || one.group == other.group);
}

std::uint32_t leadTrackOf(const LaneNode& node)
{
    std::optional<std::uint32_t> changing;
    for (std::uint32_t number = node.firstTrack; number < node.endTrack; ++number) {
        if (node.capture->tracks[number].type == TrackType::Slices)
            return number;
        if (const TrackIndex& counter = node.capture->index.tracks[number]; counter.lowest < counter.highest)
            changing = changing.value_or(number);
    }
    return changing.value_or(node.firstTrack);
}

/// Most of the vendor's counters are. In a group they get no lane, so that they do not bury the others.
bool isAlwaysZero(const Capture& capture, std::uint32_t track)
{
    const TrackIndex& index = capture.index.tracks[track];
    return capture.tracks[track].type == TrackType::Counter && index.lowest == 0 && index.highest == 0;
}

QString hiddenCountersNote(const LaneNode& group)
{
    int hidden = 0;
    for (std::uint32_t track = group.firstTrack; track < group.endTrack; ++track)
        hidden += isAlwaysZero(*group.capture, track) ? 1 : 0;
    return hidden > 0 ? toQString(msg("%1 always 0").with(hidden)) : QString();
}

/// A foreign trace does not say where its processes run.
QString chipOf(const Track& track, const std::vector<Track>& all)
{
    if (track.layer == Layer::Process)
        return {};

    const QString device = std::ranges::count(all, "GPU", &Track::layerTitle) > 0 ? "GPU" : "NPU";
    const QString chip = isDeviceSide(track.layer) ? device : "CPU";
    return track.device ? QString("%1 %2").arg(chip).arg(*track.device) : chip;
}

std::string withoutDigits(std::string text)
{
    std::erase_if(text, isDigit);
    return text;
}

/// Equal for nodes that differ in nothing but their device or thread.
auto likenessOf(const Track& track, LaneType type)
{
    const std::string name = track.thread ? withoutDigits(track.name) : track.name;
    return std::tuple(track.layer, track.layerName(), type >= LaneType::Group ? track.group : std::string(),
                      type == LaneType::Lane ? name : std::string());
}

/// The part of that which tells a node from the other children of its parent.
std::string ownLikenessOf(const LaneNode& node)
{
    const auto [layer, layerName, group, name] = likenessOf(node.capture->tracks[node.firstTrack], node.type);
    if (node.type == LaneType::Layer)
        return std::string(layerName);
    return node.type == LaneType::Group ? group : name;
}

/// It has no slices, and no counter that is ever other than 0. Such a counter that stands alone keeps its lane.
bool isEmptyNode(const LaneNode& node)
{
    for (std::uint32_t track = node.firstTrack; track < node.endTrack; ++track) {
        const bool isEmptyCounter = isAlwaysZero(*node.capture, track) && !node.capture->tracks[track].group.empty();
        if (!isEmptyCounter && !node.capture->index.tracks[track].rows.empty())
            return false;
    }
    return true;
}

std::vector<std::uint32_t> nodesAlike(const Capture& capture, const Track& model, LaneType type)
{
    std::vector<std::uint32_t> firstTracks;
    for (std::uint32_t number = 0; number < capture.tracks.size(); ++number) {
        const Track& track = capture.tracks[number];
        const bool startsNode = number == 0 || !sharesNode(capture.tracks[number - 1], track, type);
        if (startsNode && track.layer == model.layer && likenessOf(track, type) == likenessOf(model, type))
            firstTracks.push_back(number);
    }
    return firstTracks;
}

} // namespace

LaneNode::LaneNode(const Capture& owner, LaneType nodeType, std::uint32_t track) : capture(&owner), type(nodeType)
{
    const std::vector<Track>& tracks = owner.tracks;
    if (type == LaneType::Capture) {
        title = toQString(owner.title());
        endTrack = static_cast<std::uint32_t>(tracks.size());
        return;
    }

    for (firstTrack = track; firstTrack > 0 && sharesNode(tracks[firstTrack - 1], tracks[track], type);)
        --firstTrack;
    for (endTrack = track + 1; endTrack < tracks.size() && sharesNode(tracks[endTrack], tracks[track], type);)
        ++endTrack;
    leadTrack = leadTrackOf(*this);
    isExpanded = isExpandedByDefault();

    if (type == LaneType::Layer) {
        title = toQString(tracks[track].layerName());
        detail = chipOf(tracks[track], tracks);
    } else if (type == LaneType::Group) {
        title = toQString(tracks[track].group);
        detail = hiddenCountersNote(*this);
    } else {
        title = toQString(tracks[track].name);
    }
}

bool LaneNode::canExpand() const
{
    return type != LaneType::Lane || index().rows.size() > maxRowsUnfolded;
}

bool LaneNode::isExpandedByDefault() const
{
    if (type == LaneType::Layer)
        return track().type == TrackType::Slices && !mergesByDefault;
    return !canExpand();
}

bool LaneNode::showsCounter() const
{
    return type != LaneType::Capture && track().type == TrackType::Counter && !showsChildren();
}

std::size_t LaneNode::shownRows() const
{
    if (type == LaneType::Capture || type == LaneType::Layer || track().type != TrackType::Slices)
        return 0;
    if (type == LaneType::Group)
        return isExpanded ? 0 : 1;
    return isExpanded ? index().rows.size() : std::min(foldedRows, index().rows.size() - firstFoldedRow);
}

std::uint32_t LaneNode::firstShownRow() const
{
    return type == LaneType::Lane && !isExpanded ? firstFoldedRow : 0;
}

bool LaneNode::showsMergedStreams() const
{
    return type == LaneType::Layer && track().layer == Layer::Hardware && track().type == TrackType::Slices &&
           !isExpanded;
}

/// The device twins of MSTX ranges would cover the kernels.
std::vector<std::uint32_t> LaneNode::mergedStreams() const
{
    std::vector<std::uint32_t> streams;
    for (std::uint32_t number = firstTrack; number < endTrack; ++number) {
        if (capture->tracks[number].type == TrackType::Slices && !capture->tracks[number].domain)
            streams.push_back(number);
    }
    return streams;
}

bool LaneNode::makeChildren()
{
    if (!children.empty() || type == LaneType::Lane)
        return false;

    std::map<std::string, int> usesOfLikeness;
    for (std::uint32_t next = firstTrack; next < endTrack;) {
        const bool isGroup = type == LaneType::Layer && !capture->tracks[next].group.empty();
        const LaneType below = isGroup ? LaneType::Group : LaneType::Lane;
        auto child = std::make_unique<LaneNode>(*capture, type == LaneType::Capture ? LaneType::Layer : below, next);
        child->indent = indent + 1;
        next = child->endTrack;
        if (isEmptyNode(*child))
            continue;

        const std::string likeness = ownLikenessOf(*child);
        child->key = toQString(key + '\n' + likeness + '#' + std::to_string(usesOfLikeness[likeness]++)).toStdString();
        arranged.push_back(child.get());
        children.push_back(std::move(child));
    }
    return true;
}

LaneNode* LaneNode::childHolding(std::uint32_t number) const
{
    const auto child =
        std::ranges::partition_point(children, [number](const auto& one) { return one->endTrack <= number; });
    return child != children.end() && (*child)->holds(number) ? child->get() : nullptr;
}

std::vector<LaneId> sameLaneOnEveryRank(const Case& source, LaneId lane)
{
    const Track& model = source.track(lane.firstTrack);
    const std::vector<std::uint32_t> own = nodesAlike(source.capture(lane.firstTrack.capture), model, lane.type);
    const auto place = static_cast<std::size_t>(std::ranges::find(own, lane.firstTrack.index) - own.begin());

    std::vector<LaneId> lanes;
    for (const Capture& capture : source.captures()) {
        if (const std::vector<std::uint32_t> alike = nodesAlike(capture, model, lane.type); place < alike.size())
            lanes.push_back({{capture.id, alike[place]}, lane.type});
    }
    return lanes;
}

} // namespace faultline::widgets

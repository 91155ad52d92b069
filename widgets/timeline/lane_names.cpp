#include "widgets/timeline/lane_names.h"

#include <QString>

#include <algorithm>
#include <set>

namespace faultline::widgets {

namespace {

/// A path has a line for the layer, one for the group and one for the lane.
LaneType typeOfLanePath(const std::string& path)
{
    if (path.empty())
        return LaneType::Capture;
    switch (std::ranges::count(path, '\n')) {
    case 0:
        return LaneType::Layer;
    case 1:
        return LaneType::Group;
    default:
        return LaneType::Lane;
    }
}

/// JSON holds only valid UTF-8, so other bytes are replaced before a name is stored or compared.
std::string storableName(const std::string& name)
{
    return QString::fromStdString(name).toStdString();
}

} // namespace

LaneNames::LaneNames(const Case& source) : m_case(source)
{
    for (const StoredSource& stored : source.sources()) {
        if (source.findCapture(stored.id)) {
            m_origins[stored.id] = storableName(stored.origin);
            m_captures[m_origins[stored.id]] = stored.id;
        }
    }
}

std::string LaneNames::pathOf(LaneId lane) const
{
    if (lane.type == LaneType::Capture)
        return {};

    const Track& track = m_case.track(lane.firstTrack);
    const auto number = [](std::optional<std::int64_t> value) { return value ? std::to_string(*value) : ""; };
    std::string path = std::string(track.layerName()) + '#' + number(track.device) + '#' + number(track.layerOrder);
    if (lane.type >= LaneType::Group)
        path += '\n' + track.group;
    if (lane.type == LaneType::Lane)
        path += '\n' + track.name + '#' + number(track.thread) + '#' + number(track.stream);
    return storableName(path);
}

LaneName LaneNames::nameOf(LaneId lane) const
{
    return {.origin = originOf(lane.firstTrack.capture), .path = pathOf(lane)};
}

std::optional<CaptureId> LaneNames::findCapture(const std::string& origin) const
{
    const auto found = m_captures.find(origin);
    return found == m_captures.end() ? std::nullopt : std::optional(found->second);
}

std::optional<LaneId> LaneNames::find(const LaneName& name) const
{
    const std::optional<CaptureId> capture = findCapture(name.origin);
    if (!capture)
        return std::nullopt;
    const std::vector<LaneId> lanes = findAll(*capture, {name.path});
    return lanes.empty() ? std::nullopt : std::optional(lanes.front());
}

std::vector<LaneId> LaneNames::findAll(CaptureId capture, const std::vector<std::string>& paths) const
{
    std::set<std::string> wanted(paths.begin(), paths.end());
    std::set<LaneType> types;
    for (const std::string& path : paths)
        types.insert(typeOfLanePath(path));

    std::vector<LaneId> lanes;
    const std::size_t trackCount = m_case.capture(capture).tracks.size();
    for (std::uint32_t track = 0; track < trackCount && !wanted.empty(); ++track) {
        for (const LaneType type : types) {
            const LaneId lane{.firstTrack = {capture, track}, .type = type};
            if (wanted.erase(pathOf(lane)) > 0)
                lanes.push_back(lane);
        }
    }
    return lanes;
}

} // namespace faultline::widgets

#include "widgets/timeline/lane_names.h"

#include "widgets/parts/qt_text.h"

#include <QJsonArray>
#include <QSet>

namespace faultline {

LaneNames::LaneNames(const Case& source) : m_case(source)
{
    for (const StoredSource& stored : source.sources()) {
        if (source.findCapture(stored.id)) {
            m_origins[stored.id] = toQString(stored.origin);
            m_captures[m_origins[stored.id]] = stored.id;
        }
    }
}

QString LaneNames::pathOf(LaneId lane) const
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
    return toQString(path);
}

QJsonObject LaneNames::nameOf(LaneId lane) const
{
    return {{"origin", originOf(lane.firstTrack.capture)}, {"path", pathOf(lane)}};
}

bool LaneNames::isAbsent(const QJsonValue& name) const
{
    return name.isObject() && !m_captures.contains(name["origin"].toString());
}

std::optional<LaneId> LaneNames::find(const QJsonValue& name) const
{
    const auto capture = m_captures.find(name["origin"].toString());
    const std::vector<LaneId> lanes =
        capture == m_captures.end() ? std::vector<LaneId>() : findAll(*capture, {name["path"]});
    return lanes.empty() ? std::nullopt : std::optional(lanes.front());
}

std::vector<LaneId> LaneNames::findAll(CaptureId capture, const QJsonArray& paths) const
{
    QSet<QString> wanted;
    QSet<LaneType> types;
    for (const QJsonValue value : paths) {
        const QString path = value.toString();
        wanted << path;
        types << (path.isEmpty() ? LaneType::Capture
                                 : static_cast<LaneType>(std::min<qsizetype>(path.count('\n'), 2) + 1));
    }

    std::vector<LaneId> lanes;
    for (std::uint32_t track = 0; track < m_case.capture(capture).tracks.size() && !wanted.isEmpty(); ++track) {
        for (const LaneType type : std::as_const(types)) {
            if (const LaneId lane{{capture, track}, type}; wanted.remove(pathOf(lane)))
                lanes.push_back(lane);
        }
    }
    return lanes;
}

} // namespace faultline

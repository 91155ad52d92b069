#include "core/performance/ranges/ranges.h"

#include "core/base/statistics.h"
#include "core/case/file/slice_reader.h"

#include <algorithm>
#include <numeric>

namespace faultline::performance {
namespace {

struct DurationFigure {
    const char* key;
    Message title; ///< With "Host" or "Device" in %1.
    Nanos DurationStatistics::* value;
};

std::vector<DurationFigure> durationFigures()
{
    using Statistics = DurationStatistics;
    return {{"total", msg("%1 Total"), &Statistics::total}, {"mean", msg("%1 Avg"), &Statistics::mean},
            {"min", msg("%1 Min"), &Statistics::min},       {"max", msg("%1 Max"), &Statistics::max},
            {"p50", msg("%1 P50"), &Statistics::p50},       {"p75", msg("%1 P75"), &Statistics::p75},
            {"p90", msg("%1 P90"), &Statistics::p90},       {"p99", msg("%1 P99"), &Statistics::p99}};
}

std::string typeName(RangeGroup::Type type)
{
    switch (type) {
    case RangeGroup::Type::Range:
        return "range";
    case RangeGroup::Type::Mark:
        return "mark";
    case RangeGroup::Type::MarkPair:
        return "mark_pair";
    }
    return {};
}

Nanos hostLength(const RangeInstance& instance)
{
    return instance.host.length();
}

/// Gathers the groups of one capture.
class RangeCollector {
public:
    RangeCollector(const Case& source, CaptureId capture) : m_reader(source), m_capture(capture) {}

    void addLane(TrackId lane, const std::string& domain, const Progress& progress)
    {
        std::map<std::pair<StringId, bool>, RangeGroup*> groupsOfLane;
        std::vector<Slice> marks;
        forEachSlice(m_reader.source(), lane, TimeRange::everything(), [&](const Slice& slice) {
            progress.throwIfCancelled();
            const bool isMark = slice.time.length() == 0 && !isEmptyRange(slice);
            RangeGroup*& group = groupsOfLane[{slice.name, isMark}];
            if (!group)
                group =
                    &groupOf(domain, m_reader.name(slice), isMark ? RangeGroup::Type::Mark : RangeGroup::Type::Range);

            const std::optional<DeviceTime> device = deviceTimeOf(m_reader, slice.id);
            group->instances.push_back({.slice = slice.id,
                                        .host = slice.time,
                                        .device = device ? std::optional(device->total) : std::nullopt});
            if (isMark && (group->name.ends_with(startSuffix) || group->name.ends_with(stopSuffix)))
                marks.push_back(slice);
        });
        pairMarks(std::move(marks), domain);
    }

    void moveInto(std::vector<RangeGroup>& groups)
    {
        std::vector<std::pair<Nanos, RangeGroup*>> byTotal;
        for (auto& [key, group] : m_groups)
            byTotal.emplace_back(std::transform_reduce(group.instances.begin(), group.instances.end(), Nanos{0},
                                                       std::plus(), hostLength),
                                 &group);
        std::ranges::stable_sort(byTotal, std::greater(), &std::pair<Nanos, RangeGroup*>::first);
        for (const auto& [total, group] : byTotal)
            groups.push_back(std::move(*group));
    }

private:
    static constexpr std::string_view startSuffix = "_start";
    static constexpr std::string_view stopSuffix = "_stop";

    bool isEmptyRange(const Slice& slice)
    {
        const std::optional<ArgValue> type = m_reader.arg(slice.id, argKey::eventType);
        return type == ArgValue("start/end") || type == ArgValue("push/pop");
    }

    RangeGroup& groupOf(const std::string& domain, const std::string& name, RangeGroup::Type type)
    {
        return m_groups
            .try_emplace({domain, name, type},
                         RangeGroup{.capture = m_capture, .domain = domain, .name = name, .type = type})
            .first->second;
    }

    void pairMarks(std::vector<Slice> marks, const std::string& domain)
    {
        std::ranges::sort(marks, {}, [](const Slice& mark) { return mark.time.begin; });
        std::map<std::string, std::vector<Slice>> open;
        for (const Slice& mark : marks) {
            const std::string name = m_reader.name(mark);
            const std::string stem = name.substr(0, name.rfind('_'));
            std::vector<Slice>& starts = open[stem];
            if (name.ends_with(startSuffix)) {
                starts.push_back(mark);
            } else if (!starts.empty()) {
                groupOf(domain, stem, RangeGroup::Type::MarkPair).instances.push_back(between(starts.back(), mark));
                starts.pop_back();
            }
        }
    }

    RangeInstance between(const Slice& start, const Slice& stop)
    {
        const std::optional<DeviceTime> from = deviceTimeOf(m_reader, start.id);
        const std::optional<DeviceTime> to = deviceTimeOf(m_reader, stop.id);
        const bool hasDeviceSide = from && to && to->start >= from->start;
        return {.slice = start.id,
                .host = {start.time.begin, stop.time.begin},
                .device = hasDeviceSide ? std::optional(to->start - from->start) : std::nullopt};
    }

    SliceReader m_reader;
    CaptureId m_capture;
    std::map<std::tuple<std::string, std::string, RangeGroup::Type>, RangeGroup> m_groups;
};

} // namespace

std::string RangeGroup::readableName() const
{
    const MstxMessage message = parseMstxMessage(name, domain);
    std::string readable = message.label;
    for (const auto& [key, value] : message.fields) {
        if (key == "groupName" || key == "dataType" || key == "count")
            readable += ' ' + value;
        else if (key != "opName" && key != "streamId")
            readable.append(" ").append(key).append("=").append(value);
    }
    return readable;
}

std::vector<Nanos> RangeGroup::hostDurations() const
{
    std::vector<Nanos> durations(instances.size());
    std::ranges::transform(instances, durations.begin(), hostLength);
    return durations;
}

std::vector<Nanos> RangeGroup::deviceDurations() const
{
    std::vector<Nanos> durations;
    for (const RangeInstance& instance : instances) {
        if (instance.device)
            durations.push_back(*instance.device);
    }
    return durations;
}

std::set<std::string> mstxDomains(const Case& source)
{
    std::set<std::string> domains;
    for (const TrackId lane : source.tracksWhere([](const Track& track) { return track.layer == Layer::Mstx; }))
        domains.insert(source.track(lane).domain.value_or(""));
    return domains;
}

std::vector<RangeGroup> collectRanges(const Case& source, const DomainFilter& filter, const Progress& progress)
{
    std::vector<RangeGroup> groups;
    for (const Capture& capture : source.captures()) {
        RangeCollector collector(source, capture.id);
        for (std::uint32_t number = 0; number < capture.tracks.size(); ++number) {
            const Track& track = capture.tracks[number];
            const std::string domain = track.domain.value_or("");
            if (track.layer == Layer::Mstx && filter.allows(domain))
                collector.addLane({capture.id, number}, domain, progress);
        }
        collector.moveInto(groups);
    }
    return groups;
}

Message noRangesAdvice()
{
    return msg("The case has no MSTX events. To record them, profile with mstx=True in torch_npu's experimental "
               "configuration (msprof_tx=True in older releases), or for native code with msprof --msproftx=on.");
}

Table rangeTable(const Case& source, const std::vector<RangeGroup>& groups, RangeNames names)
{
    const std::vector<DurationFigure> figures = durationFigures();
    Table table{{{"rank", msg("Rank"), ColumnType::Identifier},
                 {"capture", msg("Capture"), ColumnType::Identifier},
                 {"domain", msg("Domain")},
                 {"name", msg("Name")},
                 {"role", msg("Role")},
                 {"type", msg("Type")},
                 {"count", msg("Count"), ColumnType::Count}}};
    for (const DurationFigure& figure : figures) {
        for (const auto& [side, title] : {std::pair("host", verbatim("Host")), {"device", verbatim("Device")}})
            table.columns.push_back(
                {std::string(side) + '_' + figure.key + "_ns", figure.title.with(title), ColumnType::Duration});
    }
    table.columns.push_back({"device_count", msg("Device Count"), ColumnType::Count});

    for (const RangeGroup& group : groups) {
        TableRow row{{cellOf(source.capture(group.capture).rank), std::int64_t{group.capture}, group.domain,
                      names == RangeNames::Exact ? group.name : group.readableName(),
                      std::string(roleName(parseMstxMessage(group.name, group.domain).role)), typeName(group.type),
                      countCell(group.instances.size())},
                     std::ranges::max(group.instances, {}, hostLength).slice};
        const std::optional<DurationStatistics> device = statisticsOf(group.deviceDurations());
        const std::optional<DurationStatistics> host = statisticsOf(group.hostDurations());
        const bool hidesZeros = names == RangeNames::Readable && group.type == RangeGroup::Type::Mark;
        for (const DurationFigure& figure : figures) {
            for (const auto& statistics : {host, device})
                row.cells.push_back(statistics && !hidesZeros ? Cell(*statistics.*figure.value) : Cell());
        }
        row.cells.emplace_back(device ? device->count : 0);
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table rangeInstanceTable(const RangeGroup& group, std::size_t limit)
{
    std::vector<RangeInstance> longest(std::min(limit, group.instances.size()));
    std::ranges::partial_sort_copy(group.instances, longest, std::greater(), hostLength, hostLength);

    Table table{{{"ts", msg("Start"), ColumnType::Timestamp},
                 {"dur", msg("Host Time"), ColumnType::Duration},
                 {"device_dur", msg("Device Time"), ColumnType::Duration}}};
    for (const RangeInstance& instance : longest)
        table.rows.push_back({{instance.host.begin, instance.host.length(), cellOf(instance.device)}, instance.slice});
    return table;
}

} // namespace faultline::performance

#include "importers/profile/tables/mstx_csv.h"

#include "importers/lanes/vendor_lanes.h"

namespace faultline::importers {

namespace {

std::optional<TimeRange> spanBetween(std::optional<Nanos> start, std::optional<Nanos> end)
{
    if (!start || end.value_or(*start) < *start)
        return std::nullopt;
    return TimeRange{*start, end.value_or(*start)};
}

} // namespace

bool isMstxHeader(const TextRows& rows)
{
    return rows.column("eventtype") && rows.column("message") && rows.column("starttimeus");
}

void readMstxRows(TextRows& rows, CaptureBuilder& builder, StepRanges& steps)
{
    const auto device = rows.column("deviceid");
    const auto thread = rows.column("tid");
    const auto type = rows.column("eventtype");
    const auto start = rows.column("starttimeus");
    const auto end = rows.column("endtimeus");
    const auto message = rows.column("message");
    const auto domainName = rows.column("domain");
    const auto deviceStart = rows.column("devicestarttimeus");
    const auto deviceEnd = rows.column("deviceendtimeus");
    const ArgKey typeKey = builder.key(argKey::eventType);

    while (rows.next()) {
        const bool isMark = rows.text(type).value_or("").starts_with("marker");
        const std::optional<TimeRange> time = spanBetween(rows.time(start), isMark ? std::nullopt : rows.time(end));
        if (!time || time->begin == 0) {
            rows.skip(msg("their time is missing or not valid"));
            continue;
        }

        const std::string_view text = rows.text(message).value_or("N/A");
        const std::string_view domain = rows.text(domainName).value_or("default");
        const StringId name = builder.strings().intern(text);
        ArgList args;
        args.add(typeKey, builder.strings().intern(rows.text(type).value_or("")));
        const SliceRef host = builder.lane(mstxTrack(rows.id(thread), domain)).add(*time, name, SliceKind::Mstx, args);

        const std::optional<TimeRange> onDevice = spanBetween(rows.time(deviceStart), rows.time(deviceEnd));
        if (onDevice && onDevice->begin > 0) {
            LaneDraft& lane = builder.lane(streamTrack(rows.id(device), std::nullopt, domain));
            builder.link(FlowKind::Mstx, host, lane.add(*onDevice, name, SliceKind::MstxDevice));
        }
        if (!isMark)
            steps.add(parseMstxMessage(text, {}), *time);
    }
}

} // namespace faultline::importers

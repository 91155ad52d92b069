#include "importers/profile/database/unit_tables.h"

#include "importers/lanes/memo.h"
#include "importers/lanes/vendor_lanes.h"

#include <fmt/format.h>

#include <map>

namespace faultline::importers {

namespace {

/// After the lanes of streams and planes.
constexpr int unitLaneOrder = 1 << 30;

void readCcuSteps(const DbContext& context)
{
    TableScan rows(context.file, "CCU");
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field name = rows.require("name");
    const Field device = rows.column("deviceId");
    ArgColumns columns(context, rows);
    columns.integer("globalTaskId", "Global Task Id").text("args", "args");

    Memo<MaybeId, LaneDraft*> lanes([&](MaybeId deviceId) {
        return &context.builder.lane(
            {.layer = Layer::Communication, .device = deviceId, .order = unitLaneOrder, .name = "CCU"});
    });
    while (rows.next()) {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            continue;
        LaneDraft* lane = lanes(device.known());
        lane->add(*time, context.strings.name(name), SliceKind::Other, columns.read());
    }
}

/// A DPU has ids of its own, which are not those of the NPUs.
void readDpuTasks(const DbContext& context)
{
    TableScan rows(context.file, "DPU_TASK");
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field name = rows.require("opName");
    const Field device = rows.column("dpuDeviceId");
    const Field stream = rows.column("streamId");
    rows.ignore({"globalTid"});
    ArgColumns columns(context, rows);
    columns.integer("taskId", "DPU Task Id").integer("globalTaskId", "Global Task Id").text("args", "args");

    const auto textOf = [](MaybeId id) { return id ? std::to_string(*id) : "?"; };
    Memo<std::pair<MaybeId, MaybeId>, LaneDraft*> lanes([&](const std::pair<MaybeId, MaybeId>& place) {
        const auto& [deviceId, streamId] = place;
        const std::string title = fmt::format("DPU {} Stream {}", textOf(deviceId), textOf(streamId));
        return &context.builder.lane({.layer = Layer::Cann, .order = unitLaneOrder, .name = title});
    });
    while (rows.next()) {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            continue;
        LaneDraft* lane = lanes({device.known(), stream.known()});
        lane->add(*time, context.strings.name(name), SliceKind::Other, columns.read());
    }
}

std::optional<TimeRange> timeOfSampling(const DbContext& context)
{
    if (!context.file.has("SAMPLE_PMU_TIMELINE"))
        return std::nullopt;

    TableScan rows(context.file, "SAMPLE_PMU_TIMELINE");
    const Field time = rows.column("timestampNs");
    rows.ignore({"deviceId", "totalCycle", "usage", "freq", "coreId", "coreType"});
    std::optional<TimeRange> whole;
    while (rows.next()) {
        if (const std::optional<Nanos> moment = time.time())
            whole = TimeRange{*moment, *moment}.united(whole.value_or(TimeRange{*moment, *moment}));
    }
    return whole;
}

/// Each core gets one slice for all the time in which it was sampled.
void readCoreTotals(const DbContext& context)
{
    if (!context.file.has("SAMPLE_PMU_SUMMARY"))
        return;

    const std::optional<TimeRange> time = timeOfSampling(context);
    TableScan rows(context.file, "SAMPLE_PMU_SUMMARY");
    const Field metric = rows.require("metric");
    const Field value = rows.require("value");
    const Field device = rows.column("deviceId");
    const Field type = rows.column("coreType");
    const Field core = rows.column("coreId");

    std::map<std::tuple<MaybeId, std::string, std::int64_t>, ArgList> cores;
    while (rows.next()) {
        const std::optional<double> figure = value.real();
        if (!time || !figure) {
            rows.skip(time ? msg("it has no value") : msg("the time is not valid"));
            continue;
        }
        ArgList& args = cores[{device.known(), std::string(context.strings.text(context.strings.name(type))),
                               core.integer().value_or(0)}];
        args.addFigure(context.builder.key(context.strings.text(context.strings.name(metric))), *figure);
    }

    int order = 0;
    for (const auto& [place, args] : cores) {
        const auto& [deviceId, coreType, coreId] = place;
        const std::string title = fmt::format("{} Core {}", coreType, coreId);
        LaneDraft& lane = context.builder.lane(
            {.layer = Layer::DeviceCounters, .device = deviceId, .group = "PMU totals", .order = order, .name = title});
        lane.add(time.value_or(TimeRange()), context.strings.intern(title), SliceKind::Other, args);
        ++order;
    }
}

} // namespace

void readUnitTables(const DbContext& context)
{
    readCcuSteps(context);
    readDpuTasks(context);
    readCoreTotals(context);
}

} // namespace faultline::importers

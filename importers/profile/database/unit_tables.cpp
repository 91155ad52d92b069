#include "importers/profile/database/unit_tables.h"

#include "importers/lanes/memo.h"
#include "importers/lanes/vendor_lanes.h"

#include <fmt/format.h>

#include <map>

namespace faultline::importers {

namespace {

/// After the lanes of streams and planes.
constexpr int unitLaneOrder = 1 << 30;

void readCcuSteps(const DbContext& context, TableScan& rows, SliceWriter& writer)
{
    const Field start = rows.require("startNs");
    const Field end = rows.require("endNs");
    const Field name = rows.require("name");
    const Field device = rows.column("deviceId");
    ArgColumns columns(context, rows);
    columns.integer("globalTaskId", "Global Task Id").text("args", "args");

    Memo<MaybeId, LaneDraft*> lanes([&](MaybeId deviceId) {
        return &writer.lane({.layer = Layer::Communication, .device = deviceId, .order = unitLaneOrder, .name = "CCU"});
    });
    rows.forEachRow([&] {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            return;
        LaneDraft* lane = lanes(device.known());
        lane->add(*time, context.strings.name(name), SliceKind::Other, columns.read());
    });
}

/// A DPU has ids of its own, which are not those of the NPUs.
void readDpuTasks(const DbContext& context, TableScan& rows, SliceWriter& writer)
{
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
        return &writer.lane({.layer = Layer::Cann, .order = unitLaneOrder, .name = title});
    });
    rows.forEachRow([&] {
        const std::optional<TimeRange> time = rows.timeSpan(start, end);
        if (!time)
            return;
        LaneDraft* lane = lanes({device.known(), stream.known()});
        lane->add(*time, context.strings.name(name), SliceKind::Other, columns.read());
    });
}

std::optional<TimeRange> timeOfSampling(const DbContext& context)
{
    // The counters' reader reports on this table.
    std::optional<TimeRange> whole;
    VendorTable table(context.file, "SAMPLE_PMU_TIMELINE");
    for (std::size_t piece = 0; piece < table.pieceCount(); ++piece) {
        TableScan rows(table, piece);
        const Field time = rows.column("timestampNs");
        rows.ignore({"deviceId", "totalCycle", "usage", "freq", "coreId", "coreType"});
        rows.forEachRow([&] {
            if (const std::optional<Nanos> moment = time.time())
                whole = TimeRange{*moment, *moment}.united(whole.value_or(TimeRange{*moment, *moment}));
        });
    }
    return whole;
}

/// By device, type of core and its number.
using CoreTotals = std::map<std::tuple<MaybeId, std::string, std::int64_t>, ArgList>;

void readTotalsOfCores(const DbContext& context, TableScan& rows, bool hasTime, CoreTotals& cores)
{
    const Field metric = rows.require("metric");
    const Field value = rows.require("value");
    const Field device = rows.column("deviceId");
    const Field type = rows.column("coreType");
    const Field core = rows.column("coreId");
    const auto textOf = [&](const Field& field) { return context.strings.text(context.strings.name(field)); };

    rows.forEachRow([&] {
        const std::optional<double> figure = value.real();
        if (!hasTime || !figure) {
            rows.skip(hasTime ? msg("it has no value") : msg("the time is not valid"));
            return;
        }
        ArgList& args = cores[{device.known(), std::string(textOf(type)), core.integer().value_or(0)}];
        args.addFigure(context.builder.key(textOf(metric)), *figure);
    });
}

} // namespace

TableJobs unitJobs(const DbContext& context)
{
    return {{"CCU", [&](TableScan& rows, SliceWriter& writer) { readCcuSteps(context, rows, writer); }},
            {"DPU_TASK", [&](TableScan& rows, SliceWriter& writer) { readDpuTasks(context, rows, writer); }}};
}

void readCoreTotals(const DbContext& context)
{
    if (!context.file.has("SAMPLE_PMU_SUMMARY"))
        return;

    const std::optional<TimeRange> time = timeOfSampling(context);
    CoreTotals cores;
    readWholeTable(context.file, "SAMPLE_PMU_SUMMARY",
                   [&](TableScan& rows) { readTotalsOfCores(context, rows, time.has_value(), cores); });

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

} // namespace faultline::importers

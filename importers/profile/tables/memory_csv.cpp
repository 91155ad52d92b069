#include "importers/profile/tables/memory_csv.h"

#include "core/base/text.h"
#include "importers/lanes/memo.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace faultline::importers {

namespace {

/// A column of sizes. The unit is in its name, and is a power of 1024.
class SizeColumn {
public:
    SizeColumn(const TextRows& rows, const std::string& key)
    {
        for (const auto& [unit, factor] : {std::pair("mb", 0x1p20), {"kb", 0x1p10}, {"byte", 1.0}, {"b", 1.0}}) {
            m_place = rows.column(key + unit);
            m_factor = factor;
            if (m_place)
                break;
        }
    }

    bool exists() const { return m_place.has_value(); }

    std::optional<std::int64_t> read(TextRows& rows) const
    {
        constexpr double pebibyte = 0x1p50;
        const std::optional<double> size = rows.real(m_place, pebibyte / m_factor);
        return size ? std::optional(std::llround(*size * m_factor)) : std::nullopt;
    }

private:
    TextRows::Place m_place;
    double m_factor = 1;
};

struct TotalsColumns {
    TotalsColumns(const TextRows& rows, const std::string& prefix)
        : allocated(rows, prefix + "totalallocated"),
          reserved(rows, prefix + "totalreserved"),
          active(rows, prefix + "totalactive")
    {}

    MemoryTotals read(TextRows& rows) const { return {allocated.read(rows), reserved.read(rows), active.read(rows)}; }

    SizeColumn allocated;
    SizeColumn reserved;
    SizeColumn active;
};

constexpr std::string_view memoryDeviceKeys = "devicetype device deviceid";

/// From "NPU:3" or "3".
MaybeId deviceInCell(std::optional<std::string_view> text)
{
    return text ? parseInteger(text->substr(text->find(':') + 1)) : std::nullopt;
}

} // namespace

bool isMemoryCurveHeader(const TextRows& rows)
{
    return rows.column("component") && rows.column("timestampus") && SizeColumn(rows, "totalreserved").exists();
}

void MemoryCurves::read(TextRows& rows)
{
    const auto component = rows.column("component");
    const auto timestamp = rows.column("timestampus");
    const auto device = rows.column(memoryDeviceKeys);
    const TotalsColumns columns(rows, "");
    const std::string group = columns.allocated.exists() ? "Allocator" : "Module memory";

    using SeriesName = std::tuple<MaybeId, std::string, std::string_view>;
    Memo<SeriesName, Curve*> series([&](const SeriesName& key) {
        const auto& [where, owner, measure] = key;
        return &m_series[{.layer = Layer::DeviceCounters,
                          .device = where,
                          .group = group,
                          .name = fmt::format("{} {}", owner, measure),
                          .unit = "B"}];
    });

    for (std::size_t count = 1; rows.next(); ++count) {
        if (count % PieceSizes::current().rows == 0)
            storeLatest();
        const std::optional<Nanos> time = rows.time(timestamp);
        if (!time) {
            rows.skip(msg("their time is missing or not valid"));
            continue;
        }

        const MemoryTotals totals = columns.read(rows);
        for (const auto& [measure, bytes] :
             {std::pair("Allocated", totals.allocated), {"Reserved", totals.reserved}, {"Active", totals.active}}) {
            if (bytes)
                series({deviceInCell(rows.text(device)), upperCase(rows.text(component).value_or("?")), measure})
                    ->latest.add({*time, static_cast<double>(*bytes)});
        }
    }
}

MaybeId MemoryCurves::device() const
{
    const bool isOne = !m_series.empty() && m_series.begin()->first.device == m_series.rbegin()->first.device;
    return isOne ? m_series.begin()->first.device : std::nullopt;
}

void MemoryCurves::storeLatest()
{
    for (auto& [track, curve] : m_series) {
        if (!curve.stored)
            curve.stored = m_builder.newSeries();
        curve.stored->add(0, curve.latest);
    }
}

void MemoryCurves::addCounters()
{
    storeLatest();
    for (auto& [track, curve] : m_series)
        m_builder.addCounter({.track = track, .series = std::move(curve.stored)});
}

bool isAllocationHeader(const TextRows& rows)
{
    return rows.column("name") && rows.column("allocationtimeus") && SizeColumn(rows, "size").exists();
}

void readAllocationRows(TextRows& rows, CaptureBuilder& builder)
{
    const auto name = rows.column("name");
    const auto device = rows.column(memoryDeviceKeys);
    const auto stream = rows.column("streamptr");
    const auto allocated = rows.column("allocationtimeus");
    const auto released = rows.column("releasetimeus");
    const auto activeReleased = rows.column("activereleasetimeus");
    const SizeColumn size(rows, "size");
    const TotalsColumns atAllocation(rows, "allocation");
    const TotalsColumns atRelease(rows, "release");

    std::vector<Allocation> batch;
    while (rows.next()) {
        if (!rows.time(allocated) && !rows.time(released)) {
            rows.skip(msg("they have neither a time of allocation nor one of release"));
            continue;
        }

        if (batch.size() == blockCapacity)
            builder.addAllocations(std::exchange(batch, {}));
        batch.push_back({.name = builder.strings().intern(rows.text(name).value_or("N/A")),
                         .device = deviceInCell(rows.text(device)),
                         .stream = rows.id(stream),
                         .bytes = size.read(rows),
                         .allocatedAt = rows.time(allocated),
                         .releasedAt = rows.time(released),
                         .activeReleasedAt = rows.time(activeReleased),
                         .atAllocation = atAllocation.read(rows),
                         .atRelease = atRelease.read(rows)});
    }
    builder.addAllocations(batch);
}

} // namespace faultline::importers

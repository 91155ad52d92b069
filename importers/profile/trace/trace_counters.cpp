#include "importers/profile/trace/trace_counters.h"

#include "core/base/text.h"

#include <fmt/core.h>

namespace faultline::importers {

namespace {

/// A key of the vendor's is "MHz", "KB", "value", or a name with its unit in brackets.
struct SeriesKeyParts {
    std::string_view name;
    std::string_view unit;
};

SeriesKeyParts partsOfKey(std::string_view key)
{
    if (key == "MHz" || key == "KB")
        return {{}, key};

    const std::size_t bracket = key.ends_with(')') ? key.rfind('(') : std::string_view::npos;
    if (bracket == std::string_view::npos)
        return {key == "value" ? "" : key, {}};
    return {trimmed(key.substr(0, bracket)), key.substr(bracket + 1, key.size() - bracket - 2)};
}

Track layerOfSeries(const ProcessPlan& process)
{
    if (process.isAscend && process.name == "AI Core Freq")
        return {.layer = Layer::Frequency, .device = process.layer.device};
    if (process.isAscend && (process.isOnDevice || process.name.ends_with(" Usage"))) {
        const bool isOfHost = process.name.ends_with(" Usage");
        return {.layer = isOfHost ? Layer::HostCounters : Layer::DeviceCounters,
                .device = isOfHost ? std::nullopt : process.layer.device,
                .group = process.name};
    }

    Track track = process.layer;
    track.order = -1;
    return track;
}

Track trackOfSeries(const SeriesId& id, const ProcessPlan& process, CaptureBuilder& builder)
{
    const SeriesKeyParts key = partsOfKey(builder.keyName(id.key));
    Track track = layerOfSeries(process);
    track.name = builder.strings().text(id.name);
    track.unit = key.unit;

    if (id.instance && id.instance->text == StringId::Empty) {
        track.name = fmt::format("Acc {} {}", id.instance->number, track.name);
        track.order = static_cast<int>(id.instance->number);
    } else if (id.instance) {
        track.name += fmt::format(" {}", builder.strings().text(id.instance->text));
    }
    if (!key.name.empty() && !track.name.ends_with(key.name))
        track.name += fmt::format(" {}", key.name);
    return track;
}

} // namespace

void placeTraceCounters(RawTrace& trace, const TracePlan& plan, Nanos shift, CaptureBuilder& builder)
{
    for (auto& [id, series] : trace.counters) {
        DraftCounter counter{.track = trackOfSeries(id, plan.processes.at(id.process), builder),
                             .series = std::move(series),
                             .shift = shift};
        if (counter.track.unit == "KB" && counter.track.layer == Layer::DeviceCounters) {
            counter.track.unit = "B";
            counter.factor = 1024;
        }
        builder.addCounter(std::move(counter));
    }
}

void KinetoMemory::addStretch(const TraceStretch& stretch)
{
    constexpr std::int64_t cudaDevice = 1;
    const StringId memory = m_builder.strings().intern("[memory]");
    const ArgKey typeKey = m_builder.key("Device Type");
    const ArgKey deviceKey = m_builder.key("Device Id");
    const std::map<std::string_view, ArgKey> totals = {{"Allocated", m_builder.key("Total Allocated")},
                                                       {"Reserved", m_builder.key("Total Reserved")}};

    std::map<std::pair<MaybeId, std::string_view>, Batch<DraftSample>> batches;
    for (const auto& [place, thread] : stretch.threads) {
        for (const NestedSlice& slice : thread.slices) {
            const std::string_view args = stretch.argsOf(slice);
            if (slice.name != memory || slice.goesOn || ArgList::integerIn(args, typeKey) != cudaDevice)
                continue;
            for (const auto& [name, key] : totals) {
                if (const MaybeId total = ArgList::integerIn(args, key))
                    batches[{ArgList::integerIn(args, deviceKey), name}].add(
                        {slice.time.begin, static_cast<double>(*total)});
            }
        }
    }

    const std::scoped_lock lock(m_mutex);
    for (auto& [key, batch] : batches)
        m_series.try_emplace(key, m_builder.newSeries()).first->second->add(stretch.piece, batch);
}

void KinetoMemory::addCounters()
{
    for (auto& [key, series] : m_series) {
        const Track track{.layer = Layer::DeviceCounters,
                          .device = key.first,
                          .group = "Allocator",
                          .name = std::string(key.second),
                          .unit = "B"};
        m_builder.addCounter({.track = track, .series = std::move(series)});
    }
}

} // namespace faultline::importers

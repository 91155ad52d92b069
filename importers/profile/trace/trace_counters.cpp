#include "importers/profile/trace/trace_counters.h"

#include "core/base/parallel.h"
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

void placeKinetoMemory(const TracePlan& plan, CaptureBuilder& builder)
{
    constexpr std::int64_t cudaDevice = 1;
    const StringId memory = builder.strings().intern("[memory]");
    const ArgKey typeKey = builder.key("Device Type");
    const ArgKey deviceKey = builder.key("Device Id");

    for (const std::string name : {"Allocated", "Reserved"}) {
        const ArgKey totalKey = builder.key("Total " + name);
        std::map<MaybeId, std::vector<Sample>> devices;
        for (const ThreadPlan& thread : plan.threads) {
            for (const RawSlice& slice : thread.raw->slices) {
                if (slice.name != memory || thread.raw->integerArg(slice, typeKey) != cudaDevice)
                    continue;
                if (const MaybeId total = thread.raw->integerArg(slice, totalKey))
                    devices[thread.raw->integerArg(slice, deviceKey)].push_back(
                        {slice.time.begin, static_cast<double>(*total)});
            }
        }
        for (auto& [device, samples] : devices)
            builder.addCounter(
                {.layer = Layer::DeviceCounters, .device = device, .group = "Allocator", .name = name, .unit = "B"},
                std::move(samples));
    }
}

} // namespace

void placeTraceCounters(RawTrace& trace, const TracePlan& plan, CaptureBuilder& builder, std::size_t threads)
{
    std::vector<std::pair<Track, std::vector<Sample>>> series;
    for (auto& [id, samples] : trace.counters)
        series.emplace_back(trackOfSeries(id, plan.processes.at(id.process), builder), std::move(samples));

    forEachInParallel(series.size(), threads, [&](std::size_t number) {
        auto& [track, samples] = series[number];
        if (track.unit == "KB" && track.layer == Layer::DeviceCounters) {
            track.unit = "B";
            for (Sample& sample : samples)
                sample.value *= 1024;
        }
        builder.addCounter(track, std::move(samples));
    });

    if (plan.isKineto)
        placeKinetoMemory(plan, builder);
}

} // namespace faultline::importers

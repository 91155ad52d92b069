#include "importers/serving/serving_lanes.h"

#include <fmt/format.h>

#include <array>

namespace faultline::importers {

namespace {

Track trackOfServingProcess(const ServingProcesses& processes, std::size_t process, std::string name)
{
    const ServingEvents& part = *processes.firstParts[process];
    const std::string title = part.host.empty() ? "Server" : fmt::format("{} {}", part.host, part.pid);
    return {
        .layer = Layer::Process, .layerOrder = static_cast<int>(process), .layerTitle = title, .name = std::move(name)};
}

} // namespace

void addBatchLanes(const performance::ServingTrace& trace, CaptureBuilder& builder)
{
    const std::array keys = {builder.key("batch"), builder.key("size"), builder.key("tokens")};
    const auto& [number, size, tokens] = keys;
    LaneDraft* lane = nullptr;
    for (std::int64_t index = 0; const performance::ScheduledBatch& batch : trace.batches) {
        if (!lane || lane->track().order != batch.scheduler)
            lane = &builder.lane({.layer = Layer::Process,
                                  .layerOrder = -1,
                                  .layerTitle = "Batches",
                                  .order = static_cast<int>(batch.scheduler),
                                  .name = fmt::format("Scheduler {}", batch.scheduler)});
        ArgList args;
        args.add(number, index);
        args.add(size, batch.size());
        args.add(tokens, batch.tokens);
        if (batch.time.length() <= longestSlice)
            lane->add(batch.time, builder.strings().intern(batch.phase()), SliceKind::Other, args);
        ++index;
    }
}

void addProcessLanes(const std::vector<ServingEvents>& parts, GaugeSeries gauges, CaptureBuilder& builder)
{
    const ServingProcesses processes = ServingProcesses::of(parts);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        std::map<std::int64_t, LaneDraft*> lanes;
        for (const ServingSpan& span : parts[part].spans) {
            LaneDraft*& lane = lanes[span.thread];
            if (!lane)
                lane = &builder.lane(
                    trackOfServingProcess(processes, processes.ofPart[part], fmt::format("Thread {}", span.thread)));
            lane->add(span.time, builder.strings().intern(span.name), SliceKind::Other);
        }
    }

    for (auto& [key, samples] : gauges) {
        const auto [process, gauge] = key;
        Track track = trackOfServingProcess(processes, process,
                                            gauge == Gauge::Waiting ? "Waiting requests" : "Running requests");
        track.type = TrackType::Counter;
        if (gauge == Gauge::CacheUse) {
            track.name = "KV cache";
            track.unit = "%";
            for (Sample& sample : samples)
                sample.value *= 100;
        }
        builder.addCounter(std::move(track), samples);
    }
}

} // namespace faultline::importers

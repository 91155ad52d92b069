#include "core/base/text.h"
#include "core/performance/memory/memory.h"
#include "core/performance/memory/memory_counters.h"

#include <algorithm>

namespace faultline::performance {

namespace {

constexpr std::size_t maxCurvePoints = 40'000;
constexpr std::size_t maxComponents = 8;

MemoryCurve curveOf(const Case& source, const Capture& capture, TrackId counter, bool namesDevice)
{
    const std::vector<Level>& levels = capture.index.tracks[counter.index].rows.at(0).levels;
    std::size_t level = 0;
    while (level + 1 < levels.size() && levels[level].blocks.size() * blockCapacity > maxCurvePoints)
        ++level;

    const Track& track = capture.tracks[counter.index];
    MemoryCurve curve{.name = track.name, .peak = capture.index.tracks[counter.index].highest};
    if (namesDevice && track.device)
        curve.name += " (" + std::to_string(*track.device) + ")";
    forEachReading(
        source, counter,
        [&](const Reading& reading) {
            if (reading.high != reading.value)
                curve.samples.push_back({reading.time, reading.high});
            curve.samples.push_back({reading.time, reading.value});
        },
        level);
    return curve;
}

} // namespace

std::vector<MemoryCurve> memoryCurves(const Case& source, const Capture& capture, bool byComponent)
{
    const std::map<MaybeNumber, TrackId> allocated = allocatedCounters(capture);
    const auto isTotal = [&](const Track& track) {
        if (track.group == "Allocator" && track.name == "APP Reserved")
            return true;
        if (track.group == "NPU MEM" && lowerCase(track.name) == "app hbm")
            return true;
        const auto main = allocated.find(track.device);
        const std::string owner = main == allocated.end() ? "" : source.track(main->second).name;
        return track.group == "Allocator" && track.name.starts_with(owner.substr(0, owner.rfind(' ') + 1));
    };
    const auto isComponent = [](const Track& track) { return track.group == "Module memory"; };

    std::vector<TrackId> counters = memoryCounters(capture, byComponent ? LaneTest(isComponent) : isTotal);
    if (counters.empty() && !byComponent)
        counters = memoryCounters(capture, [](const Track&) { return true; });
    counters.resize(std::min(counters.size(), maxComponents));

    std::vector<MemoryCurve> curves;
    for (const TrackId counter : counters)
        curves.push_back(curveOf(source, capture, counter, allocated.size() > 1));
    return curves;
}

} // namespace faultline::performance

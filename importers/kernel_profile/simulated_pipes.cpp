#include "importers/kernel_profile/simulated_pipes.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <set>

namespace faultline::importers {

namespace {

/// Instructions of one pipe overlap. One that waits for a flag or at a barrier does no work.
Nanos busyTimeOfPipe(std::span<const DraftSlice> slices, const StringPool& strings)
{
    std::vector<TimeRange> working;
    for (const DraftSlice& slice : slices) {
        const std::string name = upperCase(strings.text(slice.name));
        if (!name.starts_with("WAIT_") && !name.starts_with("SET_FLAG") && !name.starts_with("BAR"))
            working.push_back(slice.time);
    }

    Nanos busy = 0;
    Nanos reached = 0;
    for (const TimeRange time : working) {
        busy += std::max<Nanos>(0, time.end - std::max(reached, time.begin));
        reached = std::max(reached, time.end);
    }
    return busy;
}

struct SimulatedCore {
    std::optional<TimeRange> time;
    std::map<std::string, Nanos> busyPipes;
};

using SimulatedCores = std::map<std::pair<std::int64_t, std::string>, SimulatedCore>;

SimulatedCores coresOfLanes(CaptureBuilder& builder)
{
    static const RE2 coreName(R"(core(\d{1,6})\.(cube|vec)core(\d))");
    SimulatedCores cores;
    for (const auto& [track, lane] : builder.lanes()) {
        std::int64_t block = 0;
        std::string unit;
        std::string number;
        if (!RE2::PartialMatch(track.layerTitle, coreName, &block, &unit, &number))
            continue;
        SimulatedCore& core = cores[{block, (unit == "vec" ? "vector" : "cube") + number}];
        const Batch<DraftSlice> slices = lane.load({});
        for (const DraftSlice& slice : slices.records)
            core.time = core.time.value_or(slice.time).united(slice.time);
        if (const std::string pipe = performance::pipeName(track.name); !pipe.empty())
            core.busyPipes[pipe] += busyTimeOfPipe(slices.records, builder.strings());
    }
    return cores;
}

} // namespace

void measureSimulatedPipes(CaptureBuilder& builder, performance::KernelProfile& profile)
{
    if (profile.counters.contains(performance::counterKind::time))
        return;

    std::optional<TimeRange> whole;
    std::set<std::int64_t> blocks;
    for (const auto& [place, core] : coresOfLanes(builder)) {
        const auto& [block, name] = place;
        const auto length = static_cast<double>(std::max<Nanos>(core.time->length(), 1));
        whole = whole.value_or(*core.time).united(*core.time);
        blocks.insert(block);
        profile.counters[performance::counterKind::time].push_back({.block = block, .core = name, .value = length});
        for (const auto& [pipe, busy] : core.busyPipes)
            profile.counters[performance::counterKind::pipe].push_back(
                {.block = block, .core = name, .name = pipe, .value = static_cast<double>(busy) / length});
    }
    if (whole && !profile.duration) {
        profile.isSimulated = true;
        profile.duration = whole->length();
        profile.blocks = std::ssize(blocks);
    }
}

} // namespace faultline::importers

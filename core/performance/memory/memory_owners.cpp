#include "core/performance/code/module_calls.h"
#include "core/performance/memory/memory.h"
#include "core/performance/memory/memory_counters.h"
#include "core/performance/steps/steps.h"

#include <cmath>

namespace faultline::performance {
namespace {

std::vector<TableRow> modulesAtPeak(CaptureScan& scan, TimeRange range)
{
    const ModuleCalls calls(scan);
    std::vector<TableRow> rows;
    if (calls.modules().empty())
        return rows;

    const std::map<MaybeNumber, Sample> peaks = allocatorPeaks(scan, range);
    for (const auto& entry : peaks) {
        const Sample peak = entry.second;
        std::map<std::size_t, std::int64_t> bytesOfModules;
        forEachAllocation(scan, [&](const Allocation& block) {
            const bool isAlive = block.allocatedAt && *block.allocatedAt <= peak.time &&
                                 block.releasedAt.value_or(latestTime) > peak.time;
            const ModuleCalls::Call* call = isAlive && (peaks.size() == 1 || block.device == entry.first)
                                                ? calls.callAt(block.allocatedAt.value_or(0))
                                                : nullptr;
            for (auto module = call ? std::optional(call->module) : std::nullopt; module;
                 module = calls.modules()[*module].parent)
                bytesOfModules[*module] += std::clamp<std::int64_t>(block.bytes.value_or(0), 0, std::int64_t{1} << 40);
        });

        std::vector<std::pair<std::size_t, std::int64_t>> sorted(bytesOfModules.begin(), bytesOfModules.end());
        std::ranges::stable_sort(sorted, std::greater(), &std::pair<std::size_t, std::int64_t>::second);
        for (const auto& [module, bytes] : sorted) {
            rows.push_back(rowOfRank(JobRank::of(scan.capture()), {cellOf(entry.first), calls.modules()[module].path,
                                                                   bytes, static_cast<double>(bytes) / peak.value}));
            rows.back().time = {{peak.time, peak.time}, scan.capture().id};
        }
    }
    return rows;
}

struct RankPeak {
    JobRank jobRank;
    MaybeNumber device;
    MaybeNumber allocated;
    std::int64_t reserved = 0; ///< The highest of all its counters, which is what the chip must hold.
};

std::vector<RankPeak> peaksOfCapture(const CaptureScan& scan, TimeRange range)
{
    const auto whole = [](double bytes) { return std::llround(std::clamp(bytes, 0.0, 0x1p60)); };
    std::map<MaybeNumber, RankPeak> devices;
    for (const TrackId counter :
         memoryCounters(scan.capture(), [](const Track& track) { return track.device.has_value(); })) {
        std::int64_t& reserved = devices[scan.source().track(counter).device].reserved;
        reserved = std::max<std::int64_t>(reserved, whole(scan.capture().index.tracks[counter.index].highest));
    }
    for (const auto& [device, peak] : allocatorPeaks(scan, range))
        devices[device].allocated = whole(peak.value);

    std::vector<RankPeak> peaks;
    for (const auto& [device, peak] : devices)
        peaks.push_back(
            {JobRank::of(scan.capture()), device, peak.allocated, std::max(peak.reserved, peak.allocated.value_or(0))});
    return peaks;
}

} // namespace

Table memoryByModuleTable(const Case& source, const Scope& scope, Progress& progress)
{
    using enum ColumnType;
    Table table = tableByRank({{"device", msg("Device"), Identifier},
                               {"module", msg("Module")},
                               {"bytes", msg("Size"), Bytes},
                               {"share", msg("Share of the Peak"), Share}});
    const auto read = [&scope](CaptureScan& scan) {
        const std::optional<TimeRange> range = stepTimeOnHost(scan.capture(), scope);
        return range ? modulesAtPeak(scan, *range) : std::vector<TableRow>();
    };
    for (std::vector<TableRow>& rows : mapCaptures(source, scope.capturesOf(source), progress, read))
        std::ranges::move(rows, std::back_inserter(table.rows));
    table.notes = {
        table.rows.empty()
            ? msg("This needs the blocks of memory and the modules: profile with profile_memory=True and "
                  "with_modules=True.")
            : msg("A module includes those inside it. Weights that were allocated before the capture belong to none.")};
    return table;
}

Table memoryByRankTable(const Case& source, const Scope& scope, MaybeNumber capacity, Progress& progress)
{
    using enum ColumnType;
    std::vector<RankPeak> peaks;
    const auto read = [&scope](CaptureScan& scan) {
        return peaksOfCapture(scan, stepTimeOnHost(scan.capture(), scope).value_or(TimeRange()));
    };
    for (const std::vector<RankPeak>& own : mapCaptures(source, scope.capturesOf(source), progress, read))
        std::ranges::copy(own, std::back_inserter(peaks));
    std::erase_if(peaks, [](const RankPeak& peak) { return peak.reserved == 0; });
    std::ranges::stable_sort(peaks, std::greater(), &RankPeak::reserved);

    Table table = tableByRank({{"device", msg("Device"), Identifier},
                               {"peak_bytes", msg("Allocated at the peak"), Bytes},
                               {"reserved_bytes", msg("Reserved at the peak"), Bytes,
                                msg("The highest of the device's counters in the whole capture.")},
                               {"share", msg("Share of the capacity"), Share}});
    if (!capacity && !peaks.empty()) {
        constexpr std::int64_t unit = std::int64_t{32} << 30;
        capacity = (peaks.front().reserved + unit - 1) / unit * unit;
        table.notes.push_back(msg("A profile does not record the chip's capacity. The shares are of %1 GiB, the "
                                  "smallest usual size that holds this job; --capacity gives another.")
                                  .with(*capacity >> 30));
    }
    for (const RankPeak& peak : peaks)
        table.rows.push_back(rowOfRank(peak.jobRank, {cellOf(peak.device), cellOf(peak.allocated), peak.reserved,
                                                      ratioCell(peak.reserved, capacity.value_or(0))}));
    return table;
}

} // namespace faultline::performance

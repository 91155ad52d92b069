#include "core/performance/efficiency/chip_peak.h"

#include "core/base/text.h"
#include "core/performance/device/device_tasks.h"

#include <cmath>

namespace faultline::performance {

namespace {

struct CubeClock {
    double cores = 0;
    double megahertz = 0;
};

double numberIn(const std::optional<ArgValue>& value)
{
    if (!value || std::holds_alternative<std::string>(*value))
        return 0;
    return std::holds_alternative<double>(*value) ? std::get<double>(*value)
                                                  : static_cast<double>(std::get<std::int64_t>(*value));
}

/// The large kernel with most blocks runs one on each core, and its counters give the cycles of all of them in its
/// time.
CubeClock clockOfWidestKernel(CaptureScan& scan)
{
    constexpr std::size_t blocksLookedAt = 4;
    constexpr Nanos shortestLargeKernel = 50'000;
    constexpr std::size_t kernelsLookedAt = 64;
    constexpr double fewestCores = 20;
    constexpr double mostCores = 36;
    NameMeanings<bool> isCubeKernel(
        scan, [](const std::string& name) { return contains(lowerCase(name), "matmul") || contains(name, "Conv2D"); });
    std::vector<BlockPlace> places = scan.blocksOf(isStreamLane);
    std::ranges::stable_sort(places, std::greater(), &BlockPlace::count);
    places.resize(std::min(places.size(), blocksLookedAt));

    std::vector<std::pair<Nanos, std::uint32_t>> kernels;
    for (const BlockPlace& place : places) {
        const ScannedBlock block = scan.open(place);
        for (const Bar& bar : block.bars()) {
            if (bar.kind == SliceKind::Kernel && bar.end - bar.start >= shortestLargeKernel && isCubeKernel(bar.name))
                kernels.emplace_back(bar.end - bar.start, block.indexOf(bar));
        }
    }
    std::ranges::sort(kernels, std::greater());
    kernels.resize(std::min(kernels.size(), kernelsLookedAt));
    if (kernels.empty())
        return {};

    const auto argumentOf = [&](std::uint32_t index, std::string_view key) {
        return numberIn(scan.reader().arg(scan.idOf(index), key));
    };
    const auto blocksOf = [&](const auto& kernel) {
        return argumentOf(kernel.second, "Block Num") <= mostCores ? argumentOf(kernel.second, "Block Num") : 0;
    };
    const std::uint32_t widest = std::ranges::max(kernels, {}, blocksOf).second;
    const auto argument = [&](std::string_view key) { return argumentOf(widest, key); };
    const double cores = argument("Block Num");
    const double nanos = argument("aic_total_time");
    if (cores < fewestCores || cores > mostCores || nanos <= 0)
        return {};
    return {.cores = cores, .megahertz = std::round(argument("aic_total_cycles") / cores / nanos * 1000 / 50) * 50};
}

double propertyOf(const Capture& capture, const std::string& key)
{
    const auto found = capture.properties.find(key);
    return found == capture.properties.end() ? 0 : parseReal(found->second).value_or(0);
}

bool isCredible(const CubeClock& clock)
{
    return clock.cores >= 1 && clock.cores <= 256 && clock.megahertz >= 900 && clock.megahertz <= 3000;
}

} // namespace

ChipPeak peakOfChip(CaptureScan& scan, std::optional<double> chosen)
{
    constexpr double operationsInCycle = 8192;
    constexpr double clockOfSmallMemory = 1650; // The 910B4, whose memory has half the bandwidth of the others.
    CubeClock clock{.cores = propertyOf(scan.capture(), "ai_core_num"),
                    .megahertz = propertyOf(scan.capture(), "aic_frequency")};
    const bool isRecorded = isCredible(clock);
    if (!isRecorded)
        clock = clockOfWidestKernel(scan);

    ChipPeak peak{.origin =
                      msg("The files do not tell the chip's peak, so MFU is not known. Give the peak in TFLOPS.")};
    if (isCredible(clock)) {
        peak.teraflops = clock.cores * clock.megahertz * operationsInCycle / 1e6;
        peak.gigabytesPerSecond = clock.megahertz == clockOfSmallMemory ? 800 : 1600;
        const Message pattern = isRecorded ? msg("The peak is %1 TFLOPS: %2 cube cores at %3 MHz, as the profile says.")
                                           : msg("The peak is taken to be %1 TFLOPS: the counters of a large matmul "
                                                 "suggest %2 cube cores at %3 MHz.");
        peak.origin =
            pattern.with(std::llround(*peak.teraflops), std::llround(clock.cores), std::llround(clock.megahertz));
    }
    if (chosen) {
        peak.teraflops = chosen;
        peak.origin = msg("The peak is %1 TFLOPS, as you gave it.").with(std::llround(*chosen));
    }
    return peak;
}

document::Parameter peakParameter()
{
    return {.key = "peak",
            .title = msg("Peak in TFLOPS"),
            .help = "The chip's peak for 16 bits, against which MFU is given. Default: from the profile",
            .valueName = "TFLOPS"};
}

std::optional<double> chosenPeakOf(const document::ViewRequest& request)
{
    const std::string text = request.text("peak");
    const std::optional<double> peak = parseReal(text);
    const bool isValid = peak >= 0.001 && peak < 1e6;
    if (!text.empty() && !isValid)
        throw Error(msg("The peak must be a positive number of TFLOPS, and %1 is none.").with(text));
    return peak;
}

} // namespace faultline::performance

#include "core/performance/kernel_profile/kernel_figures.h"

#include "core/base/text.h"

#include <algorithm>

namespace faultline::performance {

namespace {

/// Each cube core has two vector cores. The vendor does not state the count of a 910B1.
std::optional<std::int64_t> coresForKernel(const KernelProfile& profile)
{
    std::int64_t cubes = 0;
    if (contains(profile.chip, "910B2"))
        cubes = 24;
    else if (contains(profile.chip, "910B3") || contains(profile.chip, "910B4"))
        cubes = 20;
    if (cubes == 0 || profile.type.empty() || profile.isSimulated)
        return std::nullopt;
    return profile.type == "vector" ? 2 * cubes : cubes;
}

/// A pipe of a core that finishes early holds nobody up, however busy it is.
void findBusiestPipe(const KernelProfile& profile, KernelFigures& figures)
{
    constexpr double nearlyAsLong = 0.9;
    std::map<std::string, double> coreTimes;
    double longest = 0;
    for (const MeanCounter& time : meansOverBlocks(profile.countersOf(counterKind::time))) {
        coreTimes[time.core] = time.value;
        longest = std::max(longest, time.value);
    }
    for (const MeanCounter& pipe : meansOverBlocks(profile.countersOf(counterKind::pipe))) {
        if (coreTimes.contains(pipe.core) && coreTimes[pipe.core] < nearlyAsLong * longest)
            continue;
        if (pipe.name == "Scalar")
            figures.scalarShare = std::max(figures.scalarShare.value_or(0), pipe.value);
        else if (!figures.busiestPipe || pipe.value > figures.busiestPipe->value)
            figures.busiestPipe = pipe;
    }
}

bool isFileOfCann(std::string_view file)
{
    return contains(file, "/tikcpp/") || contains(file, "/ascend-toolkit/") || contains(file, "/ccec_compiler/") ||
           contains(file, "/Ascend/") || contains(file, "/asc/impl/");
}

} // namespace

std::vector<MeanCounter> meansOverBlocks(std::span<const KernelCounter> counters)
{
    struct Sum {
        std::size_t order = 0;
        MeanCounter total;
        double count = 0;
        double peakCount = 0;
    };

    std::map<std::pair<std::string, std::string>, Sum> sums;
    for (const KernelCounter& counter : counters) {
        const Sum fresh{
            .order = sums.size(),
            .total = {.core = counter.core, .name = counter.name, .least = counter.value, .most = counter.value}};
        Sum& sum = sums.try_emplace({counter.core, counter.name}, fresh).first->second;
        sum.total.value += counter.value;
        sum.total.least = std::min(sum.total.least, counter.value);
        sum.total.most = std::max(sum.total.most, counter.value);
        ++sum.count;
        if (counter.shareOfPeak) {
            sum.total.shareOfPeak = sum.total.shareOfPeak.value_or(0) + *counter.shareOfPeak;
            ++sum.peakCount;
        }
    }

    std::vector<MeanCounter> means(sums.size());
    for (const auto& [key, sum] : sums) {
        MeanCounter& mean = means[sum.order];
        mean = sum.total;
        mean.value /= sum.count;
        if (mean.shareOfPeak)
            *mean.shareOfPeak /= sum.peakCount;
    }
    std::ranges::stable_sort(means, {}, &MeanCounter::core);
    return means;
}

std::string titleOfCounter(const KernelProfile& profile, const MeanCounter& counter)
{
    return counter.core.empty() || profile.type == "vector" || profile.type == "cube"
               ? counter.name
               : counter.core + ": " + counter.name;
}

KernelFigures KernelFigures::of(const KernelProfile& profile)
{
    KernelFigures figures{.chipCores = coresForKernel(profile)};
    for (const KernelCounter& time : profile.countersOf(counterKind::time)) {
        figures.blockTimes[time.block] = std::max(figures.blockTimes[time.block], time.value);
        figures.longestBlock = std::max(figures.longestBlock, time.value);
    }
    if (figures.longestBlock > 0 && figures.blockTimes.size() > 1) {
        double total = 0;
        for (const auto& [block, time] : figures.blockTimes)
            total += time;
        figures.imbalance = 1 - total / static_cast<double>(figures.blockTimes.size()) / figures.longestBlock;
    }
    figures.isContradictory = profile.duration && figures.longestBlock > 2 * static_cast<double>(*profile.duration);

    findBusiestPipe(profile, figures);
    const std::span<const KernelCounter> hitRates = profile.countersOf(counterKind::cache);
    for (const KernelCounter& rate : hitRates)
        figures.hitRate = figures.hitRate.value_or(0) + rate.value / static_cast<double>(hitRates.size());
    if (!profile.rooflines.empty())
        figures.nearestRoof = std::ranges::max(profile.rooflines, {}, &Roofline::shareOfRoof);
    return figures;
}

std::vector<KernelHotSpot> hotLinesOf(const KernelProfile& profile)
{
    std::vector<KernelHotSpot> lines = profile.lines;
    std::erase_if(lines, [](const KernelHotSpot& line) { return line.cycles <= 0 || line.line <= 0; });
    std::ranges::stable_sort(lines, std::greater(), &KernelHotSpot::cycles);
    std::ranges::stable_partition(lines, [](const KernelHotSpot& line) { return !isFileOfCann(line.file); });
    return lines;
}

std::optional<double> totalCyclesOf(const KernelProfile& profile)
{
    double total = 0;
    for (const KernelHotSpot& instruction : profile.instructions)
        total += instruction.cycles;
    if (total <= 0)
        return std::nullopt;
    for (const KernelHotSpot& line : profile.lines)
        total = std::max(total, line.cycles);
    return total;
}

std::map<std::string, std::vector<std::string_view>> sourceLinesOf(const KernelProfile& profile)
{
    std::map<std::string, std::vector<std::string_view>> lines;
    for (const auto& [file, text] : profile.sources)
        forEachLine(text, [&ofFile = lines[file]](std::string_view line) {
            ofFile.push_back(line.substr(0, line.find('\r')));
        });
    return lines;
}

} // namespace faultline::performance

#include "core/performance/operators/kernel_tables.h"

#include "core/base/statistics.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/file/vendor_results.h"
#include "core/performance/efficiency/chip_peak.h"
#include "core/performance/efficiency/kernel_work.h"
#include "core/performance/operators/pipe_load.h"
#include "core/performance/steps/steps.h"

#include <cmath>
#include <numeric>
#include <set>

namespace faultline::performance {

namespace {

struct KernelGroup {
    std::vector<Nanos> durations;
    PipeLoad load;
    Nanos total = 0;
    WorkSum work;
    std::pair<Nanos, std::uint32_t> longest = {-1, noSlice};

    void add(const Kernel& kernel, const KernelWork& itsWork)
    {
        work.add(itsWork, kernel.time.length());
        durations.push_back(kernel.time.length());
        total += kernel.time.length();
        load.add(kernel);
        longest = std::max(longest, {kernel.time.length(), kernel.index});
    }

    void add(const KernelGroup& other)
    {
        durations.insert(durations.end(), other.durations.begin(), other.durations.end());
        total += other.total;
        load.add(other.load);
        work.add(other.work);
        longest = std::max(longest, other.longest);
    }
};

/// Name, type, core and shapes.
using KernelKey = std::array<StringId, 4>;

struct KernelKeyHash {
    std::size_t operator()(const KernelKey& key) const
    {
        return std::accumulate(key.begin(), key.end(), std::size_t{0}, [](std::size_t hash, StringId id) {
            return hash * 1'000'003 + static_cast<std::size_t>(id);
        });
    }
};

KernelKey keyOfKernel(const Kernel& kernel, KernelGrouping grouping)
{
    const bool needsName = grouping != KernelGrouping::Type || kernel.type == StringId::Empty;
    return {needsName ? kernel.name : StringId::Empty, kernel.type, kernel.core,
            grouping == KernelGrouping::NameAndShape ? kernel.shapes : StringId::Empty};
}

std::vector<Column> keyColumnsOf(KernelGrouping grouping)
{
    const Column name{"name", msg("Name")};
    const Column type{"type", msg("Type")};
    const Column core{"core", msg("Accelerator Core")};
    if (grouping == KernelGrouping::Class)
        return {{"class", msg("Category")}};
    if (grouping == KernelGrouping::Type)
        return {type, name, core};
    return {name, type, {"input_shapes", msg("Shape")}, core};
}

struct LabelledGroup {
    std::vector<Cell> label;
    KernelGroup kernels;
    DurationStatistics statistics;
};

struct CaptureGroups {
    std::vector<LabelledGroup> groups;
    Nanos total = 0; ///< Of those that were left out too.
    ChipPeak peak;
};

using GroupsByKey = std::unordered_map<KernelKey, KernelGroup, KernelKeyHash>;

void keepLargest(GroupsByKey& groups, std::size_t maxGroups)
{
    if (groups.size() <= maxGroups)
        return;

    const auto weightOf = [](const GroupsByKey::value_type& entry) {
        return std::pair(entry.second.total, entry.second.longest);
    };
    std::vector<decltype(weightOf(*groups.begin()))> weights;
    std::ranges::transform(groups, std::back_inserter(weights), weightOf);
    const auto firstLeftOut = weights.begin() + static_cast<std::ptrdiff_t>(maxGroups);
    std::ranges::nth_element(weights, firstLeftOut, std::greater());
    std::erase_if(groups, [&](const GroupsByKey::value_type& entry) { return weightOf(entry) <= *firstLeftOut; });
}

CaptureGroups groupKernels(CaptureScan& scan, KernelGrouping grouping, TimeRange range, std::size_t maxGroups)
{
    GroupsByKey groups;
    Nanos total = 0;
    KernelWorks works(scan);
    forEachKernelBlock(scan, range, [&](std::span<const Kernel> kernels) {
        for (const Kernel& kernel : kernels) {
            groups[keyOfKernel(kernel, grouping)].add(kernel, works.of(kernel));
            total += kernel.time.length();
        }
    });
    if (grouping != KernelGrouping::Class)
        keepLargest(groups, maxGroups);

    std::vector<LabelledGroup> labelled;
    std::map<KernelClass, KernelGroup> classes;
    const auto cell = [&](StringId id) { return cellUnlessEmpty(scan.text(id)); };
    for (auto& [key, group] : groups) {
        const auto [name, type, core, shapes] = key;
        if (grouping == KernelGrouping::Class)
            classes[classOfKernel(scan.text(name), scan.text(type), scan.text(core))].add(group);
        else if (grouping == KernelGrouping::Type)
            labelled.push_back({{cell(type), cell(name), cell(core)}, std::move(group)});
        else
            labelled.push_back({{cell(name), cell(type), cell(shapes), cell(core)}, std::move(group)});
    }
    for (auto& [kernelClass, group] : classes)
        labelled.push_back({{nameOf(kernelClass)}, std::move(group)});

    forEachInParallel(labelled.size(), scan.threads(), [&](std::size_t index) {
        labelled[index].statistics = *statisticsOf(labelled[index].kernels.durations);
    });
    std::ranges::sort(labelled, std::greater(), [](const LabelledGroup& group) {
        return std::pair(group.statistics.total, group.kernels.longest);
    });
    return {std::move(labelled), total};
}

void addKernelGroups(GroupedTable& result, const Capture& capture, CaptureGroups own)
{
    for (LabelledGroup& group : own.groups) {
        const DurationStatistics& times = group.statistics;
        std::vector<Cell> cells = std::move(group.label);
        cells.insert(cells.end(), {times.count, times.total, ratioCell(times.total, own.total), times.mean, times.p50,
                                   times.p99, times.min, times.max});
        group.kernels.load.appendTo(cells);
        group.kernels.work.appendTo(cells, own.peak.teraflops);
        TableRow row = rowOfRank(JobRank::of(capture), std::move(cells));
        row.slice = {capture.id, group.kernels.longest.second};
        result.table.rows.push_back(std::move(row));
        result.durations.push_back(std::move(group.kernels.durations));
    }
}

void addProfilersKernelTypes(GroupedTable& result, const OpenCase& openCase, const Scope& scope,
                             const std::set<JobRank>& withKernels)
{
    const Table types = readResults(openCase.source(), ResultKind::KernelTypes);
    std::map<JobRank, std::vector<std::size_t>> rowsOfRanks;
    for (std::size_t row = 0; row < types.rows.size(); ++row) {
        const JobRank jobRank = openCase.runs().jobRankOfResult(types, row);
        if (scope.has(jobRank) && !withKernels.contains(jobRank))
            rowsOfRanks[jobRank].push_back(row);
    }

    const auto totalOf = [&](std::size_t row) { return types.integerAt(row, "total_ns").value_or(0); };
    for (auto& [jobRank, rows] : rowsOfRanks) {
        std::ranges::stable_sort(rows, std::greater(), totalOf);
        const Nanos all = std::transform_reduce(rows.begin(), rows.end(), Nanos{0}, std::plus(), totalOf);
        for (const std::size_t row : rows) {
            const std::int64_t count = types.integerAt(row, "count").value_or(0);
            std::vector<Cell> cells = {types.at(row, "type"),
                                       {},
                                       types.at(row, "core"),
                                       types.at(row, "count"),
                                       types.at(row, "total_ns"),
                                       ratioCell(totalOf(row), all),
                                       count > 0 ? Cell(totalOf(row) / count) : Cell(),
                                       {},
                                       {},
                                       types.at(row, "min_ns"),
                                       types.at(row, "max_ns")};
            PipeLoad().appendTo(cells);
            WorkSum().appendTo(cells, std::nullopt);
            result.table.rows.push_back(rowOfRank(jobRank, std::move(cells)));
            result.durations.emplace_back();
        }
        result.table.notes.push_back(msg("%1: the files hold no kernels, so the figures are the profiler's own.")
                                         .with(jobRank.title(openCase.source())));
    }
}

} // namespace

GroupedTable kernelGroupTable(const OpenCase& openCase, KernelGrouping grouping, const Scope& scope, Progress& progress,
                              std::size_t maxEach, std::optional<double> chosenPeak)
{
    using enum ColumnType;
    std::vector<Column> columns = keyColumnsOf(grouping);
    columns.insert(columns.end(), {{"count", msg("Count"), Count},
                                   {"total_ns", msg("Total Time"), Duration},
                                   {"share", msg("Share"), Share},
                                   {"mean_ns", msg("Avg"), Duration},
                                   {"p50_ns", msg("Median"), Duration},
                                   {"p99_ns", msg("P99"), Duration},
                                   {"min_ns", msg("Min"), Duration},
                                   {"max_ns", msg("Max"), Duration}});
    std::ranges::copy(PipeLoad::columns(), std::back_inserter(columns));
    std::ranges::copy(WorkSum::columns(), std::back_inserter(columns));

    progress.setActivity(msg("Adding up the kernels"));
    const std::vector<const Capture*> captures = scope.capturesOf(openCase.source());
    auto groups = mapCaptures(openCase.source(), captures, progress, [&](CaptureScan& scan) {
        const std::optional<TimeRange> range = stepTimeOnDevice(openCase, scan.capture(), scope, progress);
        CaptureGroups own = range ? groupKernels(scan, grouping, *range, maxEach) : CaptureGroups();
        own.peak = peakOfChip(scan, chosenPeak);
        return own;
    });

    GroupedTable result{tableByRank(columns)};
    std::set<JobRank> withKernels;
    for (std::size_t index = 0; index < captures.size(); ++index) {
        if (!groups[index].groups.empty())
            withKernels.insert(JobRank::of(*captures[index]));
        const auto hasFlops = [](const LabelledGroup& group) { return group.kernels.work.flops > 0; };
        if (result.table.notes.empty() && grouping == KernelGrouping::NameAndShape &&
            std::ranges::any_of(groups[index].groups, hasFlops))
            result.table.notes.push_back(groups[index].peak.origin);
        addKernelGroups(result, *captures[index], std::move(groups[index]));
    }
    if (grouping == KernelGrouping::Type && !scope.step)
        addProfilersKernelTypes(result, openCase, scope, withKernels);
    if (result.table.rows.empty())
        result.table.notes.push_back(msg(
            "No kernels are recorded here. Profile with ProfilerActivity.NPU; Level1 adds their types and shapes."));
    return result;
}

} // namespace faultline::performance

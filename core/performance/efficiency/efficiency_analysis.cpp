#include "core/document/analysis.h"
#include "core/performance/efficiency/step_work.h"

#include <cmath>

namespace faultline::performance {
namespace {

struct ShapeWork {
    WorkSum work;
    std::int64_t count = 0;
    std::uint32_t example = noSlice;
};

TableRow rowOfShape(CaptureScan& scan, const std::array<StringId, 2>& key, const ShapeWork& shape, const ChipPeak& peak)
{
    const WorkSum& work = shape.work;
    std::vector<Cell> cells = {scan.text(key[0]), scan.text(key[1]), shape.count, work.flopsTime};
    work.appendTo(cells, peak.teraflops);

    Cell limit;
    const double intensity = work.bytes > 0 ? work.flops / work.bytes : 0;
    if (intensity > 0 && peak.teraflops && peak.gigabytesPerSecond)
        limit = intensity * *peak.gigabytesPerSecond / 1000 < *peak.teraflops ? msg("memory") : msg("cube");
    cells.insert(cells.end(), {intensity > 0 ? Cell(std::round(intensity * 10) / 10) : Cell(), limit,
                               peak.teraflops ? Cell(std::round(*peak.teraflops * 10) / 10) : Cell(),
                               cellOf(peak.gigabytesPerSecond)});
    TableRow row = rowOfRank(JobRank::of(scan.capture()), std::move(cells));
    row.slice = scan.idOf(shape.example);
    return row;
}

Table rooflineOfCapture(CaptureScan& scan, TimeRange range, std::optional<double> chosenPeak)
{
    KernelWorks works(scan);
    std::map<std::array<StringId, 2>, ShapeWork> shapes;
    WorkSum all;
    forEachKernelBlock(scan, range, [&](std::span<const Kernel> kernels) {
        for (const Kernel& kernel : kernels) {
            const KernelWork& work = works.of(kernel);
            if (work.flops == 0)
                continue;
            ShapeWork& shape = shapes[{kernel.type, kernel.shapes}];
            shape.work.add(work, kernel.time.length());
            all.add(work, kernel.time.length());
            ++shape.count;
            shape.example = std::min(shape.example, kernel.index);
        }
    });

    std::vector<std::pair<std::array<StringId, 2>, ShapeWork>> sorted(shapes.begin(), shapes.end());
    std::ranges::sort(sorted, {},
                      [](const auto& entry) { return std::pair(-entry.second.work.flopsTime, entry.second.example); });
    const CaptureWork capture{.peak = peakOfChip(scan, chosenPeak), .steps = {{StepRow(), all}}};
    Table table{.notes = notesOnWork({&capture, 1})};
    if (capture.peak.gigabytesPerSecond && !sorted.empty())
        table.notes.push_back(
            msg("The memory's bandwidth is taken to be %1 GB/s.").with(std::llround(*capture.peak.gigabytesPerSecond)));
    for (const auto& [key, shape] : sorted)
        table.rows.push_back(rowOfShape(scan, key, shape, capture.peak));
    return table;
}

Table efficiencyByShape(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    std::vector<Column> columns = {{"type", msg("Type")},
                                   {"input_shapes", msg("Shape")},
                                   {"count", msg("Count"), Count},
                                   {"total_ns", msg("Total Time"), Duration}};
    std::ranges::copy(WorkSum::columns(), std::back_inserter(columns));
    columns.insert(columns.end(), {{"intensity", msg("Operations per byte"), Real},
                                   {"limit", msg("Nearer peak"), Text,
                                    msg("Which of the chip's two peaks this shape would reach first.")},
                                   {"peak_tflops", msg("Peak in TFLOPS"), Real},
                                   {"peak_gb_per_s", msg("Peak in GB/s"), Real}});

    Table table = tableByRank(columns);
    const std::optional<double> peak = chosenPeakOf(request);
    const auto read = [&](CaptureScan& scan) {
        const std::optional<TimeRange> range = stepTimeOnDevice(openCase, scan.capture(), request.scope, progress);
        return range ? rooflineOfCapture(scan, *range, peak) : Table();
    };
    for (Table& part : mapCaptures(openCase.source(), request.scope.capturesOf(openCase.source()), progress, read)) {
        if (table.rows.empty())
            table.notes = part.notes;
        std::ranges::move(part.rows, std::back_inserter(table.rows));
    }
    return table;
}

Table efficiencyByStep(const OpenCase& openCase, const document::ViewRequest& request, Progress& progress)
{
    using enum ColumnType;
    const std::vector<Column> ofWork = WorkSum::columns();
    Table table = tableByRank({{"device", msg("Device"), Identifier},
                               {"step", msg("Step"), Identifier},
                               {"step_ns", msg("Step time"), Duration},
                               {"cube_ns", msg("In counted kernels"), Duration},
                               ofWork.front(),
                               ofWork.back()});
    const std::vector<CaptureWork> captures = workOfCaptures(openCase, request.scope, chosenPeakOf(request), progress);
    table.notes = notesOnWork(captures);
    for (const CaptureWork& capture : captures) {
        for (const auto& [step, work] : capture.steps) {
            if (work.flops == 0 || step.stepTime <= 0)
                continue;
            const WorkSum overStep{.flops = work.flops, .flopsTime = step.stepTime.value_or(0)};
            table.rows.push_back(
                rowOfRank(capture.jobRank, {cellOf(step.device), cellOf(step.step), cellOf(step.stepTime),
                                            work.flopsTime, cellOf(overStep.teraflops()),
                                            cellOf(work.shareOfPeak(capture.peak.teraflops, overStep.flopsTime))}));
        }
    }
    return table;
}

bool hasKernelShapes(const Case& source)
{
    return std::ranges::any_of(source.captures(), [](const Capture& capture) {
        return std::ranges::count(capture.index.argKeys, "Output Shapes") > 0;
    });
}

} // namespace

document::Analysis efficiencyAnalysis()
{
    const document::View shapes{
        .id = "shape",
        .title = msg("Kernels"),
        .compute = efficiencyByShape,
        .briefColumns = {"type", "input_shapes", "count", "total_ns", "tflops", "gb_per_s", "mfu", "limit"},
        .charts = {{.type = document::ChartType::Roofline,
                    .title = msg("Roofline"),
                    .nameKeys = {"type", "input_shapes"},
                    .valueKey = "tflops"}},
        .limit = document::RowLimit{.asText = 15, .onPage = 2000}};
    return {.id = "efficiency",
            .title = msg("Efficiency"),
            .summary = "TFLOPS and MFU of kernels and steps, against the chip's peak",
            .applies = hasKernelShapes,
            .parameters = {peakParameter()},
            .views = {shapes, {.id = "step", .title = msg("Steps"), .compute = efficiencyByStep}}};
}

} // namespace faultline::performance

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/performance/device/device_tasks.h"
#include "core/performance/operators/kernel_tables.h"
#include "core/performance/operators/pipe_load.h"
#include "core/performance/steps/steps.h"

#include <algorithm>
#include <functional>
#include <tuple>

namespace faultline::performance {

namespace {

/// The gap since the kernel or collective that started before it on its device.
Nanos waitBefore(const std::vector<DeviceTask>& tasks, const Kernel& kernel)
{
    auto task =
        std::ranges::lower_bound(tasks, kernel.time.begin, {}, [](const DeviceTask& one) { return one.time.begin; });
    task = std::ranges::find(task, tasks.end(), kernel.index, &DeviceTask::index);
    const auto previous =
        std::find_if(std::make_reverse_iterator(task), tasks.rend(), std::mem_fn(&DeviceTask::isWork));
    return previous == tasks.rend() ? 0 : std::max<Nanos>(0, kernel.time.begin - previous->time.end);
}

constexpr std::array<std::pair<const char*, std::string_view>, 8> kernelDetails = {
    {{"task", argKey::taskId},
     {"block_num", "Block Num"},
     {"input_shapes", "Input Shapes"},
     {"input_data_types", "Input Data Types"},
     {"input_formats", "Input Formats"},
     {"output_shapes", "Output Shapes"},
     {"output_data_types", "Output Data Types"},
     {"output_formats", "Output Formats"}}};

TableRow rowOfKernel(CaptureScan& scan, const DeviceTasks& devices, const Kernel& kernel)
{
    const auto text = [&](StringId id) { return cellUnlessEmpty(scan.text(id)); };
    std::vector<Cell> cells = {
        text(kernel.name),    text(kernel.type),
        text(kernel.core),    kernel.time.begin,
        kernel.time.length(), waitBefore(devices.at(scan.capture().tracks[kernel.track].device), kernel)};
    PipeLoad load;
    load.add(kernel);
    load.appendTo(cells);

    for (const auto& [column, key] : kernelDetails) {
        const std::optional<ArgValue> value = scan.reader().arg(scan.idOf(kernel.index), key);
        cells.push_back(value ? std::visit([](const auto& known) { return Cell(known); }, *value) : Cell());
    }
    cells.emplace_back(scan.idOf(kernel.index).number());

    TableRow row = rowOfRank(JobRank::of(scan.capture()), std::move(cells));
    row.slice = scan.idOf(kernel.index);
    return row;
}

struct PickedKernel {
    CaptureId capture = 0;
    Kernel kernel;
};

void keepLongest(std::vector<PickedKernel>& kernels, std::size_t limit)
{
    if (kernels.size() <= limit)
        return;
    std::ranges::nth_element(
        kernels, kernels.begin() + static_cast<std::ptrdiff_t>(limit), {},
        [](const PickedKernel& one) { return std::tuple(-one.kernel.time.length(), one.capture, one.kernel.index); });
    kernels.resize(limit);
}

Table emptyKernelTable()
{
    using enum ColumnType;
    Table table = tableByRank({{"name", msg("Name")},
                               {"type", msg("Type")},
                               {"core", msg("Accelerator Core")},
                               {"ts", msg("Start Time"), Timestamp},
                               {"dur", msg("Duration"), Duration},
                               {"wait_ns", msg("Wait Time"), Duration}});
    std::ranges::copy(PipeLoad::columns(), std::back_inserter(table.columns));
    for (const auto& [column, key] : kernelDetails)
        table.columns.push_back({column, verbatim(key), contains(key, "put ") ? Text : Identifier});
    table.columns.push_back({"slice_id", msg("Slice"), Identifier});
    return table;
}

} // namespace

Table kernelTable(const OpenCase& openCase, const Scope& scope, const KernelChoice& choice, std::size_t limit,
                  Progress& progress)
{
    progress.setActivity(msg("Looking for the longest kernels"));
    const Case& source = openCase.source();
    std::vector<PickedKernel> picked;
    std::int64_t count = 0;
    for (const Capture* capture : scope.capturesOf(source)) {
        const std::optional<TimeRange> range = stepTimeOnDevice(openCase, *capture, scope, progress);
        if (!range)
            continue;

        CaptureScan texts(source, *capture, progress);
        NameMeanings<bool> hasName(texts, [&](const std::string& name) { return name == choice.name; });
        NameMeanings<bool> hasShapes(texts, [&](const std::string& shapes) { return shapes == choice.shapes; });
        forEachKernelBlock(CaptureScan(source, *capture, progress), *range, [&](std::span<const Kernel> kernels) {
            for (const Kernel& kernel : kernels) {
                if ((choice.name && !hasName(kernel.name)) || (choice.shapes && !hasShapes(kernel.shapes)))
                    continue;
                ++count;
                picked.push_back({capture->id, kernel});
            }
            if (picked.size() / 2 > limit)
                keepLongest(picked, limit);
        });
    }
    keepLongest(picked, limit);

    // In the order of their blocks, each of which is then read once.
    std::ranges::sort(picked, {}, [](const PickedKernel& one) { return std::pair(one.capture, one.kernel.index); });
    Table table = emptyKernelTable();
    for (auto next = picked.begin(); next != picked.end();) {
        CaptureScan scan(source, source.capture(next->capture), progress);
        const DeviceTasks devices = readDeviceTasks(scan);
        for (; next != picked.end() && next->capture == scan.capture().id; ++next)
            table.rows.push_back(rowOfKernel(scan, devices, next->kernel));
    }

    const auto duration =
        static_cast<std::size_t>(std::ranges::find(table.columns, "dur", &Column::key) - table.columns.begin());
    std::ranges::stable_sort(table.rows, std::greater(),
                             [&](const TableRow& row) { return std::get<std::int64_t>(row.cells[duration]); });
    if (count > std::ssize(picked))
        table.notes.push_back(
            msg("The longest %1 of %2 kernels are listed.").with(formatCount(std::ssize(picked)), formatCount(count)));
    return table;
}

} // namespace faultline::performance

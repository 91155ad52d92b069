#include "importers/profile/database/task_info.h"

#include "core/base/units.h"

#include <cmath>

namespace faultline::importers {
namespace {

constexpr std::size_t maxPmuMetrics = 256;

IdIndex<TaskInfo> readKernelInfo(const DbContext& context)
{
    TableScan rows(context.file, "COMPUTE_TASK_INFO");
    const Field id = rows.require("globalTaskId");
    const Field name = rows.require("name");

    // `blockDim` was renamed `blockNum`, and later came back with another meaning.
    const Field blockNum = rows.column("blockNum");
    const Field blocks = blockNum.exists() ? blockNum : rows.column("blockDim");
    const ArgKey blocksKey = context.builder.key("Block Num");

    ArgColumns columns(context, rows);
    columns.kernelType("opType", argKey::opType).text("taskType", argKey::core);
    columns.shapes("inputShapes", "Input Shapes")
        .text("inputDataTypes", "Input Data Types")
        .text("inputFormats", "Input Formats");
    columns.shapes("outputShapes", "Output Shapes")
        .text("outputDataTypes", "Output Data Types")
        .text("outputFormats", "Output Formats");
    columns.text("attrInfo", "Attr Info").text("opState", "OP State").text("hf32Eligible", "HF32 Eligible");
    columns.integer("mixBlockNum", "Mix Block Num").integer("mixBlockDim", "Mix Block Num");
    columns.asStored("gridDim", "Grid Dim").asStored("blockDim", "Block Dim");

    IdIndex<TaskInfo> kernels;
    while (rows.next()) {
        ArgList& args = columns.read();
        if (blocks.known() != 0) // Level0 writes 0 for "not recorded".
            args.add(blocksKey, blocks.known());
        kernels.add(id.integer(), {context.strings.name(name), args});
    }
    kernels.sort();
    return kernels;
}

IdIndex<CommunicationStep> readStepInfo(const DbContext& context)
{
    TableScan rows(context.file, "COMMUNICATION_TASK_INFO");
    const Field id = rows.require("globalTaskId");
    const Field type = rows.require("taskType");
    const Field group = rows.column("groupName");
    const Field plane = rows.column("planeId");
    const Field collective = rows.column("opId");

    ArgColumns columns(context, rows);
    columns.text("name", "collective").integer("srcRank", "src rank").integer("dstRank", "dst rank");
    columns.integer("size", "size(Byte)").real("bandwidth", "bandwidth(B/s)");
    columns.named("transportType", "transport type", "ENUM_HCCL_TRANSPORT_TYPE")
        .named("linkType", "link type", "ENUM_HCCL_LINK_TYPE");
    columns.named("dataType", "data type", "ENUM_HCCL_DATA_TYPE").named("rdmaType", "rdma type", "ENUM_HCCL_RDMA_TYPE");
    columns.integer("notifyId", "notify_id").integer("isMaster", "is master");

    IdIndex<CommunicationStep> steps;
    while (rows.next())
        steps.add(id.integer(), {{context.strings.name(type), columns.read()},
                                 context.strings.value(group),
                                 plane.known(),
                                 collective.integer()});
    steps.sort();
    return steps;
}

IdIndex<TaskInfo> readSchedulerInfo(const DbContext& context)
{
    TableScan rows(context.file, "COMMUNICATION_SCHEDULE_TASK_INFO");
    const Field id = rows.require("globalTaskId");
    const Field name = rows.require("name");
    ArgColumns columns(context, rows);
    columns.text("opType", argKey::opType).text("taskType", argKey::core);

    IdIndex<TaskInfo> schedulers;
    while (rows.next())
        schedulers.add(id.integer(), {context.strings.name(name), columns.read()});
    schedulers.sort();
    return schedulers;
}

IdIndex<TaskInfo> readCopyInfo(const DbContext& context)
{
    TableScan rows(context.file, "MEMCPY_INFO");
    const Field id = rows.require("globalTaskId");
    ArgColumns columns(context, rows);
    columns.integer("size", "data size(Byte)").named("memcpyOperation", "memcpy direction", "ENUM_MEMCPY_OPERATION");

    IdIndex<TaskInfo> copies;
    while (rows.next())
        copies.add(id.integer(), {.args = columns.read()});
    copies.sort();
    return copies;
}

/// One metric for every kernel, in the order of their index. NaN where it was not measured.
struct PmuColumn {
    ArgKey key{};
    std::vector<double> values;
};

bool isMeasured(double value)
{
    return !std::isnan(value);
}

/// The rows come metric by metric. The runs of a replayed kernel share an id, and take that id's values in turn.
std::vector<PmuColumn> readPmuColumns(const DbContext& context, const IdIndex<SliceRef>& kernels)
{
    TableScan rows(context.file, "TASK_PMU_INFO");
    const Field id = rows.require("globalTaskId");
    const Field name = rows.require("name");
    const Field value = rows.require("value");

    std::vector<PmuColumn> columns;
    Memo<StringId, std::size_t> columnOf([&](StringId metric) {
        if (columns.size() == maxPmuMetrics)
            throw Error(msg("table TASK_PMU_INFO has more than %1 metrics, which is the limit").with(maxPmuMetrics));
        columns.push_back(
            {context.builder.key(context.strings.text(metric)), std::vector<double>(kernels.entries().size(), NAN)});
        return columns.size() - 1;
    });

    while (rows.next()) {
        const auto runs = kernels.all(id.integer());
        const std::optional<double> figure = value.real();
        if (runs.empty()) {
            rows.skip(msg("no kernel has this task id"));
        } else if (figure) {
            const std::size_t column = columnOf(context.strings.name(name));
            const auto cells =
                std::span(columns[column].values)
                    .subspan(static_cast<std::size_t>(runs.data() - kernels.entries().data()), runs.size());
            if (const auto free = std::ranges::partition_point(cells, isMeasured); free != cells.end())
                *free = *figure;
            else
                rows.skip(msg("the kernel already has this figure"));
        }
    }
    return columns;
}

} // namespace

TaskInfos readTaskInfos(const DbContext& context)
{
    return {.kernels = readKernelInfo(context),
            .steps = readStepInfo(context),
            .schedulers = readSchedulerInfo(context),
            .copies = readCopyInfo(context)};
}

void attachPmuFigures(const DbContext& context, const IdIndex<SliceRef>& kernels)
{
    const std::vector<PmuColumn> columns = readPmuColumns(context, kernels);
    std::int64_t ambiguous = 0;
    std::size_t position = 0;
    ArgList args;

    kernels.forEachGroup([&](const auto& runs) {
        const std::size_t lastRun = position + runs.size() - 1;
        for (const auto& run : runs) {
            args.clear();
            for (const PmuColumn& column : columns) {
                if (isMeasured(column.values[lastRun]))
                    args.addFigure(column.key, column.values[position]);
                else if (isMeasured(column.values[position]))
                    ++ambiguous;
            }
            if (!args.bytes().empty())
                context.builder.laneOf(run.value).addArgs(run.value.index, args);
            ++position;
        }
    });

    if (ambiguous > 0) {
        context.file.report(Severity::Warning,
                            msg("some PMU figures (%1) were left out: their kernel ran more often than it was "
                                "measured, and the file does not say which runs.")
                                .with(formatCount(ambiguous)));
    }
}

} // namespace faultline::importers

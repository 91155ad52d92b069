#include "importers/profile/database/task_info.h"

namespace faultline::importers {

namespace {

void readKernelInfo(const DbContext& context, TableScan& rows, SortedRuns<TaskInfo>& all)
{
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

    Batch<TaskInfo> kernels;
    rows.forEachRow([&] {
        ArgList& args = columns.read();
        if (const MaybeId count = blocks.known(); count != 0) // Level0 writes 0 for "not recorded".
            args.add(blocksKey, count);
        if (const MaybeId task = id.integer())
            kernels.add({.id = *task, .name = context.strings.name(name)}, args.bytes());
    });
    all.add(rows.piece(), kernels);
}

void readStepInfo(const DbContext& context, TableScan& rows, SortedRuns<CommunicationStep>& all)
{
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

    Batch<CommunicationStep> steps;
    rows.forEachRow([&] {
        const MaybeId task = id.integer();
        if (!task)
            return;
        steps.add({.id = *task,
                   .name = context.strings.name(type),
                   .group = context.strings.value(group).value_or(StringId::Empty),
                   .plane = PackedNumber(plane.known()),
                   .collective = PackedNumber(collective.integer())},
                  columns.read().bytes());
    });
    all.add(rows.piece(), steps);
}

void readSchedulerInfo(const DbContext& context, TableScan& rows, SortedRuns<TaskInfo>& all)
{
    const Field id = rows.require("globalTaskId");
    const Field name = rows.require("name");
    ArgColumns columns(context, rows);
    columns.text("opType", argKey::opType).text("taskType", argKey::core);

    Batch<TaskInfo> schedulers;
    rows.forEachRow([&] {
        if (const MaybeId task = id.integer())
            schedulers.add({.id = *task, .name = context.strings.name(name)}, columns.read().bytes());
    });
    all.add(rows.piece(), schedulers);
}

void readCopyInfo(const DbContext& context, TableScan& rows, SortedRuns<TaskInfo>& all)
{
    const Field id = rows.require("globalTaskId");
    ArgColumns columns(context, rows);
    columns.integer("size", "data size(Byte)").named("memcpyOperation", "memcpy direction", "ENUM_MEMCPY_OPERATION");

    Batch<TaskInfo> copies;
    rows.forEachRow([&] {
        if (const MaybeId task = id.integer())
            copies.add({.id = *task}, columns.read().bytes());
    });
    all.add(rows.piece(), copies);
}

} // namespace

TableJobs taskInfoJobs(const DbContext& context, TaskInfos& infos)
{
    return {
        {"COMPUTE_TASK_INFO", [&](TableScan& rows, SliceWriter&) { readKernelInfo(context, rows, infos.kernels); }},
        {"COMMUNICATION_TASK_INFO", [&](TableScan& rows, SliceWriter&) { readStepInfo(context, rows, infos.steps); }},
        {"COMMUNICATION_SCHEDULE_TASK_INFO",
         [&](TableScan& rows, SliceWriter&) { readSchedulerInfo(context, rows, infos.schedulers); }},
        {"MEMCPY_INFO", [&](TableScan& rows, SliceWriter&) { readCopyInfo(context, rows, infos.copies); }},
    };
}

} // namespace faultline::importers

#include "app/demo/demo_text_writer.h"

#include "app/demo/demo_figures.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace faultline::app {

namespace {

constexpr std::int64_t noModel = UINT32_MAX;

std::string asMicros(Nanos time)
{
    return fmt::format("{}.{:03}", time / 1000, time % 1000);
}

double mebibytes(std::int64_t bytes)
{
    return static_cast<double>(bytes) / 0x1p20;
}

std::string metricCells(const DemoCoreTraits& core, Nanos duration, bool isVector)
{
    std::string cells = isVector ? "N/A," + asMicros(duration) : asMicros(duration) + ",N/A";
    for (const std::string_view pipe : demoPipes) {
        const auto* const used = std::ranges::find(core.pipeRatios, pipe, &std::pair<std::string_view, double>::first);
        if (used == core.pipeRatios.end()) {
            cells += ",N/A,N/A";
        } else {
            const double ratio = demoPipeRatio(used->second, duration);
            cells += fmt::format(",{},{}", asMicros(std::llround(ratio * static_cast<double>(duration))), ratio);
        }
    }
    return cells;
}

} // namespace

DemoTextWriter::DemoTextWriter(const Path& folder, const DemoJob& job, int rank)
    : m_job(job),
      m_rank(rank),
      m_device(DemoJob::deviceOf(rank)),
      m_trace(fmt::output_file((folder / "trace_view.json").string())),
      m_kernels(fmt::output_file((folder / "kernel_details.csv").string())),
      m_memory(fmt::output_file((folder / "memory_record.csv").string())),
      m_blocks(fmt::output_file((folder / "operator_memory.csv").string()))
{
    m_trace.print("[");
    counter(TraceLayer::Frequency, "AI Core Freq", "MHz", DemoJob::start, demoFrequency);

    m_kernels.print("Device_id,Model ID,Task ID,Stream ID,Name,Type,OP State,Accelerator Core,Start "
                    "Time(us),Duration(us),Block Num,Mix Block Num,HF32 Eligible,"
                    "Input Shapes,Input Data Types,Input Formats,Output Shapes,Output Data Types,Output "
                    "Formats,Context ID,aicore_time(us),aiv_time(us)");
    for (const std::string_view pipe : demoPipes)
        m_kernels.print(",{0}_time(us),{0}_ratio", pipe);
    m_kernels.print("\n");
    m_memory.print(
        "Component,Timestamp(us),Total Allocated(MB),Total Reserved(MB),Total Active(MB),Stream Ptr,Device Type\n");
    m_blocks.print("Name,Size(KB),Allocation Time(us),Release Time(us),Active Release Time(us),Device Type\n");
}

std::int64_t DemoTextWriter::pidOf(TraceLayer layer) const
{
    constexpr int host = 31;
    const std::int64_t pid = DemoJob::pidOf(m_rank);
    if (layer == TraceLayer::Python)
        return pid;
    const int device = layer < TraceLayer::Hardware ? host : m_device;
    return pid << 10 | static_cast<int>(layer) << 5 | device;
}

DemoTextWriter::TracePoint DemoTextWriter::hostPoint(TraceLayer layer, DemoThread thread, Nanos time) const
{
    return {layer, DemoJob::pidOf(m_rank) + static_cast<int>(thread), time};
}

void DemoTextWriter::slice(const TracePoint& start, Nanos end, std::string_view name, std::string_view category,
                           std::string_view args)
{
    ++m_events;
    m_trace.print(R"({{"ph": "X", "name": {}, "pid": {}, "tid": {}, "ts": "{}", "dur": {}, {}"args": {{{}}}}}, )",
                  nlohmann::json(name).dump(), pidOf(start.layer), start.thread, asMicros(start.time),
                  asMicros(end - start.time), category.empty() ? "" : fmt::format(R"("cat": "{}", )", category), args);
}

void DemoTextWriter::flow(std::string_view category, const TracePoint& from, const TracePoint& to)
{
    ++m_flows;
    for (const auto& [phase, point] : {std::pair('s', from), {'f', to}})
        m_trace.print(
            R"({{"ph": "{0}", "bp": "e", "name": "{1}", "id": {2}, "pid": {3}, "tid": {4}, "ts": "{5}", "cat": "{1}"}}, )",
            phase, category, m_flows, pidOf(point.layer), point.thread, asMicros(point.time));
}

void DemoTextWriter::counter(TraceLayer layer, std::string_view name, std::string_view key, Nanos time, double value)
{
    m_trace.print(R"({{"ph": "C", "name": "{}", "pid": {}, "tid": 0, "ts": "{}", "args": {{"{}": {}}}}}, )", name,
                  pidOf(layer), asMicros(time), key, value);
}

void DemoTextWriter::hostCall(const DemoHostCall& call)
{
    if (call.type >= DemoHostCall::Operator) {
        frameworkCall(call);
        return;
    }

    const TracePoint start = hostPoint(TraceLayer::Cann, call.thread, call.time.begin);
    std::string_view prefix = "Runtime";
    if (call.type == DemoHostCall::Node)
        prefix = "Node";
    else if (call.type == DemoHostCall::Acl)
        prefix = "AscendCL";
    slice(start, call.time.end, fmt::format("{}@{}", prefix, call.name), {},
          fmt::format(R"("Thread Id": {}, "connection_id": {})", start.thread, call.connection.value_or(-1)));
    if (call.type == DemoHostCall::Node && call.connection)
        m_launches[*call.connection] = start;
}

void DemoTextWriter::frameworkCall(const DemoHostCall& call)
{
    const TracePoint start = hostPoint(TraceLayer::Python, call.thread, call.time.begin);
    const bool isQueue = call.type == DemoHostCall::Queue;
    std::string_view category = call.type == DemoHostCall::Python ? "python_function" : "cpu_op";
    if (isQueue)
        category = call.thread == DemoThread::Queue ? "dequeue" : "enqueue";

    std::string args = category == "cpu_op" ? fmt::format(R"("Sequence number": {})", call.sequence.value_or(-1)) : "";
    if (call.op && call.name == call.op->name)
        args += fmt::format(R"(, "Input Dims": "{}", "Call stack": "{}")", call.op->inputShapes,
                            fmt::join(demoCallStack(*call.op), ";\\r\\n"));
    slice(start, call.time.end, call.name, category, args);

    if (!call.connection)
        return;
    if (const auto earlier = m_frameworkStarts.extract(*call.connection))
        flow(isQueue ? "async_task_queue" : "fwdbwd", earlier.mapped(), start);
    else
        m_frameworkStarts[*call.connection] = start;
}

void DemoTextWriter::linkLaunch(std::int64_t connection, const TracePoint& target)
{
    if (const auto op = m_frameworkStarts.extract(connection))
        flow("async_npu", op.mapped(), target);
    if (const auto launch = m_launches.extract(connection))
        flow("HostToDevice", launch.mapped(), target);
}

void DemoTextWriter::deviceTask(const DemoTask& task, std::string_view name, std::string_view type)
{
    m_lastTime = std::max(m_lastTime, task.time.end);
    slice(
        {TraceLayer::Hardware, task.stream, task.time.begin}, task.time.end, name, {},
        fmt::format(R"("Model Id": {}, "Task Type": "{}", "Physic Stream Id": {}, "Task Id": {}, "connection_id": {})",
                    noModel, type, task.stream, task.task, task.connection));
}

void DemoTextWriter::kernel(const DemoTask& task, const DemoOperator& op)
{
    const DemoCoreTraits& core = traitsOf(op.core);
    deviceTask(task, demoKernelName(op), core.coreType);
    linkLaunch(task.connection, {TraceLayer::Hardware, task.stream, task.time.begin});

    m_kernels.print(
        "{},{},{},{},{},{},dynamic,{},{}\t,{},{},{},NO,\"\"\"{}\"\"\",{},{},\"\"\"{}\"\"\",DT_BF16,ND,N/A,{}\n",
        m_device, noModel, task.task, task.stream, demoKernelName(op), op.kernelType, core.coreType,
        asMicros(task.time.begin), asMicros(task.time.length()), core.blocks, core.mixBlocks, op.inputShapes,
        perTensor("DT_BF16", op.inputShapes), perTensor("ND", op.inputShapes), op.outputShape,
        metricCells(core, task.time.length(), op.core == DemoCore::Vector));
    for (const auto& [time, bandwidth] : demoHbmReadings(task, op))
        counter(TraceLayer::Hbm, "HBM 0/Read", "Read(MB/s)", time, mebibytes(bandwidth));
}

void DemoTextWriter::control(const DemoTask& task, std::string_view type)
{
    deviceTask(task, type, type);
}

void DemoTextWriter::collective(const DemoCollective& collective)
{
    const DemoTask& whole = collective.whole;
    const TracePoint start{TraceLayer::Communication, 0, whole.time.begin};
    slice(start, whole.time.end, demoCollectiveName(collective), {},
          fmt::format(R"("connection_id": {}, "data_type": "BFP16", "alg_type": "MESH-RING", "count": {})",
                      whole.connection, collective.elements));
    linkLaunch(whole.connection, start);
    m_kernels.print("{},{},N/A,N/A,{},hcom_allReduce_,N/A,COMMUNICATION,{}\t,{}\n", m_device, noModel,
                    demoCollectiveName(collective), asMicros(whole.time.begin), asMicros(whole.time.length()));

    const int peer = (m_rank + 1) % m_job.size.ranks;
    const bool isRemote = DemoJob::hostOf(peer) != DemoJob::hostOf(m_rank);
    for (const auto& [type, time] : demoCollectiveSteps(collective, isRemote)) {
        const bool isWait = type == "Notify_Wait";
        slice(
            {TraceLayer::Communication, 1, time.begin}, time.end, type, {},
            fmt::format(
                R"j("stream id": {}, "task id": {}, "task type": "{}", "src rank": {}, "dst rank": {}, "transport type": "{}", "size(Byte)": {}, "link type": "{}")j",
                whole.stream, whole.task, type, m_rank, peer, isRemote ? "RDMA" : "SDMA",
                isWait ? 0 : collective.elements, isRemote ? "ROCE" : "HCCS"));

        // The step again, on its stream. It is no event of its own.
        deviceTask({time, whole.stream, whole.task, whole.connection}, isWait ? "Notify Wait" : "SDMA",
                   isWait ? "Notify Wait" : "SDMA");
        --m_events;
    }
}

void DemoTextWriter::range(const DemoRange& range)
{
    const TracePoint start = hostPoint(TraceLayer::Mstx, range.thread, range.time.begin);
    slice(start, range.time.end, range.message, {},
          fmt::format(R"("event_type": "{}", "domain": "{}")", range.time.length() == 0 ? "marker" : "start/end",
                      range.domain));
    if (!range.onDevice)
        return;

    const TracePoint onDevice{TraceLayer::Hardware, range.onDevice->stream, range.onDevice->time.begin};
    m_lastTime = std::max(m_lastTime, range.onDevice->time.end);
    slice(onDevice, range.onDevice->time.end, range.message, {},
          fmt::format(R"("Physic Stream Id": {}, "Task Id": {})", range.onDevice->stream, range.onDevice->task));
    flow("MsTx", start, onDevice);
}

void DemoTextWriter::allocated(Nanos time, std::int64_t totalBytes)
{
    m_reservedBytes = demoReservedBytes(m_reservedBytes, totalBytes);
    m_memory.print("PTA,{0}\t,{1},{2},{1},,NPU:{3}\n", asMicros(time), mebibytes(totalBytes),
                   mebibytes(m_reservedBytes), m_device);
}

void DemoTextWriter::released(const DemoBlock& block)
{
    m_blocks.print("{0},{1},{2}\t,{3}\t,{3}\t,NPU:{4}\n", block.op, mebibytes(block.bytes) * 1024,
                   asMicros(block.life.begin), asMicros(block.life.end), m_device);
}

/// It comes last, as much of it does in real traces.
void DemoTextWriter::writeMetadata()
{
    std::vector<std::string> events;
    const auto add = [&](TraceLayer layer, int thread, std::string_view name, std::string_view key,
                         const nlohmann::json& value) {
        events.push_back(fmt::format(R"({{"ph": "M", "name": "{}", "pid": {}, "tid": {}, "args": {{"{}": {}}}}})", name,
                                     pidOf(layer), thread, key, value.dump()));
    };

    using enum TraceLayer;
    for (const auto& [layer, name] : {std::pair(Python, "Python"),
                                      {Mstx, "python"},
                                      {Cann, "CANN"},
                                      {Hardware, "Ascend Hardware"},
                                      {Frequency, "AI Core Freq"},
                                      {Communication, "Communication"},
                                      {Hbm, "HBM"}}) {
        add(layer, 0, "process_name", "name", name);
        add(layer, 0, "process_labels", "labels", layer < Hardware ? "CPU" : fmt::format("NPU {}", m_device));
        add(layer, 0, "process_sort_index", "sort_index", static_cast<int>(layer));
    }
    for (const int stream : {DemoJob::computeStream, DemoJob::communicationStream})
        add(Hardware, stream, "thread_name", "name", fmt::format("Stream {}", stream));
    add(Communication, 0, "thread_name", "name", fmt::format("Group {} Communication", DemoJob::group));
    add(Communication, 1, "thread_name", "name", "Plane 0");
    m_trace.print("{}]", fmt::join(events, ", "));
}

std::int64_t DemoTextWriter::finish()
{
    counter(TraceLayer::Frequency, "AI Core Freq", "MHz", m_lastTime, demoFrequency);
    writeMetadata();
    for (fmt::ostream* file : {&m_trace, &m_kernels, &m_memory, &m_blocks})
        file->close();
    return m_events;
}

} // namespace faultline::app

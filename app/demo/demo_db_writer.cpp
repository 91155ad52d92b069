#include "app/demo/demo_db_writer.h"

#include "app/demo/demo_figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace faultline::app {
namespace {

constexpr std::int64_t noValue = UINT32_MAX;
constexpr std::int64_t firstMstxConnection = 4'000'000'001;
constexpr std::int64_t bfloat16 = 11;
constexpr std::optional<std::int64_t> null;

constexpr const char* vendorSchema = R"(
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;
CREATE TABLE META_DATA (name TEXT, value TEXT);
CREATE TABLE HOST_INFO (hostUid TEXT, hostName TEXT);
CREATE TABLE NPU_INFO (id INTEGER, name TEXT);
CREATE TABLE RANK_DEVICE_MAP (rankId INTEGER, deviceId INTEGER);
CREATE TABLE SESSION_TIME_INFO (startTimeNs INTEGER, endTimeNs INTEGER);
CREATE TABLE STRING_IDS (id INTEGER PRIMARY KEY, value TEXT);
CREATE TABLE STEP_TIME (id INTEGER, startNs INTEGER, endNs INTEGER);
CREATE TABLE PYTORCH_API (startNs TEXT, endNs TEXT, globalTid INTEGER, connectionId INTEGER, name INTEGER,
    sequenceNumber INTEGER, fwdThreadId INTEGER, inputDtypes INTEGER, inputShapes INTEGER, callchainId INTEGER,
    type INTEGER);
CREATE TABLE CONNECTION_IDS (id INTEGER, connectionId INTEGER);
CREATE TABLE PYTORCH_CALLCHAINS (id INTEGER, stack INTEGER, stackDepth INTEGER);
CREATE TABLE CANN_API (startNs INTEGER, endNs INTEGER, type INTEGER, globalTid INTEGER,
    connectionId INTEGER PRIMARY KEY, name INTEGER);
CREATE TABLE TASK (startNs INTEGER, endNs INTEGER, deviceId INTEGER, connectionId INTEGER, globalTaskId INTEGER,
    globalPid INTEGER, taskType INTEGER, contextId INTEGER, streamId INTEGER, taskId INTEGER, modelId INTEGER);
CREATE INDEX TaskIndex ON TASK (startNs, globalTaskId);
CREATE TABLE COMPUTE_TASK_INFO (name INTEGER, globalTaskId INTEGER PRIMARY KEY, blockNum INTEGER,
    mixBlockNum INTEGER, taskType INTEGER, opType INTEGER, inputFormats INTEGER, inputDataTypes INTEGER,
    inputShapes INTEGER, outputFormats INTEGER, outputDataTypes INTEGER, outputShapes INTEGER, attrInfo INTEGER,
    opState INTEGER, hf32Eligible INTEGER);
CREATE TABLE TASK_PMU_INFO (globalTaskId INTEGER, name INTEGER, value NUMERIC);
CREATE TABLE COMMUNICATION_OP (opName INTEGER, startNs INTEGER, endNs INTEGER, connectionId INTEGER,
    groupName INTEGER, opId INTEGER PRIMARY KEY, relay INTEGER, retry INTEGER, dataType INTEGER, algType INTEGER,
    count NUMERIC, opType INTEGER, deviceId INTEGER, rankSize INTEGER);
CREATE TABLE COMMUNICATION_TASK_INFO (name INTEGER, globalTaskId INTEGER, taskType INTEGER, planeId INTEGER,
    groupName INTEGER, notifyId INTEGER, rdmaType INTEGER, srcRank INTEGER, dstRank INTEGER, transportType INTEGER,
    size INTEGER, dataType INTEGER, linkType INTEGER, opId INTEGER, isMaster INTEGER);
CREATE TABLE MSTX_EVENTS (startNs INTEGER, endNs INTEGER, eventType INTEGER, rangeId INTEGER, category INTEGER,
    message INTEGER, globalTid INTEGER, endGlobalTid INTEGER, domainId INTEGER, connectionId INTEGER);
CREATE TABLE MEMORY_RECORD (component INTEGER, timestamp INTEGER, totalAllocated INTEGER, totalReserved INTEGER,
    totalActive INTEGER, streamPtr INTEGER, deviceId INTEGER);
CREATE TABLE OP_MEMORY (name INTEGER, size INTEGER, allocationTime INTEGER, releaseTime INTEGER,
    activeReleaseTime INTEGER, duration INTEGER, activeDuration INTEGER, streamPtr INTEGER, deviceId INTEGER);
CREATE TABLE AICORE_FREQ (deviceId INTEGER, timestampNs NUMERIC, freq INTEGER);
CREATE TABLE HBM (deviceId INTEGER, timestampNs INTEGER, bandwidth NUMERIC, hbmId INTEGER, type INTEGER);
INSERT INTO META_DATA VALUES ('SCHEMA_VERSION', '1.2.0'), ('SCHEMA_VERSION_MAJOR', '1'),
    ('SCHEMA_VERSION_MINOR', '2'), ('SCHEMA_VERSION_MICRO', '0');
)";

} // namespace

template<typename... Values>
void DemoDbWriter::insert(std::string_view table, const Values&... values)
{
    auto statement = m_inserts.find(table);
    if (statement == m_inserts.end()) {
        const std::vector<char> places(sizeof...(values), '?');
        statement =
            m_inserts
                .emplace(table,
                         m_database.prepare(fmt::format("INSERT INTO {} VALUES ({})", table, fmt::join(places, ","))))
                .first;
    }
    statement->second.with(values...).run();
}

DemoDbWriter::DemoDbWriter(const Path& path, const DemoJob& job, int rank)
    : m_job(job), m_rank(rank), m_device(DemoJob::deviceOf(rank)), m_database(path, Database::Access::Create)
{
    m_database.execute(vendorSchema);
    insert("HOST_INFO", std::to_string(9000 + rank / DemoJob::devicesPerHost), DemoJob::hostOf(rank));
    insert("NPU_INFO", m_device, "Ascend910B");
    insert("RANK_DEVICE_MAP", rank, m_device);
    insert("AICORE_FREQ", m_device, DemoJob::start, demoFrequency);
}

std::int64_t DemoDbWriter::string(std::string_view text)
{
    const auto [entry, isNew] = m_strings.try_emplace(std::string(text), std::ssize(m_strings));
    if (isNew)
        insert("STRING_IDS", entry->second, text);
    return entry->second;
}

std::int64_t DemoDbWriter::globalTid(DemoThread thread) const
{
    const std::int64_t pid = DemoJob::pidOf(m_rank);
    return pid << 32 | (pid + static_cast<std::int64_t>(thread));
}

std::int64_t DemoDbWriter::addCallChain(const DemoOperator& op)
{

    int depth = 0;
    for (const std::string_view frame : demoCallStack(op)) {
        insert("PYTORCH_CALLCHAINS", m_chains, string(frame), depth);
        ++depth;
    }
    return m_chains++;
}

void DemoDbWriter::hostCall(const DemoHostCall& call)
{
    ++m_events;
    if (call.type < DemoHostCall::Operator) {
        insert("CANN_API", call.time.begin, call.time.end, call.type, globalTid(call.thread), call.connection,
               string(call.name));
        return;
    }

    std::optional<std::int64_t> link;
    if (call.connection) {
        link = m_links++;
        insert("CONNECTION_IDS", link, call.connection);
    }

    const bool isOuter = call.op && call.name == call.op->name;
    insert("PYTORCH_API", call.time.begin, call.time.end, globalTid(call.thread), link, string(call.name),
           call.sequence, null, null, isOuter ? std::optional(string(call.op->inputShapes)) : null,
           isOuter ? std::optional(addCallChain(*call.op)) : null, call.type);
}

std::int64_t DemoDbWriter::addTask(const DemoTask& task, std::string_view type, std::int64_t context)
{
    ++m_events;
    m_lastTime = std::max(m_lastTime, task.time.end);
    insert("TASK", task.time.begin, task.time.end, m_device, task.connection, m_tasks, DemoJob::pidOf(m_rank),
           string(type), context, task.stream, task.task, noValue);
    return m_tasks++;
}

void DemoDbWriter::addPmuFigures(std::int64_t task, Nanos duration, DemoCore core)
{
    insert("TASK_PMU_INFO", task, string(core == DemoCore::Vector ? "aiv_total_time" : "aic_total_time"), duration);
    for (const auto& [pipe, usual] : traitsOf(core).pipeRatios) {
        const double ratio = demoPipeRatio(usual, duration);
        insert("TASK_PMU_INFO", task, string(fmt::format("{}_ratio", pipe)), ratio);
        insert("TASK_PMU_INFO", task, string(fmt::format("{}_time", pipe)),
               std::round(ratio * static_cast<double>(duration)));
    }
}

void DemoDbWriter::kernel(const DemoTask& task, const DemoOperator& op)
{
    const DemoCoreTraits& core = traitsOf(op.core);
    const std::int64_t id = addTask(task, core.taskType, noValue);
    insert("COMPUTE_TASK_INFO", string(demoKernelName(op)), id, core.blocks, core.mixBlocks, string(core.coreType),
           string(op.kernelType), string(perTensor("ND", op.inputShapes)), string(perTensor("DT_BF16", op.inputShapes)),
           string(fmt::format("\"{}\"", op.inputShapes)), string("ND"), string("DT_BF16"),
           string(fmt::format("\"{}\"", op.outputShape)), string("N/A"), string("dynamic"), string("NO"));
    addPmuFigures(id, task.time.length(), op.core);

    for (const auto& [time, bandwidth] : demoHbmReadings(task, op))
        insert("HBM", m_device, time, bandwidth, 0, string("read"));
}

void DemoDbWriter::control(const DemoTask& task, std::string_view type)
{
    addTask(task, type, noValue);
}

void DemoDbWriter::collective(const DemoCollective& collective)
{
    const DemoTask& whole = collective.whole;
    const std::int64_t name = string(demoCollectiveName(collective));
    const std::int64_t group = string(DemoJob::group);
    insert("COMMUNICATION_OP", name, whole.time.begin, whole.time.end, whole.connection, group, collective.index, 0, 0,
           bfloat16, string("MESH-RING"), collective.elements, string("hcom_allReduce_"), m_device, m_job.size.ranks);
    addTask(whole, "AI_CORE", noValue); // The wrapper, which is no event: it and the operation count as one.

    const int peer = (m_rank + 1) % m_job.size.ranks;
    const bool isRemote = DemoJob::hostOf(peer) != DemoJob::hostOf(m_rank);
    std::int64_t context = 0;
    for (const auto& [type, time] : demoCollectiveSteps(collective, isRemote)) {
        const bool isWait = type == "Notify_Wait";
        const std::int64_t id =
            addTask({.time = time, .stream = whole.stream, .task = whole.task, .connection = whole.connection},
                    isWait ? "Notify Wait" : "SDMA", context);
        ++context;
        insert("COMMUNICATION_TASK_INFO", name, id, string(type), 0, group, INT64_MAX, 65535, m_rank, peer,
               isRemote ? 1 : 0, isWait ? 0 : collective.elements, isWait ? 65535 : bfloat16, isRemote ? 3 : 1,
               collective.index, 1);
    }
}

void DemoDbWriter::range(const DemoRange& range)
{
    ++m_events;
    const std::int64_t connection = firstMstxConnection + m_ranges++;
    insert("MSTX_EVENTS", range.time.begin, range.time.end, range.time.length() == 0 ? 0 : 2, noValue, noValue,
           string(range.message), globalTid(range.thread), globalTid(range.thread), string(range.domain), connection);
    if (range.onDevice)
        addTask({.time = range.onDevice->time,
                 .stream = range.onDevice->stream,
                 .task = range.onDevice->task,
                 .connection = connection},
                "MsTx", noValue);
}

void DemoDbWriter::step(int number, TimeRange time)
{
    insert("STEP_TIME", number, time.begin, time.end);
}

void DemoDbWriter::allocated(Nanos time, std::int64_t totalBytes)
{
    m_reservedBytes = demoReservedBytes(m_reservedBytes, totalBytes);
    insert("MEMORY_RECORD", string("PTA"), time, totalBytes, m_reservedBytes, totalBytes, null, m_device);
}

void DemoDbWriter::released(const DemoBlock& block)
{
    insert("OP_MEMORY", string(block.op), block.bytes, block.life.begin, block.life.end, block.life.end,
           block.life.length(), block.life.length(), null, m_device);
}

std::int64_t DemoDbWriter::finish()
{
    insert("AICORE_FREQ", m_device, m_lastTime, demoFrequency);
    insert("SESSION_TIME_INFO", DemoJob::start, m_lastTime);
    m_database.execute("COMMIT");
    return m_events;
}

} // namespace faultline::app

#include "tests/support/profile_fixture.h"

#include "core/base/sqlite/sqlite.h"

#include <map>

namespace faultline {
namespace {

using StringIds = std::map<std::string, std::int64_t>;

constexpr const char* baseProfile = R"sql(
PRAGMA synchronous = OFF;
CREATE TABLE STRING_IDS (id INTEGER PRIMARY KEY, value TEXT);
CREATE TABLE META_DATA (name TEXT, value TEXT);
INSERT INTO META_DATA VALUES ('SCHEMA_VERSION', '1.0.0'), ('ENV_VARIABLES', '{"HF_TOKEN": "hunter2", "TASK_QUEUE_ENABLE": "1"}');
CREATE TABLE HOST_INFO (hostUid TEXT, hostName TEXT);
INSERT INTO HOST_INFO VALUES ('17', 'node-a');
CREATE TABLE RANK_DEVICE_MAP (rankId INTEGER, deviceId INTEGER);
INSERT INTO RANK_DEVICE_MAP VALUES (3, 1);
CREATE TABLE STEP_TIME (id INTEGER, startNs INTEGER, endNs INTEGER);
INSERT INTO STEP_TIME VALUES (7, 1000, 9000);

CREATE TABLE PYTORCH_API (startNs TEXT, endNs TEXT, globalTid INTEGER, connectionId INTEGER, name INTEGER,
    sequenceNumber INTEGER, callchainId INTEGER, type INTEGER);
INSERT INTO PYTORCH_API VALUES
    (1200, 1800, 5 << 32 | 5, 1, S('aclnnMul'), NULL, NULL, 50001),
    (1100, 1900, 5 << 32 | 5, 3, S('aten::mul'), 40, 0, 50001),
    (1000, 9000, 5 << 32 | 5, NULL, S('ProfilerStep#7'), NULL, NULL, 50001),
    (1500, 1600, 5 << 32 | 5, 2, S('Enqueue'), NULL, NULL, 50002),
    (2000, 2900, 5 << 32 | 6, 2, S('Dequeue@aclnnMul'), NULL, NULL, 50002),
    (1050, 1500, 5 << 32 | 5, NULL, S('model.py(3): forward'), NULL, NULL, 50003),
    (4000, 4500, 5 << 32 | 5, 4, S('HcclAllreduce'), NULL, NULL, 50001),
    (7000, 7500, 5 << 32 | 7, 3, S('MulBackward0'), 40, NULL, 50001);
CREATE TABLE CONNECTION_IDS (id INTEGER, connectionId INTEGER);
INSERT INTO CONNECTION_IDS VALUES (1, 100), (2, 900), (3, 901), (4, 102);
CREATE TABLE PYTORCH_CALLCHAINS (id INTEGER, stack INTEGER, stackDepth INTEGER);
INSERT INTO PYTORCH_CALLCHAINS VALUES (0, S('train.py(9): main'), 1), (1, S('other'), 0), (0, S('model.py(3): forward'), 0);

CREATE TABLE CANN_API (startNs INTEGER, endNs INTEGER, type INTEGER, globalTid INTEGER, connectionId INTEGER, name INTEGER);
INSERT INTO CANN_API VALUES
    (2100, 2800, 20000, 5 << 32 | 6, 101, S('aclnnMul')),
    (2200, 2700, 10000, 5 << 32 | 6, 100, S('launch')),
    (4600, 4700, 10000, 5 << 32 | 6, 102, S('launch'));

CREATE TABLE TASK (startNs INTEGER, endNs INTEGER, deviceId INTEGER, connectionId INTEGER, globalTaskId INTEGER,
    taskType INTEGER, contextId INTEGER, streamId INTEGER, taskId INTEGER);
INSERT INTO TASK VALUES
    (3000, 3500, 1, 100, 0, S('KERNEL_AIVEC'), 4294967295, 2, 11),
    (4900, 6100, 1, 102, 1, S('AI_CORE'), 4294967295, 4, 12),
    (5000, 5600, 1, 102, 2, S('Notify Wait'), 0, 4, 12),
    (5400, 6000, 1, 102, 3, S('SDMA'), 1, 4, 12),
    (6500, 6500, 1, -1, 4, S('EVENT_RECORD'), 4294967295, 2, 13);
CREATE TABLE COMPUTE_TASK_INFO (name INTEGER, globalTaskId INTEGER, blockDim INTEGER, taskType INTEGER, opType INTEGER,
    inputShapes INTEGER);
INSERT INTO COMPUTE_TASK_INFO VALUES (S('Mul'), 0, 48, S('AI_VECTOR_CORE'), S('MulType'), S('"2,3;2,3"'));
CREATE TABLE TASK_PMU_INFO (globalTaskId INTEGER, name INTEGER, value NUMERIC);
INSERT INTO TASK_PMU_INFO VALUES (0, S('aiv_vec_ratio'), 0.25);
CREATE TABLE COMMUNICATION_OP (opName INTEGER, startNs INTEGER, endNs INTEGER, connectionId INTEGER, groupName INTEGER,
    opId INTEGER, dataType INTEGER, count NUMERIC);
INSERT INTO COMMUNICATION_OP VALUES (S('hcom_allReduce__1_0_1'), 5000, 6000, 102, S('world'), 1, 3, 1024);
CREATE TABLE COMMUNICATION_TASK_INFO (name INTEGER, globalTaskId INTEGER, taskType INTEGER, planeId INTEGER,
    groupName INTEGER, linkType INTEGER, opId INTEGER);
INSERT INTO COMMUNICATION_TASK_INFO VALUES
    (S('hcom_allReduce__1_0_1'), 2, S('Notify_Wait'), 0, S('world'), 65535, 1),
    (S('hcom_allReduce__1_0_1'), 3, S('Memcpy'), 1, S('world'), 1, 1);
)sql";

void stringIdFunction(sqlite3_context* context, int /*count*/, sqlite3_value** values)
{
    auto& ids = *static_cast<StringIds*>(sqlite3_user_data(context));
    sqlite3_result_int64(context, ids.try_emplace(std::string(textOf(values[0])), std::ssize(ids)).first->second);
}

} // namespace

Path writeProfile(const Path& path, const std::string& changes)
{
    std::filesystem::create_directories(path.parent_path());
    std::filesystem::remove(path);

    StringIds ids;
    Database database(path, Database::Access::Create);
    sqlite3_create_function(database.handle(), "S", 1, SQLITE_UTF8, &ids, stringIdFunction, nullptr, nullptr);
    database.execute(baseProfile + changes);

    if (database.scalar("SELECT count(*) FROM sqlite_schema WHERE name = 'STRING_IDS'") == 1) {
        for (const auto& [text, id] : ids)
            database.prepare("INSERT INTO STRING_IDS VALUES (?, ?)").with(id, text).run();
    }
    return path;
}

std::string mstxRows(const std::string& values)
{
    return "CREATE TABLE MSTX_EVENTS AS SELECT column1 AS startNs, column2 AS endNs, column3 AS eventType,"
           " S(column4) AS message, S(column5) AS domainId, column6 AS connectionId, 5 << 32 | 5 AS globalTid"
           " FROM (VALUES " +
           values + ");";
}

} // namespace faultline

#include "tests/support/fixtures.h"
#include "tests/support/profile_fixture.h"

namespace faultline {

class ProfileDb : public testing::Test {
protected:
    CasePointer import(const std::string& changes = {}) const
    {
        return scratch.open(writeProfile(scratch / "p.db", changes));
    }

    static Lines flowsOf(const CasePointer& source)
    {
        return query(source, "SELECT f.kind, a.name, b.name FROM flow f JOIN slice a ON a.id = slice_out JOIN slice b "
                             "ON b.id = slice_in ORDER BY 1, a.ts, b.ts");
    }

    static Lines argsOf(const CasePointer& source, const std::string& name)
    {
        return query(source,
                     "SELECT key, value FROM slice JOIN arg ON slice_id = id WHERE name = '" + name + "' ORDER BY ts");
    }

    Scratch scratch;
};

TEST_F(ProfileDb, PutsEachEventOnItsLane)
{
    const CasePointer source = import();
    EXPECT_THAT(
        query(source, "SELECT layer, t.name, depth, kind, s.name FROM slice s JOIN track t ON t.id = track_id WHERE "
                      "layer != 'Overlap Analysis' ORDER BY t.id, ts"),
        ElementsAre(
            "Python|Thread 5|0|op|ProfilerStep#7", "Python|Thread 5|1|op|aten::mul", "Python|Thread 5|2|op|aclnnMul",
            "Python|Thread 5|3|queue|Enqueue", "Python|Thread 5|1|op|HcclAllreduce",
            "Python|Thread 5 (Python stack)|0|python|model.py(3): forward", "Python|Thread 6|0|queue|Dequeue@aclnnMul",
            "Python|Thread 7|0|op|MulBackward0", "CANN|Thread 6|0|api|AscendCL@aclnnMul",
            "CANN|Thread 6|1|api|Node@launch", "CANN|Thread 6|0|api|Node@launch",
            "Ascend Hardware|Stream 2|0|kernel|Mul", "Ascend Hardware|Stream 2|0|task|EVENT_RECORD",
            "Communication|Group world Communication|0|collective|hcom_allReduce__1_0_1",
            "Communication|Plane 0|0|comm_task|Notify_Wait", "Communication|Plane 1|0|comm_task|Memcpy"));
    EXPECT_THAT(source->importReport().at(0).text.english(), HasSubstr("wrapper tasks left out: 1"));
    EXPECT_THAT(warningsOf(source), IsEmpty());
}

TEST_F(ProfileDb, ReadsTheTablesOfA950)
{
    const CasePointer source = import(R"(
        INSERT INTO STRING_IDS VALUES (9001, 'LoopGroup'), (9002, '{"Die Id": 1}'), (9003, 'Send'), (9004, 'D-DIE0'), (9005, 'mac_ratio'), (9006, 'AIC');
        CREATE TABLE CCU (deviceId, globalTaskId, name, startNs, endNs, args);
        INSERT INTO CCU VALUES (0, 1, 9001, 100, 150, 9002);
        CREATE TABLE DPU_TASK (dpuDeviceId, globalTid, startNs, endNs, globalTaskId, streamId, taskId, opName, args);
        INSERT INTO DPU_TASK VALUES (1, 5, 110, 130, 2, 4, 7, 9003, 9002);
        CREATE TABLE UB (deviceId, portId, timestampNs, rxUdmaBind, txUdmaBind);
        INSERT INTO UB VALUES (0, 3, 100, 11, 12);
        CREATE TABLE SIO (deviceId, name, timestampNs, rxReq, rxRsp, rxSnp, rxDat, txReq, txRsp, txSnp, txDat);
        INSERT INTO SIO VALUES (0, 9004, 100, 1, 2, 3, 4, 5, 6, 7, 8);
        CREATE TABLE SAMPLE_PMU_TIMELINE (deviceId, timestampNs, totalCycle, usage, freq, coreId, coreType);
        INSERT INTO SAMPLE_PMU_TIMELINE VALUES (0, 120, 1, 1, 1, 2, 9006), (0, 190, 1, 1, 1, 2, 9006);
        CREATE TABLE SAMPLE_PMU_SUMMARY (deviceId, metric, value, coreId, coreType);
        INSERT INTO SAMPLE_PMU_SUMMARY VALUES (0, 9005, 0.5, 2, 9006);)");
    EXPECT_THAT(warningsOf(source), IsEmpty());
    EXPECT_THAT(query(source, "SELECT t.name, s.name, dur FROM slice s JOIN track t ON t.id = track_id WHERE kind = "
                              "'other' AND ts < 200 ORDER BY ts"),
                ElementsAre("CCU|LoopGroup|50", "DPU 1 Stream 4|Send|20", "AIC Core 2|AIC Core 2|70"));
    EXPECT_THAT(argsOf(source, "AIC Core 2"), ElementsAre("mac_ratio|0.5"));
    EXPECT_THAT(
        query(source, "SELECT name, value FROM counter JOIN track ON id = track_id"),
        testing::IsSupersetOf({testing::StartsWith("Port 3 txUdmaBind|12"), testing::StartsWith("D-DIE0 txDat|8")}));
}

TEST_F(ProfileDb, ReadsIdentityStepsAndArguments)
{
    const CasePointer source = import();
    EXPECT_THAT(query(source, "SELECT host, c.rank, step, ts, dur FROM capture c JOIN step"),
                ElementsAre("node-a|3|7|1000|8000"));
    EXPECT_THAT(query(source, "SELECT device, stream, task, type, core FROM kernel"),
                ElementsAre("1|2|11|MulType|AI_VECTOR_CORE"));
    EXPECT_THAT(argsOf(source, "Mul"),
                testing::IsSupersetOf({"Input Shapes|2,3;2,3", "Block Num|48", "aiv_vec_ratio|0.25"}));
    EXPECT_THAT(argsOf(source, "aten::mul"), Contains("Call stack|model.py(3): forward;\r\ntrain.py(9): main"));
    EXPECT_THAT(argsOf(source, "Memcpy"), Contains("link type|HCCS"));
    EXPECT_THAT(argsOf(source, "Notify_Wait"), Not(Contains(HasSubstr("link type"))));
    EXPECT_THAT(readFile(source->path()), Not(HasSubstr("hunter2")));
    EXPECT_THAT(source->captures().front().properties, Contains(testing::Pair("TASK_QUEUE_ENABLE", "1")));
}

TEST_F(ProfileDb, KeepsEveryNanosecondOfTextTimestamps)
{
    const CasePointer source = import(
        "UPDATE PYTORCH_API SET startNs = '1736414119641640111', endNs = '1736414119641640114' WHERE type = 50003;");
    EXPECT_THAT(query(source, "SELECT ts, dur FROM slice WHERE kind = 'python'"), ElementsAre("1736414119641640111|3"));
}

TEST_F(ProfileDb, LinksOperatorQueueLaunchAndKernel)
{
    EXPECT_THAT(flowsOf(import()),
                ElementsAre("HostToDevice|Node@launch|Mul", "HostToDevice|Node@launch|hcom_allReduce__1_0_1",
                            "async_npu|aclnnMul|Mul", "async_npu|HcclAllreduce|hcom_allReduce__1_0_1",
                            "async_task_queue|Enqueue|Dequeue@aclnnMul", "fwdbwd|aten::mul|MulBackward0"));
}

TEST_F(ProfileDb, QueueAndAutogradIdsMayCollideWithLaunchIds)
{
    const Lines clean = flowsOf(import());
    EXPECT_EQ(flowsOf(import("UPDATE CONNECTION_IDS SET connectionId = 100 WHERE connectionId IN (900, 901);")), clean);
}

TEST_F(ProfileDb, PrefersBlockNumToTheNewBlockDim)
{
    const CasePointer source =
        import("ALTER TABLE COMPUTE_TASK_INFO ADD blockNum DEFAULT 20; ALTER TABLE COMPUTE_TASK_INFO ADD gridDim;");
    EXPECT_THAT(argsOf(source, "Mul"), testing::IsSupersetOf({"Block Num|20", "Block Dim|48"}));
    EXPECT_THAT(warningsOf(source), IsEmpty());
}

TEST_F(ProfileDb, ReadsTheSchemaOfEarly2024)
{
    const CasePointer source = import(R"(
        DROP TABLE META_DATA; DROP TABLE HOST_INFO; DROP TABLE RANK_DEVICE_MAP; DROP TABLE STEP_TIME;
        ALTER TABLE COMPUTE_TASK_INFO RENAME blockDim TO block_dim; ALTER TABLE TASK ADD depth;
        CREATE TABLE ENUM_MEMORY AS SELECT 1 AS id, 'device' AS name;
        CREATE TABLE NPU_MEM AS SELECT 1 AS type, 64 AS hbm, 1000 AS timestampNs, 1 AS deviceId;
        CREATE TABLE MEMORY_RECORD AS SELECT S('PTA') AS component, 1100 AS time_stamp, 512 AS total_allocated, 1 AS device_id;)");
    EXPECT_THAT(argsOf(source, "Mul"), Contains("Block Num|48"));
    EXPECT_THAT(query(source, "SELECT name, ts, value FROM counter JOIN track ON id = track_id ORDER BY ts"),
                ElementsAre("device HBM|1000|64", "PTA Allocated|1100|512"));
    EXPECT_THAT(query(source, "SELECT host, c.rank, step FROM capture c JOIN step"), ElementsAre("null|null|7"));
    EXPECT_THAT(warningsOf(source), IsEmpty());
}

TEST_F(ProfileDb, ShowsPlaceholdersWhenMsmonitorNeverWroteItsStrings)
{
    const CasePointer source = import("DROP TABLE STRING_IDS;");
    EXPECT_THAT(query(source, "SELECT name FROM kernel"), ElementsAre(testing::StartsWith("<string ")));
    EXPECT_THAT(warningsOf(source), ElementsAre(HasSubstr("STRING_IDS is missing")));
}

TEST_F(ProfileDb, GivesEachRunOfAReplayedKernelItsOwnFigures)
{
    const std::string replay = "INSERT INTO TASK VALUES (8000, 8100, 1, 100, 0, S('KERNEL_AIVEC'), 4294967295, 2, 11);";
    const std::string sql =
        "SELECT ts, value FROM kernel JOIN arg USING (slice_id) WHERE key = 'aiv_vec_ratio' ORDER BY ts";
    EXPECT_THAT(query(import(replay + "INSERT INTO TASK_PMU_INFO VALUES (0, S('aiv_vec_ratio'), 0.5);"), sql),
                ElementsAre("3000|0.25", "8000|0.5"));

    const CasePointer measuredOnce = import(replay);
    EXPECT_THAT(query(measuredOnce, sql), IsEmpty());
    EXPECT_THAT(warningsOf(measuredOnce), ElementsAre(HasSubstr("PMU figures (1) were left out")));
}

TEST_F(ProfileDb, SortsCountersIntoSeriesByText)
{
    const CasePointer source = import(R"(
        INSERT INTO STRING_IDS VALUES (5000, 'read');
        CREATE TABLE HBM (deviceId, timestampNs, bandwidth, hbmId, type);
        INSERT INTO HBM VALUES (1, 30, 7.5, 0, S('read')), (1, 10, 5, 0, 5000), (1, 20, 9, 1, S('write'));
        CREATE TABLE CPU_USAGE AS SELECT 40 AS timestampNs, 2 AS cpuId, 99 AS usage;)");
    EXPECT_THAT(
        query(source, "SELECT layer, name, ts, value FROM counter JOIN track ON id = track_id ORDER BY name, ts"),
        ElementsAre("Host counters|CPU 2 usage|40|99", "Device counters|HBM 0 read bandwidth|10|5",
                    "Device counters|HBM 0 read bandwidth|30|7.5", "Device counters|HBM 1 write bandwidth|20|9"));
}

TEST_F(ProfileDb, PairsTheAllocationsOfGe)
{
    const CasePointer source = import(R"(
        CREATE TABLE NPU_OP_MEM (operatorName, addr, type, size, timestampNs, deviceId);
        INSERT INTO NPU_OP_MEM VALUES (S('a'), 8, S('release'), 64, 20, 1), (S('a'), 8, S('allocate'), 64, 10, 1), (S('b'), 8, S('allocate'), 32, 30, 1);)");
    EXPECT_THAT(query(source, "SELECT name, bytes, ts, release_ts FROM allocation"),
                ElementsAre("a|64|10|20", "b|32|30|null"));
}

TEST_F(ProfileDb, LinksMstxCallRangeAndTwin)
{
    const CasePointer source = import(mstxRows("(10, 50, 2, 'fwd', 'train', 4000000001), (30, 70, 2, '读取', 'train', "
                                               "4000000000), (80, 80, 3, 'mark', '', 4294967295)") +
                                      R"(
        INSERT INTO TASK VALUES (2900, 3600, 1, 4000000001, 8, S('MsTx'), 4294967295, 2, 1), (3700, 3700, 1, 4000000000, 9, S('MsTx'), 4294967295, 2, 2);
        INSERT INTO PYTORCH_API VALUES (5, 8, 5 << 32 | 5, 5, S('mstx_range_start_op'), NULL, NULL, 50004);
        INSERT INTO CONNECTION_IDS VALUES (5, 4000000001);)");
    EXPECT_THAT(query(source, "SELECT name, domain, dur, device_ts, device_dur FROM mstx ORDER BY ts"),
                ElementsAre("fwd|train|40|2900|700", "读取|train|40|null|null", "mark|default|0|null|null"));
    EXPECT_THAT(flowsOf(source), AllOf(Contains("MSTX|fwd|fwd"), Contains("mstx_call|mstx_range_start_op|fwd")));
    EXPECT_THAT(query(source, "SELECT name FROM slice WHERE kind = 'mstx_device' ORDER BY ts"),
                ElementsAre("fwd", "MsTx"));
}

TEST_F(ProfileDb, ACaptureOfNothingButMstxIsNormal)
{
    std::string changes =
        mstxRows("(0, 90, 2, 'step 4', 'default', 4000000001), (10, 20, 2, 'dataloader', 'default', 4000000002)");
    for (const std::string table :
         {"PYTORCH_API", "CONNECTION_IDS", "PYTORCH_CALLCHAINS", "CANN_API", "TASK", "COMPUTE_TASK_INFO",
          "TASK_PMU_INFO", "COMMUNICATION_OP", "COMMUNICATION_TASK_INFO", "STEP_TIME"})
        changes += "DROP TABLE " + table + ";";

    const CasePointer source = import(changes);
    EXPECT_THAT(query(source, "SELECT role FROM mstx ORDER BY ts"), ElementsAre("step", "dataloader"));
    EXPECT_THAT(query(source, "SELECT step, dur FROM step"), ElementsAre("4|90"));
    EXPECT_THAT(warningsOf(source), IsEmpty());
}

TEST_F(ProfileDb, TakesTheRankFromTheFilesAroundIt)
{
    const std::string noRank = "UPDATE RANK_DEVICE_MAP SET rankId = -1;";
    writeProfile(scratch / "job/a/ASCEND_PROFILER_OUTPUT/renamed.dat", noRank);
    scratch.write("job/a/profiler_info_9.json", R"({"rank_id": "11"})");
    writeProfile(scratch / "job/b/ascend_pytorch_profiler_12.db", noRank);
    writeProfile(scratch / "job/PROF_1/msprof_20260101000000.db", noRank);
    scratch.write("job/PROF_1/device_0/info.json.0", R"({"rank_id": 13})");
    writeProfile(scratch / "job/PROF_2/msprof_20260101000000.db", noRank);
    EXPECT_THAT(query(scratch.open(scratch / "job"), "SELECT rank FROM capture"),
                ElementsAre("11", "12", "13", "null"));
}

TEST_F(ProfileDb, ReadsEachCaptureOnce)
{
    writeProfile(scratch / "job/w_ascend_pt/ASCEND_PROFILER_OUTPUT/ascend_pytorch_profiler_3.db");
    writeProfile(scratch / "job/w_ascend_pt/PROF_1/msprof_20260101000000.db");
    writeProfile(scratch / "job/PROF_2/msprof_20260101000000.db");
    writeProfile(scratch / "job/PROF_2/msprof_20260102000000.db", "UPDATE RANK_DEVICE_MAP SET rankId = 4;");
    writeProfile(scratch / "job/PROF_2/device_0/sqlite/task.db");
    EXPECT_THAT(query(scratch.open(scratch / "job"), "SELECT rank, label FROM capture"),
                ElementsAre("3|w_ascend_pt", "4|PROF_2"));
}

} // namespace faultline

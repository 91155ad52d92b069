#include "core/base/path.h"
#include "core/base/sqlite/sqlite.h"
#include "tests/support/fixtures.h"
#include "tests/support/profile_fixture.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace faultline {

namespace {

const QString kernelCsv =
    "Step Id,Device_id,Task ID,Stream ID,Name,Type,Accelerator Core,Start Time(us),Duration(us),Block Dim,Input "
    "Shapes,Context ID,aiv_time(us),aiv_vec_ratio\n"
    "7,1,40,2,Mul,MulV2,AI_VECTOR_CORE,1736412474730135.222\t,1055.5,48,\"\"\"32x3\"\"\",N/A,50.25,0.5\n"
    "7,1,N/A,N/A,hcom_allReduce__271_0_1,hcom_allReduce_,HCCL,\"1736412474731000.001\t\",500.25,0,N/A,N/A,N/A,N/A\n";

Lines contentOf(const CasePointer& source)
{
    return query(source, "SELECT t.name, s.name, ts, dur, kind, (SELECT group_concat(key || '=' || value) FROM arg "
                         "WHERE slice_id = s.id)"
                         " FROM slice s JOIN track t ON t.id = track_id WHERE kind != 'other' ORDER BY ts");
}

} // namespace

class Tables : public testing::Test {
protected:
    Result<CasePointer> openKernels(const QByteArray& bytes)
    {
        return scratch.tryOpen(
            {scratch.write(Path(std::to_string(++m_count)) / "kernel_details.csv", bytes.toStdString())});
    }

    Scratch scratch;

private:
    int m_count = 0;
};

TEST_F(Tables, AKernelListAloneGivesDeviceLanesStepsAndOverlap)
{
    const CasePointer source = required(openKernels(kernelCsv.toUtf8()));

    EXPECT_THAT(
        contentOf(source),
        ElementsAre(
            "Stream 2|Mul|1736412474730135222|1055500|kernel|Type=MulV2,Accelerator Core=AI_VECTOR_CORE,Input "
            "Shapes=32x3,Block Num=48,aiv_total_time=50250,aiv_vec_ratio=0.5,Task Id=40",
            "Group …271 "
            "Communication|hcom_allReduce__271_0_1|1736412474731000001|500250|collective|Type=hcom_allReduce_"));
    EXPECT_THAT(query(source, "SELECT step, dur FROM step"), ElementsAre("7|1365029"));
    EXPECT_THAT(query(source, "SELECT dur FROM slice WHERE name = 'Communication(Not Overlapped)'"),
                ElementsAre("309529"));
}

TEST_F(Tables, AsASpreadsheetSavesItTheResultIsTheSame)
{
    const Lines clean = contentOf(required(openKernels(kernelCsv.toUtf8())));
    const QString header = kernelCsv.section('\n', 0, 0);
    const QString european = QString(kernelCsv).replace(',', ';').replace('.', ',');

    const std::vector<QByteArray> forms = {
        "\xef\xbb\xbf" + QString(kernelCsv).replace("\n", "\r\n").toUtf8(),
        european.toUtf8(),
        QString(european).replace("135,222", "135.222").toUtf8(),
        ("sep=;\n" + QString(european).replace("1055,5", "1.055,5")).toUtf8(),
        QString(kernelCsv).replace("1055.5", "\"1,055.5\"").toUtf8(),
        QString(kernelCsv).replace(header, header.toUpper()).toUtf8(),
        ("Kernels of run 3\n\n" + QString(kernelCsv).replace("\n", "\n,,,\n\n")).toUtf8(),
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
            .encode(QString(kernelCsv).remove('\t').replace(',', '\t')),
        kernelCsv.trimmed().toUtf8()};
    for (const QByteArray& form : forms) {
        const CasePointer source = required(openKernels(form));
        EXPECT_EQ(contentOf(source), clean) << form.toStdString();
        EXPECT_THAT(warningsOf(source), IsEmpty());
    }
}

TEST_F(Tables, TheFileDecidesWhatALoneMarkMeans)
{
    const auto durationOf = [&](const char* rows) {
        return query(required(openKernels(rows)), "SELECT dur FROM kernel");
    };

    EXPECT_THAT(durationOf("Name,Start Time(us),Duration(us)\na,\"1000,5\",\"55,161\"\n"), ElementsAre("55161"));
    EXPECT_THAT(durationOf("Name,Start Time(us),Duration(us)\na,1000.5,\"55,161\"\n"), ElementsAre("55161000"));
    EXPECT_THAT(durationOf("Name;Start Time(us);Duration(us)\na;1000,5;55.161\n"), ElementsAre("55161000"));
    EXPECT_THAT(durationOf("Name;Start Time(us);Duration(us)\na;1000.5;55.161\n"), ElementsAre("55161"));
}

TEST_F(Tables, CopiesAndRenamedFilesDoubleNothing)
{
    const std::string trace =
        R"([{"ph":"X","name":"Mul","pid":3,"ts":"1736412474730135.222","dur":1,"args":{"Task Type":"AI_CORE"}}])";
    for (const char* name : {"a/ASCEND_PROFILER_OUTPUT/kernel_details.csv",
                             "a/ASCEND_PROFILER_OUTPUT/kernel_details - Copy.csv", "b/kernels_rank4.csv"})
        scratch.write(name, kernelCsv.toStdString());
    scratch.write("b/trace_rank4.json", trace);

    EXPECT_THAT(query(scratch.open(scratch / "a"), "SELECT type FROM kernel"), ElementsAre("MulV2"));
    EXPECT_THAT(query(scratch.open(scratch / "b"), "SELECT rank, type FROM kernel"), ElementsAre("4|MulV2"));
}

TEST_F(Tables, TimesThatASpreadsheetRoundedAreRefusedByName)
{
    const QString rounded = QString(kernelCsv).replace(QRegularExpression(R"(1736412474\d+\.\d+)"), "1.7E+15");

    EXPECT_THAT(
        errorOf(openKernels(rounded.toUtf8())),
        AllOf(HasSubstr("kernel_details.csv"), HasSubstr("row 2 has the time 1.7E+15"), HasSubstr("spreadsheet")));
}

TEST_F(Tables, BadRowsAndACutAreReported)
{
    const CasePointer source = required(openKernels(
        (kernelCsv + "7,1,41,2,Add,Add,AI_CORE,later,1\n7,1,42,2,Add,Add,AI_CORE,1736412474740135.222\t,12").toUtf8()));

    EXPECT_THAT(query(source, "SELECT name FROM kernel"), ElementsAre("Mul"));
    EXPECT_THAT(warningsOf(source), ElementsAre(HasSubstr("cut off"), HasSubstr("The first is row 4")));
    EXPECT_THAT(errorOf(openKernels("Name,Type\nMul,Mul\n")), HasSubstr("Start Time(us)"));
}

TEST_F(Tables, TheKernelListDescribesATraceAndFillsWhatACutLost)
{
    scratch.write("a/kernel_details.csv", kernelCsv.toStdString());
    const Path trace = scratch.write(
        "a/trace_view.json",
        R"([{"ph":"X","name":"Mul","pid":3,"tid":2,"ts":"1736412474730135.222","dur":1055.5,"args":{"Task Type":"AI_CORE"}},{"ph)");

    const CasePointer source = scratch.open(trace);

    EXPECT_THAT(query(source, "SELECT device, type, core FROM kernel"), ElementsAre("1|MulV2|AI_VECTOR_CORE"));
    EXPECT_THAT(query(source, "SELECT count(*) FROM slice WHERE kind = 'collective'"), ElementsAre("1"));
}

TEST_F(Tables, MemoryAndMstxTablesTakeTheirUnitsFromTheHeader)
{
    scratch.write("a/npu_module_mem.csv", "Component,Timestamp(us),Total Reserved(KB),Device\nHCCL,5.5\t,2,NPU:3\n");
    scratch.write("a/operator_memory.csv",
                  "Name,Size(KB),Allocation Time(us),Release Time(us),Device Type\naten::empty,0.5,1.001,,NPU:3\n");
    scratch.write("a/msprof_tx_20260101000000.csv",
                  "Device_id,tid,event_type,Start_time(us),End_time(us),message,domain,Device Start_time(us),Device "
                  "End_time(us)\n3,7,start/end,1,4,load,io,5,6.5\n");

    const CasePointer source = scratch.open(scratch / "a");

    EXPECT_THAT(query(source, "SELECT device, name, ts, value FROM counter JOIN track ON id = track_id"),
                ElementsAre("3|HCCL Reserved|5500|2048"));
    EXPECT_THAT(query(source, "SELECT name, bytes FROM allocation"), ElementsAre("aten::empty|512"));
    EXPECT_THAT(query(source, "SELECT name, domain, dur, device_dur FROM mstx"), ElementsAre("load|io|3000|1500"));
}

TEST_F(Tables, CommunicationResultsAreTheSameFromJsonAndFromADatabase)
{
    scratch.write("json/communication.json", R"j({"step5": {"collective": {"hcom_allReduce__271_0_1@99271": {
        "Communication Time Info": {"Start Timestamp(us)": 1736412474731000.5, "Elapse Time(ms)": 0.5, "Transit Time(ms)": 0.125, "Wait Time(ms)": 0.25},
        "Communication Bandwidth Info": {"RDMA": {"Transit Size(MB)": 0, "Transit Time(ms)": 0, "Large Packet Ratio": 0},
            "HCCS": {"Transit Size(MB)": 2.5, "Transit Time(ms)": 0.125, "Large Packet Ratio": 1, "Size Distribution": {"1.25": [2, 0.1]}}}},
        "Total Op Info": {"Communication Time Info": {"Start Timestamp(us)": 0, "Elapse Time(ms)": 9, "Transit Time(ms)": 9}}}}})j");
    fs::create_directories(scratch / "db");
    Database(scratch / "db/analysis.db", Database::Access::Create)
        .execute(
            "CREATE TABLE CommAnalyzerTime AS SELECT 'hcom_allReduce__271_0_1' hccl_op_name, '99271' group_name, "
            "1736412474731000.5 start_timestamp, 0.5 elapse_time, 0.125 transit_time, 0.25 wait_time, 'step5' step;"
            "CREATE TABLE CommAnalyzerBandwidth AS SELECT 'HCCS' transport_type, 2.5 transit_size, 0.125 transit_time, "
            "1 large_packet_ratio, column1 package_size FROM (VALUES (1), (1.5))");

    for (const char* form : {"json", "db"}) {
        const CasePointer source = scratch.open(scratch / form);
        EXPECT_THAT(query(source, "SELECT step, group_name, ts, dur, wait_ns, idle_ns FROM vendor_collective"),
                    ElementsAre("5|99271|1736412474731000500|500000|250000|null"));
        EXPECT_THAT(query(source, "SELECT transport, bytes, transit_ns FROM vendor_bandwidth"),
                    ElementsAre("HCCS|2500000|125000"));
        EXPECT_THAT(query(source, "SELECT kind, dur FROM slice"), ElementsAre("collective|500000"));
    }
}

TEST_F(Tables, ClusterResultsOpenWithoutAnyCapture)
{
    scratch.write("c/cluster_step_trace_time.csv",
                  "Step,Type,Index,Computing,Free\n2,rank,5,1.5,2\n2,stage,\"(4, 5)\",3,4\n");
    scratch.write(
        "c/cluster_communication_matrix.json",
        R"j({"(0, 8)": {"step2": {"allreduce-total@7": {"0-8": {"Transport Type": "RDMA", "Transit Size(MB)": 1, "Transit Time(ms)": 2}}}}})j");

    const CasePointer source = scratch.open(scratch / "c");

    EXPECT_THAT(source->captures(), IsEmpty());
    EXPECT_THAT(query(source, "SELECT rank, stage_ranks, computing_ns FROM vendor_step"),
                ElementsAre("5|null|1500", "null|(4, 5)|3000"));
    EXPECT_THAT(query(source, "SELECT name, src_rank, dst_rank, transport FROM vendor_link"),
                ElementsAre("allreduce-total|0|8|RDMA"));
}

TEST_F(Tables, ATimestampInPlaceOfADurationIsUnknownAndCounted)
{
    const Path file = scratch.write("c/step_trace_time.csv", "Step,Computing,Free\n2,1772416800017251.945,2\n3,4,5\n");

    const CasePointer source = scratch.open(file);
    EXPECT_THAT(query(source, "SELECT computing_ns, free_ns FROM vendor_step"), ElementsAre("null|2000", "4000|5000"));
    EXPECT_THAT(warningsOf(source), ElementsAre(HasSubstr("unknown: 1, since they are too large to be true")));
}

TEST_F(Tables, ATimestampInPlaceOfASizeIsUnknownAndCounted)
{
    const Path file = scratch.write("c/static_op_mem.csv", "OpName,NodeIndexStart,NodeIndexEnd,Size(KB)\n"
                                                           "a,1,2,0.5\nb,1,2,772416800017251\n");

    const CasePointer source = scratch.open(file);
    EXPECT_THAT(query(source, "SELECT bytes FROM vendor_static_memory"), ElementsAre("512", "null"));
    EXPECT_THAT(warningsOf(source), ElementsAre(HasSubstr("unknown: 1, since they are too large to be true")));
}

TEST_F(Tables, ATimestampInPlaceOfTheSizeOfABlockIsUnknownAndCounted)
{
    const Path file = scratch.write("c/operator_memory.csv", "Name,Size(KB),Allocation Time(us)\n"
                                                             "a,0.5,10\nb,1772416800025541.336,20\n");

    const CasePointer source = scratch.open(file);
    EXPECT_THAT(query(source, "SELECT bytes FROM allocation"), ElementsAre("512", "null"));
    EXPECT_THAT(warningsOf(source), ElementsAre(HasSubstr("unknown: 1, since they are too large to be true")));
}

TEST_F(Tables, TextBesideADatabaseServesOnlyIfThatIsBroken)
{
    const Path output = "x_ascend_pt/ASCEND_PROFILER_OUTPUT";
    scratch.write(output / "kernel_details.csv", kernelCsv.toStdString());
    scratch.write("x_ascend_pt/PROF_1/mindstudio_profiler_output/op_summary_20260101000000.csv",
                  kernelCsv.toStdString());
    writeProfile(scratch / output / "ascend_pytorch_profiler_3.db");
    const std::string ofText = "SELECT count(*), (SELECT count(*) FROM kernel WHERE type = 'MulV2') FROM capture";

    EXPECT_THAT(query(scratch.open(scratch / "x_ascend_pt"), ofText), ElementsAre("1|0"));

    fs::resize_file(scratch / output / "ascend_pytorch_profiler_3.db", 200);
    EXPECT_THAT(query(scratch.open(scratch / "x_ascend_pt"), ofText), ElementsAre("1|1"));
}

TEST_F(Tables, ARawCaptureNamesTheCommandThatExportsIt)
{
    scratch.write("x_ascend_pt/FRAMEWORK/torch.op_range", "raw");
    scratch.write("x_ascend_pt/PROF_1/device_0/data/stars_soc.data.0.slice_0", "raw");
    scratch.write("PROF_2/host/data/api_event.data.0.slice_0", "raw");

    EXPECT_THAT(errorOf(scratch.tryOpen({scratch / "x_ascend_pt"})),
                AllOf(HasSubstr("analyse("), Not(HasSubstr("msprof --export"))));
    EXPECT_THAT(errorOf(scratch.tryOpen({scratch / "PROF_2"})), HasSubstr("msprof --export=on"));
}

} // namespace faultline

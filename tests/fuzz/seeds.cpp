#include "tests/fuzz/seeds.h"

#include "app/demo/demo.h"
#include "app/demo/demo_kernel.h"
#include "app/demo/demo_server.h"
#include "app/demo/demo_snapshot.h"
#include "core/base/text.h"
#include "core/case/file/note_store.h"
#include "core/chips/history/history_writer.h"
#include "core/chips/results/stress_scanner.h"
#include "core/hosts/recording/collector/frame_writer.h"
#include "core/workspace/notes/anchors.h"
#include "tests/fuzz/readers.h"
#include "tests/support/compared_files.h"
#include "tests/support/log_lines.h"
#include "tests/support/npu_host.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/recorder_fixture.h"
#include "tests/support/training_fixture.h"

namespace faultline {

namespace {

const Scratch& seedFolder()
{
    static const Scratch folder;
    return folder;
}

/// Of the smallest demo, as text.
std::string demoFile(std::string_view start)
{
    static const Path demo = [] {
        Progress progress;
        required(writeDemo(seedFolder() / "demo", {1, 1, true}, progress));
        return seedFolder() / "demo";
    }();
    std::set<Path> paths{fs::recursive_directory_iterator(demo), {}};
    return readFile(*std::ranges::find_if(paths, [start](const Path& path) {
        return path.filename().string().starts_with(start) && fs::is_regular_file(path);
    }));
}

std::string firstLinesOf(const std::string& text)
{
    return text.substr(0, text.find('\n', 1500));
}

std::string seedDump()
{
    return dumpOf({{DumpEntry::Float32, {2}, bytesOf<float>({1, 2})}, {DumpEntry::Int32, {1}, bytesOf<int>({-1})}},
                  {{DumpEntry::Bfloat16, {1}, "ab"}});
}

} // namespace

/// The demo's metadata with a few of its events at a time.
std::vector<std::string> traceSeeds()
{
    const std::string trace = demoFile("trace_view");
    std::string metadata;
    std::vector<std::string> groups(60);
    for (std::size_t start = 1, end = 0, number = 0; (end = trace.find("},", start)) != std::string::npos; ++number) {
        while (end != std::string::npos && trace.find_first_not_of(" \n", end + 2) != trace.find('{', end))
            end = trace.find("},", end + 1);
        if (end == std::string::npos)
            break;
        const std::string event = trace.substr(start, end + 2 - start);
        std::string& group = contains(event, "process_name") ? metadata : groups[number / 20 % groups.size()];
        group += &group == &metadata || group.size() < 4000 ? event : "";
        start = end + 2;
    }

    for (std::string& group : groups)
        group = asFile(0, fmt::format("[{}{}{{}}]", metadata, group));
    groups.push_back(groups.front() + asFile(1, firstLinesOf(demoFile("kernel_details"))) +
                     asFile(2, demoFile("profiler_info")));
    groups.push_back(
        asFile(0, R"({"traceEvents":[{"ph":"B","name":"a","pid":1,"tid":"t","ts":1},{"ph":"E","pid":1,"tid":"t","ts":2},
        {"ph":"b","id":1,"cat":"c","name":"a","pid":1,"ts":1},{"ph":"e","id":1,"cat":"c","name":"a","pid":1,"ts":3},
        {"ph":"i","name":"m","pid":1,"ts":"1.5"},{"ph":"C","name":"n","pid":1,"ts":2,"args":{"v":1}}],"baseTimeNanoseconds":5})"));
    return groups;
}

std::vector<std::string> tableSeeds()
{
    const std::string kernels = asFile(0, firstLinesOf(demoFile("kernel_details")));
    return {
        kernels,
        kernels + asFile(1, firstLinesOf(demoFile("memory_record"))),
        kernels + asFile(2, firstLinesOf(demoFile("operator_memory"))),
        kernels + asFile(3, "Component,Timestamp(us),Total Reserved(KB),Device\nHCCL,5.5,2,NPU:3\n"),
        asFile(4, "Device_id,tid,event_type,Start_time(us),End_time(us),message,domain\n3,7,start/end,1,4,load,io\n"),
        asFile(5, "Step,Computing,Communication(Not Overlapped),Overlapped,Communication,Free\n2,5,1,1,2,3\n"),
        asFile(
            6,
            R"j({"step5": {"collective": {"hcom_allReduce__2_0_1@92": {"Communication Time Info": {"Start Timestamp(us)": 17.5,
            "Elapse Time(ms)": 0.5, "Transit Time(ms)": 0.1}, "Communication Bandwidth Info": {"HCCS": {"Transit Size(MB)": 2, "Transit Time(ms)": 1}}}}}})j"),
        asFile(
            7,
            R"j({"step2": {"collective": {"allreduce-total@7": {"0-1": {"Transport Type": "RDMA", "Transit Size(MB)": 1, "Transit Time(ms)": 2}}}}})j"),
        asFile(8, R"({"collective": [[0, 1]], "p2p": [[0, 2]]})"),
        asFile(10, "Name,Host Self Duration(us),Host Total Duration(us),Device Self Duration(us)\naten::mul,1,2,3\n"),
        asFile(11, "Level,API Name,Time(us),Count\nacl,aclrtSync,5,2\n"),
        asFile(12, "Step,Type,Index,Computing,Free\n2,rank,5,1.5,2\n2,stage,\"(4, 5)\",3,4\n")};
}

std::vector<std::string> recordingSeeds()
{
    wire::FrameWriter frame;
    for (std::uint8_t kind = 1; kind < 14; ++kind)
        frame.add({.kind = static_cast<wire::Kind>(kind),
                   .detail = 2,
                   .name = frame.text("Add"),
                   .family = frame.text("a"),
                   .start = 5U + kind,
                   .end = 90,
                   .id = 1});
    return {frame.finish(wire::FrameType::Records, 1), wire::textFrame(wire::FrameType::Facts, 1, "host=a\nrank=1")};
}

std::vector<std::string> logSeeds()
{
    const std::string plog = asFile(0, asPlog(with(ErrorReport().all(), {ErrorReport().trigger()})));
    std::vector<std::string> seeds = {
        plog + asFile(3, graphSeeds().front()) + asFile(4, seedDump()), asFile(1, asConsole(ErrorReport().all())),
        asFile(0, demoFile("plog-41200_2026030210")) + asFile(2, demoFile("GatherV3")),
        asFile(5, "***** 1. Basic information\nchipId:0 dieId:0\ncore id(aic) : [1, 2]\n"),
        asFile(5, "[process]\ncrash reason: signal 11\ncrash pid: 9\nThread 1 (9, python)\n")};

    // Two ranks, of which one times out.
    for (const Path path : fs::recursive_directory_iterator(seedFolder().writeSmallDemo() / "faults")) {
        if (path.extension() == ".log")
            seeds.push_back(asFile(0, readFile(path)));
    }
    return seeds;
}

std::vector<std::string> tensorSeeds()
{
    return {seedDump(), npyOf<float>({1, 2, 3, 4}, "2, 2"), npyOf<std::int16_t>({1, 2, 3, 4}, "2, 2", ">i2", true)};
}

std::vector<std::string> graphSeeds()
{
    return {graphOf({{"in", "Data"}, {"Mul", "Mul", {"in"}, R"(attr { key: "_kernelname" value { s: "te_mul" } })"}}),
            R"(graph { node { name: "a" op_type: "ge:Add" input: "b:0" attribute { name: "k" ints: [1, 2] } } })"};
}

std::vector<std::string> archiveSeeds()
{
    seedFolder().write("packed/plog-900_1.log", asPlog(ErrorReport().all()));
    seedFolder().write("packed/kernel_details.csv", firstLinesOf(demoFile("kernel_details")));
    std::vector<std::string> seeds;
    for (const char* name : {"seed.tar", "seed.tar.gz"}) {
        Running({"tar", "caf", (seedFolder() / name).c_str(), "-b1", "-C", (seedFolder() / "packed").c_str(), "."})
            .status();
        seeds.push_back(readFile(seedFolder() / name));
    }
    return seeds;
}

std::vector<std::string> stressSeeds()
{
    const std::string asysTable = " | Group of 2 Device | Diagnostic Result | \n | HBM Detect | Pass, Warn | \n"
                                  " | | (2, -) | \n[ASYS] diagnose_result_20260302091407512\n";
    const std::string dmiReport = "Summary:\n    Time: 20250529-19:51:09\nHardware:\n    aicore:\n        FAIL\n       "
                                  " *** Device 4: a timeout.\n";
    const std::string plog =
        "[INFO] APP(7,py):2026-03-02-09:00:01.000.000 Stress detect with StressDetect start, device id is 2.\n"
        "[INFO] APP(7,py):2026-03-02-09:00:09.000.000 Stress detect with StressDetect end, device id is 2, result is "
        "574006.\n";
    const std::string console =
        "[rank0]:[W302 09:31:12.22 a.cpp:1] Warning: Stress detect error. Error code is 574007.\n"
        "[ERROR] 2026-03-02-09:31:12 (PID:5, Device:0\n";
    const std::string record =
        R"({"faultline_stress": 1, "id": "a", "host": "h", "physical_id": 0, "time": "2026-03-02T09:00:00+08:00", "duration_s": 2, "result": 2, "version": "2.1.0.post8"})";
    return {asysTable, dmiReport, plog, console, record};
}

std::vector<std::string> hostSeeds()
{
    return {
        readFile(DOUBLES_SOURCE "/npu_smi.py"), "address_0=192.0.2.1\nnetmask_0=255.255.255.0\n",
        R"({"version": "1.0", "server_count": "1", "status": "completed", "server_list": [{"server_id": "a", "device": [{"device_id": "0", "device_ip": "192.0.2.1", "rank_id": "0"}]}]})"};
}

std::vector<std::string> pickleSeeds()
{
    return {recorderPickle({{.sequence = 4, .isPending = false}, {.sequence = 5}}), recorderPickle({})};
}

std::vector<std::string> snapshotSeeds()
{
    return {pickleOfDemoSnapshot({.steps = 4, .layers = 1})};
}

std::vector<std::string> kernelProfileSeeds()
{
    return {containerOfDemoKernel(false)};
}

const Path& seedServer()
{
    static const Path path = [] {
        writeDemoServer(seedFolder() / "server", {.requests = 8, .outputTokens = 4, .cacheTokens = 1000});
        return seedFolder() / "server/ms_service_demo-4100.db";
    }();
    return path;
}

std::vector<std::string> savedTensorSeeds()
{
    return {readFile(saveTorchView(seedFolder() / "view.pt", 1, {2, 2}, {2, 6})), safetensorsOf("w", {1, 2})};
}

std::vector<std::string> curveSeeds()
{
    return {eventRecord(1, "lm loss", 2.5F) + eventRecord(2, "grad-norm", 1),
            dumpJsonOf({dumpedCall("Torch.exp.0.forward", "1", "NaN")}),
            R"({"global_step": 2, "log_history": [{"loss": 1.5, "step": 1}, {"loss": NaN, "step": 2}]})",
            " iteration 1/ 9 | lm loss: 2.5 | number of nan iterations: 0 |\n{'loss': 1.5}\n 7%|x | 4/60 [\nstep:3 - "
            "actor/pg_loss:0.5\nEpoch:[ 2/ 3], step:[ 4/ 9], loss: 1\n"};
}

std::vector<std::string> valueSeeds()
{
    return {"2026-03-02 09:14:07.5 +08:00",
            "+08:00",
            "0,2,4-7",
            "(0, 0x800, 0)",
            "507035",
            "1736412474730135.222",
            "1.5e3",
            "[ERROR] GE(9,py):2026-01-05-08:00:10.000.001 TOKEN=abc https://u:p@example.invalid",
            "step 7",
            R"({"streamId": "2", "count": "8", "dataType": "fp32", "groupName": "g", "opName": "HcclAllReduce"})",
            R"({"title": "a", "sections": ["faults"]})"};
}

const Path& seedProfile()
{
    static const Path path =
        writeProfile(seedFolder() / "job/seed.db",
                     mstxRows("(1000, 5000, 2, 'load', 'io', 1)") +
                         "CREATE TABLE AICORE_FREQ AS SELECT 1 AS deviceId, 1000 AS timestampNs, 1800 AS freq;");
    return path;
}

const Path& seedCase()
{
    static const Path path = [] {
        seedFolder().write("job/plog-900_1.log", asPlog(ErrorReport().all()));
        const CasePointer source = seedFolder().open(seedProfile().parent_path());
        Note note = Note::about(anchorOfSlice(*source, sliceWhere(source, "name = 'Mul'")));
        note.addVersion();
        NoteStore(source->path()).write({{note}});
        return source->path();
    }();
    return path;
}

const Path& seedHistory()
{
    static const Path path = [] {
        HistoryWriter history(seedFolder() / "history.db");
        for (const std::string& text : stressSeeds()) {
            std::vector<StressRun> runs = stressRunsIn(text, {.host = "h"});
            history.add(runs);
        }
        history.add(
            std::vector<PastFault>{{.key = "a", .host = "h", .slot = 0, .time = Moment{oneDay}, .signature = "s"}});
        history.markReplaced(1, Moment::parse("2026-04-01").value_or(Moment()), "note");
        history.summarize();
        return seedFolder() / "history.db";
    }();
    return path;
}

} // namespace faultline

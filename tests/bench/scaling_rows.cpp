#include "core/base/path.h"
#include "core/hosts/recording/collector/frame_writer.h"
#include "core/hosts/recording/recording.h"
#include "measure.h"
#include "tests/support/compared_files.h"

#include <fmt/core.h>

#include <fstream>

namespace faultline {

namespace {

namespace fs = std::filesystem;

/// How to write an input of some size into a folder, and the command that reads it there.
struct GrowingInput {
    const char* name;
    std::function<void(const Path&, int size)> write;
    std::string command = "import . -o ../scaling.faultline";
};

void writeRepeated(const Path& path, const std::string& head, int count, const std::function<std::string(int)>& line,
                   const std::string& tail = {})
{
    std::ofstream file(path);
    file << head;
    for (int number = 0; number < count; ++number)
        file << line(number);
    file << tail;
}

void writeDemoOf(const Path& folder, int steps, const char* type)
{
    runProgram({FAULTLINE_PROGRAM, "demo", "-o", folder / "demo", "--ranks", "1", "--steps", std::to_string(steps),
                "--export-type", type});
}

void writeTablesAlone(const Path& folder, int size)
{
    writeDemoOf(folder, 100 * size, "text");
    fs::remove(folder / "demo" / firstDemoOutput / "trace_view.json");
}

std::string errorLinesOf(int number)
{
    return fmt::format(
        "[ERROR] RUNTIME({0},python):2026-01-05-08:{1:02}:{2:02}.000.000 [a.cc:1]1 Report:Aicore kernel execute "
        "failed, device_id=0, "
        "stream_id=2, report_stream_id=2, task_id={3}, flip_num=0, fault kernel_name=Mul_{3}, program id=1, hash=1.\n",
        900 + number % 8, number / 60 % 60, number % 60, number);
}

std::string faultOfOneChip(int number)
{
    const std::string head = fmt::format("[ERROR] RUNTIME(900,python):2026-01-05-08:{:02}:{:02}.{}00.000 [a.cc:1]900 ",
                                         number / 600, number / 10 % 60, number % 10);
    return fmt::format(
        "{0}The error from device(chipId:0, dieId:0), serial number is {1}, there is an exception of aivec error, core "
        "id is 5, error code = 0x800000, dump info: pc start: 0x1000, current: 0x1850.\n"
        "{0}Aicore kernel execute failed, device_id=0, stream_id=2, report_stream_id=2, task_id={1}, flip_num=0, fault "
        "kernel_name=Op{1}x, program id=1, hash=1.\n",
        head, number);
}

void writeLogOf(const Path& folder, int size)
{
    writeRepeated(folder / "plog-900_1.log", "", 200'000 * size, [](int line) {
        return fmt::format("[INFO] GE(900,python):2026-01-05-08:00:00.000.000 [a.cc:{}]900 Submit: task_id={}.\n",
                           line % 99, line);
    });
}

void writeRecordingOf(const Path& folder, int size)
{
    writeRepeated(folder / "a.flrec", wire::recordingMark, 200 * size, [](int number) {
        wire::FrameWriter frame;
        for (std::uint64_t id = number * 1000ULL + 1; frame.count() < 1000; ++id)
            frame.add({.kind = wire::Kind::Kernel,
                       .name = frame.text("Add"),
                       .start = id * 10,
                       .end = id * 10 + 5,
                       .id = id});
        return wire::packed(frame.finish(wire::FrameType::Records, 1));
    });
}

std::vector<GrowingInput> growingInputs()
{
    return {
        {"Database", [](const Path& folder, int size) { writeDemoOf(folder, 100 * size, "db"); }},
        {"Trace", [](const Path& folder, int size) { writeDemoOf(folder, 100 * size, "text"); }},
        {"CSV tables", writeTablesAlone},
        {"communication.json",
         [](const Path& folder, int size) {
             writeRepeated(
                 folder / "communication.json", R"({"step1": {"collective": {)", 10'000 * size,
                 [](int number) {
                     return fmt::format(
                         R"j("hcom_allReduce__1_{0}_1@7": {{"Communication Time Info": {{"Start Timestamp(us)": {0}, "Elapse Time(ms)": 1, "Transit Time(ms)": 1}}}},)j",
                         number);
                 },
                 R"("Total Op Info": {}}}})");
         }},
        {"Recording", writeRecordingOf},
        {"Logs", writeLogOf, "diagnose ."},
        {"Faults in logs",
         [](const Path& folder, int size) { writeRepeated(folder / "plog-900_1.log", "", 1000 * size, errorLinesOf); },
         "diagnose ."},
        {"Faults of one chip",
         [](const Path& folder, int size) { writeRepeated(folder / "plog-900_1.log", "", 500 * size, faultOfOneChip); },
         "diagnose . --host npu7"},
        {"Traces in one folder",
         [](const Path& folder, int size) {
             for (int file = 0; file < 200 * size; ++file)
                 std::ofstream(folder / fmt::format("rank{}.json", file))
                     << R"([{"ph":"X","name":"a","pid":1,"tid":1,"ts":1,"dur":1}])";
         },
         "info ."},
        {"Kernel types in a report",
         [](const Path& folder, int size) {
             writeRepeated(folder / "kernel_details.csv", "Name,Type,Start Time(us),Duration(us)\n", 100'000 * size,
                           [](int kernel) { return fmt::format("k{0},T{0},{1},25\n", kernel, 1000 + kernel * 30); });
         },
         "report . -o ../scaling.html"},
        {"Files in an archive",
         [](const Path& folder, int size) {
             fs::create_directory(folder / "logs");
             for (int file = 0; file < 2000 * size; ++file)
                 std::ofstream(folder / "logs" / fmt::format("{}.log", file))
                     << "[INFO] GE(9,p):2026-01-05-08:00:00.000.000 a\n";
             runProgram({"tar", "czf", folder / "logs.tgz", "--remove-files", "-C", folder, "logs"});
         }},
        {"Dump",
         [](const Path& folder, int size) {
             std::ofstream(folder / "a") << dumpOf(
                 {{DumpEntry::Float16, {10'000'000LL * size}, std::string(20'000'000UL * size, 'a')}});
         },
         "tensors a"},
        {"Graph",
         [](const Path& folder, int size) {
             writeRepeated(
                 folder / "a.txt", "graph {\n", 10'000 * size,
                 [](int node) {
                     return fmt::format("op {{ name: \"n{}\" type: \"Add\" input: \"n{}:0\" }}\n", node + 1, node);
                 },
                 "}\n");
         },
         "compare graphs a.txt a.txt"},
        {"Stress records",
         [](const Path& folder, int size) {
             writeRepeated(folder / "a.jsonl", "", 5000 * size, [](int run) {
                 return fmt::format(
                     R"({{"faultline_stress": 1, "id": "{}", "host": "h{}", "physical_id": {}, "result": 0, "time": "2026-01-{:02}T{:02}:{:02}:00Z"}})"
                     "\n",
                     run, run / 8 % 8, run % 8, 1 + run / 64 / 1440, run / 64 / 60 % 24, run / 64 % 60);
             });
         },
         "stress import a.jsonl"}};
}

/// In the folder, with a new data folder and case.
Cost costOf(const Path& input, const std::string& script)
{
    fs::remove_all(input / "../home");
    fs::remove(input / "../scaling.faultline");
    return runProgram({"bash", "-c", "cd \"$1\" && " + script, FAULTLINE_PROGRAM, input});
}

double secondsFor(const Path& folder, const GrowingInput& input, int size)
{
    fs::remove_all(folder);
    fs::create_directories(folder);
    input.write(folder, size);
    Figures runs;
    for (int run = 0; run < runCount; ++run)
        runs.add("time", costOf(folder, "\"$0\" " + input.command + " 2>/dev/null").seconds);
    fs::remove_all(folder);
    return runs["time"];
}

/// A shell command that writes an input past a limit, the command that reads it, and words of the refusal.
struct ExcessiveInput {
    const char* name;
    const char* writing;
    const char* refusal;
    const char* command = "info .";
};

constexpr std::array excessiveInputs = {
    ExcessiveInput{"Nesting in a trace", R"({ printf '[{"ph":"X","args":'; yes [ | head -c 10M; } >trace_view.json)",
                   "nest"},
    ExcessiveInput{"One event",
                   R"({ printf '[{"ph":"X","name":"'; yes a | tr -d '\n' | head -c 300M; } >trace_view.json)", "MiB"},
    ExcessiveInput{
        "Threads of a trace",
        R"({ echo [; seq 300000 | sed 's/.*/{"ph":"X","name":"a","pid":1,"tid":&,"ts":1,"dur":1},/'; } >trace_view.json)",
        "100,000"},
    ExcessiveInput{
        "Slices open at once",
        R"({ echo [; seq 99999 | sed 's/.*/{"ph":"X","name":"a","pid":1,"tid":1,"ts":&,"dur":1e6},/'; } >trace_view.json)",
        "4,?096"},
    ExcessiveInput{
        "One row of a table",
        R"({ echo 'Name,Start Time(us),Duration(us)'; yes a | tr -d '\n' | head -c 300M; } >kernel_details.csv)",
        "MiB"},
    ExcessiveInput{"Nesting in communication.json",
                   R"({ yes '{"a":' | head -n 2M; echo 1; yes } | head -n 2M; } >communication.json)", "nest"},
    ExcessiveInput{"One line of a log", R"({ printf '[ERROR] '; yes a | tr -d '\n' | head -c 300M; } >plog-1_1.log)",
                   "MiB"},
    ExcessiveInput{"Nesting of archives",
                   R"(echo '[ERROR] a' >0; for n in 1 2 3 4 5 6; do tar cf $n --remove-files $((n - 1)); done)",
                   "archive"},
    ExcessiveInput{"Expansion of an archive", "yes \"[INFO] $(printf %999s)\" | head -c 3G | zstd -q >a.log.zst",
                   "expand"},
    ExcessiveInput{"Nesting in a graph", R"(yes 'graph {' | head -c 10M >a.txt)", "nest", "compare graphs a.txt a.txt"},
    ExcessiveInput{"Header of a .npy file", R"(printf '\223NUMPY\2\0\377\377\377\177' >a.npy; truncate -s 3G a.npy)",
                   "header", "tensors a.npy"},
    ExcessiveInput{"Size of a rank table", "truncate -s 3G a.json", "MiB", "rank-table check a.json"}};

} // namespace

void benchScaling(const Path& folder)
{
    printHeading("Ten times the input");
    for (const GrowingInput& input : growingInputs()) {
        const double small = secondsFor(folder / "scaling", input, 1);
        printRow(input.name, secondsFor(folder / "scaling", input, 10), small, "s", 12);
    }
}

void benchLimits(const Path& folder)
{
    constexpr double maxSeconds = 20;
    printHeading("Refusals under a cap of 1 GB, against 20 s");
    const Path input = folder / "scaling";
    for (const ExcessiveInput& excess : excessiveInputs) {
        fs::create_directories(input);
        costOf(input, excess.writing);
        const Cost cost =
            costOf(input, fmt::format("ulimit -d 1000000; timeout 60 \"$0\" {} 2>&1 | grep -E '^faultline.*{}' || true",
                                      excess.command, excess.refusal));
        printRow(excess.name, cost.seconds, maxSeconds, "s", 1);
        fmt::print("    {}", cost.output.empty()
                                 ? "MISSED: the refusal does not name the limit\n"
                                 : cost.output.substr(cost.output.rfind('/', cost.output.find('\n')) + 1, 200));
        fs::remove_all(input);
    }
}

} // namespace faultline

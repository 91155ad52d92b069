// Each cause family once where it fires, and once where it nearly does.

#include "tests/support/dump_fixture.h"
#include "tests/support/log_lines.h"

#include <cmath>

namespace faultline {
namespace {

constexpr const char* gatherKernel = "GatherV2_0123456789abcdef0123456789abcdef_high_performance_1";
constexpr const char* dumpName = "data-dump/0/exception_info.2.42.20260105080010000";
const ErrorReport trapReport{.words = "0, 0, 0"};
const ErrorReport timeoutReport{.words = "0, 0, 0", .retCode = "0x30"};
const ErrorReport overrunReport{.words = "0x200000000, 0, 0"};

std::string familyOf(const Lines& messages, const Files& files = {})
{
    return firstFaultOf(messages, files).verdict.family;
}

std::string rasLine(const std::string& event)
{
    return "Fault RAS occurs in the system: [event_id:" + event + "] Made-up event.";
}

std::string gatherDump(std::int32_t index)
{
    return dumpOf({{DumpEntry::Float32, {4}, bytesOf<float>({1, 2, 3, 4})},
                   {DumpEntry::Int32, {2}, bytesOf<std::int32_t>({0, index})}});
}

} // namespace

TEST(CauseFamily, HbmEcc)
{
    const Verdict verdict = firstFaultOf(with(ErrorReport().all(), {rasLine("0x80e01801")})).verdict;
    EXPECT_EQ(verdict.family, "hbm_ecc");
    EXPECT_EQ(verdict.blame, Blame::Hardware);
    EXPECT_EQ(familyOf(with(ErrorReport().all(), {rasLine("0x80cb8009")})), "kernel_bug")
        << "software raises this one too";
}

TEST(CauseFamily, InstructionCache)
{
    EXPECT_EQ(familyOf(with(ErrorReport().all(), {rasLine("0x80cb8000")})), "instruction_cache");
    EXPECT_EQ(familyOf(with(ErrorReport().all(), {"check icache, compare_fail_num=2, done"})), "instruction_cache");
    EXPECT_EQ(familyOf(with(ErrorReport().all(), {"check icache, compare_fail_num=0, done"})), "kernel_bug");
}

TEST(CauseFamily, FaultyCore)
{
    const auto familyAfterThreeKernels = [](int core) {
        std::string log;
        for (int run = 0; const char* kernel : {"Add_1", "Mul_1", "Sub_1"}) {
            log += asPlog(ErrorReport{.serial = run, .core = core, .kernel = kernel}.all(), 900 + run, 10 + 10 * run);
            ++run;
        }
        return diagnoseText(log).failures.at(2).verdict.family;
    };
    EXPECT_EQ(familyAfterThreeKernels(5), "faulty_core");
    EXPECT_EQ(familyAfterThreeKernels(0), "kernel_bug") << "every kernel of one block runs on core 0";
}

TEST(CauseFamily, KernelAssert)
{
    const std::string assertion = "[ASSERT] a/b.h:7: Assertion `(0 <= i)' Index -1 out of range[0 50)!";
    const Verdict verdict = firstFaultOf(with(trapReport.all(), {assertion})).verdict;
    EXPECT_EQ(verdict.family, "kernel_assert");
    EXPECT_EQ(verdict.confidence, Confidence::Certain);
    EXPECT_THAT(verdict.summary.english(), HasSubstr("Index -1 is out of range [0, 50) in Mul"));
    EXPECT_EQ(verdict.evidence.at(0).line, 5);

    EXPECT_EQ(firstFaultOf({trapReport.kernelLine(), assertion}).verdict.confidence, Confidence::Likely)
        << "wording alone";
    EXPECT_NE(diagnoseText(asPlog(trapReport.all()) + asPlog({assertion}, 901)).failures.at(0).verdict.family,
              "kernel_assert")
        << "another process";
}

TEST(CauseFamily, RemoteFailure)
{
    EXPECT_EQ(familyOf(ErrorReport{.kernel = "MatmulAllReduce_1"}.all()), "remote_failure");
    EXPECT_EQ(familyOf(ErrorReport{.words = overrunReport.words, .kernel = "MatmulAllReduce_1"}.all()), "kernel_bug");
}

TEST(CauseFamily, BadArgument)
{
    const auto familyWithSecondInputAt = [](const std::string& address) {
        Lines messages = ErrorReport().all();
        for (const auto& [slot, place] : Files{{"0", "0x12c041200000"}, {"1", address}}) {
            messages.push_back("[Dump][Exception] begin to load input tensor, index:" + slot);
            messages.push_back("[Dump][Exception] exception info dump args data, addr:" + place + "; size:64 bytes");
        }
        return familyOf(messages);
    };
    EXPECT_EQ(familyWithSecondInputAt("0xffff8a201000"), "bad_argument");
    EXPECT_EQ(familyWithSecondInputAt("0x12c041201000"), "kernel_bug");
}

TEST(CauseFamily, IndexOutOfRange)
{
    const Lines report = ErrorReport{.kernel = gatherKernel}.all();
    const Verdict verdict = firstFaultOf(report, {{dumpName, gatherDump(4)}}).verdict;
    EXPECT_EQ(verdict.family, "index_out_of_range");
    EXPECT_EQ(verdict.confidence, Confidence::Certain);
    EXPECT_THAT(verdict.summary.english(), HasSubstr("the index 4, and the axis has 4 entries"));

    EXPECT_EQ(firstFaultOf(report).verdict.confidence, Confidence::Likely);
    EXPECT_EQ(familyOf(report, {{dumpName, gatherDump(3)}}), "kernel_bug");
}

TEST(CauseFamily, ArgumentsOverwritten)
{
    const auto familyWithArgumentsAfter = [](const std::string& words) {
        return familyOf(with(with({"[AIC_INFO] args before execute: 16, 32, 48, "}, overrunReport.all()),
                             {"[AIC_INFO] args after execute: " + words}));
    };
    EXPECT_EQ(familyWithArgumentsAfter("16, 0, 48, "), "arguments_overwritten");
    EXPECT_EQ(familyWithArgumentsAfter("16, 32, 48, "), "kernel_bug");
}

TEST(CauseFamily, AtomicOverflow)
{
    const Lines report = {
        "The error from device(0), serial number is 1, there is an aicore error, core id is 0, error code = 0x800000, "
        "dump info: "
        "pc start: 0x1000124080064000, current: 0x124080064100, mte error info: 0x46, para base: 0x1240c0340000.",
        "The dha(mata) info from device(0), dha id is 0, dha status 1 info:0x3", ErrorReport().kernelLine()};
    const std::string systemLog = "slog/dev-os-0/debug/device-os/device-os_20260105080000000.log";
    const std::string head = "[ERROR] KERNEL(1,sklogd):2026-01-05-08:00:10.000.000 ";
    EXPECT_EQ(familyOf(report, {{systemLog, head + "all is quiet\n"}}), "atomic_overflow");
    EXPECT_EQ(familyOf(report, {{systemLog, head + "Vm fault failed. (hostpid=900; fault_addr=0x1240c0000000)\n"}}),
              "kernel_bug");
    EXPECT_EQ(familyOf(report), "kernel_bug") << "nothing rules out a page fault";
}

TEST(CauseFamily, AccumulatorNotCleared)
{
    const auto familyWithInfoLine = [](const std::string& message) {
        return familyOf(
            ErrorReport().all(),
            {{"ops/Mul.json",
              R"({"binFileName": "Mul_0123", "compileInfo": {}, "parameters": [null, {"dtype": "float32"}]})"},
             {"plog/plog-900_0.log", "[INFO] GE(900,python3):2026-01-05-08:00:09.000.000 " + message + '\n'}});
    };
    EXPECT_EQ(familyWithInfoLine("Launching."), "accumulator_not_cleared");
    EXPECT_EQ(familyWithInfoLine("AtomicLaunchKernelWithFlag_Mul start"), "kernel_bug");
}

TEST(CauseFamily, BadData)
{
    const DumpEntry finite{DumpEntry::Float32, {2}, bytesOf<float>({1, 2})};
    const DumpEntry withNan{DumpEntry::Float32, {2}, bytesOf<float>({1, NAN})};
    EXPECT_EQ(familyOf(trapReport.all(), {{dumpName, dumpOf({withNan}, {finite})}}), "bad_data");
    EXPECT_EQ(familyOf(trapReport.all(), {{dumpName, dumpOf({finite}, {withNan})}}), "unexplained_trap")
        << "the output was never finished";
}

TEST(CauseFamily, KernelBug)
{
    EXPECT_EQ(familyOf(overrunReport.all()), "kernel_bug");
    EXPECT_EQ(familyOf({overrunReport.kernelLine()}), "unknown");
}

TEST(CauseFamily, Hang)
{
    const Files status = {
        {"status_info.txt", " +-----+-----+\n | Device ID: 0 | INFORMATION |\n | AI Core Count | 20 |\n"}};
    const auto summaryWithBlocks = [&](const std::string& blocks) {
        const Verdict verdict =
            firstFaultOf(with(timeoutReport.all(),
                              {"tilingKey = 1, print 1 Times totalLen=(6*8), argsSize=48, blockDim=" + blocks}),
                         status)
                .verdict;
        EXPECT_EQ(verdict.family, "hang");
        return verdict.summary.english();
    };
    EXPECT_THAT(summaryWithBlocks("48"), HasSubstr("48 blocks on a chip of 20 AI Cores"));
    EXPECT_THAT(summaryWithBlocks("40"), Not(HasSubstr("blocks")));
    EXPECT_NE(familyOf(trapReport.all()), "hang");
}

TEST(CauseFamily, UnexplainedTrap)
{
    EXPECT_EQ(familyOf(trapReport.all()), "unexplained_trap");
    EXPECT_NE(familyOf(timeoutReport.all()), "unexplained_trap");
}

TEST(CauseFamily, FusedCollectivesAndMemSetAreOrdinaryOperators)
{
    for (const std::string op : {"MatmulAllReduce", "AllGatherMatmul", "MatmulReduceScatter", "GroupedMatmulAllReduce",
                                 "MemSet", "NonMaxSuppressionBucketize"}) {
        const ErrorReport report{.words = overrunReport.words, .kernel = op + "_0123456789abcdef0123456789abcdef_1"};
        EXPECT_THAT(firstFaultOf(report.all()).verdict.summary.english(),
                    HasSubstr("A bug in " + op + " or its tiling"));
    }
}

} // namespace faultline

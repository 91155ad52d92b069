#include "app/demo/demo_kernel.h"
#include "core/performance/kernel_profile/compare_kernels.h"
#include "tests/support/answers.h"

#include <fmt/format.h>

namespace faultline {
namespace {

// All profiles here are synthetic, except those of the test that names the samples.

class KernelProfiles : public testing::Test {
protected:
    CasePointer openTables(double cube, double load, double scalar)
    {
        scratch.write("OPPROF_1/dump/op_basic_info.txt", "Run Soc Version=Ascend910B3\n");
        scratch.write("OPPROF_1/OpBasicInfo.csv",
                      "Op Name,Op Type,Task Duration(us),Block Dim,Mix Block Dim,Device Id,Pid,Current Freq,Rated "
                      "Freq,\nMatMul,cube,104.5,20,NA,0,7,N/A,1800,\n");
        std::string pipes = "block_id,sub_block_id,aic_time(us),aic_total_cycles,aic_cube_ratio,aic_mte2_ratio,aic_"
                            "scalar_ratio,aiv_time(us),aiv_vec_ratio,\n";
        for (int block = 0; block < 20; ++block)
            pipes += fmt::format("{},cube0,100.0,180000,{},{},{},NA,NA,\n", block, cube, load, scalar);
        return scratch.open(scratch.write("OPPROF_1/PipeUtilization.csv", pipes).parent_path());
    }

    std::vector<performance::KernelProfile> profilesOf(bool isTuned)
    {
        Progress progress;
        return performance::kernelProfilesOf(
            OpenCase(scratch.open(scratch.write(isTuned ? "b.bin" : "a.bin", containerOfDemoKernel(isTuned)))),
            progress);
    }

    Scratch scratch;
};

TEST_F(KernelProfiles, TheTablesAloneNameTheBottleneck)
{
    const CasePointer source = openTables(0.4, 0.93, 0.1);
    EXPECT_THAT(warningsOf(source), IsEmpty());
    EXPECT_THAT(viewOf(source, "kernel", "launch", {"name", "dur", "blocks", "chip", "bottleneck", "pipe"}),
                ElementsAre("MatMul|104500|20|Ascend910B3|memory_bound|MTE2"));
    EXPECT_THAT(findingIdsOf(answerOf(openTables(0.91, 0.5, 0.1), "kernel")), ElementsAre("compute_bound"));
    EXPECT_THAT(findingIdsOf(answerOf(openTables(0.1, 0.2, 0.95), "kernel")), ElementsAre("scalar_bound"));
    EXPECT_THAT(findingIdsOf(answerOf(openTables(0.35, 0.45, 0.25), "kernel")), ElementsAre("latency_bound"));
}

TEST_F(KernelProfiles, AContainerGivesHotLinesWithTheirSourceAndAPipeline)
{
    const CasePointer source = scratch.open(scratch.write("a/visualize_data.bin", containerOfDemoKernel(false)));
    EXPECT_THAT(findingIdsOf(answerOf(source, "kernel")), ElementsAre("core_imbalance", "memory_bound", "hot_lines"));
    EXPECT_THAT(viewOf(source, "kernel", "line", {"line", "text"}).at(0), testing::StartsWith("5|DataCopy(xLocal"));
    EXPECT_THAT(query(source, "SELECT count(*) FROM slice"), ElementsAre("64"));
    EXPECT_THAT(query(source, "SELECT count(*) FROM kernel"), ElementsAre("0"))
        << "the table of a job's kernels keeps its name";
}

TEST_F(KernelProfiles, TheSimulatorsCoresAreMeasuredFromItsTraceAndItsTablesAreSummed)
{
    const auto instruction = [](int core, const char* pipe, const char* name, double start, double length) {
        return fmt::format(R"({{"ph":"X","pid":"core{}.veccore0","tid":"{}","name":"{}","ts":{},"dur":{}}})", core,
                           pipe, name, start, length);
    };
    const auto trace = [](const std::string& events) {
        return R"({"displayTimeUnit":"ns","profilingType":"op","schemaVersion":1,"traceEvents":[)" + events + "]}";
    };
    std::string all;
    for (int core = 0; core < 2; ++core) {
        const std::string own = instruction(core, "MTE2", "MOV", 0, 6) + ',' + instruction(core, "MTE2", "MOV", 3, 6) +
                                ',' + instruction(core, "VECTOR", "WAIT_FLAG", 0, 9) + ',' +
                                instruction(core, "VECTOR", "VADD", 9, 1);
        scratch.write(fmt::format("simulator/core{}.veccore0/trace.json", core), trace(own));
        scratch.write(fmt::format("simulator/core{0}.veccore0/core{0}.veccore0_code_exe.csv", core),
                      "code,call_count,cycles,running_time(us)\n/usr/local/Ascend/tikcpp/impl.h:9,2,900,1.0\n/job/"
                      "add.cpp:12,2,800,1.0\n");
        all += (all.empty() ? "" : ",") + own;
    }
    const CasePointer source = scratch.open(scratch.write("simulator/trace.json", trace(all)).parent_path());
    EXPECT_THAT(viewOf(source, "kernel", "launch", {"dur", "blocks", "is_simulated", "pipe", "busy"}),
                ElementsAre("10000|2|1|MTE2|0.9"));
    EXPECT_THAT(viewOf(source, "kernel", "line", {"line", "cycles"}), ElementsAre("12|1600", "9|1800"));
    EXPECT_THAT(query(source, "SELECT count(*) FROM slice"), ElementsAre("8"));
}

TEST_F(KernelProfiles, ACutDamagedOrNewerContainerGivesWhatCanBeRead)
{
    const std::string whole = containerOfDemoKernel(true);
    const CasePointer cut = scratch.open(scratch.write("cut.bin", whole.substr(0, whole.size() / 2)));
    EXPECT_THAT(warningsOf(cut), ElementsAre(HasSubstr("cut short or damaged at byte")));
    EXPECT_THAT(viewOf(cut, "kernel", "launch", {"dur"}), ElementsAre("47600"));

    const CasePointer newer =
        scratch.open(scratch.write("new.bin", demoContainerBlock(21, "{}") + demoContainerBlock(8, "{broken") + whole));
    EXPECT_THAT(warningsOf(newer), ElementsAre(HasSubstr("its block of type 8 is left out")));
    EXPECT_THAT(viewOf(newer, "kernel", "launch", {"blocks"}), ElementsAre("40"));
}

TEST_F(KernelProfiles, ASlowerBuildFailsTheComparison)
{
    const FileComparison faster = performance::compareKernelProfiles(profilesOf(false), profilesOf(true), 0.05);
    EXPECT_TRUE(faster.hasPassed());
    EXPECT_THAT(faster.headline.english(), HasSubstr("takes 41.5% less time"));
    EXPECT_FALSE(performance::compareKernelProfiles(profilesOf(true), profilesOf(false), 0.05).hasPassed());
    EXPECT_THROW(performance::compareKernelProfiles({}, profilesOf(true), 0.05), Error);
}

TEST_F(KernelProfiles, GiveTheVendorsAnswersOnTheSamples)
{
    if (!exists(samplePath("kernels")))
        GTEST_SKIP() << "no samples";
    const std::string times =
        "SELECT count(*), round(min(value)), round(max(value)) FROM opprof_counter WHERE kind = 'time'";
    const auto ofFirstBlock = [](const CasePointer& source, const std::string& figure, const std::string& condition) {
        return std::stod(
            query(source, "SELECT " + figure + " FROM opprof_counter WHERE block = 0 AND " + condition).at(0));
    };

    const CasePointer matmul = scratch.open(samplePath("kernels/matmul-mix-2024"));
    EXPECT_THAT(query(matmul, times), ElementsAre("6|133206|250885"));
    EXPECT_NEAR(ofFirstBlock(matmul, "value", "kind = 'pipe' AND name = 'Cube'"), 0.11147, 1e-4);
    EXPECT_NEAR(ofFirstBlock(matmul, "value", "kind = 'cache'"), 0.90550, 1e-5);
    EXPECT_NEAR(ofFirstBlock(matmul, "value", "name = 'L2>L1'"), 10.3165, 1e-4);
    EXPECT_NEAR(ofFirstBlock(matmul, "share_of_peak", "name = 'L2>L1'"), 0.04647, 1e-5);
    EXPECT_THAT(answerOf(matmul, "kernel").notes.at(0).english(),
                AllOf(HasSubstr("core1 vector1 took more"), HasSubstr("core0 vector1 cache")));
    EXPECT_THAT(findingIdsOf(answerOf(matmul, "kernel")), ElementsAre("few_blocks", "latency_bound"));

    const CasePointer attention = scratch.open(samplePath("kernels/flash-attention-roofline"));
    EXPECT_THAT(query(attention, times), ElementsAre("72|131587|169725"));
    EXPECT_THAT(query(attention, "SELECT count(DISTINCT chart), count(*) FROM opprof_roofline"), ElementsAre("7|25"));
    EXPECT_THAT(
        viewOf(attention, "kernel", "roofline", {"path", "share_of_roof"}),
        AllOf(Contains(testing::StartsWith("L2 Read + Write|0.20039")), Contains(testing::StartsWith("FIXP|0.04741"))));
    EXPECT_THAT(query(attention,
                      "SELECT CAST(sum(value) AS INTEGER) FROM opprof_counter WHERE name = 'Cube Compute Data Size'"),
                ElementsAre("4630159360"));
    EXPECT_THAT(findingIdsOf(answerOf(attention, "kernel")), ElementsAre("partial_wave", "latency_bound"));

    const CasePointer sine = scratch.open(samplePath("kernels/sin-vector-2024"));
    EXPECT_NEAR(ofFirstBlock(sine, "value", "kind = 'cache'"), 0.1688, 1e-4);
    EXPECT_THAT(answerOf(sine, "kernel").verdict.english(), HasSubstr("contradicts itself"));
}

} // namespace
} // namespace faultline

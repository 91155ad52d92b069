#include "core/performance/code/fusion.h"
#include "core/performance/efficiency/kernel_work.h"
#include "core/performance/findings/findings.h"
#include "core/workspace/analysis_list.h"
#include "tests/support/fixtures.h"
#include "tests/support/job_builder.h"

namespace faultline {
namespace {

class PlantedJob : public testing::Test {
protected:
    const OpenCase& plant(const std::string& cause)
    {
        return m_openCase.emplace(scratch.open(scratch.writePlantedDemo(cause)));
    }

    Table table(const OpenCase& openCase, const std::string& sqlName, const document::ViewRequest& request = {})
    {
        for (const Analysis& analysis : analyses()) {
            for (const View& view : analysis.views) {
                if (analysis.sqlName(view) == sqlName)
                    return view.table(openCase, request, progress);
            }
        }
        throw std::logic_error("no table " + sqlName);
    }

    Scratch scratch;
    Progress progress;

private:
    std::optional<OpenCase> m_openCase;
};

class PlantedCause : public PlantedJob, public testing::WithParamInterface<std::string> {};

TEST_P(PlantedCause, IsTheOnlyCause)
{
    const Findings& findings = performance::findingsOf(plant(GetParam()), progress);
    ASSERT_THAT(findings.causes(), SizeIs(1));

    const Finding& cause = findings.found[findings.causes().front()];
    EXPECT_EQ(cause.id, GetParam());
    EXPECT_GT(cause.gain.value(), 0);
    EXPECT_LE(cause.gain, cause.cost);
    EXPECT_TRUE(cause.slice || cause.time);
}

INSTANTIATE_TEST_SUITE_P(InTheDemo, PlantedCause,
                         testing::Values("stage_imbalance", "pipeline_bubble", "expert_imbalance",
                                         "exposed_communication", "fusible", "slow_kernel", "host_bound", "environment",
                                         "ai_cpu", "conversions", "uneven_computing"),
                         [](const testing::TestParamInfo<std::string>& cause) { return cause.param; });

TEST_F(PlantedJob, WithoutACauseStaysQuiet)
{
    EXPECT_THAT(performance::findingsOf(plant("none"), progress).found, IsEmpty());
}

TEST_F(PlantedJob, WithAPipelineHasStagesMicroBatchesAndAHeavyKernel)
{
    const OpenCase& job = plant("stage_imbalance");
    EXPECT_THAT(linesOf(table(job, "job"), {"rank", "phase", "pp", "dp"}),
                ElementsAre("0|training|0|0", "1|training|0|1", "2|training|1|0", "3|training|1|1"));
    EXPECT_THAT(linesOf(table(job, "job_by_heavy"), {"input_shapes", "excess_ns"}).at(0),
                "4096,4096;151936,4096|168000000");

    const Lines schedule = linesOf(table(job, "job_by_schedule"), {"stage", "kind", "micro_batch"});
    EXPECT_THAT(schedule, AllOf(Contains("1|forward|8"), Contains("1|backward|8"), Not(Contains("1|backward|9"))));
}

TEST_F(PlantedJob, OfAServerIsCutIntoStepsWithoutMarks)
{
    const OpenCase& job = plant("serving");
    const Lines steps = linesOf(table(job, "steps", {.scope = {.rank = 0}}), {"phase", "tokens", "padded_tokens"});
    ASSERT_THAT(steps, SizeIs(24));
    EXPECT_EQ(steps[0], "prefill|2048|null");
    EXPECT_EQ(steps[1], "decode|13|16");
    EXPECT_THAT(linesOf(table(job, "findings"), {"advice"}),
                AllOf(Not(IsEmpty()), testing::Each(Not(HasSubstr("gradient")))));
}

TEST_F(PlantedJob, HasItsMfuAgainstThePeakThatTheUserGives)
{
    const OpenCase& job = plant("none");
    const auto mfuAgainst = [&](const std::string& peak) {
        document::ViewRequest request;
        request.parameters["peak"] = {peak};
        return std::get<double>(table(job, "job", request).at(0, "mfu"));
    };
    EXPECT_NEAR(mfuAgainst("200"), 2 * mfuAgainst("400"), 0.001);
    EXPECT_THROW(mfuAgainst("fast"), Error);
}

TEST_F(PlantedJob, TheUsualDemoLeadsFromKernelsToLinesAndPasses)
{
    const OpenCase job(scratch.open(scratch.writeSmallDemo()));
    EXPECT_THAT(linesOf(table(job, "code_by_line"), {"line"}), Contains("model.py(76): forward"));
    EXPECT_THAT(linesOf(table(job, "code_by_pass", {.scope = {.rank = 0}}), {"pass"}),
                ElementsAre("forward", "backward", "optimizer"));
}

TEST(KernelWork, OfAMatmulDoesNotDependOnTransposition)
{
    constexpr double flops = 2.0 * 64 * 32 * 128;
    EXPECT_EQ(workOfKernel({"MatMulV3", "64,32;32,128", "FLOAT16;FLOAT16", "64,128", "FLOAT16"}).flops, flops);
    EXPECT_EQ(workOfKernel({"MatMulV3", "32,64;128,32", "FLOAT16;FLOAT16", "64,128", "FLOAT16"}).flops, flops);
    EXPECT_EQ(workOfKernel({"MatMulV3", "64,32;32,128", "FLOAT16;FLOAT16", "64,128", "FLOAT"}).bytes,
              (64 * 32 + 32 * 128) * 2 + 64 * 128 * 4);
}

TEST(KernelWork, IsUnknownWithoutWholeShapes)
{
    EXPECT_EQ(workOfKernel({"MatMulV3", "-1,32;32,128", "FLOAT16;FLOAT16", "-1,128", "FLOAT16"}).flops, 0);
    EXPECT_EQ(workOfKernel({"MatMulV3", "N/A", "", "", ""}).flops, 0);
    EXPECT_EQ(workOfKernel({"GatherV2", "151936,4096;16", "FLOAT16;INT32", "16,4096", "FLOAT16"}).bytes, 0);
}

TEST(KernelWork, OfAttentionIsHalvedByACausalMask)
{
    const std::string tensors = "1,8,1024,64;1,8,1024,64;1,8,1024,64";
    const KernelWork whole = workOfKernel({"FlashAttentionScore", tensors, "", "1,8,1024,8", ""});
    const KernelWork causal = workOfKernel({"FlashAttentionScore", tensors + ";;;;2048,2048", "", "1,8,1024,8", ""});
    EXPECT_EQ(whole.flops, 4.0 * 8 * 1024 * 1024 * 64);
    EXPECT_EQ(causal.flops, whole.flops / 2);
    EXPECT_TRUE(causal.isCausal);
}

Lines formulasIn(const Lines& types)
{
    const Scratch scratch;
    RankBuilder rank(0);
    for (Nanos start = 0; const std::string& type : types) {
        rank.kernel(type, {start, start + 100_us});
        start += 100_us;
    }
    rank.putInto(scratch / "job");

    const CasePointer source = required(Case::open(scratch / "job"));
    const Progress progress;
    CaptureScan scan(*source, source->captures().front(), progress);
    Lines ids;
    for (const FusibleChain& chain : findFusibleChains(scan, readKernels(scan)))
        ids.push_back(chain.id);
    return ids;
}

TEST(Fusion, KnowsEachFormulaByItsOperators)
{
    EXPECT_THAT(formulasIn({"Cast", "ReduceMax", "Sub", "Exp", "ReduceSum", "Log"}), ElementsAre("cross_entropy"));
    EXPECT_THAT(formulasIn({"Pows", "ReduceMean", "Adds", "Rsqrt", "Mul"}), ElementsAre("rms_norm"));
    EXPECT_THAT(formulasIn({"MatMulV3", "Swish", "Mul", "MatMulV3"}), ElementsAre("swiglu"));
    EXPECT_THAT(formulasIn({"Mul", "Slice", "Neg", "ConcatD", "Mul", "Add"}), ElementsAre("rotary"));
    EXPECT_THAT(formulasIn({"BatchMatMulV2", "Muls", "SoftmaxV2", "BatchMatMulV2"}), ElementsAre("attention"));
    EXPECT_THAT(formulasIn({"Addcmul", "Sqrt", "Adds", "Addcdiv"}), ElementsAre("optimizer"));
}

TEST(Fusion, LeavesFusedKernelsAndARouterAlone)
{
    EXPECT_THAT(
        formulasIn({"RmsNorm", "MatMulV3", "RotaryPositionEmbedding", "FlashAttentionScore", "SwiGlu", "ApplyAdamWV2"}),
        IsEmpty());
    EXPECT_THAT(formulasIn({"MatMulV2", "SoftmaxV2", "TopKV2", "MatMulV2"}), IsEmpty());
}

} // namespace
} // namespace faultline

#include "core/case/query/clock_alignment.h"
#include "core/case/query/open_case.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/findings/findings.h"
#include "core/performance/job/job_summary.h"
#include "core/performance/operators/kernel_tables.h"
#include "core/performance/steps/steps.h"
#include "tests/support/job_builder.h"
#include "tests/support/program.h"

namespace faultline {
namespace {

class RightFigures : public ProgramTest {
protected:
    CasePointer stored(RankBuilder& rank)
    {
        rank.putInto(scratch / "rank.faultline");
        return required(Case::open(scratch / "rank.faultline"));
    }

    Lines stepLines(const CasePointer& source, const std::vector<std::string>& keys)
    {
        return linesOf(stepTable(stepsOf(OpenCase(source), progress), {}), keys);
    }

    Lines findingIds(const CasePointer& source)
    {
        const OpenCase openCase(source);
        Lines ids;
        for (const Finding& finding : findingsOf(openCase, progress).found)
            ids.push_back(finding.id);
        return ids;
    }

    Lines typesOf(const CasePointer& source, const std::vector<std::string>& keys)
    {
        return linesOf(kernelGroupTable(OpenCase(source), KernelGrouping::Type, {}, progress).table, keys);
    }

    Progress progress;
};

TEST_F(RightFigures, KernelsThatCommunicateAreCommunicationAndCountOnce)
{
    RankBuilder rank(0);
    rank.kernel("MatMulV2", {0, 10});
    rank.kernel("MoeDistributeDispatchV2", {10, 30});
    rank.kernel("aiv_all_reduce_bfloat16_t", {30, 60});
    rank.kernel("allreduceAivKernel", {60, 100});
    rank.collective("hcom_allReduce__1_0_1", {60, 100});
    rank.kernel("allgatherAivKernel", {100, 150});
    rank.kernel("MatmulAllReduce", {150, 160});
    const CasePointer source = stored(rank);
    EXPECT_THAT(stepLines(source, {"computing_ns", "not_overlapped_ns", "free_ns"}), ElementsAre("20|140|0"));

    const OpenCase openCase(source);
    Lines kinds;
    for (const Collective& collective : communicationOf(openCase, progress).collectives)
        kinds.push_back(collective.kind);
    EXPECT_THAT(kinds, ElementsAre("dispatch", "allreduce", "allreduce", "allgather"));
}

TEST_F(RightFigures, AGapBelongsToTheStepInWhichItStartsAndIsNotPreparingToo)
{
    RankBuilder rank(0);
    for (const std::int64_t step : {1, 2, 3, 7}) {
        rank.step(step, {0, 1_ms});
        rank.launch(rank.kernel("MatMulV2", {300_us, 400_us}), 100_us);
        rank.origin += 1_ms;
    }
    const CasePointer source = stored(rank);
    EXPECT_THAT(stepLines(source, {"free_ns", "preparing_ns"}),
                ElementsAre("900000|300000", "900000|300000", "0|300000", "0|300000"));
    EXPECT_THAT(findingIds(source), Contains("host_bound"));

    const OpenCase openCase(source);
    std::vector<Nanos> leadIns;
    for (const StepRow& row : stepsOf(openCase, progress).rows)
        leadIns.push_back(row.leadIn.value_or(-1));
    EXPECT_THAT(leadIns, ElementsAre(300_us, 0, 0, 300_us));
}

TEST_F(RightFigures, ABinarysNameIsNoTypeAndImpossibleCountersAreLeftOut)
{
    const CasePointer source = scratch.open(scratch.write(
        "kernel_details.csv", "Name,Type,Accelerator Core,Start Time(us),Duration(us),aicore_time(us),aic_mac_ratio\n"
                              "a,MatMulV2,AI_CORE,1000,30,28,0.8\n"
                              "b,MatMulV2_ND_ND_FP16_FP16_false_true_all_7,AI_CORE,1040,30,7000,0.01\n"));
    EXPECT_THAT(typesOf(source, {"type", "count", "cube_ratio"}), ElementsAre("MatMulV2|2|0.8"));
}

TEST_F(RightFigures, TheTaskTypeTellsTheCoreAndANamelessTaskIsNoKernel)
{
    scratch.write("run/msprof_1.json",
                  R"([{"name": "process_name", "ph": "M", "pid": 9, "args": {"name": "Ascend Hardware"}},
{"name": "KERNEL_AICPU", "ph": "X", "pid": 9, "tid": 2, "ts": 1000, "dur": 500, "args": {"Task Type": "KERNEL_AICPU"}},
{"name": "sort", "ph": "X", "pid": 9, "tid": 2, "ts": 1600, "dur": 70, "args": {"Task Type": "KERNEL_AICPU"}}])");
    scratch.write("run/op_summary_1.csv",
                  "Op Name,OP Type,Task Type,Task Start Time(us),Task Duration(us)\nsort,N/A,N/A,1600,70\n");
    scratch.write("run/task_time_1.csv", "kernel_name,kernel_type,task_time(us)\nsort,AI_CPU,70\n");
    const CasePointer source = scratch.open(scratch / "run");
    EXPECT_THAT(typesOf(source, {"name", "core"}), ElementsAre("sort|AI_CPU"));
    for (const ImportNote& note : source->importReport())
        EXPECT_THAT(note.text.english(), Not(HasSubstr("not read")));
}

TEST_F(RightFigures, DirectLaunchesCountAndMemoryThatIsFreedAtExitDoesNot)
{
    RankBuilder rank(0);
    for (int launch = 0; launch < 30; ++launch, rank.origin += 1_ms) {
        rank.api("AscendCL@aclrtLaunchKernelWithHostArgs", {0, 10_us});
        rank.api("AscendCL@aclrtSynchronizeStream", {20_us, 520_us});
        rank.kernel("Add", {20_us, 500_us});
    }
    rank.api("AscendCL@aclrtFree", {1_ms, 90_ms});
    EXPECT_THAT(findingIds(stored(rank)), AllOf(Contains("sync_calls"), Not(Contains("memory_calls"))));
}

TEST_F(RightFigures, AHostWhoseClockIsOffBelongsToTheSameRun)
{
    const auto jobWithLateRank = [&](const std::string& host) {
        return buildJob(scratch / host, [&](StepPlan& plan, RankBuilder& rank) {
            rank.info.host = plan.rank == 3 ? host : "npu7";
            if (plan.rank == 3 && rank.info.steps.empty())
                rank.origin += 30 * oneSecond;
        });
    };
    const auto runOfLastRank = [](const CasePointer& source) {
        return Runs(*source).of(JobRank::of(source->captures().back()));
    };
    const CasePointer skewed = jobWithLateRank("npu8");
    EXPECT_EQ(runOfLastRank(skewed), 0);
    EXPECT_THAT(findingIds(skewed), IsEmpty());
    EXPECT_EQ(alignClocks(*skewed, progress).clocks.back().offset, -30 * oneSecond);
    EXPECT_EQ(runOfLastRank(jobWithLateRank("npu7")), 1) << "one host has one clock";
}

TEST_F(RightFigures, TheSummaryKeepsTheLargestTypesAndTheirShareOfAll)
{
    RankBuilder rank(0);
    for (Nanos type = 1; type <= 200; ++type)
        rank.kernel("T" + std::to_string(type), {type * 1000, type * 1000 + (type == 200 ? 199 : 1)});
    const OpenCase openCase(stored(rank));
    const Table types = jobSummaryOf(openCase, progress).kernels;
    EXPECT_THAT(types.rows, SizeIs(100));
    EXPECT_EQ(linesOf(types, {"type", "share"}).at(0), "T200|0.5");
}

} // namespace
} // namespace faultline

#include "app/demo/demo.h"
#include "core/base/path.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/communication/comm_tables.h"
#include "core/performance/critical_path/critical_path.h"
#include "core/performance/findings/findings.h"
#include "core/performance/memory/memory.h"
#include "core/performance/operators/idle_gaps.h"
#include "core/performance/operators/operator_views.h"
#include "core/performance/steps/steps.h"
#include "tests/support/job_builder.h"

namespace faultline {

class Analyses : public testing::Test {
protected:
    /// Of `rank`, and whatever else was put into the case.
    const OpenCase& analysed()
    {
        if (!openCase) {
            rank.putInto(scratch / "job");
            openCase.emplace(required(Case::open(scratch / "job")));
        }
        return *openCase;
    }

    Table steps() { return stepTable(stepsOf(analysed(), progress), {}); }

    Table operators(OperatorView view, const Scope& scope = {})
    {
        return operatorTable(analysed(), view, scope, 100, progress).table;
    }

    Scratch scratch;
    Progress progress;
    RankBuilder rank{0};
    std::optional<OpenCase> openCase;
};

TEST_F(Analyses, AStepIsSplitByTheUnionsOfItsKernelsAndCollectives)
{
    rank.step(7, {0, 1_ms});
    rank.launch(rank.kernel("Add", {100_us, 300_us}), 0);
    rank.kernel("Mul", {200_us, 400_us}, {}, 3);
    rank.collective("hcom_allReduce__612_0_1", {350_us, 500_us});
    rank.task("MEMCPY_ASYNC", {500_us, 600_us});
    rank.collective("hcom_receive__612_1_1", {700_us, 760_us});

    EXPECT_THAT(
        linesOf(steps(), {"step", "computing_ns", "communication_ns", "not_overlapped_ns", "overlapped_ns", "free_ns",
                          "bubble_ns", "stage_ns", "not_overlapped_without_receive_ns", "preparing_ns"}),
        ElementsAre("7|300000|210000|160000|50000|200000|60000|600000|100000|100000"));
}

TEST_F(Analyses, AKernelBelongsToTheStepThatLaunchedIt)
{
    rank.step(1, {0, 1_ms});
    rank.step(2, {1_ms, 2_ms});
    rank.launch(rank.kernel("Add", {1100_us, 1500_us}), 100_us);
    rank.launch(rank.kernel("Mul", {1500_us, 2200_us}), 1100_us);

    EXPECT_THAT(linesOf(steps(), {"step", "computing_ns"}), ElementsAre("1|400000", "2|700000"));
    EXPECT_THAT(linesOf(operators(OperatorView::Type, {.step = 1}), {"type"}), ElementsAre("Add"));
}

TEST_F(Analyses, ACaptureWithoutStepsIsOneSpanOrIsCutByARange)
{
    for (const Nanos start : {0_ms, 10_ms}) {
        rank.range("decode", {start, start + 200_us});
        rank.launch(rank.kernel("Add", {start + 1_ms, start + 3_ms}), start + 10_us);
    }

    EXPECT_THAT(linesOf(steps(), {"step", "computing_ns", "free_ns"}), ElementsAre("null|4000000|8000000"));
    const auto cutBy = [&](const char* name) {
        return stepTable(breakDownSteps(analysed().source(), analysed().runs(), name, progress), {});
    };
    EXPECT_THAT(linesOf(cutBy("decode"), {"step", "computing_ns", "free_ns"}),
                ElementsAre("1|2000000|8000000", "2|2000000|0"));
    EXPECT_THAT(errorOf(attempt([&] { return cutBy("prefill"); })), HasSubstr("no MSTX range named prefill"));
}

TEST_F(Analyses, TheProfilersFiguresServeOnlyWithoutEventsAndSaySo)
{
    openCase.emplace(scratch.open(
        scratch.write("cluster_step_trace_time.csv", "Step,Type,Index,Computing,Free\n2,rank,5,100.5,20\n")));
    EXPECT_THAT(linesOf(steps(), {"rank", "computing_ns", "overlapped_ns", "source"}),
                ElementsAre("5|100500|null|profiler"));
    EXPECT_THAT(steps().notes.at(0).english(), HasSubstr("the profiler's own"));
}

TEST_F(Analyses, KernelsAreGroupedWithWhatBoundsThem)
{
    rank.kernel("MatMulV2", {0, 300}, {{"Input Shapes", "2,2"}, {"aic_mac_ratio", 0.9}, {"aic_mte2_ratio", 0.5}});
    rank.kernel("MatMulV2", {400, 500}, {{"Input Shapes", "4,4"}, {"aic_mac_ratio", 0.1}, {"aic_mte2_ratio", 0.9}});
    rank.kernel("Broadcast", {500, 500}, {{"Accelerator Core", "AI_VECTOR_CORE"}});

    EXPECT_THAT(linesOf(operators(OperatorView::Type), {"type", "count", "total_ns", "p50_ns", "bound", "cube_ratio"}),
                ElementsAre("MatMulV2|2|400|200|cube|0.7", "Broadcast|1|0|0|null|null"));
    EXPECT_THAT(linesOf(operators(OperatorView::Shape), {"input_shapes", "bound"}),
                ElementsAre("2,2|cube", "4,4|memory", "null|null"));
    EXPECT_THAT(linesOf(operators(OperatorView::Class), {"class"}), ElementsAre("Matmul", "Other Vector"));
    EXPECT_THAT(linesOf(operators(OperatorView::Kernel), {"dur", "wait_ns"}), ElementsAre("300|0", "100|100", "0|0"));
}

TEST_F(Analyses, OperatorsHaveSelfAndDeviceTime)
{
    rank.step(1, {0, 1_ms});
    rank.op("aten::linear", {10_us, 200_us});
    rank.launch(rank.kernel("MatMulV2", {300_us, 700_us}), 20_us);

    EXPECT_THAT(linesOf(operators(OperatorView::Host),
                        {"name", "host_self_ns", "host_total_ns", "device_self_ns", "device_total_ns"}),
                ElementsAre("aten::linear|140000|190000|0|400000", "aten::mm|50000|50000|400000|400000"));
    EXPECT_THAT(
        linesOf(operators(OperatorView::Dispatch), {"name", "launch_ns", "e2e_ns", "until_start_ns", "queue_ns"}),
        ElementsAre("aten::mm|20000|40000|240000|null"));
}

TEST_F(Analyses, OperatorsOfEqualTimeAreListedByNameWhicheverWasReadFirst)
{
    rank.launch(rank.kernel("Mul", {300_us, 400_us}), 0, "aten::mul");
    rank.launch(rank.kernel("Add", {400_us, 500_us}), 100_us, "aten::add");

    EXPECT_THAT(linesOf(operators(OperatorView::Host), {"name"}), ElementsAre("aten::add", "aten::mul"));
    EXPECT_THAT(linesOf(operators(OperatorView::Dispatch), {"name"}), ElementsAre("aten::add", "aten::mul"));
}

TEST_F(Analyses, AGapIsBlamedOnTasksTheFrameworkOrCann)
{
    rank.launch(rank.kernel("A", {100_us, 1_ms}), 0);
    rank.task("MEMCPY_ASYNC", {1_ms, 9_ms});
    rank.launch(rank.kernel("B", {10_ms, 11_ms}), 100_us);
    rank.op("tokenize", {11_ms, 18_ms});
    rank.launch(rank.kernel("C", {19_ms, 20_ms}), 18900_us);
    const SliceRef late = rank.kernel("D", {27_ms, 28_ms});
    rank.builder.link(FlowKind::AsyncNpu, rank.op("aten::add", {19_ms, 19100_us}), late);
    rank.builder.link(FlowKind::HostToDevice, rank.api("Node@launch", {26900_us, 26950_us}), late);

    EXPECT_THAT(linesOf(idleGapTable(analysed(), {}, 5, progress), {"dur", "cause", "host_activity"}),
                ElementsAre("9000000|device_tasks|null", "8000000|framework|tokenize", "7000000|cann_pause|null"));
}

TEST_F(Analyses, AnRdmaTransferRunsFromItsPayloadsToTheFourthTaskAfter)
{
    const std::string name = "hcom_allGather__612_0_1";
    const RankBuilder::Args payload = {{"rdma type", "RDMA_SEND_PAYLOAD"},
                                       {"size(Byte)", 600'000},
                                       {"src rank", 0},
                                       {"dst rank", 3},
                                       {"is master", 1}};
    rank.collective(name, {0, 200_us});
    rank.planeStep(name, 1, "Notify_Wait", {0, 10_us});
    rank.planeStep(name, 1, "RDMASend", {10_us, 11_us}, payload);
    rank.planeStep(name, 1, "RDMASend", {11_us, 12_us}, payload);
    for (const Nanos start : {12_us, 30_us, 60_us, 100_us, 120_us})
        rank.planeStep(name, 1, "Notify_Wait", {start, start + 10_us});
    rank.planeStep(name, 1, "RDMASend", {150_us, 151_us}, payload); // Lacks its notifications.

    const Communication& all = communicationOf(analysed(), progress);
    EXPECT_THAT(linesOf(commRankTable(all, {}), {"transit_ns", "wait_ns", "synchronization_ns", "idle_ns",
                                                 "rdma_gb_per_s", "sdma_gb_per_s", "peer_wait_ns"}),
                ElementsAre("100000|20000|10000|80000|12|null|null"));
    EXPECT_THAT(linesOf(linkTable(all, {}), {"src_rank", "dst_rank", "dst_in_group", "bytes"}),
                ElementsAre("0|null|3|1200000"));
    EXPECT_THAT(linesOf(bandwidthTable(all, {}), {"transport", "large_packet_ratio"}), ElementsAre("RDMA|1"));
}

TEST_F(Analyses, TheCollectivesOfTwoRunsAreNotMatched)
{
    RankBuilder later(1);
    later.origin += oneHour;
    later.collective("hcom_allReduce__612_0_1", {0, 1_ms});
    later.putInto(scratch / "job");
    rank.collective("hcom_allReduce__612_0_1", {0, 9_ms});
    EXPECT_THAT(linesOf(commRankTable(communicationOf(analysed(), progress), {}), {"peer_wait_ns"}),
                ElementsAre("null", "null"));
}

TEST_F(Analyses, MemoryHasItsPeakWhatHeldItAndItsGrowth)
{
    rank.step(1, {10, 100});
    rank.step(2, {100, 200});
    rank.counter(
        {.layer = Layer::DeviceCounters, .device = 0, .group = "Allocator", .name = "PTA Allocated", .unit = "B"},
        {{0, 1000}, {20, 1100}, {30, 1600}, {40, 1100}, {150, 1300}});
    const auto block = [&](const char* name, std::int64_t bytes, Nanos from, std::optional<Nanos> to) {
        return Allocation{rank.builder.strings().intern(name),       0, {}, bytes, rank.origin + from,
                          to ? std::optional(rank.origin + *to) : to};
    };
    rank.builder.addAllocations(
        std::vector{block("kept", 100, 20, {}), block("scratch", 500, 30, 40), block("later", 200, 150, {})});

    const Case& source = analysed().source();
    EXPECT_THAT(linesOf(memoryPeakTable(source, {}, progress), {"component", "peak_bytes"}),
                ElementsAre("PTA Allocated|1600"));
    EXPECT_THAT(linesOf(aliveAtPeakTable(source, {}, progress), {"name", "bytes"}),
                ElementsAre("(allocated before the capture)|1000", "scratch|500", "kept|100"));
    EXPECT_THAT(linesOf(memoryGrowthTable(source, {}, progress), {"step", "growth_bytes", "peak_bytes"}),
                ElementsAre("1|100|1600", "2|200|1300"));
    EXPECT_THAT(linesOf(allocationTable(source, {}, 2, progress), {"name", "dur"}),
                ElementsAre("scratch|10", "later|null"));
}

TEST_F(Analyses, ThePathFollowsAnEventAndASynchronisingCall)
{
    rank.step(1, {0, 20_ms});
    rank.launch(rank.kernel("Side", {1_ms, 8_ms}, {}, 3), 100_us, "aten::side");
    rank.launch(rank.kernel("Short", {1_ms, 2_ms}), 200_us);
    rank.task("EVENT_WAIT", {2_ms, 8_ms});
    rank.launch(rank.kernel("Joined", {8_ms, 10_ms}), 300_us);
    rank.op("aten::item", {400_us, 11_ms});
    rank.api("AscendCL@aclrtSynchronizeStream", {500_us, 10500_us});
    rank.launch(rank.kernel("Last", {12_ms, 19_ms}), 11_ms, "aten::last");

    const CriticalPath path = criticalPathOf(analysed(), {}, progress);
    Lines named = linesOf(pathPieceTable(analysed().source(), path), {"name", "inferred"});
    std::erase_if(named, [](const std::string& line) { return line.starts_with("null"); });
    EXPECT_THAT(named, ElementsAre("aten::side|0", "Node@launch|0", "aclnn_Side|1", "aclnn_Joined|1", "aten::item|0",
                                   "aten::last|0", "Node@launch|0", "aclnn_Last|0"));
}

TEST_F(Analyses, ThePathCrossesToTheLateRankAndTilesTheStep)
{
    required(writeDemo(scratch / "demo", {.ranks = 4, .steps = 3}, progress));
    openCase.emplace(scratch.open(scratch / "demo/profile"));
    const CriticalPath path = criticalPathOf(analysed(), {.rank = 0, .step = 1201}, progress);

    Nanos reached = path.time.begin;
    for (const PathPiece& piece : path.pieces)
        EXPECT_EQ(piece.time.begin, std::exchange(reached, piece.time.end));
    EXPECT_EQ(reached, path.time.end);
    EXPECT_THAT(linesOf(pathSummaryTable(analysed().source(), path, PathGrouping::Name), {"rank", "name"}),
                Contains(AllOf(testing::StartsWith("2|"), HasSubstr("DataLoader"))));
}

TEST_F(Analyses, ADatabaseAndATextExportGiveTheSameTables)
{
    const auto tablesOf = [&](bool asText) {
        const Path folder = scratch / (asText ? "text" : "db");
        required(writeDemo(folder, {.ranks = 2, .steps = 3, .asText = asText}, progress));
        openCase.emplace(scratch.open(folder / "profile"));
        return std::vector{
            linesOf(steps(), {"rank", "step", "computing_ns", "not_overlapped_ns", "free_ns", "preparing_ns"}),
            linesOf(operators(OperatorView::Shape), {"rank", "name", "input_shapes", "total_ns", "bound"}),
            linesOf(operators(OperatorView::Dispatch), {"rank", "name", "queue_ns", "e2e_ns"}),
            linesOf(commRankTable(communicationOf(analysed(), progress), {}),
                    {"rank", "elapsed_ns", "transit_ns", "wait_ns", "peer_wait_ns"}),
            linesOf(findingTable(findingsOf(analysed(), progress)), {"id", "rank", "cost_ns"})};
    };
    EXPECT_EQ(tablesOf(false), tablesOf(true));
}

} // namespace faultline

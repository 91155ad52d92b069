#include "core/performance/cluster/cluster.h"
#include "core/performance/communication/peers.h"
#include "core/performance/job/job_summary.h"
#include "core/performance/lanes/lane_titles.h"
#include "tests/support/job_builder.h"

#include <fmt/format.h>

namespace faultline {

namespace {

class Ranks : public testing::Test {
protected:
    /// One step of 100 ms, in which the rank computes for so long.
    void addRank(std::int64_t number, Nanos computing, const std::string& groups = {})
    {
        RankBuilder rank(number);
        if (!groups.empty())
            rank.info.properties["parallel_group_info"] = groups;
        rank.step(1, {0, 100_ms});
        rank.launch(rank.kernel("MatMul", {1_ms, 1_ms + computing}), 100_us);
        rank.putInto(scratch / "job");
    }

    Cluster cluster() { return clusterOf(OpenCase(required(Case::open(scratch / "job"))), progress); }

    static std::string pipelineOf(int first, int second)
    {
        return fmt::format(R"({{"group_{0}": {{"group_name": "pp", "global_ranks": [{0}, {1}]}}}})", first, second);
    }

    Scratch scratch;
    Progress progress;
};

} // namespace

TEST_F(Ranks, TheThreePartsAddUpToTheStepTime)
{
    addRank(0, 60_ms);
    addRank(1, 80_ms);
    const Cluster job = cluster();
    EXPECT_THAT(linesOf(clusterTable(job), {"rank", "step_ns", "computing_ns", "not_overlapped_ns", "idle_ns"}),
                testing::UnorderedElementsAre("0|100000000|60000000|0|40000000", "1|100000000|80000000|0|20000000"));

    Lines figures;
    for (const KeyFigure& figure : keyFiguresOf(job).figures)
        figures.push_back(figure.name.english() + ' ' + figure.value.english());
    EXPECT_THAT(figures,
                ElementsAre("Step time 100.0 ms", "Computing 70.0%", "Exposed communication 0.0%", "Idle 30.0%"));
}

TEST_F(Ranks, AnOutlierComesFirstAndIsComparedWithTheTypicalRank)
{
    for (std::int64_t rank = 0; rank < 9; ++rank)
        addRank(rank, rank == 6 ? 90_ms : 60_ms + rank * 100_us);
    const Cluster job = cluster();
    EXPECT_THAT(job.outliers(), ElementsAre(6));
    EXPECT_EQ(linesOf(clusterTable(job), {"rank", "outlier"}).front(), "6|Computing +29.60 ms");

    const std::vector<RankBar> bars = tellingRanks(job, 4);
    ASSERT_THAT(bars, SizeIs(2));
    EXPECT_EQ(bars.back().place, job.normalRankFor(6));
}

TEST_F(Ranks, NoneIsAnOutlierIfAllDiffer)
{
    for (std::int64_t rank = 0; rank < 5; ++rank)
        addRank(rank, 50_ms + rank * 8_ms);
    EXPECT_THAT(cluster().outliers(), IsEmpty());
}

TEST_F(Ranks, AreComparedOnlyWithinTheirPipelineStage)
{
    for (int rank = 0; rank < 3; ++rank)
        addRank(rank, 40_ms, pipelineOf(rank, rank + 3));
    addRank(3, 90_ms, pipelineOf(0, 3));
    addRank(4, 90_ms, pipelineOf(1, 4));

    const Cluster job = cluster();
    EXPECT_THAT(job.outliers(), IsEmpty());
    EXPECT_EQ(job.normalRankFor(3), 4U);
    EXPECT_EQ(job.stagesOf(0).at(1).computing, 90_ms);
}

TEST_F(Ranks, ACollectiveLeadsToTheRankThatCameLast)
{
    const CasePointer source =
        buildJob(scratch / "job", [](StepPlan& plan, RankBuilder&) { plan.waiting = plan.rank == 2 ? 0 : 20_ms; });
    const OpenCase openCase(source);
    const SliceId first = sliceWhere(source, "name = 'hcom_allReduce__612_0_1' AND dur > 20000000");

    const CollectivePeers peers = peersOfCollective(openCase, first, progress).value();
    EXPECT_EQ(source->capture(peers.last.capture).rank, 2);
    EXPECT_THAT(peers.summary.english(), HasSubstr("Rank 2 came last, 20.00 ms"));
    EXPECT_THAT(linesOf(peers.table, {"rank"}), ElementsAre("2", testing::_, testing::_, testing::_));
    EXPECT_FALSE(peersOfCollective(openCase, sliceWhere(source, "name = 'aten::mm'"), progress));
}

TEST_F(Ranks, TheirThreadsAndGroupsGetNamesAndAStackBeginsWithTheUsersFrame)
{
    RankBuilder rank(0);
    rank.info.properties["parallel_group_info"] = pipelineOf(0, 2);
    rank.step(1, {0, 100_ms});
    const Track backward{.layer = Layer::Python, .thread = 8, .name = "Thread 8"};
    const Track queue{.layer = Layer::Python, .thread = 9, .name = "Thread 9"};
    const Track stack{.layer = Layer::Python, .thread = 1, .order = 1, .name = "Thread 1 (Python stack)"};
    const Track group{.layer = Layer::Communication, .device = 0, .group = "Group group_0", .name = "Collectives"};
    rank.add(backward, SliceKind::Op, "autograd::engine::evaluate_function: MulBackward0", {0, 1_ms});
    rank.add(queue, SliceKind::Op, "Dequeue@aclnnMul", {0, 1_ms});
    rank.add(group, SliceKind::Collective, "hcom_send__1_0_1", {0, 1_ms});
    rank.add(stack, SliceKind::Other, "<string>(1): <module>", {0, 9_ms});
    rank.add(stack, SliceKind::Other, "multiprocessing/spawn.py(116): spawn_main", {0, 8_ms});
    rank.add(stack, SliceKind::Other, "train.py(12): main", {0, 7_ms});
    rank.putInto(scratch / "job");

    const OpenCase openCase(required(Case::open(scratch / "job")));
    const CaptureLaneTitles& titles = laneTitlesOf(openCase, progress).begin()->second;
    EXPECT_EQ(titles.titleOfLane(backward).english(), "autograd");
    EXPECT_EQ(titles.titleOfLane(queue).english(), "task queue");
    EXPECT_EQ(titles.titleOfLane(stack).english(), "main (Python stack)");
    EXPECT_EQ(titles.titleOfGroup(group), "pp [0,2]");
    EXPECT_THAT(titles.firstUserRows, ElementsAre(testing::Pair(testing::_, 2)));
}

} // namespace faultline

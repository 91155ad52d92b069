#include "core/performance/communication/collectives.h"
#include "core/performance/findings/findings.h"
#include "core/performance/findings/late_ranks.h"
#include "core/performance/steps/steps.h"
#include "tests/support/job_builder.h"

#include <numeric>

namespace faultline {

namespace {

Findings findingsOf(const CasePointer& source)
{
    Progress progress;
    return performance::findingsOf(OpenCase(source), progress);
}

const Finding& findingWith(const Findings& findings, const char* id)
{
    const auto found = std::ranges::find(findings.found, id, &Finding::id);
    if (found == findings.found.end())
        throw std::logic_error(std::string("no finding ") + id);
    return *found;
}

struct PlantedProblem {
    std::string id;
    Planter plant; ///< On rank 2, unless it is the whole job's.
    bool isOfWholeJob = false;
    Nanos stepLength = 100_ms;
};

void repeatCall(int count, const std::function<void(TimeRange)>& add)
{
    for (Nanos turn = 1; turn <= count; ++turn)
        add({turn * 1_ms, turn * 1_ms + 100_us});
}

/// All ranks but one wait 20 ms in the first collective, and compute nothing during its first part.
void plantSlowRank(std::int64_t slowRank, StepPlan& plan, RankBuilder& rank)
{
    if (plan.rank == slowRank)
        return;
    plan.waiting = 20_ms + plan.rank * 10_us;
    plan.kernel.begin = 12_ms;
    rank.launch(rank.kernel("Fill", {100_us, 200_us}), 20_us);
}

std::vector<PlantedProblem> plantedAcrossRanks()
{
    using Rank = RankBuilder;
    return {
        {"slow_rank", [](StepPlan& plan, Rank& rank) { plantSlowRank(2, plan, rank); }, true},
        {"absent_rank", [](StepPlan& plan, Rank&) { std::tie(plan.waiting, plan.groupSize) = std::pair(20_ms, 8); },
         true},
        {"uneven_computing", [](StepPlan& plan, Rank&) { plan.kernel.end = plan.rank == 2 ? 99_ms : 91_ms; }, true},
        {"uneven_communication",
         [](StepPlan& plan, Rank& rank) {
             plan.kernel.end = 90_ms;
             rank.collective("hcom_broadcast__612_" + std::to_string(plan.step * 4 + plan.rank),
                             {90_ms, plan.rank == 2 ? 91_ms : 99_ms});
         },
         true},
        {"uneven_free", [](StepPlan& plan, Rank&) { plan.kernel.end = 70_ms; }},
        {"exposed_communication",
         [](StepPlan& plan, Rank&) { std::tie(plan.kernel.end, plan.bytes) = std::pair(65_ms, 400 << 20); }, true},
        {"slow_link", [](StepPlan& plan, Rank&) { plan.bandwidths[1] = 15; }},
        {"uneven_bandwidth", [](StepPlan& plan, Rank&) { plan.bandwidths.fill(17); }},
        {"slow_transfers", [](StepPlan& plan, Rank&) { plan.waiting = plan.step == 1 ? 20_ms : 0; }, true},
        {"small_packets", [](StepPlan& plan, Rank&) { plan.bytes = 1 << 20; }},
        {"byte_alignment", [](StepPlan& plan, Rank&) { plan.bytes += 4; }},
        {"contention", [](StepPlan& plan, Rank&) { plan.bandwidths.fill(12); }},
        {"retransmission",
         [](StepPlan& plan, Rank&) {
             plan.isRdma = true;
             plan.bandwidths.fill(0.004);
         },
         true, 20 * oneSecond},
    };
}

std::vector<PlantedProblem> plantedOnOneRank()
{
    using Rank = RankBuilder;
    const Track collections{.layer = Layer::Python, .thread = 1, .order = 2, .name = "Thread 1 (Python GC)"};
    return {
        {"host_bound", [](StepPlan& plan, Rank&) { plan.kernel.begin = 20_ms; }},
        {"sync_calls",
         [](StepPlan&, Rank& rank) { rank.api("AscendCL@aclrtSynchronizeStreamWithTimeout", {1_ms, 99_ms}); }},
        {"op_compile",
         [](StepPlan& plan, Rank& rank) {
             plan.kernel.begin = 8_ms;
             rank.api("AscendCL@aclopCompileAndExecute", {1_ms, 7_ms});
         }},
        {"memory_calls",
         [](StepPlan& plan, Rank& rank) {
             plan.kernel.begin = 5_ms;
             rank.api("AscendCL@aclrtFree", {1_ms, 4_ms});
         }},
        {"dataloader",
         [](StepPlan& plan, Rank& rank) {
             plan.kernel.begin = 12_ms;
             rank.op("enumerate(DataLoader)#_Iter.__next__", {1_ms, 11_ms});
         }},
        {"checkpoint", [](StepPlan&, Rank& rank) { rank.range("save_checkpoint", {1_ms, 9_ms}); }},
        {"gc",
         [=](StepPlan& plan, Rank& rank) {
             plan.kernel.begin = 4_ms;
             rank.add(collections, SliceKind::Other, "GC", {1_ms, 3_ms});
         }},
        {"sync_batch_norm",
         [](StepPlan&, Rank& rank) { repeatCall(5, [&](TimeRange time) { rank.op("SyncBatchNorm", time); }); }},
        {"ai_cpu", [](StepPlan& plan, Rank&) { plan.core = "AI_CPU"; }},
        {"conversions", [](StepPlan& plan, Rank&) { plan.type = "TransData"; }},
        {"frequency_drop", [](StepPlan& plan, Rank&) { plan.megahertz = 1500; }},
        {"frequency_levels",
         [](StepPlan& plan, Rank&) {
             std::tie(plan.megahertz, plan.core, plan.blocks) = std::tuple(1500, "AI_VECTOR_CORE", 48);
         }},
        {"block_num", [](StepPlan& plan, Rank&) { plan.blocks = 20; }},
        {"no_bound", [](StepPlan& plan, Rank&) { plan.cubeRatio = 0.4; }},
    };
}

class Planted : public testing::TestWithParam<PlantedProblem> {};

std::string nameOfProblem(const testing::TestParamInfo<PlantedProblem>& info)
{
    return info.param.id;
}

std::ostream& operator<<(std::ostream& out, const PlantedProblem& problem)
{
    return out << problem.id;
}

} // namespace

TEST_P(Planted, IsFoundWithItsEvidence)
{
    const Scratch scratch;
    const PlantedProblem& problem = GetParam();
    const Findings findings = findingsOf(buildJob(
        scratch / "job",
        [&](StepPlan& plan, RankBuilder& rank) {
            if (problem.isOfWholeJob || plan.rank == 2)
                problem.plant(plan, rank);
        },
        problem.stepLength));

    const Finding& finding = findingWith(findings, problem.id.c_str());
    if (!problem.isOfWholeJob || problem.id == "slow_rank" || problem.id.starts_with("uneven")) {
        EXPECT_THAT(finding.ranks, ElementsAre(2));
    }
    EXPECT_TRUE(finding.slice || finding.time);
    EXPECT_FALSE(finding.measured.empty() || finding.threshold.empty() || finding.advice.empty());
    EXPECT_TRUE(std::ranges::is_sorted(findings.found, std::greater(), &Finding::gain));
    EXPECT_EQ(std::ranges::count(findings.found, 0, &Finding::cost), 0);
}

INSTANTIATE_TEST_SUITE_P(AcrossRanks, Planted, testing::ValuesIn(plantedAcrossRanks()), nameOfProblem);
INSTANTIATE_TEST_SUITE_P(OnOneRank, Planted, testing::ValuesIn(plantedOnOneRank()), nameOfProblem);

TEST(Findings, AHealthyJobPassesEveryCheck)
{
    const Scratch scratch;
    const Findings findings = findingsOf(buildJob(scratch / "job", [](StepPlan&, RankBuilder&) {}));
    EXPECT_THAT(linesOf(findingTable(findings), {"id", "measured"}), IsEmpty());
    EXPECT_THAT(linesOf(checkTable(findings), {"status", "id"}), testing::Each(testing::StartsWith("passed")));
}

TEST(Findings, CallsThatLeaveNoDeviceIdleAreNotFound)
{
    const Scratch scratch;
    const Findings findings = findingsOf(buildJob(scratch / "job", [](StepPlan&, RankBuilder& rank) {
        repeatCall(30, [&](TimeRange time) { rank.api("AscendCL@aclopCompileAndExecute", time); });
        rank.op("enumerate(DataLoader)#_Iter.__next__", {40_ms, 60_ms});
    }));
    EXPECT_THAT(linesOf(findingTable(findings), {"id"}), IsEmpty());
}

TEST(Findings, WhatOnlyTheFirstStepHasIsAOneOff)
{
    const Scratch scratch;
    const Findings findings = findingsOf(buildJob(scratch / "job", [](StepPlan& plan, RankBuilder& rank) {
        if (plan.step > 0)
            return;
        plan.kernel.begin = 60_ms;
        rank.api("AscendCL@aclopCompileAndExecute", {1_ms, 59_ms});
    }));

    const Finding& finding = findingWith(findings, "op_compile");
    EXPECT_THAT(finding.title.english(), HasSubstr("only once"));
    EXPECT_LT(finding.gain.value(), 1_ms);
}

TEST(Findings, SayWhatTheHostDidInTheGaps)
{
    const Scratch scratch;
    const Findings findings = findingsOf(buildJob(scratch / "job", [](StepPlan& plan, RankBuilder& rank) {
        plan.kernel.begin = 30_ms;
        rank.op("aten::to", {1_ms, 29_ms});
        rank.api("AscendCL@aclrtMemcpy", {2_ms, 28_ms});
    }));

    const Finding& finding = findingWith(findings, "host_bound");
    EXPECT_THAT(finding.measured.english(), HasSubstr("filled the gaps with blocking copies"));
    EXPECT_THAT(finding.advice.english(), HasSubstr("pinned memory"));
}

TEST(Findings, RanksThatTakeTurnsAtBeingLateAreNotBlamed)
{
    const Scratch scratch;
    const Findings findings = findingsOf(buildJob(
        scratch / "job", [](StepPlan& plan, RankBuilder&) { plan.waiting = plan.rank == plan.step ? 0 : 20_ms; }));
    EXPECT_THAT(linesOf(findingTable(findings), {"id"}), Not(Contains("slow_rank")));
}

TEST(Findings, ARankIsNotSlowIfTheOthersComputeWhileTheyWait)
{
    const Scratch scratch;
    const Findings findings = findingsOf(
        buildJob(scratch / "job", [](StepPlan& plan, RankBuilder&) { plan.waiting = plan.rank == 2 ? 0 : 20_ms; }));
    EXPECT_THAT(findings.found, IsEmpty());
}

TEST(Findings, ASlowLoaderIsOneCauseWithItsSymptomsAndAGainForOneStep)
{
    const Scratch scratch;
    const Findings findings = findingsOf(scratch.open(scratch.writeSmallDemo()));
    ASSERT_THAT(findings.causes(), SizeIs(1));
    const Finding& cause = findings.found[findings.causes().front()];
    EXPECT_EQ(cause.key, "dataloader");
    EXPECT_THAT(cause.gain.value(), AllOf(testing::Gt(25_ms), testing::Lt(35_ms)));
    EXPECT_THAT(cause.bars, SizeIs(2));
    EXPECT_THAT(linesOf(findingTable(findings), {"id", "part_of"}), Contains("slow_rank|dataloader"));
}

TEST(Findings, ALateRankIsExplainedByItsHostOrItsDevice)
{
    const Scratch scratch;
    const auto reasonWith = [&](const std::string& name, const Planter& cause) {
        const Findings findings = findingsOf(buildJob(scratch / name, [&](StepPlan& plan, RankBuilder& rank) {
            plantSlowRank(1, plan, rank);
            cause(plan, rank);
        }));

        return findingWith(findings, "slow_rank").measured.english();
    };

    EXPECT_THAT(reasonWith("host",
                           [](StepPlan& plan, RankBuilder& rank) {
                               if (plan.rank == 1) {
                                   rank.op("tokenize", {20_us, 20_ms});
                                   plan.kernel.begin += 20_ms;
                               }
                           }),
                AllOf(HasSubstr("host-bound"), HasSubstr("tokenize")));
    EXPECT_THAT(
        reasonWith("device", [](StepPlan& plan, RankBuilder&) { plan.kernel.end = plan.rank == 1 ? 99_ms : 85_ms; }),
        HasSubstr("device-bound"));
}

TEST(Findings, ASilentGapIsAGuessAtGarbageCollectionUnlessCannIsBusy)
{
    for (const bool isBusy : {false, true}) {
        const Scratch scratch;
        RankBuilder rank(0);
        rank.launch(rank.kernel("Add", {1_ms, 2_ms}), 0);
        rank.launch(rank.kernel("Add", {301_ms, 302_ms}), 300_ms);
        if (isBusy)
            rank.api("AscendCL@aclrtMemcpy", {10_ms, 200_ms});
        rank.putInto(scratch / "job");
        EXPECT_EQ(
            std::ranges::count(findingsOf(required(Case::open(scratch / "job"))).found, "suspected_gc", &Finding::id),
            isBusy ? 0 : 1);
    }
}

TEST(Findings, MstxRangesAloneNameTheLateRankAndItsLoader)
{
    const Scratch scratch;
    for (std::int64_t number = 0; number < 2; ++number) {
        RankBuilder rank(number);
        for (int step = 0; step < 3; ++step, rank.origin += 100_ms) {
            const Nanos loaded = number == 1 ? 40_ms : 2_ms;
            rank.range("dataloader", {0, loaded});
            rank.add(
                {.layer = Layer::Hardware, .device = 0, .stream = 6, .domain = "communication", .name = "Stream 6"},
                SliceKind::MstxDevice, "comm:HcclAllreduce,group_name_0,fp32,1024", {loaded + 50_ms, 95_ms});
        }
        rank.putInto(scratch / "job");
    }

    const Findings findings = findingsOf(required(Case::open(scratch / "job")));
    EXPECT_THAT(linesOf(findingTable(findings), {"id", "rank", "cost_ns"}),
                ElementsAre("dataloader|1|120000000", "slow_rank|1|114000000"));
    EXPECT_THAT(findingWith(findings, "slow_rank").measured.english(), HasSubstr("in dataloader"));
    EXPECT_THAT(linesOf(checkTable(findings), {"id", "needs"}),
                Contains(AllOf(HasSubstr("ai_cpu"), HasSubstr("Level1"))));
}

TEST(Findings, TwoCollectivesAreTooFewForAVerdict)
{
    const Scratch scratch;
    for (std::int64_t number = 0; number < 2; ++number) {
        RankBuilder rank(number);
        rank.collective("hcom_allReduce__612_0_1", {number * 40_ms, 50_ms});
        rank.collective("hcom_allReduce__612_1_1", {50_ms + number * 40_ms, 100_ms});
        rank.putInto(scratch / "job");
    }
    EXPECT_THAT(linesOf(checkTable(findingsOf(required(Case::open(scratch / "job")))), {"id", "status"}),
                Contains("slow_rank|lacks data"));
}

TEST(Findings, TheDemosLateRankIsFound)
{
    const Scratch scratch;
    const Findings findings = findingsOf(scratch.open(scratch.writeSmallDemo()));
    EXPECT_EQ(findingWith(findings, "slow_rank").jobRank.rank, 1);
    EXPECT_THAT(findingWith(findings, "slow_rank").cost,
                testing::Optional(AllOf(testing::Gt(50_ms), testing::Lt(62_ms)))); // Twice 28 ms.
    EXPECT_THAT(findingWith(findings, "slow_rank").measured.english(), HasSubstr("DataLoader"));
}

TEST(LateRanks, DixonsTestAndThreeSigmaPickTheShortest)
{
    const auto lateAmong = [](std::vector<Nanos> millis) {
        for (Nanos& duration : millis)
            duration *= 1_ms;
        return countLateRanks(millis, {});
    };
    EXPECT_EQ(lateAmong({1, 94, 97, 101}), 1); // Q is 0.93, and the limit for four 0.92.
    EXPECT_EQ(lateAmong({1, 92, 97, 101}), 0);
    EXPECT_EQ(lateAmong({10, 11}), 1);
    EXPECT_EQ(lateAmong({100, 101}), 0);
    EXPECT_EQ(lateAmong({5}), 0);
    EXPECT_EQ(lateAmong({1, 4, 20, 21, 22, 23, 24, 25}), 2);

    std::vector<Nanos> many(200);
    std::iota(many.begin(), many.end(), 5000);
    EXPECT_EQ(lateAmong(many), 0);
    many[0] = many[1] = 10;
    EXPECT_EQ(lateAmong(many), 2);
}

} // namespace faultline

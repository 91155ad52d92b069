#include "core/precision/curves/compare_curves.h"
#include "core/precision/verdict/number_verdict.h"
#include "tests/support/training_fixture.h"

#include <fmt/format.h>

#include <cmath>
#include <list>

namespace faultline {
namespace {

class Curves : public testing::Test {
protected:
    const OpenCase& caseOf(const std::string& content, const std::string& name = "train.log")
    {
        return m_cases.emplace_back(scratch.open(scratch.write(fmt::format("{}/{}", m_cases.size(), name), content)));
    }

    const precision::CaseCurves& curvesIn(const std::string& content, const std::string& name = "train.log")
    {
        return precision::curvesOf(caseOf(content, name), progress);
    }

    Lines pointsIn(const std::string& content, const std::string& series = "loss",
                   const std::string& name = "train.log")
    {
        Lines points;
        for (const precision::CurvePoint& point : curvesIn(content, name).runs.at(0).of(series).points)
            points.push_back(fmt::format("{}:{:g}", point.step, point.value));
        return points;
    }

    Lines findingsIn(const std::string& content)
    {
        Lines found;
        for (const precision::NumberFinding& finding : precision::numberVerdictOf(caseOf(content), progress).findings)
            found.push_back(fmt::format("{}:{}", finding.id, finding.step.value_or(-1)));
        return found;
    }

    static std::string megatronLine(int step, const std::string& fields, int skipped = 0)
    {
        return fmt::format(
            " iteration {:8}/    1000 | {} | number of skipped iterations:   {} | number of nan iterations:   0 |\n",
            step, fields, skipped);
    }

    /// Of 300 steps.
    static std::string megatronLog(const std::function<double(int)>& lossAt,
                                   const std::function<std::string(int)>& furtherAt = {})
    {
        std::string log;
        for (int step = 1; step <= 300; ++step)
            log += megatronLine(
                step, fmt::format("lm loss: {:E} | {}", lossAt(step), furtherAt ? furtherAt(step) : "grad norm: 1.0"));
        return log;
    }

    static double healthyLoss(int step) { return 2 + 100.0 / (step + 10) + 0.01 * (step % 7); }

    Scratch scratch;
    Progress progress;

private:
    std::list<OpenCase> m_cases;
};

TEST_F(Curves, OfMegatronKeepAbsentNanAndZeroApart)
{
    const std::string log = "other text | allocated: 9 " + megatronLine(1, "lm loss: 2.5E+00") +
                            megatronLine(2, "loss scale: 8.0", 1) + megatronLine(3, "grad norm: nan") +
                            megatronLine(4, "lm loss: 0.0E+00") + " iteration        5/    1000 | lm loss: 2.";
    EXPECT_THAT(pointsIn(log), ElementsAre("1:2.5", "3:nan", "4:0"));
}

TEST_F(Curves, OfTheTrainerTakeTheirStepFromTheBarAfterThem)
{
    const std::string log = " 2%|x | 1/60 [00:00<00:09]\r{'loss': '3.5', 'epoch': '0.1'}\n 3%|x | 2/60 [00:00<00:09]\r "
                            "50%|x | 4/8 [00:00<00:09]\r{'eval_loss': 9.0}\n{'loss': 2.5}\n 7%|x | 4/60 "
                            "[00:00<00:09]\n{'train_runtime': 5.0, 'train_loss': 3.0}\n";
    EXPECT_THAT(pointsIn(log), ElementsAre("2:3.5", "4:2.5"));
    EXPECT_THAT(pointsIn(log, "eval_loss"), ElementsAre("2:9"));
    EXPECT_TRUE(curvesIn("{'loss': 3.5}\n{'loss': 2.5}\n").runs.at(0).areStepsCounted);
}

TEST_F(Curves, AreReadFromEveryOtherDialect)
{
    EXPECT_THAT(
        pointsIn(
            "INFO - { Epoch:[  3/ 10], step:[    4/  100], loss: 1.5, per_step_time: 1474ms, overflow cond: False\n"),
        ElementsAre("204:1.5"));
    EXPECT_THAT(
        pointsIn("\x1b[36m(TaskRunner pid=9)\x1b[0m step:3 - actor/pg_loss:np.float64(-0.5) - actor/grad_norm:2.0\n"),
        ElementsAre("3:-0.5"));
    EXPECT_THAT(
        pointsIn("[Rank 0] step=10, skipped=6, lr=[1e-05], mom=[1]\n[Rank 0] step=20, skipped=7, lr=[1e-05], mom=[1]\n",
                 "skipped"),
        ElementsAre("10:6", "20:1"));
    EXPECT_THAT(
        pointsIn("Epoch 1 STEP 9/9 LOSS=0.5\nvalidation step 9 loss 7\nEpoch 2 step 1/9 loss: 0.25, val_loss: 3\n"),
        ElementsAre("9:0.5", "10:0.25"));
    EXPECT_THAT(
        pointsIn(
            R"({"global_step": 2, "log_history": [{"loss": 1.5, "step": 1}, {"loss": NaN, "step": 2}, {"loss": 1.)",
            "loss", "trainer_state.json"),
        ElementsAre("1:1.5", "2:nan"));
    EXPECT_THAT(pointsIn("{\"loss\": 1.5, \"global_step/max_steps\": \"7/438\"}\n", "loss", "logging.jsonl"),
                ElementsAre("7:1.5"));
}

TEST_F(Curves, OfAnEventFileLoadUpToItsCut)
{
    const std::string events = eventRecord(1, "lm loss", 2.5F) + eventRecord(64, "lm loss vs samples", 2.5F) +
                               eventRecord(2, "lm loss", 1.5F) + eventRecord(3, "lm loss", 1).substr(0, 20);
    EXPECT_THAT(pointsIn(events, "loss", "events.out.tfevents.1.host"), ElementsAre("1:2.5", "2:1.5"));
    EXPECT_THAT(warningsOf(caseOf(events, "events.out.tfevents.1.host").sourcePointer()),
                Contains(HasSubstr("ends inside a record")));
}

TEST_F(Curves, TellARestartFromAnEcho)
{
    std::string log;
    for (const int step : {1, 1, 2, 3, 2, 4, 5, 2, 3})
        log += megatronLine(step, fmt::format("lm loss: {}", log.size()));
    const precision::Series& loss = curvesIn(log).runs.at(0).of("loss");
    EXPECT_THAT(loss.points, SizeIs(3));
    EXPECT_THAT(loss.replaced, ElementsAre(SizeIs(4)));
}

TEST_F(Curves, OfSeveralRanksAreOneCurveThatKeepsAnyNan)
{
    std::string log;
    for (const int rank : {0, 1}) {
        for (int step = 1; step <= 4; ++step)
            log += fmt::format("[rank{}] step {},000 loss {}\n", rank, step, rank == 1 && step == 4 ? "nan" : "2");
    }
    EXPECT_THAT(pointsIn(log, "loss", "output.txt"), ElementsAre("1000:2", "2000:2", "3000:2", "4000:nan"));
}

TEST_F(Curves, OfABufferedConsoleAreSpreadOverItsBar)
{
    EXPECT_THAT(pointsIn("100%|x| 15/15 [00:09<00:00]\n{'loss': 3}\n{'loss': 2}\n{'loss': 1}\n"),
                ElementsAre("5:3", "10:2", "15:1"));
}

TEST_F(Curves, OfALogThatContinuesAnotherAreComparedToo)
{
    const std::string whole = megatronLog(healthyLoss);
    scratch.write("parts/1.log", whole.substr(0, whole.find(" iteration      201/")));
    scratch.write("parts/2.log", megatronLine(201, "lm loss: 2.5") + megatronLine(202, "grad norm: nan"));
    const OpenCase parts(scratch.open(scratch / "parts"));
    EXPECT_EQ(precision::compareCurves({curvesIn(whole), precision::curvesOf(parts, progress)}).error.firstNanOnOneSide,
              202);
}

TEST_F(Curves, OfAHealthyRunGiveNoFinding)
{
    EXPECT_THAT(findingsIn(megatronLog(healthyLoss,
                                       [](int step) {
                                           return fmt::format("loss scale: {} | grad norm: {}",
                                                              1 << std::max(10, 20 - step), step == 90 ? "nan" : "1.0");
                                       })),
                IsEmpty());
}

TEST_F(Curves, NameTheFirstBadStep)
{
    EXPECT_THAT(findingsIn(megatronLog([](int step) { return healthyLoss(step) + (step == 120 ? 2 : 0); })),
                ElementsAre("spike:120"));
    EXPECT_THAT(findingsIn(megatronLog([](int step) { return healthyLoss(step) + (step >= 120 ? 5 : 0); })),
                ElementsAre("diverged:120"));
    EXPECT_THAT(findingsIn(megatronLog([](int step) { return step > 200 ? 0 : healthyLoss(step); },
                                       [](int step) { return step >= 200 ? "grad norm: nan" : "grad norm: 1"; })),
                ElementsAre("diverged:200"));
    EXPECT_THAT(
        findingsIn(megatronLog(
            healthyLoss, [](int step) { return fmt::format("loss scale: {}", 1 << std::clamp(215 - step, 0, 16)); })),
        ElementsAre("scale_collapse:200"));
    EXPECT_THAT(findingsIn(megatronLog(healthyLoss,
                                       [](int step) {
                                           return fmt::format("elapsed time per iteration (ms): {}",
                                                              step >= 170 ? 1500 : 1000);
                                       })),
                ElementsAre("step_time:170"));
}

TEST_F(Curves, ALineOnSilentCorruptionAloneDoesNotBlameTheChip)
{
    const precision::NumberFinding& finding =
        precision::numberVerdictOf(caseOf("[Warning][12:00] [Rank 3]: feature detection detects abnormal results!\n"),
                                   progress)
            .findings.at(0);
    EXPECT_EQ(finding.id, "silent_corruption");
    EXPECT_EQ(finding.rank, 3);
    EXPECT_THAT(finding.advice.english(), AllOf(HasSubstr("does not prove"), HasSubstr("stress")));
}

TEST_F(Curves, AreComparedByStepAndNotByPosition)
{
    std::string sparse;
    for (int step = 10; step <= 300; step += 10)
        sparse += megatronLine(step, fmt::format("lm loss: {:E}", healthyLoss(step)));
    const precision::CurveComparison comparison =
        precision::compareCurves({curvesIn(megatronLog(healthyLoss)), curvesIn(sparse)});
    EXPECT_TRUE(comparison.isAligned);
    EXPECT_EQ(comparison.error.commonSteps, 30);
    EXPECT_THROW(precision::compareCurves({curvesIn(sparse), curvesIn(megatronLine(5, "lm loss: 1"))}), Error);
}

TEST_F(Curves, ThatDriftApartNameTheStepToDumpUnlessBaselinesDoToo)
{
    const auto driftingBy = [](double factor) {
        return megatronLog([factor](int step) { return healthyLoss(step) * (step >= 50 ? factor : 1); });
    };
    const precision::CaseCurves& base = curvesIn("  seed ........ 1\n" + megatronLog(healthyLoss));
    const precision::CaseCurves& changed = curvesIn("  seed ........ 2\n" + driftingBy(1.05));
    const precision::CurveComparison comparison = precision::compareCurves({base, changed});
    EXPECT_FALSE(comparison.isAligned);
    EXPECT_THAT(joined(comparison.remarks, " ").english(), AllOf(HasSubstr("Dump step 50"), HasSubstr("seed: 1 → 2")));
    EXPECT_TRUE(precision::compareCurves({base, changed, &curvesIn(driftingBy(1.06))}).isAligned);
}

TEST_F(Curves, ThatDifferSayWhichRunDiverged)
{
    const precision::CaseCurves& good = curvesIn(megatronLog(healthyLoss));
    const precision::CaseCurves& bad =
        curvesIn(megatronLog([](int step) { return healthyLoss(step) + (step >= 150 ? 20 : 0); }));
    EXPECT_THAT(joined(precision::compareCurves({bad, good}).remarks, " ").english(),
                AllOf(HasSubstr("The base itself went wrong: The loss diverged at step 150."),
                      Not(HasSubstr("The new run went"))));
}

TEST_F(Curves, OfTheDemoTellOfNanBeforeTheCrash)
{
    const OpenCase demo(scratch.open(scratch.writePlantedDemo("diverged")));
    const precision::NumberVerdict& verdict = precision::numberVerdictOf(demo, progress);
    EXPECT_THAT(precision::storyBeforeFailure(verdict, failures::diagnose(demo.source())).english(),
                HasSubstr("turned to NaN at step 905"));
    EXPECT_THAT(verdict.findings, Contains(testing::Field(&precision::NumberFinding::entry, "layers.5.mlp.weight")));
}

} // namespace
} // namespace faultline

#include "core/base/path.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/compare/step_noise.h"
#include "core/performance/findings/findings.h"
#include "core/performance/steps/steps.h"
#include "tests/support/job_builder.h"
#include "tests/support/program.h"

#include <fmt/format.h>

namespace faultline {
namespace {

using StepTimes = std::vector<double>;

StepTimes repeated(const StepTimes& times, int count)
{
    StepTimes all;
    for (int round = 0; round < count; ++round)
        all.insert(all.end(), times.begin(), times.end());
    return all;
}

TEST(StepNoise, ARunCannotExcuseItself)
{
    EXPECT_EQ(isWithinNoise(StepTimes{100, 101, 99}, StepTimes{110, 200, 300}), false);
    EXPECT_EQ(isWithinNoise(repeated({100, 101}, 15), repeated({100, 300}, 15)), false);
    EXPECT_EQ(isWithinNoise(StepTimes{100}, StepTimes{110, 200, 300}), std::nullopt);
}

TEST(StepNoise, MoreStepsGiveMoreCertainty)
{
    const StepTimes base = {90, 100, 110};
    const StepTimes slower = {98, 108, 118};
    EXPECT_EQ(isWithinNoise(base, slower), true);
    EXPECT_EQ(isWithinNoise(repeated(base, 10), repeated(slower, 10)), false);
    EXPECT_EQ(isWithinNoise(repeated(base, 10), repeated(base, 10)), true);
}

TEST(StepNoise, OneOddStepOfTheBaseHidesNothing)
{
    EXPECT_EQ(isWithinNoise(StepTimes{400, 100, 101, 99, 100, 101, 99, 100, 101, 99}, repeated({150, 151}, 5)), false);
}

class Gate : public ProgramTest {
protected:
    /// One kernel in each step. `type` is `N/A` at Level0.
    void writeRank(const std::string& run, int rank, const StepTimes& milliseconds,
                   const std::string& type = "MatMulV2")
    {
        std::string table = "Step Id,Name,Type,Start Time(us),Duration(us)\n";
        double start = 1000;
        for (int step = 0; const double time : milliseconds) {
            table += fmt::format("{},aclnnMm_MatMulCommon_MatMulV2,{},{},{}\n", ++step, type, start, time * 1000);
            start += time * 1000 + 10;
        }
        const Path folder = fmt::format("{}/r{}_ascend_pt", run, rank);
        scratch.write(folder / "ASCEND_PROFILER_OUTPUT/kernel_details.csv", table);
        scratch.write(folder / fmt::format("profiler_info_{}.json", rank), fmt::format(R"({{"rank_id": {}}})", rank));
    }

    int statusOf(const QString& changed, const QStringList& options = {})
    {
        return run(QStringList{"compare", "runs", "base", changed, "--fail-above", "5"} + options).status;
    }

    StepTimes steady = {100, 101, 99, 100};
};

TEST_F(Gate, MissingOrDamagedRanksGetNoPass)
{
    for (const char* name : {"base", "same", "damaged"}) {
        writeRank(name, 0, steady);
        writeRank(name, 1, steady);
    }
    writeRank("fewer", 0, steady);
    scratch.write("damaged/r1_ascend_pt/ASCEND_PROFILER_OUTPUT/kernel_details.csv", std::string(500, '\0'));
    EXPECT_EQ(statusOf("same"), 0);
    EXPECT_EQ(statusOf("fewer"), 1);
    EXPECT_EQ(statusOf("damaged"), 1);
    EXPECT_EQ(statusOf("fewer", {"--rank", "0"}), 0);
}

TEST_F(Gate, ANoisyBaseLetsNoLargeGrowthPass)
{
    writeRank("base", 0, {50, 100, 150});
    writeRank("slow", 0, {140, 150, 160});
    EXPECT_EQ(statusOf("slow"), 1);
}

TEST_F(Gate, AWarmUpStepOfTheBaseLetsNoGrowthPass)
{
    writeRank("base", 0, {400, 100, 101, 99});
    writeRank("slow", 0, {150, 151, 149, 150});
    EXPECT_NE(statusOf("slow"), 0);
}

TEST_F(Gate, AnErrorLeavesNoEarlierJunitFile)
{
    writeRank("base", 0, steady);
    ASSERT_EQ(statusOf("base", {"--junit", "out.xml"}), 0);
    EXPECT_EQ(statusOf("absent", {"--junit", "out.xml"}), 1);
    EXPECT_THAT(readFile(scratch / "out.xml"), AllOf(HasSubstr("<failure"), HasSubstr("absent")));
}

TEST_F(Gate, AnotherProfilerLevelAloneFailsNoJob)
{
    writeRank("base", 0, steady, "N/A");
    writeRank("typed", 0, steady, "MatMul");
    writeRank("slow", 0, {200, 201, 199, 200}, "MatMul");
    EXPECT_EQ(statusOf("typed"), 0);
    EXPECT_EQ(statusOf("slow"), 3);
}

TEST_F(Gate, MoreOverlapIsNoRegression)
{
    for (const auto& [name, start] : {std::pair("base", 40_ms), {"overlapped", 10_ms}}) {
        RankBuilder rank(0);
        for (std::int64_t step = 0; step < 4; ++step, rank.origin += 100_ms) {
            rank.step(step, {0, 100_ms});
            rank.kernel("MatMulV2", {0, 50_ms});
            rank.collective("hcom_allReduce__1_0_1", {start, start + 30_ms});
        }
        rank.putInto(scratch / name);
    }
    EXPECT_EQ(statusOf("overlapped", {"--by", "step"}), 0);
}

} // namespace
} // namespace faultline

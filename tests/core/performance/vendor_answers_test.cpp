#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/file/vendor_results.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/communication/comm_tables.h"
#include "core/performance/critical_path/critical_path.h"
#include "core/performance/findings/findings.h"
#include "core/performance/operators/operator_views.h"
#include "core/performance/steps/steps.h"
#include "tests/support/job_builder.h"

namespace faultline {

/// Our figures against those that the vendor's tools computed from the same real captures.
class VendorAnswers : public testing::Test {
protected:
    void SetUp() override
    {
        if (!fs::exists(samplePath("profiles")))
            GTEST_SKIP() << "the real samples are not beside the checkout";
    }

    const OpenCase& open(const std::string& name)
    {
        source = scratch.open(samplePath("profiles/" + name));
        return openCase.emplace(source);
    }

    /// Joins the rows on `joined`, and compares columns that have the same key in both.
    static void expectAgreement(const Table& ours, const Table& theirs, const std::vector<std::string>& joined,
                                const std::vector<std::string>& figures, double tolerance)
    {
        const Lines ourKeys = linesOf(ours, joined);
        const Lines theirKeys = linesOf(theirs, joined);
        ASSERT_THAT(ourKeys, AllOf(Not(IsEmpty()), testing::UnorderedElementsAreArray(theirKeys)));
        for (std::size_t row = 0; row < ourKeys.size(); ++row) {
            const auto other = static_cast<std::size_t>(std::ranges::find(theirKeys, ourKeys[row]) - theirKeys.begin());
            for (const std::string& key : figures)
                EXPECT_NEAR(static_cast<double>(ours.integerAt(row, key).value()),
                            static_cast<double>(theirs.integerAt(other, key).value()), tolerance)
                    << ourKeys[row] << ' ' << key;
        }
    }

    Table vendors(ResultKind kind) const { return readResults(*source, kind); }

    Scratch scratch;
    Progress progress;
    CasePointer source;
    std::optional<OpenCase> openCase;
};

TEST_F(VendorAnswers, StepTimes)
{
    std::vector<std::string> figures = {"computing_ns", "communication_ns", "not_overlapped_ns", "overlapped_ns",
                                        "free_ns"};
    const auto check = [&](const char* name, double tolerance) {
        const Table ours = stepTable(stepsOf(open(name), progress), {});
        EXPECT_THAT(linesOf(ours, {"source"}), testing::Each("events"));
        expectAgreement(ours, vendors(ResultKind::Steps), {"rank", "step"}, figures, tolerance);
    };
    check("llm-cann83/rank_0_ascend_pt", 200); // The profiler's Bubble leaves out its batched receives.
    figures.insert(figures.end(), {"stage_ns", "bubble_ns", "preparing_ns"});
    check("pt-db-level0", 0);
    check("pt-db-level2", 0);
    check("pt-text-level0", 250);
    check("pt-text-level2", 250);
}

TEST_F(VendorAnswers, TimesAndSizesOfCollectives)
{
    for (const char* name : {"pt-db-level2", "pt-text-level2"}) {
        const Communication& all = communicationOf(open(name), progress);
        EXPECT_FALSE(std::ranges::any_of(all.collectives, &Collective::isProfilers));
        expectAgreement(collectiveTable(all, {}, 0), vendors(ResultKind::CollectiveTimes), {"rank", "name"},
                        {"transit_ns", "wait_ns", "synchronization_ns", "idle_ns"}, 1);

        Lines ours;
        for (const Collective& collective : all.collectives)
            ours.push_back(std::to_string(collective.trafficOver(false).bytes));
        EXPECT_EQ(ours,
                  query(source, "SELECT bytes FROM vendor_bandwidth WHERE transport = 'HCCS' ORDER BY rank, name"));
    }
}

TEST_F(VendorAnswers, KernelStatistics)
{
    for (const char* name : {"pt-text-level2", "llm-cann83/rank_0_ascend_pt"}) {
        const Table ours = operatorTable(open(name), OperatorView::Type, {}, 0, progress).table;
        expectAgreement(ours, vendors(ResultKind::KernelTypes), {"rank", "type", "core", "count"},
                        {"total_ns", "min_ns", "max_ns"}, 10);
    }
}

TEST_F(VendorAnswers, WaitTimesOfKernels)
{
    for (const auto& [name, tolerance] :
         {std::pair("pt-text-level2/rank0_ascend_pt", 2), {"llm-cann83/rank_0_ascend_pt", 250}}) {
        const std::string text = readFile(samplePath("profiles") / name / "ASCEND_PROFILER_OUTPUT/kernel_details.csv");
        static const RE2 startAndWait(R"(,(\d{16}\.\d+)\t?,[\d.]+,([\d.]+),)");
        std::map<Nanos, Nanos> waits;
        re2::StringPiece rest(text);
        for (std::string start, wait; RE2::FindAndConsume(&rest, startAndWait, &start, &wait);)
            waits[*parseScaled(start, 3)] = *parseScaled(wait, 3);

        const Table ours = kernelTable(open(name), {}, {}, SIZE_MAX, progress);
        ASSERT_GT(ours.rows.size(), 180);
        for (std::size_t row = 0; row < ours.rows.size(); ++row)
            EXPECT_LE(std::abs(*ours.integerAt(row, "wait_ns") - waits.at(*ours.integerAt(row, "ts"))), tolerance);
    }
}

TEST_F(VendorAnswers, OverlapLanesOfATrace)
{
    for (const char* name : {"pt-text-level0/rank0_ascend_pt", "pt-text-level2/rank1_ascend_pt"}) {
        const StepRow row = stepsOf(open(name), progress).rows.at(0);
        for (const auto& [lane, ours] : {std::pair("Computing", row.computing),
                                         {"Communication", row.communication},
                                         {"Communication(Not Overlapped)", row.notOverlapped}}) {
            const Lines sum = query(source, "SELECT sum(dur) FROM slice WHERE name = '" + std::string(lane) + "'");
            EXPECT_LE(std::abs(*parseInteger(sum.at(0)) - *ours), 30) << lane;
        }
    }
}

TEST_F(VendorAnswers, StatisticsOfCannCalls)
{
    open("pt-text-level2/rank0_ascend_pt");
    EXPECT_THAT(query(source, "WITH ours AS MATERIALIZED (SELECT name, count(*) AS count, sum(dur) AS total FROM slice "
                              "WHERE kind = 'api' GROUP BY 1) "
                              "SELECT count(*) > 20, sum(ours.count IS NOT v.count OR abs(ours.total - v.total_ns) > "
                              "10) FROM vendor_api v "
                              "LEFT JOIN ours ON ours.name = 'AscendCL@' || v.name WHERE v.level = 'acl'"),
                ElementsAre("1|0"));
}

TEST_F(VendorAnswers, GroupsHaveTheirRolesByTheirHashes)
{
    const Table groups = commGroupTable(communicationOf(open("llm-cann83"), progress), {});
    EXPECT_THAT(linesOf(groups, {"hash"}),
                testing::UnorderedElementsAreArray(query(source, "SELECT DISTINCT group_name FROM vendor_collective")));
    EXPECT_THAT(linesOf(groups, {"role", "ranks", "captured_ranks"}),
                testing::IsSupersetOf({"dp_cp|0,1|0,1", "pp|0,2|0,2", "pp|1,3|1,3", "default_group|0,1,2,3|0,1,2,3"}));
}

TEST_F(VendorAnswers, APathWithoutLinksHasTheStepsFigures)
{
    const CriticalPath path = criticalPathOf(open("llm-cann83/rank_0_ascend_pt"), {}, progress);
    EXPECT_THAT(linesOf(pathSummaryTable(*source, path, PathGrouping::Kind), {"total_ns"}),
                testing::UnorderedElementsAreArray(query(
                    source, "SELECT not_overlapped_ns FROM vendor_step UNION SELECT computing_ns FROM vendor_step "
                            "UNION SELECT free_ns FROM vendor_step")));
}

TEST_F(VendorAnswers, TheClustersLateRankIsTheOneThatWaitsLeast)
{
    EXPECT_THAT(linesOf(findingTable(findingsOf(open("cluster-db-2024"), progress)), {"id", "rank"}),
                Contains("slow_rank|5"));
}

} // namespace faultline

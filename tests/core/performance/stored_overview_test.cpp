#include "app/demo/demo.h"
#include "core/performance/overview/overview_codec.h"
#include "core/performance/overview/stored_overview.h"
#include "tests/support/fixtures.h"

namespace faultline {

namespace {

class StoredOverview : public testing::Test {
protected:
    StoredOverview() { performance::storeOverview(first, progress); }

    Scratch scratch;
    Progress progress;
    Path job = scratch.writeSmallDemo();
    Path folder = scratch / "overviews";
    OpenCase first{scratch.open(job), folder};
};

TEST_F(StoredOverview, IsThereAtOnceAndSaysTheSame)
{
    const OpenCase second(scratch.open(job), folder);
    ASSERT_TRUE(performance::restoreOverview(second));
    EXPECT_TRUE(second.has<performance::Findings>() && second.has<performance::Cluster>() &&
                second.has<performance::JobSummary>());

    const auto contentOf = [&](const OpenCase& openCase) {
        const performance::Findings& findings = performance::findingsOf(openCase, progress);
        return std::vector{linesOf(findingTable(findings)), linesOf(checkTable(findings)),
                           linesOf(clusterTable(performance::clusterOf(openCase, progress))),
                           linesOf(performance::jobSummaryOf(openCase, progress).kernels)};
    };
    EXPECT_THAT(contentOf(first), testing::Each(Not(IsEmpty())));
    EXPECT_EQ(contentOf(second), contentOf(first));
    EXPECT_FALSE(second.has<performance::StepBreakdown>());
}

TEST_F(StoredOverview, IsNotUsedUnderOtherRules)
{
    EXPECT_FALSE(performance::restoreOverview(OpenCase(first.sourcePointer(), folder), "other rules"));
}

TEST_F(StoredOverview, IsNotUsedOnceASourceHasChanged)
{
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(job)) {
        if (entry.path().filename() == "ascend_pytorch_profiler_1.db")
            Database(entry.path(), Database::Access::Existing).execute("DELETE FROM TASK WHERE rowid % 2 = 0");
    }
    EXPECT_FALSE(performance::restoreOverview(OpenCase(scratch.open(job), folder)));
}

TEST_F(StoredOverview, ThatIsDamagedIsMadeAnew)
{
    const Path file = fs::directory_iterator(folder)->path();
    fs::resize_file(file, fs::file_size(file) / 2);

    const OpenCase second(first.sourcePointer(), folder);
    EXPECT_FALSE(performance::restoreOverview(second));
    performance::storeOverview(second, progress);
    EXPECT_TRUE(performance::restoreOverview(OpenCase(first.sourcePointer(), folder)));
}

} // namespace

} // namespace faultline

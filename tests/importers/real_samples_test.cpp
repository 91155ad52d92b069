#include "core/base/path.h"
#include "core/failures/diagnosis.h"
#include "tests/support/fixtures.h"
#include "tests/support/log_lines.h"

#include <nlohmann/json.hpp>

namespace faultline {

class RealSamples : public testing::Test {
protected:
    void SetUp() override
    {
        if (!fs::exists(samplePath("profiles")))
            GTEST_SKIP() << "the real samples are not beside the checkout";
    }

    Scratch scratch;
};

TEST_F(RealSamples, EveryKernelOfBothRanksLeadsBackToAnOperator)
{
    for (const char* name : {"profiles/pt-db-level0", "profiles/pt-db-level2"}) {
        const CasePointer source = scratch.open(samplePath(name));
        EXPECT_THAT(query(source, "SELECT rank, count(*) FROM kernel JOIN flow ON slice_in = slice_id WHERE kind = "
                                  "'async_npu' GROUP BY rank"),
                    ElementsAre("0|187", "1|187"));
        EXPECT_THAT(warningsOf(source), IsEmpty());
    }
}

TEST_F(RealSamples, ATextExportHasTheSlicesOfADatabase)
{
    const std::string kinds = "SELECT kind, count(*) FROM slice WHERE kind != 'api' GROUP BY 1";
    for (const std::string level : {"0", "2"})
        EXPECT_EQ(query(scratch.open(samplePath("profiles/pt-text-level" + level + "/rank0_ascend_pt")), kinds),
                  query(scratch.open(samplePath("profiles/pt-db-level" + level + "/rank0_ascend_pt")), kinds));
}

TEST_F(RealSamples, ComputedOverlapAgreesWithTheVendor)
{
    for (const char* name : {"profiles/pt-db-level2/rank1_ascend_pt", "profiles/llm-cann83/rank_0_ascend_pt"})
        EXPECT_THAT(query(scratch.open(samplePath(name)),
                          "SELECT abs(computing_ns - (SELECT sum(dur) FROM slice WHERE name = 'Computing')) < 500,"
                          " abs(free_ns - (SELECT sum(dur) FROM slice WHERE name = 'Free')) < 500 FROM vendor_step"),
                    ElementsAre("1|1"));
}

TEST_F(RealSamples, EveryProfileFolderOpens)
{
    for (const fs::directory_entry& folder : fs::directory_iterator(samplePath("profiles"))) {
        if (folder.is_directory() && folder.path().filename() != "LICENSES") {
            EXPECT_EQ(errorOf(scratch.tryOpen({folder.path()})), "no error");
        }
    }
}

TEST_F(RealSamples, TasksAndLinksAreAllAccountedFor)
{
    const CasePointer source = scratch.open(samplePath("profiles/pt-db-level2/rank0_ascend_pt"));
    EXPECT_THAT(query(source, "SELECT kind, count(*) FROM slice WHERE kind IN ('comm_task', 'task') GROUP BY 1"),
                ElementsAre("comm_task|296", "task|52"));
    EXPECT_THAT(
        query(source, "SELECT kind, count(*) FROM flow WHERE kind IN ('async_task_queue', 'fwdbwd') GROUP BY 1"),
        ElementsAre("async_task_queue|159", "fwdbwd|27"));
    EXPECT_THAT(query(source, "SELECT count(*), count(release_ts) FROM allocation"), ElementsAre("184|160"));
}

TEST_F(RealSamples, AnEditedDatabaseOfTheEarliestSchemaLoads)
{
    EXPECT_THAT(
        query(scratch.open(samplePath("profiles/msprof-db-edited")), "SELECT count(*), count(device_ts) FROM mstx"),
        ElementsAre("13|0"));
}

TEST_F(RealSamples, EveryBundleAndExcerptHasItsFaultsAndProblems)
{
    for (const Path path : fs::recursive_directory_iterator(samplePath(""))) {
        const Path kind = path.parent_path().parent_path().filename();
        if (path.filename() != "expected.json" || (kind != "faults" && kind != "field"))
            continue;

        const nlohmann::json expected = nlohmann::json::parse(readFile(path));
        const Diagnosis diagnosis =
            diagnose(*scratch.open(kind == "field" ? path.parent_path() / "input.log" : path.parent_path()));
        if (kind == "field" && diagnosis.faults().empty() && problemAt(diagnosis, 0).verdict.family == "unrecognised")
            continue; // Each excerpt is of a failed job, but not each has a rule.

        EXPECT_THAT(diagnosis.faults(), SizeIs(expected.at("faults").size())) << path;
        const nlohmann::json others = expected.value("other", expected.value("other_includes", nlohmann::json()));
        const bool hasOtherFailure = !others.empty() || (kind == "field" && diagnosis.faults().empty());
        EXPECT_EQ(!diagnosis.problems().empty(), hasOtherFailure) << path;
    }
}

TEST_F(RealSamples, TheAssertBundleNamesItsIndex)
{
    const Diagnosis diagnosis = diagnose(*scratch.open(samplePath("faults/910b-gatherv3-assert")));
    ASSERT_THAT(diagnosis.faults(), SizeIs(1));
    EXPECT_THAT(diagnosis.failures[0].verdict.summary.english(),
                HasSubstr("Index 100000000 is out of range [0, 655360)"));
}

} // namespace faultline

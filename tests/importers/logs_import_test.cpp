#include "core/base/bytes.h"
#include "core/case/file/case_schema.h"
#include "core/failures/diagnosis.h"
#include "tests/support/fixtures.h"
#include "tests/support/log_lines.h"

namespace faultline {

namespace {

class ChangedLogs : public testing::Test {
protected:
    ChangedLogs()
    {
        scratch.write("job/plog-900_1.log", asPlog(ErrorReport().all()));
        scratch.write("job/train.log", "step 1/9 loss: 2.5\n");
    }

    Scratch scratch;
};

TEST_F(ChangedLogs, CostOnlyThemselves)
{
    // Text that only the case has shows that the unchanged log is not read again.
    const CasePointer first = scratch.open(scratch / "job");
    const BundleFile plog = first->bundles().at(0).files.at(0);
    openCaseFile(first->path(), CaseUse::Write)
        .prepare("UPDATE block SET frame = ? WHERE number = ?")
        .with(Blob{compress("from the case\n")}, plog.pieces.at(0).block)
        .run();

    scratch.write("job/train.log", "step 1/9 loss: 2.5\nFatal Python error: Segmentation fault\n");
    const CasePointer second = scratch.open(scratch / "job");
    const std::vector<Bundle> bundles = second->bundles();
    ASSERT_THAT(bundles, SizeIs(1));
    EXPECT_EQ(second->logText(bundles[0].source, bundles[0].files.at(0).pieces.at(0)), "from the case\n");
    EXPECT_THAT(second->logText(bundles[0].source, bundles[0].files.at(1).pieces.at(0)), HasSubstr("Segmentation"));

    const Diagnosis diagnosis = diagnose(*second);
    EXPECT_THAT(diagnosis.faults(), SizeIs(1));
    EXPECT_EQ(problemAt(diagnosis, 0).verdict.family, "host_crash");
    EXPECT_THAT(warningsOf(second), IsEmpty());
}

TEST_F(ChangedLogs, LoseTheFaultsOfALogThatIsGone)
{
    ASSERT_THAT(diagnose(*scratch.open(scratch / "job")).faults(), SizeIs(1));
    fs::remove(scratch / "job/plog-900_1.log");
    EXPECT_EQ(diagnose(*scratch.open(scratch / "job")).outcome(), Outcome::NoneSeen);
}

} // namespace

} // namespace faultline

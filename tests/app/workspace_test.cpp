#include "app/demo/demo.h"
#include "core/base/path.h"
#include "core/failures/diagnosis.h"
#include "tests/support/fixtures.h"
#include "tests/support/profile_fixture.h"

#include <thread>

namespace faultline {

TEST(Workspace, UsesTheCaseAgainUntilASourceChanges)
{
    const Scratch scratch;
    writeProfile(scratch / "job/a.db");
    writeProfile(scratch / "job/b.db");
    const CasePointer first = scratch.open(scratch / "job");
    const std::string written = readFile(first->path());
    EXPECT_EQ(scratch.open(scratch / "job/../job/")->path(), first->path());
    EXPECT_EQ(readFile(first->path()), written);

    writeProfile(scratch / "job/b.db", "UPDATE RANK_DEVICE_MAP SET rankId = 5;");
    EXPECT_THAT(query(scratch.open(scratch / "job"), "SELECT id, rank FROM capture"), ElementsAre("2|3", "5|5"));
    fs::remove(scratch / "job/a.db");
    EXPECT_THAT(query(scratch.open(scratch / "job"), "SELECT id, rank FROM capture"), ElementsAre("5|5"));
}

TEST(Workspace, PrunesOldAutomaticCasesToItsBudget)
{
    const Scratch scratch;
    const Path old = scratch.open(writeProfile(scratch / "a.db"))->path();
    fs::last_write_time(old, fs::file_time_type::clock::now() - std::chrono::hours(1));

    Progress progress;
    const Path recent =
        required(
            Workspace(scratch / "home", fs::file_size(old) * 3 / 2).open({writeProfile(scratch / "b.db")}, progress))
            ->path();
    EXPECT_FALSE(fs::exists(old));
    EXPECT_TRUE(fs::exists(recent));
}

TEST(ExtendCase, AddsEachSourceOnceAndKeepsAGoodImportOfOneThatBroke)
{
    const Scratch scratch;
    const Path path = scratch / "all.faultline";
    Progress progress;
    required(extendCase(path, {writeProfile(scratch / "a.db")}, progress));
    const ExtendedCase second =
        required(extendCase(path, {scratch / "a.db", writeProfile(scratch / "b.db")}, progress));
    EXPECT_THAT(second.outcome, testing::FieldsAre(1, 1));

    fs::resize_file(scratch / "a.db", 200);
    EXPECT_THAT(errorOf(extendCase(path, {scratch / "a.db"}, progress)), HasSubstr("truncated"));
    EXPECT_THAT(required(Case::open(path))->sources(), SizeIs(2));
}

TEST(ExtendCase, NeverOverwritesAnotherKindOfFile)
{
    const Scratch scratch;
    const Path profile = writeProfile(scratch / "a.db");
    const std::string before = readFile(profile);
    Progress progress;
    EXPECT_THAT(errorOf(extendCase(profile, {profile}, progress)), HasSubstr("is not a Faultline case"));
    EXPECT_EQ(readFile(profile), before);
}

TEST(ExtendCase, LeavesNothingBehindWhenCancelled)
{
    const Scratch scratch;
    Progress writing;
    required(writeDemo(scratch / "demo", {.ranks = 1, .steps = 150}, writing));

    Progress progress;
    const std::jthread canceller([&](const std::stop_token& stop) {
        while (progress.fraction() == 0 && !stop.stop_requested())
            std::this_thread::yield();
        progress.cancel();
    });
    const Result<ExtendedCase> result = extendCase(scratch / "new.faultline", {scratch / "demo/profile"}, progress);
    ASSERT_FALSE(result);
    EXPECT_TRUE(result.error().isCancellation());
    EXPECT_FALSE(fs::exists(scratch / "new.faultline"));
}

TEST(Demo, TellsItsStoryThroughTheRealImporters)
{
    const Scratch scratch;
    Progress progress;
    const std::int64_t events = required(writeDemo(scratch / "demo", {}, progress));
    const CasePointer source = scratch.open(scratch / "demo");
    EXPECT_TRUE(source->isSynthetic());
    EXPECT_THAT(query(source, "SELECT count(*) FROM slice WHERE kind != 'other'"), ElementsAre(std::to_string(events)));
    EXPECT_THAT(warningsOf(source), IsEmpty());
    EXPECT_THAT(query(source, "SELECT count(DISTINCT rank), count(DISTINCT step) FROM step"), ElementsAre("8|6"));

    // The late rank waits least in its collectives.
    EXPECT_THAT(query(source, "SELECT rank FROM slice JOIN track t ON t.id = track_id WHERE kind = 'collective' GROUP "
                              "BY rank ORDER BY sum(dur) LIMIT 1"),
                ElementsAre("5"));

    const Fault fault = diagnose(*source).failures.at(0).aiCore.value().fault;
    EXPECT_THAT(query(source, "SELECT type, task FROM kernel WHERE device = " + std::to_string(fault.device.value()) +
                                  " ORDER BY ts DESC LIMIT 1"),
                ElementsAre("GatherV3|" + std::to_string(fault.task.value())));
}

TEST(Demo, RefusesAFolderThatHoldsOtherFiles)
{
    const Scratch scratch;
    scratch.write("mine/profile/keep.txt", "mine");
    Progress progress;
    EXPECT_THAT(errorOf(writeDemo(scratch / "mine", {}, progress)),
                HasSubstr("neither an empty folder nor an earlier demo"));
    EXPECT_EQ(readFile(scratch / "mine/profile/keep.txt"), "mine");
}

} // namespace faultline

#include "core/base/path.h"
#include "core/case/file/case_writer.h"
#include "tests/support/timeline_test.h"

namespace faultline {

TEST_F(Timeline, TheViewComesBackAfterANewImportHasChangedAllIds)
{
    click(pointOn("Stream 2", timeline().scene().headerWidth - Scene::pinWidth / 2));
    click(pointOn("CANN", 80));
    click(centreOf("<b>Mul"));
    type(Qt::Key_B);
    window.navigator().goTo({.slice = sliceNamed("MulBackward0", 1).id});
    settle(window);
    type(Qt::Key_L);
    type(Qt::Key_M);
    const TimeRange shown = visible();
    const LaneRange range = timeline().range().value();
    const int scroll = timeline().verticalScrollBar()->value();
    ASSERT_GT(scroll, 0);

    window.currentCase().close();
    writeProfile(scratch / "job/b.db", "UPDATE RANK_DEVICE_MAP SET rankId = 4; UPDATE TASK SET taskId = 99;");
    open(scratch / "job", "timeline");
    ASSERT_NE(timeline().source()->captures().back().id, range.tracks.front().capture);

    EXPECT_EQ(visible(), shown);
    EXPECT_EQ(timeline().verticalScrollBar()->value(), scroll);
    EXPECT_TRUE(node("Rank 3 · Stream 2") && node("Rank 4")->isExpanded && !node("CANN")->isExpanded);
    EXPECT_EQ(timeline().selection()->slice.id, sliceNamed("MulBackward0", 1).id);
    EXPECT_EQ(timeline().offsets().shown(timeline().selection()->slice).begin, 3000);
    EXPECT_EQ(timeline().range().value().time, range.time);
    EXPECT_THAT(timeline().range()->tracks, SizeIs(range.tracks.size()));
}

TEST_F(Timeline, TheViewIsSavedSoonAfterAChangeButNotForLooking)
{
    reopen();
    EXPECT_FALSE(timeline().source()->setting("view"));

    type(Qt::Key_P, Qt::ControlModifier);
    type("stream");
    EXPECT_TRUE(QTest::qWaitFor([&] { return timeline().source()->setting("view").has_value(); }, 60'000));
    reopen();
    EXPECT_EQ(find<QLineEdit>("laneFilter").text(), "stream");
    EXPECT_FALSE(node("Python"));
}

TEST_F(Timeline, AnotherSnapshotTakesOverTheViewAndRemembersRanksThatItLacks)
{
    choose(openMenuAt(pointOn("Stream 2", 80)), "Pin this lane on every rank");
    drag({xOf(2000), 200}, {xOf(3000), 200}, Qt::AltModifier);
    const TimeRange shown = visible();
    window.navigator().goTo({.page = "sources"});

    fs::rename(scratch / "job/b.db", scratch / "b.db");
    open(scratch / "job");
    EXPECT_EQ(window.caseView()->pages().currentId(), "sources");
    window.navigator().goTo({.page = "timeline"});
    EXPECT_THAT(timeline().lanes().pinnedLanes(), SizeIs(1));
    type(Qt::Key_K); // Not earlier, since a case with notes keeps a rank that is gone.

    fs::rename(scratch / "b.db", scratch / "job/b.db");
    open(scratch / "job", "timeline");
    EXPECT_THAT(timeline().lanes().pinnedLanes(), SizeIs(2));
    EXPECT_THAT(timeline().marks().all(), SizeIs(1));
    EXPECT_EQ(visible(), shown);
}

TEST_F(Timeline, ACaseThatCannotBeWrittenStaysQuietExceptAboutMarks)
{
    const Path path = timeline().source()->path();
    Database(path, Database::Access::Existing)
        .execute("DROP TABLE setting; CREATE TABLE setting (key, value, unfilled NOT NULL);"
                 "DROP TABLE note; CREATE TABLE note (id, uid, versions, content, picture, unfilled NOT NULL)");
    const std::string before = visibleText();
    type(Qt::Key_W);
    reopen();
    EXPECT_EQ(visibleText(), before);

    type(Qt::Key_K);
    EXPECT_TRUE(QTest::qWaitFor([&] { return visibleText().find("cannot be saved") != std::string::npos; }, 60'000));
    EXPECT_THAT(timeline().marks().all(), SizeIs(1));
}

TEST_F(Timeline, AWindowThatSavesNothingLeavesTheCaseAsItIs)
{
    const CasePointer source = timeline().source();
    MainWindow other(scratch.workspace(), Saving::Nothing);
    Progress progress;
    other.currentCase().show(LoadedCase::of(source, progress), {.paths = {"job"}});
    other.navigator().goTo({.slice = sliceNamed("<b>Mul").id});
    settle(other);
    other.currentCase().close();
    WorkQueue::waitForAll();
    EXPECT_FALSE(source->setting("view"));
}

TEST_F(Timeline, ADamagedViewDoesNoHarm)
{
    const Path path = timeline().source()->path();
    window.currentCase().close();
    WorkQueue::waitForAll();
    CaseWriter(path).setSetting("view",
                                R"({"visible": [9, -9], "header": -5, "captures": 3, "pinned": [1, {"origin": "x"}],
                                            "range": "?", "selection": {"path": 4}, "panel": 77, "scroll": []})");

    open(scratch / "job", "timeline");
    EXPECT_TRUE(timeline().isFrameComplete() && timeline().view().showsAll());
}

} // namespace faultline

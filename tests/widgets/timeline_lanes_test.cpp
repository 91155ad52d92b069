#include "tests/support/built_case.h"
#include "tests/support/job_builder.h"
#include "tests/support/timeline_test.h"
#include "widgets/timeline/inspector.h"

#include <QToolButton>

namespace faultline {

TEST_F(Timeline, TheFilterKeepsMatchingLanesOfEveryRankAndLeavesNoTrace)
{
    type(Qt::Key_P, Qt::ControlModifier);
    type("hardware STREAM 2");
    EXPECT_FALSE(node("Python"));
    EXPECT_THAT(timeline().lanes().tracksBetween(0, INT_MAX), SizeIs(2));
    EXPECT_TRUE(node("Rank 4 · Stream 2"));
    EXPECT_THAT(timeline().lanes().shownBetween(0, INT_MAX), SizeIs(2)) << "one row for each rank";

    type(Qt::Key_Escape);
    EXPECT_TRUE(timeline().hasFocus());
    EXPECT_TRUE(node("Python"));
    EXPECT_FALSE(node("Rank 4")->isExpanded);
}

TEST_F(Timeline, AJumpToAFilteredLaneDropsTheFilter)
{
    type(Qt::Key_P, Qt::ControlModifier);
    type("rank 4");
    EXPECT_FALSE(node("Rank 3"));

    window.navigator().goTo({.slice = sliceNamed("<b>Mul").id});
    settle(window);
    EXPECT_EQ(find<QLineEdit>("laneFilter").text(), "");
    EXPECT_TRUE(canvas()->rect().contains(centreOf("<b>Mul")));
}

TEST(LaneFilter, EndsNumbersAndKnowsAlternatives)
{
    Capture capture;
    capture.rank = 31;
    capture.tracks = {{.name = "Stream 2"}, {.name = "Stream 20"}};
    const CaptureLaneTitles titles;
    EXPECT_FALSE(LaneFilter("rank 3").match(capture, titles).hasAny);
    EXPECT_TRUE(LaneFilter("rank 3, Rank 31").match(capture, titles).isWholeCapture);
    EXPECT_THAT(LaneFilter("rank 31 stream 2").match(capture, titles).tracks, ElementsAre(true, false));
}

TEST_F(Timeline, APinnedLaneStaysWhileTheOthersScroll)
{
    const int pin = timeline().scene().headerWidth - Scene::pinWidth / 2;
    click(pointOn("Stream 2", pin));
    const QPoint kernel = centreOf("<b>Mul");
    EXPECT_LT(kernel.y(), timeline().scene().main.top);

    window.resize(1400, 400);
    settle(window);
    type(Qt::Key_Down);
    EXPECT_GT(timeline().verticalScrollBar()->value(), 0);
    click(kernel);
    EXPECT_EQ(selected(), "<b>Mul");

    click(pointOn("Rank 3 · Stream 2", pin));
    EXPECT_EQ(timeline().lanes().pinnedHeight(), 0);

    type(Qt::Key_P);
    EXPECT_GT(timeline().lanes().pinnedHeight(), 0);
}

TEST_F(Timeline, PinsALaneOrAGroupOnEveryRankThoughThreadsDiffer)
{
    writeProfile(scratch / "job/b.db",
                 "UPDATE RANK_DEVICE_MAP SET rankId = 4; UPDATE PYTORCH_API SET globalTid = globalTid + 40;");
    reopen();
    choose(openMenuAt(pointOn("Thread 7", 80)), "Pin this lane on every rank");
    click(pointOn("Group world", timeline().scene().headerWidth - Scene::pinWidth / 2), Qt::ShiftModifier);

    QStringList titles;
    for (const LaneNode* pinned : timeline().lanes().shownBetween(INT_MIN, 0))
        titles << pinned->shownTitle();
    EXPECT_EQ(titles.join('|').toStdString(),
              "Rank 3 · Thread 7|Rank 4 · Thread 47|Rank 3 · Group world|Rank 4 · Group world");
}

TEST_F(Timeline, ManyPinnedLanesScrollOnTheirOwn)
{
    for (std::int64_t rank = 0; rank < 60; ++rank)
        CollectingRank{rank, "a"}.putInto(scratch / "many.faultline");
    open(scratch / "many.faultline", "timeline");
    click(pointOn("Rank 0", 80));
    choose(openMenuAt(pointOn("world", 80)), "Pin this group on every rank");
    EXPECT_GT(canvas()->height() - timeline().scene().main.top, canvas()->height() / 3);

    wheel({600, 100}, {0, -12'000}, {});
    EXPECT_EQ(timeline().nodeAt(timeline().scene().pinned.bottom - 1)->shownTitle(), "Rank 59 · world");
    EXPECT_EQ(timeline().verticalScrollBar()->value(), 0);
}

TEST_F(Timeline, ShowsForeignMixedAndOverlapLayers)
{
    CaptureBuilder builder;
    const StringId name = builder.strings().intern("x");
    builder.addCounter({.layer = Layer::Process, .layerTitle = "worker", .name = "A count"}, {{0, 1}, {500, 2}});
    builder.lane({.layer = Layer::Process, .layerTitle = "worker", .name = "Main"})
        .add({0, 1000}, name, SliceKind::Other);
    builder.lane({.layer = Layer::Hardware, .device = 0, .layerTitle = "GPU"}).add({0, 9}, name, SliceKind::Kernel);
    builder.lane({.layer = Layer::Overlap, .name = "Computing"}).add({0, 1000}, name, SliceKind::Computing);
    builder.lane({.layer = Layer::Overlap, .name = "Free"}).add({0, 1000}, name, SliceKind::Free);
    open(scratch.store(builder)->path(), "timeline");

    EXPECT_EQ(node("worker")->detail, "");
    EXPECT_EQ(node("GPU")->detail, "GPU 0");
    EXPECT_TRUE(node("Main") && node("A count")->showsCounter());
    EXPECT_EQ(pixelsOf(Theme::light().computing, {pointOn("Computing", xOf(100)), QSize(1, 1)}), 1);
    EXPECT_EQ(pixelsOf(Theme::light().idle, {pointOn("Idle", xOf(100)), QSize(1, 1)}), 1);

    click(pointOn("worker", 80));
    EXPECT_EQ(pixelsOf(Theme::light().activity, {pointOn("worker", xOf(100)), QSize(1, 1)}), 1);
}

TEST_F(Timeline, DeviceLanesComeFirstAndStayWhenTheInspectorOpensAtTheSide)
{
    EXPECT_LT(node("Stream 2")->top, node("Python")->top);
    const int height = canvas()->height();
    click(centreOf("<b>Mul"));
    EXPECT_EQ(canvas()->height(), height);
    EXPECT_GE(find<Inspector>().mapTo(&window, QPoint()).x(),
              canvas()->mapTo(&window, canvas()->rect().topRight()).x());

    QTest::mouseClick(&find<QToolButton>("movePanel"), Qt::LeftButton);
    settle(window);
    EXPECT_LT(canvas()->height(), height);
}

TEST_F(Timeline, AHiddenLaneStaysHiddenUntilItIsShownAgain)
{
    click(centreOf("<b>Mul"));
    type(Qt::Key_H);
    EXPECT_FALSE(node("Stream 2"));
    choose(openMenuAt(pointOn("Rank 4", 80)), "Hide this rank");

    reopen();
    EXPECT_FALSE(node("Stream 2") || node("Rank 4"));
    type(Qt::Key_H, Qt::ShiftModifier);
    EXPECT_TRUE(node("Stream 2") && node("Rank 4"));
}

TEST_F(Timeline, ALayerIsMovedByItsNameAndByKeys)
{
    drag(pointOn("Python", 80), pointOn("Stream 2", 80));
    EXPECT_LT(node("Python")->top, node("Stream 2")->top);
    reopen();
    EXPECT_LT(node("Python")->top, node("Stream 2")->top);

    choose(openMenuAt(pointOn("Python", 80)), "Move down");
    EXPECT_GT(node("Python")->top, node("Stream 2")->top);
}

TEST_F(Timeline, HundredsOfStreamsAreMergedIntoOneRowThatCanBeClicked)
{
    RankBuilder rank(0);
    for (std::int64_t stream = 0; stream < 200; ++stream)
        rank.kernel("K" + std::to_string(stream), {stream * 1_ms, stream * 1_ms + 900_us}, {}, stream);
    rank.putInto(scratch / "graph.faultline");
    open(scratch / "graph.faultline", "timeline");
    EXPECT_FALSE(node("Stream 100"));
    click(centreOf("aclnn_K100"));
    EXPECT_EQ(selected(), "aclnn_K100");

    type(Qt::Key_G);
    EXPECT_TRUE(node("Stream 100"));
}

TEST_F(Timeline, ThirtyTwoRanksFitOnALaptop)
{
    for (std::int64_t rank = 0; rank < 32; ++rank)
        CollectingRank{rank, "a"}.putInto(scratch / "many.faultline");
    window.resize(1366, 768);
    open(scratch / "many.faultline", "timeline");
    EXPECT_LE(timeline().scene().yOf(node("Rank 31")->top + node("Rank 31")->height), canvas()->height());
}

TEST_F(Timeline, ACollectiveListsItsPeersAndLeadsToTheLast)
{
    open(buildJob(scratch / "late", [](StepPlan& plan, RankBuilder&) { plan.waiting = plan.rank == 2 ? 0 : 20_ms; })
             ->path(),
         "timeline");
    click(centreOf("hcom_allReduce__612_0_1"));
    EXPECT_THAT(visibleText(), HasSubstr("Rank 2 came last"));

    auto& peers = shown<TableView>("peers");
    peers.selectRow(0);
    QTest::keyClick(&peers, Qt::Key_Return);
    settle(window);
    EXPECT_EQ(timeline().selection()->slice.id, sliceNamed("hcom_allReduce__612_0_1", 2).id);
}

} // namespace faultline

#include "tests/support/built_case.h"
#include "tests/support/timeline_test.h"

namespace faultline {

TEST_F(Timeline, TheFilterKeepsMatchingLanesOfEveryRankAndLeavesNoTrace)
{
    type(Qt::Key_P, Qt::ControlModifier);
    type("hardware STREAM 2");
    EXPECT_FALSE(node("Python"));
    EXPECT_THAT(timeline().lanes().tracksBetween(0, INT_MAX), SizeIs(2));
    EXPECT_TRUE(node("Rank 4")->isExpanded);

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
        titles << pinned->title;
    EXPECT_EQ(titles.join('|').toStdString(),
              "Rank 3 · Thread 7|Rank 4 · Thread 47|Rank 3 · Group world|Rank 4 · Group world");
}

TEST_F(Timeline, ManyPinnedLanesScrollOnTheirOwn)
{
    for (std::int64_t rank = 0; rank < 60; ++rank)
        CollectingRank{rank, "a"}.putInto(scratch / "many.faultline");
    open(scratch / "many.faultline", "timeline");
    choose(openMenuAt(pointOn("world", 80)), "Pin this group on every rank");
    EXPECT_GT(canvas()->height() - timeline().scene().main.top, canvas()->height() / 3);

    wheel({600, 100}, {0, -12'000}, {});
    EXPECT_EQ(timeline().nodeAt(timeline().scene().pinned.bottom - 1)->title, "Rank 59 · world");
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
    EXPECT_EQ(pixelsOf(Theme::light().idleTask, {pointOn("Free", xOf(100)), QSize(1, 1)}), 1);

    click(pointOn("worker", 80));
    EXPECT_EQ(pixelsOf(Theme::light().activity, {pointOn("worker", xOf(100)), QSize(1, 1)}), 1);
}

} // namespace faultline

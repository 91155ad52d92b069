#include "importers/profile/database/table_scan.h"
#include "tests/support/timeline_test.h"
#include "widgets/timeline/flame_graph.h"
#include "widgets/timeline/inspector.h"

#include <QTabBar>
#include <QToolButton>

namespace faultline {

using testing::StartsWith;

TEST_F(Timeline, FCentresAndThenFits)
{
    drag({xOf(2000), 100}, {xOf(6000), 100}, Qt::AltModifier);
    click(centreOf("<b>Mul"));
    const Nanos length = visible().length();

    type(Qt::Key_F);
    EXPECT_EQ(visible().length(), length);
    EXPECT_NEAR(timeline().view().xOf(3250), timeline().view().width() / 2, 1);
    type(Qt::Key_F);
    EXPECT_EQ(visible(), (TimeRange{2750, 3750}));

    type(Qt::Key_0, Qt::ControlModifier);
    type(Qt::Key_Z, Qt::ShiftModifier);
    EXPECT_EQ(visible(), (TimeRange{2750, 3750}));
}

TEST_F(Timeline, ARangeHoldsTheLanesThatWereDraggedAcrossAndHasHandles)
{
    drag(pointOn("Stream 2", xOf(3200)), pointOn("Group world", xOf(5500)));
    auto& list = find<TableView>("sliceList");
    EXPECT_TRUE(list.isVisible());
    EXPECT_THAT(linesOf(list.table()),
                AllOf(Contains(StartsWith("hcom_allReduce")), Not(Contains(StartsWith("aten")))));

    const LaneRange before = timeline().range().value();
    const auto clippedKernel = [&] {
        return "<b>Mul|Ascend Hardware|" + std::to_string(3500 - timeline().range()->time.begin);
    };
    EXPECT_THAT(linesOf(list.table()), Contains(StartsWith(clippedKernel())));

    drag({xOf(before.time.begin), 60}, {xOf(3400), 60});
    EXPECT_EQ(timeline().range()->tracks, before.tracks);
    EXPECT_EQ(timeline().range()->time.end, before.time.end);
    EXPECT_NEAR(static_cast<double>(timeline().range()->time.begin), 3400, 10);
    EXPECT_THAT(linesOf(list.table()), Contains(StartsWith(clippedKernel())));
}

TEST_F(Timeline, TheSliceListKeepsItsTotalsOnTopAndLeadsToInstances)
{
    drag({xOf(1000), 10}, {xOf(2000), 10});
    auto& list = find<TableView>("sliceList");
    list.sortByColumn(2, Qt::AscendingOrder);
    EXPECT_EQ(list.model()->index(0, 0).data(), "Totals");

    const QModelIndex name = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, "aten::mul").value(0);
    list.scrollTo(name);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(name).center());
    settle(window);
    auto& instances = find<TableView>("sliceInstances");
    EXPECT_THAT(linesOf(instances.table()),
                ElementsAre("1100|800|800|Rank 3|Thread 5", "1100|800|800|Rank 4|Thread 5"));

    instances.selectRow(1);
    QTest::keyClick(&instances, Qt::Key_Return);
    settle(window);
    EXPECT_EQ(timeline().selection()->slice.id, sliceNamed("aten::mul", 1).id);
    EXPECT_TRUE(instances.isVisible()) << "the list stays, for the next instance";
}

TEST_F(Timeline, MTurnsASliceIntoARangeWithAFlameGraph)
{
    click(centreOf("aten::mul"));
    type(Qt::Key_M);
    EXPECT_EQ(timeline().range().value().time, (TimeRange{1100, 1900}));

    QTabBar* tabs = find<Inspector>().tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(Inspector::Flame).center());
    settle(window);
    auto& flame = find<FlameGraph>();
    const FlameFrame& frame = *std::ranges::find(flame.frames(), "aclnnMul", &FlameFrame::name);
    EXPECT_EQ(frame.depth, 3);
    QTest::mouseClick(&flame, Qt::LeftButton, {}, flame.rectOf(frame).center().toPoint());
    EXPECT_NEAR(flame.rectOf(frame).width(), flame.width(), 1);
    QTest::mouseDClick(&flame, Qt::LeftButton, {}, flame.rectOf(frame).center().toPoint());
    settle(window);
    EXPECT_EQ(selected(), "aclnnMul");

    type(Qt::Key_M);
    EXPECT_EQ(timeline().range().value().time, (TimeRange{1200, 1800}));
    type(Qt::Key_M);
    EXPECT_FALSE(timeline().range());
}

TEST_F(Timeline, QHidesThePanelUntilItIsPressedAgain)
{
    click(centreOf("aten::mul"));
    type(Qt::Key_Q);
    click(centreOf("aclnnMul"));
    EXPECT_FALSE(find<Inspector>().isVisible());
    type(Qt::Key_Q);
    EXPECT_THAT(visibleText(), HasSubstr("aclnnMul"));
}

TEST_F(Timeline, CtrlWithABracketPicksAnotherFlow)
{
    click(centreOf("<b>Mul"));
    type(Qt::Key_BracketLeft, Qt::ControlModifier);
    type(Qt::Key_BracketLeft);
    EXPECT_EQ(selected(), "Node@launch");

    click(centreOf("aten::mul"));
    type(Qt::Key_BracketRight, Qt::ControlModifier);
    type(Qt::Key_BracketRight);
    EXPECT_EQ(selected(), "<b>Mul");
}

TEST_F(Timeline, TheMenuListsBothEndsOfFlows)
{
    choose(openMenuAt(centreOf("<b>Mul")), "Follow the flow back to Node@launch (HostToDevice)");
    EXPECT_EQ(selected(), "Node@launch");
    choose(openMenuAt(centreOf("Node@launch")), "Follow the flow on to <b>Mul");
    choose(openMenuAt(centreOf("<b>Mul")), "Fit to screen");
    EXPECT_EQ(visible(), (TimeRange{2750, 3750}));
}

TEST_F(Timeline, FlowsOfAChosenKindAreDrawnForWhatIsInView)
{
    const QImage before = canvas()->grab().toImage();
    QMenu& kinds = *static_cast<QToolButton&>(button("Flows")).menu();
    kinds.popup({});
    choose(kinds, "async_npu");
    EXPECT_THAT(timeline().flows().found().flows,
                AllOf(SizeIs(2), testing::Each(testing::Field(&Flow::kind, FlowKind::AsyncNpu))));
    EXPECT_NE(canvas()->grab().toImage(), before);

    drag({xOf(3800), 100}, {xOf(7000), 100}, Qt::AltModifier);
    EXPECT_THAT(timeline().flows().found().flows, SizeIs(1));
}

TEST_F(Timeline, KeysKeepMarksOfTheSelectionOrThePointer)
{
    QTest::mouseMove(canvas(), {xOf(8000), 200});
    type(Qt::Key_K);
    click(centreOf("aten::mul"));
    type(Qt::Key_M, Qt::ShiftModifier);
    const std::vector<Mark>& marks = timeline().marks().all();
    ASSERT_THAT(marks, SizeIs(2));
    EXPECT_NEAR(static_cast<double>(marks[0].time.end), 8000, 10);
    EXPECT_EQ(marks[1].time, (TimeRange{1100, 1900}));

    click({xOf(1500), Scene::rulerHeight + 8});
    EXPECT_EQ(timeline().range().value().time, marks[1].time);
    type(Qt::Key_Delete);
    EXPECT_THAT(marks, ElementsAre(testing::Field(&Mark::name, "Mark 1")));
}

TEST_F(Timeline, AMarkFromTheStripIsNamedColouredAndSaved)
{
    const QPoint place(xOf(5000), Scene::rulerHeight + 8);
    click(place);
    QMenu& colours = *openMenuAt(place).findChild<QMenu*>();
    colours.popup({});
    choose(colours, "Teal");
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();

    QTest::mouseDClick(canvas(), Qt::LeftButton, {}, place);
    writeInEditor("<i>slow");

    reopen();
    ASSERT_THAT(timeline().marks().all(), ElementsAre(testing::Field(&Mark::name, "<i>slow")));
    EXPECT_GT(pixelsOf(QColor(noteColours()[3].rgb), {place.x() - 2, 200, 5, 10}), 0);
    EXPECT_THAT(tooltipAt(place + QPoint(5, 0)), HasSubstr("&lt;i&gt;slow"));
}

TEST_F(Timeline, AnInstantIsVisibleAndClickable)
{
    const QPoint place = centreOf("EVENT_RECORD");
    EXPECT_EQ(pixelsOf(Theme::light().idleTask, {place.x() - 5, place.y(), 10, 1}), 3);
    click(place);
    EXPECT_EQ(selected(), "EVENT_RECORD");
}

} // namespace faultline

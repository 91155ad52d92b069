#include "tests/support/timeline_test.h"

#include "widgets/timeline/ruler.h"

namespace faultline {

TEST_F(Timeline, OpensWithTheFirstRankExpandedAndTheOtherAsActivity)
{
    EXPECT_TRUE(timeline().isFrameComplete());
    EXPECT_TRUE(node("Rank 3")->isExpanded);
    EXPECT_FALSE(node("Rank 4")->isExpanded);

    const auto columnAt = [&](Nanos time) {
        return QRect(static_cast<int>(timeline().scene().xOf(time)), timeline().scene().yOf(node("Rank 4")->top), 1,
                     node("Rank 4")->height);
    };
    EXPECT_GT(pixelsOf(Theme::light().computing, columnAt(3250)), 0) << "the kernel runs";
    EXPECT_EQ(pixelsOf(Theme::light().computing, columnAt(8000)), 0) << "only the step is open";
}

TEST_F(Timeline, AClickOnAKernelLeadsBackToItsOperator)
{
    const QRect between(centreOf("aclnnMul"), centreOf("<b>Mul"));
    const QImage before = canvas()->grab(between.adjusted(0, 20, 0, -20)).toImage();
    click(centreOf("<b>Mul"));
    EXPECT_THAT(visibleText(),
                AllOf(HasSubstr("<b>Mul"), HasSubstr("aclnnMul in aten::mul"), HasSubstr("aiv_vec_ratio")));
    EXPECT_NE(canvas()->grab(between.adjusted(0, 20, 0, -20)).toImage(), before) << "the arrows cross this area";

    type(Qt::Key_BracketLeft);
    EXPECT_EQ(selected(), "aclnnMul");
    type(Qt::Key_BracketRight);
    EXPECT_EQ(selected(), "<b>Mul");

    auto& linked = find<TableView>("linkedSlices");
    linked.selectRow(3);
    QTest::keyClick(&linked, Qt::Key_Return);
    settle(window);
    EXPECT_EQ(selected(), "Node@launch");
}

TEST_F(Timeline, EmptySpaceAndEscapeClearTheSelection)
{
    click(centreOf("aten::mul"));
    type(Qt::Key_Period);
    EXPECT_EQ(selected(), "HcclAllreduce");
    type(Qt::Key_Escape);
    EXPECT_EQ(selected(), "nothing");

    click(centreOf("aten::mul"));
    click(centreOf("<b>Mul") + QPoint(200, 0));
    EXPECT_EQ(selected(), "nothing");
}

TEST_F(Timeline, KeysZoomAtThePointerAndPan)
{
    const TimeRange whole = visible();
    const QPoint pointer = centreOf("<b>Mul");
    QTest::mouseMove(canvas(), pointer);
    type(Qt::Key_W);
    EXPECT_LT(visible().length(), whole.length());
    EXPECT_NEAR(centreOf("<b>Mul").x(), pointer.x(), 1);

    const TimeRange zoomed = visible();
    type(Qt::Key_D);
    EXPECT_GT(visible().begin, zoomed.begin);
    type(Qt::Key_A);
    type(Qt::Key_A);
    EXPECT_LT(visible().begin, zoomed.begin);
    type(Qt::Key_S);
    EXPECT_GT(visible().length(), zoomed.length());
    type(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(visible(), whole);
}

TEST_F(Timeline, AHeldKeyKeepsZooming)
{
    QTest::keyPress(&timeline(), Qt::Key_W);
    const Nanos afterPress = visible().length();
    EXPECT_TRUE(QTest::qWaitFor([&] { return visible().length() < afterPress / 2; }));

    QTest::keyRelease(&timeline(), Qt::Key_W);
    const TimeRange released = visible();
    QTest::qWait(50);
    EXPECT_EQ(visible(), released);
}

TEST_F(Timeline, TheWheelZoomsOnlyWithCtrl)
{
    window.resize(1400, 300);
    settle(window);
    const TimeRange whole = visible();
    wheel({800, 100}, {0, -120}, {});
    EXPECT_EQ(visible(), whole);
    EXPECT_GT(timeline().verticalScrollBar()->value(), 0);

    wheel({800, 100}, {0, 360}, Qt::ControlModifier);
    const TimeRange zoomed = visible();
    EXPECT_LT(zoomed.length(), whole.length() / 2);
    wheel({800, 100}, {-120, 0}, {});
    EXPECT_GT(visible().begin, zoomed.begin);
}

TEST_F(Timeline, DragsMeasureZoomAndPan)
{
    const TimeRange whole = visible();
    drag({500, 100}, {700, 100}, {});
    EXPECT_NEAR(static_cast<double>(timeline().range().value().time.length()), 200 * timeline().view().nanosPerPixel(),
                2);

    const TimeRange dragged = timeline().range().value().time;
    drag({500, 100}, {700, 100}, Qt::AltModifier);
    EXPECT_EQ(visible(), dragged);
    drag({700, 100}, {600, 100}, Qt::ControlModifier);
    EXPECT_NEAR(timeline().view().xOf(dragged.begin), -100, 1);

    type(Qt::Key_Backspace);
    EXPECT_EQ(visible(), whole);
}

TEST_F(Timeline, AClickOnAHeaderCollapsesAndAJumpExpandsAgain)
{
    click(pointOn("Ascend Hardware", 60));
    EXPECT_FALSE(node("Stream 2"));

    window.navigator().goTo({.slice = sliceWhere(timeline().source(), "name = '<b>Mul'")});
    settle(window);
    EXPECT_TRUE(node("Stream 2"));
    EXPECT_EQ(visible(), (TimeRange{2750, 3750}));
}

TEST_F(Timeline, TooltipsShowNamesAsTextAndCounterValues)
{
    EXPECT_THAT(tooltipAt(centreOf("<b>Mul")), AllOf(HasSubstr("&lt;b&gt;Mul"), HasSubstr("500 ns")));
    EXPECT_THAT(tooltipAt(pointOn("AI Core Freq", static_cast<int>(timeline().scene().xOf(6000)))),
                HasSubstr(": 800 MHz"));
}

TEST(Ruler, PutsTicksOnRoundMultiples)
{
    constexpr Nanos origin = 1'736'414'119'641'640'111;
    Viewport view({origin, origin + 5'000'000'000}, 1000);
    view.show({origin + 1'200'100'000, origin + 1'201'700'000});

    const RulerTicks ticks(view, origin, 120);
    EXPECT_EQ(ticks.step, 200'000);
    EXPECT_EQ(ticks.label(ticks.times.at(1)).toStdString(), "1.2002 s");
}

} // namespace faultline

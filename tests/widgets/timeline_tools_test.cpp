#include "tests/support/built_case.h"
#include "tests/support/timeline_test.h"
#include "widgets/parts/command_palette.h"
#include "widgets/timeline/overview_strip.h"

#include <QDialog>

namespace faultline {

TEST_F(Timeline, SearchCountsAndStepsThroughHitsInTimeOrder)
{
    const TimeRange whole = visible();
    type(Qt::Key_Slash);
    type("aclnnmul");
    EXPECT_EQ(visible(), whole) << "letters that are typed into the box do not move the timeline";
    EXPECT_THAT(visibleText(), HasSubstr("6 hits"));
    EXPECT_THAT(find<TableView>("findTable").table().rows, SizeIs(6));
    EXPECT_EQ(pixelsOf(Theme::light().dimmedSlice, {centreOf("<b>Mul") - QPoint(0, 7), QSize(1, 1)}), 1);

    for (int step = 0; step < 3; ++step)
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    settle(window);
    EXPECT_THAT(visibleText(), HasSubstr("3 of 6"));
    EXPECT_EQ(selected(), "Dequeue@aclnnMul");

    for (int step = 0; step < 3; ++step)
        type(Qt::Key_Return, Qt::ShiftModifier);
    EXPECT_THAT(visibleText(), HasSubstr("6 of 6"));
    EXPECT_TRUE(find<TableView>("findTable").isVisible());
}

TEST_F(Timeline, SearchHasOptionsAndTellsOfABadPattern)
{
    type(Qt::Key_F, Qt::ControlModifier);
    type("mul");
    press("Word");
    EXPECT_THAT(visibleText(), HasSubstr("4 hits"));
    press("Aa");
    EXPECT_THAT(visibleText(), HasSubstr("2 hits"));

    press(".*");
    type("(");
    EXPECT_THAT(visibleText(), HasSubstr("Not a valid pattern"));
    type(")|Enqueue");
    EXPECT_THAT(visibleText(), HasSubstr("4 hits"));

    auto& hits = find<TableView>("findTable");
    hits.selectRow(2);
    QTest::keyClick(&hits, Qt::Key_Return);
    settle(window);
    EXPECT_EQ(selected(), "Enqueue");
    EXPECT_THAT(visibleText(), HasSubstr("3 of 4"));
}

TEST_F(Timeline, LAndRAlignARankWithTheBaseSlice)
{
    click(centreOf("<b>Mul"));
    type(Qt::Key_B);
    const Slice other = sliceNamed("aten::mul", 1);
    window.navigator().goTo({.slice = other.id});
    settle(window);

    type(Qt::Key_L);
    EXPECT_EQ(timeline().offsets().shown(other).begin, 3000);
    type(Qt::Key_R);
    EXPECT_EQ(timeline().offsets().shown(other).end, 3500);

    type(Qt::Key_Escape);
    type(Qt::Key_0, Qt::ControlModifier);
    EXPECT_GT(visible().end, 10'600);
    const QPoint moved(xOf(3400), centreOf("aten::mul", 1).y());
    EXPECT_EQ(pixelsOf(Theme::light().background, {moved, QSize(1, 1)}), 0);
    click(moved);
    EXPECT_EQ(timeline().selection()->slice.id, other.id);

    choose(openMenuAt(centreOf("aten::mul", 1)), "Reset this rank");
    EXPECT_TRUE(timeline().offsets().isEmpty());
}

TEST_F(Timeline, HostClocksAreAlignedUntilThatIsSwitchedOff)
{
    CollectingRank{0, "a"}.putInto(scratch / "hosts.faultline");
    CollectingRank{3, "b", 4'000'000}.putInto(scratch / "hosts.faultline");
    open(scratch / "hosts.faultline", "timeline");
    const auto gap = [&] {
        return timeline().rectOf(sliceNamed("hcom_allReduce_2", 1)).right() -
               timeline().rectOf(sliceNamed("hcom_allReduce_2")).right();
    };
    EXPECT_NEAR(gap(), 0, 0.1);

    press("Clocks ±");
    EXPECT_THAT(linesOf(find<TableView>("clocks").table()),
                ElementsAre("a|1|0|null|null|The reference", "b|1|-4000000|0|20|Aligned"));
    QTest::mouseClick(&button("Align host clocks"), Qt::LeftButton, {}, {6, 10});
    settle(window);
    EXPECT_NEAR(gap(), 4'000'000 / timeline().view().nanosPerPixel(), 0.1);
}

TEST_F(Timeline, TheMinimapZoomsPansAndJumps)
{
    auto& strip = find<OverviewStrip>();
    const auto at = [&](Nanos time) { return QPoint(static_cast<int>(strip.xOf(time)), 10); };
    const auto shows = [&](Nanos begin, Nanos end) {
        return std::abs(visible().begin - begin) < 25 && std::abs(visible().end - end) < 25;
    };

    drag(&strip, at(2000), at(3000));
    EXPECT_TRUE(shows(2000, 3000));
    drag(&strip, at(2500), at(4500));
    EXPECT_TRUE(shows(4000, 5000));
    QTest::mouseClick(&strip, Qt::LeftButton, {}, at(7500));
    EXPECT_TRUE(shows(7000, 8000));
    type(Qt::Key_Backspace);
    EXPECT_TRUE(shows(4000, 5000));
}

TEST_F(Timeline, AClickOnAStepOrAFaultGoesThere)
{
    open(scratch.writeSmallDemo(), "timeline");
    auto& strip = find<OverviewStrip>();
    const auto clickAt = [&](Nanos time) {
        QTest::mouseClick(&strip, Qt::LeftButton, {},
                          {static_cast<int>(strip.xOf(time)), OverviewStrip::mapHeight + 10});
    };

    const TimeRange step = timeline().source()->captures().front().steps.at(1).time;
    clickAt(step.begin + step.length() / 2);
    EXPECT_TRUE(visible().contains(step));
    EXPECT_LT(visible().length(), step.length() * 5 / 4);

    const Nanos fault =
        std::ranges::find_if(timeline().markers(), [](const Marker& marker) { return marker.fault.has_value(); })->time;
    clickAt(fault);
    EXPECT_TRUE(visible().contains({fault, fault}));
}

TEST_F(Timeline, ThePaletteRunsACommandFromAnyPage)
{
    type(Qt::Key_9, Qt::ControlModifier);
    QTest::keyClick(&window, Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    auto* words = find<CommandPalette>().findChild<QLineEdit*>();
    QTest::keyClicks(words, "lanes all");
    QTest::keyClick(words, Qt::Key_Down);
    QTest::keyClick(words, Qt::Key_Return);
    settle(window);
    EXPECT_EQ(window.caseView()->pages().currentId(), "timeline");
    EXPECT_FALSE(node("Rank 3")->isExpanded);
}

TEST_F(Timeline, TheQuestionMarkListsEveryKeyAndNoKeyHasTwoMeanings)
{
    type(Qt::Key_Question, Qt::ShiftModifier);
    EXPECT_TRUE(find<QDialog>("controlsSheet").isVisible());

    QList<QKeySequence> keys;
    for (const UiCommand& command : window.caseView()->pages().commands()) {
        for (const QKeySequence& key : command.keys) {
            EXPECT_THAT(visibleText(), HasSubstr(command.title.toStdString()));
            EXPECT_FALSE(keys.contains(key)) << key.toString().toStdString();
            keys << key;
        }
    }
    EXPECT_GT(keys.size(), 30);
}

} // namespace faultline

#include "core/base/units.h"
#include "importers/profile/database/table_scan.h"
#include "tests/support/job_builder.h"
#include "tests/support/window_test.h"
#include "widgets/kit/scale.h"
#include "widgets/parts/table_view.h"
#include "widgets/performance/rank_grid.h"
#include "widgets/timeline/timeline_view.h"

#include <QListWidget>

namespace faultline {

namespace {

/// The demo's rank 1 has a slow data loader.
class AnswerPages : public WindowTest {
protected:
    void openProfile(const QString& page) { open(scratch.writeSmallDemo() / "profile", page); }

    Lines column(const std::string& key) const { return linesOf(shown<TableView>().table(), {key}); }
};

} // namespace

TEST_F(AnswerPages, AFailedJobLeadsWithItsFailure)
{
    open(scratch.writeSmallDemo());
    EXPECT_THAT(shown<QLabel>("verdict").text().toStdString(),
                testing::StartsWith("Rank 0 (demo-node0) failed first. Index"));
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("2 ranks"), HasSubstr("Rank 1 is a slow rank")));
}

TEST_F(AnswerPages, TheEvidenceOfACauseOpensOnItsRankAlone)
{
    openProfile({});
    EXPECT_THAT(shown<QLabel>("verdict").text().toStdString(), testing::StartsWith("Rank 1 is a slow rank"));
    EXPECT_THAT(visibleText(), HasSubstr("num_workers"));

    press("Show in Timeline");
    const auto& timeline = shown<TimelineView>();
    EXPECT_THAT(timeline.selection()->name, HasSubstr("dataloader"));
    EXPECT_THAT(timeline.lanes().tracksBetween(0, INT_MAX),
                AllOf(Not(IsEmpty()),
                      testing::Each(testing::Field(&TrackId::capture, timeline.selection()->slice.id.capture))));
}

TEST_F(AnswerPages, FindingsListTheSymptomsAndWhatWasSkipped)
{
    openProfile("findings");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("Threshold"), HasSubstr("Slow rank: the other ranks wait for Rank 1"),
                                     HasSubstr("Skipped: needs"), HasSubstr("gc_detect_threshold")));
}

TEST_F(AnswerPages, ADismissedCauseStaysAwayUntilItIsRestored)
{
    openProfile({});
    press("Dismiss");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("All findings on speed are dismissed"), Not(HasSubstr("num_workers"))));

    window.currentCase().close();
    openProfile({});
    press("1 dismissed");
    press("Restore");
    EXPECT_THAT(visibleText(), HasSubstr("num_workers"));
}

TEST_F(AnswerPages, TheReportDialogLeavesOutOneFinding)
{
    openProfile({});
    press("Report…");
    auto& list = shown<QListWidget>("reportFindings");
    list.setCurrentRow(0);
    QTest::keyClick(&list, Qt::Key_Space);
    EXPECT_THAT(find<Notebook>().dismissed(), ElementsAre("dataloader"));
}

TEST_F(AnswerPages, AStepHasOneTimeOnAllPages)
{
    openProfile("cluster");
    const Table& ranks = shown<TableView>().table();
    const Nanos mean = (ranks.integerAt(0, "step_ns").value() + ranks.integerAt(1, "step_ns").value()) / 2;
    const Nanos ofSlowRank = ranks.integerAt(0, "step_ns").value();

    window.navigator().goTo({.page = "steps", .choices = {{"rank", "1"}}});
    settle(window);
    const Table& steps = shown<TableView>().table();
    EXPECT_EQ((steps.integerAt(0, "step_ns").value() + steps.integerAt(1, "step_ns").value()) / 2, ofSlowRank);
    pressInRail("Overview");
    EXPECT_THAT(visibleText(), HasSubstr("Step time\n" + formatDuration(mean)));
}

TEST_F(AnswerPages, TheGridLeadsByMouseAndKeysToAComparisonInPlace)
{
    openProfile("cluster");
    EXPECT_THAT(visibleText(), HasSubstr("Outlier: Rank 1 (Idle +"));
    EXPECT_THAT(column("rank"), ElementsAre("1", "0"));

    auto& grid = shown<RankGrid>();
    QTest::mouseClick(&grid, Qt::LeftButton, {}, grid.cellLayout().cells.at(0).center());
    EXPECT_TRUE(button("Compare Rank 0").isEnabled());
    QTest::keyClick(&grid, Qt::Key_Right);
    QTest::keyClick(&grid, Qt::Key_Return);
    settle(window);
    EXPECT_THAT(visibleText(), HasSubstr("Rank 1 against Rank 0: Idle +28"));

    EXPECT_THAT(column("type"), testing::Contains(HasSubstr("DataLoader")));

    press("Back to all ranks");
    EXPECT_THAT(column("rank"), SizeIs(2));
}

TEST_F(AnswerPages, UsersTextStaysText)
{
    const std::string hostile = "<img src=x><b>a&b";
    open(buildJob(scratch / hostile, [&](StepPlan& plan, RankBuilder& rank) {
             rank.info.host = hostile;
             plan.type = hostile;
             plan.core = "AI_CPU";
         })->path());

    for (const char* page : {"overview", "findings", "cluster", "operators"}) {
        window.navigator().goTo({.page = page});
        settle(window);
        int count = 0;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            EXPECT_THAT(widget->toolTip().toStdString(), Not(HasSubstr("<img"))) << page;
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (label && label->text().contains("<img")) {
                EXPECT_EQ(label->textFormat(), Qt::PlainText) << page;
                ++count;
            }
        }
        EXPECT_GT(count, 0) << page;
    }
}

TEST(RankLayout, FitsFromTwoToFourThousandRanksWithoutOverlap)
{
    const QRect room(0, 0, 1240, 230);
    for (const std::size_t count : {2U, 8U, 64U, 256U, 1024U, 4096U}) {
        std::vector<RankBlock> hosts((count + 7) / 8, {.label = "node-123"});
        for (std::size_t place = 0; place < count; ++place)
            hosts[place / 8].places.push_back(place);

        const RankLayout layout = layOutRanks(hosts, room.size(), QFontMetrics(fontOf(TextStyle::Caption)));
        std::set<std::pair<int, int>> corners;
        for (const auto& [place, cell] : layout.cells) {
            ASSERT_TRUE(room.contains(cell)) << count << " ranks, place " << place;
            corners.emplace(cell.x() / cell.width(), cell.y() / cell.height());
        }
        EXPECT_THAT(corners, SizeIs(count));
        EXPECT_GE(std::min(layout.cellSize.width(), layout.cellSize.height()), 5) << count;
    }
}

} // namespace faultline

#include "tests/support/compared_files.h"
#include "tests/support/job_builder.h"
#include "tests/support/window_test.h"
#include "widgets/charts/box_chart.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/parts/table_view.h"
#include "widgets/performance/memory_chart.h"
#include "widgets/timeline/timeline_view.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabWidget>
#include <QTextBlock>
#include <QTimer>

namespace faultline {

class SpeedPages : public WindowTest {
protected:
    void TearDown() override { window.applyTheme("light"); }

    void openDemo(const QString& page) { open(scratch.writeSmallDemo(), page); }

    Lines column(const std::string& key) const { return linesOf(shown<TableView>().table(), {key}); }

    void enter(const QString& name, const QString& text)
    {
        shown<QLineEdit>(name).setText(text);
        QTest::keyClick(&shown<QLineEdit>(name), Qt::Key_Return);
        settle(window);
    }

    static QPoint centreOfBox(const BoxChart& chart, std::size_t item)
    {
        return chart.positionOf(std::ranges::find(chart.picture().boxes, item, &ChartBox::item)->area.center());
    }

    void clickBox(const BoxChart& chart, std::size_t item, bool twice = false)
    {
        const QPoint position = centreOfBox(chart, item);
        if (twice)
            QTest::mouseDClick(chart.childAt(position), Qt::LeftButton, {}, position);
        else
            QTest::mouseClick(chart.childAt(position), Qt::LeftButton, {}, position);
        settle(window);
    }

    void openComparison(int tab)
    {
        for (QAction* action : window.menuBar()->actions().front()->menu()->actions()) {
            if (action->iconText().startsWith("Compare"))
                action->trigger();
        }
        shown<QTabWidget>().setCurrentIndex(tab);
        settle(window);
    }
};

TEST_F(SpeedPages, AClickOnARankChoosesItOnAllPages)
{
    openDemo("steps");
    const auto& chart = shown<BoxChart>("byRank");
    EXPECT_THAT(chart.tooltipAt(centreOfBox(chart, 1)).toStdString(), AllOf(HasSubstr("Rank 1"), HasSubstr("Idle")));
    clickBox(chart, 1);
    EXPECT_THAT(column("rank"), AllOf(SizeIs(2), testing::Each("1")));

    pick("range", "backward");
    EXPECT_THAT(column("step"), ElementsAre("1", "2"));

    window.navigator().goTo({.page = "operators"});
    settle(window);
    EXPECT_THAT(column("rank"), AllOf(Not(IsEmpty()), testing::Each("1")));
}

TEST_F(SpeedPages, ABarOfOperatorsShowsItsHistogramAndItsLongestKernel)
{
    openDemo("operators");
    clickBox(shown<BoxChart>(), 2);
    EXPECT_EQ(std::to_string(shown<HistogramChart>().series().at(0).statistics.total), column("total_ns").at(2));

    press("Dispatch");
    EXPECT_THAT(column("path"), Contains("ACLNN"));
    clickBox(shown<BoxChart>(), 0, true);
    EXPECT_EQ(find<TimelineView>().selection()->slice.kind, SliceKind::Op);
}

TEST_F(SpeedPages, OperatorsDrillFromTypeToShapeToInstanceAndBack)
{
    openDemo("operators");
    const std::string type = column("type").front();
    const std::string calls = column("count").front();
    press("Show its shapes");
    EXPECT_THAT(column("type"), AllOf(SizeIs(testing::Gt(1U)), testing::Each(type)));

    const std::string shapes = column("input_shapes").front();
    const std::string instances = column("count").front();
    press("Show its instances");
    EXPECT_THAT(column("input_shapes"), testing::Each(shapes));
    EXPECT_EQ(std::to_string(column("input_shapes").size()), instances);

    press("‹ Leave");
    press("‹ Leave");
    EXPECT_EQ(column("count").front(), calls);
}

TEST_F(SpeedPages, AStepIsComparedWithANormalOneInPlace)
{
    open(buildJob(scratch / "job", [](StepPlan& plan, RankBuilder&) { plan.kernel.end -= plan.step == 0 ? 0 : 9_ms; })
             ->path(),
         "steps");
    press("Compare with a normal step");
    EXPECT_EQ(currentPage(), "steps");
    EXPECT_THAT(visibleText(), HasSubstr("Rank 0, step #0 against Step #"));
    press("Computing");
    EXPECT_THAT(column("difference_ns"), ElementsAre("9000000"));

    press("Back to all steps");
    EXPECT_THAT(column("step_ns"), SizeIs(16));
}

TEST_F(SpeedPages, MemoryShowsItsPeakAndCurves)
{
    openDemo("memory");
    const auto& chart = shown<MemoryChart>();
    EXPECT_THAT(visibleText(), HasSubstr("Peaks:"));
    EXPECT_THAT(chart.tooltipAt(chart.rect().center()).toStdString(), HasSubstr("Allocated"));

    press("Growth");
    EXPECT_THAT(column("step"), Contains("1201"));
}

TEST_F(SpeedPages, TheMatrixMarksASlowLink)
{
    open(buildJob(scratch / "job", [](StepPlan& plan, RankBuilder&) { plan.bandwidths[1] = plan.rank == 0 ? 9.5 : 19; })
             ->path(),
         "communication");
    const auto& matrix = shown<BoxChart>("matrix");
    EXPECT_THAT(matrix.tooltipAt(matrix.positionOf({0, 1})).toStdString(),
                AllOf(HasSubstr("From 0 to 1"), HasSubstr("9.5 GB/s")));
    EXPECT_EQ(std::ranges::count(matrix.picture().boxes, true, &ChartBox::isMarked), 1);
    EXPECT_EQ(matrix.picture().boxes.back().label, "9.5");
    pick("step", "Step #2");
    EXPECT_THAT(column("count"), ElementsAre("3", "3", "3", "3"));
}

TEST_F(SpeedPages, TheCriticalPathIsHighlightedUntilEscape)
{
    openDemo("critical path");
    press("Highlight in Timeline");
    auto& timeline = find<TimelineView>();
    const QImage highlighted = timeline.grab().toImage();
    EXPECT_TRUE(timeline.path());

    QTest::keyClick(&timeline, Qt::Key_Escape);
    EXPECT_FALSE(timeline.path());
    EXPECT_NE(timeline.grab().toImage(), highlighted);
}

TEST_F(SpeedPages, AChartFollowsTheThemeAndIsSaved)
{
    openDemo("steps");
    auto& chart = shown<BoxChart>("byRank");
    QStringList offered;
    QTimer::singleShot(0, [&] {
        if (QWidget* menu = QApplication::activePopupWidget()) {
            for (const QAction* action : menu->actions())
                offered << action->text();
            menu->close();
        }
    });
    QContextMenuEvent click(QContextMenuEvent::Mouse, {50, 50}, chart.mapToGlobal(QPoint(50, 50)));
    QApplication::sendEvent(chart.childAt(50, 50), &click);
    EXPECT_TRUE(offered.contains("Save as PDF…"));

    window.applyTheme("dark");
    settle(window);
    chart.save((scratch / "chart.png").c_str());
    chart.save((scratch / "chart.pdf").c_str());
    chart.save((scratch / "missing/chart.png").c_str());

    EXPECT_EQ(QImage((scratch / "chart.png").c_str()).pixelColor(1, 1), Theme::dark().background);
    EXPECT_THAT(readFile(scratch / "chart.pdf"), testing::StartsWith("%PDF"));
    EXPECT_THAT(visibleText(), HasSubstr("chart.png: cannot be written"));
}

TEST_F(SpeedPages, TheOpenCaseIsComparedWithABase)
{
    buildJob(scratch / "base", [](StepPlan& plan, RankBuilder&) { plan.kernel.end -= 9_ms; });
    open(buildJob(scratch / "job", [](StepPlan&, RankBuilder&) {})->path(), "compare");
    enter("path0", (scratch / "base").c_str());
    EXPECT_THAT(column("difference_ns"), ElementsAre("9000000"));

    enter("path0", (scratch / "missing").c_str());
    EXPECT_THAT(visibleText(), HasSubstr("missing: No such file"));
}

TEST_F(SpeedPages, TheHeatMapFollowsItsLimits)
{
    openComparison(3);
    enter("path0", scratch.write("a.npy", npyOf({0, 0.0005F, 0.005F, 0.05F}, "2, 2")).c_str());
    enter("path1", scratch.write("b.npy", npyOf({0, 0, 0, 0}, "2, 2")).c_str());
    const auto bands = [&] {
        const BoxPicture& picture = shown<BoxChart>().picture();
        std::vector<std::ptrdiff_t> places;
        for (const ChartBox& box : picture.boxes)
            places.push_back(std::ranges::find(picture.legend, box.colour, &std::pair<QString, QColor>::second) -
                             picture.legend.begin());
        return places;
    };
    EXPECT_THAT(bands(), ElementsAre(0, 0, 1, 2));

    enter("red", "0,1");
    EXPECT_THAT(bands(), ElementsAre(0, 0, 1, 1));
}

TEST_F(SpeedPages, GraphsAreComparedWithoutACase)
{
    openComparison(4);
    enter("path0", scratch.write("a.txt", graphOf({{"<b>x", "Data"}, {"y", "Relu", {"<b>x"}}})).c_str());
    enter("path1", scratch.write("b.txt", graphOf({{"<b>x", "Data"}})).c_str());
    EXPECT_THAT(column("change"), ElementsAre("removed"));
}

} // namespace faultline

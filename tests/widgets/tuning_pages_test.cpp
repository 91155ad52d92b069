#include "core/workspace/analysis_list.h"
#include "tests/support/window_test.h"
#include "widgets/charts/curve_chart.h"
#include "widgets/parts/table_view.h"

#include <QLineEdit>

namespace faultline {
namespace {

class TuningPages : public WindowTest {
protected:
    void show(const Location& location)
    {
        window.navigator().goTo(location);
        settle(window);
    }
};

TEST_F(TuningPages, AnOutOfMemoryErrorLeadsToItsSnapshotAndAClickToTheSegments)
{
    open(scratch.writePlantedDemo("out_of_memory"));
    press("Show the memory snapshot");
    EXPECT_THAT(shown<QLabel>("answer").text().toStdString(), HasSubstr("Memory grows by 1.500 GiB in every step"));

    auto& chart = shown<widgets::CurveChart>();
    const QPoint place = chart.positionOf({300, 1e9});
    QTest::mouseClick(chart.childAt(place), Qt::LeftButton, {}, place);
    QCoreApplication::processEvents();
    settle(window);
    EXPECT_THAT(visibleText(), testing::ContainsRegex("The largest segments at event (29|30)[0-9]"));
}

TEST_F(TuningPages, ARequestLeadsToItsBatchesAndABatchToTheTimeline)
{
    open(scratch.writePlantedDemo("requests"));
    EXPECT_THAT(visibleText(), HasSubstr("The slowest requests wait in the queue."));
    show({.page = "requests", .choices = {{"view", "request"}}});
    press("Show its batches");
    EXPECT_THAT(visibleText(), HasSubstr(", from its arrival on"));
    press("Show in Timeline");
    EXPECT_EQ(currentPage(), "timeline");
}

TEST_F(TuningPages, EachViewOfAKernelHasRowsAndTwoBuildsAreCompared)
{
    const Path demo = scratch.writePlantedDemo("kernel");
    open(demo);
    for (const document::View& view : workspace::findAnalysis("kernel")->views) {
        show({.page = "kernel", .choices = {{"view", view.id}}});
        EXPECT_THAT(shown<widgets::TableView>().table().rows, Not(IsEmpty())) << view.id;
    }
    show({.page = "compare",
          .choices = {{"subject", "kernels"},
                      {"path0", (demo / "profile/base").string()},
                      {"path1", (demo / "profile/tuned").string()}}});
    EXPECT_THAT(visibleText(), HasSubstr("ScaledExp takes 41.5% less time"));
}

TEST_F(TuningPages, ASlowKernelOfAJobOffersItsCapture)
{
    open(scratch.writePlantedDemo("slow_kernel"));
    press("Profile this kernel");
    EXPECT_THAT(shown<QLineEdit>("kernelName").text().toStdString(), HasSubstr("MatMul"));
}

} // namespace
} // namespace faultline

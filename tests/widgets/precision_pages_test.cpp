#include "tests/support/training_fixture.h"
#include "tests/support/window_test.h"
#include "widgets/charts/curve_chart.h"

namespace faultline {
namespace {

class PrecisionPages : public WindowTest {
protected:
    void compare(const std::string& subject, const Path& base, const Path& changed)
    {
        window.navigator().goTo(
            {.page = "compare",
             .choices = {{"subject", subject}, {"path0", base.string()}, {"path1", changed.string()}}});
        settle(window);
    }
};

TEST_F(PrecisionPages, TellTheNanAndTheCrashAsOneStoryAndAPointOpensItsLine)
{
    open(scratch.writePlantedDemo("diverged"));
    EXPECT_THAT(visibleText(), HasSubstr("had gone wrong before the job failed"));

    press("Show the curves");
    EXPECT_EQ(shown<QLabel>("numberVerdict").text(), "The run turned to NaN at step 905.");
    auto& chart = shown<widgets::CurveChart>();
    const QPoint spike = chart.positionOf({640, 5});
    EXPECT_THAT(chart.tooltipAt(spike).toStdString(), HasSubstr("The loss spikes at step 640"));

    QTest::mouseClick(chart.childAt(spike), Qt::LeftButton, {}, spike);
    settle(window);
    EXPECT_EQ(currentPage(), "logs");
}

TEST_F(PrecisionPages, CompareCurvesAndDumps)
{
    const Path demo = scratch.writePlantedDemo("diverged");
    compare("curves", demo / "faults/baseline", demo / "faults/run");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("do not agree"), HasSubstr("clip_grad: 1.0 → 0.0")));

    compare("dumps", scratch.write("a/dump.json", dumpJsonOf({dumpedCall("Torch.exp.0.forward", "1", "2")})),
            scratch.write("b/dump.json", dumpJsonOf({dumpedCall("Torch.exp.0.forward", "1", "3")})));
    EXPECT_THAT(visibleText(), HasSubstr("The first difference is in Torch.exp.0.forward"));
}

} // namespace
} // namespace faultline

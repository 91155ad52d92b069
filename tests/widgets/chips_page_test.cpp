#include "app/gui/chips_controller.h"
#include "core/base/path.h"
#include "core/chips/history/history_writer.h"
#include "tests/support/log_lines.h"
#include "tests/support/npu_host.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/window_test.h"
#include "widgets/chips/fleet_grid.h"
#include "widgets/kit/document_view.h"
#include "widgets/parts/table_view.h"
#include "widgets/timeline/timeline_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QCoreApplication>
#include <QEvent>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSpinBox>
#include <QTabWidget>

namespace faultline {
namespace {

class ChipsWindow : public WindowTest {
protected:
    void showChips()
    {
        window.navigator().goTo({.page = "chips"});
        settle(window);
    }

    void enter(StressRun run) const
    {
        run.keys = {std::to_string(run.time.value_or(Moment()).clock)};
        HistoryWriter(scratch.workspace().history()).add({&run, 1});
    }

    void answer(const QString& text)
    {
        auto& question = find<QInputDialog>();
        question.setTextValue(text);
        question.accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settle(window);
    }

    void followLink(const std::function<bool(const Span&)>& isWanted)
    {
        for (DocumentView* pane : window.findChildren<DocumentView*>()) {
            const auto link = std::ranges::find_if(pane->links(), isWanted);
            if (pane->isVisible() && link != pane->links().end()) {
                emit pane->anchorClicked(QUrl(QString("link:%1").arg(link - pane->links().begin())));
                break;
            }
        }
        settle(window);
    }

    void followLinkToChip(std::int64_t chip)
    {
        followLink([chip](const Span& span) { return span.link && span.link->chip == chip; });
    }

    FleetGrid& grid() const { return find<FleetGrid>(); }
};

TEST_F(ChipsWindow, TellsTheDemosStoryAndFiltersIt)
{
    showChips();
    EXPECT_THAT(visibleText(), HasSubstr("No chip has a history yet"));
    const QAbstractItemModelTester tester(grid().model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    press("Show the Demo");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("Synthetic data"), HasSubstr("1 faulty, 1 suspect"),
                                     HasSubstr("demo-node5, chip 6: Faulty"), HasSubstr("ask for a replacement")));
    EXPECT_FALSE(button("Mark as Replaced").isEnabled());

    find<QTabWidget>().setCurrentIndex(1);
    settle(window);
    EXPECT_THAT(find<TableView>("runs").table().rows, Not(IsEmpty()));
    EXPECT_FALSE(find<QPlainTextEdit>("output").toPlainText().isEmpty());

    find<QComboBox>("assessment").setCurrentIndex(2);
    EXPECT_EQ(grid().shownCount(), 2);
    find<QComboBox>("assessment").setCurrentIndex(0);
    find<QSpinBox>().setValue(30);
    EXPECT_EQ(grid().shownCount(), 16);
    find<QLineEdit>("search").setText("NODE7");
    settle(window);
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("The filters leave 8"), HasSubstr("demo-node7, chip 0: Untested")));
}

TEST_F(ChipsWindow, FollowsTheFileAndMarksAChipAsReplaced)
{
    showChips();
    enter({.where = {"<b>npu7", 3}, .time = Moment::parse("2026-03-01"), .verdict = StressVerdict::HardwareFault});
    window.navigator().goTo({.chip = 1});
    ASSERT_TRUE(eventually([this] { return visibleText().find("<b>npu7, chip 3: Faulty") != std::string::npos; }));
    enter({.where = {"npu8", 0}, .time = Moment::parse("2026-03-02")});
    ASSERT_TRUE(eventually([this] { return grid().shownCount() == 2; }));

    press("Mark as Replaced");
    answer("RMA <12>");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("chip 3: Untested"), HasSubstr("A chip that was replaced")));
    followLinkToChip(1);
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("RMA <12>"), HasSubstr("no longer in its slot")));
}

TEST_F(ChipsWindow, ImportsResultsAndWritesAReport)
{
    const Path table = scratch.write("table.txt", " | Device ID: 2 | Diagnostic Result | \n | CPU Detect | Fail | \n");
    showChips();
    find<ChipsController>().askForImport({table.c_str()});
    find<QDialog>().findChild<QLineEdit*>("host")->setText("npu7");
    find<QLineEdit>("time").setText("3/2/26");
    QTest::keyClick(&find<QLineEdit>("time"), Qt::Key_Return);
    EXPECT_THAT(visibleText(), HasSubstr("year first"));
    find<QLineEdit>("time").setText("2026-03-02");
    QTest::keyClick(&find<QLineEdit>("time"), Qt::Key_Return);
    settle(window);
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("1 new"), HasSubstr("npu7, chip 2: Faulty")));

    for (const char* name : {"chip.html", "chip.pdf"}) {
        find<ChipsController>().saveReport(scratch.workspace().history(), 1, (scratch / name).c_str());
        settle(window);
    }
    EXPECT_THAT(readFile(scratch / "chip.html"), AllOf(HasSubstr("npu7, chip 2"), HasSubstr("CPU Detect")));
    EXPECT_THAT(readFile(scratch / "chip.pdf"), testing::StartsWith("%PDF"));
}

TEST_F(ChipsWindow, RunsATestOnlyOnceItIsCheckedAndConfirmed)
{
    NpuHost host(scratch, false);
    host.installTorchNpu("2.7.1");
    window.navigator().setDeviceReader({.program = FAULTLINE_PROGRAM});
    showChips();
    press("Run a Test");
    press("Check the Host");
    EXPECT_THAT(visibleText(), HasSubstr("in use by process 4100"));
    EXPECT_FALSE(button("Start the Test").isEnabled());

    host.behave("idle stuck-voltage-1");
    press("Check the Host");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("on chips 0, 1"), HasSubstr("changes the chips' voltage")));
    find<QSpinBox>("rounds").setValue(2);
    EXPECT_FALSE(button("Start the Test").isEnabled());
    press("Check the Host");
    press("Start the Test");
    EXPECT_THAT(find<QMessageBox>().text().toStdString(), AllOf(HasSubstr("1 × pass"), HasSubstr("-d=1 --restore")));
    EXPECT_THAT(visibleText(), HasSubstr("chip 1: Watch"));
}

TEST_F(ChipsWindow, SaysWhenTheHistoryIsDamaged)
{
    scratch.write("home/history.db", std::string(5000, 'x'));
    showChips();
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("cannot be read"), HasSubstr("history.db")));
}

TEST_F(ChipsWindow, AFaultLeadsToItsChipOnceItsHostIsNamed)
{
    enter({.where = {"npu7", 0}, .time = Moment::parse("2026-01-03"), .verdict = StressVerdict::HardwareFault});
    open(scratch.write("plog-900_1.log", asPlog(ErrorReport{.words = "0, 0, 0"}.all())), "faults");
    EXPECT_THAT(visibleText(), HasSubstr("counts against no chip"));
    followLink([](const Span& span) { return span.action && span.action->type == Action::Type::NameHost; });
    answer("npu7");
    EXPECT_THAT(visibleText(), HasSubstr("failed a stress test with a hardware fault 2 days before"));

    press("Write a Note");
    writeInEditor("Seen on Monday");
    EXPECT_EQ(History(scratch.workspace().history()).faults({}).at(0).note, "Seen on Monday");
    followLinkToChip(1);
    EXPECT_THAT(visibleText(), HasSubstr("npu7, chip 0: Faulty"));
}

TEST_F(ChipsWindow, ATestDuringTheProfileIsOnItsTimeline)
{
    const Path profile = scratch / "job/a.db";
    writeProfile(profile, "");
    const Capture capture = scratch.open(profile)->captures().at(0);
    const TimeRange time = capture.time.value_or(TimeRange());
    enter({.where = {capture.host.value_or(""), 1},
           .time = Moment{time.begin, 0},
           .duration = time.length(),
           .verdict = StressVerdict::HardwareFault});
    enter({.where = {capture.host.value_or(""), 1}, .time = Moment{time.end + oneHour, 0}});
    enter({.where = {"another", 1}, .time = Moment{time.begin + 1, 0}});

    open(profile, "timeline");
    auto& timeline = find<TimelineView>();
    ASSERT_THAT(timeline.markers(), SizeIs(1));
    const auto middle = static_cast<int>(timeline.scene().xOf(time.begin + time.length() / 2));
    QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, {middle, Scene::stripBottom - 6});
    settle(window);
    EXPECT_THAT(visibleText(), HasSubstr("chip 1: Faulty"));
}

} // namespace
} // namespace faultline

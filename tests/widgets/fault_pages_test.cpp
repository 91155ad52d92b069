#include "tests/support/log_lines.h"
#include "tests/support/window_test.h"
#include "widgets/faults/faults_page.h"
#include "widgets/performance/overview_page.h"
#include "widgets/timeline/timeline_view.h"

#include <QAbstractItemModel>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QTextCursor>

namespace faultline {

class FaultPages : public WindowTest {
protected:
    void clickLink(const QString& text)
    {
        auto& pane = *find<FaultsPage>().findChild<QTextBrowser*>();
        pane.moveCursor(QTextCursor::Start);
        ASSERT_TRUE(pane.find(text));
        QTextCursor inside = pane.textCursor();
        inside.setPosition(inside.position() - 2);
        pane.setTextCursor(inside);
        QTest::mouseClick(pane.viewport(), Qt::LeftButton, {}, pane.cursorRect().center());
        settle(window);
    }

    /// The file and line of each row of the Logs page.
    Lines logPlaces() const
    {
        const QAbstractItemModel& model = *find<QTableView>("logLines").model();
        Lines places;
        for (int row = 0; row < model.rowCount(); ++row)
            places.push_back(model.index(row, 4).data().toString().toStdString());
        return places;
    }
};

TEST_F(FaultPages, PastedTextOpensOnItsVerdict)
{
    QApplication::clipboard()->setText(QString::fromStdString(asConsole(ErrorReport().all(), 900, "[rank3]: ")));
    QTest::keyClick(&window, Qt::Key_V, Qt::ControlModifier);
    settle(window);
    EXPECT_THAT(visibleText(), HasSubstr("invalid address by Mul"));
}

TEST_F(FaultPages, AProfileCanBeAddedToAnOpenCrash)
{
    open(scratch.write("crash.log", asPlog(ErrorReport().all())));
    window.adder().add({(scratch.writeSmallDemo() / "profile").c_str()});
    settle(window);
    EXPECT_EQ(window.caseView()->source().captures().size(), 2U);
    EXPECT_THAT(visibleText(), HasSubstr("invalid address by Mul"));
}

TEST_F(FaultPages, EachFailureOnTheOverviewLeadsToItself)
{
    scratch.write("job/a.log", asPlog(ErrorReport().all()));
    scratch.write("job/b.log", "RuntimeError: NPU out of memory. Tried to allocate 2.00 GiB\n");
    open(scratch / "job", "overview");
    EXPECT_THAT(visibleText(), HasSubstr("The job failed: "));
    const QWidget* card = nullptr;
    for (const CardColumn* column : window.findChildren<CardColumn*>())
        card = card ? card : column->cardOf({.failure = 1});
    ASSERT_TRUE(card);
    QTest::mouseClick(card->findChild<QPushButton*>(), Qt::LeftButton);
    settle(window);

    EXPECT_EQ(window.caseView()->pages().currentId(), "faults");
    EXPECT_EQ(find<QListWidget>("failures").currentRow(), 1);
}

TEST_F(FaultPages, LogsAreMergedByTimeAndFiltered)
{
    scratch.write("job/a.log", asPlog({"one"}, 900, 10) + asPlog({"three"}, 900, 30));
    scratch.write("job/b.log", asPlog({"two"}, 901, 20));
    open(scratch / "job", "logs");
    EXPECT_THAT(logPlaces(), ElementsAre("a.log:1", "b.log:1", "a.log:2"));

    pick("process", "900");
    EXPECT_THAT(logPlaces(), ElementsAre("a.log:1", "a.log:2"));

    QTest::keyClicks(&find<QLineEdit>("pattern"), "TH.EE");
    EXPECT_TRUE(QTest::qWaitFor([&] { return logPlaces() == Lines{"a.log:2"}; }));
}

TEST_F(FaultPages, LogsAreFilteredByHostRankAndFile)
{
    scratch.write("job/node-a/plog/plog-900_1.log", asPlog({"one"}, 900, 10));
    scratch.write("job/node-a/train.log", "[rank0]: RuntimeError: first\n[rank1]: RuntimeError: second\n");
    scratch.write("job/node-b/plog/plog-901_1.log", asPlog({"two"}, 901, 20));
    scratch.write("job/node-b/rank_8.log", "RuntimeError: third\n");
    open(scratch / "job", "logs");

    pick("host", "node-b");
    EXPECT_THAT(logPlaces(), testing::UnorderedElementsAre("plog-901_1.log:1", "rank_8.log:1"));
    pick("host", "All");
    pick("log-rank", "Rank 1");
    EXPECT_THAT(logPlaces(), ElementsAre("train.log:2"));
    pick("log-rank", "Rank 8");
    EXPECT_THAT(logPlaces(), ElementsAre("rank_8.log:1"));
    pick("log-rank", "All");
    pick("file", "train.log");
    EXPECT_THAT(logPlaces(), ElementsAre("train.log:1", "train.log:2"));
}

TEST_F(FaultPages, NoLevelHidesATracebackOrAKill)
{
    open(scratch.write("train.log", "[INFO] RUNTIME(1,a):2026-03-02-10:00:01.000.000 all is well\n"
                                    "Traceback (most recent call last):\n"
                                    "  File \"train.py\", line 3, in <module>\n"
                                    "    step()\n"
                                    "ValueError: bad batch\n"
                                    "iteration 7\n"
                                    "run.sh: line 4: 4711 Killed python train.py\n"),
         "logs");
    pick("level", "Errors");
    EXPECT_THAT(logPlaces(), ElementsAre("train.log:2", "train.log:3", "train.log:4", "train.log:5", "train.log:7"));
}

TEST_F(FaultPages, EvidenceOpensItsLine)
{
    open(scratch.write("plog.log", asPlog(ErrorReport().all())), "faults");
    clickLink("plog.log:4");
    EXPECT_EQ(window.caseView()->pages().currentId(), "logs");
    EXPECT_EQ(find<QTableView>("logLines").currentIndex().row(), 3);
}

TEST_F(FaultPages, AFaultLeadsToItsKernelAndItsMarkerLeadsBack)
{
    open(scratch.writeSmallDemo(), "faults");
    clickLink("aclnnEmbedding_GatherV3");
    auto& timeline = find<TimelineView>();
    EXPECT_EQ(window.caseView()->pages().currentId(), "timeline");
    EXPECT_TRUE(timeline.selection());

    timeline.showAll();
    for (int x = 0; x < timeline.width() && timeline.isVisible(); x += 2) {
        for (int y = 0; y < 80 && timeline.isVisible(); y += 4) {
            if (const Marker* marker = timeline.markerAt({x, y}); marker && marker->fault)
                QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, {x, y});
        }
    }
    settle(window);
    EXPECT_EQ(window.caseView()->pages().currentId(), "faults");
}

TEST_F(FaultPages, ALogLineLeadsToItsMomentInTheTimeline)
{
    open(scratch.writeSmallDemo(), "timeline");
    auto& timeline = find<TimelineView>();
    const Marker marker = *std::ranges::find_if(timeline.markers(), [](const Marker& one) { return !one.fault; });
    emit timeline.markerChosen(marker);
    settle(window);

    QTest::keyClick(&find<QTableView>("logLines"), Qt::Key_Return);
    settle(window);
    EXPECT_EQ(window.caseView()->pages().currentId(), "timeline");
    EXPECT_EQ(timeline.range().value().time, (TimeRange{marker.time, marker.time}));
    EXPECT_TRUE(timeline.view().visible().contains({marker.time, marker.time}));
}

TEST_F(FaultPages, AChosenZoneReplacesTheInferredOne)
{
    open(scratch.writeSmallDemo(), "faults");
    EXPECT_THAT(visibleText(), HasSubstr("read as UTC+08:00, since"));

    QTest::keyClick(&find<QComboBox>("zone"), Qt::Key_Down);
    settle(window);
    EXPECT_THAT(visibleText(), HasSubstr("as you chose"));
}

} // namespace faultline

#include "tests/support/log_lines.h"
#include "tests/support/window_test.h"
#include "widgets/faults/faults_page.h"
#include "widgets/performance/overview_page.h"
#include "widgets/timeline/timeline_view.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace faultline {

class FaultPages : public WindowTest {
protected:
    void clickLink(const QString& text) { clickLinkOn(find<FaultsPage>(), text); }

    void clickLinkOn(const QWidget& page, const QString& text)
    {
        auto& pane = *page.findChild<QTextBrowser*>();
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

    void choose(const QString& box, const QString& item)
    {
        auto& choices = find<QComboBox>(box);
        const int wanted = choices.findText(item, Qt::MatchContains);
        while (choices.currentIndex() < wanted) {
            QTest::keyClick(&choices, Qt::Key_Down);
            settle(window);
        }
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
    clickLinkOn(find<OverviewPage>(), "Show the problem");

    EXPECT_EQ(window.caseView()->pages().currentId(), "faults");
    EXPECT_EQ(find<QListWidget>("failures").currentRow(), 1);
}

TEST_F(FaultPages, LogsAreMergedByTimeAndFiltered)
{
    scratch.write("job/a.log", asPlog({"one"}, 900, 10) + asPlog({"three"}, 900, 30));
    scratch.write("job/b.log", asPlog({"two"}, 901, 20));
    open(scratch / "job", "logs");
    EXPECT_THAT(logPlaces(), ElementsAre("a.log:1", "b.log:1", "a.log:2"));

    choose("process", "900");
    EXPECT_THAT(logPlaces(), ElementsAre("a.log:1", "a.log:2"));

    QTest::keyClicks(&find<QLineEdit>("pattern"), "TH.EE");
    EXPECT_TRUE(QTest::qWaitFor([&] { return logPlaces() == Lines{"a.log:2"}; }));
}

TEST_F(FaultPages, EvidenceOpensItsLine)
{
    open(scratch.write("plog.log", asPlog(ErrorReport().all())));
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

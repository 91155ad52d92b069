#include "app/demo/demo.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/window_test.h"
#include "widgets/kit/theme.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"
#include "widgets/timeline/timeline_view.h"

#include <QComboBox>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QTimer>

#include <thread>

namespace faultline {

using Window = WindowTest;

TEST_F(Window, TheDemoOpensFromTheWelcomePageAndIsLabelledSynthetic)
{
    press("Try the demo");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("Synthetic data"), HasSubstr("8 ranks")));
    QTest::keyClick(&window, Qt::Key_2, Qt::ControlModifier);
    settle(window);
    EXPECT_TRUE(find<TimelineView>().isFrameComplete());
}

TEST_F(Window, OpensWhatIsDroppedOnItAndRemembersIt)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(writeProfile(scratch / "p.db").c_str())});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&window, &enter);
    QDropEvent drop({50, 50}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&window, &drop);
    settle(window);
    EXPECT_EQ(drop.dropAction(), Qt::CopyAction);
    EXPECT_THAT(visibleText(), HasSubstr("Step time"));

    window.currentCase().close();
    settle(window);
    const auto& recent = find<QListWidget>();
    QTest::mouseClick(recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.item(0)).center());
    settle(window);
    EXPECT_THAT(visibleText(), HasSubstr("Step time"));
}

TEST_F(Window, AFailedOpenNamesTheCauseAndKeepsTheCase)
{
    open(writeProfile(scratch / "p.db"));
    open(scratch / "missing");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("missing: No such file"), HasSubstr("Step time")));
}

TEST_F(Window, WarningsLeadToTheImportReport)
{
    open(writeProfile(scratch / "p.db", "CREATE TABLE FUTURE (x); ALTER TABLE TASK ADD novelty;"));
    press("Show the import report");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("not read: FUTURE"), HasSubstr("novelty"), HasSubstr("wrapper tasks")));
}

TEST_F(Window, RanksAppearWhileTheImportRuns)
{
    Progress progress;
    required(writeDemo(scratch / "job", {.ranks = 48, .steps = 8}, progress));

    std::set<std::size_t> rankCounts;
    QTimer watcher;
    QObject::connect(&watcher, &QTimer::timeout, [&] {
        if (window.caseView())
            rankCounts.insert(window.caseView()->source().captures().size());
        EXPECT_THAT(visibleText(), Not(HasSubstr("import report")));
    });
    watcher.start(1);
    window.opener().setPreviewDelay(std::chrono::milliseconds(1));
    open(scratch / "job/profile");

    EXPECT_THAT(rankCounts, Contains(testing::Lt(48)));
    EXPECT_THAT(window.caseView()->source().captures(), SizeIs(48));
}

TEST_F(Window, ExportsTheCaseAsATraceThatOpensAgain)
{
    open(writeProfile(scratch / "p.db"));
    window.saver().exportTraceTo((scratch / "out.json.gz").c_str());
    settle(window);
    EXPECT_THAT(visibleText(), HasSubstr("is saved as"));
    EXPECT_EQ(scratch.open(scratch / "out.json.gz")->sliceCount(), window.caseView()->source().sliceCount());
}

TEST_F(Window, TheProfilersOwnTablesAreOnTheSourcesPage)
{
    open(scratch.write("cluster_step_trace_time.csv", "Step,Type,Index,Computing,Free\n2,rank,5,100.5,20\n"),
         "sources");
    EXPECT_THAT(find<QComboBox>().currentText().toStdString(), HasSubstr("Step times"));
    EXPECT_EQ(find<TableView>().table().at(0, "computing_ns"), Cell(std::int64_t{100'500}));
}

TEST_F(Window, CancelStopsLongWork)
{
    bool hasFinished = false;
    window.findChild<BackgroundJob*>({}, Qt::FindDirectChildrenOnly)
        ->start(
            [](Progress& progress) {
                progress.setActivity(msg("Reading for ever"));
                while (!progress.isCancelled())
                    std::this_thread::yield();
                return true;
            },
            [&](bool) { hasFinished = true; });

    ASSERT_TRUE(QTest::qWaitFor([&] { return visibleText().find("Reading for ever") != std::string::npos; }));
    press("Cancel");
    EXPECT_THAT(visibleText(), Not(HasSubstr("Reading for ever")));
    EXPECT_FALSE(hasFinished);
}

TEST_F(Window, TheTimelineFollowsTheTheme)
{
    open(writeProfile(scratch / "p.db"), "timeline");
    for (const Theme* theme : {&Theme::dark(), &Theme::light()}) {
        window.applyTheme(theme->isDark ? "dark" : "light");
        settle(window);
        const QImage picture = find<TimelineView>().viewport()->grab().toImage();
        EXPECT_EQ(picture.pixel(500, picture.height() - 2), theme->background.rgb());
    }
}

} // namespace faultline

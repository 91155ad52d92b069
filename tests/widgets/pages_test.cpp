#include "tests/support/log_lines.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/window_test.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/parts/table_view.h"

#include <QAbstractItemModel>
#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace faultline {

class Pages : public WindowTest {
protected:
    void openRanges()
    {
        open(writeProfile(scratch / "p.db", mstxRows("(1090, 1950, 2, 'fwd', 'train', 0), (8000, 8010, 2, 'fwd', "
                                                     "'train', 0), (10, 60, 2, '=read', 'R&D', 0)")),
             "mstx");
    }

    Lines shownNames() const
    {
        const QAbstractItemModel& model = *find<TableView>("ranges").model();
        Lines names;
        for (int row = 0; row < model.rowCount(); ++row)
            names.push_back(model.index(row, 3).data().toString().toStdString());
        return names;
    }

    void toggleDomain(const QString& buttonTitle, qsizetype domain)
    {
        static_cast<QPushButton&>(button(buttonTitle)).menu()->actions().at(domain)->trigger();
        settle(window);
    }
};

TEST_F(Pages, MstxFiltersByDomainAndIncludeWins)
{
    openRanges();
    const QAbstractItemModelTester tester(find<TableView>("ranges").model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_THAT(shownNames(), ElementsAre("fwd", "=read"));
    EXPECT_EQ(find<HistogramChart>().series().at(0).statistics.count, 2);

    toggleDomain("Exclude", 1);
    EXPECT_THAT(shownNames(), ElementsAre("=read"));
    EXPECT_EQ(find<HistogramChart>().series().at(0).statistics.total, 50);
    toggleDomain("Include", 1);
    EXPECT_THAT(shownNames(), ElementsAre("fwd"));
    EXPECT_THAT(visibleText(), HasSubstr("Include wins"));
}

TEST_F(Pages, AnMstxRangeLeadsToWhatRanInsideIt)
{
    openRanges();
    QTest::keyClick(&find<TableView>("ranges"), Qt::Key_Return);
    settle(window);
    EXPECT_EQ(window.caseView()->pages().currentId(), "timeline");
    EXPECT_THAT(linesOf(find<TableView>("insideRange").table()), Contains(HasSubstr("|kernel|Mul|")));
}

TEST_F(Pages, TablesSortCopyAndExport)
{
    openRanges();
    auto& table = find<TableView>("ranges");
    const QHeaderView& header = *table.horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(6) + 15, 8});
    EXPECT_THAT(shownNames(), ElementsAre("=read", "fwd"));

    table.selectRow(0);
    QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("R&D\t'=read\tuser\trange\t1\t50"));

    table.setFilter("FWD");
    table.exportCsv((scratch / "out.csv").c_str());
    settle(window);
    EXPECT_THAT(readFile(scratch / "out.csv"), AllOf(HasSubstr("train,fwd,user,range,2,870"), Not(HasSubstr("read"))));
}

TEST_F(Pages, EmptyOnesSayWhatWouldFillThem)
{
    open(writeProfile(scratch / "p.db"), "mstx");
    EXPECT_THAT(visibleText(), HasSubstr("mstx=True"));
    window.navigator().goTo({.page = "faults"});
    EXPECT_THAT(visibleText(), HasSubstr("asys collect"));
}

TEST_F(Pages, ABundleOpensOnItsVerdictAndAClickShowsTheNextFault)
{
    open(scratch
             .write("job/plog.log", asPlog(ErrorReport{.words = "0x200000000, 0, 0", .kernel = "<i>Add"}.all()) +
                                        asPlog(ErrorReport{.core = 33}.all(), 901, 20))
             .parent_path());
    EXPECT_THAT(visibleText(), HasSubstr("The job failed: A bug in <i>Add"));
    pressInRail("Failures");
    EXPECT_THAT(visibleText(),
                AllOf(HasSubstr("A bug in <i>Add"), HasSubstr("MTE_GDMA_WRITE_OVERFLOW"), HasSubstr("vector (AIV) 5"),
                      HasSubstr("0x850"), HasSubstr("Next steps"), HasSubstr("plog.log:1")));

    const QListWidget& list = *window.caseView()->findChild<QListWidget*>("failures");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
    EXPECT_THAT(visibleText(), HasSubstr("vector (AIV) 33"));
}

} // namespace faultline

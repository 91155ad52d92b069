#include "tests/support/timeline_test.h"
#include "widgets/sql/sql_page.h"

#include <QTreeWidget>

namespace faultline {

class SqlInWindow : public Timeline {
protected:
    void start(const QString& sql)
    {
        window.navigator().goTo({.page = "sql"});
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), sql);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return, Qt::ControlModifier);
    }

    const Table& run(const QString& sql)
    {
        start(sql);
        settle(window);
        return result().table();
    }

    TableView& result() const { return find<TableView>("sqlResult"); }

    void showFirstRow()
    {
        result().selectRow(0);
        QTest::keyClick(&result(), Qt::Key_Return);
        settle(window);
    }
};

TEST_F(SqlInWindow, RowsLeadToTheirSliceOrTheirTime)
{
    run("SELECT id FROM slice WHERE name = 'aten::mul'");
    showFirstRow();
    EXPECT_EQ(window.caseView()->pages().currentId(), "timeline");
    EXPECT_EQ(selected(), "aten::mul");

    timeline().clocks().moveByHand(timeline().source()->captures().back().id, 500);
    EXPECT_THAT(linesOf(run("SELECT rank, ts, dur FROM step WHERE rank = 4")), ElementsAre("4|1000|8000"));
    showFirstRow();
    EXPECT_EQ(timeline().range().value().time, (TimeRange{1500, 9500}));
}

TEST_F(SqlInWindow, TheIdOfATrackIsNotTakenForThatOfASlice)
{
    EXPECT_FALSE(run("SELECT id, name FROM track").rows.at(0).slice);
    EXPECT_FALSE(run("SELECT t.id FROM track t JOIN slice s ON s.track_id = t.id").rows.at(0).slice);
}

TEST_F(SqlInWindow, StatesErrorsAndTheRowLimit)
{
    run("SELECT <b>nothing");
    EXPECT_THAT(visibleText(), HasSubstr("SQL error"));
    run("DELETE FROM capture");
    EXPECT_THAT(visibleText(), HasSubstr("read-only"));
    EXPECT_THAT(run("WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n").rows,
                SizeIs(SqlPage::maxRows));
    EXPECT_THAT(visibleText(), HasSubstr("Only the first 10,000 rows"));
}

TEST_F(SqlInWindow, EscapeCancelsAQueryThatNeverEnds)
{
    start("WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n");
    type(Qt::Key_Escape);
    EXPECT_THAT(visibleText(), HasSubstr("Cancelled"));
    EXPECT_THAT(linesOf(run("SELECT count(*) FROM fault")), ElementsAre("0"));
}

TEST_F(SqlInWindow, EveryExampleAndTableOfTheGuideRuns)
{
    open(scratch.writeSmallDemo(), "sql");
    trigger(window, "Write a Note");
    writeInEditor("for its table");
    auto& guide = find<QTreeWidget>();
    EXPECT_GE(guide.topLevelItem(1)->childCount(), 11);
    for (const QTreeWidgetItem* heading : {guide.topLevelItem(0), guide.topLevelItem(1)}) {
        for (int row = 0; row < heading->childCount(); ++row) {
            guide.scrollToItem(heading->child(row));
            QTest::mouseClick(guide.viewport(), Qt::LeftButton, {}, guide.visualItemRect(heading->child(row)).center());
            settle(window);
            const QString name = heading->child(row)->text(0);
            const bool needsOtherJob =
                QStringList{"job_by_stage", "job_by_schedule",  "job_by_heavy",       "job_by_expert", "precision",
                            "curves",       "curves_by_series", "curves_by_replaced", "layers"}
                    .contains(name) ||
                name.startsWith("kernel_by_") || name.startsWith("snapshot") || name.startsWith("requests");
            EXPECT_EQ(result().table().rows.empty(), needsOtherJob) << name.toStdString();
        }
    }
}

} // namespace faultline

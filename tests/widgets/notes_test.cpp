#include "core/base/path.h"
#include "core/workspace/notes/anchors.h"
#include "importers/profile/database/table_scan.h"
#include "tests/support/log_lines.h"
#include "tests/support/timeline_test.h"
#include "widgets/charts/box_chart.h"
#include "widgets/kit/banner.h"
#include "widgets/kit/document_view.h"
#include "widgets/logs/logs_page.h"
#include "widgets/parts/table_view.h"
#include "widgets/sources/sources_page.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QTimer>

namespace faultline {
namespace {

Lines storedTexts(const Path& casePath)
{
    Lines texts;
    for (const Note& note : NoteStore(casePath).notes())
        texts.push_back(note.text);
    return texts;
}

void clickNote(MainWindow& window, int row)
{
    window.caseView()->setNotesShown(true);
    settle(window);
    const auto* list = window.findChild<QListWidget*>("notes");
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
    settle(window);
}

class DemoNotes : public WindowTest {
protected:
    const std::vector<Note>& notes() const { return find<Notebook>().notes(); }

    void show(const QString& page)
    {
        window.navigator().goTo({.page = page.toStdString()});
        settle(window);
    }

    static std::string clipboard() { return QGuiApplication::clipboard()->text().toStdString(); }

    const Path demo = scratch.writeSmallDemo();
};

} // namespace

TEST_F(Timeline, ANoteOnASliceShowsWithItAndRestoresItsView)
{
    find<QLineEdit>("search").setText("mul");
    settle(window);
    click(centreOf("aten::mul", 0));
    type(Qt::Key_Z, Qt::ShiftModifier);

    const TimeRange shown = visible();
    type(Qt::Key_N);
    writeInEditor("为什么\n<b>slow</b>");
    EXPECT_THAT(visibleText(), HasSubstr("<b>slow</b>"));
    EXPECT_THAT(storedTexts(timeline().source()->path()), ElementsAre("为什么\n<b>slow</b>"));

    timeline().clearSelection();
    timeline().showAll();
    find<QLineEdit>("laneFilter").setText("rank 4");
    fs::last_write_time(scratch / "job/a.db", fs::file_time_type::clock::now() + std::chrono::hours(1));
    reopen();
    window.navigator().goTo({.page = "sources"});
    clickNote(window, 0);

    EXPECT_EQ(window.caseView()->pages().currentId(), "timeline");
    EXPECT_EQ(selected(), "aten::mul");
    EXPECT_NEAR(static_cast<double>(visible().begin), static_cast<double>(shown.begin), 2);
    EXPECT_NEAR(static_cast<double>(visible().end), static_cast<double>(shown.end), 2);
    EXPECT_EQ(timeline().lanes().filter(), "");
    EXPECT_EQ(find<QLineEdit>("search").text(), "mul");
}

TEST_F(Timeline, EveryUndoAndRedoOfANoteIsSaved)
{
    const Path path = timeline().source()->path();
    type(Qt::Key_K);
    type(Qt::Key_F2);
    writeInEditor("edited");
    timeline().marks().removeCurrent();

    std::vector<Lines> history;
    for (const char* step : {"Undo", "Undo", "Undo", "Redo", "Redo"}) {
        trigger(window, step);
        history.push_back(storedTexts(path));
    }
    EXPECT_THAT(history, ElementsAre(Lines{"edited"}, Lines{"Mark 1"}, Lines{}, Lines{"Mark 1"}, Lines{"edited"}));
}

TEST_F(Timeline, WhatAScriptWritesMeanwhileShowsAndStays)
{
    const Path path = timeline().source()->path();
    type(Qt::Key_N);
    Note scripted = Note::about(anchorOfSlice(*timeline().source(), sliceNamed("aten::mul", 1).id));
    scripted.text = "scripted";
    scripted.addVersion();
    NoteStore(path).write({{scripted}});
    EXPECT_TRUE(QTest::qWaitFor([this] { return timeline().marks().all().size() == 1; }, 60'000));

    writeInEditor("typed");
    EXPECT_THAT(storedTexts(path), ElementsAre("scripted", "typed"));
    clickNote(window, 0);
    EXPECT_EQ(timeline().selection()->slice.id, sliceNamed("aten::mul", 1).id);
}

TEST_F(Timeline, ACaseThatCannotBeWrittenKeepsTheNoteAndOffersSaveAs)
{
    // Permissions do not stop root. SQLite also refuses to write a file whose header names a later write version.
    const Path locked = scratch / "locked.faultline";
    std::string bytes = readFile(timeline().source()->path());
    bytes.at(18) = 3;
    open(scratch.write("locked.faultline", bytes), "timeline");
    trigger(window, "Write a Note");
    writeInEditor("typed");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("cannot be saved"), HasSubstr("readonly")));
    EXPECT_TRUE(button("Save As").isEnabled());

    QTimer::singleShot(
        0, [] { qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(QMessageBox::Cancel)->click(); });
    EXPECT_FALSE(window.close());

    window.saver().saveTo((scratch / "copy.faultline").c_str());
    settle(window);
    EXPECT_EQ(timeline().source()->path(), scratch / "copy.faultline");
    EXPECT_THAT(storedTexts(scratch / "copy.faultline"), ElementsAre("typed"));
    EXPECT_THAT(timeline().marks().all(), SizeIs(1));
    EXPECT_TRUE(readFile(locked) == bytes);
}

TEST_F(Timeline, AddingToASavedCaseChangesThatFileAndKeepsItsNotes)
{
    const Path saved = scratch / "saved.faultline";
    type(Qt::Key_K);
    window.saver().saveTo(saved.c_str());
    settle(window);
    const std::size_t captures = window.caseView()->source().captures().size();

    window.adder().add({scratch.write("crash.log", asPlog(ErrorReport().all())).c_str()});
    settle(window);
    const Case& joined = window.caseView()->source();
    EXPECT_THAT(joined.captures(), SizeIs(captures));
    EXPECT_THAT(joined.bundles(), SizeIs(1));
    EXPECT_THAT(storedTexts(joined.path()), ElementsAre("Mark 1"));
    EXPECT_THAT(timeline().marks().all(), SizeIs(1));

    EXPECT_EQ(joined.path(), saved);
}

TEST_F(Timeline, WritesWaitForEachOtherAndClosingWaitsForThem)
{
    window.saver().saveTo((scratch / "saved.faultline").c_str());
    window.saver().exportTraceTo((scratch / "trace.json").c_str());
    EXPECT_FALSE(window.close());
    EXPECT_TRUE(QTest::qWaitFor([this] { return window.isHidden(); }, 60'000));
    EXPECT_EQ(errorOf(Case::open(scratch / "saved.faultline")), "no error");
    EXPECT_TRUE(fs::exists(scratch / "trace.json"));
}

TEST_F(Timeline, SaveAsKeepsTheNotesOfTheCaseThatItReplacesAndSaysSo)
{
    const Path saved = scratch / "saved.faultline";
    fs::copy(timeline().source()->path(), saved);
    Note earlier = Note::about({});
    earlier.text = "yesterday";
    earlier.addVersion();
    NoteStore(saved).write({{earlier}});

    window.saver().saveTo(saved.c_str());
    settle(window);
    EXPECT_THAT(storedTexts(saved), ElementsAre("yesterday"));
    EXPECT_THAT(visibleText(), HasSubstr("are kept in it: 1"));
}

TEST_F(Timeline, ATableIsNotExportedOverTheCase)
{
    const Path path = timeline().source()->path();
    window.navigator().goTo({.page = "sources"});
    settle(window);
    find<SourcesPage>().findChild<TableView*>()->exportCsv(path.c_str());
    settle(window);
    EXPECT_THAT(visibleText(), HasSubstr("left as it is"));
    EXPECT_EQ(errorOf(Case::open(path)), "no error");
}

TEST_F(Timeline, PastingALogKeepsTheNotes)
{
    type(Qt::Key_K);
    QGuiApplication::clipboard()->setText("some console text");
    trigger(window, "Paste a Log");
    EXPECT_EQ(window.caseView()->pages().currentId(), "faults");
    EXPECT_THAT(storedTexts(window.caseView()->source().path()), ElementsAre("Mark 1"));
}

TEST_F(DemoNotes, OneOnALogLineRestoresItsFilterAndFollowsTheLine)
{
    const std::string lines = "[ERROR] RUNTIME(1,a):2026-03-02-10:00:01.000.000 first\n"
                              "[ERROR] RUNTIME(1,a):2026-03-02-10:00:02.000.000 second\n";
    const Path log = scratch.write("moved/plog-1_20260302100000000.log", lines);
    open(log, "logs");
    find<QLineEdit>("pattern").setText("second");
    settle(window);
    find<QTableView>("logLines").selectRow(0);
    settle(window);
    trigger(find<LogsPage>(), "Write a Note");
    writeInEditor("on the line");

    scratch.write(log, "[ERROR] RUNTIME(1,a):2026-03-02-10:00:00.000.000 earlier\n" + lines);
    open(log, "logs");
    clickNote(window, 0);
    EXPECT_EQ(find<QLineEdit>("pattern").text(), "second");
    EXPECT_THAT(shown<QPlainTextEdit>().toPlainText().toStdString(),
                AllOf(HasSubstr("on the line"), HasSubstr(".log:3")));
}

TEST_F(Timeline, TheNoteEditorAsksBeforeItDiscardsText)
{
    trigger(window, "Write a Note");
    auto* editor = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    editor->findChild<QPlainTextEdit*>()->setPlainText("much thought");
    editor->reject();
    EXPECT_TRUE(editor->isVisible());
    find<QMessageBox>().button(QMessageBox::Discard)->click();
    EXPECT_FALSE(editor->isVisible());
}

TEST_F(DemoNotes, ShowBesideTheirFindingFaultLogLineAndCase)
{
    open(demo, "findings");
    press("Add a note");
    writeInEditor("on the finding");
    EXPECT_THAT(visibleText(), HasSubstr("on the finding"));

    for (const char* page : {"faults", "overview"}) {
        show(page);
        trigger(window, "Write a Note");
        writeInEditor(QString("on ") + page);
        EXPECT_THAT(visibleText(), HasSubstr(std::string("on ") + page));
    }

    show("logs");
    find<QTableView>("logLines").selectRow(2);
    settle(window);
    trigger(find<LogsPage>(), "Write a Note");
    writeInEditor("on the line");
    find<QTableView>("logLines").selectRow(0);

    Lines pages;
    for (int row = 0; row < 4; ++row) {
        clickNote(window, row);
        pages.push_back(window.caseView()->pages().currentId());
    }
    EXPECT_THAT(pages, ElementsAre("findings", "faults", "overview", "logs"));
    EXPECT_THAT(shown<QPlainTextEdit>().toPlainText().toStdString(), HasSubstr("on the line"));
}

TEST_F(DemoNotes, ATableIsKeptAsFilteredAndItsFiltersComeBack)
{
    open(demo, "operators");
    shown<QComboBox>("rank").setCurrentIndex(1);
    shown<QComboBox>("step").setCurrentIndex(2);
    const QString step = shown<QComboBox>("step").currentText();
    shown<QLineEdit>().setText("FlashAttention");
    settle(window);
    trigger(shown<TableView>(), "Add to Report");
    writeInEditor("attention");

    ASSERT_THAT(notes(), SizeIs(1));
    EXPECT_THAT(notes()[0].table.rows, SizeIs(2));
    EXPECT_THAT(notes()[0].filterSummary.english(),
                AllOf(HasSubstr("Rank 1 · " + step.toStdString()), HasSubstr("Filter rows: FlashAttention")));

    window.currentCase().close();
    open(demo, "overview");
    clickNote(window, 0);
    EXPECT_TRUE(QTest::qWaitFor([&] { return shown<QComboBox>("step").currentText() == step; }, 60'000));
    settle(window);
    EXPECT_EQ(shown<QComboBox>("rank").currentText(), "Rank 1");
    EXPECT_EQ(shown<TableView>().model()->rowCount(), 2);
}

TEST_F(DemoNotes, AChartOfTheDarkWindowIsKeptLightAndWithItsWords)
{
    window.applyTheme("dark");
    open(demo, "operators");
    trigger(shown<BoxChart>(), "Add to Report");
    writeInEditor({});
    const QColor onScreen = shown<BoxChart>().grab().toImage().pixelColor(1, 1);
    window.applyTheme("light");

    const Drawing& chart = notes().at(0).chart;
    EXPECT_EQ(QImage::fromData(QByteArray::fromStdString(chart.png)).pixelColor(1, 1), Theme::light().background);
    EXPECT_EQ(onScreen, Theme::dark().background);
    EXPECT_THAT(chart.texts, Contains(testing::Field(&DrawnText::text, "MatMulV3")));
}

TEST_F(DemoNotes, AFaultAFindingAndATableAreCopiedAsMarkdown)
{
    open(demo, "faults");
    press("Copy as Markdown");
    EXPECT_THAT(clipboard(), AllOf(HasSubstr("### Fault 1: GatherV3"), HasSubstr("#### Next steps"),
                                   HasSubstr("```text\n[ASSERT]")));

    show("findings");
    press("Copy as Markdown");
    EXPECT_THAT(clipboard(), AllOf(testing::StartsWith("> **"), HasSubstr("> - **Can save**: ")));

    show("operators");
    trigger(shown<TableView>(), "Copy as Markdown");
    EXPECT_THAT(clipboard(), AllOf(testing::StartsWith("| Type |"), HasSubstr("\n| MatMulV3 | AI_CORE |")));
}

} // namespace faultline

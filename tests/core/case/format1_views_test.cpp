#include "core/case/file/format1_views.h"
#include "core/case/file/json_records.h"
#include "core/case/file/view_records.h"
#include "core/case/model/note.h"
#include "tests/support/rooms.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace faultline {

namespace {

Note migratedNote(const std::string& view, const std::string& filters = {}, const std::string& title = {})
{
    const nlohmann::json stored = {{"anchor", {{"kind", NoteKind::Table}, {"title", title}}},
                                   {"text", "mine"},
                                   {"view", view},
                                   {"filters", filters}};
    return fromJson<Note>(migrateNoteContent(stored.dump()));
}

Choices migratedChoices(const std::string& page, const std::string& choices)
{
    return migratedNote(R"({"page": ")" + page + R"(", "choices": {)" + choices + "}}").view.choices;
}

} // namespace

TEST(Format1Views, LabelsOfEitherLanguageBecomeTheSameIds)
{
    const Choices expected = {
        {"rank", "3/run 2"}, {"step", "12"}, {"range", "fwd"}, {"view", "gap"}, {"filter", "全部"}};

    EXPECT_EQ(migratedChoices("steps", R"("QComboBox rank 0": "Rank 3 in run 2", "QComboBox step 0": "Step 12",
        "QComboBox range 0": "Cut by the range fwd", "QComboBox view 0": "Table: longest idle gaps",
        "QLineEdit  0": "全部")"),
              expected);
    EXPECT_EQ(migratedChoices("steps", R"("QComboBox rank 0": "run 2 中的 Rank 3", "QComboBox step 0": "Step 12",
        "QComboBox range 0": "按区间 fwd 划分", "QComboBox view 0": "表格：最长的空闲间隙",
        "QLineEdit  0": "全部")"),
              expected);
}

TEST(Format1Views, NamesFromTheCaseStayNames)
{
    EXPECT_EQ(migratedChoices("steps", R"("QComboBox rank 0": "trace.json", "QComboBox range 0": "按区间前向划分")"),
              (Choices{{"rank", "/trace.json"}, {"range", "前向"}}));
    EXPECT_EQ(migratedChoices("logs", R"("QComboBox module 0": "RUNTIME", "QComboBox process 0": "All processes",
        "QComboBox level 0": "Errors", "QLineEdit pattern 0": "a|b")"),
              (Choices{{"module", "RUNTIME"}, {"process", ""}, {"level", "error"}, {"pattern", "a|b"}}));
    EXPECT_EQ(migratedChoices("sources", R"("QComboBox  0": "The profiler's results: Links")"),
              (Choices{{"table", "vendor_link"}}));
}

TEST(Format1Views, PositionsOfWidgetsBecomeKeys)
{
    EXPECT_EQ(migratedChoices("mstx", R"("QPushButton  0": ["R&&D", "train"], "QPushButton  1": [])"),
              (Choices{{"domain", "R&D\ntrain"}, {"exclude-domain", ""}}));
    EXPECT_EQ(migratedChoices("compare", R"("faultline::ComparePage  0": 2, "QLineEdit path0 2": "a.txt",
        "QLineEdit  2": "^_", "QLineEdit  3": "Relu")"),
              (Choices{{"subject", "graphs"}, {"path0", "a.txt"}, {"ignore", "^_"}, {"filter", "Relu"}}));
    EXPECT_EQ(migratedChoices("sql", R"("QPlainTextEdit sqlEditor 0": "SELECT 1")"), (Choices{{"sql", "SELECT 1"}}));
}

TEST(Format1Views, TheWordsOfAnExhibitCanBeTranslatedAgain)
{
    const Note note = migratedNote("", "Rank 1 · 全部 Step · 筛选行: a from b · 不认识", "算子, 表格");

    EXPECT_EQ(note.anchor.sentence.english(), "Operators, Table");
    EXPECT_EQ(note.filterSummary.english(), "Rank 1 · All steps · Filter rows: a from b · 不认识");
    EXPECT_EQ(note.text, "mine");
}

TEST(Format1Views, ATimelineKeepsAllOfItsState)
{
    const std::string stored = R"({"visible": [1772416800001308515, 1772416800003308515], "header": 250, "panel": 2,
        "captures": {"a.db": {"toggled": [""], "offset": -7, "range": ["*"]}}, "filter": "stream", "range": [3, 4],
        "pinned": [{"origin": "a.db", "path": "CANN##"}], "alignsHosts": false, "flows": ["async_npu"], "scroll": null,
        "selection": {"origin": "a.db", "path": "p", "depth": 1, "time": [5, 6]}, "isPanelDismissed": true})";
    const TimelineState expected{.visible = TimeRange{1772416800001308515, 1772416800003308515},
                                 .headerWidth = 250,
                                 .captures = {{"a.db", {.toggledLanes = {""}, .rangeLanes = {"*"}, .offset = -7}}},
                                 .pinned = {{"a.db", "CANN##"}},
                                 .laneFilter = "stream",
                                 .alignsHosts = false,
                                 .flows = {"async_npu"},
                                 .range = TimeRange{3, 4},
                                 .selection = SelectedSlice{{"a.db", "p"}, 1, {5, 6}},
                                 .panel = "flame",
                                 .isPanelDismissed = true};

    EXPECT_EQ(parseTimelineState(migrateViewSetting(stored)), expected);
    EXPECT_EQ(migratedNote(R"({"page": "timeline", "timeline": )" + stored + "}").view.timeline, expected);
}

TEST(Format1Views, OddContentIsKeptOrPassedOver)
{
    for (const std::string& text : {std::string(), std::string("{"), std::string("[1]"), std::string(100'000, '[')}) {
        EXPECT_EQ(migrateNoteContent(text), text);
        EXPECT_EQ(migrateViewSetting(text), text);
        EXPECT_EQ(migratedNote(text).view, ViewState());
    }

    const Note odd = migratedNote(R"({"page": 3, "timeline": {"panel": -1}, "choices": {"": 1, "QComboBox view x": [],
        "QPushButton  0": 7, "faultline::ComparePage  0": 99}})");
    EXPECT_EQ(odd.text, "mine");
    EXPECT_EQ(odd.view.timeline, TimelineState());

    const std::string once = migrateNoteContent(R"({"anchor": 5, "view": 6, "filters": "All steps"})");
    EXPECT_EQ(migrateNoteContent(once), once);
}

} // namespace faultline

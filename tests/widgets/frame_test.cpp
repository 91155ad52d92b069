#include "core/case/file/format1_views.h"
#include "core/case/file/json_records.h"
#include "core/workspace/analysis_list.h"
#include "tests/support/log_lines.h"
#include "tests/support/timeline_test.h"
#include "widgets/charts/box_chart.h"
#include "widgets/kit/choices.h"
#include "widgets/notes/marks.h"
#include "widgets/notes/notebook.h"
#include "widgets/page_list.h"
#include "widgets/parts/table_view.h"
#include "widgets/shell/shared_scope.h"
#include "widgets/timeline/search_bar.h"

#include <QPointer>
#include <QScrollBar>
#include <QTabBar>
#include <nlohmann/json.hpp>

namespace faultline {

namespace {

/// Two ranks of the small profile, to which a test adds a third.
class GrowingJob : public Timeline {
protected:
    /// It comes first, and the others are imported anew, so that every id changes.
    void addRank()
    {
        writeProfile(scratch / "job/0.db", "UPDATE RANK_DEVICE_MAP SET rankId = 1;");
        writeProfile(scratch / "job/b.db", "UPDATE RANK_DEVICE_MAP SET rankId = 4; UPDATE TASK SET taskId = 99;");
        open(scratch / "job");
        ASSERT_THAT(window.caseView()->source().captures(), SizeIs(3));
    }

    Page& show(const Location& location)
    {
        window.navigator().goTo(location);
        settle(window);
        return window.caseView()->pages().currentPage();
    }
};

Lines columnOf(const Table& table, const std::string& key)
{
    Lines cells;
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        cells.push_back(exactText(table.at(row, key)));
    return cells;
}

Analysis analysisOfCaptures()
{
    const auto compute = [](const OpenCase& openCase, const ViewRequest& request, Progress&) {
        Table table{{{"name", verbatim("Name")}, {"lanes", verbatim("Lanes"), ColumnType::Count}}};
        for (const Capture* capture : request.scope.capturesOf(openCase.source()))
            table.rows.push_back(
                {{capture->title(),
                  countCell(capture->tracks.size() * static_cast<std::size_t>(request.integer("times").value_or(1)))}});
        return table;
    };
    return {
        .id = "lanes",
        .title = verbatim("Lanes"),
        .applies = [](const Case& source) { return source.captures().size() > 2; },
        .parameters = {{.key = "times", .title = verbatim("Times"), .type = Parameter::Type::Integer, .view = "chart"}},
        .views = {{.id = "plain", .title = verbatim("Plain"), .compute = compute},
                  {.id = "chart",
                   .title = verbatim("With a chart"),
                   .compute = compute,
                   .charts = {{.title = verbatim("Lanes of each"), .nameKeys = {"name"}, .valueKey = "lanes"}}}}};
}

} // namespace

TEST_F(GrowingJob, TheTimelineStaysAndKeepsItsZoomSearchAndSelection)
{
    find<QLineEdit>("search").setText("mul");
    settle(window); // The panel shows whatever comes last, the hits or the selection.
    show({.slice = sliceNamed("aten::mul", 1).id});
    const QPointer<TimelineView> before = &timeline();
    const TimeRange shown = visible();
    const std::int64_t hits = find<SearchBar>().search()->count();

    addRank();

    EXPECT_EQ(&timeline(), before);
    EXPECT_EQ(visible(), shown);
    ASSERT_TRUE(timeline().selection());
    EXPECT_EQ(timeline().selection()->slice.id, sliceNamed("aten::mul", 2).id);
    EXPECT_GT(find<SearchBar>().search()->count(), hits);
    EXPECT_THAT(visibleText(), HasSubstr("Wall Duration"));
}

TEST_F(GrowingJob, ATablePageStaysAndKeepsItsChoicesAndItsRow)
{
    const QPointer<Page> page =
        &show({.page = "operators", .choices = {{"rank", "4"}, {"view", "host"}, {"filter", "u"}}});
    auto& table = *page->findChild<TableView*>();
    ASSERT_GT(table.model()->rowCount(), 1);
    table.selectRow(1);
    const Location before = window.caseView()->pages().location();
    const QVariant row = table.currentIndex().siblingAtColumn(2).data();

    addRank();

    EXPECT_EQ(&window.caseView()->pages().currentPage(), page);
    EXPECT_EQ(window.caseView()->pages().location(), before);
    EXPECT_EQ(table.currentIndex().row(), 1);
    EXPECT_EQ(table.currentIndex().siblingAtColumn(2).data(), row);
    EXPECT_EQ(page->findChild<QComboBox*>("rank")->count(), 3);
    EXPECT_THAT(columnOf(table.table(), "rank"), testing::Each("4"));
}

TEST_F(GrowingJob, EveryPageTakesANewSnapshotAndComesBackToItsLocation)
{
    std::vector<std::pair<QPointer<Page>, Location>> pages;
    for (const PageKind& kind : pageList({}, analyses())) {
        Page* page = &show({.page = kind.id});
        pages.emplace_back(page, window.caseView()->pages().location());
    }

    addRank();

    for (const auto& [page, location] : pages) {
        EXPECT_EQ(&show(location), page) << location.page;
        EXPECT_EQ(window.caseView()->pages().location().choices, location.choices) << location.page;
    }
}

TEST_F(GrowingJob, LogsAndFaultsKeepTheirLineAndFailureWhenOthersComeBefore)
{
    scratch.write("job/m.log", asPlog(ErrorReport().all(), 900, 20) + asPlog(ErrorReport{.core = 33}.all(), 901, 30));
    open(scratch / "job");
    const Page& faults = show({.failure = 1});
    const Page& logs = show({.page = "logs", .choices = {{"process", "901"}}});
    find<QTableView>("logLines").selectRow(1);
    const Location line = logs.location();

    scratch.write("job/a.log", asPlog(ErrorReport{.core = 7}.all(), 899, 10));
    open(scratch / "job");

    EXPECT_EQ(logs.location(), line);
    EXPECT_EQ(line.choices.at("process"), "901");
    EXPECT_EQ(faults.location().failure, 2U);
}

TEST_F(GrowingJob, ANewAnalysisGetsItsPageOnceItApplies)
{
    const std::vector<Analysis> added = {analysisOfCaptures()};
    Marks marks(find<Notebook>(), nullptr);
    SharedScope scope(window.caseView()->snapshot().openCase, nullptr);
    PageStack pages(pageList({}, added), {.notebook = find<Notebook>(), .marks = marks, .scope = scope},
                    window.caseView()->snapshot());
    const std::unique_ptr<QTabBar> tabs(pages.tabs());
    pages.goTo({.page = "findings"});
    EXPECT_NE(tabs->tabText(tabs->count() - 1), "Lanes");

    addRank();
    scope.setCase(window.caseView()->snapshot().openCase);
    pages.setSnapshot(window.caseView()->snapshot());
    EXPECT_EQ(tabs->tabText(tabs->count() - 1), "Lanes");

    pages.show();
    pages.goTo({.page = "lanes"});
    settle(pages);
    const auto& table = *pages.findChild<TableView*>();
    const auto& chart = *pages.findChild<BoxChart*>();
    ASSERT_THAT(columnOf(table.table(), "name"), ElementsAre("Rank 1", "Rank 3", "Rank 4"));
    const std::int64_t lanes = table.table().integerAt(2, "lanes").value_or(0);
    EXPECT_FALSE(chart.isVisible() || pages.findChild<QLineEdit*>("times")->isVisible());

    pages.goTo({.page = "lanes", .choices = {{"rank", "4"}, {"view", "chart"}, {"times", "10"}}});
    settle(pages);
    EXPECT_THAT(linesOf(table.table()), ElementsAre("Rank 4|" + std::to_string(10 * lanes)));
    EXPECT_FALSE(chart.isVisible()) << "it would have one bar";
    pages.goTo({.page = "lanes", .choices = {{"rank", ""}}});
    settle(pages);
    EXPECT_TRUE(chart.isVisible());
    EXPECT_EQ(chart.picture().boxes.at(2).area.right(), static_cast<double>(10 * lanes));

    pages.goTo({.page = "lanes", .choices = {{"times", "ten"}}});
    settle(pages);
    EXPECT_FALSE(table.isVisible());
}

TEST_F(GrowingJob, AReleasedNoteOfEitherLanguageOpensAtItsPlace)
{
    for (const char* label : {"Single kernels", "Kernel 明细"}) {
        show({.page = "operators", .choices = {{"rank", "3"}, {"step", ""}, {"view", "type"}, {"filter", ""}}});
        const std::string step = std::to_string(timeline().source()->captures().front().steps.front().number);
        const nlohmann::json choices = {{"QComboBox rank 0", "Rank 4"},
                                        {"QComboBox step 0", "Step " + step},
                                        {"QComboBox view 0", label},
                                        {"QLineEdit  0", "Mul"}};
        const nlohmann::json view = {{"page", "operators"}, {"choices", choices}};
        const auto note = fromJson<Note>(migrateNoteContent(nlohmann::json{{"view", view.dump()}}.dump()));

        show({.page = "sources"});
        const Page& page = show(Location::of(note));

        EXPECT_EQ(window.caseView()->pages().currentId(), "operators");
        EXPECT_EQ(
            page.location().choices,
            (Choices{
                {"rank", "4"}, {"step", step}, {"view", "kernel"}, {"filter", "Mul"}, {"bars", "10"}, {"drill", ""}}));
        EXPECT_THAT(columnOf(page.findChild<TableView*>()->table(), "rank"), AllOf(Not(IsEmpty()), testing::Each("4")));
    }
}

} // namespace faultline

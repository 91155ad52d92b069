#include "app/gui/gui.h"
#include "core/base/text.h"
#include "core/performance/findings/findings.h"
#include "core/workspace/analysis_list.h"
#include "core/workspace/case_sql.h"
#include "tests/support/program.h"

namespace faultline {

namespace {

using EveryAnalysis = ProgramTest;

/// SQL has no lists and no booleans: a list is text with commas, and a flag is 0 or 1.
nlohmann::json asSqlHasThem(nlohmann::json rows)
{
    for (nlohmann::json& row : rows) {
        for (nlohmann::json& value : row) {
            if (value.is_boolean()) {
                value = value.get<bool>() ? 1 : 0;
            } else if (value.is_array()) {
                const std::string list = value.dump();
                value = list.substr(1, list.size() - 2);
            }
        }
    }
    return rows;
}

/// The usual demo is of one profiled training, without a pipeline or experts.
std::map<std::string, Path> demosOfTables(const Scratch& scratch)
{
    const Path pipeline = scratch.writePlantedDemo("stage_imbalance");
    const Path training = scratch.writePlantedDemo("diverged");
    std::map<std::string, Path> demos = {{"job_by_stage", pipeline},
                                         {"job_by_schedule", pipeline},
                                         {"job_by_heavy", pipeline},
                                         {"job_by_expert", scratch.writePlantedDemo("expert_imbalance")},
                                         {"precision", training},
                                         {"curves", training},
                                         {"curves_by_series", training},
                                         {"curves_by_replaced", training},
                                         {"layers", training}};
    for (const auto& [id, plant] :
         {std::pair("snapshot", "out_of_memory"), {"kernel", "kernel"}, {"requests", "requests"}}) {
        const Path demo = scratch.writePlantedDemo(plant);
        for (const View& view : findAnalysis(id)->views)
            demos[findAnalysis(id)->sqlName(view)] = demo;
    }
    return demos;
}

TEST_F(EveryAnalysis, HasASqlTableForEachViewWithTheRowsOfItsCommand)
{
    const Path usual = scratch.writeSmallDemo();
    std::map<std::string, Path> demos = demosOfTables(scratch);
    for (const Analysis& analysis : analyses()) {
        for (const View& view : analysis.views) {
            const QString demo = demos.try_emplace(analysis.sqlName(view), usual).first->second.c_str();
            const QString table = analysis.sqlName(view).c_str();
            QStringList command = {analysis.id.c_str(), demo, "--json"};
            if (analysis.views.size() > 1)
                command << "--by" << view.id.c_str();
            if (view.limit)
                command << "--top" << "0";

            const nlohmann::json rows = run(command).json().at("rows");
            const ProgramResult query = run({"query", demo, "--json", "--sql", "SELECT * FROM " + table});
            EXPECT_FALSE(rows.empty()) << table.toStdString();
            EXPECT_TRUE(query.json().at("rows") == asSqlHasThem(rows)) << table.toStdString() << query.err;
        }
    }
}

TEST_F(EveryAnalysis, NamesOnlyColumnsThatItHas)
{
    const OpenCase usual(scratch.open(scratch.writeSmallDemo()));
    const std::map<std::string, Path> demos = demosOfTables(scratch);
    for (const Analysis& analysis : analyses()) {
        for (const View& view : analysis.views) {
            Progress progress;
            const auto demo = demos.find(analysis.sqlName(view));
            const Table table = demo == demos.end()
                                    ? view.table(usual, {.top = 3}, progress)
                                    : view.table(OpenCase(scratch.open(demo->second)), {.top = 3}, progress);
            for (const ViewChart& chart : view.charts)
                EXPECT_EQ(std::ranges::count(table.columns, chart.valueKey, &Column::key), 1) << analysis.sqlName(view);
            EXPECT_GT(view.brief(table).columns.size(), 2U) << analysis.sqlName(view);
        }
    }
}

TEST_F(EveryAnalysis, IsComputedOnlyWhenAQueryReadsItAndThenOnlyOnce)
{
    const auto openCase = std::make_shared<const OpenCase>(scratch.open(scratch.writeSmallDemo()));
    const auto areFindingsComputed = [&] {
        const auto refuse = []() -> Findings { throw Error(msg("Cancelled.")); };
        return attempt([&] { openCase->shared<Findings>(Progress(), refuse); }).has_value();
    };

    const std::unique_ptr<SqlSession> session = openSql(openCase, {});
    EXPECT_THAT(session->tableNames(), testing::IsSupersetOf({"findings", "ops", "comm_by_link"}));
    EXPECT_THAT(linesOf(required(session->run("PRAGMA table_info(findings)"))), Contains(HasSubstr("cost_ns")));
    required(session->run("SELECT * FROM ops"));
    EXPECT_FALSE(areFindingsComputed());

    required(session->run("SELECT * FROM findings"));
    EXPECT_TRUE(areFindingsComputed());
}

TEST_F(EveryAnalysis, HasASectionOfTheReportThatCanBeLeftOut)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    ASSERT_EQ(run({"report", demo, "-o", "all.md", "--without", "timeline"}).status, 0);
    const std::string whole = readFile(scratch / "all.md");

    QStringList keys = {"timeline"};
    Lines headings;
    for (const Analysis& analysis : analyses()) {
        if (!analysis.hasSection || analysis.answer || analysis.id == "job" || analysis.id == "precision" ||
            analysis.id == "layers") // This job has no data for them.
            continue;
        keys << (analysis.sectionKey.empty() ? analysis.id : analysis.sectionKey).c_str();
        const Message& title = analysis.sectionTitle.empty() ? analysis.title : analysis.sectionTitle;
        headings.push_back("\n## " + title.english() + '\n');
    }
    ASSERT_EQ(run({"report", demo, "-o", "none.md", "--without", keys.join(',')}).status, 0);
    const std::string without = readFile(scratch / "none.md");

    for (const std::string& heading : headings) {
        EXPECT_THAT(whole, HasSubstr(heading));
        EXPECT_THAT(without, Not(HasSubstr(heading)));
    }
}

TEST_F(EveryAnalysis, OfAPipelineHasItsScheduleInTheReport)
{
    if (!hasGui())
        GTEST_SKIP() << "built without the window, which draws the charts";

    ASSERT_EQ(run({"report", scratch.writePlantedDemo("stage_imbalance").c_str(), "-o", "r.html"}).status, 0);
    EXPECT_THAT(readFile(scratch / "r.html"),
                AllOf(HasSubstr(">Pipeline</h2>"), HasSubstr("Stages and micro-batches")));
}

TEST_F(EveryAnalysis, ThatJudgesItsSubjectsHasItsVerdictAndChartsInTheReport)
{
    if (!hasGui())
        GTEST_SKIP() << "built without the window, which draws the charts";

    const QStringList demos = {scratch.writePlantedDemo("out_of_memory").c_str(),
                               scratch.writePlantedDemo("kernel").c_str(),
                               scratch.writePlantedDemo("requests").c_str()};
    ASSERT_EQ(run(QStringList{"report", "-o", "r.html"} + demos).status, 0);
    EXPECT_THAT(readFile(scratch / "r.html"),
                AllOf(HasSubstr("Memory over the events"), HasSubstr("The cores have unequal work"),
                      HasSubstr("TTFT of each request")));
}

TEST_F(EveryAnalysis, HasHelpAndCompletionForItsViewsAndParameters)
{
    for (const Analysis& analysis : analyses()) {
        const std::string help = run({analysis.id.c_str(), "--help"}).out;
        EXPECT_THAT(help, HasSubstr(analysis.summary));
        for (const Parameter& parameter : analysis.parameters)
            EXPECT_NE(contains(help, "--" + parameter.key), parameter.isOnlyOnPage) << parameter.key;
        if (analysis.views.size() > 1) {
            EXPECT_THAT(run({"__complete", analysis.id.c_str(), "--by"}).out, HasSubstr(analysis.views.back().id));
        }
    }
}

TEST_F(EveryAnalysis, RefusesAParameterOfAnotherView)
{
    const ProgramResult result = run({"steps", "job", "--gaps", "--range", "forward"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("--range: goes with --by step"));
}

TEST_F(EveryAnalysis, RangesCanBeNarrowedToARankAndAStep)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    const nlohmann::json rows = run({"ranges", demo, "--json", "--rank", "1", "--step", "1201"}).json().at("rows");
    std::int64_t forwardPasses = 0;
    for (const nlohmann::json& row : rows) {
        EXPECT_EQ(row.at("rank"), 1);
        if (row.at("name") == "forward")
            forwardPasses += row.at("count").get<std::int64_t>();
    }
    const QString sql =
        "SELECT count(*) AS n FROM mstx m JOIN step s USING (capture) WHERE m.name = 'forward' AND s.rank = 1 AND "
        "s.step = 1201 AND m.ts >= s.ts AND m.ts < s.ts + s.dur";
    const nlohmann::json inSql = run({"query", demo, "--json", "--sql", sql}).json();
    EXPECT_GT(forwardPasses, 0);
    EXPECT_EQ(inSql.at("rows").at(0).at("n"), forwardPasses);
}

} // namespace

} // namespace faultline

#include "tests/support/program.h"

namespace faultline {

using SpeedCommands = ProgramTest;

TEST_F(SpeedCommands, EachHasRowsWithItsKeys)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    const std::vector<std::pair<QStringList, Lines>> commands = {
        {{"steps"},
         {"device", "step", "computing_ns", "communication_ns", "not_overlapped_ns", "overlapped_ns", "free_ns",
          "stage_ns", "bubble_ns", "preparing_ns"}},
        {{"steps", "--gaps"}, {"dur", "cause"}},
        {{"steps", "--range", "forward"}, {"computing_ns"}},
        {{"ops"}, {"type", "core", "count", "total_ns", "min_ns", "max_ns"}},
        {{"ops", "--by", "DISPATCH", "--rank", "1", "--step", "1201"}, {"queue_ns"}},
        {{"memory"}, {"component", "peak_bytes"}},
        {{"memory", "--by", "alive"}, {"bytes"}},
        {{"comm"}, {"elapsed_ns", "transit_ns", "wait_ns"}},
        {{"path"}, {"kind", "total_ns"}},
        {{"findings"}, {"id", "cost_ns", "title", "advice"}}};

    for (const auto& [arguments, keys] : commands) {
        const nlohmann::json row = run(arguments + QStringList{demo, "--json"}).json().at("rows").at(0);
        EXPECT_TRUE(row.contains("rank") && row.contains("capture"));
        for (const std::string& key : keys)
            EXPECT_FALSE(row.at(key).is_null()) << key;
        EXPECT_THAT(run(arguments + QStringList{demo}).out, HasSubstr("Rank"));
    }
}

TEST_F(SpeedCommands, SqlHasTheStepsAsTheCommandPrintsThem)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    nlohmann::json row =
        run({"query", demo, "--sql", "SELECT * FROM Step WHERE rank = '0'", "--json"}).json()["rows"][0];
    EXPECT_EQ(row["dur"], row["host_ns"]);
    row.erase("ts");
    row.erase("dur");
    EXPECT_EQ(row, run({"steps", demo, "--json"}).json()["rows"][0]);
}

TEST_F(SpeedCommands, AMissingRankOrStepIsNamed)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    EXPECT_THAT(run({"ops", demo, "--rank", "9"}).err, HasSubstr("no such rank. The case has: 0-1"));
    EXPECT_THAT(run({"steps", demo, "--step", "9"}).err, HasSubstr("no step #9. The case has: 1200-"));
}

TEST_F(SpeedCommands, ATraceWithoutKernelsSaysWhatIsMissing)
{
    scratch.write("t.json", R"([{"ph": "X", "name": "a", "pid": 1, "tid": 1, "ts": 1, "dur": 0}])");
    for (const char* command : {"steps", "ops", "memory", "comm", "path"}) {
        const ProgramResult result = run({command, "t.json", "--json"});
        EXPECT_THAT(result.json()["rows"], IsEmpty()) << command;
        EXPECT_THAT(result.err, HasSubstr("note")) << command;
    }
    EXPECT_THAT(run({"findings", "t.json"}).out, HasSubstr("No check could run"));
}

} // namespace faultline

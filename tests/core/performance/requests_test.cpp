#include "app/demo/demo_server.h"
#include "tests/support/answers.h"

#include <fmt/format.h>

namespace faultline {
namespace {

// No real database of msServiceProfiler is at hand. These are synthetic, and follow its source.

constexpr Nanos startOfServing = 1'772'445'600 * oneSecond;

struct MstxRow {
    int startMillis = 0;
    int endMillis = 0;
    std::string message;
};

class Requests : public testing::Test {
protected:
    Database writeProcess(const std::string& folder, int pid, int parent, const std::vector<MstxRow>& rows)
    {
        create_directories(scratch / "prof" / folder);
        Database database(scratch / "prof" / folder / fmt::format("ms_service_node-{}.db", pid),
                          Database::Access::Create);
        database.execute(
            fmt::format("PRAGMA journal_mode = WAL; CREATE TABLE Meta(name, value); INSERT INTO Meta VALUES ('ppid', "
                        "'{}');CREATE TABLE Mstx(message, flag, markId, timestamp, endTimestamp, pid, tid)",
                        parent));
        for (const MstxRow& row : rows)
            database.prepare("INSERT INTO Mstx VALUES (?, 2, 0, ?, ?, ?, 1)")
                .with(row.message, startOfServing + row.startMillis * Nanos{1'000'000},
                      startOfServing + row.endMillis * Nanos{1'000'000}, pid)
                .run();
        return database;
    }

    Lines findingsOfServer(const DemoServer& server)
    {
        writeDemoServer(scratch / "server", server);
        return findingIdsOf(answerOf(scratch.open(scratch / "server"), "requests"));
    }

    Lines requestsIn(const Path& path, const Lines& keys)
    {
        return viewOf(scratch.open(path), "requests", "request", keys);
    }

    Scratch scratch;
};

TEST_F(Requests, ASteadyServerHasNoCause)
{
    EXPECT_THAT(findingsOfServer({.burstFactor = 1}), ElementsAre("slowest_request"));
}

TEST_F(Requests, ABurstQueuesBehindAFullCacheAndIsPreempted)
{
    EXPECT_THAT(findingsOfServer({}), AllOf(Contains("queueing"), Contains("preemption")));
    EXPECT_THAT(answerOf(scratch.open(scratch / "server"), "requests").findings.at(0).card.text.english(),
                HasSubstr("KV cache was nearly full"));
}

TEST_F(Requests, ALimitOfTheBatchSizeIsToldFromAFullCache)
{
    EXPECT_EQ(findingsOfServer({.cacheTokens = 1'000'000, .maxBatchSize = 24}).at(0), "queueing");
    EXPECT_THAT(answerOf(scratch.open(scratch / "server"), "requests").findings.at(0).card.fix.english(),
                HasSubstr("--max-num-seqs"));
}

TEST_F(Requests, LongPromptsAreSlowThemselves)
{
    EXPECT_THAT(findingsOfServer({.burstFactor = 1, .longPromptEvery = 15, .cacheTokens = 1'000'000}),
                Contains("long_prefill"));
}

TEST_F(Requests, ARareLongPrefillStallsTheShortRepliesBesideIt)
{
    const DemoServer server{.burstFactor = 1, .longPromptEvery = 40, .outputTokens = 15, .cacheTokens = 1'000'000};
    EXPECT_THAT(findingsOfServer(server), Contains("prefill_interference"));
}

TEST_F(Requests, ASlowTransferOfTheCacheIsNamed)
{
    std::vector<MstxRow> rows;
    for (int request = 0; request < 6; ++request) {
        const int start = request * 1000;
        const std::string id = fmt::format("^rid^:^r{}^,^name^:", request);
        rows.insert(rows.end(), {{start, start, id + "^httpReq^"},
                                 {start + 50, start + 50, id + "^PrefillEnd^"},
                                 {start + 51, start + (request == 3 ? 451 : 56), id + "^PullKVCache^"},
                                 {start + 600, start + 600, id + "^httpRes^"}});
    }
    writeProcess("a", 5, 1, rows);
    EXPECT_EQ(findingIdsOf(answerOf(scratch.open(scratch / "prof"), "requests")).at(0), "kv_transfer");
}

TEST_F(Requests, TheKernelsOfMsptiAreOnTheTimeline)
{
    writeProcess("a", 5, 1, {{0, 0, "^name^:^httpReq^,^rid^:^c^"}});
    Database(scratch / "prof/a/ascend_service_profiler_node-5.db", Database::Access::Create)
        .execute(fmt::format("CREATE TABLE Kernel(type, name, start, end, deviceId, streamId, correlationId);"
                             "INSERT INTO Kernel VALUES ('AI_CORE', 'MatMul', {0}, {0} + 500, 0, 2, 1)",
                             startOfServing));
    EXPECT_THAT(query(scratch.open(scratch / "prof"), "SELECT name, dur FROM slice"), ElementsAre("MatMul|500"));
}

TEST_F(Requests, TheNumbersOfTwoInstancesAreResolvedByTheirOwnLinksAlsoInAWorker)
{
    for (const int instance : {10, 20}) {
        const std::string id = fmt::format("^rid^:^req{}^,", instance);
        writeProcess(std::to_string(instance), instance, 1,
                     {{0, 0, id + "^name^:^httpReq^,"},
                      {1, 2, id + "^name^:^encode^,^recvTokenSize=^:7"},
                      {5, 6, "{^name^:^BatchSchedule^,^rid^:[{^rid^:0,^iter^:0}]}"},
                      {7, 7, fmt::format("^type^:3,^from^:^req{}^,^to^:0.0", instance)},
                      {60, 61, "^name^:^BatchSchedule^,^rid^:[{^rid^:0,^iter^:1}]"},
                      {90, 90, id + "^name^:^DecodeEnd^,^replyTokenSize=^:2"},
                      {91, 92, id + "^name^:^decode^"},
                      {99, 100, id + "^name^:^httpRes^"}});
        writeProcess(std::to_string(instance), instance + 1, instance,
                     {{8, 30 + instance, "^name^:^forward^,^rid^:[{^rid^:0}]"}});
    }
    EXPECT_THAT(
        requestsIn(scratch / "prof", {"id", "request", "ttft_ns", "latency_ns", "input_tokens", "output_tokens"}),
        ElementsAre("1|req10|40000000|100000000|7|2", "1|req20|50000000|100000000|7|2"));
}

TEST_F(Requests, ARequestFromBeforeTheRecordingHasNoFirstTokenAndTheLogOfALiveServerIsRead)
{
    const Database live =
        writeProcess("a", 5, 1,
                     {{0, 1, "^name^:^batchFrameworkProcessing^,^rid^:[{^rid^:^old^,^iter^:0,^type^:1}]"},
                      {20, 20, "^name^:^detokenize^,^rid^:[^old^]"},
                      {21, 21, "^name^:^httpRes^,^rid^:^old^,^replyTokenSize=^:900"},
                      {30, 30, "^name^:{"}});
    EXPECT_THAT(requestsIn(scratch / "prof", {"request", "ttft_ns", "tpot_ns", "queue_ns"}),
                ElementsAre("old|null|null|null"));
    EXPECT_THAT(warningsOf(scratch.open(scratch / "prof")), ElementsAre(HasSubstr("rows left out: 1")));
}

TEST_F(Requests, ParsedTablesServeWhereTheyComeAlone)
{
    scratch.write("prof/out/request.csv",
                  "http_rid;start_datetime;recv_token_size;reply_token_size;execution_time(ms);queue_wait_time(ms);"
                  "first_token_latency(ms);cache_hit_rate\na;2026-03-02 "
                  "18:00:00:000000;10.0;11;300;20;100;N/A\nb;2026-03-02 18:00:01:000500;10;5;300;0;0;0.5\n");
    scratch.write(
        "prof/out/batch.csv",
        "name,res_list,start_time(ms),during_time(ms),batch_type\nBatchSchedule,\"[{'rid': 'a', 'iter': "
        "0}]\",1772445600020000,1,Prefill\nmodelExec,\"[{'rid': 'a', 'iter': 0}]\",1772445600022000,70,Prefill\n");
    EXPECT_THAT(
        requestsIn(scratch / "prof", {"request", "ts", "queue_ns", "ttft_ns", "tpot_ns"}),
        ElementsAre("a|1772445600000000000|20000000|100000000|20000000", "b|1772445601000500000|null|null|null"));
    EXPECT_THAT(viewOf(scratch.open(scratch / "prof"), "requests", "batch", {"phase", "dur"}, {{"request", {"a"}}}),
                ElementsAre("prefill|72000000"));

    writeProcess("raw", 5, 1, {{0, 0, "^name^:^httpReq^,^rid^:^c^"}});
    EXPECT_THAT(requestsIn(scratch / "prof", {"request"}), ElementsAre("c"));
}

TEST_F(Requests, TheLoadOfExpertsIsJudgedAcrossRanks)
{
    scratch.write("load/decode_0.csv", "10,10\n10,10\n");
    const Path folder = scratch.write("load/decode_1.csv", "10,90\n10,10\n").parent_path();
    EXPECT_THAT(answerOf(scratch.open(folder), "requests").findings.at(0).card.text.english(),
                HasSubstr("In layer 0, rank 1 gets 1.67 times"));
}

TEST_F(Requests, AServersTraceIsNoRankOfAProfileBesideIt)
{
    const Path demo = scratch.writePlantedDemo("serving");
    const Lines alone = viewOf(scratch.open(demo), "job", "rank", {"rank"});
    writeDemoServer(demo / "service", {.requests = 10});
    EXPECT_EQ(viewOf(scratch.open(demo), "job", "rank", {"rank"}), alone);
}

TEST_F(Requests, GiveTheKnownAnswersOnTheSamples)
{
    if (!exists(samplePath("serving")))
        GTEST_SKIP() << "no samples";
    const CasePointer mindie = scratch.open(samplePath("serving/mindie-2024"));
    EXPECT_THAT(query(mindie, "SELECT request, input_tokens, output_tokens, latency_ns / 10000, (ttft_ns + 5000) / "
                              "10000, tpot_ns / 1000 FROM serving_request"),
                ElementsAre("endpoint_common_1|4|250|522262|8033|20633"));
    EXPECT_THAT(query(mindie, "SELECT sum(prefills), sum(decodes), count(*) FROM serving_batch"),
                ElementsAre("1|249|250"));
    EXPECT_THAT(query(mindie, "SELECT DISTINCT CAST(round(1979 * (1 - kv_cache_use)) AS INTEGER) FROM serving_batch"),
                ElementsAre("1978", "1977"))
        << "free blocks, of the 1979 that are free at the end";
    EXPECT_THAT(viewOf(mindie, "requests", "percentile", {"figure", "p50_ns", "max_ns"}),
                Contains(testing::MatchesRegex("Time between tokens.201[89].....671[56]....")));
    EXPECT_THAT(query(scratch.open(samplePath("serving/expert-load")),
                      "SELECT phase, sum(tokens) FROM serving_expert GROUP BY 1"),
                ElementsAre("decode|14697255", "prefill|243269632"));
}

} // namespace
} // namespace faultline

#include "app/demo/demo.h"
#include "importers/formats.h"
#include "importers/import.h"
#include "importers/lanes/preview.h"
#include "importers/pipeline/discovery.h"
#include "importers/pipeline/import_job.h"
#include "tests/support/fixtures.h"
#include "tests/support/tiny_pieces.h"

#include <QScopeGuard>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

namespace faultline {

namespace {

/// Large input is read in pieces. Here small input is, and must give what it gives in one piece.
class Pieces : public testing::Test {
protected:
    CasePointer importAnew(const Path& input)
    {
        Progress progress;
        return required(Workspace(scratch / fmt::format("home{}", ++m_count)).open({input.string()}, progress));
    }

    CasePointer importInTinyPieces(const Path& input)
    {
        const TinyPieces tiny;
        return importAnew(input);
    }

    Path writeJob(bool asText)
    {
        Progress progress;
        const Path folder = scratch / (asText ? "text" : "database");
        required(writeDemo(folder, {.ranks = 1, .steps = 3, .asText = asText}, progress));
        return folder / "profile";
    }

    static Path fileIn(const Path& folder, std::string_view name)
    {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
            if (entry.path().filename() == name)
                return entry.path();
        }
        throw std::logic_error("the demo has no such file");
    }

    /// Without the ids of slices, which depend on where the lanes are cut.
    static Lines contentOf(const CasePointer& source)
    {
        Lines content;
        for (const char* sql :
             {"SELECT * FROM track", "SELECT * FROM counter", "SELECT * FROM allocation", "SELECT * FROM step",
              "SELECT s.track_id, s.ts, s.dur, s.depth, s.kind, s.name, p.ts, p.depth FROM slice s LEFT JOIN slice p "
              "ON p.id = s.parent_id",
              "SELECT s.track_id, s.ts, s.dur, key, value FROM arg CROSS JOIN slice s ON s.id = slice_id",
              "SELECT f.kind, a.track_id, a.ts, a.depth, b.track_id, b.ts, b.depth FROM flow f CROSS JOIN slice a ON "
              "a.id = slice_out CROSS JOIN slice b ON b.id = slice_in"})
            std::ranges::move(query(source, sql), std::back_inserter(content));
        for (const ImportNote& note : source->importReport())
            content.push_back(note.text.english());
        std::ranges::sort(content);
        return content;
    }

    static void expectSame(const Lines& expected, const Lines& actual)
    {
        const auto [first, second] = std::ranges::mismatch(expected, actual);
        EXPECT_EQ(first == expected.end() ? "the end" : *first, second == actual.end() ? "the end" : *second);
    }

    void expectSameInTinyPieces(const Path& input, std::size_t leastLines)
    {
        const Lines whole = contentOf(importAnew(input));
        EXPECT_GE(whole.size(), leastLines);
        expectSame(whole, contentOf(importInTinyPieces(input)));
    }

    Scratch scratch;

private:
    int m_count = 0;
};

TEST_F(Pieces, OfADatabaseGiveTheSameCapture)
{
    expectSameInTinyPieces(writeJob(false), 20'000);
}

TEST_F(Pieces, OfATextExportGiveTheSameCapture)
{
    expectSameInTinyPieces(writeJob(true), 20'000);
}

TEST_F(Pieces, OfRealProfilesGiveTheSameCaptures)
{
    if (!fs::exists(samplePath("profiles")))
        GTEST_SKIP() << "The samples are not there.";
    for (const char* name : {"pt-db-level0", "pt-db-level2", "pt-text-level0", "pt-text-level2", "pt-trace-2024",
                             "kineto-gpu", "msprof-db-edited", "msprof-text-2026"}) {
        SCOPED_TRACE(name);
        expectSameInTinyPieces(samplePath("profiles") / name, 100);
    }
}

TEST_F(Pieces, GiveTheSameIdsOnAnyNumberOfThreads)
{
    const auto restore = qScopeGuard([] { qunsetenv("FAULTLINE_THREADS"); });
    for (const bool asText : {false, true}) {
        const Path job = writeJob(asText);
        const auto idsWith = [&](const char* threads) {
            qputenv("FAULTLINE_THREADS", threads);
            const CasePointer source = importInTinyPieces(job);
            Lines ids;
            for (const char* table : {"track", "slice", "flow", "arg"})
                std::ranges::move(query(source, fmt::format("SELECT * FROM {}", table)), std::back_inserter(ids));
            return ids;
        };
        expectSame(idsWith("1"), idsWith("24"));
    }
}

TEST_F(Pieces, OfAShuffledTraceGiveWhatTheOrderedOneGives)
{
    const std::string ordered = readFile(fileIn(writeJob(true), "trace_view.json"));
    nlohmann::json events = nlohmann::json::parse(ordered);
    const Path trace = scratch.write("trace.json", events.dump());
    const Lines expected = contentOf(importAnew(trace));

    std::shuffle(events.begin(), events.end(), std::minstd_rand(1));
    scratch.write("trace.json", events.dump());
    expectSame(expected, contentOf(importInTinyPieces(trace)));
}

TEST_F(Pieces, OfShuffledTablesGiveWhatOrderedOnesGive)
{
    const Path path = fileIn(writeJob(false), "ascend_pytorch_profiler_0.db");
    const Lines expected = contentOf(importAnew(path));

    // The new rowids are far apart too.
    Database database(path, Database::Access::Existing);
    for (const char* table : {"PYTORCH_API", "TASK", "CONNECTION_IDS", "PYTORCH_CALLCHAINS", "MSTX_EVENTS"})
        database.execute(fmt::format("UPDATE {} SET rowid = 1000000 + rowid * 7919 % 100003 * 1000", table));
    expectSame(expected, contentOf(importInTinyPieces(path)));
}

TEST_F(Pieces, MayBeCutInsideTextsAndNestedLists)
{
    std::string events;
    for (int number = 0; number < 400; ++number) {
        events += fmt::format(
            R"({{"ph":"B","name":"outer","pid":1,"tid":1,"ts":{0}0,"args":{{"text":"a}},{{b","list":[{{"a":1}},{{"ph":"X"}}]}}}},)"
            R"({{"ph":"s","id":{0},"cat":"c","pid":1,"tid":1,"ts":{0}1}},{{"ph":"f","id":{0},"cat":"c","pid":1,"tid":2,"ts":{0}2}},)"
            R"({{"ph":"E","pid":1,"tid":1,"ts":{0}8}},)",
            number + 1);
        if (number % 150 == 149)
            events += fmt::format(R"({{"ph":"X","name":"rare","pid":1,"tid":2,"ts":{}5,"dur":900}},{{"ph":broken}},7,)",
                                  number + 1);
    }
    const Path trace = scratch.write(
        "trace.json", R"({"traceEvents":[)" + events +
                          R"({"ph":"B","name":"open","pid":1,"tid":3,"ts":5}],"more":[{"a":1},{"a":2}]})");

    EXPECT_THAT(query(importAnew(trace), "SELECT count(*) FROM flow"), ElementsAre("300"));
    expectSameInTinyPieces(trace, 1500);
}

TEST_F(Pieces, OfAPreviewAreRealSlicesFromTheWholeTime)
{
    for (const bool asText : {false, true}) {
        const Path job = writeJob(asText);
        const CasePointer whole = importAnew(job);

        Progress progress;
        std::optional<EncodedCapture> first;
        const importers::FormatList& formats = importers::allFormats();
        const importers::ReadContext context{
            .progress = progress, .formats = formats, .showPreview = [&](EncodedCapture capture) {
                if (!first)
                    first = std::move(capture);
            }};
        const importers::Discovery found = discover(importers::InputPath::of(job), formats, progress);
        runJob(jobsOfFormat(*found.files.front().format, found.files).front(), context);

        ASSERT_TRUE(first);
        const CasePointer preview = required(Case::open(
            PartialCase{.path = whole->path(), .previews = {{.capture = std::make_shared<EncodedCapture>(*first)}}}));
        EXPECT_TRUE(preview->isPartial() && preview->captures().at(0).isPreview);
        EXPECT_EQ(preview->captures().at(0).rank, 0);
        EXPECT_GT(preview->time()->length(), whole->time()->length() * 9 / 10);

        const char* sql = "SELECT DISTINCT ts, dur, name FROM slice ORDER BY ts || '|' || dur || '|' || name";
        const Lines shown = query(preview, sql);
        EXPECT_GT(shown.size(), 1000);
        EXPECT_TRUE(std::ranges::includes(query(whole, sql), shown));
    }
}

TEST_F(Pieces, WithoutRoomForThemGiveAnErrorAndNoSource)
{
    const Path job = writeJob(false);
    const QByteArray usual = qgetenv("TMPDIR");
    const auto restore = qScopeGuard([&] { qputenv("TMPDIR", usual); });
    qputenv("TMPDIR", (scratch / "missing").c_str());

    EXPECT_THAT(errorOf(attempt([&] { return importInTinyPieces(job); })),
                AllOf(HasSubstr("not imported"), HasSubstr("TMPDIR")));
    fs::create_directory(scratch / "missing");
    EXPECT_THAT(importInTinyPieces(job)->captures(), SizeIs(1));
    EXPECT_TRUE(fs::is_empty(scratch / "missing"));
}

TEST(Previews, KeepTheDeepestNestOfALaneThatIsThinned)
{
    importers::ThinnedLanes<int> lanes;
    const auto add = [&](const std::vector<importers::PreviewSlice>& slices) {
        lanes.add<importers::PreviewSlice>(0, slices, std::identity());
    };
    add({{.time = {0, 5}}, {.time = {1, 4}}, {.time = {2, 3}}});
    std::vector<importers::PreviewSlice> longer(1000);
    for (Nanos start = 100; start < 100'000'000;) {
        for (importers::PreviewSlice& slice : longer) {
            slice.time = {start, start + 50};
            start += 100;
        }
        add(longer);
    }

    const std::vector<importers::PreviewSlice> kept = lanes.distinct().at(0);
    EXPECT_LT(kept.size(), 110'000U);
    EXPECT_EQ(kept.at(2).time, (TimeRange{2, 3}));
}

} // namespace

} // namespace faultline

#include "core/base/path.h"
#include "core/case/building/lane_layout.h"
#include "core/case/file/case_writer.h"
#include "core/case/query/sql/sql_session.h"
#include "tests/support/fixtures.h"
#include "tests/support/profile_fixture.h"

#include <rapidcheck/gtest.h>

namespace faultline {
namespace {

Path writeSmallCase(const Scratch& scratch)
{
    Progress progress;
    return required(extendCase(scratch / "small.faultline", {writeProfile(scratch / "p.db")}, progress)).opened->path();
}

} // namespace

TEST(Case, OpensWithoutReadingBlocksAndWithoutItsSources)
{
    const Scratch scratch;
    const Path path = writeSmallCase(scratch);
    fs::remove(scratch / "p.db");

    const CasePointer source = required(Case::open(path));
    EXPECT_EQ(source->cachedBytes(), 0U);
    EXPECT_THAT(query(source, "SELECT name FROM kernel"), ElementsAre("Mul"));
}

TEST(Case, KeepsItsCacheWithinTheBudget)
{
    constexpr std::size_t budget = 300'000;
    const Scratch scratch;
    CaptureBuilder builder;
    LaneDraft& lane = builder.lane({});
    for (Nanos time = 0; time < 100'000; ++time)
        lane.add({time * 10, time * 10 + 5}, StringId::Empty, SliceKind::Op);

    const CasePointer source = scratch.store(builder, budget);
    EXPECT_THAT(query(source, "SELECT count(*), sum(dur) FROM slice"), ElementsAre("100000|500000"));
    EXPECT_LE(source->cachedBytes(), budget);
}

TEST(Case, RefusesSlicesWhoseLengthsCannotBeAddedUp)
{
    CaptureBuilder builder;
    for (int slice = 0; slice < 3; ++slice)
        builder.lane({}).add(TimeRange::everything(), StringId::Empty, SliceKind::Op);
    EXPECT_THAT(errorOf(attempt([&] { return builder.seal({}, {1, Progress()}); })), HasSubstr("150 years"));
}

TEST(Case, ReportsAFlippedBitInABlock)
{
    const Scratch scratch;
    const Path path = writeSmallCase(scratch);
    {
        const Database file(path, Database::Access::Existing);
        Statement row = file.prepare("SELECT frame FROM block WHERE part = 0 AND number = 0");
        std::string frame = row.next() ? row.text(0) : "";
        frame.at(frame.size() - 6) ^= 1;
        row.with();
        file.prepare("UPDATE block SET frame = ? WHERE part = 0 AND number = 0").with(Blob{frame}).run();
    }
    EXPECT_THAT(errorOf(SqlSession(required(Case::open(path))).run("SELECT max(ts) FROM slice")),
                HasSubstr("small.faultline: the case is damaged"));
}

TEST(Case, RefusesRowsThatContradictEachOther)
{
    for (const char* forgery : {"DELETE FROM source", "UPDATE source SET id = id + 4294967296",
                                "DELETE FROM track WHERE number = 0", "UPDATE track SET type = 7"}) {
        const Scratch scratch;
        const Path path = writeSmallCase(scratch);
        Database(path, Database::Access::Existing).execute(forgery);
        EXPECT_THAT(errorOf(Case::open(path)), HasSubstr("small.faultline: the case is damaged")) << forgery;
    }
}

TEST(Case, RefusesANewerFormatAndLeavesItAlone)
{
    const Scratch scratch;
    const Path path = writeSmallCase(scratch);
    Database(path, Database::Access::Existing).execute("PRAGMA user_version = 99");
    const std::string before = readFile(path);

    Progress progress;
    EXPECT_THAT(errorOf(Case::open(path)), HasSubstr("has format 99"));
    EXPECT_THAT(errorOf(extendCase(path, {scratch / "p.db"}, progress)), HasSubstr("has format 99"));
    EXPECT_EQ(readFile(path), before);
}

TEST(Case, TakesOverTheCapturesOfAnother)
{
    const Scratch scratch;
    const Path other = writeProfile(scratch / "other.db", "UPDATE RANK_DEVICE_MAP SET rankId = 0;");
    Progress progress;
    const CasePointer merged =
        required(extendCase(scratch / "all.faultline", {other, writeSmallCase(scratch)}, progress)).opened;
    EXPECT_THAT(
        query(merged,
              "SELECT k.rank, op.name FROM kernel k JOIN flow ON slice_in = k.slice_id AND flow.kind = 'async_npu'"
              " JOIN slice op ON op.id = slice_out ORDER BY 1"),
        ElementsAre("0|aclnnMul", "3|aclnnMul"));
}

RC_GTEST_PROP(Blocks, AreReadAsTheyWereWritten,
              (const std::vector<std::uint32_t>& steps, const std::vector<std::string>& texts))
{
    std::vector<Bar> bars;
    std::vector<Reading> readings;
    std::vector<StoredLink> links;
    for (Nanos time = latestTime / 2; const std::uint32_t step : steps) {
        bars.push_back(
            {time, time + step / 2, StringId{step}, static_cast<SliceKind>(step % 5), static_cast<std::uint8_t>(step)});
        readings.push_back({time, step / 7.0, -1.0 * step, step * 1e200});
        links.push_back(
            {static_cast<std::uint32_t>(links.size()), step, static_cast<FlowKind>(step % 6), step % 2 == 0});
        time += step;
    }
    RC_ASSERT(std::get<BarBlock>(decodeBlock(Part::Slices, BarBlock::encode(bars))).bars == bars);
    RC_ASSERT(std::get<ReadingBlock>(decodeBlock(Part::Samples, ReadingBlock::encode(readings))).readings == readings);

    const auto relations = std::get<RelationBlock>(decodeBlock(Part::Relations, RelationBlock::encode(steps, links)));
    RC_ASSERT(relations.parents == steps);
    RC_ASSERT(relations.links == links);

    const auto stored = std::get<TextBlock>(
        decodeBlock(Part::Strings, TextBlock::encode(std::vector<std::string_view>(texts.begin(), texts.end()))));
    RC_ASSERT(stored.count() == texts.size());
    for (std::size_t place = 0; place < texts.size(); ++place)
        RC_ASSERT(std::string(stored.at(place)) == texts[place]);
}

TEST(Case, RunsNothingOfAForeignSchema)
{
    const Scratch scratch;
    const Path original = scratch.open(writeProfile(scratch / "a.db"))->path();
    const auto forged = [&](const char* change) {
        Path path = scratch / "forged.faultline";
        fs::copy_file(original, path, fs::copy_options::overwrite_existing);
        Database(path, Database::Access::Existing).execute(change);
        return path;
    };
    for (const char* change :
         {"ALTER TABLE step_list ADD COLUMN x AS (zeroblob(1e9))", "CREATE INDEX i ON note (hex(uid))",
          "CREATE INDEX i ON note (id) WHERE hex(uid)", "CREATE VIRTUAL TABLE v USING fts5(a)"})
        EXPECT_THAT(errorOf(Case::open(forged(change))), HasSubstr("its schema has code")) << change;
    EXPECT_FALSE(Case::open(forged("DROP TABLE step_list; CREATE VIEW step_list AS SELECT 1 source, x'' steps")));

    const Path triggered = forged("CREATE TRIGGER t AFTER INSERT ON setting BEGIN DELETE FROM source; END");
    CaseWriter(triggered).setSetting("a", "b");
    EXPECT_THAT(required(Case::open(triggered))->captures(), SizeIs(1));
}

TEST(LaneLayout, RefusesNestingPastTheLimit)
{
    const auto layOut = [](std::size_t count) {
        std::uint32_t nextBlock = 0;
        return LaneLayout().layOut(std::vector<DraftSlice>(count, {.time = {0, 10}}), nextBlock);
    };
    EXPECT_THAT(layOut(deepestLane).rows, SizeIs(deepestLane));
    EXPECT_THAT(errorOf(attempt([&] { return layOut(deepestLane + 1); })), HasSubstr("4096"));
}

} // namespace faultline

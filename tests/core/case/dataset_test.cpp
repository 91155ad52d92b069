#include "core/case/building/capture_builder.h"
#include "core/case/file/case_schema.h"
#include "core/case/file/case_writer.h"
#include "core/case/file/datasets.h"
#include "tests/support/fixtures.h"

namespace faultline {

namespace {

EncodedDataset curveOf(int steps, const std::string& valueKey = "value")
{
    DatasetBuilder curve(
        {"curve",
         {{"step", msg("Step"), ColumnType::Identifier}, {valueKey, msg("Value"), ColumnType::Real}, {"remark"}}});
    for (std::int64_t step = 0; step < steps; ++step)
        curve.add({step, step == 1 ? Cell() : Cell(0.5 * static_cast<double>(step)), step == 2 ? Cell("两") : Cell()});
    return curve.encoded();
}

ImportedSource sourceWith(const std::string& name, EncodedDataset dataset)
{
    return {.source = {.kind = "of_a_later_release", .path = name, .origin = name, .fingerprint = "1"},
            .datasets = {std::move(dataset)}};
}

class Datasets : public testing::Test {
protected:
    CasePointer opened() const { return required(Case::open(path)); }

    Scratch scratch;
    Path path = scratch / "a.faultline";
};

TEST_F(Datasets, KeepUnknownCellsApartFromZeroOverManyBlocks)
{
    CaseWriter(path).put(sourceWith("a", curveOf(10'000)));
    const Table table = readDataset(*opened(), "curve");
    ASSERT_THAT(table.rows, SizeIs(10'000));
    EXPECT_EQ(table.columns.at(1).type, ColumnType::Real);
    EXPECT_THAT(query(opened(), "SELECT step, value, remark FROM curve WHERE step IN (0, 1, 2, 9999)"),
                ElementsAre("0|0|null", "1|null|null", "2|1|两", "9999|4999.5|null"));
}

TEST_F(Datasets, OfOneKindAreOneTableWhateverColumnsEachHas)
{
    CaseWriter writer(path);
    writer.put(sourceWith("a", curveOf(1)));
    writer.put(sourceWith("b", curveOf(1, "smoothed")));
    EXPECT_THAT(query(opened(), "SELECT source, value, smoothed FROM curve"), ElementsAre("1|0|null", "2|null|0"));
    EXPECT_THAT(query(opened(), "SELECT * FROM dataset"), ElementsAre("1|curve|1", "2|curve|1"));
}

TEST_F(Datasets, OfAKindThatIsNotKnownComeAlongInAMerge)
{
    CaseWriter(scratch / "other.faultline").put(sourceWith("a", curveOf(5000)));
    CaseWriter(path).copyFrom(scratch / "other.faultline");
    EXPECT_EQ(opened()->sources().at(0).kind, "of_a_later_release");
    EXPECT_THAT(query(opened(), "SELECT count(*) FROM curve"), ElementsAre("5000"));
}

TEST_F(Datasets, HoldNoSecrets)
{
    DatasetBuilder settings({"setting", {{"text"}}});
    settings.add({"HF_TOKEN=hf_abcdefghijklmnopqrstuvwxyz"});
    CaseWriter(path).put(sourceWith("a", settings.encoded()));
    EXPECT_THAT(query(opened(), "SELECT text FROM setting"), ElementsAre(Not(HasSubstr("abcdef"))));
}

TEST_F(Datasets, NeedPlainNames)
{
    EXPECT_THAT(errorOf(attempt([] { DatasetBuilder({"a; DROP", {{"x"}}}); })), HasSubstr("distinct names"));
    EXPECT_THAT(errorOf(attempt([] { DatasetBuilder({"a", {{"x"}, {"x"}}}); })), HasSubstr("distinct names"));
}

EncodedCapture captureOfTwoLanes()
{
    CaptureBuilder builder;
    builder.lane({.name = "first"}).add({10, 20}, builder.strings().intern("a"), SliceKind::Op);
    builder.lane({.name = "second"}).add({30, 40}, builder.strings().intern("b"), SliceKind::Op);
    return builder.seal({.label = "built"}, {1, Progress()});
}

TEST(StreamedSource, IsSeenOnlyOnceItIsFinished)
{
    const Scratch scratch;
    const Path path = scratch / "a.faultline";
    const ImportedSource imported{.source = {sourceKind::profile, "built", "built", "1"},
                                  .capture = captureOfTwoLanes()};

    CaseWriter writer(path);
    writer.writeAhead(imported.capture->blocks, 0);
    EXPECT_THAT(required(Case::open(path))->sources(), IsEmpty());
    EXPECT_THAT(CaseWriter(path).fingerprints(), IsEmpty());

    writer.put(imported);
    EXPECT_THAT(query(required(Case::open(path)), "SELECT name FROM slice"), ElementsAre("a", "b"));
}

TEST(StreamedSource, ThatFailsLeavesItsIdToTheNext)
{
    const Scratch scratch;
    const Path path = scratch / "a.faultline";
    CaseWriter writer(path);
    writer.writeAhead(captureOfTwoLanes().blocks, 0);
    writer.put({.source = {sourceKind::profile, "other", "other", "1"}, .capture = captureOfTwoLanes()});

    EXPECT_THAT(query(required(Case::open(path)), "SELECT id >> 32, name FROM slice"), ElementsAre("1|a", "1|b"));
}

TEST(StreamedSource, OfAWriterThatHasDiedIsRemovedByTheNext)
{
    const Scratch scratch;
    const Path path = scratch / "a.faultline";
    CaseWriter writer(path);
    writer.writeAhead(captureOfTwoLanes().blocks, 0);

    Database file = openCaseFile(path, CaseUse::Write);
    file.execute("UPDATE source SET writer = '1 1 a-host-long-ago'");
    const CaseWriter next(path);
    EXPECT_EQ(file.scalar("SELECT count(*) FROM block"), 0);
}

TEST(StreamedSource, MayNumberItsBlocksInAnyOrder)
{
    CaptureIndex index = CaptureIndex::decode(captureOfTwoLanes().index);
    std::swap(index.tracks[0].rows[0].levels[0].blocks[0].number, index.tracks[1].rows[0].levels[0].blocks[0].number);
    EXPECT_EQ(CaptureIndex::decode(index.encode()).slicePlaces.at(0).track, 1);

    index.tracks[0].rows[0].levels[0].blocks[0].number = 0;
    EXPECT_THAT(errorOf(attempt([&] { CaptureIndex::decode(index.encode()); })), HasSubstr("not valid"));
}

} // namespace

} // namespace faultline

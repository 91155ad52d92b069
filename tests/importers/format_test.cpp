#include "core/base/text.h"
#include "importers/formats.h"
#include "importers/pipeline/importer.h"
#include "tests/support/archives.h"
#include "tests/support/fixtures.h"

namespace faultline {

namespace {

/// A format that the program does not have: a first line "counts", and then a number on each line.
class OwnFormat : public testing::Test {
protected:
    OwnFormat()
    {
        const auto read = [this](const InputPath& file, const ReadContext&, ImportedSource& result) {
            ++reads;
            DatasetBuilder counts({"counts", {{"count", msg("Count"), ColumnType::Count}}});
            forEachLine(readFile(file.path), [&](std::string_view line) {
                if (const std::optional<std::int64_t> count = parseInteger(line))
                    counts.add({*count});
            });
            result.datasets.push_back(counts.encoded());
        };
        formats.insert(formats.begin(),
                       Format{.id = "counts",
                              .recognises = [](const FileHead& file) { return file.text.starts_with("counts\n"); },
                              .readFile = read});
    }

    ImportOutcome importJob()
    {
        Progress progress;
        return importDiscoveries(path, {discover(InputPath::of(scratch / "job"), formats, progress)}, formats,
                                 {.others = OtherSources::Remove}, progress);
    }

    Scratch scratch;
    Path path = scratch / "a.faultline";
    FormatList formats = allFormats();
    std::atomic<int> reads = 0;
};

TEST_F(OwnFormat, IsFoundInFoldersAndArchivesAndIsNoLog)
{
    scratch.write("job/a.log", "counts\n1\n2\n");
    pack(scratch / "job/more.tar.gz", {{"b.txt", "counts\n30\n"}});
    importJob();

    const CasePointer source = required(Case::open(path));
    EXPECT_THAT(query(source, "SELECT sum(count), count(DISTINCT source) FROM counts"), ElementsAre("33|2"));
    EXPECT_THAT(source->bundles(), IsEmpty());

    EXPECT_EQ(importJob().imported, 0);
    EXPECT_THAT(query(required(Case::open(path)), "SELECT sum(count) FROM counts"), ElementsAre("33"));
}

TEST_F(OwnFormat, ANewVersionReadsOnlyItsOwnSourcesAgain)
{
    scratch.write("job/a.txt", "counts\n1\n");
    scratch.write("job/train.log", "step 1/9 loss: 2.5\n");
    EXPECT_EQ(importJob().imported, 2);

    ++formats.front().version;
    const ImportOutcome outcome = importJob();
    EXPECT_EQ(outcome.imported, 1);
    EXPECT_EQ(outcome.reused, 1);
    EXPECT_EQ(reads, 2);
}

} // namespace

} // namespace faultline

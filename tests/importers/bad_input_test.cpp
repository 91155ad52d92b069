#include "core/base/path.h"
#include "tests/support/fixtures.h"
#include "tests/support/profile_fixture.h"

namespace faultline {
namespace {

std::map<Path, std::string> contentsOf(const Path& folder)
{
    std::map<Path, std::string> contents;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        contents[entry.path()] = entry.is_regular_file() ? readFile(entry.path()) : "";
    return contents;
}

} // namespace

TEST(BadInput, NamesTheFileAndTheCause)
{
    const Scratch scratch;
    fs::create_directory(scratch / "empty");
    Database(scratch / "foreign.db", Database::Access::Create).execute("CREATE TABLE customers (name)");
    Database(scratch / "dropped.db", Database::Access::Create).execute("CREATE TABLE t (x); DROP TABLE t");
    scratch.write("text.db", "not a database");
    scratch.write("zero.db", "");
    scratch.write("notes.txt", "buy milk\n");

    const std::map<std::string, std::string> causes = {{"missing", "No such file"},
                                                       {"empty", "the folder is empty"},
                                                       {"foreign.db", "not an Ascend profile"},
                                                       {"dropped.db", "has no tables"},
                                                       {"text.db", "not a SQLite database"},
                                                       {"zero.db", "the file is empty"},
                                                       {"notes.txt", "no Ascend log lines"}};
    for (const auto& [name, cause] : causes)
        EXPECT_THAT(errorOf(scratch.tryOpen({scratch / name})),
                    AllOf(HasSubstr((scratch / name).string() + ": "), HasSubstr(cause)));
    EXPECT_TRUE(fs::is_empty(scratch / "home/cases"));
}

TEST(BadInput, CostsOnlyItself)
{
    const Scratch scratch;
    const CasePointer source = required(
        scratch.tryOpen({scratch / "missing", scratch.write("bad.db", "x"), writeProfile(scratch / "good.db")}));
    EXPECT_THAT(source->captures(), SizeIs(1));
    EXPECT_THAT(warningsOf(source), ElementsAre(HasSubstr("missing"), HasSubstr("bad.db")));
}

TEST(BadInput, ATruncatedDatabaseKeepsWhatCanBeRead)
{
    const Scratch scratch;
    const std::string whole = readFile(
        scratch.writeSmallDemo() /
        "profile/demo-node0_41200_20260302100000000_ascend_pt/ASCEND_PROFILER_OUTPUT/ascend_pytorch_profiler_0.db");
    const std::int64_t all = scratch.open(scratch.write("whole.db", whole))->sliceCount();

    std::int64_t kept = 0;
    for (std::size_t size = 20; size < whole.size(); size += whole.size() / 23) {
        const Result<CasePointer> source = scratch.tryOpen({scratch.write("cut.db", whole.substr(0, size))});
        EXPECT_THAT(source ? warningsOf(*source) : Lines{errorOf(source)},
                    Contains(HasSubstr("cut.db: the file is truncated")))
            << size;
        kept = source ? (*source)->sliceCount() : 0;
        EXPECT_LE(kept, all + 12) << "only wrappers whose steps are lost may be extra";
    }
    EXPECT_GT(kept, all * 3 / 4);
}

TEST(BadInput, MissingTablesAndColumnsAreNamed)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(writeProfile(scratch / "p.db", R"(
        DROP TABLE CONNECTION_IDS; ALTER TABLE CANN_API DROP endNs; ALTER TABLE TASK ADD novelty; CREATE TABLE FUTURE (x);)"));
    EXPECT_THAT(warningsOf(source),
                testing::UnorderedElementsAre(HasSubstr("p.db: table CONNECTION_IDS is missing"),
                                              HasSubstr("CANN_API was skipped: it lacks the column endNs"),
                                              HasSubstr("TASK has unknown columns, which were not read: novelty"),
                                              HasSubstr("not read: FUTURE")));
    EXPECT_THAT(query(source, "SELECT name FROM kernel"), ElementsAre("Mul"));
}

TEST(BadInput, BadRowsAreCounted)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(writeProfile(scratch / "p.db", R"(
        INSERT INTO CANN_API (startNs, endNs, name) VALUES (NULL, 5, 0), ('soon', 5, 0), (9, 5, 0), (0, 1736414119641640110, 0);)"));
    EXPECT_THAT(warningsOf(source),
                ElementsAre(HasSubstr("1 of 7 rows skipped, the first at row 6: the end lies before the start"),
                            HasSubstr("3 of 7 rows skipped, the first at row 4")));
    EXPECT_THAT(query(source, "SELECT count(*) FROM slice WHERE kind = 'api'"), ElementsAre("3"));
}

TEST(Sources, AreNeverWrittenToEvenWithAWriteAheadLog)
{
    const Scratch scratch;
    Database live(writeProfile(scratch / "live.db"), Database::Access::Existing);
    live.execute("PRAGMA journal_mode = WAL; UPDATE RANK_DEVICE_MAP SET rankId = 8");
    scratch.write("odd ?#% folder/p.db", readFile(scratch / "live.db"));
    scratch.write("odd ?#% folder/p.db-wal", readFile(scratch / "live.db-wal"));
    writeProfile(scratch / "odd ?#% folder/plain.db");

    const Path folder = scratch / "odd ?#% folder";
    fs::permissions(folder, fs::perms::owner_write, fs::perm_options::remove);
    const auto before = contentsOf(folder);
    EXPECT_THAT(query(scratch.open(folder), "SELECT rank FROM capture"), ElementsAre("3", "8"));
    EXPECT_EQ(contentsOf(folder), before);
    fs::permissions(folder, fs::perms::owner_write, fs::perm_options::add);
}

TEST(Sources, LinksThatLeadInCirclesEnd)
{
    const Scratch scratch;
    writeProfile(scratch / "job/p.db");
    fs::create_directory_symlink(scratch / "job", scratch / "job/again");
    EXPECT_THAT(scratch.open(scratch / "job")->captures(), SizeIs(1));
}

} // namespace faultline

#include "core/base/bytes.h"
#include "core/case/file/case_copy.h"
#include "core/case/file/case_schema.h"
#include "core/case/file/case_writer.h"
#include "core/case/file/note_store.h"
#include "core/failures/diagnosis.h"
#include "tests/support/fixtures.h"

namespace faultline {

namespace {

class Format1 : public testing::Test {
protected:
    /// Adds a row of the profiler's L2 cache table to the first source, as format 1 stored it.
    Format1()
    {
        ByteWriter row;
        for (const std::int64_t number : {0, 7, 42}) {
            row.number(1);
            row.signedNumber(number);
        }
        row.number(3);
        row.text("MatMul");
        row.number(2);
        row.real(0.25);

        const std::array rows = {row.bytes()};
        Database(path, Database::Access::Existing)
            .prepare("INSERT INTO block SELECT min(id), 8, 8 << 20, ? FROM capture")
            .with(Blob{TextBlock::encode(rows)})
            .run();
    }

    static std::int64_t formatOf(const Path& file)
    {
        return Database(file, Database::Access::Existing).scalar("PRAGMA user_version").value_or(0);
    }

    static void expectWhole(const Path& file)
    {
        const CasePointer source = required(Case::open(file));
        EXPECT_THAT(warningsOf(source), IsEmpty());
        EXPECT_THAT(query(source, "SELECT count(*) FROM slice"), ElementsAre("1515"));
        EXPECT_THAT(query(source, "SELECT stream, task, name, hit_rate, victim_rate FROM vendor_l2_cache"),
                    ElementsAre("7|42|MatMul|0.25|null"));

        const Diagnosis diagnosis = diagnose(*source);
        ASSERT_THAT(diagnosis.faults(), SizeIs(1));
        const Fault& fault = diagnosis.faults().front().aiCore->fault;
        EXPECT_TRUE(fault.metadata) << "only the case still holds what the kernel's file said";
        EXPECT_THAT(fault.cores, Not(IsEmpty()));
        EXPECT_THAT(NoteStore(file).notes(), Contains(testing::Field(&Note::text, HasSubstr("词表不一致"))));
    }

    Scratch scratch;
    Path path = scratch.write("old.faultline", readFile(Path(RELEASED) / "format1.faultline"));
};

TEST_F(Format1, IsReadWholeAndLeftAsItIs)
{
    const std::string before = readFile(path);
    expectWhole(path);
    EXPECT_TRUE(readFile(path) == before);
}

// As root, permissions would not stop a write, so another connection holds the right to write instead.
TEST_F(Format1, IsReadWholeWhereItCannotBeWritten)
{
    fs::permissions(path, fs::perms::owner_read);
    Database other(path, Database::Access::Existing);
    const Result<void> locked = attempt([&] { other.execute("BEGIN IMMEDIATE"); });
    SCOPED_TRACE(errorOf(locked));
    expectWhole(path);
    EXPECT_EQ(formatOf(path), 1);
}

TEST_F(Format1, IsUpgradedByItsFirstWriterUnderAnOpenReader)
{
    const CasePointer reader = required(Case::open(path));
    NoteStore earlier(path);
    const std::size_t notes = earlier.notes().size();

    Note note = Note::about({});
    note.addVersion();
    NoteStore(path).write({{note}});

    EXPECT_EQ(formatOf(path), caseFormatVersion);
    expectWhole(path);
    EXPECT_THAT(earlier.notes(), SizeIs(notes + 1));
    EXPECT_THAT(diagnose(*reader).faults(), SizeIs(1));
}

TEST_F(Format1, HasTheSchemaOfANewCaseOnceItIsUpgraded)
{
    const auto schemaOf = [](const Path& file) {
        const Database database = openOrCreateCaseFile(file);
        Statement row = database.prepare(
            "SELECT s.name, c.name, c.type FROM sqlite_schema s, pragma_table_info(s.name) c ORDER BY 1, cid");
        Lines columns;
        while (row.next())
            columns.push_back(row.text(0) + '.' + row.text(1) + ' ' + row.text(2));
        return columns;
    };
    EXPECT_EQ(schemaOf(path), schemaOf(scratch / "new.faultline"));
}

TEST_F(Format1, NeverGivesTheIdOfARemovedSourceAgain)
{
    Database(path, Database::Access::Existing).execute("UPDATE sqlite_sequence SET seq = 500 WHERE name = 'source'");
    CaseWriter writer(path);
    writer.put({.source = {.origin = "next"}});
    EXPECT_EQ(writer.sources().back().id, 501);
}

TEST_F(Format1, IsSavedAndMergedInTheCurrentFormat)
{
    Progress progress;
    saveCaseAs(path, {}, scratch / "saved.faultline", progress);
    CaseWriter(scratch / "merged.faultline").copyFrom(path);
    NoteStore(scratch / "merged.faultline").merge(path);

    for (const char* name : {"saved.faultline", "merged.faultline"}) {
        EXPECT_EQ(formatOf(scratch / name), caseFormatVersion);
        expectWhole(scratch / name);
    }
    EXPECT_EQ(formatOf(path), 1);
}

TEST_F(Format1, DamageInItsLogsCostsOnlyThese)
{
    Database(path, Database::Access::Existing).execute("UPDATE bundle SET facts = 'broken'");
    const CasePointer source = required(Case::open(path));
    EXPECT_THAT(query(source, "SELECT count(*) FROM slice"), ElementsAre("1515"));
    EXPECT_THAT(warningsOf(source), ElementsAre(HasSubstr("damaged")));
    EXPECT_EQ(diagnose(*source).outcome(), Outcome::Incomplete);
}

} // namespace

} // namespace faultline

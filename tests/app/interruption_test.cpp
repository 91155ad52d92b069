#include "core/base/path.h"
#include "core/case/file/note_store.h"
#include "core/chips/history/history.h"
#include "core/failures/diagnosis.h"
#include "tests/support/log_lines.h"
#include "tests/support/npu_host.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/program.h"

#include <random>

namespace faultline {
namespace {

/// The program is killed, or its disk fills, at a hundred random calls that change a file.
class Interrupted : public ProgramTest, public testing::WithParamInterface<bool> {
protected:
    static constexpr int rounds = 100;

    /// Undisturbed. It learns how many calls there are to choose from.
    void rehearse(const QStringList& arguments)
    {
        ASSERT_EQ(statusOf({QString("FAIL_COUNT=") + (scratch / "count").c_str()}, arguments), 0) << m_output;
        m_callCount = std::stoul(readFile(scratch / "count"));
        ASSERT_GT(m_callCount, 3);
    }

    /// Whether the command says that it is done. Some rounds let it.
    bool isAcknowledged(const QStringList& arguments)
    {
        QStringList variables = {QString("FAIL_AT=%1").arg(1 + m_random() % (m_callCount * 5 / 4))};
        if (GetParam())
            variables << "FAIL_BY_KILL=1";
        const int status = statusOf(variables, arguments);
        if (status != 0 && !GetParam()) {
            EXPECT_EQ(status, 1);
            EXPECT_THAT(m_output, AllOf(HasSubstr((scratch / "").string()), testing::ContainsRegex("full|No space")))
                << variables[0].toStdString();
        }
        m_failureCount += status != 0 ? 1 : 0;
        return status == 0;
    }

    void TearDown() override { EXPECT_GT(m_failureCount, rounds / 3); }

    static void expectSound(const Path& path)
    {
        const Database database(path, Database::Access::Existing);
        Statement check = database.prepare("PRAGMA integrity_check");
        EXPECT_TRUE(check.next() && check.text(0) == "ok");
    }

    Path kept = scratch / "kept.faultline";

private:
    int statusOf(const QStringList& variables, const QStringList& arguments)
    {
        // By name, since LD_PRELOAD cannot hold a path with a blank.
        const Path disk = FAILING_DISK;
        Running running(QStringList{"env", QString("LD_LIBRARY_PATH=") + disk.parent_path().c_str(),
                                    QString("LD_PRELOAD=") + disk.filename().c_str(),
                                    QString("FAULTLINE_HOME=") + (scratch / "home").c_str()} +
                        variables + QStringList{FAULTLINE_PROGRAM} + arguments);
        const int status = running.status();
        m_output = running.output();
        return status;
    }

    std::minstd_rand m_random{1};
    std::size_t m_callCount = 1;
    int m_failureCount = 0;
    std::string m_output;
};

TEST_P(Interrupted, AnUpgradeLeavesAWholeCaseOfEitherFormat)
{
    const std::string released = readFile(Path(RELEASED) / "format1.faultline");
    const QStringList addNote = {"note", "add", kept.c_str(), "--text", "New"};
    scratch.write(kept, released);
    const std::size_t notes = NoteStore(kept).notes().size();
    rehearse(addNote);

    for (int round = 0; round < rounds; ++round) {
        scratch.write(kept, released);
        const bool isDone = isAcknowledged(addNote);

        const Result<CasePointer> opened = Case::open(kept);
        ASSERT_TRUE(opened) << errorOf(opened);
        EXPECT_EQ((*opened)->sliceCount(), 1515);
        EXPECT_THAT(diagnose(**opened).faults(), SizeIs(1));
        EXPECT_GE(NoteStore(kept).notes().size(), notes + (isDone ? 1 : 0));
        expectSound(kept);
    }
}

TEST_P(Interrupted, AnImportKeepsWhatTheCaseHadAndAddsOnlyWholeSources)
{
    writeProfile(scratch / "old/a.db");
    writeProfile(scratch / "new/b.db");
    writeProfile(scratch / "new/c.db");
    scratch.write("new/plog-900_1.log", asPlog(ErrorReport().all()));
    ASSERT_EQ(run({"import", "old", "-o", "before.faultline"}).status, 0);
    const std::string slices = query(scratch.open(scratch / "before.faultline"), "SELECT count(*) FROM slice").at(0);
    const QStringList import = {"import", (scratch / "new").c_str(), "-o", kept.c_str()};
    fs::copy_file(scratch / "before.faultline", kept);
    rehearse(import);

    for (int round = 0; round < rounds; ++round) {
        // Every other round makes a new case.
        const std::size_t earlier = round % 2;
        fs::remove(kept);
        if (earlier > 0)
            fs::copy_file(scratch / "before.faultline", kept);
        const bool isDone = isAcknowledged(import);

        if (earlier > 0 || isDone || (fs::exists(kept) && fs::file_size(kept) > 0)) {
            const Result<CasePointer> opened = Case::open(kept);
            ASSERT_TRUE(opened || (earlier == 0 && !isDone)) << errorOf(opened);
            const Lines counts = opened ? query(*opened, "SELECT count(*) FROM slice GROUP BY id >> 32") : Lines();
            EXPECT_THAT(counts, testing::Each(slices));
            EXPECT_GE(counts.size(), earlier + (isDone ? 2 : 0));
        }

        const ProgramResult again = run(import);
        ASSERT_EQ(again.status, 0) << again.err;
        EXPECT_THAT(scratch.open(kept)->captures(), SizeIs(earlier + 2));
        EXPECT_THAT(warningsOf(scratch.open(kept)), Not(Contains(HasSubstr("interrupted"))));
        expectSound(kept);
    }
}

TEST_P(Interrupted, NoNoteThatWasAcknowledgedIsLostOrComesBack)
{
    ASSERT_EQ(run({"import", writeProfile(scratch / "a.db").c_str(), "-o", kept.c_str()}).status, 0);
    rehearse({"note", "add", kept.c_str(), "--text", "first"});

    std::set<std::string> promised = {"first"};
    for (int round = 0; round < rounds; ++round) {
        const std::vector<Note> before = NoteStore(kept).notes();
        const bool removes = round % 4 == 3 && !before.empty();
        const std::string text = removes ? before.back().text : std::to_string(round);
        promised.erase(text);
        const bool isDone =
            isAcknowledged(removes ? QStringList{"note", "remove", kept.c_str(), QString::number(before.back().id)}
                                   : QStringList{"note", "add", kept.c_str(), "--text", text.c_str()});

        std::set<std::string> stored;
        for (const Note& note : NoteStore(scratch.open(kept)->path()).notes())
            stored.insert(note.text);
        EXPECT_THAT(stored, testing::IsSupersetOf(promised));
        EXPECT_TRUE(!isDone || stored.contains(text) != removes);
        promised = stored;
    }
    expectSound(kept);
}

TEST_P(Interrupted, NoRunThatWasAcknowledgedIsLost)
{
    const auto record = [](int step) {
        return QStringList{"stress",   "record",
                           "--raw",    step % 9 == 0 ? "2" : "0",
                           "--device", QString::number(step % 8),
                           "--step",   QString::number(step)};
    };
    ASSERT_EQ(run(record(0)).status, 0);
    rehearse(record(1));

    std::set<std::int64_t> promised = {0, 1};
    for (int step = 2; step < 2 + rounds; ++step) {
        if (isAcknowledged(record(step)))
            promised.insert(step);

        const History history(scratch.workspace().history());
        std::set<std::int64_t> stored;
        for (const StressRun& one : history.runs({}))
            stored.insert(one.step.value_or(-1));
        std::int64_t counted = 0;
        for (const ChipSummary& chip : history.fleet().chips)
            counted += chip.runCount;
        EXPECT_THAT(stored, testing::IsSupersetOf(promised));
        EXPECT_EQ(counted, stored.size());
    }
    expectSound(scratch.workspace().history());
}

INSTANTIATE_TEST_SUITE_P(By, Interrupted, testing::Bool(),
                         [](const auto& info) { return info.param ? "AKill" : "AFullDisk"; });

} // namespace
} // namespace faultline

#include "core/base/path.h"
#include "core/base/platform/scratch_folder.h"
#include "core/base/platform/whole_file.h"
#include "core/case/file/case_copy.h"
#include "core/case/file/note_store.h"
#include "tests/support/log_lines.h"
#include "tests/support/program.h"

#include <atomic>
#include <thread>

namespace faultline {
namespace {

class StoredData : public ProgramTest {
protected:
    StoredData() { scratch.write("job/plog-900_1.log", plog); }

    void addNote(const QString& path, const QString& text)
    {
        ASSERT_EQ(run({"note", "add", path, "--text", text}).status, 0);
    }

    Lines notesOf(const QString& path)
    {
        Lines texts;
        const nlohmann::json listed = run({"note", "list", path, "--json"}).json();
        for (const nlohmann::json& row : listed["rows"])
            texts.push_back(row["text"]);
        return texts;
    }

    std::size_t faultCountOf(const QStringList& paths)
    {
        return run(QStringList{"diagnose", "--json"} + paths).json()["faults"].size();
    }

    std::string plog = asPlog(ErrorReport().all());
};

TEST_F(StoredData, AFailedImportLeavesWhatTheCaseHeld)
{
    ASSERT_EQ(run({"import", "job", "-o", "job.faultline"}).status, 0);
    fs::remove(scratch / "job/plog-900_1.log");
    run({"import", "job", "-o", "job.faultline"});
    EXPECT_EQ(faultCountOf({"job.faultline"}), 1);
}

TEST_F(StoredData, ASourceThatIsMissingForTheMomentStaysAndIsNamed)
{
    scratch.write("console.log", "step 1/2 loss: 2.5\n");
    ASSERT_EQ(faultCountOf({"job", "console.log"}), 1);
    fs::rename(scratch / "job", scratch / "unmounted");

    const ProgramResult result = run({"diagnose", "job", "console.log", "--json"});
    EXPECT_THAT(result.json()["faults"], SizeIs(1));
    EXPECT_THAT(result.err, HasSubstr("is gone"));
}

TEST_F(StoredData, NoOutputReplacesAnInputOrACase)
{
    const std::string trace = R"([{"ph":"X","name":"a","pid":1,"tid":1,"ts":1,"dur":1}])";
    scratch.write("job/trace_view.json", trace);
    ASSERT_EQ(run({"save", "job", "-o", "case.md"}).status, 0);
    const std::string saved = readFile(scratch / "case.md");

    for (const QStringList& command :
         std::vector<QStringList>{{"export", "job", "-o", "job/trace_view.json"},

                                  {"report", "job", "-o", "case.md"},
                                  {"save", "job", "-o", "job/plog-900_1.log"},
                                  {"compare", "runs", "job", "job", "--junit", "job/plog-900_1.log"}})
        EXPECT_EQ(run(command).status, 1) << command.join(' ').toStdString();
    EXPECT_EQ(readFile(scratch / "job/trace_view.json"), trace);
    EXPECT_EQ(readFile(scratch / "job/plog-900_1.log"), plog);
    EXPECT_TRUE(readFile(scratch / "case.md") == saved);
}

TEST_F(StoredData, NotesFollowARenamedFolderButNotACopy)
{
    addNote("job", "mine");
    fs::copy(scratch / "job", scratch / "copy");
    EXPECT_THAT(notesOf("copy"), IsEmpty());
    fs::rename(scratch / "job", scratch / "renamed");
    EXPECT_THAT(notesOf("renamed"), ElementsAre("mine"));
}

TEST_F(StoredData, SavingOverACaseKeepsItsNotesAndItsRemovals)
{
    addNote("job", "withdrawn");
    ASSERT_EQ(run({"save", "job", "-o", "job.faultline"}).status, 0);
    addNote("job.faultline", "only there");
    ASSERT_EQ(run({"note", "remove", "job.faultline", "1"}).status, 0);

    Progress progress;
    EXPECT_EQ(saveCaseAs(scratch.open(scratch / "job")->path(), {}, scratch / "job.faultline", progress), 1);
    EXPECT_THAT(notesOf("job.faultline"), ElementsAre("only there"));
}

TEST_F(StoredData, NotesThatAreWrittenDuringASaveSurvive)
{
    constexpr std::size_t noteCount = 30;
    const Path target = scratch / "job.faultline";
    const CasePointer source = scratch.open(scratch / "job");
    Progress progress;
    saveCaseAs(source->path(), {}, target, progress);

    std::atomic<bool> isDone = false;
    const std::jthread writer([&] {
        for (std::size_t count = 0; count < noteCount; ++count) {
            Note note = Note::about({});
            note.addVersion();
            EXPECT_EQ(errorOf(attempt([&] { NoteStore(target).write({{note}}); })), "no error");
        }
        isDone = true;
    });
    while (!isDone)
        saveCaseAs(source->path(), {}, target, progress);
    EXPECT_THAT(NoteStore(target).notes(), SizeIs(noteCount));
}

TEST_F(StoredData, AFileThatChangedWithEqualSizeAndTimeIsReadAgain)
{
    const Path log = scratch / "job/plog-900_1.log";
    const fs::file_time_type written = fs::last_write_time(log);
    ASSERT_EQ(faultCountOf({"job"}), 1);
    scratch.write("job/plog-900_1.log", asPlog(ErrorReport{.task = 43}.all()));
    fs::last_write_time(log, written);
    EXPECT_EQ(run({"diagnose", "job", "--json"}).json()["faults"][0]["task"], 43);
}

TEST_F(StoredData, AFileNameThatIsNotUtf8IsWrittenAsGiven)
{
    const Path name = scratch / "\xb1\xa8\xb8\xe6.txt";
    writeWholeFile(name, "text");
    EXPECT_TRUE(fs::exists(name));
}

TEST_F(StoredData, NoMessageAdvisesDeletingADamagedCase)
{
    ASSERT_EQ(run({"save", "job", "-o", "job.faultline"}).status, 0);
    fs::resize_file(scratch / "job.faultline", fs::file_size(scratch / "job.faultline") / 2);
    EXPECT_THAT(run({"info", "job.faultline"}).err, AllOf(HasSubstr("damaged"), Not(HasSubstr("delete"))));
}

TEST(ScratchFolders, OnlyThoseOfKilledProgramsAreRemoved)
{
    const ScratchFolder inUse;
    const Path abandoned = inUse.path().string() + "x";
    fs::copy(inUse.path(), abandoned);

    ScratchFolder::removeAbandoned();
    EXPECT_TRUE(fs::exists(inUse.path()));
    EXPECT_FALSE(fs::exists(abandoned));
}

} // namespace
} // namespace faultline

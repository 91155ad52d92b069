#include "core/base/path.h"
#include "core/case/file/case_copy.h"
#include "core/case/file/case_writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/profile_fixture.h"

namespace faultline {
namespace {

Note editedNote(Note note, const std::string& text)
{
    note.text = text;
    note.addVersion();
    return note;
}

Note newNote(const std::string& text)
{
    return editedNote(Note::about({}), text);
}

Note removedNote(const Note& note)
{
    return editedNote({.uid = note.uid, .versions = note.versions, .isRemoved = true}, "");
}

Lines noteTexts(const Path& path)
{
    Lines texts;
    for (const Note& note : NoteStore(path).notes())
        texts.push_back(std::to_string(note.id) + ' ' + note.text);
    return texts;
}

class Notes : public testing::Test {
protected:
    Notes()
    {
        CaseWriter(mine).fingerprints();
        NoteStore(mine).write({{first}});
        fs::copy_file(mine, theirs);
    }

    Scratch scratch;
    const Path mine = scratch / "mine.faultline";
    const Path theirs = scratch / "theirs.faultline";
    const Note first = newNote("first");
    Progress progress;
};

} // namespace

TEST_F(Notes, AreReadAsTheyWereWritten)
{
    Note note = newNote("第一行\n<b>second</b>");
    note.anchor = {NoteKind::Chart, "title", TimeRange{5, 9}, "origin", 3, "key", 7};
    note.author = "李";
    note.view = {.page = "steps",
                 .choices = {{"rank", "3"}},
                 .timeline = TimelineState{.visible = TimeRange{1, 1772416800001308515},
                                           .captures = {{"a", {.toggledLanes = {"x"}, .offset = -5}}},
                                           .pinned = {{"a", "y"}},
                                           .selection = SelectedSlice{{"a", "y"}, 2, {3, 4}},
                                           .panel = "list",
                                           .criticalPath = HighlightedPath{"a", 7}}};
    note.table = {{msg("A")}, {true}, {{verbatim("1")}}, {msg("n")}};
    note.chart = {std::string("\x89PNG\0x", 6), 10, 20, {{"word", 1, 2, 3, 4}}};
    note.id = NoteStore(mine).write({{note}}).at(0);
    EXPECT_TRUE(NoteStore(mine).notes().at(1) == note);
}

TEST_F(Notes, KeepTheirIdThroughEditsAndNeverPassItOn)
{
    const Note edited = editedNote(first, "edited");
    NoteStore(mine).write({{edited, first, edited}});
    EXPECT_THAT(noteTexts(mine), ElementsAre("1 edited"));

    const Note removed = removedNote(edited);
    NoteStore(mine).write({{removed, newNote("second")}});
    EXPECT_THAT(noteTexts(mine), ElementsAre("2 second"));

    Note restored = first;
    restored.versions = removed.versions;
    NoteStore(mine).write({{editedNote(restored, "back")}});
    EXPECT_THAT(noteTexts(mine), ElementsAre("1 back", "2 second"));
}

TEST_F(Notes, AMergeTakesTheNewerVersionAndAddsNothingTwice)
{
    NoteStore(theirs).write({{editedNote(first, "newer"), newNote("theirs")}, "their report"});
    for (int round = 0; round < 2; ++round)
        NoteStore(mine).merge(theirs);
    EXPECT_THAT(noteTexts(mine), ElementsAre("1 newer", "2 theirs"));
    EXPECT_EQ(NoteStore(mine).read().report, "their report");
}

TEST_F(Notes, AMergeKeepsBothTextsOfANoteThatBothHaveEdited)
{
    const Note theirEdit = editedNote(first, "their edit");
    NoteStore(mine).write({{editedNote(first, "my edit")}, "my report"});
    NoteStore(theirs).write({{theirEdit}, "their report"});
    NoteStore(mine).merge(theirs);
    NoteStore(theirs).write({{editedNote(theirEdit, "their second edit")}});
    NoteStore(mine).merge(theirs);

    EXPECT_THAT(noteTexts(mine), ElementsAre("1 my edit", "2 their second edit"));
    EXPECT_EQ(NoteStore(mine).read().report, "my report");
}

TEST_F(Notes, AMergeNeitherRemovesANoteNorBringsOneBack)
{
    NoteStore(mine).write({{removedNote(first)}});
    NoteStore(mine).merge(theirs);
    NoteStore(theirs).merge(mine);
    EXPECT_THAT(noteTexts(mine), IsEmpty());
    EXPECT_THAT(noteTexts(theirs), ElementsAre("1 first"));
}

TEST_F(Notes, ADamagedOneSaysSoAndCostsNoOther)
{
    NoteStore(mine).write({{newNote("second"), newNote("third")}});
    Database(mine, Database::Access::Existing)
        .execute(
            R"(UPDATE note SET content = '{' WHERE id = 1; UPDATE note SET content = '{"anchor": {"kind": 99}}' WHERE id = 2)");
    EXPECT_THAT(noteTexts(mine), ElementsAre(HasSubstr("damaged"), HasSubstr("damaged"), "3 third"));
}

TEST_F(Notes, ACopyHasWhatWasUnsavedAndNoTraceOfWhatWasRemoved)
{
    const Note secret = newNote(std::string(9000, 'x') + "regretted");
    NoteStore(mine).write({{secret}});
    NoteStore(mine).write({{removedNote(secret)}});
    saveCaseAs(mine, {{newNote("unsaved")}}, theirs, progress);

    EXPECT_THAT(noteTexts(theirs), ElementsAre("1 first", "3 unsaved"));
    EXPECT_THAT(readFile(theirs), Not(HasSubstr("regretted")));
    EXPECT_THAT(noteTexts(mine), ElementsAre("1 first"));
}

TEST_F(Notes, ACopyReplacesNothingButACase)
{
    const Path letter = scratch.write("letter.txt", "Dear vendor");
    EXPECT_THAT(errorOf(attempt([&] { saveCaseAs(mine, {}, letter, progress); })),
                HasSubstr("is not a Faultline case"));
    EXPECT_EQ(readFile(letter), "Dear vendor");
    EXPECT_THAT(errorOf(attempt([&] { saveCaseAs(mine, {}, scratch / "no/copy.faultline", progress); })),
                HasSubstr("no/copy.faultline: cannot be written: No such file"));
}

TEST_F(Notes, AnAutomaticCaseThatHasOneIsNeverPruned)
{
    const Workspace tight(scratch / "home", 1);
    const auto open = [&](const std::string& name) {
        writeProfile(scratch / name);
        return required(tight.open({scratch / name}, progress))->path();
    };
    const Path annotated = open("a.db");
    NoteStore(annotated).write({{first}});
    const Path plain = open("b.db");
    open("c.db");

    EXPECT_TRUE(fs::exists(annotated));
    EXPECT_FALSE(fs::exists(plain));
}

} // namespace faultline

#include "core/case/file/case_copy.h"
#include "core/case/file/case_schema.h"
#include "core/failures/catalogue/pattern_hints.h"
#include "core/failures/diagnosis.h"
#include "core/failures/scan/catalogue_check.h"
#include "tests/support/fixtures.h"
#include "tests/support/log_lines.h"

namespace faultline {

namespace {

Lines textsOf(const ImportReport& mistakes)
{
    Lines texts;
    for (const ImportNote& mistake : mistakes)
        texts.push_back(mistake.withFile().english());
    return texts;
}

TEST(BuiltInCatalogue, HasNoMistakesAndAllItsExamplesHold)
{
    std::vector<CatalogueFile> files = builtInCatalogueFiles();
    for (CatalogueFile& file : files)
        file.isUsers = true; // Those get every check.

    const auto catalogue = std::make_shared<const Catalogue>(files);
    EXPECT_THAT(textsOf(catalogue->mistakes()), IsEmpty());
    EXPECT_THAT(textsOf(checkExamples(catalogue, ExamplesOf::Everyone)), IsEmpty());

    ASSERT_THAT(catalogue->signatures(), Not(IsEmpty()));
    for (const Signature& signature : catalogue->signatures()) {
        SCOPED_TRACE(signature.place);
        EXPECT_THAT(signature.examples.matching, Not(IsEmpty())) << "it needs a line under matches";
        EXPECT_THAT(signature.examples.others, Not(IsEmpty())) << "it needs a line under does_not_match";
        for (const auto& texts : {{signature.title}, signature.summaries, signature.advice, signature.against}) {
            for (const CatalogueText& text : texts)
                EXPECT_NE(catalogue->inChinese(text.pattern), "") << "[signature.zh] lacks: " << text.pattern;
        }
    }
}

TEST(PatternHints, AreTheRarestTextsThatEveryMatchHolds)
{
    EXPECT_THAT(hintsOfPattern(R"((?:error|ret) code \S* ?507013)"), ElementsAre("507013"));
    EXPECT_THAT(hintsOfPattern(R"(Disk \w+ is FULL NOW|quota)"),
                testing::UnorderedElementsAre(" is full now", "quota"));
    EXPECT_THAT(hintsOfPattern(R"(disk full|\d+)"), IsEmpty());
}

constexpr const char* diskEntry = R"toml(
[[signature]]
id = "scratch_full"
patterns = 'cannot write shard (?P<shard>\d+)'
details = 'File "(?P<script>[^"]+)"'
layer = "host"
blame = "software"
title = "Scratch disk full"
summary = ["Shard {shard} did not fit, in {script}.", "Shard {shard} did not fit."]
advice = ["Clean /scratch.", "Look at {script}."]
matches = "cannot write shard 7"
)toml";

class UserCatalogue : public testing::Test {
protected:
    UserCatalogue() { setUserCatalogueFolder(scratch / "catalogue"); }

    ~UserCatalogue() override { setUserCatalogueFolder({}); }

    void writeEntries(const std::string& text) const { scratch.write("catalogue/mine.toml", text); }

    Lines mistakesIn(const std::string& text) const
    {
        writeEntries(text);
        return textsOf(diagnoseText("step 1/2 loss: 2.5\n").catalogueMistakes);
    }

    Scratch scratch;
};

TEST_F(UserCatalogue, ASavedCaseGainsASignatureThatIsAddedLater)
{
    const Path saved = scratch / "saved.faultline";
    Progress progress;
    saveCaseAs(scratch.open(scratch.write("train.log", "step 1/2 loss: 2.5\ncannot write shard 7\n"))->path(), {},
               saved, progress);
    fs::remove(scratch / "train.log");
    const auto keyInCase = [&] {
        const Database file = openCaseFile(saved, CaseUse::Read);
        Statement row = file.prepare("SELECT scan_key FROM bundle_file");
        return row.next() ? row.text(0) : "";
    };
    ASSERT_EQ(diagnose(*required(Case::open(saved))).outcome(), Outcome::NoneSeen);

    writeEntries(diskEntry);
    const Failure failure = problemAt(diagnose(*required(Case::open(saved))), 0);
    EXPECT_EQ(failure.verdict.family, "scratch_full");
    EXPECT_EQ(failure.verdict.summary.english(), "Shard 7 did not fit.");
    EXPECT_THAT(failure.verdict.nextSteps, SizeIs(1)) << "advice with an unknown fact is left out";
    EXPECT_THAT(keyInCase(), HasSubstr(currentCatalogue()->hash()));
}

TEST_F(UserCatalogue, DetailsComeFromTheRecordOfTheSameRank)
{
    writeEntries(diskEntry);
    const Failure failure = problemAt(diagnoseText("[rank1]: Traceback (most recent call last):\n"
                                                   "[rank0]: Traceback (most recent call last):\n"
                                                   "[rank1]:   File \"save.py\", line 3, in save\n"
                                                   "[rank0]:   File \"other.py\", line 9, in main\n"
                                                   "[rank1]: OSError: cannot write shard 12\n"),
                                      0);
    EXPECT_EQ(failure.verdict.summary.english(), "Shard 12 did not fit, in save.py.");
    EXPECT_EQ(failure.rank, 1);
}

TEST_F(UserCatalogue, ADialectKeepsAnEntryToItsLinesAndToThoseWithoutAHead)
{
    writeEntries(std::string(diskEntry) + "dialect = 'dmesg'\n");
    EXPECT_THAT(diagnoseText("[ 5123.401210] cannot write shard 1\n").failures, SizeIs(1));
    EXPECT_THAT(diagnoseText("cannot write shard 1\n").failures, SizeIs(1));
    EXPECT_THAT(diagnoseText("May  8 09:56:25 node7 backup[12]: cannot write shard 1\n").failures, IsEmpty());
}

TEST_F(UserCatalogue, AnEchoCountsOnlyWithoutItsCause)
{
    writeEntries(std::string(diskEntry) + "echo_of = ['out_of_memory']\n");
    EXPECT_EQ(problemAt(diagnoseText("cannot write shard 1\n"), 0).verdict.confidence, Confidence::Possible);
    const Diagnosis both = diagnoseText("RuntimeError: NPU out of memory.\ncannot write shard 1\n");
    ASSERT_THAT(both.failures, SizeIs(1));
    EXPECT_EQ(both.failures[0].verdict.family, "out_of_memory");
}

TEST_F(UserCatalogue, IgnoredLinesAreNoFailureAndAreCounted)
{
    const std::string log = "step 1/2 loss: 2.5\nTraceback (most recent call last):\n  File \"a.py\", line 1, in "
                            "f\nConnectionError: the dashboard is down\n";
    ASSERT_EQ(diagnoseText(log).outcome(), Outcome::Failed);

    writeEntries("[[ignore]]\npatterns = ['the dashboard is down']\n");
    const Diagnosis diagnosis = diagnoseText(log);
    EXPECT_EQ(diagnosis.outcome(), Outcome::NoneSeen);
    EXPECT_THAT(diagnosis.headline().english(), HasSubstr("ignores 1 line"));
    EXPECT_EQ(diagnoseText(log + "KeyError: 'x'\n").outcome(), Outcome::Failed);
}

TEST_F(UserCatalogue, AMistakeIsNamedWithItsFileAndLine)
{
    const std::string start = "[[signature]]\nid = 'a'\ntitle = 'A'\n";
    EXPECT_THAT(mistakesIn("\n\nid = = 3\n"),
                ElementsAre(AllOf(HasSubstr("mine.toml:3:"), HasSubstr("not valid TOML"))));
    EXPECT_THAT(mistakesIn(start + "patterns = [\n'fine words',\n'open (']\n"),
                ElementsAre(AllOf(HasSubstr("mine.toml:6:"), HasSubstr("regular expression"))));
    EXPECT_THAT(mistakesIn(start + "pattern = 'fine words'\n"),
                ElementsAre(AllOf(HasSubstr("mine.toml:4:"), HasSubstr("key pattern is not known"))));
    EXPECT_THAT(mistakesIn(start + "patterns = '.*'\n"), ElementsAre(HasSubstr("four plain characters")));
    EXPECT_THAT(mistakesIn(start + "patterns = 'fine words'\nsummary = 'Of {size}.'\n"),
                ElementsAre(AllOf(HasSubstr("mine.toml:5:"), HasSubstr("group called size"))));
    EXPECT_THAT(mistakesIn(start + "patterns = 'fine words'\nsummary = 'S.'\nmatches = 'other words'\n"),
                ElementsAre(AllOf(HasSubstr("mine.toml:1:"), HasSubstr("does not match its example"))));
}

TEST_F(UserCatalogue, AMistakeThatIsValidTomlDoesNotPass)
{
    const std::string start = "[[signature]]\nid = 'a'\ntitle = 'A'\npatterns = 'fine words (?P<size>.+)'\n";
    EXPECT_THAT(mistakesIn(start + "summary = 'Of {Size}.'\n"), ElementsAre(HasSubstr("group called Size")));
    EXPECT_THAT(mistakesIn(start + "summary = '\xB4\xC5\xC5\xCC'\n"),
                ElementsAre(AllOf(HasSubstr("mine.toml:5:"), HasSubstr("UTF-8"))));
    EXPECT_THAT(mistakesIn(start + "summary = 'S.'\n[[signature.zh]]\ntitle = 'B'\n"),
                ElementsAre(AllOf(HasSubstr("mine.toml:6:"), HasSubstr("[signature.zh]"))));
    EXPECT_THAT(mistakesIn(start + "summary = 'S.'\necho_of = 'nonesuch'\n"),
                ElementsAre(HasSubstr("no entry has that kind")));
    EXPECT_THAT(mistakesIn("title = 'A'\nid = 'a'\n"),
                ElementsAre(AllOf(HasSubstr("mine.toml:1:"), HasSubstr("[[signature]]"))));
}

TEST_F(UserCatalogue, AMistakeCostsOnlyItsEntryAndRulesNoFailureOut)
{
    writeEntries(std::string("[[signature]]\nid = 'out_of_memory'\n") + diskEntry);
    EXPECT_EQ(problemAt(diagnoseText("cannot write shard 1\n"), 0).verdict.family, "scratch_full");
    EXPECT_EQ(diagnoseText("step 1/2 loss: 2.5\n").outcome(), Outcome::Incomplete);
}

} // namespace

} // namespace faultline

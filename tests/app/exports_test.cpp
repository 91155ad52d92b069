#include "app/demo/demo.h"
#include "core/base/path.h"
#include "tests/support/program.h"

#include <QStandardPaths>

namespace faultline {

namespace {

constexpr std::array sameInEveryExport = {
    "SELECT t.rank, t.device, t.layer, t.name, ts, dur, depth, kind, s.name FROM slice s JOIN track t ON t.id = "
    "track_id ORDER BY 1, 3, 4, 5, 7",
    "SELECT rank, device, stream, task, ts, dur, name, type, core FROM kernel ORDER BY rank, ts",
    "SELECT ts, key, value FROM kernel JOIN arg USING (slice_id) WHERE key GLOB 'ai*' OR key GLOB '*put *' OR key GLOB "
    "'*Block*' ORDER BY 1, 2, 3",
    "SELECT f.kind, a.ts, a.name, b.ts, b.name FROM flow f JOIN slice a ON a.id = slice_out JOIN slice b ON b.id = "
    "slice_in ORDER BY 1, 2, 3, 4",
    "SELECT rank, domain, name, ts, dur, device_ts, device_dur FROM mstx ORDER BY rank, ts",
    "SELECT rank, step, ts, dur FROM step ORDER BY rank, step",
    "SELECT rank, name, bytes FROM allocation ORDER BY 1, 2, 3"};

void expectSameRows(const CasePointer& one, const CasePointer& other)
{
    for (const char* sql : sameInEveryExport) {
        const Lines rows = query(one, sql);
        EXPECT_THAT(rows, Not(IsEmpty())) << sql;
        EXPECT_TRUE(rows == query(other, sql)) << sql;
    }
}

} // namespace

class Exports : public ProgramTest {
protected:
    void shell(const QString& script) const
    {
        QProcess process;
        process.setWorkingDirectory((scratch / "").c_str());
        process.start("sh", {"-ec", script, "sh", FAULTLINE_PROGRAM});
        process.waitForFinished(-1);
        ASSERT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
    }

    Path writeTextDemo() const
    {
        Progress progress;
        required(writeDemo(scratch / "text", {.ranks = 2, .steps = 2, .asText = true}, progress));
        return scratch / "text";
    }
};

TEST_F(Exports, TheDemoIsTheSameAsDatabaseAndAsText)
{
    const CasePointer text = scratch.open(writeTextDemo());

    expectSameRows(scratch.open(scratch.writeSmallDemo()), text);
    EXPECT_THAT(warningsOf(text), IsEmpty());
}

TEST_F(Exports, AnArchiveOfAClusterIsTheSameAsItsFolderAndIsUnpackedOnce)
{
    for (const Path& folder : {scratch.writeSmallDemo(), writeTextDemo()}) {
        const QString name = folder.filename().c_str();
        shell(QString("tar czf %1.tgz %1").arg(name));

        const CasePointer packed = scratch.open(folder.string() + ".tgz");
        expectSameRows(scratch.open(folder), packed);
        EXPECT_TRUE(packed->isSynthetic());
        EXPECT_THAT(warningsOf(packed), IsEmpty());
        EXPECT_THAT(packed->sources().front().path, HasSubstr(".tgz/" + name.toStdString() + "/profile/"));

        EXPECT_EQ(run({"diagnose", name + ".tgz", "--json"}).json()["faults"].size(), 1);
        EXPECT_EQ(run({"import", name + ".tgz", "-o", packed->path().c_str(), "--json"}).json()["imported"], 0);
    }
}

TEST_F(Exports, EachFileOfACaptureMayBeCompressed)
{
    const CasePointer plain = scratch.open(writeTextDemo());
    shell("cp -r text/profile packed; gzip -r packed");

    expectSameRows(plain, scratch.open(scratch / "packed"));
}

TEST_F(Exports, ImportingOneFileOfACaptureReplacesNothing)
{
    writeTextDemo();
    shell(R"("$1" import text -o c.faultline; "$1" import text/profile/*41200*/*/memory_record.csv -o c.faultline)");

    EXPECT_EQ(scratch.open(scratch / "c.faultline")->sliceCount(), scratch.open(scratch / "text")->sliceCount());
}

TEST_F(Exports, ACompressedTraceThatIsCutKeepsItsStart)
{
    writeTextDemo();
    shell("cat text/profile/*41200*/*/trace_view.json > t.json; gzip -k t.json; head -c 40000 t.json.gz > cut.json.gz");

    EXPECT_EQ(scratch.open(scratch / "t.json.gz")->sliceCount(), scratch.open(scratch / "t.json")->sliceCount());
    const CasePointer cut = scratch.open(scratch / "cut.json.gz");
    EXPECT_THAT(query(cut, "SELECT count(*) > 50 FROM kernel"), ElementsAre("1"));
    EXPECT_THAT(warningsOf(cut), Contains(HasSubstr("cut off")));
}

TEST_F(Exports, AnExportedTraceHoldsEverySliceAndFlowToTheNanosecond)
{
    const CasePointer demo = scratch.open(scratch.writeSmallDemo());
    ASSERT_EQ(run({"export", "demo", "-o", "all.json.gz"}).status, 0);

    const CasePointer again = scratch.open(scratch / "all.json.gz");
    for (const char* sql :
         {"SELECT name, ts, dur FROM slice ORDER BY 2, 3, 1", "SELECT ts, value FROM counter ORDER BY 1, 2",
          "SELECT a.ts, b.ts FROM flow JOIN slice a ON a.id = slice_out JOIN slice b ON b.id = slice_in ORDER BY 1, 2"})
        EXPECT_TRUE(query(demo, sql) == query(again, sql)) << sql;
}

TEST_F(Exports, SlicesThatOverlapGoOnThreadsOfTheirOwn)
{
    scratch.write(
        "t.json",
        R"([{"ph":"X","name":"a \"<b>","ts":0,"dur":10},{"ph":"X","name":"b","ts":5,"dur":10},{"ph":"X","name":"in b","ts":11,"dur":1},{"ph":"X","name":"c","ts":20,"dur":1}])");
    run({"export", "t.json", "-o", "out.json"});

    std::map<std::string, int> threads;
    const nlohmann::json trace = nlohmann::json::parse(readFile(scratch / "out.json"));
    for (const nlohmann::json& event : trace["traceEvents"])
        threads[event["name"]] = event.value("tid", 0);

    EXPECT_EQ(threads.at("a \"<b>"), threads.at("c"));
    EXPECT_EQ(threads.at("b"), threads.at("in b"));
    EXPECT_NE(threads.at("b"), threads.at("c"));
    EXPECT_THAT(run({"export", "t.json", "-o", "t.json"}).err, HasSubstr("one of the sources"));
}

TEST_F(Exports, ExportKeepsToTheChosenRanksAndRange)
{
    const CasePointer demo = scratch.open(scratch.writeSmallDemo());
    const Nanos start = demo->time().value().begin;

    const ProgramResult result = run({"export", "--rank", "1", "demo", "--from", "5ms", "--to",
                                      QString::number(start + 40'000'000), "-o", "part.json", "--json"});

    EXPECT_THAT(query(demo, "SELECT count(*) FROM slice JOIN track ON track.id = track_id WHERE rank = 1 AND ts <= " +
                                std::to_string(start + 40'000'000) +
                                " AND ts + dur >= " + std::to_string(start + 5'000'000)),
                ElementsAre(result.json()["slices"].dump()));
    EXPECT_THAT(run({"export", "demo", "--rank", "9", "-o", "x.json"}).err, HasSubstr("no rank 9"));
    EXPECT_THAT(run({"export", "demo", "--to", "200", "-o", "x.json"}).err, HasSubstr("with a unit"));
    EXPECT_EQ(run({"export", "demo", "-o", "x.txt"}).status, 2);
}

TEST_F(Exports, NodesWithOneNameAndPathStayApartInAMerge)
{
    for (const QString node : {"1", "22"}) {
        scratch.write("t.json", R"([{"ph":"X","name":"a","dur":1,"ts":)" + node.toStdString() + "}]");
        run({"import", "t.json", "-o", node + ".faultline"});
        run({"import", node + ".faultline", "-o", "one-by-one.faultline"});
    }

    EXPECT_EQ(scratch.open(scratch / "one-by-one.faultline")->sliceCount(), 2);
    for (int round = 0; round < 2; ++round)
        EXPECT_EQ(run({"import", "1.faultline", "22.faultline", "-o", "all.faultline", "--json"}).json()["slices"], 2);
}

TEST_F(Exports, CasesThatGnuParallelImportedMergeWithoutTheirSources)
{
    if (QStandardPaths::findExecutable("parallel").isEmpty())
        GTEST_SKIP() << "GNU parallel is not installed";

    const CasePointer whole = scratch.open(scratch.writeSmallDemo());
    shell(
        R"(HOME=$PWD parallel --halt now,fail=1 -q "$1" import {} -o {/}.faultline ::: demo/profile/*; rm -r demo; "$1" import ./*_pt.faultline -o all.faultline)");

    expectSameRows(whole, scratch.open(scratch / "all.faultline"));
}

} // namespace faultline

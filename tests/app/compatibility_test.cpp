#include "core/base/path.h"
#include "core/base/text.h"
#include "core/case/query/sql/sql_session.h"
#include "tests/support/compared_files.h"
#include "tests/support/msprobe_fixture.h"
#include "tests/support/npu_host.h"
#include "tests/support/program.h"

namespace faultline {
namespace {

using Json = nlohmann::json;
using Names = std::set<std::string>;

/// Holds this release to what earlier ones have stored and offered. A file in `tests/released` only ever gains lines.
class Released : public ProgramTest {
protected:
    static void expectListed(const std::string& file, const Names& offered)
    {
        Names listed;
        forEachLine(readFile(Path(RELEASED) / file), [&](std::string_view line) { listed.emplace(line); });
        std::string gone;
        std::string added;
        for (const std::string& name : listed)
            gone += offered.contains(name) ? "" : name + '\n';
        for (const std::string& name : offered)
            added += listed.contains(name) ? "" : name + '\n';
        EXPECT_TRUE(gone.empty()) << "Scripts rely on these:\n" << gone;
        EXPECT_TRUE(added.empty()) << "Add these to " << file << ":\n" << added;
    }

    static void addKeys(const Json& value, const std::string& path, Names& keys)
    {
        for (const auto& [key, inner] : value.items()) {
            if (value.is_object())
                keys.insert(path + '.' + key);
            if (inner.is_structured())
                addKeys(inner, value.is_object() ? path + '.' + key : path + "[]", keys);
        }
    }

    void addOptions(const QStringList& command, Names& options) const
    {
        const QString words = QString::fromStdString(run(QStringList{"__complete"} + command).out);
        for (const QString& word : words.split('\n', Qt::SkipEmptyParts)) {
            options.insert((command + QStringList{word}).join(' ').toStdString());
            if (!word.startsWith('-'))
                addOptions(command + QStringList{word}, options);
        }
    }

    void copyStored(const char* name, const Path& target) const
    {
        scratch.write(target, readFile(Path(RELEASED) / name));
    }
};

/// The parameter names a stored case. All hold the same job, faults and notes.
class ReleasedCase : public Released, public testing::WithParamInterface<const char*> {};

INSTANTIATE_TEST_SUITE_P(EachFormat, ReleasedCase, testing::Values("format1", "format2"),
                         [](const auto& test) { return std::string(test.param); });

TEST_P(ReleasedCase, OpensWhole)
{
    copyStored((std::string(GetParam()) + ".faultline").c_str(), "old.faultline");
    const CasePointer source = scratch.open(scratch / "old.faultline");
    EXPECT_THAT(warningsOf(source), IsEmpty());
    EXPECT_THAT(
        query(source,
              "SELECT (SELECT count(*) FROM slice), (SELECT sum(dur) FROM kernel), (SELECT count(*) FROM flow), "
              "(SELECT count(*) FROM arg), (SELECT count(*) FROM counter), (SELECT count(*) FROM allocation), (SELECT "
              "count(*) FROM mstx), (SELECT count(*) FROM step)"),
        ElementsAre("1515|98513882|505|4230|498|70|13|2"));

    const Json fault = run({"diagnose", "old.faultline", "--json"}).json()["faults"][0];
    EXPECT_EQ(fault["op"], "GatherV3");
    EXPECT_EQ(fault["launch"]["rank"], 0);
    EXPECT_THAT(run({"note", "list", "old.faultline"}).out,
                AllOf(HasSubstr("词表不一致"), HasSubstr("A slow stretch")));
    EXPECT_EQ(run({"note", "add", "old.faultline", "--text", "New"}).status, 0);
    EXPECT_EQ(run({"import", "old.faultline", "-o", "merged.faultline"}).status, 0);
}

TEST_F(Released, AHistoryOfFormat1OpensWhole)
{
    copyStored("format1-history.db", "home/history.db");
    const Json chip = run({"stress", "show", "--chip", "SYNTHETIC1", "--json"}).json();
    EXPECT_EQ(std::tuple(chip["assessment"], chip["runs"], chip["faults"], chip["note"]),
              std::tuple("faulty", 2, 1, "Request 12"));
    const Json run2 =
        run({"stress", "history", "--verdict", "hardware_fault", "--with-output", "--json"}).json()["rows"][0];
    EXPECT_EQ(std::tuple(run2["time"], run2["raw"], run2["version"], run2["temp_c"], run2["output"]),
              std::tuple("2026-01-03T10:00:00+08:00", "2", "2.7.1", 61, "Made-up output\n"));
    EXPECT_THAT(run({"stress", "history", "--by", "fault"}).out, HasSubstr("is out of range"));
    EXPECT_EQ(run({"stress", "record", "--raw", "0", "--host", "npu7", "--device", "0"}).status, 0);
}

// As root, permissions would not stop a write, so another connection holds the right to write too.
TEST_F(Released, AHistoryOfFormat1IsReadWhereItCannotBeWritten)
{
    copyStored("format1-history.db", "home/history.db");
    fs::permissions(scratch / "home/history.db", fs::perms::owner_read);
    Database other(scratch / "home/history.db", Database::Access::Existing);
    SCOPED_TRACE(errorOf(attempt([&] { other.execute("BEGIN IMMEDIATE"); })));

    const Json chip = run({"stress", "show", "--chip", "SYNTHETIC1", "--json"}).json();
    EXPECT_EQ(std::tuple(chip["assessment"], chip["runs"], chip["faults"]), std::tuple("faulty", 2, 1));
}

TEST_F(Released, CommandsAndOptionsStay)
{
    Names options;
    addOptions({}, options);
    expectListed("options.txt", options);
}

TEST_F(Released, SqlTablesAndColumnsStay)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    Names columns;
    std::vector<std::string> tables = SqlSession(scratch.open(demo.toStdString())).tableNames();
    tables.insert(tables.end(), {"dataset", "fault", "note"});
    for (const std::string& table : tables) {
        const std::string header =
            run({"query", demo, "--format", "csv", "--sql", ("SELECT * FROM " + table + " LIMIT 0").c_str()}).out;
        for (const std::string_view column : split(trimmed(header), ','))
            columns.insert(table + '.' + std::string(column));
    }
    const Json listed = run({"query", demo, "--tables", "--json"}).json();
    for (const Json& row : listed["rows"]) {
        const std::string names = row["columns"];
        for (const std::string_view column : split(names, ','))
            columns.insert(row["table"].get<std::string>() + '.' + std::string(trimmed(column)));
    }
    expectListed("sql.txt", columns);
}

TEST_F(Released, JsonKeysStay)
{
    NpuHost host(scratch, false);
    host.installTorchNpu("2.7.1");
    host.behave("idle");
    fs::create_symlink(host.demo(), scratch / "job");
    fs::create_symlink(NpuHost::job().toStdString(), scratch / "train");
    scratch.write("a.npy", npyOf<float>({1, 2}, "2,"));
    scratch.write("a.txt", graphOf({{"a", "Add"}}));
    scratch.write("b.txt", graphOf({{"a", "Mul"}}));
    scratch.write("good/dump.json", dumpJsonOf({dumpedCall("Torch.exp.0.forward", "1", "2")}));
    scratch.write("bad/dump.json", dumpJsonOf({dumpedCall("Torch.exp.0.forward", "1", "NaN")}));
    scratch.write("table.json", R"({"version": "1.0", "server_list": []})");

    run({"demo", "--cluster", "--ranks", "16", "-o", "cluster"});
    for (const char* cause : {"stage_imbalance", "expert_imbalance", "out_of_memory", "kernel", "requests", "diverged"})
        run({"demo", "--plant", cause, "-o", cause});

    Names keys;
    forEachLine(readFile(Path(RELEASED) / "commands.txt"), [&](std::string_view line) {
        QStringList words = QProcess::splitCommand(QString::fromUtf8(line.data(), std::ssize(line)));
        words.insert(words.contains("--") ? words.indexOf("--") : words.size(), "--json");
        const ProgramResult result = run(words);
        ASSERT_TRUE(Json::accept(result.out)) << line << '\n' << result.err;
        addKeys(result.json(), std::string(line) + " => ", keys);
    });
    expectListed("json_keys.txt", keys);
}

} // namespace
} // namespace faultline

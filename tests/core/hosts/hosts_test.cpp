#include "core/base/path.h"
#include "core/hosts/devices/npu_smi.h"
#include "tests/support/capture_test.h"

namespace faultline {
namespace {

using Json = nlohmann::json;

class Dcmi : public ProgramTest {
protected:
    Dcmi() { host.installDcmi(); }

    Json chipsOf(const std::string& behaviour, const QStringList& options = {})
    {
        host.behave(behaviour);
        last = run(QStringList{"devices", "--json"} + options);
        return last.status == 0 ? last.json()["rows"] : Json();
    }

    NpuHost host{scratch, false};
    ProgramResult last;
};

TEST_F(Dcmi, ReadsAnA2InItsUnitsThoughCallsTimeOut)
{
    const Json chips = chipsOf("flaky");
    ASSERT_THAT(chips, SizeIs(8)) << last.err;
    const Json expected = {{"name", "910B3"},       {"health", "OK"},           {"power_w", 93.5},
                           {"temp_c", 41},          {"aicore_pct", 57},         {"hbm_used_mb", 3161},
                           {"hbm_total_mb", 65536}, {"bus_id", "0000:C1:00.0"}, {"ecc_single", 4}};
    for (const auto& [key, value] : expected.items())
        EXPECT_EQ(chips[0][key], value) << key;
    EXPECT_THAT(chips[0]["pids"], SizeIs(64));
}

TEST_F(Dcmi, KnowsTheOtherFamilies)
{
    const Json duo = chipsOf("duo");
    ASSERT_THAT(duo, SizeIs(6));
    EXPECT_EQ(duo[4]["card"], 32768);
    EXPECT_EQ(duo[4]["power_w"], 42.8);
    EXPECT_TRUE(duo[2]["temp_c"].is_null() && duo[4]["hbm_total_mb"].is_null() && duo[5]["power_w"].is_null());

    EXPECT_THAT(chipsOf("a3"), SizeIs(16));
    EXPECT_EQ(chipsOf("container")[0]["physical_id"], 5);
    EXPECT_EQ(chipsOf("950")[1]["hbm_total_mb"], 65536);
    EXPECT_EQ(chipsOf("long-name")[0]["name"], std::string(32, 'N'));
}

TEST_F(Dcmi, A950HasItsDieIdAndDriverVersion)
{
    EXPECT_THAT(chipsOf("950")[1]["die_id"].dump(), HasSubstr("00000950-00000001"));
    EXPECT_THAT(run({"devices"}).out, HasSubstr("25.7.0"));
}

TEST_F(Dcmi, ProcessesThatCannotBeReadAreNotTakenForNone)
{
    chipsOf("unreadable-process");
    EXPECT_THAT(last.err, HasSubstr("The processes of chip 0 cannot be read"));
}

TEST_F(Dcmi, DecodesHealthAndOutlivesADriverInTrouble)
{
    EXPECT_EQ(chipsOf("ill")[1]["health"], "Alarm");
    EXPECT_THAT(chipsOf("ill", {"--by", "code"}), SizeIs(128));
    EXPECT_THAT(last.out, AllOf(HasSubstr("0x80e01801"), HasSubstr("node type=HBM"), HasSubstr("ECC")));
    EXPECT_EQ(chipsOf("vanishes")[3]["health"], "UNKNOWN");

    EXPECT_THAT(chipsOf("hangs", {"--timeout", "3"}), SizeIs(3));
    EXPECT_THAT(last.err, HasSubstr("stopped answering at chip 2"));
    chipsOf("held");
    EXPECT_THAT(last.err, AllOf(HasSubstr("container"), HasSubstr("-8020")));
}

using Hosts = HostTest;
INSTANTIATE_TEST_SUITE_P(On, Hosts, testing::Bool(), placeName);

TEST_P(Hosts, ReadChipsThroughNpuSmi)
{
    const auto devices = [this](const std::string& behaviour) {
        host->behave(behaviour);
        return run(QStringList{"devices", "--json", "--timeout", behaviour == "hangs" ? "4" : "30"} + hostOption());
    };
    const Json chips = devices("").json()["rows"];
    EXPECT_EQ(chips[0]["hbm_used_mb"], 59784);
    EXPECT_EQ(chips[0]["pids"], Json::array({4100}));
    EXPECT_TRUE(chips[1]["temp_c"].is_null());

    EXPECT_THAT(devices("held").err, HasSubstr("-8020"));
    EXPECT_THAT(devices("hangs").err, HasSubstr("stopped answering"));
    host->removeTool("bin/npu-smi");
    const ProgramResult none = devices("");
    EXPECT_EQ(none.status, 0);
    EXPECT_THAT(none.err, HasSubstr("There is no Ascend driver"));
}

TEST_P(Hosts, DoctorGivesEachFailureAFix)
{
    const auto check = [this](const std::string& id) {
        const Json rows = run(QStringList{"doctor", "--json"} + hostOption()).json()["rows"];
        return *std::ranges::find(rows, id, [](const Json& row) { return row["check"].get<std::string>(); });
    };
    EXPECT_EQ(check("msprof")["status"], "ok");
    EXPECT_EQ(check("chips")["status"], "warning");

    host->removeTool("cann/tools/profiler/bin/msprof");
    EXPECT_THAT(check("msprof")["fix"], HasSubstr("CANN toolkit"));
    EXPECT_EQ(run(QStringList{"doctor"} + hostOption()).status, 3);
}

TEST_P(Hosts, SmokeTestPlacesAFailure)
{
    scratch.write("host/site/torch_npu-2.6.0.dist-info/METADATA", "Name: torch_npu\nVersion: 2.6.0\n");
    scratch.write("host/site/torch-2.6.0.dist-info/METADATA", "Name: torch\nVersion: 2.6.0\n");
    scratch.write("host/site/torch.py", "raise ImportError('libhccl.so: cannot open shared object file')");
    scratch.write("host/cann/set_env.sh", "export PYTHONPATH=" + (scratch / "host/site").string());

    const ProgramResult result = run(QStringList{"doctor", "--smoke"} + hostOption());
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.out, AllOf(HasSubstr("2.6.0"), HasSubstr("libhccl.so")));
}

using RemotePaths = HostTest;
INSTANTIATE_TEST_SUITE_P(On, RemotePaths, testing::Values(true), placeName);

TEST_P(RemotePaths, FetchOnlyWhatIsReadAndOnlyOnce)
{
    const Path job = scratch / "-job's $dir";
    fs::rename(host->demo(), job);
    scratch.write(job / "checkpoint.bin", std::string(2 << 20, '\0'));
    const QString remote = QString("npu7:") + job.c_str();

    const ProgramResult result = run({"info", remote, "--json"});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(result.json()["slices"], run({"info", job.c_str(), "--json"}).json()["slices"]);
    EXPECT_EQ(result.json()["faults"], 1);
    EXPECT_EQ(countNamed(scratch / "home/fetched", "checkpoint"), 0);

    EXPECT_EQ(run({"import", remote, "-o", "a.faultline"}).status, 0);
    EXPECT_EQ(run({"import", remote, "-o", "a.faultline", "--json"}).json()["imported"], 0);
    EXPECT_THAT(run({"info", "npu7:/no/such"}).err, HasSubstr("npu7:/no/such: No such file"));
    EXPECT_THAT(run({"info", "stranger:/tmp"}).err, HasSubstr("check and accept its key"));
}

TEST(NpuSmi, ReadsEveryRealSampleAndEveryCutOfIt)
{
    if (!fs::exists(samplePath("npu-smi")))
        GTEST_SKIP() << "the real samples are not there";

    int read = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(samplePath("npu-smi"))) {
        if (entry.path().extension() != ".txt")
            continue;
        const std::string text = readFile(entry);
        const Result<DeviceReading> whole = attempt([&] { return parseNpuSmi(text); });
        read += whole ? 1 : 0;
        for (std::size_t size = 0; whole && size < text.size(); size += 37) {
            const Result<DeviceReading> cut = attempt([&] { return parseNpuSmi(text.substr(0, size)); });
            const std::size_t chips = cut ? cut->chips.size() : 0;
            for (std::size_t chip = 0; chip < chips; ++chip)
                EXPECT_THAT(cut->chips[chip].hbmTotal, testing::AnyOf(std::nullopt, whole->chips.at(chip).hbmTotal))
                    << entry << size;
        }
    }
    EXPECT_GE(read, 9);
}

} // namespace
} // namespace faultline

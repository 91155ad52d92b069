#include "core/hosts/rank_table/rank_table.h"
#include "tests/support/program.h"

namespace faultline {
namespace {

using TableJson = nlohmann::json;

TableJson goodTable()
{
    const auto server = [](const char* id, const char* conf) { return RankServer{Hccn::parse(conf, id), id}; };
    return TableJson::parse(makeRankTable({server("a", "address_0=192.0.2.1\naddress_1=192.0.2.2\n"),
                                           server("b", "address_0=192.0.2.3\naddress_1=192.0.2.4\n")})
                                .json);
}

Lines mistakesIn(const TableJson& table, const RankTableContext& context = {})
{
    return linesOf(checkRankTable(table.dump(), "table.json", context).mistakes);
}

TEST(RankTable, FindsEachBrokenRuleAtItsPlace)
{
    EXPECT_THAT(mistakesIn(goodTable()), IsEmpty());
    const std::vector<std::tuple<std::string, TableJson, std::string>> breaks = {
        {"/status", "initializing", "status"},
        {"/version", "1.1", "version"},
        {"/server_count", "3", "server_count"},
        {"/server_count", 2, "server_count"},
        {"/server_list", TableJson::array(), "server_list"},
        {"/server_list/1/server_id", "a", "server_id"},
        {"/server_list/1/server_id", std::string(65, 'x'), "server_id"},
        {"/server_list/0/host_ip", "192.0.2.200", "host_ip"},
        {"/server_list/0/device", TableJson::array(), "device"},
        {"/server_list/0/device/1/device_id", "0", "device_id"},
        {"/server_list/0/device/1/device_id", "16", "device_id"},
        {"/server_list/0/device/1/device_ip", "192.0.2.1", "device_ip"},
        {"/server_list/0/device/1/device_ip", "2001:db8::1", "device_ip"},
        {"/server_list/0/device/1/device_ip", "", "device_ip"},
        {"/server_list/0/device/1/rank_id", "7", "rank"},
        {"/server_list/0/device/1/rank_id", 1, "rank_id"},
        {"/server_list/0/device/1/device_port", "70000", "device_port"}};
    for (const auto& [pointer, value, place] : breaks) {
        TableJson table = goodTable();
        table[TableJson::json_pointer(pointer)] = value;
        EXPECT_THAT(mistakesIn(table), Contains(AllOf(testing::StartsWith("error|"), HasSubstr(place))))
            << pointer << '=' << value;
    }
}

TEST(RankTable, WantsOneRunOfRanksOnEachServerAndTheAddressesOfHccnConf)
{
    TableJson table = goodTable();
    EXPECT_THAT(
        mistakesIn(table,
                   {.hccnOfServers = {{"a", Hccn::parse("address_0=192.0.2.1\naddress_1=192.0.2.9", "a.conf")}}}),
        ElementsAre(HasSubstr("192.0.2.9")));

    std::swap(table["server_list"][0]["device"][1]["rank_id"], table["server_list"][1]["device"][0]["rank_id"]);
    EXPECT_TRUE(checkRankTable(table.dump(), "table.json", {}).hasErrors);
}

TEST(RankTable, ChecksSuperPodsAndDeclinesOtherLayouts)
{
    TableJson table = goodTable();
    table["version"] = "1.2";
    table["super_pod_list"] =
        TableJson::parse(R"([{"super_pod_id": "0", "server_list": [{"server_id": "a"}, {"server_id": "c"}]}])");
    EXPECT_THAT(mistakesIn(table), Contains(HasSubstr("super_pod_list")));
    EXPECT_THAT(errorOf(attempt([] { return mistakesIn({{"group_list", 1}}); })), HasSubstr("table.json"));
}

using RankTableCommand = ProgramTest;

TEST_F(RankTableCommand, MakesATableInTheOrderGivenFromAShuffledFile)
{
    scratch.write(
        "hccn.conf",
        "xsfp_reset_max_times_4=0\r\naddress_5=192.0.2.105\r\n\r\nipv6_address_4=::1\r\naddress_4=192.0.2.104\r\n");
    const QStringList make = {"rank-table", "make", "--hccn", "hccn.conf", "--server-id", "node", "--devices"};
    ASSERT_EQ(run(make + QStringList{"5,4"}).status, 0);
    EXPECT_EQ(TableJson::parse(readFile(scratch / "rank_table_2p_5-4.json"))["server_list"][0]["device"][0],
              TableJson({{"device_id", "5"}, {"device_ip", "192.0.2.105"}, {"rank_id", "0"}}));
    EXPECT_EQ(run({"rank-table", "check", "rank_table_2p_5-4.json", "--hccn", "hccn.conf"}).status, 0);

    EXPECT_THAT(run(make + QStringList{"4-6"}).err, AllOf(HasSubstr("hccn.conf"), HasSubstr("6")));
    EXPECT_EQ(run({"rank-table", "check", "-"}, R"({"status": "completed", "version": "1.0"})").status, 3);
}

} // namespace
} // namespace faultline

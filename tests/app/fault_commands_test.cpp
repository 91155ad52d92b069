#include "core/base/path.h"
#include "tests/support/dump_fixture.h"
#include "tests/support/log_lines.h"
#include "tests/support/program.h"

namespace faultline {

using FaultCommands = ProgramTest;

TEST_F(FaultCommands, TensorsSumsUpHalfPrecisionTypes)
{
    // 1, -2, Inf and NaN in each type.
    scratch.write("dump",
                  dumpOf({{DumpEntry::Float16, {2, 2}, bytesOf<std::uint16_t>({0x3c00, 0xc000, 0x7c00, 0x7e00})}},
                         {{DumpEntry::Bfloat16, {4}, bytesOf<std::uint16_t>({0x3f80, 0xc000, 0x7f80, 0x7fc0})}}));
    const nlohmann::json tensors = run({"tensors", "dump", "--json"}).json().at("rows");
    ASSERT_THAT(tensors, SizeIs(2));
    EXPECT_EQ(tensors[0]["dtype"], "float16");
    EXPECT_EQ(tensors[1]["dtype"], "bfloat16");
    for (const nlohmann::json& tensor : tensors) {
        for (const auto& [key, value] :
             {std::pair("min", -2.0), {"max", 1.0}, {"mean", -0.5}, {"nan", 1.0}, {"inf", 1.0}})
            EXPECT_EQ(tensor[key], value) << key;
    }
}

TEST_F(FaultCommands, TensorsReadsWhatItExports)
{
    scratch.write("dump", dumpOf({{DumpEntry::Int32, {1, 2}, bytesOf<std::int32_t>({5, -1})}}));
    ASSERT_EQ(run({"tensors", "dump", "--export", "out"}).status, 0);

    const nlohmann::json original = run({"tensors", "dump", "--json"}).json().at("rows").at(0);
    const nlohmann::json exported = run({"tensors", "out/dump.input.0.npy", "--json"}).json().at("rows").at(0);
    EXPECT_EQ(original["min"], -1);
    for (const char* key : {"dtype", "shape", "min", "max"})
        EXPECT_EQ(exported[key], original[key]) << key;
}

TEST_F(FaultCommands, TensorsKeepsWhatPrecedesACut)
{
    const DumpEntry entry{DumpEntry::Int32, {2}, bytesOf<std::int32_t>({5, -1})};
    scratch.write("dump", dumpOf({entry, entry}, {}, 1000));
    const ProgramResult result = run({"tensors", "dump", "--json"});
    EXPECT_EQ(result.json().at("rows").at(0)["max"], 5);
    EXPECT_THAT(result.err, HasSubstr("dump"));
}

TEST_F(FaultCommands, DiagnosePutsTheDemosFaultOnTheProfilesClock)
{
    const QString demo = scratch.writeSmallDemo().c_str();
    const nlohmann::json result = run({"diagnose", demo, "--json"}).json();
    EXPECT_EQ(result["utc_offset_ns"], 8 * oneHour);
    EXPECT_THAT(result["faults"][0]["launch"].dump(), AllOf(HasSubstr("aten::embedding"), HasSubstr("model.py"),
                                                            HasSubstr("\"forward\""), HasSubstr("1202")));

    const nlohmann::json elsewhere = run({"diagnose", demo, "--json", "--utc-offset", "+07:00"}).json()["faults"][0];
    EXPECT_TRUE(elsewhere["launch"].is_null());
    EXPECT_THAT(elsewhere["candidates"], SizeIs(3));
}

TEST_F(FaultCommands, DiagnoseSaysWhenNothingTellsTheZone)
{
    const Path log = scratch.write("other.log", asPlog(ErrorReport().all()));
    EXPECT_THAT(run({"diagnose", (scratch.writeSmallDemo() / "profile").c_str(), log.c_str()}).out,
                HasSubstr("the time zone of the logs is not known"));
}

TEST_F(FaultCommands, ExplainKnowsTheCodesOfEachLibrary)
{
    const ProgramResult result = run({"explain", "-8005", "HCCL_E_TIMEOUT", "6", "161002", "ERR00100"});
    EXPECT_EQ(result.status, 0) << result.err;
    for (const char* words : {"status of DCMI", "status of HCCL", "status of the driver", "operator", "torch_npu"})
        EXPECT_THAT(result.out, HasSubstr(words));
}

} // namespace faultline

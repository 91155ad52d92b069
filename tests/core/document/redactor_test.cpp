#include "core/document/redactor.h"
#include "core/document/wording.h"
#include "tests/support/fixtures.h"

namespace faultline {

TEST(Redaction, FindsNamesByWhereTheyStand)
{
    const std::vector<std::pair<std::string, std::string>> examples = {
        {"File \"/home/liwei/train.py\", by LiWei", "File \"/home/user-A/train.py\", by user-A"},
        {R"(/data/home/wang.fang/x and C:\Users\zhao\x)", R"(/data/home/user-A/x and C:\Users\user-B\x)"},
        {"C:/Users/Li Ming/Desktop/a b/c", "C:/Users/user-A/Desktop/a b/c"},
        {"/root/ascend/log is the root cause", "/home/user-A/ascend/log is the root cause"},
        {"group[10.1.2.3%eth0_60000_0], peer 10.1.2.4:29500, again 10.1.2.3.",
         "group[ip-A%eth0_60000_0], peer ip-B:29500, again ip-A."},
        {"via fe80::a00:27ff:fe4e:66a1 and 2001:db8::7, mac 08:00:27:4e:66:a1", "via ip-A and ip-B, mac ip-C"},
        {"hostname=npu-7.corp.example, so ask npu-7 and not npu-70", "hostname=host-A, so ask host-A and not npu-70"},
        {" | HOSTNAME | worker-12 |", " | HOSTNAME | host-A |"},
        {"  host      : train-node3\n  rank      : 3", "  host      : host-A\n  rank      : 3"},
        {"May  8 15:13:37 atlas800 kernel: oops", "May  8 15:13:37 host-A kernel: oops"},
        {"/prof/bms-51_4120_20260302100000123_ascend_pt/x", "/prof/host-A_4120_20260302100000123_ascend_pt/x"},
        {"chen@box4:~/work$ ssh -v sun@box5", "user-A@host-B:~/work$ ssh -v user-B@host-A"},
        {"Serial Number : 2102314XYZ10N5000123", "Serial Number : serial-A"},
        {"VDie ID : 5FA58A64 01A04A0B 1B3D5D72 A4D00485 104301E3", "VDie ID : serial-A"},
        {"MAC a4-bb-6d-12-34-58 at 26-03-02-10-00-00", "MAC ip-A at 26-03-02-10-00-00"},
        {"序列号：2102999XYZ，主机名是 npu7", "序列号：serial-A，主机名是 host-A"},
        {"ask bob@corp.example about Node@launch", "ask user-A about Node@launch"},
        {"node_name:GatherV3AiCore on NODE_NAME=k8s-3", "node_name:GatherV3AiCore on NODE_NAME=host-A"},
    };
    for (const auto& [text, expected] : examples)
        EXPECT_EQ(Redactor().redacted(text), expected);
}

TEST(Redaction, HidesAChosenWordInsideOthersToo)
{
    Redactor redactor;
    redactor.hide(Redactor::Kind::Word, "pangu");
    EXPECT_EQ(redactor.redacted("PanguV2 and pangu"), "name-AV2 and name-A");
}

TEST(Redaction, LeavesWhatOnlyLooksLikeAName)
{
    for (const std::string text :
         {"libascend_hal.so.1.0.0.3, driver version: 24.1.0.3, firmware 7.5.0.1.220",
          "c10::add and at::native::cat at 09:56:18",
          "device(chipId:0, dieId:0), serial number is 19, there is an error",
          "0000:c1:00.0, listening on 0.0.0.0 and 127.0.0.1", "AscendCL@aclrtSynchronizeStream took 300.1.2 ms",
          "rank0_1_20260302100000123_ascend_pt"})
        EXPECT_EQ(Redactor().redacted(text), text);
}

TEST(Redaction, AnAliasStaysWithItsNameAndSurvivesACut)
{
    Redactor redactor;
    redactor.hide(Redactor::Kind::Host, "shanghai-npu-17");
    redactor.hide(Redactor::Kind::Word, "盘古");
    redactor.spare("24.1.0.3");
    EXPECT_EQ(redactor.redacted("盘古模型 on SHANGHAI-NPU-17_log, 24.1.0.3"), "name-A模型 on host-A_log, 24.1.0.3");
    EXPECT_EQ(redactor.redacted("sync_shangh…npu-17_done"), "sync_…_done");
}

TEST(Redaction, TouchesUsersTextAndNotOurSentences)
{
    const auto redactor = std::make_shared<Redactor>();
    redactor->hide(Redactor::Kind::User, "step");
    EXPECT_EQ(Wording({}, redactor)(msg("A step by %1").with("step")), "A step by user-A");
}

TEST(Redaction, SecretsGoWithoutIt)
{
    EXPECT_EQ(Wording()(verbatim("\x1b[31mHF_TOKEN=hf_abcdefgh\x1b[0m on 10.1.2.3\r\n")),
              "HF_TOKEN=<masked> on 10.1.2.3\n");
}

} // namespace faultline

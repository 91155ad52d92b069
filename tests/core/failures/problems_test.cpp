#include "core/failures/codes/explain.h"
#include "tests/support/log_lines.h"

#include <fmt/core.h>

namespace faultline {
namespace {

std::string joinsGroup(int rank)
{
    return asPlog({fmt::format("hcclCommInitInfo:commId[x], rank[{0}], totalRanks[3], serverId[10.0.0.1], "
                               "logicDevId[{0}], identifier[world]",
                               rank),
                   "HCCL_EXEC_TIMEOUT set by environment to [20]s"},
                  900 + rank, 0);
}

std::string timesOut(int rank, const std::string& operation = "AllReduce", int second = 30)
{
    return asPlog(
        {fmt::format("Task run failed, base information is streamID:[6], taskID[9], tag[{}_world], AlgType[ring].",
                     operation),
         fmt::format("Task run failed, groupRank information is group:[world], rankSize[3], rankId[{}].", rank),
         "Task run failed, opData information is deviceId[0], index[12], count[1024], dataType[float32]."},
        900 + rank, second);
}

/// Ranks 0 and 1 of three time out in an all-reduce.
Failure hangWhereRankTwoLogs(const std::string& log)
{
    return problemAt(diagnoseText(joinsGroup(0) + joinsGroup(1) + timesOut(0) + timesOut(1) + log), 0);
}

} // namespace

TEST(Hang, NamesTheRankThatNeverEntered)
{
    const Failure hang = hangWhereRankTwoLogs(joinsGroup(2));
    EXPECT_EQ(hang.hang.value().culprit, 2);
    EXPECT_EQ(hang.hang.value().reason, "absent");
    EXPECT_THAT(linesOf(hang.hang.value().ranks),
                ElementsAre(HasSubstr("0|timed out|world|AllReduce|12|1024|float32"), HasSubstr("1|timed out"),
                            HasSubstr("2|reported nothing")));
}

TEST(Hang, NamesTheRankThatFailedFirstCalledSomethingElseOrCameLate)
{
    const std::map<std::string, std::string> logsByReason = {{"failed_first", asPlog(ErrorReport().all(), 902)},
                                                             {"diverged", timesOut(2, "Broadcast")},
                                                             {"late", timesOut(2, "AllReduce", 55)}};
    for (const auto& [reason, log] : logsByReason) {
        const Failure hang = hangWhereRankTwoLogs(joinsGroup(2) + log);
        EXPECT_EQ(hang.hang.value().reason, reason);
        EXPECT_EQ(hang.hang.value().culprit, 2) << reason;
    }
}

TEST(Hang, BlamesNoRankWhoseLogsAreMerelyMissing)
{
    const Failure hang = hangWhereRankTwoLogs("");
    EXPECT_FALSE(hang.hang.value().culprit);
    EXPECT_THAT(hang.verdict.missing.at(0).english(), HasSubstr("1 of the 3 ranks"));
}

TEST(Problems, AreClassified)
{
    const std::map<std::string, std::string> messagesByKind = {
        {"out_of_memory", "NPU out of memory. Tried to allocate 2.00 GiB (NPU 0)"},
        {"hccl_link", "EI0006: Getting socket times out."},
        {"aicpu_exception", "Aicpu kernel execute failed, device_id=0, fault op_name=Unique"},
        {"sdma_error", "there is a sdma error, sdma channel is 3"},
        {"host_operator_error", "EZ1001: the shapes do not broadcast"},
        {"host_crash", "Fatal Python error: Segmentation fault"}};
    for (const auto& [kind, message] : messagesByKind) {
        const Diagnosis diagnosis = diagnoseText(asPlog({message}));
        EXPECT_THAT(diagnosis.faults(), IsEmpty()) << kind;
        EXPECT_EQ(problemAt(diagnosis, 0).verdict.family, kind);
    }
}

TEST(Problems, AreNotTakenFromRoutineLinesThatMentionACode)
{
    const Diagnosis diagnosis =
        diagnoseText("[INFO] GE(900,python3):2026-01-05-08:00:09.000.000 [a.cc:1]900 Registered EL0004 and EI0002\n");
    EXPECT_THAT(diagnosis.problems(), IsEmpty());
    EXPECT_THAT(diagnosis.headline().english(), AllOf(HasSubstr("No fault found"), HasSubstr("searched for")));
}

TEST(Sequence, MarksTheFirstFaultAndThoseOfOneSignature)
{
    const Diagnosis diagnosis =
        diagnoseText(asPlog(ErrorReport{.chip = 1}.all(), 901, 20) + asPlog(ErrorReport().all()) +
                     asPlog(ErrorReport{.chip = 2, .kernel = "Add_1"}.all(), 902, 30));
    ASSERT_THAT(diagnosis.faults(), SizeIs(3));
    EXPECT_EQ(diagnosis.failures[0].aiCore.value().fault.pid, 900);
    EXPECT_TRUE(diagnosis.failures[0].order.isFirst);
    EXPECT_FALSE(diagnosis.failures[1].order.isFirst);
    EXPECT_EQ(diagnosis.failures[0].aiCore.value().signature, diagnosis.failures[1].aiCore.value().signature);
    EXPECT_NE(diagnosis.failures[0].aiCore.value().signature, diagnosis.failures[2].aiCore.value().signature);
}

TEST(Explain, KnowsStatusCodesErrorWordsAndHealthEvents)
{
    EXPECT_THAT(linesOf(explainCode("507035")), Contains(HasSubstr("Vector core exception")));
    EXPECT_THAT(linesOf(explainCode("0x200000000")), Contains(HasSubstr("MTE_GDMA_WRITE_OVERFLOW")));
    EXPECT_THAT(linesOf(explainCode("0x80E01801")), Contains(HasSubstr("uncorrectable ECC")));
}

} // namespace faultline

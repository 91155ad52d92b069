#include "core/failures/aicore/error_bits.h"
#include "core/failures/failure_anchors.h"
#include "tests/support/log_lines.h"

namespace faultline {
namespace {

Failure onlyFaultIn(const std::string& text)
{
    const Diagnosis diagnosis = diagnoseText(text);
    EXPECT_EQ(diagnosis.failures.size(), 1U);
    EXPECT_EQ(diagnosis.faultCount(), 1U);
    return diagnosis.failures.at(0);
}

} // namespace

TEST(PartialPaste, GivesACoreWithoutItsOpeningAndTheOperatorOfTheGraph)
{
    const Failure failure =
        onlyFaultIn("... there is an exception of aicore error, core id is 7, error code = 0x800000, ...\n"
                    "Error happened, origin_op_name [Pad_3], op_name [Pad_3], task_id 11, stream_id 52.\n");
    const Fault& fault = failure.aiCore.value().fault;
    EXPECT_EQ(fault.cores.at(0).id, 7);
    EXPECT_EQ(fault.stream, 52);
    EXPECT_EQ(fault.task, 11);
    EXPECT_THAT(failure.verdict.summary.english(), HasSubstr("Pad_3"));
}

TEST(PartialPaste, GivesAReasonWithoutACore)
{
    for (const char* reason : {"errorStr: The DDR address of the MTE instruction is out of range.\n",
                               "The extend info: errcode:(0x800000, 0, 0) errorStr: cut\n"}) {
        const Failure failure =
            onlyFaultIn(reason + std::string("AI Core kernel execution failed ... fault kernel_name=my_add\n"));
        EXPECT_EQ(categoryOf(failure.aiCore.value().fault), "global_memory_out_of_range");
        EXPECT_EQ(failure.aiCore.value().fault.kernel, "my_add");
    }
}

TEST(PartialPaste, GivesTheDevicesOwnSummary)
{
    const std::string summary = "DEVICE[3] PID[41]:\nEXCEPTION STREAM:\n  Exception info:TGID=9, model id=65535, "
                                "stream id=6, stream phase=3\n  Message info[0]:RTS_HWTS: ";
    const Failure failure = onlyFaultIn(summary + "Aicore timeout, slot_id=2, stream_id=6\n");
    EXPECT_EQ(failure.verdict.family, "hang");
    EXPECT_EQ(failure.aiCore.value().fault.device, 3);
    EXPECT_EQ(failure.aiCore.value().fault.stream, 6);
    EXPECT_EQ(diagnoseText("RuntimeError: copy\n" + summary + "hwts sdma error, slot_id=2, stream_id=6\n").faultCount(),
              0U);
}

TEST(PartialPaste, TakesTheSlotOfTheTaskThatTimedOut)
{
    const std::string own = "aicore task timeout dfx, show slot info, slot_id=1, device_id=2, stream_id=4, task_id=9, "
                            "kernel_name=Wait_1, pc_start=0x10.";
    const std::string other = "aicore task timeout dfx, show slot info, slot_id=0, device_id=2, stream_id=5, "
                              "task_id=3, kernel_name=Add_1, pc_start=0x20.";
    for (const Lines& lines :
         {Lines{own},
          Lines{"aicore task timeout dfx, falut_stream_id=4, falut_task_id=9, falut_slot_id=1.", other, own}}) {
        const Failure failure = onlyFaultIn(asPlog(lines));
        EXPECT_EQ(failure.verdict.family, "hang");
        EXPECT_EQ(failure.aiCore.value().fault.kernel, "Wait_1");
        EXPECT_EQ(failure.aiCore.value().fault.task, 9);
    }
}

TEST(PartialPaste, MakesNoSecondFaultOfAResultInTheWordsOfAKernelLine)
{
    const ErrorReport report;
    for (const char* result :
         {"AI Core kernel execution failed, retCode=0x26.", "Vector Core kernel execution failed, retCode=0x31."})
        EXPECT_EQ(onlyFaultIn(asConsole({report.coreReport(), report.extension(), result, report.kernelLine()}))
                      .aiCore.value()
                      .fault.task,
                  42);
}

TEST(PartialPaste, PointsAtAPeerInAVectorKernelOfHccl)
{
    const ErrorReport report;
    EXPECT_EQ(onlyFaultIn(
                  asPlog({report.coreReport(), report.extension(), "rank 3 opIndex 4 chips 1vn sync flag [ping]  0 4"}))
                  .verdict.blame,
              Blame::Remote);
    EXPECT_EQ(onlyFaultIn(asPlog(ErrorReport{.kernel = "aiv_broadcast_half"}.all())).verdict.blame, Blame::Remote);
}

TEST(PartialPaste, KeepsTheNoteOfAFaultThatHasGainedItsIds)
{
    const ErrorReport report;
    const NoteAnchor anchor = anchorOfFailure(diagnoseText(asPlog({report.coreReport()})), 0);
    EXPECT_EQ(findFailure(diagnoseText(asPlog(report.all())), anchor), 0U);
    EXPECT_EQ(findFailure(diagnoseText(asPlog(report.all(), 901)), anchor), std::nullopt);
}

} // namespace faultline

#include "core/failures/fault_tables.h"
#include "tests/support/log_lines.h"

#include <set>

namespace faultline {
namespace {

Lines faultRows(const Diagnosis& diagnosis, const std::set<std::string>& keys)
{
    return linesOf(faultTable(diagnosis).withColumns([&](const Column& column) { return keys.contains(column.key); }));
}

Lines essentials(const std::string& text)
{
    return faultRows(diagnoseText(text), {"device", "cores", "stream", "task", "kernel", "error_bits", "pc_offset"});
}

std::string replaced(const std::string& text, const char* from, const char* to)
{
    return QString::fromStdString(text).replace(from, to).toStdString();
}

std::string wrapped(const std::string& text, qsizetype width)
{
    QString result;
    for (const QString& line : QString::fromStdString(text).split('\n')) {
        for (qsizetype from = 0; from < line.size(); from += width)
            result += line.mid(from, width) + '\n';
    }
    return result.toStdString();
}

const std::string oneFault = "0|5|2|42|Mul_0123456789abcdef0123456789abcdef_high_performance_1|MTE_BIU_RDWR_RESP|0x850";

} // namespace

TEST(Logs, AllCoresOfALaunchAreOneFaultAndEchoesAreNone)
{
    const ErrorReport first{.core = 9};
    const ErrorReport second{.core = 2};
    const std::string log = asPlog({first.trigger(), first.coreReport(), first.extension(), second.coreReport(),
                                    second.extension(), first.kernelLine(), first.kernelLine()}) +
                            asPlog({first.kernelLine(), "ErrCode=507035, desc=[vector core exception]"}, 900, 50);
    EXPECT_THAT(faultRows(diagnoseText(log), {"time", "cores", "stream", "task"}),
                ElementsAre("2026-01-05-08:00:10.000.001|2,9|2|42"));
}

TEST(Logs, TheHalvesOfAMixedKernelAreOneFault)
{
    const ErrorReport cube{.serial = 7, .core = 1, .unit = "aicore"};
    const ErrorReport vector{.serial = 8, .core = 30, .words = "0, 0, 0"};
    EXPECT_THAT(faultRows(diagnoseText(asPlog({cube.coreReport(), vector.coreReport(), cube.kernelLine()})),
                          {"aic_cores", "aiv_cores", "core_type"}),
                ElementsAre("1|30|aic"));
}

TEST(Logs, ProcessesWithTheSameIdsHaveFaultsOfTheirOwnInTimeOrder)
{
    EXPECT_THAT(
        faultRows(diagnoseText(asPlog(ErrorReport().all(), 1, 30) + asPlog(ErrorReport().all(), 2, 20)), {"pid"}),
        ElementsAre("2", "1"));
}

TEST(Logs, OneFaultInTwoLogsACopyAndAConsoleCountsOnce)
{
    const Scratch scratch;
    const ErrorReport report{.kernel = "2_0_11_Mul"};
    scratch.write("job/log/debug/plog/a.log", asPlog(report.all()));
    scratch.write("job/log/run/plog/a.log", asPlog({"[AIC_INFO] dev_func:te_mul_1__kernel0"}, 900, 11));
    scratch.write("job/copy/a.log", asPlog(report.all()));
    scratch.write("job/screen.txt", asConsole(report.all()));
    EXPECT_THAT(faultRows(diagnose(*scratch.open(scratch / "job")), {"kernel"}), ElementsAre("te_mul_1__kernel0"));
}

TEST(Logs, ReadTheSameAsPeopleBringThem)
{
    const std::string console = asConsole(ErrorReport().all());
    for (const std::string& text :
         {console, "\xef\xbb\xbf" + replaced(console, "\n", "\r\n"), replaced(console, "\n", " "),
          R"({"log": ")" + replaced(console, "\n", "\\n") + "\"}",
          asConsole(ErrorReport().all(), 900, "\x1b[36m(Worker pid=7)\x1b[0m [rank3]: ")})
        EXPECT_THAT(essentials(text), ElementsAre(oneFault)) << text;
}

TEST(Logs, ReadTheSameAtAnyTerminalWidth)
{
    for (qsizetype width = 60; width < 200; width += 7) {
        EXPECT_THAT(essentials(wrapped(asConsole(ErrorReport().all()), width)), ElementsAre(oneFault)) << width;
        EXPECT_THAT(essentials(wrapped(asPlog(ErrorReport().all()), width)), ElementsAre(oneFault)) << width;
    }
}

TEST(Logs, ANumberThatIsCutOffIsUnknown)
{
    const std::string report = ErrorReport().coreReport();
    const Fault fault =
        diagnoseText(report.substr(0, report.find("current:") + 16) + "\n").failures.at(0).aiCore.value().fault;
    EXPECT_EQ(fault.pcStart, 0x124000010000U);
    EXPECT_FALSE(fault.cores.at(0).pcCurrent);
}

TEST(Logs, InterleavedRanksKeepTheirOwnLines)
{
    const ErrorReport a{.chip = 4, .core = 1, .kernel = "A"};
    const ErrorReport b{.chip = 5, .core = 2, .words = "0x10, 0, 0", .kernel = "B"};
    std::string text;
    for (std::size_t line = 0; line < a.all().size(); ++line)
        text += "[rank0]: " + a.all()[line] + "\n[rank1]: " + b.all()[line] + "\n";
    EXPECT_THAT(faultRows(diagnoseText(text), {"cores", "kernel", "error_bits"}),
                ElementsAre("1|A|MTE_BIU_RDWR_RESP", "2|B|CCU_ILLEGAL_INSTR"));
}

TEST(Logs, The950PrintsItsErrorCodesInDecimal)
{
    const std::string report = "The error from device(chipId:0, dieId:0), serial number is 1, there is an aicore error "
                               "exception, core id is 3, "
                               "error code = 286, 95, dump info: pc start: 0x1000, current: 0x1200, sc error info: 0, "
                               "su error info: 0x1,0x2, mte error info: 0x40,";
    EXPECT_THAT(faultRows(diagnoseText(report), {"error_bits"}), ElementsAre("MTE_BIU_RDWR_RESP,SU_HIT_TRAP_ERR_T0"));
}

TEST(Logs, ARegisterDumpIsAFaultAndABystanderIsNot)
{
    const std::string dump =
        "<exception_print>TIME:2026-01-05-00:00:10.000.000, device_id=1, stream_id=5, task_id=3, "
        "exception_code=0xb4060006\n"
        "<exception_print>####AICORE_INFO_START: core_id=4, AI_CORE_INT=0x1\n<exception_print>AIC_ERROR=0x10\n"
        "<exception_print>PC_START=0x1000\n<exception_print>CURRENT_PC=0x10a4\n<exception_print>####AICORE_INFO_END: "
        "core_id=4\n"
        "<exception_print>TIME:2026-01-05-00:00:10.100.000, device_id=1, stream_id=5, task_id=4, "
        "exception_code=0xb4060006\n";
    EXPECT_THAT(essentials(dump), ElementsAre("1|4|5|3|CCU_ILLEGAL_INSTR|0xa4"));
}

TEST(Logs, AStatusCodeAloneIsOneFault)
{
    EXPECT_THAT(diagnoseText("sync failed: 507015\nagain, error code is 507015\n").faults(), SizeIs(1));
    EXPECT_THAT(diagnoseText("samples = 507015, result = 5070151\n").faults(), IsEmpty());
}

} // namespace faultline

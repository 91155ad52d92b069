#include "core/base/path.h"
#include "core/base/text.h"
#include "tests/support/archives.h"
#include "tests/support/log_lines.h"
#include "tests/support/program.h"

#include <QStringEncoder>
#include <fmt/format.h>

namespace faultline {
namespace {

class LogForms : public ProgramTest {
protected:
    /// What the verdict rests on, and so must not depend on the form of the log.
    Lines faultsIn(const Path& path) const
    {
        Lines faults;
        const Diagnosis diagnosis = diagnose(*scratch.open(path));
        for (const Failure& one : diagnosis.faults())
            faults.push_back(fmt::format("{} {} {} {}", one.aiCore.value().fault.pid.value_or(0),
                                         one.aiCore.value().fault.task.value_or(0), one.aiCore.value().op.value_or(""),
                                         one.verdict.family));
        return faults;
    }

    static std::string prefixed(const std::string& text, const std::string& prefix)
    {
        std::string lines;
        forEachLine(text, [&](std::string_view line) { lines += prefix + std::string(line) + '\n'; });
        return lines;
    }

    std::string plog = asPlog(ErrorReport().all());
    Lines expected = faultsIn(scratch.write("plain/job.log", plog));
};

TEST_F(LogForms, Utf16AndHolesOfRotationAreRead)
{
    ASSERT_THAT(expected, SizeIs(1));
    QStringEncoder toUtf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    const QByteArray wide = toUtf16(QString::fromStdString(plog));
    EXPECT_EQ(faultsIn(scratch.write("wide/job.log", wide.toStdString())), expected);
    EXPECT_EQ(faultsIn(scratch.write("rotated/job.log", std::string(300'000, '\0') + plog)), expected);
}

TEST_F(LogForms, AnExportAsCsvIsRead)
{
    std::string csv = "time,host,message\n";
    forEachLine(plog, [&](std::string_view line) { csv += fmt::format("2026-01-05T08:00:10Z,npu7,\"{}\"\n", line); });
    EXPECT_EQ(faultsIn(scratch.write("export/result.csv", csv).parent_path()), expected);
}

TEST_F(LogForms, AnExportWithoutLinesIsNoHealthyLog)
{
    scratch.write("empty/log.csv", "time,host,message\n");
    EXPECT_THAT(run({"diagnose", "empty"}).err, HasSubstr("holds no lines"));
}

TEST_F(LogForms, NeitherProgressBarsNorAFloodOfErrorsHidesAFault)
{
    std::string bars;
    while (bars.size() < 17U << 20)
        bars += "\r 42%|####      | 42/100 [00:10<00:14, 4.1it/s]";
    EXPECT_EQ(faultsIn(scratch.write("bars/job.log", bars + '\n' + plog)), expected);

    const std::string noise = asPlog({"rtStreamSynchronize execute failed, runtime result = 507015"}, 77, 1);
    std::string flood;
    for (int line = 0; line <= 200'000; ++line)
        flood += noise;
    EXPECT_THAT(faultsIn(scratch.write("flood/job.log", flood + plog)), Contains(expected.at(0)));
}

TEST_F(LogForms, PrefixesOfLaunchersAndLoggersChangeNothing)
{
    const std::string console = asConsole(ErrorReport().all());
    const Lines ofConsole = faultsIn(scratch.write("console.log", console));
    for (int number = 0;
         const std::string prefix : {"[1,3]<stderr>:", "npu7: ", "[pod/fit-0/main] ", "2026-01-05T08:00:10.123456789Z ",
                                     "fit-1  | ", "fit-0 main ", "[2026-01-05 08:00:10] ", "3: "}) {
        EXPECT_EQ(faultsIn(scratch.write(fmt::format("a{}.log", ++number), prefixed(plog, prefix))), expected)
            << prefix;
        EXPECT_EQ(faultsIn(scratch.write(fmt::format("b{}.log", number), prefixed(console, prefix))), ofConsole)
            << prefix;
    }
}

TEST_F(LogForms, HostsThatShareAPidDoNotMix)
{
    const std::string other =
        asPlog(ErrorReport{.kernel = "Add_0123456789abcdef0123456789abcdef_high_performance_1"}.all());
    const Lines faults = faultsIn(scratch.write("both.log", prefixed(plog, "npu7: ") + prefixed(other, "npu8: ")));
    EXPECT_THAT(faults, testing::UnorderedElementsAre(HasSubstr("Mul"), HasSubstr("Add")));

    scratch.write("two/npu7/plog/plog-900_1.log", plog);
    scratch.write("two/npu8/plog/plog-900_1.log", other);
    EXPECT_THAT(faultsIn(scratch / "two"), testing::UnorderedElementsAreArray(faults));
}

TEST_F(LogForms, SevenZipIsRead)
{
    pack(scratch / "logs.7z", {{"job.log", plog}});
    EXPECT_EQ(faultsIn(scratch / "logs.7z"), expected);
}

TEST_F(LogForms, AnArchiveThatCannotBeReadNamesTheCause)
{
    pack(scratch / "locked.zip", {{"job.log", plog}}, "made-up");
    EXPECT_THAT(run({"diagnose", "locked.zip"}).err, AllOf(HasSubstr("locked.zip"), HasSubstr("password")));

    pack(scratch / "whole.tar.gz", {{"job.log", plog}});
    std::string bytes = readFile(scratch / "whole.tar.gz");
    bytes.replace(12, 20, 20, '\xff');
    scratch.write("torn.tar.gz", bytes);
    EXPECT_THAT(run({"diagnose", "torn.tar.gz"}).err,
                AllOf(HasSubstr("torn.tar.gz"), HasSubstr("damaged"), Not(HasSubstr("nested"))));
}

TEST_F(LogForms, AProfileBesideItsOwnArchiveCountsOnce)
{
    const std::string kernels = "Name,Start Time(us),Duration(us)\nmm,1000,50\n";
    scratch.write("job/run/kernel_details.csv", kernels);
    pack(scratch / "job/run.tar.gz", {{"run/kernel_details.csv", kernels}});
    EXPECT_THAT(scratch.open(scratch / "job")->captures(), SizeIs(1));
}

} // namespace
} // namespace faultline

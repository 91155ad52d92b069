#include "core/base/path.h"
#include "core/case/query/log_lines.h"
#include "tests/support/archives.h"
#include "tests/support/dump_fixture.h"
#include "tests/support/log_lines.h"

namespace faultline {
namespace {

constexpr const char* kernelStem = "Mul_0123456789abcdef0123456789abcdef_high_performance";

std::string allStoredText(const CasePointer& source)
{
    std::string text;
    const LogIndex shelf(source->bundles());
    for (const LogIndex::Piece& piece : shelf.pieces()) {
        const auto lines = source->uncachedBlock<TextBlock>(piece.key);
        for (std::uint32_t line = 0; line < piece.lineCount; ++line)
            text += lines.at(line);
    }
    return text;
}

} // namespace

TEST(Archive, NestedOnesOfSeveralHostsKeepTheirFaultsApart)
{
    const Scratch scratch;
    const auto host = [&](const char* name, int second) {
        return readFile(
            pack(scratch / name, {{"log/debug/plog/plog-900_1.log", asPlog(ErrorReport().all(), 900, second)}}));
    };
    const Path all = pack(scratch / "all.tar", {{"a.tar.gz", host("a.tar.gz", 10)}, {"b.zip", host("b.zip", 11)}});

    const Diagnosis diagnosis = diagnose(*scratch.open(all));
    ASSERT_THAT(diagnosis.faults(), SizeIs(2));
    EXPECT_THAT(diagnosis.failures[0].verdict.evidence.at(0).file,
                AllOf(HasSubstr("a.tar.gz"), HasSubstr("plog-900_1.log")));
}

TEST(Bundle, ConsolesOfTwoHostsAreToldFromCopiesByTheirTime)
{
    const Scratch scratch;
    std::string console = asConsole(ErrorReport().all()) + "RuntimeError: failed, error code is 507035\n";
    scratch.write("job/a/console.txt", console);
    scratch.write("job/copy/console.txt", console);
    scratch.write("job/b/console.txt", console.replace(console.find("08:00"), 5, "08:01"));

    const Diagnosis diagnosis = diagnose(*scratch.open(scratch / "job"));
    ASSERT_THAT(diagnosis.faults(), SizeIs(2));
    EXPECT_THAT(diagnosis.failures[0].order.note.english(), Not(HasSubstr("chips"))) << "both may be the same host";
}

TEST(Archive, RefusesLinksAndMembersOutsideItsRootByName)
{
    const Scratch scratch;
    const CasePointer source = scratch.open(pack(scratch / "a.tar", {{"../out.log", asPlog(ErrorReport().all(), 901)},
                                                                     {"link.log", "plog.log"},
                                                                     {"plog.log", asPlog(ErrorReport().all())}}));

    EXPECT_THAT(diagnose(*source).faults(), SizeIs(1));
    EXPECT_THAT(warningsOf(source), AllOf(Contains(AllOf(HasSubstr("out.log"), HasSubstr("leaves the archive's root"))),
                                          Contains(AllOf(HasSubstr("link.log"), HasSubstr("it is a link")))));
}

TEST(Archive, RefusesExpansionPastTheLimitBeforeReadingIt)
{
    const Scratch scratch;
    const std::string log = asPlog(ErrorReport().all());
    std::string tar = readFile(pack(scratch / "a.tar", {{"a.log", log}, {"huge.log", "x"}}));

    // The octal size gains 4 GiB. The name's first letter loses as much as that digit, which keeps the checksum.
    const std::size_t size = tar.find("huge.log") + 124;
    ASSERT_EQ(tar.substr(size, 11), "00000000001");
    tar.replace(size, 11, "40000000001");
    tar[tar.find("huge.log")] = 'd';

    const CasePointer source = scratch.open(scratch.write("a.tar", tar));
    EXPECT_THAT(diagnose(*source).faults(), SizeIs(1));
    EXPECT_THAT(warningsOf(source), Contains(AllOf(HasSubstr("duge.log"), HasSubstr("past its limit"))));
}

TEST(Archive, RefusesDeepNesting)
{
    const Scratch scratch;
    std::string content = readFile(pack(scratch / "a.tar", {{"plog.log", asPlog(ErrorReport().all())}}));
    for (int depth = 0; depth < 4; ++depth)
        content = readFile(pack(scratch / "a.tar", {{"a.log", asPlog({"Hello."})}, {"inner.tar", content}}));
    EXPECT_THAT(warningsOf(scratch.open(scratch / "a.tar")), Contains(HasSubstr("nested 4 deep at most")));
}

TEST(Bundle, SecretsAreMaskedBeforeTheyEnterTheCase)
{
    const Scratch scratch;
    scratch.write("job/plog.log", asPlog({"password=hunter2hunter2"}));
    scratch.write("job/software_info.txt",
                  " | Env Information | |\n | ASCEND_HOME_PATH | /opt/cann |\n | MY_OWN_THING | opensesame |\n");
    EXPECT_THAT(allStoredText(scratch.open(scratch / "job")),
                AllOf(HasSubstr("/opt/cann"), HasSubstr("MY_OWN_THING"), Not(HasSubstr("opensesame")),
                      Not(HasSubstr("hunter2"))));
}

TEST(KernelFiles, LeadFromThePcToTheSourceLine)
{
    const std::string stem = std::string("ops/") + kernelStem;
    const Failure diagnosed = firstFaultOf(
        ErrorReport{.words = "0, 0, 0", .retCode = "0x30"}.all(),
        {{stem + ".o", readFile(KERNEL_OBJECT)}, {stem + ".cce", "void mul()\n{\n    pipe_barrier(PIPE_ALL);\n}\n"}});
    EXPECT_EQ(diagnosed.aiCore.value().fault.source.symbol, kernelStem + std::string("_1+0x850"));
    EXPECT_EQ(diagnosed.aiCore.value().fault.source.line, 3);
    EXPECT_THAT(diagnosed.verdict.summary.english(), HasSubstr("stands at a barrier"));
}

TEST(KernelFiles, LeadToTheGraphNodeAndItsNeighbours)
{
    const std::string graph = R"(graph { op { name: "in" type: "Data" }
        op { name: "scale{" type: "Mul" input: "in:0" attr { key: "_kernelname" value { s: "te_mul_1__kernel0" } } }
        op { name: "out" type: "NetOutput" input: "scale{:0" } })";
    const Fault fault =
        firstFaultOf(ErrorReport{.kernel = "te_mul_1__kernel0"}.all(), {{"graph/ge_proto_00001_Build.txt", graph}})
            .aiCore.value()
            .fault;
    ASSERT_THAT(fault.graphNodes, SizeIs(1));
    EXPECT_THAT(fault.graphNodes[0].producers, ElementsAre("in (Data)"));
    EXPECT_THAT(fault.graphNodes[0].consumers, ElementsAre("out (NetOutput)"));
}

TEST(Bundle, ACorruptDumpOrObjectCostsOnlyItsOwnEvidence)
{
    const Scratch scratch;
    scratch.write("job/plog.log", asPlog(ErrorReport().all()));
    scratch.write("job/data-dump/0/exception_info.2.42.20260105080010000",
                  bytesOf<std::uint64_t>({4}) + "\xff\xff\xff\xff");
    scratch.write(std::string("job/") + kernelStem + ".o", readFile(KERNEL_OBJECT).substr(0, 100));

    const CasePointer source = scratch.open(scratch / "job");
    EXPECT_EQ(diagnose(*source).failures.at(0).verdict.family, "kernel_bug");
    EXPECT_THAT(warningsOf(source),
                AllOf(Contains(HasSubstr("not a valid dump")), Contains(HasSubstr("not a valid kernel object"))));
}

TEST(Bundle, TheReportOfMsaicerrAloneGivesAFault)
{
    const Diagnosis diagnosis =
        diagnoseText("Analysis result: success.\nMade-up conclusion.\n***********1. Basic information********\n"
                     "device id : 2\ncore id(aiv) : [3, 4]\ntask id : 42\nstream id : 2\nkernel name : Add_1\n"
                     "AIC_ERROR : (0x200000000, 0, 0)\nstart pc : 0x1000\ncurrent pc : 0x1100\n");
    EXPECT_THAT(diagnosis.failures.at(0).aiCore.value().fault.cores, SizeIs(2));
    EXPECT_EQ(diagnosis.failures.at(0).verdict.family, "kernel_bug");
}

} // namespace faultline

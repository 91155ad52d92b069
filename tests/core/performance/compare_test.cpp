#include "app/demo/demo.h"
#include "core/base/path.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/compare/run_comparison.h"
#include "core/performance/compare/sequence_match.h"
#include "core/performance/findings/findings.h"
#include "core/performance/steps/steps.h"
#include "core/precision/graphs/compare_graphs.h"
#include "core/precision/tensors/compare_tensors.h"
#include "tests/support/compared_files.h"
#include "tests/support/job_builder.h"
#include "tests/support/program.h"

#include <QXmlStreamReader>

#include <cmath>
#include <numeric>
#include <random>

namespace faultline {

class Compare : public ProgramTest {
protected:
    /// A job whose kernel of 50 ms or so is longer by `extra`.
    CasePointer jobWith(const std::string& name, Nanos extra)
    {
        return buildJob(scratch / name, [=](StepPlan& plan, RankBuilder& rank) {
            plan.kernel = {1_ms, 51_ms + plan.step % 2 * 1_ms + extra};
            rank.launch(rank.kernel("Add", {95_ms, 96_ms}), 90_ms, "aten::add");
        });
    }

    RunComparison runs(const CasePointer& base, const CasePointer& changed, CompareBy by)
    {
        return compareRuns(OpenCase(base), OpenCase(changed), by, {}, {}, progress);
    }

    FileComparison tensors(const std::string& first, const std::string& second, const Tolerance& tolerance = {})
    {
        return compareTensors({scratch.write("a.npy", first), scratch.write("b.npy", second)}, tolerance, progress);
    }

    Lines graphChanges(const std::vector<SketchedNode>& first, const std::vector<SketchedNode>& second,
                       const std::string& ignored = {})
    {
        const FileComparison result = compareGraphs(
            {scratch.write("a.txt", graphOf(first)), scratch.write("b.txt", graphOf(second))}, ignored, progress);
        return linesOf(result.table, {"change", "node", "attribute", "after"});
    }

    Progress progress;
};

TEST_F(Compare, RunsAreComparedPerStepAndNoiseIsMarked)
{
    const CasePointer base = jobWith("base", 0);
    const std::vector<std::string> keys = {"type", "base_ns", "new_ns", "within_noise"};
    EXPECT_THAT(linesOf(runs(base, jobWith("slow", 10_ms), CompareBy::Type).table, keys),
                ElementsAre("MatMulV2|50500000|60500000|0", "Add|1000000|1000000|1"));
    EXPECT_THAT(linesOf(runs(base, jobWith("alike", 500_us), CompareBy::Type).table, keys),
                Contains("MatMulV2|50500000|51000000|1"));

    for (const auto& [by, first] : {std::pair(CompareBy::Operator, "aten::mm"),
                                    {CompareBy::Sequence, "aten::mm"},
                                    {CompareBy::Class, "Matmul"},
                                    {CompareBy::Collective, "allreduce"},
                                    {CompareBy::Range, "dataloader"}})
        EXPECT_EQ(linesOf(runs(base, required(Case::open(scratch / "slow")), by).table, {"type"}).at(0), first);
}

TEST_F(Compare, ARegressionFailsTheGateAndIsInTheJunitFile)
{
    jobWith("base", 0);
    jobWith("slow", 10_ms);
    EXPECT_EQ(run({"compare", "runs", "base", "slow"}).status, 0);
    EXPECT_EQ(run({"compare", "runs", "base", "slow", "--fail-above", "25"}).status, 0);
    EXPECT_EQ(run({"compare", "runs", "slow", "base", "--fail-above", "0"}).status, 0);

    const ProgramResult gated =
        run({"compare", "runs", "base", "slow", "--fail-above", "10", "--junit", "out.xml", "--json"});
    EXPECT_EQ(gated.status, 3);
    EXPECT_EQ(gated.json()["rows"][0]["new_ns"], 60'500'000);
    EXPECT_EQ(gated.json()["rows"][0]["within_noise"], false);

    Lines elements;
    QXmlStreamReader xml(QByteArray::fromStdString(readFile(scratch / "out.xml")));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            elements.push_back(xml.name().toString().toStdString() + ' ' +
                               xml.attributes().value("name").toString().toStdString());
    }
    EXPECT_THAT(elements, ElementsAre("testsuites ", "testsuite faultline.compare.runs", "testcase Step",
                                      "testcase MatMulV2", "failure ", "testcase Add"));
}

TEST_F(Compare, RunsWithNothingInCommonGetNoVerdict)
{
    jobWith("base", 0);
    RankBuilder other(0);
    other.kernel("Sort", {0, 1_ms});
    other.putInto(scratch / "other");

    const ProgramResult result = run({"compare", "runs", "base", "other", "--fail-above", "5"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, AllOf(HasSubstr("nothing in common"), HasSubstr("only the base has are left out: 1-3"),
                                  HasSubstr("Only one run has steps")));
}

TEST_F(Compare, NeitherAnAbortedStepNorACutTraceLetsARunPass)
{
    for (const auto& [name, length] : {std::pair("base", 10_ms), {"slow", 13_ms}}) {
        RankBuilder rank(0);
        for (std::int64_t step = 0; step < 5; ++step, rank.origin += 20_ms) {
            rank.step(step, {0, step < 4 ? length : 1_ms});
            rank.kernel("Add", {0, step < 4 ? length : 1_ms});
        }
        rank.putInto(scratch / name);
    }
    EXPECT_EQ(run({"compare", "runs", "base", "slow", "--fail-above", "5"}).status, 3);

    required(writeDemo(scratch / "job", {.ranks = 1, .steps = 2, .asText = true}, progress));
    const auto files = fs::recursive_directory_iterator(scratch / "job");
    const Path trace = *std::ranges::find(files, "trace_view.json", [](const Path& path) { return path.filename(); });
    scratch.write("whole.json", readFile(trace));
    scratch.write("cut.json", readFile(trace).substr(0, file_size(trace) * 9 / 10));
    EXPECT_THAT(run({"compare", "runs", "whole.json", "cut.json", "--fail-above", "5"}).err,
                HasSubstr("no verdict, since the events of cut.json are cut short"));
}

TEST_F(Compare, AGpuTraceIsComparedByOperator)
{
    const Path gpu = scratch.write("gpu.json", R"({"schemaVersion": 1, "deviceProperties": [], "traceEvents": [
        {"ph": "X", "cat": "cpu_op", "name": "aten::mm", "pid": 9, "tid": 9, "ts": 10, "dur": 20, "args": {"External id": 1}},
        {"ph": "X", "cat": "cuda_runtime", "name": "cudaLaunchKernel", "pid": 9, "tid": 9, "ts": 12, "dur": 5, "args": {"External id": 1, "correlation": 4}},
        {"ph": "X", "cat": "kernel", "name": "sgemm", "pid": 0, "tid": 7, "ts": 40, "dur": 25000, "args": {"External id": 1, "correlation": 4, "device": 0, "stream": 7}}]})");
    jobWith("npu", 0);
    const nlohmann::json row = run({"compare", "runs", gpu.c_str(), "npu", "--json"}).json()["rows"][0];
    EXPECT_EQ(row["type"], "aten::mm");
    EXPECT_EQ(row["base_ns"], 25'000'000);
    EXPECT_EQ(row["ratio"], 2.02);
}

TEST_F(Compare, SequencesMatchByTheLongestRunFirst)
{
    // A longest common subsequence would pair 1, 2 and 3 instead.
    const std::vector<std::size_t> first = {1, 0, 2, 0, 3, 7, 8};
    const std::vector<std::size_t> second = {7, 8, 1, 2, 3};
    EXPECT_THAT(matchSequences(first, second, progress), ElementsAre(testing::Pair(5, 0), testing::Pair(6, 1)));
}

TEST_F(Compare, TensorsAgreeAsAllcloseHasIt)
{
    const std::string nine = npyOf({9}, "1,");
    const std::string ten = npyOf({10}, "1,");
    EXPECT_TRUE(tensors(nine, ten, {0, 0.1}).hasPassed()); // The relative part is of the second.
    EXPECT_FALSE(tensors(ten, nine, {0, 0.1}).hasPassed());
    EXPECT_TRUE(tensors(ten, nine, {1, 0}).hasPassed());

    const std::string special = npyOf({NAN, INFINITY, 1}, "3,");
    EXPECT_THAT(linesOf(tensors(special, special).table, {"mismatches", "first_mismatch", "nan_a", "inf_b", "max_abs"}),
                ElementsAre("1|0|1|1|0"));
    EXPECT_TRUE(tensors(special, special, {.isNanEqual = true}).hasPassed());
    EXPECT_FALSE(tensors(npyOf({INFINITY}, "1,"), npyOf({-INFINITY}, "1,")).hasPassed());
}

TEST_F(Compare, TensorFiguresAreKnownOrNull)
{
    const std::vector<std::string> keys = {"max_abs", "mean_abs", "cosine", "mean_a", "variance_a", "green", "red"};
    EXPECT_THAT(linesOf(tensors(npyOf({3, 4}, "2,"), npyOf({3, 0}, "2,")).table, keys),
                ElementsAre("4|2|0.6|3.5|0.25|1|1"));
    EXPECT_THAT(linesOf(tensors(npyOf({0, 0}, "2,"), npyOf({0, 0}, "2,")).table, keys),
                ElementsAre("0|0|null|0|0|2|0"));
    EXPECT_THAT(linesOf(tensors(npyOf({}, "0,"), npyOf({}, "0,")).table, keys),
                ElementsAre("null|null|null|null|null|0|0"));
}

TEST_F(Compare, UnlikeShapesAndTypesAreNamed)
{
    const std::string matrix = npyOf({1, 2, 3, 4, 5, 6}, "2, 3");
    const std::string doubles = npyOf<double>({1, 2, 3, 4, 5, 6}, "2, 3", "<f8");
    EXPECT_THAT(tensors(matrix, npyOf({1, 2, 3, 4, 5, 6}, "3, 2")).headline.english(),
                HasSubstr("shapes differ: [2, 3] and [3, 2]"));
    EXPECT_THAT(tensors(matrix, doubles).headline.english(),
                HasSubstr("types differ: float32 and float64; the values agree"));
    EXPECT_TRUE(tensors(matrix, doubles, {.allowsOtherType = true}).hasPassed());
    EXPECT_TRUE(tensors(matrix, npyOf({1, 4, 2, 5, 3, 6}, "2, 3", "<f4", true)).hasPassed());
    EXPECT_THAT(errorOf(attempt([&] { return tensors(matrix, matrix.substr(0, matrix.size() - 4)); })),
                HasSubstr("b.npy: the file is truncated"));
}

TEST_F(Compare, FoldersNameTheFirstTensorThatDiverges)
{
    const auto dump = [](float output) {
        return dumpOf({{DumpEntry::Float32, {1}, bytesOf<float>({1})}},
                      {{DumpEntry::Float32, {1}, bytesOf<float>({output})}});
    };
    scratch.write("a/Mul.m.9.1700000000000001", dump(2));
    scratch.write("a/Add.a.10.1700000000000002", dump(2));
    scratch.write("a/notes.txt", "not a tensor");
    scratch.write("b/Mul.m.9.1800000000000001", dump(3));
    scratch.write("b/Add.a.10.1800000000000002", dump(3));
    scratch.write("b/extra.npy", npyOf({1}, "1,"));

    const ProgramResult result = run({"compare", "tensors", "a", "b"});
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.out,
                AllOf(HasSubstr("3 of 5 tensors do not agree. The first is Mul.m.9.1700000000000001: output 0"),
                      HasSubstr("only in the second")));
    EXPECT_THAT(result.err, HasSubstr("notes.txt"));
    EXPECT_EQ(run({"compare", "tensors", "a", "a", "--json"}).json()["rows"][0]["passed"], true);
    EXPECT_EQ(run({"compare", "tensors", "a", "a", "--atol", "-1"}).status, 2);
}

TEST_F(Compare, GraphChangesAreListedByKind)
{
    const std::string half =
        R"(output_desc { dtype: DT_FLOAT16 shape { dim: 2 } } attr { key: "axis" value { i: 1 } })";
    const std::string single =
        R"(output_desc { dtype: DT_FLOAT shape { dim: 2 } } attr { key: "axis" value { i: 2 } })";
    const std::vector<SketchedNode> graph = {
        {"x", "Data"}, {"relu", "Relu", {"x"}, half}, {"out", "NetOutput", {"relu"}}};

    EXPECT_THAT(graphChanges(graph, graph), IsEmpty());
    EXPECT_THAT(graphChanges(graph, {graph[0], {"relu", "Relu", {"x"}, single}, graph[2]}),
                ElementsAre("attribute|relu|axis|2", "attribute|relu|output 0 dtype|DT_FLOAT"));
    EXPECT_THAT(graphChanges(graph, {graph[0], {"relu", "Relu", {"x"}, single}, graph[2]}, "axis|dtype"), IsEmpty());
    EXPECT_THAT(graphChanges(graph, {graph[0], {"gelu", "Gelu", {"x"}, half}, {"out", "NetOutput", {"gelu"}}}),
                ElementsAre("type|relu|null|Gelu", "renamed|relu|null|gelu"));
    EXPECT_THAT(graphChanges(graph, {graph[0], {"cast", "Cast", {"x"}}, {"relu", "Relu", {"cast"}, half}, graph[2]}),
                ElementsAre("added|cast|null|null", "inputs|relu|null|cast:0"));
}

TEST_F(Compare, SwappedInputsAreAChangeOfTheirConsumer)
{
    const SketchedNode first{"a", "Data", {}, R"(attr { key: "index" value { i: 0 } })"};
    const SketchedNode second{"b", "Data", {}, R"(attr { key: "index" value { i: 1 } })"};
    EXPECT_THAT(graphChanges({first, second, {"sub", "Sub", {"a", "b"}}}, {first, second, {"sub", "Sub", {"b", "a"}}}),
                ElementsAre("inputs|sub|null|b:0, a:0"));
}

TEST_F(Compare, OnnxTextHasItsSubgraphsAndIsNotMixedWithProtoText)
{
    const auto onnx = [&](const std::string& name) {
        return scratch.write(
            name + ".pbtxt",
            fmt::format(R"(graph {{ node {{ name: "call" op_type: "ge:PartitionedCall" attribute {{ name: "graph"
            g {{ node {{ name: "{0}" op_type: "ge:Relu" }} name: "sub_{0}" value_info {{ name: "{0}:0" }} }} type: GRAPH }} }} }})",
                        name));
    };
    EXPECT_THAT(linesOf(compareGraphs({onnx("x"), onnx("y")}, {}, progress).table, {"change", "type"}),
                ElementsAre("renamed|Relu"));
    EXPECT_THAT(errorOf(attempt([&] {
                    return compareGraphs({onnx("x"), scratch.write("p.txt", graphOf({{"x", "Relu"}}))}, {}, progress);
                })),
                HasSubstr("two of one form"));
}

TEST_F(Compare, RenamingAndShufflingAGraphChangesNothingElse)
{
    std::mt19937 random(1);
    for (int round = 0; round < 30; ++round) {
        std::vector<std::size_t> names(60);
        std::iota(names.begin(), names.end(), 0);
        std::ranges::shuffle(names, random);

        std::array<std::vector<SketchedNode>, 2> graphs;
        for (std::size_t node = 0; node < names.size(); ++node) {
            const std::string type = node < 6 ? "Const" : random() % 2 == 0 ? "Add" : "Mul";
            graphs[0].push_back({std::to_string(node), type});
            graphs[1].push_back({std::to_string(names[node]), type});
            for (int input = 0; input < 2 && node >= 6; ++input) {
                const std::size_t producer = random() % node;
                graphs[0].back().inputs.push_back(std::to_string(producer));
                graphs[1].back().inputs.push_back(std::to_string(names[producer]));
            }
        }
        std::ranges::shuffle(graphs[1], random);
        EXPECT_THAT(graphChanges(graphs[0], graphs[1]), testing::Each(testing::StartsWith("renamed")));
    }
}

TEST_F(Compare, AGraphGateFailsOnAChangeAndRefusesACutFile)
{
    const std::string graph = graphOf({{"x", "Data"}, {"y", "Relu", {"x"}}});
    scratch.write("a.txt", graph);
    scratch.write("renamed.txt", "\xef\xbb\xbf\r\n" + graphOf({{"p", "Data"}, {"q", "Relu", {"p"}}}));
    scratch.write("less.txt", graphOf({{"x", "Data"}}));
    scratch.write("cut.txt", graph.substr(0, graph.size() - 8));

    EXPECT_EQ(run({"compare", "graphs", "a.txt", "renamed.txt"}).status, 0);
    EXPECT_EQ(run({"compare", "graphs", "a.txt", "less.txt"}).status, 3);
    EXPECT_THAT(run({"compare", "graphs", "a.txt", "cut.txt"}).err, HasSubstr("cut.txt: the file is cut short"));
    EXPECT_EQ(run({"compare", "graphs", "a.txt", "less.txt", "--junit", "a.txt"}).status, 1);
    EXPECT_EQ(readFile(scratch / "a.txt"), graph);
}

} // namespace faultline

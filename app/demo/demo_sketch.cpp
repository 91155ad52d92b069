#include "app/demo/demo_sketch.h"

#include "app/demo/demo_bundle.h"
#include "core/performance/device/parallel_groups.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

namespace faultline::app {

namespace {

constexpr int sketchRanks = 4;
constexpr int sketchSteps = 4;
constexpr int sketchLayers = 4;

struct SketchKernel {
    std::string type;
    double micros = 0;
    std::string inputs;
    std::string output;
    std::string core = "AI_VECTOR_CORE";
    bool isReplayed = false;
};

/// The ranks' clocks and lists. A collective begins on each rank when that gets there, and ends on all at once.
class SketchJob {
public:
    void run(int rank, const SketchKernel& kernel, double pause = 2)
    {
        m_clocks.at(rank) += pause;
        addRow(rank, "aclnn" + kernel.type, kernel, m_clocks.at(rank));
        m_clocks.at(rank) += kernel.micros;
    }

    void meet(const std::vector<int>& ranks, const std::string& operation, const std::string& group, double micros)
    {
        const std::string hash = performance::hashOfGroup(group);
        const std::string name =
            fmt::format("hcom_{}__{}_{}_1", operation, hash.substr(hash.size() - 3), m_collectiveCount++);
        const double end =
            m_clocks.at(std::ranges::max(ranks, {}, [this](int rank) { return m_clocks.at(rank); })) + micros;
        for (const int rank : ranks) {
            addRow(rank, name,
                   {.type = "hcom_" + operation + '_', .micros = end - m_clocks.at(rank), .core = "COMMUNICATION"},
                   m_clocks.at(rank));
            m_clocks.at(rank) = end;
        }
    }

    void save(const Path& capture, int rank) const
    {
        writeDemoFile(capture / "ASCEND_PROFILER_OUTPUT/kernel_details.csv",
                      fmt::format("{}Model ID,Stream ID,Name,Type,Accelerator Core,Start Time(us),Duration(us),Input "
                                  "Shapes,Input Data Types,Output Shapes,Output Data Types\n{}",
                                  step ? "Step Id," : "", m_lists.at(rank)));
    }

    std::optional<int> step;
    std::int64_t kernelCount = 0;

private:
    void addRow(int rank, const std::string& name, const SketchKernel& kernel, double start)
    {
        constexpr double origin = 1'772'416'800e6;
        const std::vector<std::string> types(static_cast<std::size_t>(std::ranges::count(kernel.inputs, ';')) + 1,
                                             "DT_BF16");
        m_lists.at(rank) += fmt::format("{}{},2,{},{},{},{:.3f},{:.3f},\"{}\",{},\"{}\",DT_BF16\n",
                                        step ? fmt::format("{},", *step) : "", kernel.isReplayed ? 48U : 4'294'967'295U,
                                        name, kernel.type, kernel.core, origin + start, kernel.micros, kernel.inputs,
                                        fmt::join(types, ";"), kernel.output);
        ++kernelCount;
    }

    std::map<int, double> m_clocks = {{0, 0}, {1, 0}, {2, 0}, {3, 0}};
    std::map<int, std::string> m_lists = {{0, ""}, {1, ""}, {2, ""}, {3, ""}};
    int m_collectiveCount = 0;
};

const std::vector<int> allSketchRanks = {0, 1, 2, 3};
constexpr const char* hiddenShape = "4096,4096";

std::vector<SketchKernel> forwardLayer(std::string_view plant, int rank)
{
    const double slowness = plant == "uneven_computing" && rank == 2 ? 1.5 : 1;
    std::vector<SketchKernel> kernels = {{"RmsNorm", 80, "4096,4096;4096", hiddenShape}};
    if (plant == "fusible") {
        kernels.clear();
        for (const char* type : {"Pows", "ReduceMean", "Adds", "Rsqrt", "Mul"})
            kernels.push_back({type, 120, hiddenShape, hiddenShape});
    }
    kernels.push_back({"MatMulV3", 2200 * slowness, "4096,4096;16384,4096", "4096,16384", "AI_CORE"});
    kernels.push_back({"FlashAttentionScore", 1400 * slowness, "1,32,4096,128;1,32,4096,128;1,32,4096,128;;;;2048,2048",
                       "1,32,4096,8", "MIX_AIC"});
    if (plant == "ai_cpu")
        kernels.push_back({"Sort", 900, "4096", "4096", "AI_CPU"});
    if (plant == "conversions")
        kernels.push_back({"TransData", 900, hiddenShape, hiddenShape});
    if (plant == "expert_imbalance")
        kernels.push_back(
            {"GroupedMatmul", rank == 2 ? 4000.0 : 1500.0, "8192,4096;8,4096,2048", "8192,2048", "AI_CORE"});
    return kernels;
}

void runPass(SketchJob& job, int rank, std::string_view plant, bool isForward)
{
    const double pause = plant == "host_bound" || plant == "environment" ? 900 : 2;
    const std::vector<SketchKernel> backward = {
        {"FlashAttentionScoreGrad", 3300, "1,32,4096,128;1,32,4096,128;1,32,4096,128;;2048,2048", "1,32,4096,128",
         "MIX_AIC"},
        {"MatMulV3", plant == "slow_kernel" ? 6000.0 : 2250.0, "4096,16384;16384,4096", hiddenShape, "AI_CORE"},
        {"RmsNormGrad", 150, "4096,4096;4096,4096", hiddenShape}};
    for (int layer = 0; layer < sketchLayers; ++layer) {
        for (const SketchKernel& kernel : isForward ? forwardLayer(plant, rank) : backward)
            job.run(rank, kernel, pause);
    }
}

/// Ranks 0 and 1 are the first stage, and send to ranks 2 and 3. A stage is one forward pass ahead of the next.
void runPipeline(SketchJob& job, int first, std::string_view plant)
{
    const int last = first + 2;
    const int microBatches = plant == "pipeline_bubble" ? 2 : 8;
    const auto exchange = [&] { job.meet({first, last}, "batchSendRecv", fmt::format("pipeline_{}", first), 150); };
    runPass(job, first, plant, true);
    exchange();
    for (int batch = 0; batch < microBatches; ++batch) {
        if (batch > 0)
            runPass(job, first, plant, false);

        if (batch + 1 < microBatches)
            runPass(job, first, plant, true);
        runPass(job, last, plant, true);
        if (plant == "stage_imbalance")
            job.run(last, {"MatMulV3", 21'000, "4096,4096;151936,4096", "4096,151936", "AI_CORE"});
        runPass(job, last, plant, false);
        exchange();
    }
    runPass(job, first, plant, false);
}

bool hasPipeline(std::string_view plant)
{
    return plant == "stage_imbalance" || plant == "pipeline_bubble";
}

void runTrainingStep(SketchJob& job, std::string_view plant)
{
    for (const int rank : allSketchRanks) {
        if (!hasPipeline(plant)) {
            runPass(job, rank, plant, true);
            runPass(job, rank, plant, false);
        } else if (rank < 2) {
            runPipeline(job, rank, plant);
        }
    }
    job.meet(allSketchRanks, "allReduce", "world", plant == "exposed_communication" ? 15'000 : 900);
    for (const int rank : allSketchRanks)
        job.run(rank, {"ApplyAdamWV2", 700, "50331648;50331648", "50331648"});
}

/// Every eighth step is a prefill. Decode replays a graph for 16 tokens.
void runServingStep(SketchJob& job, int number)
{
    const bool isDecode = number % 8 != 0;
    const int tokens = isDecode ? 16 : 2048;
    const int requests = isDecode ? 16 : 1;
    const std::string hidden = fmt::format("{},4096", tokens);
    const double scale = isDecode ? 1 : 8;
    for (const int rank : allSketchRanks)
        job.run(rank, {"GatherV2", 20, fmt::format("151936,4096;{};1", isDecode ? 13 : tokens), hidden}, 600);
    for (int layer = 0; layer < sketchLayers; ++layer) {
        for (const int rank : allSketchRanks) {
            job.run(rank, {"MatMulV3", 150 * scale, hidden + ";16384,4096", fmt::format("{},16384", tokens), "AI_CORE",
                           isDecode});
            job.run(rank, {"FusedInferAttentionScore", 110 * scale,
                           fmt::format("{0},32,128;900,128,1024;900,128,1024;;2048,2048;{1};{1};;;;;;;;{1},64", tokens,
                                       requests),
                           hidden, "MIX_AIC", isDecode});
        }
        job.meet(allSketchRanks, "allReduce", "world", 25 * scale);
    }
}

std::string metadataOf(int rank, std::string_view plant)
{
    const std::string environment =
        fmt::format(R"("ENV_VARIABLES": {{"ASCEND_LAUNCH_BLOCKING": "{}"}})", plant == "environment" ? "1" : "");
    if (plant == "serving")
        return "{" + environment + "}";
    const int stages = hasPipeline(plant) ? 2 : 1;
    return fmt::format(
        R"({{{}, "distributed_args": {{"tensor_model_parallel_size": 1, "pipeline_model_parallel_size": {}, "data_parallel_size": {}, "rank": {}}}}})",
        environment, stages, sketchRanks / stages, rank);
}

} // namespace

std::int64_t writeDemoSketch(const Path& folder, std::string_view plant)
{
    constexpr int servingSteps = 24;
    SketchJob job;
    for (int step = 0; step < servingSteps && plant == "serving"; ++step)
        runServingStep(job, step);
    for (int step = 1; step <= sketchSteps && plant != "serving"; ++step) {
        job.step = step;
        runTrainingStep(job, plant);
    }

    for (const int rank : allSketchRanks) {
        const Path capture = folder / fmt::format("demo-node0_{}_20260302100000000_ascend_pt", 41'200 + rank);
        job.save(capture, rank);
        writeDemoFile(capture / fmt::format("profiler_info_{}.json", rank), fmt::format(R"({{"rank_id": {}}})", rank));
        writeDemoFile(capture / "profiler_metadata.json", metadataOf(rank, plant));
        writeDemoFile(capture / "info.json.0",
                      R"({"DeviceInfo": [{"ai_core_num": 20, "aiv_num": 40, "aic_frequency": "1800"}]})");
    }
    return job.kernelCount;
}

} // namespace faultline::app

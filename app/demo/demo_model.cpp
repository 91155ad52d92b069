#include "app/demo/demo_model.h"

#include <array>
#include <span>

namespace faultline::app {
namespace {

constexpr int layerCount = 6;
constexpr std::int64_t layerParameters = 50'331'648;
constexpr std::string_view hidden = "8192,2048";
constexpr std::string_view wide = "8192,8192";
constexpr std::string_view autograd = "train.py(88): train_step";

// clang-format off
constexpr std::array<DemoOperator, 1> embedding = {{
    {"aten::embedding", "aclnnEmbedding", "GatherV3", DemoCore::Vector, 190, "151936,2048;8192;1", hidden, "model.py(131): forward"},
}};

constexpr std::array<DemoOperator, 11> layerForward = {{
    {"npu::npu_rms_norm", "aclnnRmsNorm", "RmsNorm", DemoCore::Vector, 95, "8192,2048;2048", hidden, "model.py(22): forward"},
    {"aten::linear", "aclnnMatmul", "MatMulV3", DemoCore::Cube, 760, "8192,2048;6144,2048", "8192,6144", "model.py(48): forward"},
    {"npu::npu_rotary_mul", "aclnnRotaryPositionEmbedding", "RotaryPositionEmbedding", DemoCore::Vector, 130, "2,4096,16,128;1,4096,1,128", "2,4096,16,128", "model.py(52): forward"},
    {"npu::npu_fusion_attention", "aclnnFlashAttentionScore", "FlashAttentionScore", DemoCore::Mixed, 1150, "2,4096,16,128;2,4096,16,128;2,4096,16,128", "2,4096,16,128", "model.py(55): forward"},
    {"aten::linear", "aclnnMatmul", "MatMulV3", DemoCore::Cube, 270, "8192,2048;2048,2048", hidden, "model.py(61): forward"},
    {"aten::add", "aclnnAdd", "Add", DemoCore::Vector, 70, "8192,2048;8192,2048", hidden, "model.py(97): forward"},
    {"npu::npu_rms_norm", "aclnnRmsNorm", "RmsNorm", DemoCore::Vector, 95, "8192,2048;2048", hidden, "model.py(22): forward"},
    {"aten::linear", "aclnnMatmul", "MatMulV3", DemoCore::Cube, 1020, "8192,2048;8192,2048", wide, "model.py(76): forward"},
    {"aten::gelu", "aclnnGelu", "Gelu", DemoCore::Vector, 240, wide, wide, "model.py(77): forward"},
    {"aten::linear", "aclnnMatmul", "MatMulV3", DemoCore::Cube, 1000, "8192,8192;2048,8192", hidden, "model.py(78): forward"},
    {"aten::add", "aclnnAdd", "Add", DemoCore::Vector, 70, "8192,2048;8192,2048", hidden, "model.py(99): forward"},
}};

constexpr std::array<DemoOperator, 2> lossForward = {{
    {"aten::log_softmax", "aclnnLogSoftmax", "LogSoftmaxV2", DemoCore::Vector, 1400, "8192,151936", "8192,151936", "model.py(140): forward"},
    {"aten::nll_loss", "aclnnNLLLoss", "NLLLoss", DemoCore::Vector, 60, "8192,151936;8192", "1", "model.py(141): forward"},
}};

constexpr std::array<DemoOperator, 2> lossBackward = {{
    {"NllLossBackward0", "aclnnNLLLossBackward", "NLLLossGrad", DemoCore::Vector, 520, "8192,151936;1;8192", "8192,151936", autograd, "aten::nll_loss"},
    {"LogSoftmaxBackward0", "aclnnLogSoftmaxBackward", "LogSoftmaxGrad", DemoCore::Vector, 1650, "8192,151936;8192,151936", "8192,151936", autograd, "aten::log_softmax"},
}};

// One batched matmul stands for both gradients of a linear layer.
constexpr std::array<DemoOperator, 9> layerBackward = {{
    {"LinearBackward0", "aclnnMatmul", "MatMulV3", DemoCore::Cube, 1980, "2,8192,2048;2,2048,8192", wide, autograd, "aten::linear"},
    {"GeluBackward0", "aclnnGeluBackward", "GeluGrad", DemoCore::Vector, 330, "8192,8192;8192,8192", wide, autograd, "aten::gelu"},
    {"LinearBackward0", "aclnnMatmul", "MatMulV3", DemoCore::Cube, 2010, "2,8192,8192;2,8192,2048", hidden, autograd, "aten::linear"},
    {"NpuRmsNormBackward0", "aclnnRmsNormGrad", "RmsNormGrad", DemoCore::Vector, 170, "8192,2048;8192,2048;2048", hidden, autograd, "npu::npu_rms_norm"},
    {"LinearBackward0", "aclnnMatmul", "MatMulV3", DemoCore::Cube, 530, "2,8192,2048;2,2048,2048", hidden, autograd, "aten::linear"},
    {"NpuFusionAttentionBackward0", "aclnnFlashAttentionScoreGrad", "FlashAttentionScoreGrad", DemoCore::Mixed, 2900, "2,4096,16,128;2,4096,16,128;2,4096,16,128", "2,4096,16,128", autograd, "npu::npu_fusion_attention"},
    {"NpuRotaryMulBackward0", "aclnnRotaryPositionEmbeddingGrad", "RotaryPositionEmbeddingGrad", DemoCore::Vector, 210, "2,4096,16,128;1,4096,1,128", "2,4096,16,128", autograd, "npu::npu_rotary_mul"},
    {"LinearBackward0", "aclnnMatmul", "MatMulV3", DemoCore::Cube, 1500, "2,8192,6144;2,6144,2048", hidden, autograd, "aten::linear"},
    {"NpuRmsNormBackward0", "aclnnRmsNormGrad", "RmsNormGrad", DemoCore::Vector, 170, "8192,2048;8192,2048;2048", hidden, autograd, "npu::npu_rms_norm"},
}};

constexpr std::array<DemoOperator, 1> embeddingBackward = {{
    {"EmbeddingBackward0", "aclnnEmbeddingDenseBackward", "EmbeddingDenseGradV2", DemoCore::Vector, 880, "8192,2048;8192", "151936,2048", autograd, "aten::embedding"},
}};

constexpr std::array<DemoOperator, 2> layerUpdate = {{
    {"aten::linalg_vector_norm", "aclnnLinalgVectorNorm", "LpNormV2", DemoCore::Vector, 140, "50331648", "1", "train.py(91): train_step"},
    {"npu::npu_apply_adam_w", "aclnnApplyAdamWV2", "ApplyAdamWV2", DemoCore::Vector, 720, "50331648;50331648;50331648;50331648", "50331648", "train.py(92): train_step"},
}};
// clang-format on

void appendRuns(std::vector<DemoAction>& script, std::span<const DemoOperator> operators)
{
    for (const DemoOperator& op : operators)
        script.push_back({.type = DemoAction::Run, .op = &op});
}

void appendModule(std::vector<DemoAction>& script, std::string_view name, std::span<const DemoOperator> operators)
{
    script.push_back({DemoAction::EnterModule, name});
    appendRuns(script, operators);
    script.push_back({DemoAction::LeaveModule, name});
}

} // namespace

std::vector<DemoAction> demoStepScript()
{
    std::vector<DemoAction> script = {
        {DemoAction::BeginStep}, {DemoAction::LoadBatch}, {DemoAction::BeginPhase, "forward"}};
    appendModule(script, "nn.Module: Embedding", embedding);
    for (int layer = 0; layer < layerCount; ++layer)
        appendModule(script, "nn.Module: DecoderLayer", layerForward);
    appendModule(script, "nn.Module: CrossEntropyLoss", lossForward);

    script.insert(script.end(), {{DemoAction::EndPhase, "forward"}, {DemoAction::BeginPhase, "backward"}});
    appendRuns(script, lossBackward);
    for (int layer = 0; layer < layerCount; ++layer) {
        appendRuns(script, layerBackward);
        script.push_back({.type = DemoAction::AllReduce, .elements = layerParameters});
    }
    appendRuns(script, embeddingBackward);

    script.insert(
        script.end(),
        {{DemoAction::EndPhase, "backward"}, {DemoAction::AwaitGradients}, {DemoAction::BeginPhase, "optimizer"}});
    for (int layer = 0; layer < layerCount; ++layer)
        appendRuns(script, layerUpdate);
    script.insert(script.end(),
                  {{DemoAction::EndPhase, "optimizer"}, {DemoAction::Synchronize}, {DemoAction::EndStep}});
    return script;
}

} // namespace faultline::app

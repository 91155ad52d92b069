#include "core/base/text.h"
#include "core/performance/device/kernels.h"

#include <algorithm>

namespace faultline::performance {

namespace {

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

/// By whole words, since "Broadcast" holds "cast".
bool isConversion(std::string_view label)
{
    std::string words(label);
    std::ranges::replace_if(words, [](char letter) { return letter == '/' || letter == '-'; }, '_');
    return std::ranges::any_of(split(words, '_'), [](std::string_view word) {
        return word == "cast" || word.starts_with("transdata") || word == "transpose" || word == "transposed";
    });
}

} // namespace

Message nameOf(KernelClass kernelClass)
{
    switch (kernelClass) {
    case KernelClass::PagedAttention:
        return msg("Paged Attention");
    case KernelClass::TensorMove:
        return msg("Tensor Move");
    case KernelClass::FusedMatmul:
        return msg("Matmul with Communication");
    case KernelClass::FlashAttention:
        return msg("Flash Attention");
    case KernelClass::Conv:
        return msg("Conv");
    case KernelClass::Matmul:
        return msg("Matmul");
    case KernelClass::Cube:
        return msg("Other Cube");
    case KernelClass::Conversion:
        return msg("Conversion");
    case KernelClass::Vector:
        return msg("Other Vector");
    case KernelClass::AiCpu:
        return msg("AI CPU");
    case KernelClass::Communication:
        return msg("Communication");
    case KernelClass::Other:
        return msg("Other");
    }
    return {};
}

KernelClass classOfKernel(std::string_view name, std::string_view type, std::string_view core)
{
    const std::string label = lowerCase(type.empty() ? name.substr(name.rfind('/') + 1) : type);
    if (roleOfKernel(name, type, core) != KernelRole::Computing)
        return KernelClass::Communication;
    if (contains(label, "pagedattention"))
        return KernelClass::PagedAttention;
    if (name.starts_with("aclnnInplaceCopy") && contains(name, "TensorMove"))
        return KernelClass::TensorMove;
    if (contains(label, "matmul") && containsAny(label, {"allreduce", "allgather", "reducescatter", "alltoall"}))
        return KernelClass::FusedMatmul;
    if (containsAny(label, {"flashattention", "fusedinferattention", "flash_fwd", "flash_bwd", "fmha"}))
        return KernelClass::FlashAttention;
    if (isConversion(label))
        return KernelClass::Conversion;
    if (contains(label, "conv") && !contains(label, "conver"))
        return KernelClass::Conv;
    if (containsAny(label, {"matmul", "gemm"}))
        return KernelClass::Matmul;
    if (core == "AI_CPU")
        return KernelClass::AiCpu;
    if (core == "AI_CORE" || core == "MIX_AIC")
        return KernelClass::Cube;
    return core == "AI_VECTOR_CORE" || core == "MIX_AIV" ? KernelClass::Vector : KernelClass::Other;
}

} // namespace faultline::performance

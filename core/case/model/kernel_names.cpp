#include "core/case/model/kernel_names.h"

#include "core/base/re2.h"

#include <map>

namespace faultline::inline cases {

KernelRole roleOfKernel(std::string_view name, std::string_view type, std::string_view core)
{
    static const RE2 carrier(R"((?:Aiv|Aicpu)Kernel(?:$|[_\d]))", RE2::Latin1);
    static const RE2 fusedCollective(R"((?i)all_?reduce|all_?gather|reduce_?scatter|all_?to_?all)", RE2::Latin1);
    static const RE2 exchange(R"((?i)^aiv_(?:all_|reduce|broadcast|scatter|send|recv)|^hcom_)"
                              R"(|moe_?distribute_?(?:dispatch|combine)|moe_?(?:dispatch|combine)_?normal)"
                              R"(|notify_?dispatch|distribute_?barrier)",
                              RE2::Latin1);

    // The scopes in a name of MindSpore or GE say nothing about the kernel.
    const std::string_view ownName = name.substr(name.rfind('/') + 1);
    const auto isNamed = [&](const RE2& pattern) {
        return RE2::PartialMatch(ownName, pattern) || RE2::PartialMatch(type, pattern);
    };
    if (core == "COMMUNICATION" || core == "HCCL")
        return KernelRole::Collective;
    if (isNamed(carrier) || (core == "AI_CPU" && isNamed(fusedCollective)))
        return KernelRole::Carrier;
    return isNamed(exchange) ? KernelRole::Exchange : KernelRole::Computing;
}

std::string_view withoutBinarySuffix(std::string_view type)
{
    static const RE2 binaryName(
        R"(([A-Z][A-Za-z0-9]*)_(?:[0-9a-f]{32}|(?:ND|NZ|NCHW|NHWC|NC1HWC0|FRACTAL_N?Z)_[A-Za-z0-9]+)(?:_\w*)?)",
        RE2::Latin1);
    if (type.find('_') == std::string_view::npos)
        return type;
    re2::StringPiece plain;
    return RE2::FullMatch(type, binaryName, &plain) ? std::string_view(plain.data(), plain.size()) : type;
}

std::string_view coreOfTaskType(std::string_view taskType)
{
    static const std::map<std::string_view, std::string_view> cores = {{"KERNEL_AICORE", "AI_CORE"},
                                                                       {"KERNEL_AIVEC", "AI_VECTOR_CORE"},
                                                                       {"KERNEL_AICPU", "AI_CPU"},
                                                                       {"KERNEL_MIX_AIC", "MIX_AIC"},
                                                                       {"KERNEL_MIX_AIV", "MIX_AIV"}};
    if (cores.contains(taskType))
        return cores.at(taskType);
    const bool isCore = taskType.starts_with("AI_") || taskType.starts_with("MIX_") || taskType == "DSA_SQE";
    return isCore ? taskType : std::string_view();
}

} // namespace faultline::inline cases

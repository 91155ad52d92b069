#include "core/performance/snapshots/memory_stacks.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace faultline::performance {

namespace {

std::string_view functionOfFrame(std::string_view frame)
{
    return frame.substr(frame.rfind(' ') + 1);
}

std::string_view withoutFolders(std::string_view frame)
{
    return frame.substr(frame.find_last_of("/\\") + 1);
}

bool isFrameOfPyTorch(std::string_view frame)
{
    return contains(frame, "/torch/") || contains(frame, "/torch_npu/") || contains(frame, "\\torch\\") ||
           contains(frame, "/msmemscope/") || frame.starts_with("torch/") || frame.starts_with("<frozen");
}

bool makesWeights(std::string_view frame)
{
    const std::string_view function = functionOfFrame(frame);
    return function == "_apply" || function == "__init__" || function == "from_pretrained" ||
           function == "load_state_dict" || function == "load_model" || function == "load_weights";
}

bool isFrameOfOptimizer(std::string_view frame)
{
    return contains(frame, "/optim/") || (contains(frame, "optimizer") && functionOfFrame(frame) == "step");
}

bool isFrameOfForward(std::string_view frame)
{
    return functionOfFrame(frame) == "forward";
}

bool isFrameOfBackward(std::string_view frame)
{
    return functionOfFrame(frame).ends_with("backward");
}

/// PyTorch's own layers are named after the user's `forward` that calls them: "llama.py:156 › linear.py".
Message moduleOfFrames(const std::vector<std::string_view>& frames)
{
    const auto inner = std::ranges::find_if(frames, isFrameOfForward);
    if (inner != frames.end()) {
        const auto own = std::find_if(inner, frames.end(), [](std::string_view frame) {
            return isFrameOfForward(frame) && !isFrameOfPyTorch(frame);
        });
        const std::string_view innerName = withoutFolders(*inner).substr(0, withoutFolders(*inner).find(':'));
        if (own == frames.end())
            return verbatim(innerName);
        const std::string_view ownLine = withoutFolders(*own).substr(0, withoutFolders(*own).rfind(' '));
        return verbatim(own == inner ? std::string(innerName) : fmt::format("{} › {}", ownLine, innerName));
    }
    if (std::ranges::any_of(frames, isFrameOfOptimizer))
        return msg("Optimizer");
    if (std::ranges::any_of(frames, isFrameOfBackward))
        return msg("Backward pass");
    return std::ranges::any_of(frames, makesWeights) ? msg("Weights and buffers") : msg("Outside any module");
}

} // namespace

MemoryStack MemoryStack::of(std::string frames)
{
    if (frames.empty())
        return {.owner = msg("No Python stack"), .module = msg("No Python stack")};

    const std::vector<std::string_view> lines = split(frames, '\n');
    const auto own = std::ranges::find_if_not(lines, isFrameOfPyTorch);
    Message owner = verbatim(withoutFolders(own == lines.end() ? lines.front() : *own));
    Message module = moduleOfFrames(lines);
    return {.frames = std::move(frames), .owner = std::move(owner), .module = std::move(module)};
}

std::string MemoryStack::brief() const
{
    std::string text;
    forEachLine(frames, [&text](std::string_view frame) {
        if (text.empty() || !isFrameOfPyTorch(frame))
            text.append(text.empty() ? "" : " ← ").append(withoutFolders(frame));
    });
    return text;
}

bool liesInsideOneStep(std::string_view frame)
{
    return isFrameOfForward(frame) || isFrameOfBackward(frame) || isFrameOfOptimizer(frame) || makesWeights(frame);
}

} // namespace faultline::performance

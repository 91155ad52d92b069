#include "tests/support/msprobe_fixture.h"

#include <fmt/format.h>

namespace faultline {

namespace {

std::string dumpedTensor(const std::string& largest)
{
    return fmt::format(
        R"({{"type": "torch.Tensor", "dtype": "torch.float32", "shape": [4], "Max": {0}, "Min": 0.0, "Mean": 0.5, "Norm": {0}}})",
        largest);
}

} // namespace

std::string dumpedCall(const std::string& name, const std::string& input, const std::string& output,
                       const std::string& furtherInput)
{
    return fmt::format(R"("{}": {{"input_args": [{}{}], "input_kwargs": {{}}, "output": [{}]}})", name,
                       dumpedTensor(input), furtherInput.empty() ? "" : ", " + furtherInput, dumpedTensor(output));
}

std::string dumpJsonOf(const std::vector<std::string>& calls)
{
    return fmt::format(R"({{"task": "statistics", "level": "L1", "dump_data_dir": null, "data": {{{}}}}})",
                       fmt::join(calls, ",\n"));
}

} // namespace faultline

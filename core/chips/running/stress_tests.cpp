#include "core/chips/running/stress_tests.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/chips/results/stress_run.h"

#include <fmt/format.h>

namespace faultline::chips {

namespace {

std::vector<std::string> dmiStressCommand(const StressTest& test, const std::string& devices,
                                          std::optional<std::int64_t> seconds)
{
    const bool isMemoryStress = test.name == "hbmStress";
    std::vector<std::string> command = {"ascend-dmi", "--dg", "-i", isMemoryStress ? "hbm" : std::string(test.name)};
    if (isMemoryStress || test.changesVoltage)
        command.emplace_back("-s");
    if (seconds)
        command.insert(command.end(), {"--st", std::to_string(*seconds)});
    command.insert(command.end(), {"-d", devices, "-q"});
    return command;
}

} // namespace

std::span<const StressTest> stressTests()
{
    static const std::vector<StressTest> tests = {
        {"aic", torchTool, msg("AI Cores"), true},
        {"hccs", torchTool, msg("Links between the chips"), true},
        {"stress_detect", asysTool, msg("AI Cores"), true},
        {"hbm_detect", asysTool, msg("Memory; 10 minutes by default"), false, 0},
        {"cpu_detect", asysTool, msg("The chip's CPUs; 10 minutes by default"), false, 1},
        {"aicore_stl_detect", asysTool, msg("Self-test of the AI Cores, on a 950")},
        {"component", asysTool, msg("One small operator")},
        {"aicore", dmiTool, msg("AI Cores; 9 to 24 minutes"), true},
        {"hbmStress", dmiTool, msg("Memory; 1 to 3 hours, and it may reset the chip"), false, 60},
        {"edp", dmiTool, msg("Peak power"), true},
        {"tdp", dmiTool, msg("Sustained power"), true},
        {"hbm", dmiTool, msg("Memory, without stress")},
        {"bandwidth", dmiTool, msg("Bandwidth")},
        {"aiflops", dmiTool, msg("Computing power")},
        {"signalQuality", dmiTool, msg("Signal quality of the links")}};
    return tests;
}

const StressTest& stressTestNamed(std::string_view name)
{
    const auto test = std::ranges::find(stressTests(), name, &StressTest::name);
    if (test == stressTests().end())
        throw Error(msg("There is no test %1.").with(name));
    return *test;
}

std::vector<std::string> stressCommandOf(const StressTest& test, std::span<const std::int64_t> devices,
                                         std::optional<std::int64_t> seconds)
{
    const std::string list = fmt::to_string(fmt::join(devices, ","));
    if (test.tool == dmiTool)
        return dmiStressCommand(test, list, seconds);
    if (test.tool == torchTool)
        return {"env", "ASCEND_RT_VISIBLE_DEVICES=" + list, "python3", "stress.py", std::string(test.name)};

    std::vector<std::string> command = {"asys", "diagnose", fmt::format("-r={}", test.name)};
    if (!devices.empty())
        command.push_back("-d=" + list);
    if (seconds)
        command.push_back(fmt::format("--timeout={}", *seconds));
    return command;
}

/// A name that is not known may be of a newer chip, so the tool decides.
bool isUnsupportedOn(const StressTest& test, std::string_view model)
{
    static const RE2 beforeA2(R"((?:Ascend ?)?(?:310.*|910(?:A|B|ProA|ProB|PremiumA)))");
    static const RE2 before950(R"((?:Ascend ?)?[39]10.*)");
    if (test.tool == dmiTool || test.name == "component")
        return false;
    return RE2::FullMatch(model, test.name == "aicore_stl_detect" ? before950 : beforeA2);
}

} // namespace faultline::chips

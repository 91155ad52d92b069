#include "core/chips/results/raw_values.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <map>

namespace faultline::chips {

namespace {

constexpr std::int64_t voltageCode = 574007;

Judgement voltageNotRestored()
{
    return {StressVerdict::VoltageNotRestored, msg("The test could not restore the chip's voltage.")};
}

Judgement resultsDiffer()
{
    return {StressVerdict::HardwareFault, msg("The chip computed wrong results.")};
}

/// By the table in torch_npu's README. Each line has the first `.postN` of a release, or `never`.
TorchRelease releaseOfPackage(int minor, int patch, int post)
{
    using enum TorchRelease;
    constexpr int never = 1000;
    static const std::map<std::pair<int, int>, std::array<int, 4>> firstPosts = {
        {{1, 0}, {8, 10, 12, 17}},  {{2, 0}, {never, never, never, never}},
        {{3, 1}, {2, 4, 6, never}}, {{4, 0}, {0, 2, 4, never}},
        {{5, 1}, {0, 0, 0, never}}, {{6, 0}, {0, 0, 0, 3}}};

    const auto line = firstPosts.find({minor, patch});
    if (line == firstPosts.end())
        return minor > 6 ? SevenTwoOrLater : Unknown;
    const auto [firstRc3, firstSix, firstSeven, firstSevenTwo] = line->second;
    if (post >= firstSevenTwo)
        return SevenTwoOrLater;
    if (post >= firstSeven)
        return Seven;
    if (post >= firstSix)
        return Six;
    return post >= firstRc3 ? Rc3 : WithoutTest;
}

/// In 6.x, a test that is skipped for lack of memory returns 0 too.
Judgement judgeEarlyZero(std::optional<bool> lackedMemory)
{
    if (!lackedMemory)
        return {StressVerdict::Inconclusive,
                msg("This torch_npu also returns 0 when it skips the test, and the free memory is not known.")};
    return *lackedMemory ? skippedForMemory() : Judgement{StressVerdict::Pass};
}

} // namespace

TorchRelease torchReleaseOf(std::string_view version)
{
    using enum TorchRelease;
    static const RE2 form(R"(v?(\d{1,3})\.(\d{1,3})(?:\.(\d{1,3}))?(?:\.?rc(\d))?(?:\.post(\d{1,3}))?.*)");
    std::array<std::string, 5> parts;
    auto& [majorText, minorText, patchText, candidate, post] = parts;
    if (!RE2::FullMatch(lowerCase(trimmed(version)), form, &majorText, &minorText, &patchText, &candidate, &post))
        return Unknown;

    const auto number = [](const std::string& text) { return static_cast<int>(parseInteger(text).value_or(0)); };
    const std::pair release(number(majorText), number(minorText));
    if (release.first == 2)
        return releaseOfPackage(release.second, number(patchText), number(post));
    if (release.first >= 7)
        return release < std::pair(7, 2) ? Seven : SevenTwoOrLater;
    if (release.first == 6 && (candidate.empty() || candidate == "3"))
        return candidate.empty() ? Six : Rc3;
    return WithoutTest;
}

Judgement judgeTorchResult(std::int64_t result, std::string_view version, std::optional<std::int64_t> freeBytes)
{
    const TorchRelease release = torchReleaseOf(version);
    const bool isEarly = release == TorchRelease::Rc3 || release == TorchRelease::Six;
    const std::int64_t workspace = std::int64_t{release == TorchRelease::Rc3 ? 2 : 10} << 30;
    const std::optional<bool> lackedMemory = freeBytes ? std::optional(*freeBytes < workspace) : std::nullopt;

    if (result == 0)
        return isEarly ? judgeEarlyZero(lackedMemory) : Judgement{StressVerdict::Pass};
    if (result == 1 && release == TorchRelease::Rc3)
        return skippedForRate();
    if (result == 1 && !isEarly && lackedMemory.value_or(false))
        return skippedForMemory();
    if (result == 1)
        return {StressVerdict::Inconclusive, msg("The test could not be carried out. That is no hardware fault.")};
    return result == 2 && !isEarly ? resultsDiffer() : judgeNativeCode(result);
}

Judgement judgeTorchException(std::string_view exception)
{
    if (contains(exception, std::to_string(voltageCode)))
        return voltageNotRestored();
    if (exception.starts_with("TypeError") || exception.starts_with("AttributeError"))
        return {StressVerdict::NotRun, msg("This torch_npu does not have the test.")};
    if (exception.starts_with("KeyboardInterrupt") || exception.starts_with("SystemExit"))
        return {StressVerdict::Inconclusive, msg("It was interrupted.")};
    return {StressVerdict::Inconclusive, msg("It ended with an exception.")};
}

Judgement judgeNativeCode(std::int64_t code)
{
    if (code == 0)
        return {StressVerdict::Pass};
    if (code == voltageCode)
        return voltageNotRestored();
    if (code == 574006 || code == 574008 || code == 574009)
        return resultsDiffer();
    return {StressVerdict::Inconclusive, msg("The test did not run to a verdict.")};
}

Judgement skippedForMemory()
{
    return {StressVerdict::NotRun, msg("Skipped: too little device memory was free.")};
}

Judgement skippedForRate()
{
    return {StressVerdict::NotRun, msg("Skipped: this torch_npu tests a device once an hour at most.")};
}

Judgement judgeAsysWord(std::string_view test, std::string_view word, std::optional<std::int64_t> eccAdded)
{
    const std::string lower = lowerCase(word);
    if (lower == "pass" && eccAdded > 0)
        return {StressVerdict::Degraded, msg("The memory had new uncorrectable errors during the test.")};
    if (lower == "pass")
        return {StressVerdict::Pass};
    if (lower == "warn")
        return {StressVerdict::Inconclusive,
                msg("asys says Warn both of a fault and of a test that did not run. The plog's AML lines tell which.")};
    if (lower != "fail")
        return unknownOutput();
    if (test == "cpu_detect" || test == "aicore_stl_detect")
        return {StressVerdict::HardwareFault, msg("asys found a fault.")};
    return {StressVerdict::Inconclusive, msg("It failed, which can be due to the software too.")};
}

std::optional<Judgement> judgeDmiStatus(std::string_view status)
{
    const std::string word = upperCase(status);
    if (word == "PASS" || word == "HEALTH")
        return Judgement{StressVerdict::Pass};
    if (word == "EMERGENCY_WARN")
        return Judgement{StressVerdict::HardwareFault, msg("ascend-dmi advises replacing the part.")};
    if (word == "GENERAL_WARN" || word == "IMPORTANT_WARN")
        return Judgement{StressVerdict::Degraded, msg("ascend-dmi warns, but considers the part usable.")};
    if (word == "FAIL")
        return Judgement{StressVerdict::Inconclusive, msg("The test did not run to a verdict.")};
    if (word == "SKIP")
        return Judgement{StressVerdict::NotRun, msg("The chip does not support the test.")};
    return std::nullopt;
}

Judgement unknownOutput()
{
    return {StressVerdict::Inconclusive, msg("The format of the output is not known. It is kept as it is.")};
}

} // namespace faultline::chips

#pragma once

#include "core/chips/results/stress_run.h"

namespace faultline::chips {

// What each tool's raw values mean.

struct Judgement {
    StressVerdict verdict = StressVerdict::Inconclusive;
    Message reason;

    void applyTo(StressRun& run) const
    {
        run.verdict = verdict;
        run.reason = reason;
    }
};

/// The releases of torch_npu in which `stress_detect` differs.
enum class TorchRelease : std::uint8_t { Unknown, WithoutTest, Rc3, Six, Seven, SevenTwoOrLater };

/// From `torch_npu.__version__`, such as `2.1.0.post8`, or from the release's own name, such as `6.0.RC3`.
TorchRelease torchReleaseOf(std::string_view version);

/// What `stress_detect` returned. `freeBytes` is the device memory that was free before the call.
Judgement judgeTorchResult(std::int64_t result, std::string_view version, std::optional<std::int64_t> freeBytes);
Judgement judgeTorchException(std::string_view exception);

/// A code of the native library, as logs print it.
Judgement judgeNativeCode(std::int64_t code);
Judgement skippedForMemory();
Judgement skippedForRate();

Judgement judgeAsysWord(std::string_view test, std::string_view word, std::optional<std::int64_t> eccAdded);

/// Nothing for a word that ascend-dmi is not known to print.
std::optional<Judgement> judgeDmiStatus(std::string_view status);

Judgement unknownOutput();

} // namespace faultline::chips

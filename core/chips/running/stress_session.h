#pragma once

#include "core/base/path.h"
#include "core/case/model/source.h"
#include "core/chips/running/stress_plan.h"

#include <functional>

namespace faultline::chips {

struct StressOutcome {
    std::vector<StressRun> runs;
    ImportReport report; ///< Why it ended early, and how to restore a voltage.
};

struct StressControl {
    std::shared_ptr<std::atomic<bool>> stops = std::make_shared<std::atomic<bool>>(); ///< After the test that runs.
    std::function<void(const StressRun&)> onStart; ///< Both are called on the thread of the tests, and may be empty.
    std::function<void(const StressRun&)> onResult;
};

/// Enters each test in the history before it starts, and again when it ends. A test is never killed: on Cancel, as when
/// the link drops, it goes on by itself, and is recorded as interrupted. Throws only if no test was started.
StressOutcome runStressTests(const StressPlan& plan, const Path& history, const StressControl& control,
                             Progress& progress);

} // namespace faultline::chips

#pragma once

#include "core/failures/logs/log_record.h"

namespace faultline::failures {

/// Reads the stacks that py-spy, faulthandler or torch_npu have written. Each snapshot of a process gives a `RankState`
/// clue of the form `stack`. Its field `frames` has a line `function (file:line)` for each frame of the thread that
/// drives the job, the innermost first. Launchers, workers of data loaders and compilers give none.
void readPythonStacks(const std::string& file, std::string_view text, LogContent& content);

} // namespace faultline::failures

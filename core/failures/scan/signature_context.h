#pragma once

#include "core/failures/logs/error_scanner.h"
#include "core/failures/logs/log_record.h"

#include <span>

namespace faultline::failures {

/// Gives the signatures of one log what only the lines around them tell: the process and the time that torch_npu prints
/// after an exception, the user's Python line (`frame`), and whether the job went on (`isSurvived`).
void completeSignatures(std::vector<LogRecord>& records, std::span<const LineRange> survivedLines);

} // namespace faultline::failures

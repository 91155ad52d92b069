#pragma once

#include "core/case/model/fault.h"

namespace faultline::failures {

/// The kind of core that a device report or a task group's kernel line names; nothing for SDMA, HCCL and the like.
std::optional<CoreType> coreTypeOf(const Clue& clue);

/// Nothing if the line is cut off before the core's id.
std::optional<CoreReport> coreReportOf(const Clue& clue);

/// Adds the higher error words and the rest of `The extend info`.
void applyExtension(const Clue& extension, CoreReport& core);

/// The compiled kernel's name among those that a kernel line offers.
std::optional<std::string> kernelNameOf(const Clue& kernelLine);

} // namespace faultline::failures

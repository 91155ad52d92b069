#pragma once

#include "core/base/knowledge.h"
#include "core/base/message.h"

#include <optional>

namespace faultline::failures {

/// A sentence on the first code in an error's text: a status, a code of CANN or torch_npu, a signal or an exit code.
/// A code that the tables lack is still told by its parts. Nothing if the text has no code that says anything.
std::optional<Message> decodeCodeIn(std::string_view text);

/// Launchers give a signal as a negative exit code, and shells as 128 plus its number. 0 if the text has none.
int signalIn(std::string_view text);
/// Nothing for a signal that rarely ends a job.
std::optional<Message> meaningOfSignal(int signal);

/// The table of what the calls of ACL, aclnn, CANN, HCCL, the driver, DCMI and torch_npu return.
const std::vector<KnowledgeRow>& callCodes();

} // namespace faultline::failures

#pragma once

#include "core/base/message.h"

#include <optional>

namespace faultline::failures {

/// A sentence on the first code in an error's text: a status, a code of CANN or torch_npu, a signal or an exit code.
/// A code that the tables lack is still told by its parts. Nothing if the text has no code that says anything.
std::optional<Message> decodeCodeIn(std::string_view text);

} // namespace faultline::failures

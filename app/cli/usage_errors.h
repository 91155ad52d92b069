#pragma once

#include "core/base/message.h"

namespace faultline::app {

/// CLI11's complaint about a command line as a message that can be translated; a rare one stays as it is.
Message usageError(const std::string& complaint);

} // namespace faultline::app

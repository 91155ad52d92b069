#pragma once

#include "core/hosts/ssh/login_prompts.h"

namespace faultline::app {

/// Asks on the terminal, even if the standard streams are redirected. Nothing if there is none, or if the program runs
/// in its background.
std::optional<hosts::LoginPrompter> terminalPrompter();

} // namespace faultline::app

#pragma once

#include "core/hosts/ssh/login_prompts.h"

#include <QWidget>

namespace faultline {

/// Asks the questions of ssh in a dialog over this window.
LoginPrompter dialogPrompter(QWidget& window);

} // namespace faultline

#pragma once

#include "core/hosts/ssh/login_prompts.h"

#include <QWidget>

namespace faultline::widgets {

/// Asks the questions of ssh in a dialog over this window.
hosts::LoginPrompter dialogPrompter(QWidget& window);

} // namespace faultline::widgets

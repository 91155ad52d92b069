#pragma once

#include "core/base/path.h"

#include <QWidget>

#include <functional>

namespace faultline::widgets {

/// Throws a `Error` if a file must not be replaced, such as a source of the case. Any thread may call it.
using OutputGuard = std::function<void(const Path&)>;

/// It holds for all widgets below `root` that have no nearer one.
void setOutputGuard(QWidget& root, const OutputGuard& guard);

OutputGuard outputGuardOf(const QWidget& widget);

} // namespace faultline::widgets

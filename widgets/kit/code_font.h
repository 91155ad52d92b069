#pragma once

#include <QFont>

namespace faultline::widgets {

/// Of fixed width, for code and the lines of logs.
QFont codeFont();

} // namespace faultline::widgets

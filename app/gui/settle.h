#pragma once

class QWidget;

namespace faultline::app {

/// Handles events until the widget has drawn itself with all the background work under it done.
void settle(QWidget& widget);

} // namespace faultline::app

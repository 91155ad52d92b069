#pragma once

#include "app/gui/preferences.h"
#include "app/opening/workspace.h"
#include "widgets/kit/banner.h"

#include <QStackedWidget>

namespace faultline::app {

/// With `Nothing`, as for a screenshot, a case is not written to, and opens without the view that it has saved.
enum class Saving : std::uint8_t { View, Nothing };

/// What the parts of the window share. All of it outlives them.
struct WindowContext {
    QWidget& window;
    const Workspace& workspace;
    Preferences& preferences;
    widgets::Banner& banner;
    QStackedWidget& screens; ///< The welcome page, which is the first, the case, the hosts and the chips.
};

} // namespace faultline::app

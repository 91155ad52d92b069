#pragma once

#include "widgets/parts/ui_command.h"

namespace faultline::widgets {

class TimelineView;

/// All that can be done to the lanes with keys, and what the mouse does there.
UiCommands commandsOf(TimelineView& timeline);

} // namespace faultline::widgets

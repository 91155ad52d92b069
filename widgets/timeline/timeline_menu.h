#pragma once

#include "widgets/parts/ui_command.h"

#include <QPoint>

namespace faultline::widgets {

class TimelineView;

/// Opens the context menu for what is at `position` of the viewport: a mark, a lane's header, or the selection.
void showTimelineMenu(TimelineView& timeline, const UiCommands& commands, QPoint position, QPoint onScreen);

} // namespace faultline::widgets

#pragma once

#include "core/document/wording.h"
#include "core/workspace/report/report.h"

namespace faultline::widgets {

/// Turns the report's charts into drawings. They are widgets, so this is for the GUI thread; it reads no data.
void drawCharts(workspace::Report& report);

/// After that, on any thread: draws the timelines, and words the text in every drawing as the rest is worded.
void finishFigures(workspace::Report& report, const document::Wording& wording, Progress& progress);

} // namespace faultline::widgets

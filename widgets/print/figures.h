#pragma once

#include "core/document/wording.h"
#include "core/workspace/report/report.h"

namespace faultline {

/// Turns the report's charts into drawings. They are widgets, so this is for the GUI thread; it reads no data.
void drawCharts(Report& report);

/// After that, on any thread: draws the timelines, and words the text in every drawing as the rest is worded.
void finishFigures(Report& report, const Wording& wording, Progress& progress);

} // namespace faultline

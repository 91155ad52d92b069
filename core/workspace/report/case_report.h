#pragma once

#include "core/workspace/report/report.h"
#include "core/workspace/report/report_choices.h"
#include "core/workspace/report/report_sections.h"

namespace faultline::workspace {

/// The chosen sections, less those that the case has nothing for. Its figures are still to be drawn.
Report reportOf(const ReportedCase& about, const ReportChoices& choices, Progress& progress);

/// The title of a report for which none is chosen.
Message usualTitle(const Case& source);

} // namespace faultline::workspace

#pragma once

#include "core/performance/steps/steps.h"
#include "widgets/charts/box_chart.h"

namespace faultline::widgets {

enum class BarsBy : std::uint8_t { Rank, Step };

/// One stack for each row, whose place is its item: computing, overlapped and exposed communication, free, preparing.
BoxChart::Painter stepBars(const Case& source, std::vector<performance::StepRow> rows, BarsBy by);

} // namespace faultline::widgets

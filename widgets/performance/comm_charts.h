#pragma once

#include "core/case/query/clock_offsets.h"
#include "core/case/query/open_case.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/communication/comm_tables.h"
#include "widgets/charts/box_chart.h"

namespace faultline::widgets {

/// Each rank's collectives over time; the late rank is the row of short bars. Items are places in `all.collectives`,
/// which `openCase` owns.
BoxChart::Painter collectiveSpans(const OpenCasePointer& openCase, const performance::Communication& all,
                                  const performance::CommScope& scope, const ClockOffsets& offsets);

enum class MatrixValue : std::uint8_t { Bandwidth, Size, Time, Transport };

struct LinkMatrix {
    Message title;
    BoxChart::Painter painter;
};

/// Source ranks along x. Where the files do not give the ranks of a group, it shows the busiest group by its own
/// numbers.
LinkMatrix linkMatrix(const performance::Communication& all, const performance::CommScope& scope, MatrixValue value);

} // namespace faultline::widgets

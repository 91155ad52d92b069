#pragma once

#include "core/case/building/capture_builder.h"
#include "importers/input/text_rows.h"
#include "importers/lanes/step_ranges.h"

namespace faultline::importers {

/// `msprof_tx_*.csv`: MSTX events with their device side, whose stream it does not name.
bool isMstxHeader(const TextRows& rows);
void readMstxRows(TextRows& rows, CaptureBuilder& builder, StepRanges& steps);

} // namespace faultline::importers

#pragma once

#include "core/chips/history/records.h"
#include "widgets/parts/theme.h"

namespace faultline {

/// The assessment with its evidence, and what tells the chip from others. Links are `chip:<id>`.
QString chipHtml(const ChipRecord& chip, const Theme& theme);

} // namespace faultline

#pragma once

#include "core/chips/history/history.h"
#include "core/workspace/report/report.h"

namespace faultline::workspace {

/// What a request for a replacement needs: which chip it is, why it is bad, and the tools' own words.
Report reportOfChip(const chips::History& history, std::int64_t chip);

} // namespace faultline::workspace

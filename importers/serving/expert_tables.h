#pragma once

#include "core/performance/serving/serving_trace.h"
#include "importers/format/format.h"

namespace faultline::importers {

/// `prefill_RANK.csv` and `decode_RANK.csv`, and the JSON files that go with them.
bool isExpertLoadFile(const FileHead& file);

std::vector<performance::ExpertTokens> readExpertLoad(const std::vector<InputPath>& files, const Progress& progress,
                                                      ImportReport& report);

} // namespace faultline::importers

#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/case/model/source.h"
#include "core/performance/kernel_profile/kernel_profile.h"
#include "importers/input/csv_file.h"
#include "importers/input/file_head.h"

namespace faultline::importers {

/// Whether it is one of the tables of `msprof op` or of its simulator.
bool isKernelProfileCsv(const FileHead& file);

void readKernelProfileCsv(const InputPath& file, performance::KernelProfile& profile, Progress& progress,
                          ImportReport& report);

/// Sums the rows that the simulator gives for each core.
void mergeHotSpots(std::vector<performance::KernelHotSpot>& spots);

} // namespace faultline::importers

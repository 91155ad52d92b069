#pragma once

#include "core/case/file/case_writer.h"
#include "importers/pipeline/discovery.h"

#include <set>

namespace faultline {

/// Reads logs and the other files of fault bundles as one source. A file that cannot be read costs only itself.
/// Text that is no log is left out, unless it is among the files that the user has `named`.
void importBundle(const std::vector<InputPath>& files, const std::set<std::string>& named, std::size_t threads,
                  Progress& progress, ImportedSource& result);

} // namespace faultline

#pragma once

#include "core/base/progress.h"
#include "core/case/blocks/encoded_capture.h"
#include "core/case/model/source.h"
#include "importers/input/input_path.h"
#include "importers/lanes/import_work.h"

#include <filesystem>
#include <optional>

namespace faultline::importers {

/// Imports the SQLite export of PyTorch, MindSpore, msprof or msmonitor. Columns are probed, never versions.
/// Returns nothing if the file holds no events, and says why in `report`. Throws if it cannot be read at all.
std::optional<EncodedCapture> importProfileDb(const InputPath& input, const ImportWork& work);

} // namespace faultline::importers

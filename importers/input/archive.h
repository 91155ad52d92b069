#pragma once

#include "core/base/files/input_file.h"
#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/case/model/source.h"
#include "importers/input/file_head.h"
#include "importers/input/input_path.h"

namespace faultline::importers {

using FileVisitor = std::function<void(InputFile& file)>;

/// Calls `visit` with a file or, if it is an archive, with each file inside it and inside the archives that it holds.
/// A member is called `<archive>/<path>`. Members are read as streams, and nothing is unpacked to disk.
///
/// Links, paths that leave the root, and expansion past the limit are refused in `report`, as is any error that
/// `visit` throws. Only a cancellation is passed on.
void forEachFileIn(const InputPath& input, Progress& progress, ImportReport& report, const FileVisitor& visit);

/// A member's path within the archive; the name alone for a file that is compressed by itself.
Path memberPathOf(const InputPath& archive, const std::string& member);

} // namespace faultline::importers

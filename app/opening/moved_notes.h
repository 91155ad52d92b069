#pragma once

#include "core/base/progress.h"
#include "core/case/file/case.h"

namespace faultline::app {

/// An automatic case belongs to its paths, so a renamed folder gets a new one. This gives it the notes of the automatic
/// cases beside it that hold the same profiles and logs under paths that are gone. A copy takes no notes along.
/// Only cases that were used after `since` are looked at, and one that cannot be read is passed over.
void adoptMovedNotes(const Case& current, std::filesystem::file_time_type since, const Progress& progress);

} // namespace faultline::app

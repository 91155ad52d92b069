#pragma once

#include "core/base/path.h"

namespace faultline::inline base {

/// A hidden name beside `target`, for a file that is still being written.
Path partPathFor(const Path& target);

/// Removes such files of programs that were killed.
void removeAbandonedParts(const Path& target);

} // namespace faultline::inline base

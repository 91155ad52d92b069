#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"
#include "core/case/file/note_store.h"

namespace faultline::inline cases {

/// What becomes of the notes in the case that is replaced.
enum class EarlierNotes : std::uint8_t { Keep, Drop };

/// Writes a case, with `unsaved` added, to one new file that holds no trace of what was removed from it. It replaces
/// nothing but another case, and leaves that whole if it fails. Returns how many notes it has kept that only the
/// replaced case had. Throws a `Error`.
std::size_t saveCaseAs(const Path& casePath, const Annotations& unsaved, const Path& target, Progress& progress,
                       EarlierNotes earlierNotes = EarlierNotes::Keep);

} // namespace faultline::inline cases

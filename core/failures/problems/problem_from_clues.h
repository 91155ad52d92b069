#pragma once

#include "core/case/model/clue.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/failures/failure/failure.h"

namespace faultline::failures {

/// A failure with the place, the time and the evidence of these lines, and no words yet.
Failure problemAtLines(const std::vector<const Clue*>& clues);

/// The same, worded by the catalogue: by the most telling signature among the lines, or else by that of the kind.
Failure problemOfKind(const std::string& kind, const std::vector<const Clue*>& clues, const Catalogue& catalogue);

/// One line is one failure, so it keeps the first cause that it matches; an echo only if it matches none. A user's
/// entry always stays. Of the echoes of one process, only those of the first kind stay.
std::vector<const Clue*> tellingSigns(const std::vector<const Clue*>& signs, const Catalogue& catalogue);

} // namespace faultline::failures

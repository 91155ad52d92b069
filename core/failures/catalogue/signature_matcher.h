#pragma once

#include "core/case/model/clue.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/failures/logs/record_joiner.h"

namespace faultline::failures {

/// One clue for each signature that a wanted line of the record matches. `file` and `origin` are as in the clue.
std::vector<Clue> matchSignatures(const Catalogue& catalogue, const JoinedRecord& record, const std::string& file,
                                  const std::string& origin);

} // namespace faultline::failures

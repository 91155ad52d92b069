#pragma once

#include "core/base/table.h"
#include "core/failures/catalogue/catalogue.h"

namespace faultline::failures {

enum class ExamplesOf : std::uint8_t { User, Everyone };

/// Searches each signature's example lines as a log is searched. Returns a mistake for each line that goes wrong.
ImportReport checkExamples(const CataloguePointer& catalogue, ExamplesOf owner);

/// One row for each signature.
Table signatureTable(const Catalogue& catalogue);

} // namespace faultline::failures

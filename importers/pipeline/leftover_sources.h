#pragma once

#include "core/case/file/case_writer.h"
#include "importers/pipeline/discovery.h"
#include "importers/pipeline/import_options.h"

namespace faultline::importers {

/// Follows the origin of a source of logs that a newer import has replaced, and that may hold files which are gone.
constexpr std::string_view earlierLogsMark = ":earlier:";

/// Settles the sources of a case that are not among the `current` ones of an import. What is kept although its files
/// are gone or cannot be read joins `current`, and gets a warning in the result.
ImportReport settleLeftovers(CaseWriter& writer, const std::vector<Discovery>& discoveries, OtherSources others,
                             bool holdsWork, std::set<std::string>& current);

} // namespace faultline::importers

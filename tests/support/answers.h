#pragma once

#include "core/document/analysis.h"
#include "tests/support/fixtures.h"

namespace faultline {

using ViewParameters = std::map<std::string, std::vector<std::string>>;

/// These columns of one view of an analysis, as `linesOf` gives them.
Lines viewOf(const CasePointer& source, const std::string& analysis, const std::string& view, const Lines& keys,
             const ViewParameters& parameters = {});

/// On its most telling subject.
document::Answer answerOf(const CasePointer& source, const std::string& analysis);

Lines findingIdsOf(const document::Answer& answer);

} // namespace faultline

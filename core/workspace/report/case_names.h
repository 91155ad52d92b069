#pragma once

#include "core/document/wording.h"
#include "core/workspace/report/report.h"

#include <set>

namespace faultline::workspace {

/// A wording that knows the names in these cases, in the report and of this machine. The cases' names come first, so
/// their aliases do not depend on which sections are chosen.
document::Wording redactingWording(const Report& report, const std::vector<CasePointer>& cases,
                                   const std::vector<std::string>& hiddenWords, const std::set<std::string>& knownHosts,
                                   const Message::Translator& translate, const Progress& progress);

} // namespace faultline::workspace

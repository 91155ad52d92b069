#pragma once

#include "core/base/message.h"

#include <set>
#include <span>

namespace faultline::workspace {

/// What the user has chosen for the report of a case.
struct ReportChoices {
    std::string title; ///< Empty for the usual one.
    std::string summary;
    std::set<std::string> omitted; ///< Keys of sections.
    bool isRedacted = false;
    std::vector<std::string> hiddenWords; ///< What redaction hides besides the names that it finds.
    std::set<std::string> dismissed;      ///< Keys of findings.

    /// What cannot be read counts as not chosen.
    static ReportChoices parse(std::string_view json);
    std::string toJson() const;

    bool operator==(const ReportChoices&) const = default;
};

} // namespace faultline::workspace

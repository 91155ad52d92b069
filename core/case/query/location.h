#pragma once

#include "core/base/table.h"

#include <map>
#include <optional>
#include <string>

namespace faultline {

/// Where to go: for links, notes and Back. It holds ids, and never translated text or a widget's position, so it means
/// the same in any language and layout. What is not set stays as it is.
struct Location {
    std::string page;                           ///< Its id, such as `steps`.
    std::map<std::string, std::string> choices; ///< On that page: its view and parameters, by their keys.

    std::optional<SliceId> slice;
    std::optional<ClockedRange> time;
    std::optional<std::size_t> failure; ///< Its place in the diagnosis.
    std::optional<std::size_t> finding; ///< Its place among the findings.
    std::optional<std::int64_t> chip;   ///< Its id in the history.
    std::string logFile;
    std::int64_t logLine = 0; ///< From 1.

    bool operator==(const Location&) const = default;
};

} // namespace faultline

#pragma once

#include "core/base/message.h"

#include <map>
#include <string_view>
#include <vector>

namespace faultline::inline base {

/// The cells of one row, by the names in the table's first line.
using KnowledgeRow = std::map<std::string_view, std::string_view>;

/// A table of `resources/knowledge`. Its text lives as long as the program.
std::vector<KnowledgeRow> readKnowledge(std::string_view table);

/// What a chip reports about itself.
struct HealthEvent {
    std::string_view id;
    std::string_view family; ///< Whose next steps apply.
    Message meaning;

    bool endsJobs() const;

    /// Whether it says nothing about the hardware.
    bool isHarmless() const { return family == "software" || family == "notice"; }
};

/// By its id with `0x`, in any letter case. Null if it is not known.
const HealthEvent* findHealthEvent(std::string_view id);

/// What to do about a cause; `key` is a family, or `family/detail`.
std::vector<Message> nextStepsFor(std::string_view key);

} // namespace faultline::inline base

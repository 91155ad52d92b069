#pragma once

#include "core/case/model/view_state.h"

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace faultline::inline cases {

// How a case stores views. Reading never fails: a member that is missing or wrong keeps its default.

/// The setting of a case that holds the state of its timeline.
constexpr const char* viewSetting = "view";

std::string formatTimelineState(const TimelineState& state);

/// Nothing unless it is a JSON object.
std::optional<TimelineState> parseTimelineState(std::string_view text);

/// Null unless it is JSON. What is nested deeper than any stored record is left out, since copying it would recurse.
nlohmann::json parseJsonLeniently(std::string_view text);

// NOLINTBEGIN(readability-identifier-naming): the library looks for these names.
void to_json(nlohmann::json& target, const ViewState& view);
void from_json(const nlohmann::json& source, ViewState& view);
// NOLINTEND(readability-identifier-naming)

} // namespace faultline::inline cases

#pragma once

#include <string>
#include <string_view>

namespace faultline::inline cases {

// For the migration from case format 1. Neither function throws, and each returns what it cannot read as it is.

/// The `content` column of a note. Format 1 kept the window's view as the labels of its controls, in the language of
/// that day, under their classes and positions. They become ids, and the titles of exhibits become messages.
std::string migrateNoteContent(std::string_view format1Json);

/// The setting `view`, which kept the tab of the timeline's panel by its position.
std::string migrateViewSetting(std::string_view format1Json);

} // namespace faultline::inline cases

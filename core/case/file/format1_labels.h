#pragma once

#include "core/base/message.h"

#include <optional>
#include <string>
#include <string_view>

namespace faultline::inline cases {

// The words that the window of case format 1 showed, in English and in Chinese, and what they stand for.

struct Format1Choice {
    std::string key;
    std::string value;
};

/// For the label of an item in a box, which goes by its object name. Nothing if that page had no such box.
std::optional<Format1Choice> choiceOfFormat1Label(std::string_view page, std::string_view box,
                                                  const std::string& label);

/// For a label or a title. Words that are not known stay as they are.
Message messageOfFormat1Text(const std::string& text);

} // namespace faultline::inline cases

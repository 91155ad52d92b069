#pragma once

#include "core/case/model/fault.h"

namespace faultline::document {

/// What a colour says. It says the same on every page and in every report.
enum class Tone : std::uint8_t {
    Neutral, ///< The accent: links, choices, and time that can be saved.
    Quiet,
    Good, ///< Passed, healthy or faster.
    Warning,
    Fault,
    Slower, ///< Than its peers, or than the base of a comparison.
    Computing,
    Communication,
    ExposedCommunication,
    Waiting, ///< For other ranks.
    Idle,
};

/// As RGB, on a light background such as paper.
std::uint32_t lightColourOf(Tone tone);
std::uint32_t darkColourOf(Tone tone);

} // namespace faultline::document

#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>
#include <string>

namespace faultline::precision {

enum class Urgency : std::uint8_t { Low, Medium, High };

/// Something that is wrong with a model's numbers.
struct NumberFinding {
    std::string id;
    Urgency urgency = Urgency::Medium;
    std::optional<std::int64_t> step; ///< The first bad one.
    Message title;
    Message measured;
    Message advice;
    std::optional<std::int64_t> rank;
    std::string entry; ///< A call of a dump, or a layer.
    std::string run;
    std::string file; ///< The log with its evidence, if there is one.
    std::int64_t line = 0;
    std::string quote;
    bool suspectsChip = false; ///< It is of one rank alone. That is a lead, and no proof.
};

/// What to do about the chip of such a rank.
inline Message adviceOnSuspectChip()
{
    return msg("Software can cause this too, so it does not prove a bad chip. Look at that chip's history, run "
               "`faultline stress run` on it, and see whether the fault follows the chip or the data.");
}

} // namespace faultline::precision

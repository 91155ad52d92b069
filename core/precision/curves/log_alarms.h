#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace faultline::precision {

/// A line in which a framework itself says that its numbers have gone wrong.
struct LogAlarm {
    enum class Kind : std::uint8_t {
        FeatureValue, ///< The detection of silent data corruption has seen a jump.
        Checksum,     ///< A product has failed its checksum.
        NanOnRank,    ///< Megatron's check, before any all-reduce.
        ScaleAtMinimum,
    };

    Kind kind = Kind::FeatureValue;
    std::string file;
    std::int64_t line = 0;
    std::string text;
    std::optional<std::int64_t> rank;
    std::optional<std::int64_t> step;
};

/// Adds those in whole lines, of which the first has the number `firstLine`. It keeps a few hundred at most.
void findAlarms(std::string_view text, const std::string& file, std::int64_t firstLine, std::vector<LogAlarm>& alarms);

} // namespace faultline::precision

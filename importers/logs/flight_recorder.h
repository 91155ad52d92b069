#pragma once

#include <string>
#include <string_view>

namespace faultline::importers {

/// Whether the bytes start as the pickle of a flight recorder does.
bool isFlightRecorderPickle(std::string_view head);

/// What a hang's diagnosis needs of a flight recorder's dump, a pickle or JSON: its groups, and of each group the last
/// finished entry and the oldest unfinished one. It is JSON in the dump's own terms, with one entry in a line.
/// Throws if the dump is damaged.
std::string digestOfFlightRecorder(std::string_view dump);

} // namespace faultline::importers

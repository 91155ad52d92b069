#pragma once

#include "tests/support/rooms.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace faultline {

/// One family of parsers, from the bytes of an input to all that is done with the result. `read` may throw.
struct FuzzTarget {
    std::string_view name;
    std::function<void(std::string_view)> read;
    std::function<std::vector<std::string>()> seeds;
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace faultline

#pragma once

#include "core/failures/aicore/error_bits.h"

namespace faultline::failures {

/// Where in the kernel the failing instruction probably is. Units run on their own, so the core's PC is usually
/// past it; the failing unit's register holds the low bits of the right one. Unknown if no bit is set.
std::optional<std::uint64_t> estimatedPcOffset(const CoreReport& core);

/// The best that is known of the same: the runtime's own correction, else the estimate, else where the core stopped.
std::optional<std::uint64_t> failingOffset(const Fault& fault);

struct RegisterField {
    std::string unit;
    std::uint64_t value = 0; ///< Of the whole register.
    Message meaning;
};

/// Decodes the registers of the units that report an error. The others hold stale noise.
std::vector<RegisterField> registerFieldsOf(const CoreReport& core);

} // namespace faultline::failures

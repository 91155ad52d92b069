#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/case/file/case.h"
#include "core/case/query/clock_offsets.h"

namespace faultline::inline cases {

/// The clock of one host during one run. A capture that names no host has a clock of its own.
struct HostClock {
    enum class Status : std::uint8_t { Unmatched, Reference, Aligned, WithinNoise };

    Message name;
    bool isNamedHost = false;
    std::vector<CaptureId> captures;
    Status status = Status::Unmatched;
    Nanos offset = 0;
    Nanos error = 0; ///< The median distance between matched ends that is left.
    std::size_t matches = 0;
};

struct ClockAlignment {
    std::vector<HostClock> clocks;

    ClockOffsets offsets() const;

    /// Nothing if no clock was matched with another.
    std::optional<Nanos> largestError() const;
    Table table() const;
};

/// The ranks of an all-reduce, all-gather or reduce-scatter end together, so the median difference of such ends is
/// the skew between two hosts. It reads a sample whose size does not depend on the length of the captures.
ClockAlignment alignClocks(const Case& source, const Progress& progress);

} // namespace faultline::inline cases

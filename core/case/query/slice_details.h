#pragma once

#include "core/base/progress.h"
#include "core/base/table.h"
#include "core/case/query/flow_chain.h"

namespace faultline::inline cases {

/// All that is shown about the selected slice.
struct SliceDetails {
    struct Named {
        SliceId id;
        std::string name;
    };

    Slice slice;
    std::string name;
    Nanos selfTime = 0;
    std::vector<Arg> args;            ///< For an MSTX event, also what its message says.
    std::vector<Named> launchers;     ///< For work on the device: its operator, then those around that.
    std::string sourceLine;           ///< The user's own line of Python, if that is recorded.
    std::optional<Named> forwardCall; ///< For work of the backward pass.
    FlowChain chain;
    Table linked;                ///< The slices of the chain, and those around this one.
    std::optional<Table> inside; ///< For an MSTX range; the first rows only if `insideCount` is larger.
    std::size_t insideCount = 0;
};

SliceDetails detailsOf(const Case& source, SliceId id, const Progress& progress);

/// The operator that launched a kernel, then those around it. Only the innermost is linked, such as `aclnnMuls`;
/// users know the `aten::mul` around that.
std::vector<SliceDetails::Named> launchersOf(SliceReader& reader, SliceId id);

/// The name to draw: the vendor's MSTX payloads are shortened.
std::string labelOf(std::string name, SliceKind kind);

} // namespace faultline::inline cases

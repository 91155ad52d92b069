#pragma once

#include "core/case/file/slice_reader.h"

namespace faultline::inline cases {

struct Flow {
    FlowKind kind = FlowKind::AsyncNpu;
    Slice from;
    Slice to;
};

struct FlowChain {
    std::vector<Flow> flows;
    bool isCut = false; ///< There were more than can be read as arrows.
};

/// The flows that a slice is part of, from operator through queue and launch to kernel.
/// For an operator these include the flows of the operators inside it.
FlowChain flowChainOf(SliceReader& reader, SliceId id);

} // namespace faultline::inline cases

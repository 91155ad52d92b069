#pragma once

#include "core/case/file/case.h"
#include "core/case/model/view_state.h"
#include "widgets/timeline/lane_node.h"

namespace faultline::widgets {

/// Sorts `LaneNode::arranged`: as the user has put them, and else with the device's layers first.
void arrangeChildren(LaneNode& parent, const LaneArrangement& arrangement);

/// The lanes of one rank that bear on a finding or a fault: its device, and the host's threads that the evidence
/// lies on. Without a slice, those are its Python threads.
std::vector<TrackId> lanesOfEvidence(const Capture& capture, std::optional<SliceId> slice);

} // namespace faultline::widgets

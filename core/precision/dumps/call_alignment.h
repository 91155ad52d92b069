#pragma once

#include "core/precision/dumps/layer_dump.h"

#include <functional>

namespace faultline::precision {

/// The places of a call of the base and of its partner.
using CallPair = std::pair<std::size_t, std::size_t>;

/// As a diff aligns lines: by the calls' names without their numbers, their modules and the kinds of their arguments.
/// Where a call has two partners to choose from, `agree` decides.
std::vector<CallPair> alignCalls(const LayerDump& base, const LayerDump& changed,
                                 const std::function<bool(const DumpedCall&, const DumpedCall&)>& agree);

} // namespace faultline::precision

#pragma once

#include "core/precision/graphs/whole_graph.h"

#include <array>

namespace faultline::precision {

using GraphPair = std::array<std::vector<WholeNode>, 2>;

/// For each node of either graph, its counterpart in the other, or `noNode`.
using NodePartners = std::array<std::vector<std::size_t>, 2>;

enum class MatchFirst : std::uint8_t { ByPlace, ByName };

/// Pairs nodes by their place in the graph and by name, and the rest by their neighbours.
NodePartners matchNodes(const GraphPair& graphs, MatchFirst first, const Progress& progress);

} // namespace faultline::precision

#pragma once

#include "core/base/path.h"
#include "core/base/progress.h"

#include <map>
#include <vector>

namespace faultline::precision {

constexpr std::size_t noNode = SIZE_MAX;

/// Seen from one of its two nodes.
struct GraphEdge {
    std::size_t node = noNode; ///< At the other end; `noNode` for an input that is left open.
    std::int64_t output = 0;   ///< Of the producer; -1 for a control edge.
    std::int64_t input = 0;    ///< Of the consumer; likewise.
};

struct WholeNode {
    std::string name;
    std::string type;
    bool isOnnx = false;
    std::vector<GraphEdge> inputs;
    std::vector<GraphEdge> consumers;
    std::map<std::string, std::string> attributes; ///< With the types, shapes and layouts of its tensors.
};

/// The nodes of all graphs of a `ge_proto_*.txt` or `ge_onnx_*.pbtxt`, plain or compressed.
/// Throws if the file is cut short or holds none.
std::vector<WholeNode> readWholeGraph(const Path& path, Progress& progress);

} // namespace faultline::precision

#pragma once

#include "core/base/files/proto_text.h"
#include "core/case/model/kernel_files.h"

namespace faultline::importers {

/// The operators of a `ge_proto_*.txt`, which is protobuf text.
class GraphDump : ProtoTextReader {
public:
    explicit GraphDump(InputFile& file);

    /// The nodes that have this name or, if it is empty, run this kernel. A node that runs another kernel never fits.
    std::vector<GraphNode> nodesOf(const std::string& name, const std::string& kernel) const;

private:
    struct Op {
        int graph = 0;
        std::string name;
        std::string type;
        std::string kernel;
        std::vector<std::string> inputs;
        std::vector<std::string> originalOps;
    };

    void onOpen() override;
    void onValue(std::string_view field, std::string_view value) override;
    GraphNode withNeighbours(const Op& op) const;

    std::string m_file;
    std::vector<Op> m_ops;
    int m_graphCount = 0;
    std::string m_attribute;
};

} // namespace faultline::importers

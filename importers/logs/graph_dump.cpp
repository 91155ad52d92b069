#include "importers/logs/graph_dump.h"

#include <algorithm>

namespace faultline::importers {

GraphDump::GraphDump(InputFile& file) : m_file(file.name())
{
    read(file);
}

void GraphDump::onOpen()
{
    if (scopes().size() == 1)
        ++m_graphCount;
    if (scopes().size() == 2 && scopes().back() == "op")
        m_ops.push_back({m_graphCount});
}

void GraphDump::onValue(std::string_view field, std::string_view value)
{
    if (scopes().size() < 2 || scopes()[1] != "op")
        return;

    Op& op = m_ops.back();
    const bool isOwnField = scopes().size() == 2;
    const bool isInAttribute = !isOwnField && scopes()[2] == "attr";
    if (isOwnField && (field == "name" || field == "type"))
        (field == "name" ? op.name : op.type) = value;
    else if (isOwnField && field == "input" && !value.empty())
        op.inputs.emplace_back(value.substr(0, value.rfind(':')));
    else if (isInAttribute && scopes().size() == 3 && field == "key")
        m_attribute = value;
    else if (isInAttribute && field == "s" &&
             (m_attribute.ends_with("_kernelname") ||
              (op.kernel.empty() && m_attribute == "_tbe_kernel_name_for_load")))
        op.kernel = value;
    else if (isInAttribute && field == "s" && m_attribute == "_datadump_original_op_names")
        op.originalOps.emplace_back(value);
}

GraphNode GraphDump::withNeighbours(const Op& op) const
{
    GraphNode node{m_file, op.name, op.type, op.originalOps};
    for (const Op& other : m_ops) {
        if (other.graph == op.graph && std::ranges::count(op.inputs, other.name) > 0)
            node.producers.push_back(other.name + " (" + other.type + ")");
        if (other.graph == op.graph && std::ranges::count(other.inputs, op.name) > 0)
            node.consumers.push_back(other.name + " (" + other.type + ")");
    }
    return node;
}

std::vector<GraphNode> GraphDump::nodesOf(const std::string& name, const std::string& kernel) const
{
    constexpr std::size_t maxNodes = 100;
    std::vector<GraphNode> nodes;
    for (const Op& op : m_ops) {
        const bool runsKernel = !op.kernel.empty() && (kernel == op.kernel || kernel.starts_with(op.kernel + '_'));
        const bool fits = name.empty()
                              ? runsKernel
                              : op.name == name && (runsKernel || op.kernel.empty() || !kernel.starts_with("te_"));
        if (fits && nodes.size() < maxNodes)
            nodes.push_back(withNeighbours(op));
    }
    return nodes;
}

} // namespace faultline::importers

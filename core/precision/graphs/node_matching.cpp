#include "core/precision/graphs/node_matching.h"

#include <algorithm>
#include <functional>

namespace faultline::precision {

// Pairs the nodes of two graphs, although the compiler renames and renumbers them:
//
//     first    Data -> Cast_1 -> MatMul_2 -> Relu_3
//     second   Data -> Cast_7 -> MatMul_8 -> Gelu_9
//
// Each node has four labels, all hashes: its type, its name, its attributes, and its place, which stands for the types
// of all nodes before and after it. `match` pairs the free nodes whose labels agree, from the surest label to the
// weakest. Between those passes the pairs spread: once the MatMuls are a pair, so are their neighbours on the same
// ports. That pairs Relu with Gelu, which is then reported as a change of type.

namespace {

using NodeHashes = std::vector<std::uint64_t>;

std::uint64_t mixedHash(std::uint64_t first, std::uint64_t second)
{
    const std::uint64_t mixed = (first * 0x9e3779b97f4a7c15 + second + 1) * 0xbf58476d1ce4e5b9;
    return mixed ^ (mixed >> 31);
}

/// Each node's type with all that lies along `edges` from it, in any order of the file. Cycles are not followed.
NodeHashes reachHashes(const std::vector<WholeNode>& nodes, std::vector<GraphEdge> WholeNode::* edges,
                       std::vector<GraphEdge> WholeNode::* reverse, const NodeHashes& seeds)
{
    std::vector<std::size_t> waiting(nodes.size());
    std::vector<std::size_t> ready;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        waiting[index] = static_cast<std::size_t>(
            std::ranges::count_if(nodes[index].*edges, [](const GraphEdge& edge) { return edge.node != noNode; }));
        if (waiting[index] == 0)
            ready.push_back(index);
    }

    NodeHashes hashes = seeds;
    while (!ready.empty()) {
        const std::size_t done = ready.back();
        ready.pop_back();
        for (const GraphEdge& edge : nodes[done].*reverse) {
            if (edge.node == noNode)
                continue;
            hashes[edge.node] +=
                mixedHash(mixedHash(hashes[done], seeds[edge.node]),
                          mixedHash(static_cast<std::uint64_t>(edge.output), static_cast<std::uint64_t>(edge.input)));
            --waiting[edge.node];
            if (waiting[edge.node] == 0)
                ready.push_back(edge.node);
        }
    }
    return hashes;
}

class NodeMatcher {
public:
    NodeMatcher(const GraphPair& graphs, const Progress& progress) : m_graphs(graphs), m_progress(progress)
    {
        for (std::size_t side = 0; side < 2; ++side) {
            m_partners[side].assign(graphs[side].size(), noNode);
            for (const WholeNode& node : graphs[side]) {
                m_types[side].push_back(std::hash<std::string>()(node.type));
                m_names[side].push_back(std::hash<std::string>()(node.name));
                std::uint64_t& content = m_contents[side].emplace_back();
                for (const auto& [key, value] : node.attributes)
                    content = mixedHash(content, std::hash<std::string>()(key + value));
            }
            m_places[side] = m_types[side];
            for (int round = 0; round < refinements; ++round) {
                const NodeHashes upstream =
                    reachHashes(graphs[side], &WholeNode::inputs, &WholeNode::consumers, m_places[side]);
                m_places[side] = reachHashes(graphs[side], &WholeNode::consumers, &WholeNode::inputs, upstream);
            }
        }
    }

    NodePartners match(MatchFirst first)
    {
        const std::array<NodeHashes, 2> none = {NodeHashes(m_graphs[0].size()), NodeHashes(m_graphs[1].size())};
        pairAlike(combined(m_places, m_names), Ties::InOrder);
        if (first == MatchFirst::ByName)
            pairAlike(m_names, Ties::InOrder);
        pairAlike(combined(m_places, m_contents), Ties::Leave);
        pairAlike(m_places, Ties::Leave);
        spreadFromAll(m_places);
        pairAlike(m_places, Ties::Spread);
        pairAlike(combined(m_names, m_types), Ties::InOrder);
        pairAlike(m_names, Ties::InOrder);
        spreadFromAll(m_types);
        pairAlike(m_types, Ties::Leave);
        spreadFromAll(m_types);
        spreadFromAll(none);
        spreadFromAll(m_types);
        return std::move(m_partners);
    }

private:
    using Labels = std::array<NodeHashes, 2>;
    using NodeLists = std::array<std::vector<std::size_t>, 2>;

    /// Each round tells more nodes apart by what lies beside them.
    static constexpr int refinements = 3;

    /// What to do with several nodes of one label. `Spread` follows each pair's edges before it takes the next.
    enum class Ties : std::uint8_t { Leave, InOrder, Spread };

    static Labels combined(Labels labels, const Labels& more)
    {
        for (std::size_t side = 0; side < 2; ++side)
            std::ranges::transform(labels[side], more[side], labels[side].begin(), mixedHash);
        return labels;
    }

    bool isFree(std::size_t side, std::size_t node) const { return node != noNode && m_partners[side][node] == noNode; }

    /// Pairs the free nodes of two lists in their order, and calls `then` with each first one.
    void pairInOrder(const NodeLists& nodes, const std::function<void(std::size_t)>& then)
    {
        auto second = nodes[1].begin();
        for (const std::size_t first : nodes[0]) {
            second = std::find_if(second, nodes[1].end(), [this](std::size_t node) { return isFree(1, node); });
            if (second == nodes[1].end() || !isFree(0, first))
                continue;
            m_partners[0][first] = *second;
            m_partners[1][*second] = first;
            then(first);
        }
    }

    struct LabelledNode {
        std::uint64_t label = 0;
        std::size_t side = 0;
        std::size_t node = 0;

        auto operator<=>(const LabelledNode&) const = default;
    };

    /// Sorted.
    std::vector<LabelledNode> freeNodesBy(const Labels& labels) const
    {
        std::vector<LabelledNode> nodes;
        for (std::size_t side = 0; side < 2; ++side) {
            for (std::size_t node = 0; node < labels[side].size(); ++node) {
                if (isFree(side, node))
                    nodes.push_back({.label = labels[side][node], .side = side, .node = node});
            }
        }
        std::ranges::sort(nodes);
        return nodes;
    }

    void pairAlike(const Labels& labels, Ties ties)
    {
        const auto onPaired = [&](std::size_t node) {
            if (ties == Ties::Spread)
                spread({node}, labels);
        };
        const std::vector<LabelledNode> sorted = freeNodesBy(labels);
        auto next = sorted.begin();
        while (next != sorted.end()) {
            m_progress.throwIfCancelled();
            const std::uint64_t label = next->label;
            NodeLists nodes;
            for (; next != sorted.end() && next->label == label; ++next)
                nodes[next->side].push_back(next->node);
            if (ties != Ties::Leave || (nodes[0].size() == 1 && nodes[1].size() == 1))
                pairInOrder(nodes, onPaired);
        }
    }

    void spreadFromAll(const Labels& labels)
    {
        std::vector<std::size_t> paired;
        for (std::size_t node = 0; node < m_partners[0].size(); ++node) {
            if (!isFree(0, node))
                paired.push_back(node);
        }
        spread(std::move(paired), labels);
    }

    /// The free neighbours of a pair are pairs too, if they have one label and hang on the same ports.
    /// Where several do, one pair is chosen only after all that follows from earlier ones is settled.
    void spread(std::vector<std::size_t> paired, const Labels& labels)
    {
        std::vector<NodeLists> undecided;
        const auto follow = [&](std::size_t node) { paired.push_back(node); };
        while (!paired.empty() || !undecided.empty()) {
            m_progress.throwIfCancelled();
            if (paired.empty()) {
                const bool hasPaired = pairLastFree(undecided.back(), follow);
                if (!hasPaired)
                    undecided.pop_back();
                continue;
            }

            const std::size_t node = paired.back();
            paired.pop_back();
            for (NodeLists& nodes : alikeNeighbours(node, labels)) {
                if (nodes[0].size() == 1 && nodes[1].size() == 1)
                    pairInOrder(nodes, follow);
                else
                    undecided.push_back(std::move(nodes));
            }
        }
    }

    /// False if a list has no free node left.
    bool pairLastFree(NodeLists& nodes, const std::function<void(std::size_t)>& then)
    {
        for (std::size_t side = 0; side < 2; ++side) {
            while (!nodes[side].empty() && !isFree(side, nodes[side].back()))
                nodes[side].pop_back();
            if (nodes[side].empty())
                return false;
        }
        pairInOrder({{{nodes[0].back()}, {nodes[1].back()}}}, then);
        return true;
    }

    std::vector<NodeLists> alikeNeighbours(std::size_t node, const Labels& labels) const
    {
        std::vector<NodeLists> lists;
        for (const auto edges : {&WholeNode::inputs, &WholeNode::consumers}) {
            std::map<std::tuple<std::uint64_t, std::int64_t, std::int64_t>, NodeLists> alike;
            for (std::size_t side = 0; side < 2; ++side) {
                const std::size_t own = side == 0 ? node : m_partners[0][node];
                for (const GraphEdge& edge : m_graphs[side][own].*edges) {
                    if (isFree(side, edge.node))
                        alike[{labels[side][edge.node], edge.output, edge.input}][side].push_back(edge.node);
                }
            }
            for (auto& [key, nodes] : alike)
                lists.push_back(std::move(nodes));
        }
        return lists;
    }

    const GraphPair& m_graphs;
    const Progress& m_progress;
    NodePartners m_partners;
    Labels m_types;
    Labels m_names;
    Labels m_contents; ///< Of the attributes.
    Labels m_places;   ///< Equal for nodes with equal graphs before and after them.
};

} // namespace

NodePartners matchNodes(const GraphPair& graphs, MatchFirst first, const Progress& progress)
{
    return NodeMatcher(graphs, progress).match(first);
}

} // namespace faultline::precision

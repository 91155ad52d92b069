#include "core/precision/graphs/compare_graphs.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/precision/graphs/node_matching.h"

#include <fmt/format.h>

#include <set>
#include <span>

namespace faultline::precision {

namespace {

/// In the order in which they are listed.
enum GraphChange : std::uint8_t {
    NodeRemoved,
    NodeAdded,
    TypeChanged,
    InputsChanged,
    AttributeChanged,
    NodeRenamed,
    GraphChangeCount
};

std::string changeName(GraphChange change)
{
    switch (change) {
    case NodeRemoved:
        return "removed";
    case NodeAdded:
        return "added";
    case TypeChanged:
        return "type";
    case InputsChanged:
        return "inputs";
    case AttributeChanged:
        return "attribute";
    case NodeRenamed:
        return "renamed";
    case GraphChangeCount:
        break;
    }
    return {};
}

class GraphDiffer {
public:
    GraphDiffer(const GraphPair& graphs, MatchFirst first, const std::string& ignored, const Progress& progress)
        : m_graphs(graphs), m_partners(matchNodes(graphs, first, progress)), m_ignored(ignored, RE2::Quiet)
    {
        if (!m_ignored.ok())
            throw Error(msg("%1 is not a valid regular expression: %2").with(ignored, m_ignored.error()));

        for (std::size_t side = 0; side < 2; ++side) {
            for (std::size_t index = 0; index < graphs[side].size(); ++index) {
                if (m_partners[side][index] == noNode)
                    add(side == 0 ? NodeRemoved : NodeAdded, graphs[side][index]);
                else if (side == 0)
                    compareNodes(graphs[0][index], graphs[1][m_partners[0][index]]);
            }
        }
    }

    std::size_t mismatches() const
    {
        std::size_t count = 0;
        for (const std::vector<TableRow>& some : std::span(rows).first(NodeRenamed))
            count += some.size();
        return count;
    }

    std::array<std::vector<TableRow>, GraphChangeCount> rows;

private:
    void add(GraphChange change, const WholeNode& node, const std::string& attribute = {}, Cell before = {},
             Cell after = {})
    {

        rows[change].push_back({{changeName(change), node.name, node.type, cellUnlessEmpty(attribute),
                                 std::move(before), std::move(after)}});
    }

    std::string inputsText(std::size_t side, const WholeNode& node) const
    {
        std::vector<std::string> inputs;
        for (const GraphEdge& edge : node.inputs)
            inputs.push_back(edge.node == noNode ? "-"
                                                 : fmt::format("{}:{}", m_graphs[side][edge.node].name, edge.output));
        return fmt::to_string(fmt::join(inputs, ", "));
    }

    /// In terms of the second graph. Control edges have no order.
    auto inputsOf(std::size_t side, const WholeNode& node) const
    {
        std::multiset<std::tuple<std::int64_t, std::size_t, std::int64_t>> inputs;
        for (const GraphEdge& edge : node.inputs) {
            if (edge.node == noNode)
                continue;
            const std::size_t producer = side == 0 ? m_partners[0][edge.node] : edge.node;
            inputs.emplace(edge.input, producer, edge.output);
        }
        return inputs;
    }

    void compareNodes(const WholeNode& before, const WholeNode& after)
    {
        if (before.name != after.name)
            add(NodeRenamed, before, {}, before.name, after.name);
        if (before.type != after.type)
            add(TypeChanged, before, {}, before.type, after.type);
        if (inputsOf(0, before) != inputsOf(1, after))
            add(InputsChanged, before, {}, inputsText(0, before), inputsText(1, after));
        if (before.attributes == after.attributes)
            return;

        std::map<std::string, std::pair<Cell, Cell>> values;
        for (const auto& [key, value] : before.attributes)
            values[key].first = value;
        for (const auto& [key, value] : after.attributes)
            values[key].second = value;
        for (const auto& [key, both] : values) {
            if (both.first != both.second && (m_ignored.pattern().empty() || !RE2::PartialMatch(key, m_ignored)))
                add(AttributeChanged, before, key, both.first, both.second);
        }
    }

    const GraphPair& m_graphs;
    NodePartners m_partners;
    RE2 m_ignored;
};

/// "Cast: 2 and 3"
std::vector<Message> typeCountChanges(const GraphPair& graphs)
{
    std::map<std::string, std::array<std::size_t, 2>> counts;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const WholeNode& node : graphs[side])
            ++counts[node.type][side];
    }

    std::vector<Message> changes;
    for (const auto& [type, both] : counts) {
        if (both[0] != both[1])
            changes.push_back(msg("%1 from %2 to %3").with(type, both[0], both[1]));
    }
    return changes;
}

} // namespace

FileComparison compareGraphs(const std::array<Path, 2>& paths, const std::string& ignored, Progress& progress)
{
    progress.setActivity(msg("Comparing the graphs"));
    const GraphPair graphs = {readWholeGraph(paths[0], progress), readWholeGraph(paths[1], progress)};
    if (graphs[0].front().isOnnx != graphs[1].front().isOnnx)
        throw Error(msg("%1 and %2: one is ONNX text and the other is not. Give two of one form.")
                        .with(paths[0].string(), paths[1].string()));

    // Names mislead if nodes were renumbered, and places if the graph changed. The shorter account is taken.
    GraphDiffer byPlace(graphs, MatchFirst::ByPlace, ignored, progress);
    GraphDiffer byName(graphs, MatchFirst::ByName, ignored, progress);
    GraphDiffer& differ = byName.mismatches() <= byPlace.mismatches() ? byName : byPlace;

    const auto countOf = [&](GraphChange change) { return differ.rows[change].size(); };
    const auto failureIf = [](bool hasFailed, const Message& text) {
        return hasFailed ? std::optional(text) : std::nullopt;
    };
    const std::vector<Message> types = typeCountChanges(graphs);
    FileComparison result{{{{"change", msg("Change")},
                            {"node", msg("Node")},
                            {"type", msg("Type")},
                            {"attribute", msg("Attribute")},
                            {"before", msg("In the First")},
                            {"after", msg("In the Second")}}}};
    result.cases = {
        {"node count", failureIf(graphs[0].size() != graphs[1].size(),
                                 msg("The nodes go from %1 to %2.").with(graphs[0].size(), graphs[1].size()))},
        {"topology", failureIf(countOf(NodeRemoved) + countOf(NodeAdded) + countOf(InputsChanged) > 0,
                               msg("Nodes removed: %1, added: %2, with other inputs: %3.")
                                   .with(countOf(NodeRemoved), countOf(NodeAdded), countOf(InputsChanged)))},
        {"operator types", failureIf(!types.empty() || countOf(TypeChanged) > 0,
                                     types.empty() ? msg("Nodes of another type: %1.").with(countOf(TypeChanged))
                                                   : msg("Types: %1.").with(joined(types, ", ")))},
        {"attributes",
         failureIf(countOf(AttributeChanged) > 0, msg("Attributes that differ: %1.").with(countOf(AttributeChanged)))}};

    std::vector<Message> parts = {result.hasPassed() ? msg("The graphs agree in all %1 nodes.").with(graphs[0].size())
                                                     : msg("The graphs differ.")};
    for (const TestCase& one : result.cases) {
        if (one.failure)
            parts.push_back(*one.failure);
    }
    if (countOf(NodeRenamed) > 0)
        parts.push_back(msg("Nodes renamed: %1.").with(countOf(NodeRenamed)));
    result.headline = joined(parts, " ");

    for (std::vector<TableRow>& rows : differ.rows)
        std::ranges::move(rows, std::back_inserter(result.table.rows));
    return result;
}

} // namespace faultline::precision

#include "core/precision/graphs/whole_graph.h"

#include "core/base/bytes.h"
#include "core/base/files/compressed_file.h"
#include "core/base/files/proto_text.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <algorithm>

namespace faultline::precision {

namespace {

/// Names, numbers and addresses that only repeat the edges or a node's place in the file.
bool isBookkeeping(const std::string& attribute)
{
    static const RE2 pattern(R"(id|(src|dst)_(name|index)|(in|out)put_(name|i)|subgraph_name|has_out_attr)");
    return RE2::FullMatch(attribute, pattern);
}

class WholeGraphReader : public ProtoTextReader {
public:
    std::vector<WholeNode> takeNodes()
    {
        std::map<std::pair<std::size_t, std::string_view>, std::size_t> byName;
        for (std::size_t index = 0; index < m_nodes.size(); ++index)
            byName.emplace(std::pair(m_drafts[index].graph, std::string_view(m_nodes[index].name)), index);

        for (std::size_t index = 0; index < m_nodes.size(); ++index) {
            std::int64_t place = 0;
            for (const std::string_view input : m_drafts[index].inputs) {
                const std::size_t colon = std::min(input.rfind(':'), input.size());
                const auto producer = byName.find({m_drafts[index].graph, input.substr(0, colon)});
                const std::int64_t output = parseInteger(input.substr(std::min(colon + 1, input.size()))).value_or(0);
                const bool isControlEdge = output < 0;
                const GraphEdge edge{.node = producer == byName.end() ? noNode : producer->second,
                                     .output = output,
                                     .input = isControlEdge ? -1 : place};
                if (!isControlEdge)
                    ++place;
                m_nodes[index].inputs.push_back(edge);
                if (edge.node != noNode)
                    m_nodes[edge.node].consumers.push_back({index, edge.output, edge.input});
            }
            tidyAttributes(m_nodes[index]);
        }
        return std::move(m_nodes);
    }

private:
    struct Draft {
        std::size_t graph = 0;
        std::vector<std::string> inputs;
    };

    /// A node that the reader is inside of. In ONNX, an attribute may hold a whole graph.
    struct OpenNode {
        std::size_t index = 0;
        std::size_t depth = 0;
        std::map<std::string, int> tensorCounts;
        std::string tensor; ///< Such as `input 0`, while inside its description.
        std::string attribute;
    };

    /// A renamed node is still the same, though its name occurs in its attributes.
    static void tidyAttributes(WholeNode& node)
    {
        constexpr std::size_t longestValue = 200;
        std::map<std::string, std::string> tidy;
        for (auto& [key, value] : node.attributes) {
            if (value.size() > longestValue)
                value = std::to_string(value.size()) + " characters, #" + fingerprintOf(value).substr(0, 12);
            if (isBookkeeping(key))
                continue;
            const std::string tidyKey = key == node.name + "_kernelname" ? "<name>_kernelname" : key;
            tidy[tidyKey] = value == node.name ? "<name>" : value;
        }
        node.attributes = std::move(tidy);
    }

    /// Null outside all nodes. `depth` is that of the message that the event belongs to.
    OpenNode* enclosingNode(std::size_t depth)
    {
        while (!m_open.empty() && m_open.back().depth > depth)
            m_open.pop_back();
        return m_open.empty() ? nullptr : &m_open.back();
    }

    void onOpen() override
    {
        const std::size_t depth = scopes().size();
        const std::string& field = scopes().back();
        OpenNode* node = enclosingNode(depth - 1);
        const bool isInGraph = depth == 2 || (depth > 2 && scopes()[depth - 2] == "g");

        if (depth == 1 || field == "g") {
            m_graphsByDepth[depth] = ++m_graphCount;
        } else if ((field == "op" || field == "node") && isInGraph) {
            m_open.push_back({m_nodes.size(), depth});
            m_nodes.push_back({.isOnnx = field == "node"});
            m_drafts.push_back({m_graphsByDepth[depth - 1]});
        } else if (node && depth == node->depth + 1) {
            node->tensor.clear();
            if (field.ends_with("put_desc")) {
                int& count = node->tensorCounts[field];
                node->tensor = field.substr(0, field.find('_')) + ' ' + std::to_string(count) + ' ';
                ++count;
            }
        }
    }

    void onValue(std::string_view field, std::string_view value) override
    {
        OpenNode* open = enclosingNode(scopes().size());
        if (!open)
            return;

        WholeNode& node = m_nodes[open->index];
        if (scopes().size() > open->depth)
            addNested(*open, field, value);
        else if (field == "name")
            node.name = value;
        else if (field == "type" || field == "op_type")
            node.type = value.substr(value.starts_with("ge:") ? 3 : 0);
        else if (field == "input")
            m_drafts[open->index].inputs.emplace_back(value);
        else if (field != "output")
            append(node.attributes[std::string(field)], value);
    }

    void addNested(OpenNode& open, std::string_view field, std::string_view value)
    {
        if (std::ranges::count(std::span(scopes()).subspan(open.depth), "g") > 0)
            return; // A subgraph is compared by its nodes.

        const std::size_t level = open.depth + (open.tensor.empty() ? 0 : 1);
        const std::string_view part = level < scopes().size() ? scopes()[level] : field;
        const bool isAttribute = part == "attr" || part == "attribute";
        const bool isItsOwnField = scopes().size() == level + 1;
        auto& attributes = m_nodes[open.index].attributes;

        if (isAttribute && isItsOwnField && (field == "key" || field == "name")) {
            open.attribute = value;
            attributes.try_emplace(open.tensor + open.attribute);
        } else if (field != "val_type" && !(isAttribute && isItsOwnField && field == "type")) {
            append(attributes[open.tensor + (isAttribute ? open.attribute : std::string(part))], value);
        }
    }

    static void append(std::string& values, std::string_view value)
    {
        values.append(values.empty() ? "" : ", ").append(value);
    }

    std::vector<WholeNode> m_nodes;
    std::vector<Draft> m_drafts;
    std::vector<OpenNode> m_open;
    std::map<std::size_t, std::size_t> m_graphsByDepth;
    std::size_t m_graphCount = 0;
};

} // namespace

std::vector<WholeNode> readWholeGraph(const Path& path, Progress& progress)
{
    Result<std::vector<WholeNode>> nodes = attempt([&] {
        if (is_directory(path))
            throw Error(msg("this is a folder. Give one ge_proto_*.txt or ge_onnx_*.pbtxt."));

        InputFile disk = InputFile::open(path, path.string());
        std::error_code unknownSize;
        progress.expect(is_regular_file(path) ? file_size(path, unknownSize) : 0);
        InputFile counted = disk.counted(progress);
        std::optional<Message> damage;
        InputFile text = decompressed(counted, damage);

        WholeGraphReader reader;
        const bool isWhole = reader.read(text);
        std::vector<WholeNode> found = reader.takeNodes();
        if (found.empty())
            throw Error(msg("it holds no nodes, so it is not a GE graph dump (ge_proto_*.txt or ge_onnx_*.pbtxt)."));
        if (!isWhole || damage)
            throw Error(damage.value_or(msg("the file is cut short, so it cannot be compared.")));
        return found;
    });

    progress.throwIfCancelled();
    if (!nodes)
        throw Error(msg("%1: %2").with(path.string(), nodes.error().message()));
    return std::move(*nodes);
}

} // namespace faultline::precision

#include "core/failures/fault_sections.h"

#include "core/base/text.h"
#include "core/failures/aicore/registers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace faultline::failures {
namespace {

Cell wordCell(std::optional<std::uint64_t> word)
{
    return word ? Cell(hexText(*word)) : Cell();
}

template<typename Range>
std::string commaList(const Range& items, std::string_view separator = ", ")
{
    return fmt::to_string(fmt::join(items, separator));
}

Table checkTable(const std::vector<Check>& checks)
{
    Table table{{{"id", msg("Id")}, {"check", msg("Check")}, {"outcome", msg("Outcome")}, {"detail", msg("Detail")}}};
    for (const Check& check : checks)
        table.rows.push_back({{check.id, check.title, translatable(outcomeName(check.outcome)), check.detail}});
    return table;
}

Table coreTable(const Fault& fault)
{
    Table table{{{"type", msg("Type")},
                 {"core", msg("Core"), ColumnType::Identifier},
                 {"block", msg("Block"), ColumnType::Identifier},
                 {"pc_offset", msg("PC offset")},
                 {"pc_offset_estimate", msg("Estimate")},
                 {"error_bits", msg("Error bits"), ColumnType::TextList}}};
    std::vector<CoreReport> cores = fault.cores;
    std::ranges::sort(cores, {}, [](const CoreReport& core) { return std::pair(core.type, core.id); });
    for (const CoreReport& core : cores) {
        std::vector<std::string> bits;
        std::ranges::transform(errorBitsOf(core), std::back_inserter(bits), &ErrorBit::name);
        table.rows.push_back({{core.type == CoreType::Unknown ? Cell() : std::string(coreTypeName(core.type)), core.id,
                               cellOf(core.block), wordCell(core.pcOffset()), wordCell(estimatedPcOffset(core)),
                               bits.empty() && !core.hasAllBits ? Cell() : commaList(bits, ",")}});
    }
    return table;
}

Table registerTable(const Fault& fault)
{
    Table table{{{"unit", msg("Unit")}, {"value", msg("Value")}, {"meaning", msg("Meaning")}}};
    if (const CoreReport* core = leadingCore(fault)) {
        for (const RegisterField& field : registerFieldsOf(*core))
            table.rows.push_back({{field.unit, hexText(field.value), field.meaning}});
    }
    return table;
}

/// The slot of the argument block at which this word points, if it does.
std::optional<std::size_t> slotPointedAt(const Fault& fault, std::uint64_t word)
{
    const CoreReport* core = leadingCore(fault);
    const std::uint64_t offset = word - (core ? core->paraBase.value_or(0) : 0);
    const std::size_t count = std::max(fault.argsBefore.size(), fault.argsAfter.size());
    return core && core->paraBase && offset < count * 8 ? std::optional(offset / 8) : std::nullopt;
}

Cell meaningOfSlot(const Fault& fault, std::size_t slot, std::uint64_t word)
{
    const auto isIn = [&](const Tensor& tensor) {
        return tensor.slot ? tensor.slot == static_cast<std::int64_t>(slot) : word != 0 && tensor.address == word;
    };
    if (const auto tensor = std::ranges::find_if(fault.loggedTensors, isIn); tensor != fault.loggedTensors.end())
        return verbatim(tensor->label());
    if (const auto target = slotPointedAt(fault, word))
        return msg("points at slot %1").with(*target);
    return {};
}

Table argumentTable(const Fault& fault)
{
    Table table{{{"slot", msg("Slot"), ColumnType::Identifier},
                 {"before", msg("Before")},
                 {"after", msg("After")},
                 {"change", msg("Change")},
                 {"meaning", msg("Meaning")}}};
    for (std::size_t slot = 0; slot < std::max(fault.argsBefore.size(), fault.argsAfter.size()); ++slot) {
        const auto before = slot < fault.argsBefore.size() ? std::optional(fault.argsBefore[slot]) : std::nullopt;
        const auto after = slot < fault.argsAfter.size() ? std::optional(fault.argsAfter[slot]) : std::nullopt;
        table.rows.push_back({{countCell(slot), wordCell(before), wordCell(after),
                               before && after && before != after ? Cell(msg("changed")) : Cell(),
                               meaningOfSlot(fault, slot, before.value_or(after.value_or(0)))}});
    }
    return table;
}

/// From the dump, else from where the first pointer after the tensors leads into the argument block.
std::vector<std::uint64_t> tilingWordsOf(const Fault& fault)
{
    const auto dumped = std::ranges::find(fault.dumpedTensors, "tiling", &Tensor::role);
    if (dumped != fault.dumpedTensors.end() && !dumped->content.empty()) {
        std::vector<std::uint64_t> words;
        for (std::size_t at = 0; at < dumped->content.size(); at += sizeof(std::uint64_t))
            std::memcpy(&words.emplace_back(), &dumped->content[at],
                        std::min(sizeof(std::uint64_t), dumped->content.size() - at));
        return words;
    }

    std::int64_t lastTensor = -1;
    for (const Tensor& tensor : fault.loggedTensors) {
        if (tensor.role != "tiling")
            lastTensor = std::max(lastTensor, tensor.slot.value_or(-1));
    }

    const std::vector<std::uint64_t>& args = fault.argsBefore.empty() ? fault.argsAfter : fault.argsBefore;
    for (auto slot = static_cast<std::size_t>(lastTensor + 1); lastTensor >= 0 && slot < args.size(); ++slot) {
        if (const auto start = slotPointedAt(fault, args[slot]); start && *start < args.size())
            return {args.begin() + static_cast<std::ptrdiff_t>(*start), args.end()};
    }
    return {};
}

/// Its layout is the operator's own, so it is shown both ways.
Table tilingTable(const Fault& fault)
{
    constexpr std::size_t maxWords = 48;
    std::vector<std::int64_t> wide;
    std::vector<std::int32_t> narrow;
    for (const std::uint64_t word : tilingWordsOf(fault)) {
        if (wide.size() == maxWords)
            break;
        wide.push_back(static_cast<std::int64_t>(word));
        narrow.insert(narrow.end(), {static_cast<std::int32_t>(word), static_cast<std::int32_t>(word >> 32)});
    }

    Table table{{{"as", msg("Read as")}, {"values", msg("First values")}}};
    if (!wide.empty())
        table.rows = {{{"int32", commaList(narrow)}}, {{"int64", commaList(wide)}}};
    return table;
}

Table sourceTableOf(const SourceLocation& source)
{
    Table table{{{"symbol", msg("Symbol")},
                 {"file", msg("File")},
                 {"line", msg("Line"), ColumnType::Identifier},
                 {"python", msg("Operator source")}}};
    if (!source.symbol.empty() || !source.file.empty())
        table.rows.push_back({{cellUnlessEmpty(source.symbol), cellUnlessEmpty(source.file),
                               source.file.empty() ? Cell() : source.line, cellUnlessEmpty(source.pythonPlace)}});
    return table;
}

Table excerptTable(const SourceLocation& source)
{
    Table table{{{"line", msg("Line"), ColumnType::Identifier}, {"mark", {}}, {"text", msg("Text")}}};
    for (const LogLine& line : source.excerpt)
        table.rows.push_back({{line.line, line.line == source.line ? ">" : "", line.text}});
    return table;
}

Table graphTable(const std::vector<GraphNode>& nodes)
{
    Table table{{{"node", msg("Node")},
                 {"type", msg("Type")},
                 {"original_ops", msg("Before fusion")},
                 {"producers", msg("Inputs from")},
                 {"consumers", msg("Outputs to")},
                 {"file", msg("File")}}};
    for (const GraphNode& node : nodes) {
        table.rows.push_back({{node.name, node.type, cellUnlessEmpty(commaList(node.originalOps)),
                               cellUnlessEmpty(commaList(node.producers)), cellUnlessEmpty(commaList(node.consumers)),
                               node.file.substr(node.file.rfind('/') + 1)}});
    }
    return table;
}

} // namespace

Table tensorTable(const std::vector<Tensor>& tensors)
{
    Table table{{{"role", msg("Role")},
                 {"index", msg("Index"), ColumnType::Identifier},
                 {"slot", msg("Slot"), ColumnType::Identifier},
                 {"dtype", msg("Type")},
                 {"shape", msg("Shape"), ColumnType::IntegerList},
                 {"format", msg("Format")},
                 {"address", msg("Address")},
                 {"bytes", msg("Size"), ColumnType::Bytes},
                 {"min", msg("Min"), ColumnType::Real},
                 {"max", msg("Max"), ColumnType::Real},
                 {"mean", msg("Mean"), ColumnType::Real},
                 {"nan", msg("NaN"), ColumnType::Count},
                 {"inf", msg("Inf"), ColumnType::Count}}};
    for (const Tensor& tensor : tensors) {
        const TensorStatistics values = tensor.statistics.value_or(TensorStatistics());
        table.rows.push_back({{tensor.role, tensor.index, cellOf(tensor.slot), cellUnlessEmpty(tensor.dtype),
                               tensor.shape ? commaList(*tensor.shape, ",") : Cell(), cellUnlessEmpty(tensor.format),
                               wordCell(tensor.address), tensor.bytes ? countCell(*tensor.bytes) : Cell(),
                               values.wholeMin ? *values.wholeMin : cellOf(values.min),
                               values.wholeMax ? *values.wholeMax : cellOf(values.max), cellOf(values.mean),
                               tensor.statistics ? values.nan : Cell(), tensor.statistics ? values.inf : Cell()}});
    }
    return table;
}

std::vector<Section> sectionsOf(const Failure& diagnosed)
{
    const Fault& fault = diagnosed.aiCore->fault;
    const bool isDumped = !fault.dumpedTensors.empty();
    return {{"core_reports", msg("Cores"), coreTable(fault)},
            {"registers", msg("Registers of the failing units"), registerTable(fault)},
            {"source", msg("Source code"), sourceTableOf(fault.source)},
            {"source_lines", msg("Source lines"), excerptTable(fault.source)},
            {"tensors", isDumped ? msg("Tensors, from the dump") : msg("Tensors, from the log"),
             tensorTable(isDumped ? fault.dumpedTensors : fault.loggedTensors)},
            {"arguments", msg("Arguments"), argumentTable(fault)},
            {"tiling", msg("Tiling data"), tilingTable(fault)},
            {"graph_nodes", msg("Graph"), graphTable(fault.graphNodes)},
            {"checks", msg("Checks"), checkTable(diagnosed.aiCore->checks)}};
}

} // namespace faultline::failures

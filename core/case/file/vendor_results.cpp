#include "core/case/file/vendor_results.h"

#include "core/case/blocks/block_buffer.h"

#include <set>

namespace faultline {

namespace {

/// A block's number is its kind times this, plus its place in the table.
constexpr std::uint32_t blocksPerResult = 1 << 20;

enum CellTag : std::uint8_t { UnknownTag, IntegerTag, RealTag, TextTag };

std::string encodeCells(const std::vector<Cell>& cells)
{
    ByteWriter out;
    for (const Cell& cell : cells) {
        if (const auto* integer = std::get_if<std::int64_t>(&cell)) {
            out.number(IntegerTag);
            out.signedNumber(*integer);
        } else if (const auto* real = std::get_if<double>(&cell)) {
            out.number(RealTag);
            out.real(*real);
        } else if (const auto* text = std::get_if<std::string>(&cell)) {
            out.number(TextTag);
            out.text(*text);
        } else {
            out.number(UnknownTag);
        }
    }
    return std::string(out.bytes());
}

TableRow decodeCells(std::string_view bytes, std::size_t count)
{
    ByteReader in(bytes);
    TableRow row{std::vector<Cell>(count)};
    for (Cell& cell : row.cells) {
        const std::uint64_t tag = in.atEnd() ? std::uint64_t{UnknownTag} : in.number();
        if (tag == IntegerTag)
            cell = in.signedNumber();
        else if (tag == RealTag)
            cell = in.real();
        else if (tag == TextTag)
            cell = std::string(in.text());
    }
    return row;
}

std::vector<ResultSchema> makeResultSchemas()
{
    using enum ColumnType;
    const Column rank{"rank", msg("Rank"), Identifier};
    const Column device{"device", msg("Device"), Identifier};
    const Column step{"step", msg("Step"), Identifier};
    const Column group{"group_name", msg("Group")};
    const Column name{"name", msg("Name")};
    const Column transport{"transport", msg("Transport Type")};
    const Column bytes{"bytes", msg("Size"), Bytes};
    const Column transit{"transit_ns", msg("Transit Time"), Duration};
    const Column bandwidth{"gb_per_s", msg("Bandwidth (GB/s)"), Real};
    const Column count{"count", msg("Count"), Count};
    const Column total{"total_ns", msg("Total Time"), Duration};
    const Column shortest{"min_ns", msg("Min"), Duration};
    const Column longest{"max_ns", msg("Max"), Duration};

    // clang-format off
    return {
        {ResultKind::Steps, "vendor_step", msg("Step times"), {
            rank, device, step, {"stage_ranks", msg("Ranks of the stage")},
            {"computing_ns", msg("Computing"), Duration}, {"communication_ns", msg("Communication"), Duration},
            {"not_overlapped_ns", msg("Communication(Not Overlapped)"), Duration},
            {"overlapped_ns", msg("Overlapped"), Duration}, {"free_ns", msg("Free"), Duration},
            {"stage_ns", msg("Stage"), Duration}, {"bubble_ns", msg("Bubble"), Duration},
            {"preparing_ns", msg("Preparing"), Duration}}},
        {ResultKind::CollectiveTimes, "vendor_collective", msg("Collectives"), {
            rank, step, group, name, {"ts", msg("Start"), Timestamp}, {"dur", msg("Elapsed Time"), Duration}, transit,
            {"wait_ns", msg("Wait Time"), Duration}, {"synchronization_ns", msg("Synchronization Time"), Duration},
            {"idle_ns", msg("Idle Time"), Duration}}},
        {ResultKind::Bandwidths, "vendor_bandwidth", msg("Bandwidth"), {
            rank, step, group, name, transport, bytes, transit, bandwidth,
            {"large_packet_ratio", msg("Large Packet Ratio"), Real}}},
        {ResultKind::Links, "vendor_link", msg("Links"), {
            rank, step, group, name, {"src_rank", msg("From"), Identifier}, {"dst_rank", msg("To"), Identifier},
            transport, bytes, transit, bandwidth, {"op_name", msg("Operator")}}},
        {ResultKind::Groups, "vendor_group", msg("Communication groups"), {
            rank, {"type", msg("Type")}, {"ranks", msg("Ranks")}, group}},
        {ResultKind::KernelTypes, "vendor_kernel_type", msg("Kernels by type"), {
            rank, device, {"type", msg("Type")}, {"core", msg("Accelerator Core")}, count, total, shortest, longest}},
        {ResultKind::ApiCalls, "vendor_api", msg("CANN calls"), {
            rank, {"level", msg("Level")}, name, count, total, shortest, longest}},
        {ResultKind::Operators, "vendor_operator", msg("Framework operators"), {
            rank, name, {"input_shapes", msg("Input Shapes")},
            {"host_self_ns", msg("Host Self Time"), Duration}, {"host_total_ns", msg("Host Total Time"), Duration},
            {"device_self_ns", msg("Device Self Time"), Duration},
            {"device_total_ns", msg("Device Total Time"), Duration}}},
        {ResultKind::L2Cache, "vendor_l2_cache", msg("L2 cache"), {
            rank, {"stream", msg("Stream"), Identifier}, {"task", msg("Task"), Identifier}, name,
            {"hit_rate", msg("Hit Rate"), Real}, {"victim_rate", msg("Victim Rate"), Real}}},
        {ResultKind::StaticMemory, "vendor_static_memory", msg("Static memory"), {
            rank, device, name, {"model", msg("Model Name")}, {"graph", msg("Graph"), Identifier},
            {"first_node", msg("First Node"), Identifier}, {"last_node", msg("Last Node"), Identifier}, bytes}},
    };
    // clang-format on
}

} // namespace

const std::vector<ResultSchema>& resultSchemas()
{
    static const std::vector<ResultSchema> schemas = makeResultSchemas();
    return schemas;
}

const ResultSchema& schemaOf(ResultKind kind)
{
    return resultSchemas().at(static_cast<std::size_t>(kind));
}

void ResultWriter::add(ResultKind kind, const std::vector<Cell>& cells, bool isDistinct)
{
    std::vector<std::string>& rows = m_tables[kind];
    if (std::string row = encodeCells(cells); !isDistinct || rows.empty() || rows.back() != row)
        rows.push_back(std::move(row));
}

Table ResultWriter::table(ResultKind kind) const
{
    Table table{schemaOf(kind).columns};
    if (has(kind)) {
        for (const std::string& row : m_tables.at(kind))
            table.rows.push_back(decodeCells(row, table.columns.size()));
    }
    return table;
}

std::vector<EncodedBlock> ResultWriter::encode() const
{
    std::vector<EncodedBlock> blocks;
    for (const auto& [kind, rows] : m_tables) {
        const std::vector<std::string_view> views(rows.begin(), rows.end());
        for (std::uint32_t block = 0; block < blocksNeededFor(views.size()); ++block)
            blocks.push_back({Part::Results, static_cast<std::uint32_t>(kind) * blocksPerResult + block,
                              TextBlock::encode(entriesOfBlock(std::span(views), block))});
    }
    return blocks;
}

Table readResults(const Case& source, ResultKind kind)
{
    Table table{schemaOf(kind).columns};
    const std::size_t stored = table.columns.size();
    table.columns.push_back({"capture", msg("Capture"), ColumnType::Identifier});

    for (const StoredSource& owner : source.sources()) {
        const Cell capture = source.findCapture(owner.id) ? Cell(std::int64_t{owner.id}) : Cell();
        for (const std::uint32_t number : source.blockNumbers(owner.id, Part::Results)) {
            if (number / blocksPerResult != static_cast<std::uint32_t>(kind))
                continue;

            const auto rows = source.uncachedBlock<TextBlock>({owner.id, Part::Results, number});
            for (std::size_t row = 0; row < rows.count(); ++row)
                table.rows.emplace_back(decodeCells(rows.at(row), stored)).cells.push_back(capture);
        }
    }
    return table;
}

std::vector<ResultKind> resultKindsIn(const Case& source)
{
    std::set<ResultKind> kinds;
    for (const StoredSource& owner : source.sources()) {
        for (const std::uint32_t number : source.blockNumbers(owner.id, Part::Results)) {
            if (number / blocksPerResult < resultSchemas().size())
                kinds.insert(static_cast<ResultKind>(number / blocksPerResult));
        }
    }
    return {kinds.begin(), kinds.end()};
}

} // namespace faultline

#include "core/case/file/vendor_results.h"

#include "core/case/blocks/block_buffer.h"
#include "core/case/file/datasets.h"

namespace faultline::inline cases {

namespace {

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
    return *std::ranges::find(resultSchemas(), kind, &ResultSchema::kind);
}

void ResultWriter::add(ResultKind kind, const std::vector<Cell>& cells, bool isDistinct)
{
    if (!has(kind))
        m_tables.emplace(kind, DatasetSchema{schemaOf(kind).name, schemaOf(kind).columns});
    if (isDistinct) {
        if (m_lastRows[kind] == cells)
            return;
        m_lastRows[kind] = cells;
    }
    m_tables.at(kind).add(cells);
}

Table ResultWriter::table(ResultKind kind) const
{
    Table table{schemaOf(kind).columns};
    if (!has(kind))
        return table;

    const EncodedDataset dataset = m_tables.at(kind).encoded();
    for (const std::string& frame : dataset.frames) {
        for (std::vector<Cell>& cells : decodeDatasetBlock(frame, table.columns.size()))
            table.rows.push_back({std::move(cells)});
    }
    return table;
}

std::vector<EncodedDataset> ResultWriter::encode() const
{
    std::vector<EncodedDataset> datasets;
    for (const auto& [kind, rows] : m_tables)
        datasets.push_back(rows.encoded());
    return datasets;
}

Table readResults(const Case& source, ResultKind kind)
{
    const ResultSchema& schema = schemaOf(kind);
    Table table{schema.columns};
    table.columns.push_back({"capture", msg("Capture"), ColumnType::Identifier});
    forEachDatasetRow(source, schema.name, table.columns, [&](CaptureId owner, std::vector<Cell> cells) {
        if (source.findCapture(owner))
            cells.back() = std::int64_t{owner};
        table.rows.push_back({std::move(cells)});
    });
    return table;
}

std::vector<ResultKind> resultKindsIn(const Case& source)
{
    const std::vector<std::string> stored = source.datasetKinds();
    std::vector<ResultKind> kinds;
    for (const ResultSchema& schema : resultSchemas()) {
        if (std::ranges::count(stored, schema.name) > 0)
            kinds.push_back(schema.kind);
    }
    return kinds;
}

} // namespace faultline::inline cases

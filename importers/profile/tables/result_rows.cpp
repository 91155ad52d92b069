#include "importers/profile/tables/result_rows.h"

#include "core/base/text.h"

#include <cmath>

namespace faultline::importers {

namespace {

/// What the vendor calls one of our columns, and the power of ten from its unit to ours.
struct VendorColumn {
    std::string_view keys;
    int power = 0;
};

constexpr int fromMicros = 3;
constexpr int fromMillis = 6;
constexpr int fromMegabytes = 6;

/// Nine years, or 256 PiB. Analyses add up the figures without further checks.
constexpr std::int64_t largestColumnSum = std::int64_t{1} << 58;

const VendorColumn& vendorColumnOf(const std::string& key)
{
    static const std::map<std::string, VendorColumn> columns = {
        {"rank", {"rankid index"}},
        {"stage_ranks", {"index"}},
        {"device", {"deviceid"}},
        {"step", {"step"}},
        {"computing_ns", {"computing", fromMicros}},
        {"communication_ns", {"communication", fromMicros}},
        {"not_overlapped_ns", {"communicationnotoverlapped", fromMicros}},
        {"overlapped_ns", {"overlapped", fromMicros}},
        {"free_ns", {"free", fromMicros}},
        {"stage_ns", {"stage", fromMicros}},
        {"bubble_ns", {"bubble", fromMicros}},
        {"preparing_ns", {"preparing", fromMicros}},
        {"group_name", {"groupname"}},
        {"name", {"hcclopname apiname name opname"}},
        {"op_name", {"opname"}},
        {"ts", {"starttimestamp starttimestampus"}},
        {"dur", {"elapsetime elapsedtime elapsetimems", fromMillis}},
        {"transit_ns", {"transittime transittimems", fromMillis}},
        {"wait_ns", {"waittime waittimems", fromMillis}},
        {"synchronization_ns", {"synchronizationtime synchronizationtimems", fromMillis}},
        {"idle_ns", {"idletime idletimems", fromMillis}},
        {"transport", {"transporttype bandtype"}},
        {"bytes", {"transitsize transitsizemb", fromMegabytes}},
        {"gb_per_s", {"bandwidth bandwidthgbs"}},
        {"large_packet_ratio", {"largepacketratio"}},
        {"src_rank", {"srcrank"}},
        {"dst_rank", {"dstrank"}},
        {"type", {"optype type"}},
        {"ranks", {"rankset"}},
        {"core", {"coretype"}},
        {"count", {"count"}},
        {"total_ns", {"totaltimeus timeus", fromMicros}},
        {"min_ns", {"mintimeus minus", fromMicros}},
        {"max_ns", {"maxtimeus maxus", fromMicros}},
        {"level", {"level"}},
        {"input_shapes", {"inputshapes"}},
        {"host_self_ns", {"hostselfdurationus", fromMicros}},
        {"host_total_ns", {"hosttotaldurationus", fromMicros}},
        {"device_self_ns", {"deviceselfdurationus", fromMicros}},
        {"device_total_ns", {"devicetotaldurationus", fromMicros}},
        {"stream", {"streamid"}},
        {"task", {"taskid"}},
        {"hit_rate", {"hitrate"}},
        {"victim_rate", {"victimrate"}},
        {"model", {"modelname"}},
        {"graph", {"graphid"}},
        {"first_node", {"nodeindexstart"}},
        {"last_node", {"nodeindexend"}},
    };
    return columns.at(key);
}

bool isFigure(const Cell& cell)
{
    return std::holds_alternative<std::int64_t>(cell) || std::holds_alternative<double>(cell);
}

/// Reads one of our columns from the vendor's rows.
class ResultColumn {
public:
    ResultColumn(TextRows& rows, const Column& column)
        : m_rows(rows),
          m_column(column),
          m_vendor(vendorColumnOf(column.key)),
          m_place(rows.column(m_vendor.keys)),
          m_kibibytes(rows.column("sizekb"))
    {}

    Cell read(MaybeId rank)
    {
        const std::optional<std::string_view> text = m_rows.text(m_place);
        if (m_column.key == "rank" && !m_place)
            return cellOf(rank);
        if (m_column.key == "step" && text && lowerCase(*text).starts_with("step"))
            return cellOf(parseInteger(text->substr(4)));
        if (m_column.key == "stage_ranks" && m_rows.id(m_place))
            return {};
        if (m_column.type == ColumnType::Bytes && m_kibibytes)
            return bytesOfKibibytes();

        switch (m_column.type) {
        case ColumnType::Identifier:
            return cellOf(m_rows.id(m_place));
        case ColumnType::Count:
            return m_rows.id(m_place) ? summand() : Cell();
        case ColumnType::Timestamp:
            return cellOf(m_rows.time(m_place));
        case ColumnType::Duration:
        case ColumnType::Bytes:
            return summand();
        case ColumnType::Real:
            return cellOf(m_rows.real(m_place));
        default:
            return text ? Cell(std::string(*text)) : Cell();
        }
    }

private:
    Cell summand()
    {
        const std::optional<std::int64_t> figure = m_rows.scaled(m_place, m_vendor.power, largestColumnSum - m_sum);
        m_sum += std::abs(figure.value_or(0));
        return cellOf(figure);
    }

    Cell bytesOfKibibytes()
    {
        const std::int64_t kibibytesLeft = (largestColumnSum - m_sum) / 1024;
        const std::optional<double> kibibytes = m_rows.real(m_kibibytes, static_cast<double>(kibibytesLeft - 1));
        if (!kibibytes)
            return {};

        const std::int64_t bytes = std::llround(*kibibytes * 1024);
        m_sum += std::abs(bytes);
        return bytes;
    }

    TextRows& m_rows;
    const Column& m_column;
    const VendorColumn& m_vendor;
    TextRows::Place m_place;
    TextRows::Place m_kibibytes;
    std::int64_t m_sum = 0;
};

} // namespace

std::optional<ResultKind> resultKindOf(const TextRows& rows)
{
    static const std::vector<std::pair<ResultKind, std::vector<std::string>>> signatures = {
        {ResultKind::Steps, {"computing_ns", "free_ns"}},
        {ResultKind::CollectiveTimes, {"ts", "dur", "transit_ns"}},
        {ResultKind::Links, {"src_rank", "dst_rank", "bytes"}},
        {ResultKind::Bandwidths, {"transport", "large_packet_ratio"}},
        {ResultKind::Groups, {"type", "ranks"}},
        {ResultKind::KernelTypes, {"type", "core", "total_ns"}},
        {ResultKind::ApiCalls, {"level", "name", "total_ns"}},
        {ResultKind::Operators, {"name", "host_self_ns"}},
        {ResultKind::L2Cache, {"hit_rate", "victim_rate"}},
        {ResultKind::StaticMemory, {"first_node", "last_node"}},
    };
    for (const auto& [kind, keys] : signatures) {
        if (std::ranges::all_of(
                keys, [&](const std::string& key) { return rows.column(vendorColumnOf(key).keys).has_value(); }))
            return kind;
    }
    return std::nullopt;
}

void readResultRows(TextRows& rows, ResultKind kind, MaybeId rank, ResultWriter& results)
{
    std::vector<ResultColumn> columns;
    for (const Column& column : schemaOf(kind).columns)
        columns.emplace_back(rows, column);
    const auto operation = rows.column("hcclopname");
    const auto size = rows.column(vendorColumnOf("bytes").keys);

    std::vector<Cell> cells;
    while (rows.next()) {
        const bool isUnusedTransport = kind == ResultKind::Bandwidths && rows.real(size) == 0;
        if (isUnusedTransport || (rows.text(operation) == "Total Op Info" && kind != ResultKind::Links))
            continue;

        cells.clear();
        for (ResultColumn& column : columns)
            cells.push_back(column.read(rank));
        if (kind != ResultKind::Groups && std::none_of(cells.begin() + 1, cells.end(), isFigure))
            rows.skip(msg("they hold no figure"));
        else
            results.add(kind, cells,
                        kind == ResultKind::Bandwidths); // A database repeats these for each size of packet.
    }
}

} // namespace faultline::importers

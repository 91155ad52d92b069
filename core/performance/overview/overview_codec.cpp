#include "core/performance/overview/overview_codec.h"

#include "core/base/bytes.h"

#include <array>
#include <map>
#include <tuple>
#include <variant>

namespace faultline::performance {

namespace {

// Structured bindings must name every member. So a member that is added to one of these types cannot be forgotten here.

template<typename Record, typename Type>
concept Is = std::same_as<std::remove_const_t<Record>, Type>;

auto membersOf(Is<Message> auto& record)
{
    auto& [pattern, arguments, isVerbatim] = record;
    return std::tie(pattern, arguments, isVerbatim);
}

auto membersOf(Is<TimeRange> auto& record)
{
    auto& [begin, end] = record;
    return std::tie(begin, end);
}

auto membersOf(Is<ClockedRange> auto& record)
{
    auto& [time, capture] = record;
    return std::tie(time, capture);
}

auto membersOf(Is<SliceId> auto& record)
{
    auto& [capture, index] = record;
    return std::tie(capture, index);
}

auto membersOf(Is<JobRank> auto& record)
{
    auto& [rank, capture] = record;
    return std::tie(rank, capture);
}

auto membersOf(Is<Column> auto& record)
{
    auto& [key, title, type, definition] = record;
    return std::tie(key, title, type, definition);
}

auto membersOf(Is<TableRow> auto& record)
{
    auto& [cells, slice, time, isTotals] = record;
    return std::tie(cells, slice, time, isTotals);
}

auto membersOf(Is<Table> auto& record)
{
    auto& [columns, rows, notes] = record;
    return std::tie(columns, rows, notes);
}

auto membersOf(Is<ServedBatch> auto& record)
{
    auto& [phase, tokens, paddedTokens, isGraph] = record;
    return std::tie(phase, tokens, paddedTokens, isGraph);
}

auto membersOf(Is<StepRow> auto& record)
{
    auto& [jobRank, device, step, host, window, computing, communication, notOverlapped, overlapped, free, stage,
           bubble, preparing, stepTime, idle, isProfilers, isCut, isRare, gapAfter, leadIn, inKernels, batch] = record;
    return std::tie(jobRank, device, step, host, window, computing, communication, notOverlapped, overlapped, free,
                    stage, bubble, preparing, stepTime, idle, isProfilers, isCut, isRare, gapAfter, leadIn, inKernels,
                    batch);
}

auto membersOf(Is<ClusterRank> auto& record)
{
    auto& [id, title, step, host, run, stage, groups, outliers] = record;
    return std::tie(id, title, step, host, run, stage, groups, outliers);
}

auto membersOf(Is<Cluster> auto& record)
{
    auto& [ranks, mean, mainRun, runCount] = record;
    return std::tie(ranks, mean, mainRun, runCount);
}

auto membersOf(Is<JobSummary> auto& record)
{
    auto& [jobRank, kernels] = record;
    return std::tie(jobRank, kernels);
}

auto membersOf(Is<document::EvidenceBar> auto& record)
{
    auto& [label, value, text, tone, isReference] = record;
    return std::tie(label, value, text, tone, isReference);
}

auto membersOf(Is<Finding> auto& record)
{
    auto& [jobRank, cost, title, measured, threshold, advice, slice, time, id, ranks, share, priority, key, gain,
           hasSteps, isFromCutData, cause, bars, subject, winnable, oneOffCost, details, isMinor] = record;
    return std::tie(jobRank, cost, title, measured, threshold, advice, slice, time, id, ranks, share, priority, key,
                    gain, hasSteps, isFromCutData, cause, bars, subject, winnable, oneOffCost, details, isMinor);
}

auto membersOf(Is<CheckOutcome> auto& record)
{
    auto& [id, subject, status, needs] = record;
    return std::tie(id, subject, status, needs);
}

auto membersOf(Is<Findings> auto& record)
{
    auto& [found, checks] = record;
    return std::tie(found, checks);
}

auto membersOf(Is<Overview> auto& record)
{
    auto& [cluster, summary, findings] = record;
    return std::tie(cluster, summary, findings);
}

/// The details of a finding are a page with its choices.
auto membersOf(Is<Location> auto& record)
{
    return std::tie(record.page, record.choices);
}

class OverviewWriter {
public:
    std::string_view bytes() const { return m_out.bytes(); }

    void write(const std::string& text) { m_out.text(text); }

    void write(double real) { m_out.real(real); }

    void write(std::monostate /*unknown*/) {}

    void write(const Cell& cell)
    {
        m_out.number(cell.index());
        std::visit([this](const auto& value) { write(value); }, cell);
    }

    template<typename Value>
    void write(const Value& value)
    {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            m_out.signedNumber(static_cast<std::int64_t>(value));
        } else if constexpr (requires { value.has_value(); }) {
            write(value.has_value());
            if (value)
                write(*value);
        } else if constexpr (requires { value.second; }) {
            write(value.first);
            write(value.second);
        } else if constexpr (std::ranges::range<Value>) {
            m_out.number(value.size());
            for (const auto& item : value)
                write(item);
        } else {
            std::apply([this](const auto&... members) { (write(members), ...); }, membersOf(value));
        }
    }

private:
    ByteWriter m_out;
};

class OverviewReader {
public:
    explicit OverviewReader(std::string_view bytes) : m_in(bytes) {}

    void read(std::string& text) { text = m_in.text(); }

    void read(double& real) { real = m_in.real(); }

    void read(std::monostate& /*unknown*/) {}

    void read(Cell& cell)
    {
        static_assert(std::variant_size_v<Cell> == 5);
        static const std::array<Cell, 5> blanks = {Cell(), std::int64_t{0}, 0.0, std::string(), Message()};
        cell = blanks.at(m_in.number());
        std::visit([this](auto& value) { read(value); }, cell);
    }

    template<typename Value>
    void read(Value& value)
    {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            value = static_cast<Value>(m_in.signedNumber());
        } else if constexpr (requires { value.has_value(); }) {
            if (m_in.signedNumber() != 0)
                read(value.emplace());
        } else if constexpr (requires { typename Value::mapped_type; }) {
            for (std::size_t left = m_in.count(); left > 0; --left) {
                typename Value::key_type key{};
                read(key);
                read(value[key]);
            }
        } else if constexpr (std::ranges::range<Value>) {
            value.resize(m_in.count());
            for (auto& item : value)
                read(item);
        } else {
            std::apply([this](auto&... members) { (read(members), ...); }, membersOf(value));
        }
    }

private:
    ByteReader m_in;
};

} // namespace

std::string encodeOverview(const Overview& overview)
{
    OverviewWriter writer;
    writer.write(overview);
    return compress(writer.bytes());
}

Overview decodeOverview(std::string_view bytes)
{
    const std::string plain = decompress(bytes);
    Overview overview;
    OverviewReader(plain).read(overview);
    return overview;
}

} // namespace faultline::performance

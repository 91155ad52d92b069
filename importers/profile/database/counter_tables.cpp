#include "importers/profile/database/counter_tables.h"

#include <fmt/format.h>

#include <array>
#include <mutex>
#include <utility>

namespace faultline::importers {
namespace {

constexpr std::size_t maxSeriesPerTable = 20'000;

/// A column whose value picks the series, such as the number of an HBM stack.
struct Selector {
    enum Type : std::uint8_t { Numbered, Text, Module };

    std::string_view column;
    Type type = Numbered;
    std::string_view label; ///< Goes before the number.
};

struct Measure {
    std::string column;
    std::string_view unit;
    std::string label = column;
};

struct CounterTable {
    std::string table;
    std::string group;
    std::vector<Selector> selectors; ///< At most two.
    std::vector<Measure> measures;
    Layer layer = Layer::DeviceCounters;
    std::string_view timeColumn = "timestampNs";
    std::string_view unusedColumn;
};

/// Every prefix combined with every ending.
std::vector<Measure> withPrefixes(std::initializer_list<std::string_view> prefixes, const std::vector<Measure>& endings,
                                  std::vector<Measure> others = {})
{
    for (const std::string_view prefix : prefixes) {
        for (const Measure& ending : endings)
            others.push_back({fmt::format("{}{}", prefix, ending.column), ending.unit});
    }
    return others;
}

std::vector<Measure> portMeasures()
{
    return withPrefixes({"rx", "tx"},
                        {{"PacketRate"}, {"ByteRate", "B/s"}, {"Packets"}, {"Bytes", "B"}, {"Errors"}, {"Dropped"}},
                        {{"bandwidth", "B/s"}});
}

std::vector<Measure> netdevMeasures()
{
    auto measures = withPrefixes(
        {"macTx", "macRx"}, {{"PfcPkt"}, {"Byte", "B"}, {"Bandwidth", "B/s"}, {"BadByte", "B"}}, {{"roceNewPktRty"}});
    measures = withPrefixes({"roceTx", "roceRx"}, {{"Pkt"}, {"ErrPkt"}, {"CnpPkt"}}, measures);
    return withPrefixes({"nicTx", "nicRx"}, {{"Byte", "B"}, {"Bandwidth", "B/s"}}, measures);
}

std::vector<Measure> pcieMeasures()
{
    return withPrefixes({"txPost", "txNonpost", "txCpl", "rxPost", "rxNonpost", "rxCpl"},
                        {{"Min", "B/s"}, {"Max", "B/s"}, {"Avg", "B/s"}},
                        withPrefixes({"txNonpostLatency"}, {{"Min", "ns"}, {"Max", "ns"}, {"Avg", "ns"}}));
}

std::vector<CounterTable> counterTables()
{
    using enum Selector::Type;
    // clang-format off
    return {
        {"MEMORY_RECORD", "Allocator", {{"component", Text}},
         {{"totalAllocated", "B", "Allocated"}, {"totalReserved", "B", "Reserved"}, {"totalActive", "B", "Active"}},
         Layer::DeviceCounters, "timestamp", "streamPtr"},
        {"ACC_PMU", "Acc PMU", {{"accId", Numbered, "Acc"}},
         {{"readBwLevel"}, {"writeBwLevel"}, {"readOstLevel"}, {"writeOstLevel"}}},
        {"NPU_MODULE_MEM", "Module memory", {{"moduleId", Module}}, {{"totalReserved", "B", "Reserved"}}},
        {"NPU_MEM", "NPU MEM", {{"type", Text}}, {{"hbm", "B", "HBM"}, {"ddr", "B", "DDR"}}},
        {"AICORE_FREQ", "", {{"dieId", Numbered, "Die"}}, {{"freq", "MHz", "AI Core Freq"}}, Layer::Frequency},
        {"HBM", "HBM", {{"hbmId", Numbered, "HBM"}, {"type", Text}}, {{"bandwidth", "B/s"}}},
        {"LLC", "LLC", {{"llcId", Numbered, "LLC"}, {"mode", Text}},
         {{"hitRate", "%", "Hit Rate"}, {"throughput", "B/s", "Throughput"}}},
        {"DDR", "DDR", {}, {{"read", "B/s"}, {"write", "B/s"}}},
        {"SOC_BANDWIDTH_LEVEL", "Stars Soc Info", {},
         {{"l2BufferBwLevel", "", "L2 Buffer Bw Level"}, {"mataBwLevel", "", "Mata Bw Level"}}},
        {"NIC", "NIC", {{"funcId", Numbered, "Port"}}, portMeasures()},
        {"ROCE", "RoCE", {{"funcId", Numbered, "Port"}}, portMeasures()},
        {"NETDEV_STATS", "Network device", {}, netdevMeasures()},
        {"HCCS", "HCCS", {}, {{"txThroughput", "B/s"}, {"rxThroughput", "B/s"}}},
        {"UB", "UB", {{"portId", Numbered, "Port"}}, {{"rxUdmaBind"}, {"txUdmaBind"}}},
        {"SIO", "SIO", {{"name", Text}}, withPrefixes({"rx", "tx"}, {{"Req"}, {"Rsp"}, {"Snp"}, {"Dat"}})},
        {"PCIE", "PCIe", {}, pcieMeasures()},
        {"QOS", "QoS", {{"dieId", Numbered, "Die"}, {"eventName", Text}}, {{"bandwidth", "B/s"}}},
        {"SAMPLE_PMU_TIMELINE", "AI Core Utilization", {{"coreType", Text}, {"coreId", Numbered, "Core"}},
         {{"usage", "%"}, {"freq", "MHz"}, {"totalCycle"}}},
        {"CPU_USAGE", "CPU Usage", {{"cpuId", Numbered, "CPU"}}, {{"usage", "%"}}, Layer::HostCounters},
        {"HOST_MEM_USAGE", "Memory Usage", {}, {{"usage", "%"}}, Layer::HostCounters},
        {"HOST_DISK_USAGE", "Disk Usage", {},
         {{"usage", "%"}, {"readRate", "B/s"}, {"writeRate", "B/s"}}, Layer::HostCounters},
        {"HOST_NETWORK_USAGE", "Network Usage", {}, {{"usage", "%"}, {"speed", "B/s"}}, Layer::HostCounters},
    };
    // clang-format on
}

/// The device and the selectors; -1 where there is none.
using SeriesKey = std::array<std::int64_t, 3>;

/// The series of one table, which its pieces add to.
class TableSeries {
public:
    TableSeries(const DbContext& context, CounterTable table) : m_context(context), m_table(std::move(table)) {}

    const CounterTable& table() const { return m_table; }

    /// By measure.
    const std::vector<std::shared_ptr<Series>>& open(const SeriesKey& key, const std::string& label)
    {
        const std::scoped_lock lock(m_mutex);
        const auto [entry, isNew] = m_groups.try_emplace(key, Group{.key = key, .label = label});
        if (m_groups.size() > maxSeriesPerTable)
            throw Error(
                msg("table %1 has more than %2 series, which is the limit").with(m_table.table, maxSeriesPerTable));
        while (entry->second.series.size() < m_table.measures.size())
            entry->second.series.push_back(m_context.builder.newSeries());
        return entry->second.series;
    }

    void addCounters()
    {
        std::vector<Group> groups;
        for (auto& [key, group] : std::exchange(m_groups, {}))
            groups.push_back(std::move(group));
        std::ranges::sort(groups, {}, [this](const Group& group) {
            return std::tuple(group.key[0], orderOf(group, 0), orderOf(group, 1));
        });

        int order = 0;
        for (const Group& group : groups) {
            for (std::size_t measure = 0; measure < m_table.measures.size(); ++measure) {
                m_context.builder.addCounter(
                    {.track = trackOf(group, m_table.measures[measure], order), .series = group.series[measure]});
                ++order;
            }
        }
    }

private:
    struct Group {
        SeriesKey key{};
        std::string label;
        std::vector<std::shared_ptr<Series>> series;
    };

    std::pair<std::int64_t, std::string_view> orderOf(const Group& group, std::size_t selector) const
    {
        const std::int64_t value = group.key.at(selector + 1);
        if (value < 0 || m_table.selectors[selector].type != Selector::Text)
            return {value, {}};
        const auto [place, text] = m_context.strings.orderOf(static_cast<StringId>(value));
        return {static_cast<std::int64_t>(place), text};
    }

    Track trackOf(const Group& group, const Measure& measure, int order) const
    {
        return {.layer = m_table.layer,
                .device = group.key[0] < 0 ? std::nullopt : std::optional(group.key[0]),
                .group = m_table.group,
                .order = order,
                .name = group.label + measure.label,
                .unit = std::string(measure.unit)};
    }

    const DbContext& m_context;
    CounterTable m_table;
    std::mutex m_mutex;
    std::map<SeriesKey, Group> m_groups;
};

/// Reads one piece of a table.
class CounterReader {
public:
    CounterReader(const DbContext& context, TableSeries& all, TableScan& rows)
        : m_context(context), m_all(all), m_rows(rows)
    {
        for (const Selector& selector : m_table.selectors)
            m_selectors.push_back(m_rows.column(selector.column));
        for (const Measure& measure : m_table.measures)
            m_measures.push_back(m_rows.column(measure.column));
        m_rows.ignore({m_table.unusedColumn});
    }

    void read()
    {
        const Field time = m_rows.require(m_table.timeColumn);
        Memo<SeriesKey, Samples> samplesOf([&](const SeriesKey& key) {
            return Samples{.series = &m_all.open(key, seriesLabel()),
                           .batches = std::vector<Batch<DraftSample>>(m_measures.size())};
        });
        m_rows.forEachRow([&] {
            if (const std::optional<Nanos> moment = time.time())
                addSamples(samplesOf(seriesKey()), *moment);
            else
                m_rows.skip(msg("the time is not valid"));
        });

        for (auto& [key, samples] : samplesOf.values()) {
            for (std::size_t measure = 0; measure < m_measures.size(); ++measure)
                samples.series->at(measure)->add(m_rows.piece(), samples.batches[measure]);
        }
    }

private:
    /// Both by measure.
    struct Samples {
        const std::vector<std::shared_ptr<Series>>* series = nullptr;
        std::vector<Batch<DraftSample>> batches;
    };

    /// One text can have several ids, so a named selector counts by its text.
    std::optional<StringId> selectorName(std::size_t position) const
    {
        const Field& field = m_selectors[position];
        if (m_table.selectors[position].type == Selector::Module)
            return m_modules.name(field);
        // The earliest schema has an enum where later ones have string ids.
        if (const auto listed = m_memoryTypes.listedName(field); listed && m_table.selectors[position].column == "type")
            return listed;
        return m_context.strings.value(field);
    }

    SeriesKey seriesKey() const
    {
        SeriesKey key{m_device.known().value_or(-1), -1, -1};
        for (std::size_t i = 0; i < m_selectors.size(); ++i) {
            if (m_table.selectors[i].type != Selector::Text)
                key.at(i + 1) = m_selectors[i].known().value_or(-1);
            else if (const auto name = selectorName(i))
                key.at(i + 1) = static_cast<std::int64_t>(*name);
        }
        return key;
    }

    std::string seriesLabel() const
    {
        std::string label;
        for (std::size_t i = 0; i < m_selectors.size(); ++i) {
            const Selector& selector = m_table.selectors[i];
            if (selector.type != Selector::Numbered) {
                if (const auto name = selectorName(i))
                    label += fmt::format("{} ", m_context.strings.text(*name));
            } else if (const auto number = m_selectors[i].known()) {
                label += fmt::format("{} {} ", selector.label, *number);
            }
        }
        return label;
    }

    void addSamples(Samples& samples, Nanos time) const
    {
        for (std::size_t measure = 0; measure < m_measures.size(); ++measure) {
            if (const std::optional<double> value = m_measures[measure].real())
                samples.batches[measure].add({time, *value});
        }
    }

    const DbContext& m_context;
    TableSeries& m_all;
    const CounterTable& m_table = m_all.table();
    TableScan& m_rows;
    const VendorEnum& m_modules = m_context.strings.enumIn("ENUM_MODULE");
    const VendorEnum& m_memoryTypes = m_context.strings.enumIn("ENUM_MEMORY");
    Field m_device = m_rows.column("deviceId");
    std::vector<Field> m_selectors;
    std::vector<Field> m_measures;
};

} // namespace

TableJobs counterJobs(const DbContext& context)
{
    TableJobs jobs;
    for (const CounterTable& table : counterTables()) {
        if (!context.file.has(table.table))
            continue;

        const auto all = std::make_shared<TableSeries>(context, table);
        jobs.push_back(
            {.table = table.table,
             .read = [&context, all](TableScan& rows, SliceWriter&) { CounterReader(context, *all, rows).read(); },
             .finish =
                 [all](const VendorTable& read) {
                     read.report();
                     all->addCounters();
                 }});
    }
    return jobs;
}

} // namespace faultline::importers

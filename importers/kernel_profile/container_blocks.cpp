#include "importers/kernel_profile/container_blocks.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <array>
#include <cmath>

namespace faultline::importers {

namespace {

/// A value whose fields may be missing, and whose numbers may be texts, as they are by release.
class LooseJson {
public:
    LooseJson() = default;

    explicit LooseJson(simdjson::dom::element element) : m_element(element) {}

    LooseJson operator[](std::string_view key) const
    {
        simdjson::dom::element field;
        return m_element && (*m_element)[key].get(field) == simdjson::SUCCESS ? LooseJson(field) : LooseJson();
    }

    std::vector<LooseJson> items() const
    {
        std::vector<LooseJson> all;
        if (simdjson::dom::array array; m_element && m_element->get(array) == simdjson::SUCCESS) {
            for (const simdjson::dom::element item : array)
                all.emplace_back(item);
        }
        return all;
    }

    bool isText() const { return m_element && m_element->is_string(); }

    std::string text() const { return isText() ? std::string(m_element->get_string().value_unsafe()) : std::string(); }

    /// No figure of a kernel is negative; the profiler writes -1 for none.
    std::optional<double> number() const
    {
        constexpr double largest = 1e15;
        std::optional<double> value = parseReal(text());
        if (m_element && m_element->is_number())
            value = m_element->get_double().value_unsafe();
        return value >= 0 && value <= largest ? value : std::nullopt;
    }

    std::optional<std::int64_t> integer() const
    {
        const std::optional<double> value = number();
        return value ? std::optional<std::int64_t>(std::llround(*value)) : std::nullopt;
    }

    /// Of an array with one number for each core.
    double sum() const
    {
        double total = 0;
        for (const LooseJson& item : items())
            total += item.number().value_or(0);
        return total;
    }

private:
    std::optional<simdjson::dom::element> m_element;
};

void addKernelCounter(performance::KernelProfile& profile, const char* ofKind, performance::KernelCounter counter,
                      std::optional<double> value, double scale = 1)
{
    if (!value)
        return;
    counter.value = *value * scale;
    profile.counters[ofKind].push_back(std::move(counter));
}

/// From titles such as "Vector1 Duration (μs)", "Pipe Vector Core1" and "Pipe".
std::string coreInTitle(const std::string& title, const performance::KernelProfile& profile)
{
    const std::string lower = lowerCase(title);
    if (contains(lower, "vec"))
        return contains(lower, "1") ? "vector1" : "vector0";
    return contains(lower, "cube") || profile.type != "vector" ? "cube0" : "vector0";
}

void addVendorAdvice(performance::KernelProfile& profile, const std::string& advice)
{
    forEachLine(advice, [&profile](std::string_view line) {
        if (!trimmed(line).empty())
            profile.vendorAdvice.append(profile.vendorAdvice.empty() ? "" : " ").append(trimmed(line));
    });
}

void readBlockTimes(const LooseJson& detail, performance::KernelProfile& profile)
{
    const std::vector<LooseJson> titles = detail["head_name"].items();
    for (const LooseJson& row : detail["row"].items()) {
        const std::vector<LooseJson> values = row["value"].items();
        for (std::size_t column = 1; column < std::min(values.size(), titles.size()); ++column)
            addKernelCounter(
                profile, performance::counterKind::time,
                {.block = values.front().integer().value_or(0), .core = coreInTitle(titles[column].text(), profile)},
                values[column].number(), 1000);
    }

    // The list of May 2024.
    const std::array cores = {profile.type == "vector" ? "vector0" : "cube0", "vector0", "vector1"};
    for (const LooseJson& block : detail.items()) {
        const std::vector<LooseJson> times = block["duration"].items();
        for (std::size_t core = 0; core < std::min(times.size(), cores.size()); ++core)
            addKernelCounter(profile, performance::counterKind::time,
                             {.block = block["block_id"].integer().value_or(0), .core = cores.at(core)},
                             times[core].number(), 1000);
    }
}

void readBasics(const LooseJson& json, performance::KernelProfile& profile)
{
    profile.name = json["name"].text();
    profile.type = kernelTypeNamed(json["op_type"].text());
    profile.chip = json["soc"].text();
    profile.duration = kernelTimeOf(json["duration"].number());
    profile.blocks = json["block_dim"].integer();
    profile.device = json["device_id"].integer();
    profile.megahertz = json["cur_freq"].integer();
    profile.ratedMegahertz = json["rated_freq"].integer();
    readBlockTimes(json["block_detail"], profile);
    readBlockTimes(json["mix_block_detail"], profile);
}

void readComputeLoad(const LooseJson& json, bool hasShares, performance::KernelProfile& profile)
{
    for (const LooseJson& entry : json["subblock_detail"].items()) {
        const LooseJson figure = entry["name"].isText() ? entry : entry["data_detail"];
        const std::string name = figure["name"].text();
        const std::int64_t block = entry["block_id"].integer().value_or(0);
        const std::string core = coreInTitle(entry["block_type"].text(), profile);
        addKernelCounter(profile, performance::counterKind::other,
                         {.block = block, .core = core, .name = hasShares ? name + " (%)" : name},
                         figure["value"].number());
        if (hasShares && (contains(lowerCase(name), "all active") || name == "ALL_ACTIVE"))
            addKernelCounter(profile, performance::counterKind::pipe,
                             {.block = block, .core = core, .name = core == "cube0" ? "Cube" : "Vector"},
                             figure["value"].number(), 0.01);
    }
}

/// The numbers past 19 are those of other chips, whose paths are kept as plain counters.
void readMemoryPath(const LooseJson& unit, std::int64_t block, performance::KernelProfile& profile)
{
    constexpr std::array names = {"GM>L2",     "L2>GM",     "L2>L1",  "L1>L2",  "L1>L0A",    "L1>L0B",   "L0A>Cube",
                                  "L0B>Cube",  "Cube>L0C",  "L0C>L1", "L0C>L2", "L0C>Cube",  "L2>UB",    "UB>L2",
                                  "UB>Vector", "Vector>UB", "L2>UB",  "UB>L2",  "UB>Vector", "Vector>UB"};
    const auto number = static_cast<std::size_t>(unit["memory_path"].integer().value_or(INT32_MAX));
    if (number >= names.size()) {
        addKernelCounter(profile, performance::counterKind::other,
                         {.block = block, .name = fmt::format("memory_path {} (GB/s)", number)},
                         unit["bandwidth"].number());
        return;
    }

    performance::KernelCounter path{.block = block, .name = names.at(number)};
    if (number >= 12)
        path.core = number >= 16 ? "vector1" : "vector0";
    else if (number >= 2)
        path.core = "cube0";
    if (const std::optional<double> percent = unit["peak_ratio"].number(); percent > 0)
        path.shareOfPeak = *percent / 100;
    addKernelCounter(profile, performance::counterKind::path, std::move(path), unit["bandwidth"].number());
}

void readMemoryMap(const LooseJson& json, performance::KernelProfile& profile)
{
    for (const LooseJson& core : json["core_memory_map"].items()) {
        const std::int64_t block = core["core_no"].integer().value_or(0);
        for (const LooseJson& unit : core["memory_unit"].items())
            readMemoryPath(unit, block, profile);

        // The ratio beside them is a fraction in one release, and in per cent in the next.
        if (const std::optional<double> requests = core["L2cache"]["total_request"].number(); requests >= 1)
            addKernelCounter(profile, performance::counterKind::cache, {.block = block},
                             core["L2cache"]["hit"].number(), 1 / *requests);
    }
}

void readMemoryTable(const LooseJson& table, std::int64_t block, performance::KernelProfile& profile)
{
    const std::string title = table["table_name"].text();
    const std::vector<LooseJson> header = table["header_name"].items();
    for (const LooseJson& row : table["row"].items()) {
        const std::vector<LooseJson> values = row["value"].items();
        if (values.size() + 1 != header.size())
            continue; // In May 2024 some rows are longer than their header, so nothing says what their values are.
        const std::string pipe = title.starts_with("Pipe") ? performance::pipeName(row["name"].text()) : "";
        for (std::size_t column = 0; column < values.size(); ++column) {
            const std::string heading = header[column + 1].text();
            addKernelCounter(profile, performance::counterKind::other,
                             {.block = block, .name = fmt::format("{}: {}: {}", title, row["name"].text(), heading)},
                             values[column].number());
            if (!pipe.empty() && pipe != "Cube" && pipe != "Vector" && contains(lowerCase(heading), "active rate"))
                addKernelCounter(profile, performance::counterKind::pipe,
                                 {.block = block, .core = coreInTitle(title, profile), .name = pipe},
                                 values[column].number(), 0.01);
        }
    }
}

void readRooflines(const LooseJson& json, performance::KernelProfile& profile)
{
    constexpr double smallest = 1e-9;
    addVendorAdvice(profile, json["advice"].text());
    for (const LooseJson& chart : json["multiple_rooflines"].items()) {
        for (const LooseJson& line : chart["rooflines"].items()) {
            std::vector<LooseJson> point = line["point"].items();
            point.resize(2);
            const performance::Roofline roof{.chart = chart["title"].text(),
                                             .path = line["bw_name"].text(),
                                             .intensity = point[0].number().value_or(0),
                                             .teraflops = point[1].number().value_or(0),
                                             .peakTeraflops = line["computility"].number().value_or(0),
                                             .terabytesPerSecond = line["bw"].number().value_or(0)};
            if (std::min({roof.intensity, roof.teraflops, roof.peakTeraflops, roof.terabytesPerSecond}) > smallest)
                profile.rooflines.push_back(roof);
        }
    }
}

void readHotSpots(const LooseJson& json, performance::KernelProfile& profile)
{
    for (const LooseJson& file : json["Files"].items()) {
        const std::string path = file["Source"].text().substr(0, 4096);
        for (const LooseJson& line : file["Lines"].items())
            profile.lines.push_back({.file = path,
                                     .line = line["Line"].integer().value_or(0),
                                     .cycles = line["Cycles"].sum(),
                                     .calls = line["Instructions Executed"].sum()});
    }
    for (const LooseJson& instruction : json["Instructions"].items()) {
        profile.instructions.push_back({.cycles = instruction["Cycles"].sum(),
                                        .calls = instruction["Instructions Executed"].sum(),
                                        .address = instruction["Address"].text(),
                                        .pipe = instruction["Pipe"].text(),
                                        .text = instruction["Source"].text()});
        placeHotSpot(profile.instructions.back(), instruction["AscendC Inner Code"].text());
    }
}

} // namespace

bool readContainerBlock(ContainerBlock type, const std::string& json, performance::KernelProfile& profile)
{
    simdjson::dom::parser parser;
    const auto parsed = [&] {
        simdjson::dom::element root;
        if (const simdjson::error_code error = parser.parse(json).get(root); error != simdjson::SUCCESS)
            throw Error(verbatim(simdjson::error_message(error)));
        return LooseJson(root);
    };

    switch (type) {
    case ContainerBlock::Lines:
    case ContainerBlock::Instructions:
        readHotSpots(parsed(), profile);
        return true;
    case ContainerBlock::Basics:
        readBasics(parsed(), profile);
        return true;
    case ContainerBlock::ComputeShares:
    case ContainerBlock::ComputeCounts:
        readComputeLoad(parsed(), type == ContainerBlock::ComputeShares, profile);
        return true;
    case ContainerBlock::MemoryMap:
        readMemoryMap(parsed(), profile);
        return true;
    case ContainerBlock::MemoryTables:
        for (const LooseJson& block : parsed()["table_per_block"].items()) {
            for (const LooseJson& table : block["table_detail"].items())
                readMemoryTable(table, block["block_id"].integer().value_or(0), profile);
        }
        return true;
    case ContainerBlock::Occupancy:
        addVendorAdvice(profile, parsed()["advice"].text());
        return true;
    case ContainerBlock::Rooflines:
        readRooflines(parsed(), profile);
        return true;
    default:
        return false;
    }
}

std::string kernelTypeNamed(std::string_view spelling)
{
    const std::string name = lowerCase(spelling);
    if (name == "aiv" || name == "vector")
        return "vector";
    if (name == "aic" || name == "cube")
        return "cube";
    return name.starts_with("mix") ? "mix" : "";
}

void placeHotSpot(performance::KernelHotSpot& spot, std::string_view place)
{
    place = place.substr(0, place.find('\n'));
    const std::size_t colon = std::min(place.rfind(':'), place.size());
    spot.file = place.substr(0, colon);
    spot.line = parseInteger(place.substr(std::min(colon + 1, place.size()))).value_or(0);
}

std::optional<Nanos> kernelTimeOf(std::optional<double> micros)
{
    return micros >= 0 && *micros * 1000 < oneDay ? std::optional<Nanos>(std::llround(*micros * 1000)) : std::nullopt;
}

} // namespace faultline::importers

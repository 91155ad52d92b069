#include "core/chips/results/asys_tables.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/chips/results/raw_values.h"

#include <fmt/core.h>

#include <numeric>
#include <utility>

namespace faultline::chips {

// asys prints one table for all the devices that it tested:
//
//     | Group of 2 Devices | Diagnostic Result |
//     +--------------------+-------------------+
//     | HBM Detect         | Pass, Warn        |
//     |                    | (0, 0)            |
//
// A row has a word for each device, and may go on in the next line. The table's only date is in the name of the file
// that it was saved to, which asys prints after it. So a table stays open until that line, the next table or the end.

namespace {

constexpr std::size_t longestAsysTable = 64 << 10;

std::string stampIn(std::string_view text)
{
    static const RE2 name(R"(diagnose_result_(\d{17}))", RE2::Latin1);
    std::string stamp;
    RE2::PartialMatch(text, name, &stamp);
    return stamp;
}

/// Empty unless it is the first cell of a table's header.
std::vector<std::int64_t> devicesOfHeader(std::string_view cell)
{
    static const RE2 group(R"((?i)Group +of +(\d{1,3}) +Devices?)");
    static const RE2 single(R"((?i)Device +ID *: *(\d{1,3}))");
    std::size_t number = 0;
    if (RE2::FullMatch(cell, single, &number))
        return {static_cast<std::int64_t>(number)};

    if (!RE2::FullMatch(cell, group, &number))
        return {};
    std::vector<std::int64_t> devices(number);
    std::iota(devices.begin(), devices.end(), 0);
    return devices;
}

/// Empty for a label that is not known.
std::string modeOfLabel(const std::string& label)
{
    static const std::map<std::string, std::string> modes = {{"stress detect", "stress_detect"},
                                                             {"hbm detect", "hbm_detect"},
                                                             {"cpu detect", "cpu_detect"},
                                                             {"aicore stl detect", "aicore_stl_detect"},
                                                             {"ai vector", "component"}};
    const auto found = modes.find(lowerCase(label));
    return found == modes.end() ? "" : found->second;
}

std::vector<std::string> itemsOfList(std::string_view list)
{
    std::vector<std::string> items;
    for (const std::string_view item : split(list, ','))
        items.emplace_back(trimmed(item));
    return items;
}

} // namespace

AsysTableReader::AsysTableReader(std::string_view file, FoundRuns& found)
    : m_found(found), m_stamp(stampIn(file.substr(file.rfind('/') + 1)))
{}

void AsysTableReader::addLine(std::string_view line)
{
    if (contains(line, "[ASYS]")) {
        if (!m_devices.empty() && !stampIn(line).empty()) {
            m_stamp = stampIn(line);
            closeTable();
        } else if (contains(line, "[ERROR]")) {
            addRefusal(line);
        }
    } else if (contains(line, "|")) {
        addCells(line);
    } else if (contains(line, "+---")) {
        m_isRowWhole = true;
    } else if (!m_rows.empty() && !trimmed(line).empty()) {
        m_isTableOver = true;
    }
}

void AsysTableReader::addCells(std::string_view line)
{
    const std::vector<std::string_view> parts = split(line, '|');
    if (parts.size() < 4)
        return;

    const std::string label(trimmed(parts[parts.size() - 3]));
    const std::string result(trimmed(parts[parts.size() - 2]));
    if (std::vector<std::int64_t> devices = devicesOfHeader(label); !devices.empty()) {
        closeTable();
        if (lowerCase(result) == "diagnostic result")
            m_devices = std::move(devices);
        else
            m_hasSeenOtherTable = true;
    } else if (m_devices.empty() || m_isTableOver || m_text.size() > longestAsysTable) {
        return;
    } else if (!label.empty()) {
        m_rows.push_back({label, result});
        m_isRowWhole = false;
    } else if (!m_rows.empty()) {
        m_rows.back().result += result;
    }

    if (!m_devices.empty())
        m_text += fmt::format("| {:<22} | {} |\n", label, result);
}

void AsysTableReader::addRefusal(std::string_view line)
{
    static const RE2 refusal(
        R"(\]: *((?:The diagnose command|The value of timeout|The aicore_stl_detect mode|'-d' value should).*?)\s*$)",
        RE2::Latin1);
    static const RE2 ofDevice(R"(does not support on device_(\d{1,3}))", RE2::Latin1);
    std::string text;
    if (!RE2::PartialMatch(line, refusal, &text))
        return;

    closeTable();
    if (std::int64_t device = 0; RE2::PartialMatch(text, ofDevice, &device)) {
        m_refusedDevices[device] = text;
        return;
    }

    const std::optional<Nanos> clock = parseLogHead(line, 0).clock;
    m_found.push_back({.run = {.time = clock ? std::optional(Moment{*clock}) : std::nullopt,
                               .tool = std::string(asysTool),
                               .raw = text,
                               .verdict = StressVerdict::NotRun,
                               .reason = msg("asys refused to run."),
                               .output = std::string(trimmed(line))},
                       .digest = std::string(trimmed(line)),
                       .isUnique = clock.has_value()});
}

/// `Pass, Warn`, `Pass - All` or `Pass`; then perhaps the counts of ECC errors, in brackets.
void AsysTableReader::addRuns(const Row& row)
{
    static const RE2 form(R"((?i)([^(]*?)( *- *All)? *(?:\(([^)]*)\))?)", RE2::Latin1);
    std::string wordList;
    std::string forAll;
    std::string countList;
    const bool isRead = RE2::FullMatch(row.result, form, &wordList, &forAll, &countList);
    const std::vector<std::string> words =
        forAll.empty() ? itemsOfList(wordList) : std::vector(m_devices.size(), wordList);
    const std::vector<std::string> counts = itemsOfList(countList);
    const std::string mode = modeOfLabel(row.label);
    const bool fits = isRead && words.size() == m_devices.size();

    for (std::size_t place = 0; place < m_devices.size(); ++place) {
        StressRun run{.device = m_devices[place], .test = mode.empty() ? row.label : mode};
        const std::string count = counts.size() == m_devices.size() ? counts[place] : "";
        run.raw = fits ? words[place] : row.result;
        if (fits && !count.empty())
            run.raw += fmt::format("({})", count);
        if (fits && lowerCase(words[place]) == "pass") // A Warn always shows 0.
            run.eccAdded = parseInteger(count);
        Judgement judgement = fits && !mode.empty() ? judgeAsysWord(mode, words[place], run.eccAdded) : unknownOutput();
        if (judgement.verdict == StressVerdict::Pass && mode == "hbm_detect" && count.empty() && !m_isRowWhole)
            judgement = {StressVerdict::Inconclusive, msg("The table is cut off before its counts of ECC errors.")};
        judgement.applyTo(run);
        add(std::move(run));
    }
}

void AsysTableReader::add(StressRun run)
{
    run.tool = asysTool;
    run.time = Moment::parse(m_stamp);
    run.output = m_text;
    if (const auto refused = m_refusedDevices.extract(run.device.value_or(-1))) {
        Judgement{StressVerdict::NotRun, msg("The chip does not support the test.")}.applyTo(run);
        run.output.insert(0, refused.mapped() + '\n');
    }

    const std::string digest = fmt::format("asys {} {} {} {}", run.test, run.device.value_or(-1), run.raw,
                                           run.time ? m_stamp : std::to_string(m_tableCount));
    const bool isUnique = run.time.has_value();
    m_found.push_back({.run = std::move(run), .digest = digest, .isUnique = isUnique});
}

void AsysTableReader::closeTable()
{
    if (m_devices.empty())
        return;

    if (m_rows.empty())
        m_rows.emplace_back();
    for (const Row& row : m_rows)
        addRuns(row);
    m_rows.clear();
    ++m_tableCount;
    m_stamp.clear();
    m_devices.clear();
    m_text.clear();
    m_isTableOver = false;
}

void AsysTableReader::finish()
{
    closeTable();
    while (!m_refusedDevices.empty())
        add({.device = m_refusedDevices.begin()->first, .raw = m_refusedDevices.begin()->second});
}

std::string voltagesIn(std::string_view printed)
{
    static const RE2 core(R"((?i)AI Core Voltage \(MV\) *\| *(\d+))", RE2::Latin1);
    static const RE2 bus(R"((?i)Bus Voltage \(MV\) *\| *(\d+))", RE2::Latin1);
    std::string coreValue;
    std::string busValue;
    if (!RE2::PartialMatch(printed, core, &coreValue) || !RE2::PartialMatch(printed, bus, &busValue))
        return {};
    return fmt::format("AI Core {} mV, bus {} mV", coreValue, busValue);
}

} // namespace faultline::chips

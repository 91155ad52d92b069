#include "core/chips/results/dmi_reports.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/chips/results/raw_values.h"

#include <fmt/core.h>

#include <set>

namespace faultline::chips {

// ascend-dmi prints a heading for each item, a status below it, and perhaps notes:
//
//     Hardware:
//         aicore:
//             EMERGENCY_WARN
//             *** Device 3: ...
//
// Each item becomes one run for each device that its notes name. Any other line ends the report.

namespace {

constexpr std::size_t longestDmiText = 64 << 10;

/// In the tool's own spelling; empty if it is not known.
std::string_view knownItem(std::string_view name)
{
    for (const std::string_view item :
         {"driver", "cann", "device", "network", "bandwidth", "aiflops", "hbm", "chipMemory", "signalQuality", "nic",
          "aicore", "prbs", "edp", "tdp", "aicpu", "random", "hbmStress", "bandwidthStress"}) {
        if (item.size() == name.size() && lowerCase(item) == lowerCase(name))
            return item;
    }
    return {};
}

bool isOneWord(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char character) {
        return std::isalnum(static_cast<unsigned char>(character)) || character == '_';
    });
}

/// Those that the notes name. One status stands for all devices, so without a name the device is not known.
std::set<std::optional<std::int64_t>> devicesInNotes(re2::StringPiece notes)
{
    static const RE2 naming(R"((?i)\*\*\* *Device +(\d{1,3}) *:)", RE2::Latin1);
    std::set<std::optional<std::int64_t>> devices;
    std::int64_t device = 0;
    while (RE2::FindAndConsume(&notes, naming, &device))
        devices.insert(device);
    if (devices.empty())
        devices.insert(std::nullopt);
    return devices;
}

} // namespace

void DmiReportReader::addLine(std::string_view line)
{
    static const RE2 summaryLine(R"((?i)(Arch|Mode|Time) *: *(.+))", RE2::Latin1);
    line = trimmed(line);
    if (line.ends_with(':') && isOneWord(line.substr(0, line.size() - 1))) {
        addHeading(line.substr(0, line.size() - 1));
        return;
    }
    if (line.empty() || (!m_isInReport && m_item.empty()))
        return;

    std::string key;
    std::string value;
    if (takesStatus(line)) {
        m_status = line;
    } else if (line.starts_with("***") && !m_status.empty()) {
        if (m_notes.size() < longestDmiText)
            m_notes += fmt::format("        {}\n", line);
    } else if (m_item.empty() && m_summary.size() < longestDmiText && RE2::FullMatch(line, summaryLine, &key, &value)) {
        m_summary += fmt::format("{}\n", line);
        if (lowerCase(key) == "time")
            m_time = Moment::parse(value);
    } else {
        closeItem();
        m_isInReport = false;
    }
}

void DmiReportReader::addHeading(std::string_view name)
{
    closeItem();
    const std::string lower = lowerCase(name);
    const bool isGroup = lower == "hardware" || lower == "software";
    if (lower == "summary" || (isGroup && !m_isInReport)) {
        m_time.reset();
        m_summary.clear();
    }

    if (lower == "summary" || isGroup)
        m_isInReport = true;
    else if (m_isInReport || !knownItem(name).empty())
        m_item = knownItem(name).empty() ? name : knownItem(name);
}

/// Any YAML has keys with a word below them, so a word that is not known must at least look like a status.
bool DmiReportReader::takesStatus(std::string_view word) const
{
    if (m_item.empty() || !m_status.empty() || !isOneWord(word))
        return false;
    return judgeDmiStatus(word) || (m_isInReport && !isDigit(word.front()) && upperCase(word) == word);
}

void DmiReportReader::closeItem()
{
    if (!m_status.empty()) {
        StressRun run{.time = m_time,
                      .tool = std::string(dmiTool),
                      .test = m_item,
                      .raw = m_status,
                      .output = fmt::format("{}    {}:\n        {}\n{}", m_summary, m_item, m_status, m_notes)};
        judgeDmiStatus(m_status).value_or(unknownOutput()).applyTo(run);
        for (const std::optional<std::int64_t> device : devicesInNotes(m_notes)) {
            run.device = device;
            const std::string when = m_time ? m_time->text() : std::to_string(m_itemCount);
            m_found.push_back(
                {.run = run, .digest = fmt::format("dmi {} {} {} {}", m_item, device.value_or(-1), m_status, when)});
        }
        ++m_itemCount;
    }
    m_item.clear();
    m_status.clear();
    m_notes.clear();
}

void DmiReportReader::finish()
{
    closeItem();
}

} // namespace faultline::chips

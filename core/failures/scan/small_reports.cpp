#include "core/failures/scan/small_reports.h"

#include "core/base/re2.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/failures/scan/npu_info.h"
#include "core/failures/scan/python_stacks.h"
#include "core/failures/scan/recorded_collectives.h"

#include <fmt/core.h>

#include <algorithm>

namespace faultline::failures {
namespace {

struct TableCells {
    std::string_view key;
    std::string_view value;
};

/// ` | key | value |`. A value may hold bars itself.
std::optional<TableCells> cellsOf(std::string_view line)
{
    line = trimmed(line);
    const std::size_t middle = line.starts_with('|') ? line.find('|', 1) : std::string_view::npos;
    if (middle == std::string_view::npos)
        return std::nullopt;
    return TableCells{trimmed(line.substr(1, middle - 1)),
                      trimmed(line.substr(middle + 1, line.size() - middle - (line.ends_with('|') ? 2 : 1)))};
}

/// The first group of the pattern's first match, or empty.
std::string captured(std::string_view text, const std::string& pattern)
{
    std::string value;
    RE2::PartialMatch(text, RE2("(?m)" + pattern, RE2::Latin1), &value);
    return std::string(trimmed(value));
}

std::optional<ReportKind> kindOfRankState(std::string_view head)
{
    static const RE2 recorder(
        R"re(\A\s*\{\s*"(?:comm_lib_version|entries|[hn]ccl_comm_state|pg_config|version)"(?s:.*)"(?:collective_seq_id|pg_config|pg_status)")re",
        RE2::Latin1);
    static const RE2 status(R"(\A\s*\{[^\n]*"last_comm_op")", RE2::Latin1);
    static const RE2 stacks(
        R"(\A\s*(?:(?:Host \S+\s+)?(?:Rank \d+\s+)?Process \d+: [^\n]*\nPython v|(?:Timeout \([\d:.]+\)!\s+)?(?:Current thread|Thread) 0x\w+[^\n]*\(most recent call first\))"
        R"(|pid: \d+\s+thread <|\[\s*\{\s*"pid": \d+,\s*"thread_id"))",
        RE2::Latin1);
    if (RE2::PartialMatch(head, recorder))
        return ReportKind::FlightRecorder;
    if (RE2::PartialMatch(head, status))
        return ReportKind::HcclStatus;
    return RE2::PartialMatch(head, stacks) ? std::optional(ReportKind::PythonStacks) : std::nullopt;
}

/// Reads one report line by line.
class ReportReader {
public:
    ReportReader(const std::string& file, std::string_view text, LogContent& content)
        : m_file(file), m_text(text), m_lines(split(text, '\n')), m_content(content)
    {}

    void readInfoTable()
    {
        std::string device;
        for (std::size_t i = 0; i < m_lines.size(); ++i) {
            const auto [key, value] = cellsOf(m_lines[i]).value_or(TableCells());
            if (key.starts_with("Device ID:"))
                device = trimmed(key.substr(key.find(':') + 1));
            else if (key.starts_with("0x"))
                add(ClueKind::HealthEvent, i,
                    {{"event", std::string(key)},
                     {"description", std::string(value)},
                     {"device", device},
                     {"isAtCollection", "1"}});
            else if (isWorthShowing(key) && value != "None")
                add(ClueKind::HostDetail, i, {{std::string(key), std::string(value)}});
        }
    }

    void readDeviceList()
    {
        static const RE2 row(R"((device-\d+) +(\d+) +(\d+) +(.*?)\s*)", RE2::Latin1);
        for (std::size_t i = 0; i < m_lines.size(); ++i) {
            if (std::string name, physical, logical, state;
                RE2::FullMatch(m_lines[i], row, &name, &physical, &logical, &state))
                add(ClueKind::HostDetail, i,
                    {{name, fmt::format("phy-id {}, logic-id {}, {}", physical, logical, state)}});
        }
    }

    void readCrashStack()
    {
        constexpr int framesQuoted = 4;
        const std::string signal = captured(m_text, R"(^(?:crash reason: *(?:signal *)?|Signal )(\w+))");
        const std::string process = captured(m_text, R"(^(?:Thread \d+ \(\d+, |PID \d+ TGID \d+ comm )([^)\n]+))");
        const auto pid = parseInteger(captured(m_text, R"(^(?:crash pid: *|Signal \d+ pid )(\d+))"));
        const std::string detail = fmt::format("signal {}{}", signal, process.empty() ? "" : ", " + process);

        int frames = 0;
        for (std::size_t i = 0; i < m_lines.size() && frames < framesQuoted; ++i) {
            const bool isFrame = m_lines[i].starts_with('#');
            frames += isFrame ? 1 : 0;
            if (isFrame || m_lines[i].starts_with("crash reason") || m_lines[i].starts_with("Signal "))
                add(ClueKind::Signature, i, {{"signature", "host_crash"}, {"kind", "host_crash"}, {"detail", detail}},
                    pid);
        }
    }

    /// msaicerr's `info.txt`. After an early stop it has only its conclusion, and names no fault.
    void readVendorAnalysis()
    {
        const auto isConclusion = [](std::string_view line) {
            return !trimmed(line).empty() && !line.starts_with('*') && !line.starts_with("Analysis result");
        };
        const auto first = static_cast<std::size_t>(std::ranges::find_if(m_lines, isConclusion) - m_lines.begin());
        Fault fault{.chip = parseInteger(captured(m_text, R"(chipId:(\d+))")),
                    .die = parseInteger(captured(m_text, R"(dieId:(\d+))")),
                    .stream = parseInteger(field("stream id")),
                    .task = parseInteger(field("task id")),
                    .pcStart = parseUnsigned(field("start pc"))};
        if (!fault.stream || first == m_lines.size())
            return;

        fault.clues = {{.kind = ClueKind::VendorConclusion, .line = quote(first)}};
        fault.device = parseInteger(field("device id"));
        fault.blockDim = parseInteger(field("rts_block_dim"));
        for (const auto& [key, target] : {std::pair("error time", &fault.time), {"kernel name", &fault.kernel}}) {
            if (const std::string value = field(key); !value.empty() && value != "None")
                *target = value;
        }
        fault.argsBefore = numbersOf(field("args before execution"));
        fault.argsAfter = numbersOf(field("args after +execution"));
        addCores(fault, "core id", std::nullopt);
        addCores(fault, R"(core id\(aic\))", CoreType::Aic);
        addCores(fault, R"(core id\(aiv\))", CoreType::Aiv);
        m_content.reportedFaults.push_back(std::move(fault));
    }

private:
    static bool isWorthShowing(std::string_view key)
    {
        static const RE2 pattern("(?i)Chip Name|Chip Info|NPU Count|AI Core Count|AI Vector "
                                 "Count|Kernel|OS|driver|firmware|runtime|toolkit|opp");
        return RE2::FullMatch(key, pattern);
    }

    static std::vector<std::uint64_t> numbersOf(std::string list)
    {
        std::erase_if(list, [](char character) { return contains("[]() '", std::string_view(&character, 1)); });
        std::vector<std::uint64_t> numbers;
        for (const std::string_view item : split(list, ',')) {
            if (const auto number = parseUnsigned(item))
                numbers.push_back(*number);
        }
        return numbers;
    }

    std::string field(const std::string& key) const { return captured(m_text, "^" + key + " *:(.*)$"); }

    /// Releases that list one core do not say its type.
    void addCores(Fault& fault, const std::string& key, std::optional<CoreType> type) const
    {
        const std::vector<std::uint64_t> words = numbersOf(field("(?:AIC_ERROR|error code)"));
        const auto place = std::ranges::find_if(m_lines, [](std::string_view line) {
            return line.starts_with("AIC_ERROR") || line.starts_with("error code");
        });
        for (const std::uint64_t id : numbersOf(field(key))) {
            CoreReport core{.type = type.value_or(CoreType::Unknown),
                            .id = static_cast<std::int64_t>(id),
                            .layout = fault.chip ? RegisterLayout::Split : RegisterLayout::Early,
                            .bits = bitsOfErrorWords(words),
                            .hasAllBits = words.size() == 3 || (!fault.chip && !words.empty()),
                            .pcStart = fault.pcStart,
                            .pcCurrent = parseUnsigned(field("current pc")),
                            .line = place == m_lines.end() ? fault.clues.front().line
                                                           : quote(static_cast<std::size_t>(place - m_lines.begin()))};
            core.errorCode = words.empty() ? std::nullopt : std::optional(words.front());
            for (const char* unit : {"mte", "vec", "ccu", "cube", "ifu", "biu"}) {
                if (const auto value = parseUnsigned(field(fmt::format("(?i:{})_ERR_INFO", unit))))
                    core.registers[unit] = *value;
            }
            fault.coreType = fault.cores.empty() ? type : fault.coreType;
            fault.cores.push_back(std::move(core));
        }
    }

    LogLine quote(std::size_t index) const
    {
        return {m_file, static_cast<std::int64_t>(index) + 1, std::string(trimmed(m_lines[index]))};
    }

    void add(ClueKind kind, std::size_t index, std::map<std::string, std::string> fields,
             std::optional<std::int64_t> pid = {})
    {
        m_content.records.push_back({{kind, quote(index), std::move(fields), m_content.origin, pid}});
    }

    const std::string& m_file;
    std::string_view m_text;
    std::vector<std::string_view> m_lines;
    LogContent& m_content;
};

} // namespace

bool tellsStateOfRanks(ReportKind kind)
{
    return kind == ReportKind::FlightRecorder || kind == ReportKind::HcclStatus || kind == ReportKind::PythonStacks;
}

std::optional<ReportKind> reportKindOf(std::string_view name, std::string_view head)
{
    static const RE2 infoTable(R"(\A\W*\+-[-+]+\s*\| *(?:Group of \d+ Device|Device ID:))", RE2::Latin1);
    static const RE2 crashStack(R"(\A\W*(?:process(?: info)?\]\s+crash |Signal \d+ pid \d+))", RE2::Latin1);
    static const RE2 vendorAnalysis(R"(\*{5}1\. Basic information)", RE2::Latin1);
    if (const std::optional<ReportKind> kind = kindOfRankState(head))
        return kind;
    if (contains(name.substr(name.rfind('/') + 1), "npu_info"))
        return ReportKind::NpuInfo;
    if (RE2::PartialMatch(head, infoTable) || contains(name, "software_info") || contains(head, "Env Information"))
        return ReportKind::InfoTable;
    if (RE2::PartialMatch(head, crashStack))
        return ReportKind::CrashStack;
    if (RE2::PartialMatch(head, vendorAnalysis))
        return ReportKind::VendorAnalysis;
    return contains(head, "phy-id") && contains(head, "logic-id") ? std::optional(ReportKind::DeviceList)
                                                                  : std::nullopt;
}

std::string withEnvironmentMasked(std::string_view table)
{
    std::string masked;
    bool isInEnvironment = false;
    bool isHidden = false; // A row without a key continues the value above it.
    forEachLine(table, [&](std::string_view line) {
        const std::optional<TableCells> cells = cellsOf(line);
        const bool isRule = trimmed(line).starts_with("+-") || trimmed(line).starts_with("+=");
        isInEnvironment = isInEnvironment || contains(line, "Env Information");
        if (cells && !cells->key.empty())
            isHidden = isInEnvironment && !isHarmlessVariable(cells->key);

        if (isRule || !isHidden)
            masked.append(line).push_back('\n');
        else
            masked += fmt::format(" | {} | {} |\n", cells ? cells->key : "", maskedValue);
    });
    return masked;
}

void readReport(ReportKind kind, const std::string& file, std::string_view text, LogContent& content)
{
    ReportReader reader(file, text, content);
    content.hasLogLines = true;
    switch (kind) {
    case ReportKind::InfoTable:
        reader.readInfoTable();
        break;
    case ReportKind::CrashStack:
        reader.readCrashStack();
        break;
    case ReportKind::VendorAnalysis:
        reader.readVendorAnalysis();
        break;
    case ReportKind::DeviceList:
        reader.readDeviceList();
        break;
    case ReportKind::NpuInfo:
        readNpuInfo(file, text, content);
        break;
    case ReportKind::FlightRecorder:
        readFlightRecorder(file, text, content);
        break;
    case ReportKind::HcclStatus:
        readHcclStatus(file, text, content);
        break;
    case ReportKind::PythonStacks:
        readPythonStacks(file, text, content);
        break;
    }
}

} // namespace faultline::failures

#include "core/failures/aicore/reading/register_dumps.h"

#include "core/base/text.h"
#include "core/failures/aicore/reading/message_forms.h"

#include <fmt/core.h>

#include <utility>

namespace faultline::failures {
namespace {

constexpr std::string_view dumpPrefix = "<exception_print>";
constexpr std::string_view firmwareRecord = "proc_stars_acc_exception_inner";

/// The number after `key=`, where `key` is a whole word.
std::optional<std::int64_t> keyedNumber(std::string_view line, std::string_view key)
{
    const std::size_t at = line.find(fmt::format(" {}=", key));
    if (at == std::string_view::npos)
        return std::nullopt;
    line.remove_prefix(at + key.size() + 2);
    return parseInteger(line.substr(0, line.find_first_not_of("0123456789")));
}

} // namespace

bool RegisterDumpReader::concerns(std::string_view line)
{
    return line.starts_with(dumpPrefix) || (line.starts_with("[ERROR] TSCH") && contains(line, firmwareRecord));
}

void RegisterDumpReader::addLine(std::int64_t number, std::string_view line)
{
    const auto quoted = [&] { return LogLine{m_file, number, std::string(trimmed(line))}; };
    if (!line.starts_with(dumpPrefix)) {
        openTask(quoted());
        return;
    }

    const std::string_view body = trimmed(line.substr(dumpPrefix.size()));
    if (body.starts_with("TIME:")) {
        openTask(quoted());
    } else if (body.starts_with("####AICORE_INFO_START")) {
        openCore(quoted(), CoreType::Aic, RegisterLayout::Early, keyedNumber(body, "core_id").value_or(0));
    } else if (body.starts_with("####AICORE_INFO_END")) {
        closeCore();
    } else if (body.starts_with("fsm_id=")) {
        if (const auto vectorCore = keyedNumber(body, "aiv_id"))
            openCore(quoted(), CoreType::Aiv, RegisterLayout::Split, *vectorCore);
        else if (const auto cubeCore = keyedNumber(body, "aic_id"))
            openCore(quoted(), CoreType::Aic, RegisterLayout::Split, *cubeCore);
    } else if (const std::size_t equals = body.find('='); m_core && equals != std::string_view::npos) {
        if (const auto value = parseUnsigned(body.substr(equals + 1)))
            setRegister(body.substr(0, equals), *value);
    }
}

void RegisterDumpReader::openTask(const LogLine& line)
{
    static const RE2 timePattern(fmt::format("({})", logTimePattern), RE2::Latin1);
    closeCore();
    if (!m_faults.empty() && m_faults.back().cores.empty())
        m_faults.pop_back();

    Fault& fault = m_faults.emplace_back();
    fault.pid = keyedNumber(line.text, "pid");
    fault.device = keyedNumber(line.text, "device_id");
    fault.stream = keyedNumber(line.text, "stream_id");
    fault.task = keyedNumber(line.text, "task_id");
    if (std::string time; RE2::PartialMatch(line.text, timePattern, &time))
        fault.time = time;
    fault.clues.push_back({.kind = ClueKind::FirmwareRecord, .line = line, .time = fault.time.value_or("")});
}

void RegisterDumpReader::openCore(const LogLine& line, CoreType type, RegisterLayout layout, std::int64_t id)
{
    closeCore();
    m_core =
        CoreReport{.type = type, .id = id, .layout = layout, .block = keyedNumber(line.text, "blkid"), .line = line};
}

void RegisterDumpReader::setRegister(std::string_view name, std::uint64_t value)
{
    constexpr std::string_view errorPrefix = "AIC_ERROR";
    constexpr std::string_view infoSuffix = "_ERR_INFO";
    if (!m_core)
        return;

    if (name == errorPrefix) {
        m_errorWords = {value};
    } else if (name.starts_with(errorPrefix) && name.size() == errorPrefix.size() + 1 && name.back() >= '0' &&
               name.back() <= '5') {
        const auto half = static_cast<std::size_t>(name.back() - '0'); // Two of these make one word.
        m_errorWords.resize(std::max(m_errorWords.size(), half / 2 + 1));
        m_errorWords[half / 2] |= value << (half % 2 * 32);
    } else if (name == "PC_START") {
        m_core->pcStart = value;
    } else if (name == "CURRENT_PC") {
        m_core->pcCurrent = value;
    } else if (name == "PARA_BASE") {
        m_core->paraBase = value;
    } else if (name == "FIXP_ERROR0" || name == "FIXP_ERROR1") {
        m_core->registers[fmt::format("fixp{}", name.back())] = value;
    } else if (name.ends_with(infoSuffix)) {
        m_core->registers[lowerCase(name.substr(0, name.size() - infoSuffix.size()))] = value;
    }
}

void RegisterDumpReader::closeCore()
{
    std::optional<CoreReport> core = std::exchange(m_core, std::nullopt);
    const std::vector<std::uint64_t> words = std::exchange(m_errorWords, {});
    if (!core || words.empty())
        return;

    core->errorCode = words.front();
    core->bits = bitsOfErrorWords(words);
    core->hasAllBits = core->layout == RegisterLayout::Early || words.size() == 3;

    Fault& fault = m_faults.empty() ? m_faults.emplace_back() : m_faults.back();
    if (fault.cores.empty()) {
        fault.coreType = core->type;
        fault.pcStart = core->pcStart;
        fault.clues.push_back({ClueKind::RegisterDump, core->line});
    }
    fault.cores.push_back(std::move(*core));
}

std::vector<Fault> RegisterDumpReader::takeFaults()
{
    closeCore();
    std::erase_if(m_faults, [](const Fault& fault) { return fault.cores.empty(); });
    return std::move(m_faults);
}

} // namespace faultline::failures

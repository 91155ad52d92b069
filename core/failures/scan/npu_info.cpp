#include "core/failures/scan/npu_info.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"

#include <fmt/format.h>

#include <map>

namespace faultline::failures {

namespace {

constexpr const char* portDownEvent = "0x81078603";

class NpuInfoReader {
public:
    NpuInfoReader(const std::string& file, LogContent& content) : m_file(file), m_content(content) {}

    void addLine(std::string_view line)
    {
        static const RE2 command(R"(hccn_tool |npu-smi |^\s*cat |lspci)", RE2::Latin1);
        static const RE2 device(R"( -i (\d+))", RE2::Latin1);
        ++m_number;
        m_line = trimmed(line);
        if (RE2::PartialMatch(m_line, command)) {
            m_command = m_line;
            m_device.clear();
            m_nextLinkUp.reset();
            RE2::PartialMatch(m_line, device, &m_device);
        } else if (contains(m_command, "hccn_tool")) {
            readPort();
        } else if (contains(m_command, "-t health")) {
            readHealth();
        } else {
            readVersion();
        }
    }

private:
    void readPort()
    {
        static const RE2 address(R"((?:ipaddr|ipv6_address): ?(\S+))", RE2::Latin1);
        static const RE2 change(R"(\w{3} (\w{3} [ \d]\d \d\d:\d\d:\d\d) (\d{4}) +LINK (UP|DOWN))", RE2::Latin1);
        static const RE2 broken(R"(Socket failed|Receive timeout|Unreachable|present *: *not present)", RE2::Latin1);
        std::string text;
        int year = 0;
        std::string state;
        if (RE2::FullMatch(m_line, address, &text)) {
            add(ClueKind::GroupMember, {{"physical", m_device}, {"address", text}});
        } else if (RE2::PartialMatch(m_line, change, &text, &year, &state)) {
            if (const std::optional<Nanos> clock = parseLogHead(text + " x", year).clock)
                noteChangeOfLink(*clock, state == "UP");
        } else if (RE2::PartialMatch(m_line, broken)) {
            add(ClueKind::HealthEvent, {{"event", portDownEvent}, {"device", m_device}, {"isAtCollection", "1"}});
        }
    }

    /// The newest record comes first.
    void noteChangeOfLink(Nanos clock, bool isUp)
    {
        if (isUp)
            m_nextLinkUp = clock;
        else if (!m_nextLinkUp || *m_nextLinkUp - clock > longestHarmlessOutage)
            add(ClueKind::HealthEvent, {{"event", portDownEvent}, {"device", m_device}}).time = formatClock(clock);
    }

    /// npu-smi counts cards, and a card may hold several chips. Only its first is sure to have the card's number.
    void readHealth()
    {
        static const RE2 codes(R"(Error Code *: *(.*))", RE2::Latin1);
        static const RE2 code(R"(\b(?:0x)?([0-9A-Fa-f]{8})\b)", RE2::Latin1);
        re2::StringPiece list;
        if (!RE2::PartialMatch(m_line, codes, &list))
            return;
        const std::string device = contains(m_command, "-c 1") ? "" : m_device;
        for (std::string event; RE2::FindAndConsume(&list, code, &event);)
            add(ClueKind::HealthEvent, {{"event", "0x" + event}, {"device", device}, {"isAtCollection", "1"}});
    }

    void readVersion()
    {
        static const RE2 version(R"([Vv]ersion=(\S+))", RE2::Latin1);
        std::string number;
        if (!RE2::FullMatch(m_line, version, &number))
            return;
        for (const auto& [word, key] :
             {std::pair("firmware", "firmware"), {"driver", "driver"}, {"_install.info", "toolkit"}}) {
            if (contains(m_command, word)) {
                add(ClueKind::HostDetail, {{key, number}});
                return;
            }
        }
    }

    Clue& add(ClueKind kind, std::map<std::string, std::string> fields)
    {
        if (contains(m_file.substr(m_file.rfind('/') + 1), "before"))
            fields["isBeforeJob"] = "1";
        const std::string quote =
            kind == ClueKind::HostDetail ? std::string(m_line) : fmt::format("{}: {}", m_command, m_line);
        m_content.records.push_back({.clue = {.kind = kind,
                                              .line = {m_file, m_number, quote},
                                              .fields = std::move(fields),
                                              .origin = m_content.origin}});
        return m_content.records.back().clue;
    }

    const std::string& m_file;
    LogContent& m_content;
    std::int64_t m_number = 0;
    std::string_view m_line;
    std::string m_command;
    std::string m_device;
    std::optional<Nanos> m_nextLinkUp;
};

} // namespace

void readNpuInfo(const std::string& file, std::string_view text, LogContent& content)
{
    NpuInfoReader reader(file, content);
    forEachLine(text, [&reader](std::string_view line) { reader.addLine(line); });
}

} // namespace faultline::failures

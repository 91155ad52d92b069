#include "core/failures/scan/device_clues.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace faultline::failures {
namespace {

constexpr Nanos nearInTime = 2 * oneMinute;
constexpr int maxOfOneSort = 24;

/// Clues of one sort say the same again. Those of the device each have their own time, and are all kept.
std::optional<std::string> sortOf(const Clue& clue)
{
    const std::string kind = std::to_string(static_cast<int>(clue.kind));
    if (clue.kind == ClueKind::Signature || clue.kind == ClueKind::Heartbeat)
        return kind + clue.process() + clue.field("signature") + clue.field("suspect");
    if (clue.kind == ClueKind::FailedCollective || clue.kind == ClueKind::PeerWait)
        return kind + clue.process() + clue.field("part") + clue.field("stage") +
               (clue.fields.contains("arrived") ? clue.line.text : "");
    return std::nullopt;
}

/// Equal for the copies of a line, and for lines that only repeat a fact.
std::string identityOf(const Clue& clue)
{
    if (clue.kind == ClueKind::HostDetail || clue.kind == ClueKind::AtomicClean)
        return clue.origin + clue.line.text;
    if (clue.kind == ClueKind::RankState)
        return clue.line.file + std::to_string(clue.line.line) + clue.line.text;
    const std::string writer = clue.time.empty() ? clue.process() : clue.time + std::to_string(clue.pid.value_or(0));
    // In containers, the ranks of several hosts share their pids, and a console's time has whole seconds.
    const std::string rank = clue.rank && !contains(clue.time, ".") ? std::to_string(*clue.rank) : std::string();
    return writer + rank + clue.line.text + clue.field("signature");
}

std::optional<Nanos> clockOf(const Clue& clue)
{
    if (const auto clock = parseClock(clue.time.empty() ? clue.field("time") : clue.time))
        return clock;
    return parseLogHead(clue.line.text, 0).clock;
}

/// Device logs lie in a folder that bears the chip's physical number; on a 910_93, that of its first die.
bool mayBeOnChipOf(const Clue& clue, const Fault& fault)
{
    static const RE2 chipFolder(R"(/(?:dev-os|(?:hisi_logs|bbox)/device)-(\d+)/)", RE2::Latin1);
    std::int64_t number = 0;
    if (!RE2::PartialMatch(clue.line.file, chipFolder, &number))
        number = clue.integer("device").value_or(-1);

    if (number < 0)
        return true;
    if (fault.chip)
        return number == *fault.chip || (fault.die > 0 && number / 2 == *fault.chip);
    return number == fault.device.value_or(number);
}

/// The device-side clues of one host.
class DeviceClues {
public:
    void add(const Clue& clue)
    {
        if (clue.kind == ClueKind::FirmwareRecord)
            m_firmware.try_emplace({clue.integer("pid"), clue.integer("stream"), clue.integer("task")}, &clue);
        else if (const auto clock = clockOf(clue))
            m_timed.emplace(*clock, &clue);
        else
            m_untimed.push_back(&clue);
    }

    void attachTo(Fault& fault) const
    {
        const auto record = m_firmware.find({fault.pid, fault.stream, fault.task});
        if (record != m_firmware.end() && fault.pid && !fault.clue(ClueKind::FirmwareRecord))
            fault.clues.push_back(*record->second);

        // The device's clock may be hours off the host's; its own record of the task tells the time there.
        const Clue* onDevice = fault.clue(ClueKind::FirmwareRecord);
        for (const auto clock : {parseClock(fault.time.value_or("")), onDevice ? clockOf(*onDevice) : std::nullopt}) {
            if (clock)
                attach(std::ranges::subrange(m_timed.lower_bound(*clock - nearInTime),
                                             m_timed.upper_bound(*clock + nearInTime)) |
                           std::views::values,
                       fault);
        }
        attach(m_untimed, fault);
    }

private:
    static void attach(const auto& clues, Fault& fault)
    {
        for (const Clue* clue : clues) {
            const auto isSame = [&](const Clue& other) {
                return other.kind == clue->kind && lowerCase(other.field("event")) == lowerCase(clue->field("event"));
            };
            if (clue->field("state") != "0" && std::ranges::none_of(fault.clues, isSame) && mayBeOnChipOf(*clue, fault))
                fault.clues.push_back(*clue);
        }
    }

    using Number = std::optional<std::int64_t>;

    std::map<std::tuple<Number, Number, Number>, const Clue*> m_firmware;
    std::multimap<Nanos, const Clue*> m_timed;
    std::vector<const Clue*> m_untimed;
};

} // namespace

std::vector<Clue> contextClues(const std::vector<LogContent>& files)
{
    std::vector<Clue> clues;
    std::unordered_set<std::string> seen;
    std::map<std::string, int> countOfSort;
    for (const LogContent& file : files) {
        for (const LogRecord& record : file.records) {
            const Clue& clue = record.clue;
            if (clue.kind < ClueKind::RegisterDump || !seen.insert(identityOf(clue)).second)
                continue;
            if (const auto sort = sortOf(clue); !sort || ++countOfSort[*sort] <= maxOfOneSort)
                clues.push_back(clue);
        }
    }
    return clues;
}

void attachDeviceClues(std::vector<Fault>& faults, const std::vector<Clue>& context)
{
    std::map<std::string, DeviceClues> cluesByOrigin;
    for (const Clue& clue : context) {
        if (clue.kind >= ClueKind::FirmwareRecord && clue.kind <= ClueKind::PageFault &&
            !clue.fields.contains("isTiedToFault"))
            cluesByOrigin[clue.origin].add(clue);
    }

    // A device export lies anywhere beside the logs. With one host's faults and one export, they belong together.
    const bool isOneHost =
        std::ranges::all_of(faults, [&](const Fault& fault) { return fault.origin == faults.front().origin; });
    for (Fault& fault : faults) {
        const auto own =
            isOneHost && cluesByOrigin.size() == 1 ? cluesByOrigin.begin() : cluesByOrigin.find(fault.origin);
        if (own != cluesByOrigin.end())
            own->second.attachTo(fault);
    }
}

} // namespace faultline::failures

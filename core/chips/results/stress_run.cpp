#include "core/chips/results/stress_run.h"

#include "core/base/calendar.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/chips/results/voltages.h"

#include <fmt/chrono.h>

namespace faultline::chips {

namespace {

void fillIn(std::string& own, const std::string& other)
{
    if (own.empty())
        own = other;
}

template<typename Value>
void fillIn(std::optional<Value>& own, const std::optional<Value>& other)
{
    if (!own)
        own = other;
}

} // namespace

std::string_view verdictName(StressVerdict verdict)
{
    switch (verdict) {
    case StressVerdict::Pass:
        return "pass";
    case StressVerdict::HardwareFault:
        return "hardware_fault";
    case StressVerdict::Degraded:
        return "degraded";
    case StressVerdict::Inconclusive:
        return "inconclusive";
    case StressVerdict::NotRun:
        return "not_run";
    case StressVerdict::VoltageNotRestored:
        return "voltage_not_restored";
    }
    return {};
}

Message verdictTitle(StressVerdict verdict)
{
    switch (verdict) {
    case StressVerdict::Pass:
        return msg("pass");
    case StressVerdict::HardwareFault:
        return msg("hardware fault");
    case StressVerdict::Degraded:
        return msg("degraded");
    case StressVerdict::Inconclusive:
        return msg("inconclusive");
    case StressVerdict::NotRun:
        return msg("not run");
    case StressVerdict::VoltageNotRestored:
        return msg("voltage not restored");
    }
    return {};
}

void ChipIdentity::completeFrom(const ChipIdentity& other)
{
    using Own = ChipIdentity;
    fillIn(slot, other.slot);
    for (const auto text :
         {&Own::host, &Own::dieId, &Own::serial, &Own::model, &Own::busId, &Own::board, &Own::firmware, &Own::driver})
        fillIn(this->*text, other.*text);
}

bool StressRun::hasLeftVoltageChanged() const
{
    return verdict == StressVerdict::VoltageNotRestored ||
           (!voltageBefore.empty() && !voltageAfter.empty() && !voltagesAgree(voltageBefore, voltageAfter));
}

bool StressRun::hasFailed() const
{
    return verdict == StressVerdict::HardwareFault || verdict == StressVerdict::Degraded || hasLeftVoltageChanged();
}

bool StressRun::isConclusive() const
{
    const bool looksAtSoftware = tool == dmiTool && (test == "driver" || test == "cann");
    const bool onlyAsks = tool == dmiTool && (test == "device" || test == "network");
    if (verdict == StressVerdict::Pass)
        return !looksAtSoftware && !onlyAsks;
    return !looksAtSoftware && (verdict == StressVerdict::HardwareFault || verdict == StressVerdict::Degraded);
}

void StressRun::completeFrom(const StressRun& other)
{
    using Own = StressRun;
    where.completeFrom(other.where);
    fillIn(time, other.time);
    if (time && other.time)
        fillIn(time->utcOffset, other.time->utcOffset);

    for (const auto number : {&Own::device, &Own::pid, &Own::rank, &Own::step, &Own::duration, &Own::celsius,
                              &Own::eccSingle, &Own::eccDouble, &Own::eccAdded, &Own::endInYear})
        fillIn(this->*number, other.*number);
    for (const auto text : {&Own::tool, &Own::version, &Own::test, &Own::raw, &Own::voltageBefore, &Own::voltageAfter,
                            &Own::source, &Own::output})
        fillIn(this->*text, other.*text);
    channels |= other.channels;
}

void StressRun::leaveUnfinished()
{
    isFinished = false;
    verdict = StressVerdict::Inconclusive;
    reason = msg("It started, and no end is recorded: it was interrupted, crashed or still runs.");
}

std::int64_t secondInYear(Nanos clock)
{
    const std::tm date = calendarTimeOf(clock);
    return (Nanos{date.tm_mon * 31 + date.tm_mday} * oneDay + clock % oneDay) / oneSecond;
}

std::string plainHostName(std::string_view destination)
{
    return lowerCase(trimmed(destination.substr(destination.rfind('@') + 1)));
}

std::string plainDieId(std::string_view text)
{
    static const RE2 separators(R"([\s_:-]+)");
    std::string id = upperCase(trimmed(text));
    RE2::GlobalReplace(&id, separators, "-");
    return id.find_first_not_of("0-") == std::string::npos || id == "NA" || id == "N/A" ? "" : id;
}

} // namespace faultline::chips

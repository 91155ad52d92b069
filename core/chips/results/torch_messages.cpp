#include "core/chips/results/torch_messages.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/chips/results/raw_values.h"

#include <fmt/core.h>

namespace faultline::chips {

// One call of `stress_detect` writes up to four lines, always in the order of `Phase`:
//
//     Stress detect with AmlAicoreDetectOnline start, device id is 0    Start
//     Stress detect with AmlAicoreDetectOnline end, result is 574006    Result
//     Stress detect failed due to hardware malfunction                  Conclusion
//
// The log level decides which of them appear. So a line belongs to the last call of its process if it is of a later
// phase, and else begins a new call.

namespace {

using Phase = TorchMessageReader::Phase;

/// What one line says.
struct TorchMessage {
    Phase phase = Phase::Start;
    std::optional<Judgement> judgement;
    std::optional<std::int64_t> code;
};

std::optional<std::int64_t> numberAfter(std::string_view line, const RE2& pattern)
{
    std::int64_t number = 0;
    return RE2::PartialMatch(line, pattern, &number) ? std::optional(number) : std::nullopt;
}

/// `line` is in lower case.
std::optional<TorchMessage> torchMessageOf(const std::string& line)
{
    static const RE2 codePattern(R"((?:result is|error code is|error is|error :) *(-?\d+))", RE2::Latin1);
    const std::optional<std::int64_t> code = numberAfter(line, codePattern);
    const Judgement unfinished{StressVerdict::Inconclusive, msg("The test did not run to a verdict.")};

    if (contains(line, "skip stressdetect"))
        return TorchMessage{Phase::Skip, skippedForMemory(), code};
    if (contains(line, "stressdetect can only be called once"))
        return TorchMessage{Phase::Skip, skippedForRate(), 1};
    if (contains(line, "cann version lower than"))
        return TorchMessage{Phase::Cause, Judgement{StressVerdict::Inconclusive, msg("This test needs CANN 8.3.RC1.")}};
    if (contains(line, "stress detect failed, device id"))
        return TorchMessage{Phase::Cause, Judgement{StressVerdict::Inconclusive, msg("It ended with an exception.")}};
    if (contains(line, "stress detect with ") && contains(line, " start,"))
        return TorchMessage{Phase::Start};
    if (contains(line, "stress detect with ") && code)
        return TorchMessage{Phase::Result, judgeNativeCode(*code), code};
    if (contains(line, "stress detect test case execution succeeded"))
        return TorchMessage{Phase::Conclusion, judgeNativeCode(0), 0};
    if (contains(line, "stress detect failed due to hardware malfunction"))
        return TorchMessage{Phase::Conclusion, judgeTorchResult(2, {}, {}), code};
    if (contains(line, "stress detect test case execution failed"))
        return TorchMessage{Phase::Conclusion, unfinished, code};
    if (contains(line, "stress detect error.") && code)
        return TorchMessage{Phase::Conclusion, judgeNativeCode(*code), code};
    return std::nullopt;
}

std::string testNamedIn(const std::string& line)
{
    if (contains(line, "amlp2pdetectonline") || contains(line, "type is 1"))
        return "hccs";
    const bool isAic =
        contains(line, "amlaicoredetectonline") || contains(line, "with stressdetect") || contains(line, "type is 0");
    return isAic ? "aic" : "";
}

std::optional<std::int64_t> rankBefore(std::string_view line)
{
    static const RE2 prefix(R"((?i)\[rank(\d{1,9})\])", RE2::Latin1);
    return numberAfter(line, prefix);
}

/// PyTorch's `[W302 09:31:12.220418533`, which is 2 March.
std::optional<Nanos> warningClockOf(std::string_view line)
{
    static const RE2 head(R"((?i)\[W(\d\d?)(\d\d) (\d\d:\d\d:\d\d[.\d]*))", RE2::Latin1);
    std::string month;
    std::string day;
    std::string time;
    if (!RE2::PartialMatch(line, head, &month, &day, &time))
        return std::nullopt;
    return parseClock(fmt::format("2000-{:0>2}-{} {}", month, day, time));
}

/// The line's process, time and device. A launcher may have put something before the head of a plog line.
FoundRun originOfLine(std::string_view line, const std::string& lower)
{
    static const RE2 plogHead(R"((?i)\] APP\((\d{1,9}),[^)]*\):([\d:.-]+))", RE2::Latin1);
    static const RE2 device(R"(device ?id(?: is |:\{)(\d{1,9}))", RE2::Latin1);
    FoundRun found{{.device = numberAfter(lower, device),
                    .tool = std::string(torchTool),
                    .test = testNamedIn(lower),
                    .output = std::string(trimmed(line)) + '\n'}};
    StressRun& run = found.run;

    std::int64_t pid = 0;
    if (std::string time; RE2::PartialMatch(line, plogHead, &pid, &time)) {
        run.pid = pid;
        run.time = Moment::parse(time);
        run.channels = PlogChannel;
    } else {
        run.rank = rankBefore(line);
        found.clockInLeapYear = warningClockOf(line);
        run.channels = ConsoleChannel;
    }
    return found;
}

std::string processKeyOf(const StressRun& run)
{
    return run.channels == PlogChannel ? fmt::format("pid {}", run.pid.value_or(-1))
                                       : fmt::format("rank {}", run.rank.value_or(-1));
}

} // namespace

void TorchMessageReader::addLine(std::string_view line)
{
    static const RE2 hint("(?i)stress ?detect", RE2::Latin1);
    if (!m_latest.empty() && contains(line, "(PID:"))
        addExitLine(line);
    if (!RE2::PartialMatch(line, hint))
        return;

    const std::string lower = lowerCase(line);
    const std::optional<TorchMessage> message = torchMessageOf(lower);
    if (!message)
        return;

    Call next{originOfLine(line, lower), message->phase};
    StressRun& run = next.found.run;
    next.firstClock = run.time ? run.time->clock : next.found.clockInLeapYear;
    next.lastClock = next.firstClock;
    run.raw = message->code ? std::to_string(*message->code) : "";
    if (next.lastClock)
        run.endInYear = secondInYear(*next.lastClock);
    if (message->judgement)
        message->judgement->applyTo(run);
    else
        run.leaveUnfinished();

    const std::string process = processKeyOf(run);
    const auto earlier = m_latest.find(process);
    if (earlier != m_latest.end() && continues(earlier->second, next)) {
        extend(earlier->second, next);
        return;
    }
    if (earlier != m_latest.end())
        m_found.push_back(std::move(earlier->second.found));

    next.found.isUnique = next.firstClock.has_value();
    next.found.digest = next.firstClock ? fmt::format("torch {} {}", process, *next.firstClock)
                                        : fmt::format("torch {} {}", m_callCount, run.output);
    ++m_callCount;
    m_latest.insert_or_assign(process, std::move(next));
}

/// A test is skipped before it starts. After its end, its lines come at once.
bool TorchMessageReader::continues(const Call& call, const Call& next)
{
    const std::optional<std::int64_t>& device = call.found.run.device;
    const bool isSameDevice = !device || !next.found.run.device || device == next.found.run.device;
    const bool isSoon = !call.lastClock || !next.lastClock || *next.lastClock - *call.lastClock < 5 * oneSecond;
    return next.phase > call.phase && next.phase != Phase::Skip && isSameDevice &&
           (call.phase == Phase::Start || isSoon);
}

void TorchMessageReader::extend(Call& call, const Call& next)
{
    StressRun& run = call.found.run;
    const StressRun& told = next.found.run;
    if (call.phase == Phase::Start && call.firstClock && next.lastClock >= call.firstClock)
        run.duration = *next.lastClock - *call.firstClock;
    if (!run.isFinished || run.verdict != told.verdict) // Else the earlier line has the better reason.
        Judgement{told.verdict, told.reason}.applyTo(run);

    run.isFinished = true;
    run.output += told.output;
    if (told.endInYear)
        run.endInYear = told.endInYear;
    run.completeFrom(told);
    call.phase = next.phase;
    call.lastClock = next.lastClock;
}

/// torch_npu follows a traceback with a line that has the time, the process and the device.
void TorchMessageReader::addExitLine(std::string_view line)
{
    static const RE2 form(R"(\[ERROR\] ([\d:-]+) \(PID:(\d{1,9}), Device:(\d{1,9}))", RE2::Latin1);
    const auto call = m_latest.find(processKeyOf({.rank = rankBefore(line)}));
    std::string time;
    std::int64_t pid = 0;
    std::int64_t device = 0;
    if (call == m_latest.end() || !RE2::PartialMatch(line, form, &time, &pid, &device))
        return;

    FoundRun& found = call->second.found;
    const std::optional<Moment> moment = Moment::parse(time);
    if (found.run.verdict != StressVerdict::VoltageNotRestored || found.run.pid || !moment)
        return;

    found.run.completeFrom({.device = device, .pid = pid, .time = moment, .endInYear = secondInYear(moment->clock)});
    found.run.output += std::string(trimmed(line)) + '\n';
    found.digest = fmt::format("torch exit {} {}", pid, moment->clock);
    found.isUnique = true;
}

void TorchMessageReader::finish()
{
    for (auto& [process, call] : m_latest)
        m_found.push_back(std::move(call.found));
    m_latest.clear();
}

} // namespace faultline::chips

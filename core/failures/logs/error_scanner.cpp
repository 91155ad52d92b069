#include "core/failures/logs/error_scanner.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/logs/dialects.h"

#include <algorithm>
#include <ranges>
#include <utility>

// Whether an error ended a job shows only in the lines after it:
//
//   ConnectionError: the server did not answer      open
//   step 41 loss 2.31
//   step 42 loss 2.30                               two steps have followed, so the job survived it
//   ValueError: the shapes do not match             open, and still so at the end: it counts
//
// An error stays in `m_open` until progress or completion clears it, or until a line that ends a process, or the end
// of the file, moves it to `m_settled`. The errors cleared last are kept in `m_lastSurvived`, because other ranks may
// print steps after one has died. Tracebacks are followed for each speaker, since ranks interleave their lines.

namespace faultline::failures {

namespace {

constexpr int maxErrorsOfOneWeight = 6;
constexpr std::size_t maxErrorsOfFile = 2000;
constexpr std::size_t maxSpeakers = 10'000;

/// Another rank may still print one step after this one has failed.
constexpr int stepsThatProveSurvival = 2;

/// A mere mention of an error counts if no more lines than these follow.
constexpr std::int64_t linesOfAnEnding = 10;

constexpr std::int64_t linesOfOneStep = 40;

bool namesACause(const Clue& error)
{
    return weightOf(error) >= ErrorWeight::Wrapper;
}

std::optional<std::int64_t> rankOfProcessIn(std::string_view line)
{
    static const RE2 pattern(R"(RankID: ?(\d{1,9})\))", RE2::Latin1);
    std::int64_t rank = 0;
    return RE2::PartialMatch(line, pattern, &rank) ? std::optional(rank) : std::nullopt;
}

/// A paste may begin in the middle of a traceback.
bool isFrameOfTraceback(std::string_view message)
{
    static const RE2 frame(R"re( +File "[^"]+", line \d+, in \S+\s*)re", RE2::Latin1);
    return RE2::FullMatch(message, frame);
}

/// An exception may end in a colon, and give a compiler's output on the next lines.
bool isInTextOfException(const std::vector<Clue>& errors, std::int64_t line)
{
    const auto last = std::ranges::find_if(errors.rbegin(), errors.rend(), namesACause);
    return last != errors.rend() && last->field("message").ends_with(':') && line - last->line.line <= linesOfAnEnding;
}

} // namespace

ErrorWeight weightOf(const Clue& error)
{
    const auto highest = static_cast<std::int64_t>(ErrorWeight::Specific);
    return static_cast<ErrorWeight>(std::clamp<std::int64_t>(error.integer("weight").value_or(0), 0, highest));
}

void ErrorScanner::addLine(std::int64_t number, std::string_view line, bool mayTellOfError,
                           const LinePrefixes& prefixes)
{
    if (line.size() > 1)
        m_lastLine = number;
    m_wholeLine = line;
    if (!mayTellOfError && m_openTracebacks == 0) {
        if (!m_open.empty())
            noteProgress(line);
        return;
    }

    if (parseCannHead(line)) {
        addMessage(number, trimmed(line), {});
        return;
    }

    const BareLine bare = prefixes.strip(line);
    const std::string messages = withLineBreaks(bare.text);
    forEachLine(messages, [&](std::string_view message) { addMessage(number, message, bare); });
}

void ErrorScanner::addIgnoredLine(std::int64_t number, std::string_view line, const LinePrefixes& prefixes)
{
    m_lastLine = number;
    if (m_openTracebacks == 0)
        return;

    const BareLine bare = prefixes.strip(line);
    const std::string tag = bare.speaker + processTagOf(bare.text);
    const auto speaker = m_speakers.find(tag);
    if (speaker == m_speakers.end() || !speaker->second.isInTraceback || withoutLoggerHead(bare.text).starts_with(' '))
        return;

    speaker->second.isInTraceback = false;
    --m_openTracebacks;
    const auto opening = std::ranges::find_if(m_open.rbegin(), m_open.rend(),
                                              [&](const Clue& error) { return error.field("speaker") == tag; });
    if (opening != m_open.rend() && weightOf(*opening) == ErrorWeight::Echo)
        m_open.erase(std::next(opening).base());
}

void ErrorScanner::addMessage(std::int64_t number, std::string_view line, const BareLine& bare)
{
    static const RE2 harmlessTraceback(R"(^Exception ignored|^--- Logging error ---)", RE2::Latin1);
    if (parseCannHead(line)) {
        addCannRecord(number, line, bare);
        return;
    }

    const std::string tag = m_speakers.size() >= maxSpeakers ? "" : bare.speaker + processTagOf(line);
    Speaker& speaker = m_speakers[tag];
    const std::string_view message = withoutLoggerHead(line);
    if (message.empty())
        return;
    if (RE2::PartialMatch(message, harmlessTraceback)) {
        speaker.isTracebackHarmless = true;
        return;
    }

    // A traceback goes on while its lines are indented.
    const bool wasInTraceback = speaker.isInTraceback;
    const bool opensTraceback = trimmed(message).ends_with("Traceback (most recent call last):");
    speaker.isInTraceback =
        opensTraceback || (message.starts_with(' ') && (wasInTraceback || isFrameOfTraceback(message)));
    m_openTracebacks += speaker.isInTraceback ? 1 : 0;
    m_openTracebacks -= wasInTraceback ? 1 : 0;
    noteFrame(message, speaker);

    std::optional<ErrorForm> form = errorFormOf(line, wasInTraceback);
    if (opensTraceback && (!form || form->weight == ErrorWeight::Mention) && !contains(line, "WARN"))
        form = ErrorForm{.weight = ErrorWeight::Echo, .text = std::string(trimmed(message))}; // A paste may end in it.

    const bool isHarmless = speaker.isTracebackHarmless && (opensTraceback || wasInTraceback);
    speaker.isTracebackHarmless = isHarmless && speaker.isInTraceback;
    if (!form && !wasInTraceback)
        noteProgress(line);
    if (!form || isHarmless)
        return;

    if (form->weight == ErrorWeight::Mention && contains(message, "error: ") && isInTextOfException(m_open, number))
        form->weight = ErrorWeight::Specific;

    Clue clue = clueOf(number, line, tag, bare);
    if (wasInTraceback) {
        clue.fields["isInTraceback"] = "1";
        clue.fields["frame"] = speaker.frame;
    }
    addError(std::move(clue), *form);
}

void ErrorScanner::noteFrame(std::string_view message, Speaker& speaker)
{
    static const RE2 frame(R"re(File "([^"]{1,400})", line (\d+), in (\S{1,100}))re", RE2::Latin1);
    static const RE2 library(R"((?:site|dist)-packages/|/lib(?:64)?/python\d|^<)", RE2::Latin1);
    if (contains(message, "Traceback (most recent")) {
        speaker.frame.clear();
        speaker.isFrameUsers = false;
    }

    std::string file;
    std::string line;
    std::string function;
    if (!speaker.isInTraceback || !RE2::PartialMatch(message, frame, &file, &line, &function))
        return;
    const bool isUsers = !RE2::PartialMatch(file, library);
    if (isUsers || !speaker.isFrameUsers)
        speaker.frame = file.substr(file.rfind('/') + 1) + ':' + line + " (" + function + ')';
    speaker.isFrameUsers = speaker.isFrameUsers || isUsers;
}

void ErrorScanner::addCannRecord(std::int64_t number, std::string_view line, const BareLine& bare)
{
    if (contains(line, "error log can be ignored"))
        markOpenErrorsSurvived();
    else if (const std::optional<ErrorForm> form = errorFormOf(line, false))
        addError(clueOf(number, line, "", bare), *form);
}

Clue ErrorScanner::clueOf(std::int64_t number, std::string_view line, const std::string& speaker, const BareLine& bare)
{
    Clue clue{.kind = ClueKind::ErrorLine, .line = {m_file, number, quoteOfError(line)}, .origin = m_origin};
    clue.fields = {{"speaker", speaker}};
    noteProcess(line, speaker, clue);
    if (!clue.fields.contains("isCannRecord") || !bare.text.empty()) {
        const LineOrigin origin = originOfLine(m_wholeLine, bare, line);
        clue.host = origin.host;
        clue.rank = origin.rank;
        clue.fields["loggedTime"] = origin.time;
    }
    return clue;
}

/// torch_npu names the process only in the line after an exception.
void ErrorScanner::noteProcess(std::string_view line, const std::string& speaker, Clue& clue)
{
    static const RE2 pidPattern(R"([\[(]PID: ?(\d{1,9})\b)", RE2::Latin1);
    static const RE2 timePattern(R"((\d{4}-\d\d-\d\d-\d\d:\d\d:\d\d(?:\.\d{3}\.\d{3})?))", RE2::Latin1);
    if (const std::optional<LogHead> head = parseCannHead(line)) {
        clue.pid = head->pid > 0 ? head->pid : std::nullopt;
        clue.time = formatClock(*head->clock);
        clue.fields["isCannRecord"] = "1";
        return;
    }

    std::int64_t pid = 0;
    if (!RE2::PartialMatch(line, pidPattern, &pid)) {
        clue.pid = speaker.empty() ? std::nullopt : m_speakers[speaker].pid;
        return;
    }

    clue.pid = pid;
    m_speakers[speaker].pid = pid;
    RE2::PartialMatch(line, timePattern, &clue.time);

    // The launcher's own last word has no device, and follows the errors of its ranks.
    if (contains(line, "Device:-1"))
        return;
    if (Clue* const exception = exceptionBefore(line, speaker, clue.line.line); exception && exception->time.empty()) {
        exception->pid = pid;
        exception->time = clue.time;
        exception->rank = exception->rank ? exception->rank : rankOfProcessIn(line);
    }
}

/// That to which torch_npu's line on a process belongs. Ranks that share a console may print between the two.
Clue* ErrorScanner::exceptionBefore(std::string_view line, const std::string& speaker, std::int64_t number)
{
    constexpr std::int64_t linesOfAnException = 8;
    constexpr std::int64_t linesOfAllRanks = 200;
    const std::optional<std::int64_t> rank = rankOfProcessIn(line);

    for (std::vector<Clue>* errors : {&m_open, &m_settled}) {
        for (Clue& error : std::views::reverse(*errors)) {
            const std::int64_t distance = number - error.line.line;
            if (distance > linesOfAllRanks)
                break;
            if (rank && error.rank == rank)
                return &error;
            if (rank && error.rank)
                continue;
            const bool isSameSpeaker = speaker.empty() || error.field("speaker") == speaker;
            return isSameSpeaker && distance <= linesOfAnException ? &error : nullptr;
        }
    }
    return nullptr;
}

void ErrorScanner::addError(Clue clue, const ErrorForm& form)
{
    // A run that is complete may still print noise while it shuts down.
    if (m_hasCompleted && form.weight <= ErrorWeight::Mention && !form.endsProcess)
        return;
    if (form.weight == ErrorWeight::Mention)
        m_lastMention = clue.line.line;
    else
        m_progressSinceError = 0;

    clue.fields["weight"] = std::to_string(static_cast<int>(form.weight));
    clue.fields["message"] = quoteOfError(form.text);
    if (form.isVendors)
        clue.fields["isVendors"] = "1";

    const bool hasRoom = m_open.size() + m_settled.size() < maxErrorsOfFile;
    if (form.weight == ErrorWeight::Mention && m_open.size() > maxErrorsOfOneWeight) // Only the last ones can count.
        std::erase_if(m_open, [&](const Clue& earlier) {
            return weightOf(earlier) == ErrorWeight::Mention && earlier.line.line < clue.line.line - linesOfAnEnding;
        });
    bool isKept = hasRoom;
    if (hasRoom && form.weight != ErrorWeight::Mention) {
        int& count = m_counts[{form.weight, clue.pid}];
        ++count;
        isKept = count <= maxErrorsOfOneWeight;
    }
    if (isKept)
        m_open.push_back(std::move(clue));
    if (form.endsProcess)
        markOpenErrorsFatal();
}

void ErrorScanner::noteProgress(std::string_view line)
{
    static const RE2 progress(progressPattern(), RE2::Latin1);
    static const RE2 completion(completionPattern(), RE2::Latin1);
    static const RE2 farewell(R"((?i)\b(?:finished|completed?|done|succe(?:ss|ssfully|eded))\b)", RE2::Latin1);
    static const RE2 refusedRequest(R"("POST \S+ HTTP/[\d.]+" 4\d\d)", RE2::Latin1);
    if (parseCannHead(line))
        return;

    const bool followsError = !m_open.empty() && m_lastLine - m_open.back().line.line <= linesOfAnEnding;
    if (followsError && RE2::PartialMatch(line, refusedRequest)) {
        markOpenErrorsSurvived(); // The error was the client's.
    } else if (RE2::PartialMatch(line, completion)) {
        m_hasCompleted = true;
        markOpenErrorsSurvived();
    } else if (RE2::PartialMatch(line, progress)) {
        m_hasCompleted = false;
        m_lastMention.reset();
        ++m_progressSinceError;
        if (m_progressSinceError >= stepsThatProveSurvival)
            markOpenErrorsSurvived();
    } else if (m_lastMention && RE2::PartialMatch(line, farewell)) {
        m_lastMention.reset(); // Scripts say this whatever has happened, so it excuses nothing more.
    }
}

void ErrorScanner::markOpenErrorsSurvived()
{
    constexpr std::size_t maxRanges = 100'000;
    if (!m_open.empty() && m_survivedLines.size() < maxRanges)
        m_survivedLines.push_back({.first = m_open.front().line.line, .last = m_lastLine});
    if (std::ranges::any_of(m_open, namesACause))
        m_lastSurvived = m_open;
    m_open.clear();
    m_counts.clear();
    m_progressSinceError = 0;
}

/// Many ranks may each print a step between the error of one and the launcher's word that it has ended.
void ErrorScanner::markOpenErrorsFatal()
{
    const bool wasJustSurvived =
        !m_lastSurvived.empty() && m_lastLine - m_lastSurvived.back().line.line <= linesOfOneStep;
    if (wasJustSurvived && std::ranges::none_of(m_open, namesACause)) {
        while (!m_survivedLines.empty() && m_survivedLines.back().last >= m_lastSurvived.front().line.line)
            m_survivedLines.pop_back();
        std::ranges::move(std::exchange(m_lastSurvived, {}), std::back_inserter(m_settled));
    }
    std::ranges::move(std::exchange(m_open, {}), std::back_inserter(m_settled));
}

std::vector<Clue> ErrorScanner::finish()
{
    const bool endsInMention = m_lastMention && m_lastLine - *m_lastMention <= linesOfAnEnding;
    if (!endsInMention && std::ranges::none_of(m_open, namesACause))
        std::erase_if(m_open, [](const Clue& clue) { return weightOf(clue) == ErrorWeight::Mention; });
    std::ranges::move(m_open, std::back_inserter(m_settled));

    if (const auto survived = std::ranges::find_if(m_lastSurvived, namesACause); survived != m_lastSurvived.end())
        m_settled.emplace_back(*survived).fields["isSurvived"] = "1";

    std::ranges::stable_sort(m_settled, {}, [](const Clue& clue) { return clue.line.line; });
    for (Clue& clue : m_settled)
        std::erase_if(clue.fields, [](const auto& field) { return field.second.empty(); });
    return std::move(m_settled);
}

} // namespace faultline::failures

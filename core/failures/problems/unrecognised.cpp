#include "core/failures/problems/unrecognised.h"

#include "core/base/knowledge.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/codes/error_codes.h"
#include "core/failures/logs/error_scanner.h"
#include "core/failures/problems/plain_endings.h"
#include "core/failures/problems/problem_from_clues.h"
#include "core/failures/problems/system_problems.h"

#include <algorithm>
#include <set>

// A job that fails in a way that no rule names still leaves errors, and most of them repeat one:
//
//   rank0.log      ValueError: batch 12 is empty
//   rank1.log      ValueError: batch 13 is empty
//   launcher.log   only that a process has ended
//
// This is one problem, which quotes a ValueError. Errors that the job survived, noise of the system, and what a named
// failure explains are left out first. Each log is then led by its most telling error. Logs that tell less than
// another of their host are dropped, and the rest are joined by process and by message, with numbers ignored.

namespace faultline::failures {

namespace {

using ErrorLines = std::vector<const Clue*>;

/// Where and when the failures that have a name show.
class NamedFailures {
public:
    explicit NamedFailures(const NamedEvidence& named) : m_areOnlyWaits(named.faults.empty() && named.causes.empty())
    {
        for (const Failure& diagnosed : named.faults) {
            m_processes.insert(diagnosed.aiCore->fault.process());
            for (const Clue& clue : diagnosed.aiCore->fault.clues)
                add(clue);
        }
        for (const std::span<const Clue* const> clues : {named.causes, named.waits}) {
            for (const Clue* clue : clues)
                add(*clue);
        }
    }

    /// Beside a named failure, most errors are its wrappers or its consequences.
    bool mayExplain(const Clue& error) const
    {
        constexpr std::int64_t linesOfAWrapper = 10;
        if (m_processes.empty() || precedesAllWaits(error))
            return false;
        if (weightOf(error) != ErrorWeight::Specific || (error.pid && m_processes.contains(error.process())))
            return true;

        const auto first = m_firstLines.find(error.line.file);
        if (first != m_firstLines.end() && first->second <= error.line.line + linesOfAWrapper)
            return true;
        const bool cameEarlier = !error.time.empty() && m_firstTime && error.time < *m_firstTime;
        return error.fields.contains("isVendors") && !cameEarlier;
    }

private:
    /// A wait explains nothing that came long before it, however little that says.
    bool precedesAllWaits(const Clue& error) const
    {
        const std::optional<Nanos> clock = parseClock(error.time.empty() ? error.field("loggedTime") : error.time);
        const std::optional<Nanos> firstWait = parseClock(m_firstTime.value_or(""));
        const bool isOfWaiter = error.pid && m_processes.contains(error.process());
        return m_areOnlyWaits && weightOf(error) >= ErrorWeight::Ending && !isOfWaiter && clock && firstWait &&
               *clock < *firstWait - oneMinute;
    }

    void add(const Clue& clue)
    {
        m_processes.insert(clue.process());
        std::int64_t& first = m_firstLines.try_emplace(clue.line.file, clue.line.line).first->second;
        first = std::min(first, clue.line.line);
        if (!clue.time.empty())
            m_firstTime = std::min(clue.time, m_firstTime.value_or(clue.time));
    }

    bool m_areOnlyWaits;
    std::set<std::string> m_processes;
    std::map<std::string, std::int64_t> m_firstLines; ///< By file.
    std::optional<std::string> m_firstTime;
};

/// The logs of a host or a device are full of errors that harm no job. A journal is mostly saved for one service.
bool isNoiseOfSystem(const Clue& error)
{
    static const RE2 journal(R"(/journal[^/]*$)", RE2::Latin1);
    return isSystemLog(error.line.file) ||
           (RE2::PartialMatch(error.line.file, journal) && !error.fields.contains("isInTraceback"));
}

/// The first error of the highest weight. What processes print after a signal has ended the job is its echo.
const Clue* leadingErrorOf(const ErrorLines& errors)
{
    constexpr std::int64_t linesOfOneMessage = 3;
    static const RE2 signal(R"(code[ :=]+-\d|[Ss]ignal|Killed|died)", RE2::Latin1);
    const auto isBySignal = [](const Clue* error) { return RE2::PartialMatch(error->field("message"), signal); };
    const auto isKill = [&](const Clue* error) { return weightOf(*error) == ErrorWeight::Ending && isBySignal(error); };

    const Clue* weightiest = *std::ranges::max_element(errors, {}, [](const Clue* error) { return weightOf(*error); });
    const auto kill = std::ranges::find_if(errors, isKill);
    if (kill == errors.end())
        return weightiest;
    const Clue* firstSignal = *std::ranges::find_if(errors, isBySignal);
    return weightiest->line.line > firstSignal->line.line + linesOfOneMessage ? *kill : weightiest;
}

/// Each log's errors, the leading one first and the others by weight.
std::vector<ErrorLines> errorsOfEachLog(const EvidenceIndex& index, const NamedFailures& named)
{
    std::map<std::string, ErrorLines> byLog;
    for (const Clue* error : index.clues(ClueKind::ErrorLine)) {
        if (!error->fields.contains("isSurvived") && !isNoiseOfSystem(*error) && !named.mayExplain(*error))
            byLog[error->line.file + '\n' + error->origin].push_back(error);
    }

    std::vector<ErrorLines> logs;
    for (auto& [log, errors] : byLog) {
        const Clue* leading = leadingErrorOf(errors);
        std::ranges::stable_sort(errors, std::greater(),
                                 [&](const Clue* error) { return std::pair(error == leading, weightOf(*error)); });
        logs.push_back(std::move(errors));
    }
    return logs;
}

/// A log that tells less than another of its host adds nothing. A mere echo adds nothing to any other.
void dropLesserLogs(std::vector<ErrorLines>& logs)
{
    ErrorWeight highest = ErrorWeight::Echo;
    std::map<std::string, ErrorWeight> highestOfHost;
    for (const ErrorLines& errors : logs) {
        const ErrorWeight weight = weightOf(*errors.front());
        highest = std::max(highest, weight);
        highestOfHost[errors.front()->origin] = std::max(highestOfHost[errors.front()->origin], weight);
    }
    std::erase_if(logs, [&](const ErrorLines& errors) {
        const ErrorWeight weight = weightOf(*errors.front());
        return weight < (weight <= ErrorWeight::Mention ? highest : highestOfHost.at(errors.front()->origin));
    });
}

std::string messageWithoutNumbers(const Clue& error)
{
    static const RE2 number(R"(0x[0-9a-f]+|\b\d+\b)", RE2::Latin1);
    std::string message = error.field("message");
    RE2::GlobalReplace(&message, number, "0");
    return message;
}

/// Joins the logs of one process, and those whose errors differ in their numbers only. The earliest leads.
std::vector<ErrorLines> joinedByError(std::vector<ErrorLines> logs)
{

    std::ranges::stable_sort(logs, {}, [](const ErrorLines& errors) {
        return std::pair(errors.front()->time.empty(), errors.front()->time);
    });

    std::vector<ErrorLines> joined;
    std::map<std::string, std::size_t> places; // By process, and by message.
    for (const ErrorLines& errors : logs) {
        const std::string message = messageWithoutNumbers(*errors.front());
        const std::string process = errors.front()->process();

        auto known = places.find(process);
        if (known == places.end())
            known = places.find(message);
        const std::size_t place = known == places.end() ? joined.size() : known->second;
        if (place == joined.size())
            joined.push_back(errors);
        else
            joined[place].insert(joined[place].begin() + 1, errors.front());
        places.try_emplace(process, place);
        places.try_emplace(message, place);
    }
    return joined;
}

Message sentenceOn(const Clue& error, const std::string& quote)
{
    const std::string& file = error.line.file;
    const std::string place = file.substr(file.rfind('/') + 1) + ':' + std::to_string(error.line.line);
    switch (weightOf(error)) {
    case ErrorWeight::Echo:
        return msg("The job failed, but these logs hold only the errors that followed the first one. %1 says: %2")
            .with(place, quote);
    case ErrorWeight::Ending:
        return msg("A process ended badly, and no error before that says why. %1 says: %2").with(place, quote);
    case ErrorWeight::Mention:
    case ErrorWeight::Wrapper:
    case ErrorWeight::Specific:
        break;
    }
    return msg("No rule of Faultline names this error. %1 says: %2").with(place, quote);
}

Failure unrecognisedProblemAt(const ErrorLines& errors)
{
    Failure problem = problemAtLines(errors);
    problem.title = msg("Unrecognised error");
    problem.layer = "unknown";
    problem.verdict.family = unrecognisedKind;
    problem.verdict.nextSteps = nextStepsFor(unrecognisedKind);
    return problem;
}

/// Those with the leading error. Empty unless there are several.
std::set<std::int64_t> ranksThatRaised(const ErrorLines& errors)
{
    const std::string leading = messageWithoutNumbers(*errors.front());
    std::set<std::int64_t> ranks;
    for (const Clue* error : errors) {
        if (error->rank && messageWithoutNumbers(*error) == leading)
            ranks.insert(*error->rank);
    }
    return ranks.size() > 1 ? ranks : std::set<std::int64_t>();
}

Failure problemOfErrors(const ErrorLines& errors)
{
    const Clue& leading = *errors.front();
    std::string quote = leading.fields.contains("message") ? leading.field("message") : leading.line.text;
    if (quote.find_last_of(".!?") + 1 != quote.size())
        quote += '.';

    Failure problem = unrecognisedProblemAt(errors);
    problem.verdict.summary = sentenceOn(leading, quote);
    for (const Clue* error : errors) {
        const bool isOwn =
            error == &leading || (error->line.file == leading.line.file && weightOf(*error) != ErrorWeight::Ending &&
                                  !contains(error->line.text, "signal"));
        if (const std::optional<Message> code = isOwn ? decodeCodeIn(error->line.text) : std::nullopt) {
            problem.verdict.summary = joined({problem.verdict.summary, *code}, " ");
            break;
        }
    }

    problem.ranksAlike = ranksThatRaised(errors);
    problem.time = problemAtLines({&leading}).time;
    if (weightOf(leading) == ErrorWeight::Echo || weightOf(leading) == ErrorWeight::Ending)
        problem.verdict.nextSteps = nextStepsFor("unrecognised/elsewhere");
    namePlainEnding(leading, problem);
    return problem;
}

} // namespace

std::vector<Failure> unrecognisedProblemsOf(const EvidenceIndex& index, const NamedEvidence& named)
{
    std::vector<ErrorLines> logs = errorsOfEachLog(index, NamedFailures(named));
    dropLesserLogs(logs);

    std::vector<Failure> problems;
    for (const ErrorLines& errors : joinedByError(std::move(logs)))
        problems.push_back(problemOfErrors(errors));
    return problems;
}

} // namespace faultline::failures

#include "core/failures/problems/plain_endings.h"

#include "core/base/knowledge.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/failures/codes/error_codes.h"
#include "core/failures/logs/error_scanner.h"

namespace faultline::failures {

namespace {

void setWords(Failure& problem, const std::string& kind, Message title, Message summary, Blame blame)
{
    problem.title = std::move(title);
    problem.verdict.family = kind;
    problem.verdict.summary = std::move(summary);
    problem.verdict.blame = blame;
    problem.verdict.confidence = Confidence::Likely;
    problem.verdict.nextSteps = nextStepsFor(kind);
}

/// An exception that passes on an error of CANN is not understood by knowing that it is one.
void nameException(const Clue& error, Failure& problem)
{
    std::string quote = error.field("message");
    quote.erase(quote.find_last_not_of(". ") + 1);
    if (!error.fields.contains("frame") || error.fields.contains("isVendors"))
        return;
    problem.layer = "framework";
    setWords(problem, "python_exception", msg("Python exception"),
             msg("The program raised an exception at %1: %2.").with(error.field("frame"), quote), Blame::Software);
}

/// The launcher's line is about one of its ranks.
void takeSubjectOfNotice(const Clue& notice, Failure& problem)
{
    static const RE2 pid(R"(\(pid: (\d{1,9})\)|by PID (\d{1,9}))", RE2::Latin1);
    std::string first;
    std::string second;
    if (!RE2::PartialMatch(notice.line.text, pid, &first, &second))
        return;
    problem.pid = parseInteger(first + second);
    problem.process.clear();
    problem.rank.reset();
}

void nameSignal(const Clue& notice, Failure& problem)
{
    constexpr int interrupt = 2;
    constexpr int kill = 9;
    constexpr int terminate = 15;
    const int signal = signalIn(notice.field("message"));
    const std::optional<Message> meaning = meaningOfSignal(signal);
    const bool isDeathInRay = contains(notice.line.text, "worker died") || contains(notice.line.text, "actor died");
    if (!meaning && !isDeathInRay)
        return;

    problem.layer = "host";
    if (!meaning) {
        setWords(problem, "worker_died", msg("Worker died"),
                 msg("A worker of Ray died. Ray names the OOM killer and SIGSEGV for every death, so its notice does "
                     "not tell the cause."),
                 Blame::Undetermined);
    } else if (signal == kill) {
        setWords(problem, killedKind, msg("Process killed"), joined({msg("A process was killed."), *meaning}, " "),
                 Blame::Undetermined);
    } else if (signal == interrupt || signal == terminate) {
        setWords(problem, "job_stopped", msg("Job stopped"),
                 joined({msg("The job was stopped from outside."), *meaning}, " "), Blame::Undetermined);
    } else {
        setWords(problem, "host_crash", msg("Process crashed"),
                 joined({msg("A process crashed on a CPU."), *meaning}, " "), Blame::Software);
    }
    problem.verdict.confidence = problem.verdict.family == "host_crash" ? Confidence::Likely : Confidence::Possible;
}

} // namespace

void namePlainEnding(const Clue& error, Failure& problem)
{
    if (weightOf(error) == ErrorWeight::Specific) {
        nameException(error, problem);
    } else if (weightOf(error) == ErrorWeight::Ending) {
        takeSubjectOfNotice(error, problem);
        nameSignal(error, problem);
    }
}

} // namespace faultline::failures

#include "core/failures/problems/problems.h"

#include "core/failures/logs/error_scanner.h"
#include "core/failures/problems/problem_from_clues.h"
#include "core/failures/problems/system_problems.h"
#include "core/failures/problems/unrecognised.h"

#include <algorithm>

namespace faultline::failures {
namespace {

using SignsByKindAndProcess = std::map<std::pair<std::string, std::string>, std::vector<const Clue*>>;

/// Where a failure shows by more than an echo.
struct Causes {
    std::set<std::string> processesAndFiles;
    std::set<std::string> kinds; ///< With `ai_core` for any AI Core fault.
};

std::vector<const Clue*> signsOfJob(const EvidenceIndex& index)
{
    std::vector<const Clue*> signs = index.clues(ClueKind::Signature);
    std::erase_if(signs,
                  [](const Clue* sign) { return sign->fields.contains("isSurvived") || isSystemLog(sign->line.file); });
    return signs;
}

Causes causesIn(const EvidenceIndex& index, const std::vector<const Clue*>& signs, std::span<const Failure> faults)
{
    Causes causes;
    for (const Failure& fault : faults) {
        causes.processesAndFiles.insert({fault.process, fault.aiCore->fault.clues.front().line.file});
        causes.kinds.insert(fault.layer);
    }
    for (const auto* clues : {&signs, &index.clues(ClueKind::FailedCollective)}) {
        for (const Clue* sign : *clues) {
            if (sign->fields.contains("isEcho"))
                continue;
            causes.processesAndFiles.insert({sign->process(), sign->line.file});
            causes.kinds.insert(sign->field("kind"));
        }
    }
    return causes;
}

bool isExplainedEcho(const Clue& sign, const Causes& causes, const Catalogue& catalogue)
{
    const Signature* signature = catalogue.find(sign.field("signature"));
    if (!signature || !signature->isEcho)
        return false;
    if (signature->echoOf.empty())
        return causes.processesAndFiles.contains(sign.process()) || causes.processesAndFiles.contains(sign.line.file);
    return std::ranges::any_of(signature->echoOf, [&](const std::string& kind) { return causes.kinds.contains(kind); });
}

SignsByKindAndProcess signsThatCount(const EvidenceIndex& index, const Catalogue& catalogue,
                                     std::vector<const Clue*> all, std::span<const Failure> faults)
{
    const Causes causes = causesIn(index, all, faults);
    std::erase_if(all, [&](const Clue* sign) { return isExplainedEcho(*sign, causes, catalogue); });
    SignsByKindAndProcess signs;
    for (const Clue* sign : tellingSigns(all, catalogue))
        signs[{sign->field("kind"), sign->process()}].push_back(sign);
    for (const Clue* task : index.clues(ClueKind::FailedCollective)) {
        if (task->field("taskType") == "SDMA")
            signs[{"sdma_error", task->process()}].push_back(task);
    }
    return signs;
}

/// By process.
std::map<std::string, const Clue*> firstSpecificErrors(const EvidenceIndex& index)
{
    std::map<std::string, const Clue*> errors;
    for (const Clue* error : index.clues(ClueKind::ErrorLine)) {
        if (weightOf(*error) == ErrorWeight::Specific && !error->fields.contains("isSurvived"))
            errors.try_emplace(error->process(), error);
    }
    return errors;
}

/// An echo only passes on a status. The reason stands in a line that no signature names.
void quoteFirstError(const Clue& error, Verdict& verdict)
{
    const auto isSameLine = [&error](const LogLine& line) {
        return line.file == error.line.file && line.line == error.line.line;
    };
    if (std::ranges::any_of(verdict.evidence, isSameLine))
        return;
    verdict.summary = msg("%1 The first error of the process is: %2").with(verdict.summary, error.field("message"));
    verdict.evidence.insert(verdict.evidence.begin(), error.line);
}

/// A console names an error before it names the process.
void dropNamelessRepeats(SignsByKindAndProcess& signs)
{
    std::map<std::pair<std::string, std::string>, std::vector<const Clue*>*> namedInFile;
    for (auto& [key, clues] : signs) {
        if (clues.front()->pid)
            namedInFile.try_emplace({key.first, clues.front()->line.file}, &clues);
    }
    for (auto entry = signs.begin(); entry != signs.end();) {
        const auto named = entry->second.front()->pid ? namedInFile.end() : namedInFile.find(entry->first);
        if (named != namedInFile.end())
            std::ranges::copy(entry->second, std::back_inserter(*named->second));
        entry = named != namedInFile.end() ? signs.erase(entry) : std::next(entry);
    }
}

} // namespace

std::vector<Failure> problemsOf(const EvidenceIndex& index, const Catalogue& catalogue, std::span<const Failure> faults)
{
    SignsByKindAndProcess signs = signsThatCount(index, catalogue, signsOfJob(index), faults);
    dropNamelessRepeats(signs);

    std::vector<Failure> problems;
    const std::map<std::string, const Clue*> firstErrors = firstSpecificErrors(index);
    std::vector<const Clue*> causes;
    std::vector<const Clue*> waits = index.clues(ClueKind::FailedCollective);
    std::ranges::copy(index.clues(ClueKind::PeerWait), std::back_inserter(waits));
    for (const auto& [key, clues] : signs) {
        Failure& problem = problems.emplace_back(problemOfKind(key.first, clues, catalogue));
        const bool isEcho =
            std::ranges::all_of(clues, [](const Clue* clue) { return clue->fields.contains("isEcho"); });
        if (const auto first = firstErrors.find(problem.process); isEcho && first != firstErrors.end())
            quoteFirstError(*first->second, problem.verdict);
        std::ranges::copy(clues, std::back_inserter(problem.waitsForOthers() ? waits : causes));
    }
    std::ranges::move(unrecognisedProblemsOf(index, {.faults = faults, .causes = causes, .waits = waits}),
                      std::back_inserter(problems));

    std::ranges::stable_sort(problems, {}, [](const Failure& problem) {
        const LogLine& line = problem.verdict.evidence.front();
        return std::pair(std::string_view(line.file), line.line);
    });
    return problems;
}

} // namespace faultline::failures

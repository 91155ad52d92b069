#include "core/failures/problems/problems.h"

#include "core/failures/problems/hangs.h"
#include "core/failures/problems/problem_from_clues.h"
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

Causes causesIn(const EvidenceIndex& index, std::span<const Failure> faults)
{
    Causes causes;
    for (const Failure& fault : faults) {
        causes.processesAndFiles.insert({fault.process, fault.aiCore->fault.clues.front().line.file});
        causes.kinds.insert(fault.layer);
    }
    for (const ClueKind kind : {ClueKind::Signature, ClueKind::FailedCollective}) {
        for (const Clue* sign : index.clues(kind)) {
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
                                     std::span<const Failure> faults)
{
    const Causes causes = causesIn(index, faults);
    SignsByKindAndProcess signs;
    for (const Clue* sign : index.clues(ClueKind::Signature)) {
        if (!isExplainedEcho(*sign, causes, catalogue))
            signs[{sign->field("kind"), sign->process()}].push_back(sign);
    }
    for (const Clue* task : index.clues(ClueKind::FailedCollective)) {
        if (task->field("taskType") == "SDMA")
            signs[{"sdma_error", task->process()}].push_back(task);
    }
    return signs;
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
    SignsByKindAndProcess signs = signsThatCount(index, catalogue, faults);
    dropNamelessRepeats(signs);

    std::vector<Failure> problems;
    for (const auto& [key, clues] : signs) {
        if (key.first != "hccl_timeout")
            problems.push_back(problemOfKind(key.first, clues, catalogue));
    }

    std::ranges::move(unrecognisedProblemsOf(index, faults), std::back_inserter(problems));
    std::vector<Failure> hangs = hangsOf(index, catalogue, faults, problems);
    std::ranges::move(hangs, std::back_inserter(problems));
    return problems;
}

} // namespace faultline::failures

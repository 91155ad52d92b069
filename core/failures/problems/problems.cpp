#include "core/failures/problems/problems.h"

#include "core/base/knowledge.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/failures/problems/unrecognised.h"

#include <algorithm>

namespace faultline {
namespace {

constexpr std::size_t maxLinesQuoted = 5;

using SignsByKindAndProcess = std::map<std::pair<std::string, std::string>, std::vector<const Clue*>>;

Blame blameNamed(std::string_view name)
{
    for (const Blame blame : {Blame::Software, Blame::Hardware, Blame::Remote}) {
        if (blameName(blame) == name)
            return blame;
    }
    return Blame::Undetermined;
}

std::string firstField(const std::vector<const Clue*>& signs, const std::string& key)
{
    const auto found = std::ranges::find_if(signs, [&](const Clue* sign) { return sign->fields.contains(key); });
    return found == signs.end() ? std::string() : (*found)->field(key);
}

/// An operator gives its reason in the first line of its error, before the words that mark the error's kind.
std::string detailOf(const std::string& kind, const std::vector<const Clue*>& signs)
{
    std::string detail = firstField(signs, kind == "host_operator_error" ? "headline" : "detail");
    if (const std::size_t code = detail.find("): "); kind == "host_operator_error" && code < 50)
        detail.erase(0, code + 3);
    if (kind == "hccl_link" && !firstField(signs, "peer").empty())
        detail = firstField(signs, "peer") + " no connect";
    if (detail.ends_with('.'))
        detail.pop_back();
    return std::string(trimmed(detail));
}

/// A weak sign counts only in a process and a file that show no other failure.
SignsByKindAndProcess signsThatCount(const EvidenceIndex& around, std::span<const Failure> faults)
{
    std::set<std::string> failed;
    for (const Failure& diagnosed : faults)
        failed.insert({diagnosed.aiCore->fault.process(), diagnosed.aiCore->fault.clues.front().line.file});
    for (const ClueKind kind : {ClueKind::Problem, ClueKind::FailedCollective}) {
        for (const Clue* sign : around.clues(kind)) {
            if (!sign->fields.contains("isWeak"))
                failed.insert({sign->process(), sign->line.file});
        }
    }

    SignsByKindAndProcess signs;
    for (const Clue* sign : around.clues(ClueKind::Problem)) {
        if (!sign->fields.contains("isWeak") || !(failed.contains(sign->process()) || failed.contains(sign->line.file)))
            signs[{sign->field("kind"), sign->process()}].push_back(sign);
    }
    for (const Clue* task : around.clues(ClueKind::FailedCollective)) {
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

Failure problemFrom(const std::string& kind, const std::vector<const Clue*>& signs)
{
    static const std::vector<KnowledgeRow> rows = readKnowledge("problems");
    const auto row = std::ranges::find(rows, kind, [](const KnowledgeRow& one) { return one.at("kind"); });
    if (row == rows.end())
        throw Error(msg("The case names a kind of problem, %1, that this Faultline does not know.").with(kind));

    const Message summary = translatable(row->at("summary"));
    const std::string detail = detailOf(kind, signs);
    const bool isWeak = signs.front()->fields.contains("isWeak") && signs.back()->fields.contains("isWeak");
    Failure problem{.title = translatable(row->at("title")),
                    .layer = std::string(row->at("layer")),
                    .verdict = {kind,
                                detail.empty() ? msg("%1.").with(summary) : msg("%1: %2.").with(summary, detail),
                                blameNamed(row->at("blame")),
                                isWeak ? Confidence::Possible : Confidence::Likely,
                                {},
                                nextStepsFor(kind)},
                    .pid = signs.front()->pid,
                    .process = signs.front()->process()};

    if (kind == "memory_hardware" && std::ranges::none_of(signs, provesBrokenMemory)) {
        problem.verdict.blame = Blame::Undetermined;
        problem.verdict.against = {msg("The runtime gives this status for a bad address in software too. No health "
                                       "event or ECC status confirms it.")};
    }

    std::vector<LogLine>& evidence = problem.verdict.evidence;
    for (const Clue* sign : signs) {
        if (!sign->time.empty() && sign->time < problem.time.value_or("9"))
            problem.time = sign->time;
        if (evidence.size() < maxLinesQuoted && std::ranges::count(evidence, sign->line.text, &LogLine::text) == 0)
            evidence.push_back(sign->line);
    }
    return problem;
}

std::vector<Failure> problemsOf(const EvidenceIndex& around, std::span<const Failure> faults)
{
    SignsByKindAndProcess signs = signsThatCount(around, faults);
    dropNamelessRepeats(signs);

    std::vector<Failure> problems;
    for (const auto& [key, clues] : signs) {
        if (key.first != "hccl_timeout")
            problems.push_back(problemFrom(key.first, clues));
    }

    std::ranges::move(unrecognisedProblemsOf(around, faults), std::back_inserter(problems));
    std::vector<Failure> hangs = hangsOf(around, faults, problems);
    std::ranges::move(hangs, std::back_inserter(problems));
    return problems;
}

} // namespace faultline

#include "core/failures/problems/problem_from_clues.h"

#include "core/base/result.h"

#include <algorithm>

namespace faultline::failures {

namespace {

constexpr std::size_t maxLinesQuoted = 5;

/// CANN's own time, or else that of the line's logger.
std::string timeOfClue(const Clue& clue)
{
    return clue.time.empty() ? clue.field("loggedTime") : clue.time;
}

/// A cause goes before an echo, then a user's entry, then an entry with words of its own for a part of the kind.
const Signature* tellingSignature(const std::vector<const Clue*>& clues, const Catalogue& catalogue)
{
    const auto rankOf = [](const Signature* signature) {
        return std::tuple(!signature->isEcho, signature->isUsers, !signature->isEcho || signature->against.empty(),
                          signature->id != signature->kind);
    };

    const Signature* best = nullptr;
    for (const Clue* clue : clues) {
        const Signature* signature = catalogue.find(clue->field("signature"));
        if (signature && (!best || rankOf(signature) > rankOf(best)))
            best = signature;
    }
    return best;
}

/// Of each name, the first value. A sentence has its own full stop.
LoggedFacts factsOfClues(const std::vector<const Clue*>& clues)
{
    LoggedFacts facts;
    for (const Clue* clue : clues) {
        for (const auto& [name, value] : clue->fields)
            facts.try_emplace(name, value.substr(0, value.find_last_not_of(". ") + 1));
    }
    return facts;
}

} // namespace

Failure problemAtLines(const std::vector<const Clue*>& clues)
{
    const Clue& first = *clues.front();
    Failure problem{.host = first.host,
                    .rank = first.rank,
                    .pid = first.pid ? first.pid : first.integer("syslogPid"),
                    .process = first.process(),
                    .origin = first.origin};

    std::vector<LogLine>& evidence = problem.verdict.evidence;
    for (const Clue* clue : clues) {
        if (problem.frame.empty())
            problem.frame = clue->field("frame");
        const std::string time = timeOfClue(*clue);
        if (!time.empty() && (!problem.time || time < *problem.time))
            problem.time = time;
        if (evidence.size() < maxLinesQuoted && std::ranges::count(evidence, clue->line.text, &LogLine::text) == 0)
            evidence.push_back(clue->line);
    }
    return problem;
}

Failure problemOfKind(const std::string& kind, const std::vector<const Clue*>& clues, const Catalogue& catalogue)
{
    const Signature* signature = tellingSignature(clues, catalogue);
    if (!signature)
        signature = catalogue.find(kind);
    if (!signature)
        throw Error(msg("The case names a kind of problem, %1, that this Faultline does not know.").with(kind));

    const LoggedFacts facts = factsOfClues(clues);
    const std::vector<Message> summaries = filledFrom(signature->summaries, facts);

    Failure problem = problemAtLines(clues);
    problem.title = translatable(signature->title.pattern);
    problem.layer = signature->layer;

    Verdict& verdict = problem.verdict;
    verdict.family = kind;
    verdict.summary = summaries.empty() ? msg("%1.").with(problem.title) : summaries.front();
    verdict.blame = signature->blame;
    verdict.confidence = signature->isEcho ? Confidence::Possible : Confidence::Likely;
    verdict.nextSteps = filledFrom(signature->advice, facts);
    verdict.against = filledFrom(signature->against, facts);
    return problem;
}

std::vector<const Clue*> tellingSigns(const std::vector<const Clue*>& signs, const Catalogue& catalogue)
{
    using LineKey = std::pair<std::string_view, std::int64_t>;
    std::map<LineKey, const Clue*> leaders;
    for (const Clue* sign : signs) {
        const Clue*& leader = leaders.try_emplace({sign->line.file, sign->line.line}, sign).first->second;
        if (leader->fields.contains("isEcho") && !sign->fields.contains("isEcho"))
            leader = sign;
    }

    std::map<std::string, std::string> firstEchoes;
    std::vector<const Clue*> kept;
    for (const Clue* sign : signs) {
        const std::string kind = sign->field("kind");
        const Signature* signature = catalogue.find(sign->field("signature"));
        bool isKept = leaders.at({sign->line.file, sign->line.line})->field("kind") == kind;
        if (isKept && sign->fields.contains("isEcho"))
            isKept = firstEchoes.try_emplace(sign->process(), kind).first->second == kind;
        if (isKept || (signature && signature->isUsers))
            kept.push_back(sign);
    }
    return kept;
}

} // namespace faultline::failures

#include "core/failures/failure_anchors.h"

#include <fmt/format.h>

namespace faultline {

namespace {
std::string keyPart(std::optional<std::int64_t> number)
{
    return number ? std::to_string(*number) : "";
}

std::string keyOf(const Fault& fault)
{
    return fmt::format("fault\n{}\n{}\n{}\n{}\n{}\n{}", fault.time.value_or(""), keyPart(fault.pid),
                       keyPart(fault.device), keyPart(fault.stream), keyPart(fault.task), fault.kernel.value_or(""));
}

std::string keyOf(const Problem& problem)
{
    return fmt::format("{}\n{}\n{}\n{}", problem.verdict.family, problem.time.value_or(""), keyPart(problem.pid),
                       problem.group.value_or(""));
}

std::string keyOfFailure(const Diagnosis& diagnosis, std::size_t failure)
{
    const std::size_t faults = diagnosis.faults.size();
    return failure < faults ? keyOf(diagnosis.faults[failure].fault) : keyOf(diagnosis.problems.at(failure - faults));
}

} // namespace

NoteAnchor anchorOfFailure(const Diagnosis& diagnosis, std::size_t failure)
{
    const std::size_t faults = diagnosis.faults.size();
    const Verdict& verdict =
        failure < faults ? diagnosis.faults[failure].verdict : diagnosis.problems.at(failure - faults).verdict;
    NoteAnchor anchor{.kind = NoteKind::Fault,
                      .title = verdict.summary.english(),
                      .key = keyOfFailure(diagnosis, failure),
                      .sentence = verdict.summary};

    // Logs without times and process ids can give several failures one key.
    for (std::size_t earlier = 0; earlier < failure; ++earlier)
        anchor.line += keyOfFailure(diagnosis, earlier) == anchor.key ? 1 : 0;
    return anchor;
}

std::optional<std::size_t> findFailure(const Diagnosis& diagnosis, const NoteAnchor& anchor)
{
    if (anchor.kind != NoteKind::Fault && anchor.kind != NoteKind::FaultPanel)
        return std::nullopt;

    std::int64_t namesakes = 0;
    for (std::size_t failure = 0; failure < diagnosis.faults.size() + diagnosis.problems.size(); ++failure) {
        if (keyOfFailure(diagnosis, failure) == anchor.key && namesakes++ == anchor.line)
            return failure;
    }
    return std::nullopt;
}

std::vector<Note> notesOnFailure(std::span<const Note> notes, const Diagnosis& diagnosis, std::size_t failure)
{
    const std::string key = keyOfFailure(diagnosis, failure);
    std::vector<Note> found;
    for (const Note& note : notes) {
        const NoteAnchor& anchor = note.anchor;
        if (anchor.kind == NoteKind::Fault && anchor.key == key && findFailure(diagnosis, anchor) == failure)
            found.push_back(note);
    }
    return found;
}

} // namespace faultline

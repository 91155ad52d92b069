#include "core/failures/failure_anchors.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace faultline::failures {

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

/// A later release may read more from the same lines, so what was unknown to a stored key fits anything.
bool hasGainedOn(const std::string& key, const std::string& stored)
{
    const auto fits = [](std::string_view part, std::string_view storedPart) {
        return storedPart.empty() || part == storedPart;
    };
    return std::ranges::equal(split(key, '\n'), split(stored, '\n'), fits);
}

std::string keyOf(const Failure& failure)
{
    if (failure.aiCore)
        return keyOf(failure.aiCore->fault);
    const std::string group = failure.hang ? failure.hang->group.value_or("") : "";
    return fmt::format("{}\n{}\n{}\n{}", failure.verdict.family, failure.time.value_or(""), keyPart(failure.pid),
                       group);
}

std::string keyOfFailure(const Diagnosis& diagnosis, std::size_t failure)
{
    return keyOf(diagnosis.failures.at(failure));
}

} // namespace

NoteAnchor anchorOfFailure(const Diagnosis& diagnosis, std::size_t failure)
{
    const Verdict& verdict = diagnosis.failures.at(failure).verdict;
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
    for (std::size_t failure = 0; failure < diagnosis.failures.size(); ++failure) {
        if (keyOfFailure(diagnosis, failure) != anchor.key)
            continue;
        if (namesakes == anchor.line)
            return failure;
        ++namesakes;
    }
    for (std::size_t failure = 0; failure < diagnosis.failures.size() && anchor.line == 0; ++failure) {
        if (hasGainedOn(keyOfFailure(diagnosis, failure), anchor.key))
            return failure;
    }
    return std::nullopt;
}

std::vector<Note> notesOnFailure(std::span<const Note> notes, const Diagnosis& diagnosis, std::size_t failure)
{
    std::vector<Note> found;
    for (const Note& note : notes) {
        const NoteAnchor& anchor = note.anchor;
        if (anchor.kind == NoteKind::Fault && findFailure(diagnosis, anchor) == failure)
            found.push_back(note);
    }
    return found;
}

} // namespace faultline::failures

#include "core/failures/failure_cards.h"

#include "core/base/units.h"
#include "core/failures/fault_tables.h"

#include <algorithm>

namespace faultline::failures {

namespace {

/// "Rank 3" if that is known, else the device or the process. Empty if the logs name none.
Message mainPlaceOf(const Failure& failure)
{
    if (failure.rank)
        return msg("Rank %1").with(*failure.rank);
    if (failure.aiCore && failure.aiCore->fault.device)
        return msg("Device %1").with(*failure.aiCore->fault.device);
    if (failure.device)
        return msg("Device %1").with(*failure.device);
    if (failure.pid)
        return msg("Process %1").with(*failure.pid);
    return {};
}

Message placeAndTimeOf(const FailureSources& sources, std::size_t index)
{
    const Failure& failure = sources.diagnosis.failures[index];
    Message rankInProfile;
    if (!failure.rank && index < sources.links.faults.size() && sources.links.faults[index].launch)
        rankInProfile = sources.source.capture(sources.links.faults[index].launch->kernel.id.capture).title();
    std::vector<Message> parts = {verbatim(failure.host), rankInProfile, mainPlaceOf(failure),
                                  verbatim(failure.time.value_or("")), describeBlame(failure.verdict)};
    std::erase_if(parts, [](const Message& part) { return part.empty(); });
    return joined(parts, " · ");
}

std::vector<document::Span> buttonsOfFailure(const FailureSources& sources, std::size_t index)
{
    const Location subject{.failure = index};
    std::vector<document::Span> buttons = {document::button(msg("Show the details"), subject)};
    if (index < sources.links.faults.size() && sources.links.faults[index].launch)
        buttons.push_back(
            document::button(msg("Show in Timeline"),
                             Location{.slice = sources.links.faults[index].launch->kernel.id, .isEvidence = true}));

    if (sources.diagnosis.failures[index].hasSnapshot)
        buttons.push_back(document::button(msg("Show the memory snapshot"), Location{.page = "snapshot"}));
    const std::vector<LogLine>& evidence = sources.diagnosis.failures[index].verdict.evidence;
    if (!evidence.empty() && evidence.front().line > 0 && !evidence.front().file.ends_with(".cce"))
        buttons.push_back(document::button(
            msg("Show in Logs"), Location{.logFile = evidence.front().file, .logLine = evidence.front().line}));
    buttons.push_back(document::button(
        msg("Add a note"), document::Action{.type = document::Action::Type::WriteNote, .subject = subject}));
    return buttons;
}

document::Card cardOfFailure(const FailureSources& sources, std::size_t index, bool isVerdict)
{
    const Failure& failure = sources.diagnosis.failures[index];
    const Verdict& verdict = failure.verdict;
    document::Card card{.type = document::Card::Type::Item,
                        .tone = document::Tone::Fault,
                        .title = nameOfFailure(sources.diagnosis, index),
                        .text = isVerdict ? Message() : verdict.summary,
                        .footer = placeAndTimeOf(sources, index),
                        .subject = {.failure = index},
                        .buttons = buttonsOfFailure(sources, index)};
    if (!verdict.evidence.empty())
        card.excerpt = verbatim(verdict.evidence.front().text);
    if (!verdict.nextSteps.empty())
        card.fix = verdict.nextSteps.front();
    return card;
}

/// The logs spell it `2025-05-08-09:56:18.526.761`.
document::KeyFigure figureOfTime(const std::optional<std::string>& time)
{
    constexpr std::size_t dateLength = 10;
    constexpr std::size_t clockLength = 8;
    document::KeyFigure figure{.name = msg("When"),
                               .value = msg("unknown"),
                               .definition = msg("The time of the failure on the clock of its host.")};
    if (time && time->size() > dateLength + clockLength) {
        figure.value = verbatim(time->substr(dateLength + 1, clockLength));
        figure.caption = verbatim(time->substr(0, dateLength));
    }
    return figure;
}

} // namespace

Message failureVerdict(const Diagnosis& diagnosis)
{
    const Failure& first = diagnosis.failures.at(failuresByWeight(diagnosis).front());
    if (diagnosis.rootCause.concernsSeveralRanks())
        return diagnosis.rootCause.conclusion;
    return msg("The job failed: %1").with(first.verdict.summary);
}

std::vector<document::Card> cardsOfFailures(const FailureSources& sources)
{
    constexpr std::size_t maxSymptoms = 3;
    std::vector<document::Card> cards;
    std::set<std::string> summaries;
    std::size_t consequenceCount = 0;
    for (const std::size_t index : failuresByWeight(sources.diagnosis)) {
        const Failure& failure = sources.diagnosis.failures[index];
        if (failure.isOfOtherRun)
            break;
        if (failure.order.isConsequence && !cards.empty()) {
            if (++consequenceCount <= maxSymptoms)
                cards.front().symptoms.emplace_back(nameOfFailure(sources.diagnosis, index));
        } else if (summaries.insert(failure.verdict.summary.english()).second) {
            cards.push_back(cardOfFailure(sources, index, cards.empty()));
        }
    }
    if (consequenceCount > maxSymptoms)
        cards.front().symptoms.emplace_back(msg("… and %1 more").with(consequenceCount - maxSymptoms));
    return cards;
}

document::KeyFigures keyFiguresOf(const Diagnosis& diagnosis)
{
    if (diagnosis.failures.empty())
        return {};

    const std::vector<Place>& roots = diagnosis.rootCause.roots;
    Failure first = diagnosis.failures[failuresByWeight(diagnosis).front()];
    if (roots.size() == 1 && (first.hang || first.waitsForOthers())) {
        first.host = roots.front().host;
        first.rank = roots.front().rank;
        first.pid = roots.front().pid;
    }
    const Message place = mainPlaceOf(first);
    return {
        {{.name = msg("Blame"),
          .value = blameText(first.verdict.blame),
          .caption = msg("confidence: %1").with(confidenceText(first.verdict.confidence)),
          .definition = msg("Where the cause of the first failure lies, as far as the logs tell.")},
         {.name = msg("Where"),
          .value = place.empty() ? msg("unknown") : place,
          .caption = verbatim(first.host),
          .definition = msg("The rank, device or process that reported the first failure.")},
         figureOfTime(first.time),
         {.name = msg("Failures"),
          .value = verbatim(formatCount(std::ssize(diagnosis.failures))),
          .caption = counted(static_cast<std::size_t>(diagnosis.fileCount), msg("in %1 file"), msg("in %1 files")),
          .definition = msg("All AI Core faults and other problems in the logs, with those that follow from another."),
          .caveat = diagnosis.unread.empty() ? Message() : msg("some logs could not be read"),
          .tone = document::Tone::Fault}}};
}

} // namespace faultline::failures

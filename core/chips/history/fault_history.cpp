#include "core/chips/history/fault_history.h"

#include "core/base/bytes.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/aicore/fault_context.h"
#include "core/failures/failure_anchors.h"

#include <fmt/format.h>

#include <set>

namespace faultline::chips {

// Logs alone often cannot tell a bad chip from a bad kernel. The history can, in two ways:
//
//     this chip failed a stress test within 30 days of the fault   points at the hardware
//     the same signature has occurred on two other chips or more   points at the software
//
// Either decides a verdict that was open or only possible. Against a firmer one, it is listed as a doubt.

namespace {

/// How far before or after a fault a stress test still says something about it.
constexpr Nanos testReach = 30 * oneDay;

std::string notesOnFaultAsText(std::span<const Note> notes, const failures::Diagnosis& diagnosis, std::size_t fault)
{
    std::vector<std::string> texts;
    for (const Note& note : failures::notesOnFailure(notes, diagnosis, fault)) {
        if (!note.isRemoved)
            texts.push_back(note.text);
    }
    return fmt::to_string(fmt::join(texts, "\n"));
}

/// The faults of other cases that share one signature.
struct SignatureRecord {
    std::size_t faults = 0;
    std::set<std::int64_t> chips;
    std::optional<Moment> first;
    std::optional<Message> lastNoted; ///< The time of the last one with a note.
};

SignatureRecord recordOfSignature(const std::string& signature, const std::set<std::string>& ownKeys,
                                  const History& history)
{
    SignatureRecord record;
    for (const PastFault& other : history.faultsWithSignature(signature)) {
        if (ownKeys.contains(other.key))
            continue;
        if (record.faults == 0)
            record.first = other.time;
        ++record.faults;
        if (other.chip)
            record.chips.insert(*other.chip);
        if (!other.note.empty())
            record.lastNoted = describeMoment(other.time);
    }
    return record;
}

/// Adds to the verdict on one fault what the history says of it.
class HistoryEvidence {
public:
    HistoryEvidence(failures::Verdict& verdict, const PastFault& fault) : m_verdict(verdict), m_fault(fault) {}

    void addSignature(const SignatureRecord& others, std::optional<std::int64_t> ownChip)
    {
        if (others.faults == 0)
            return;

        const std::size_t otherChips = others.chips.size() - (ownChip ? others.chips.count(*ownChip) : 0);
        const Message times = counted(others.faults, msg("%1 time"), msg("%1 times"));
        const bool isEarlier = !m_fault.time || instantOf(others.first) <= instantOf(m_fault.time);
        const Message pattern = isEarlier ? msg("This signature was seen before: %1, first %2.")
                                          : msg("This signature was seen again: %1, first %2.");
        const Message seen = pattern.with(times, describeMoment(others.first));
        if (otherChips > 1)
            blame(failures::Blame::Software,
                  msg("%1 It occurs on %2 other chips, which points at software.").with(seen, otherChips));
        else
            m_verdict.history.push_back(seen);

        // Verdicts go into reports, so the note of another case is never quoted.
        if (others.lastNoted)
            m_verdict.history.push_back(
                msg("Its fault %1 has a note, which `faultline stress history --by fault` shows.")
                    .with(*others.lastNoted));
    }

    void addChipTests(const ChipRecord& chip)
    {
        const StressRun* failed = nearestRun(chip, StressVerdict::HardwareFault);
        const StressRun* degraded = nearestRun(chip, StressVerdict::Degraded);
        const StressRun* passed = nearestRun(chip, StressVerdict::Pass);
        if (failed)
            blame(failures::Blame::Hardware,
                  msg("This chip failed a stress test with a hardware fault %1.").with(distanceTo(*failed)));
        else if (degraded)
            m_verdict.history.push_back(msg("A test found this chip degraded %1.").with(distanceTo(*degraded)));
        else if (passed)
            m_verdict.history.push_back(msg("This chip passed a stress test %1.").with(distanceTo(*passed)));

        if (chip.state >= ChipState::Suspect)
            m_verdict.history.push_back(msg("The history assesses this chip as: %1. %2")
                                            .with(stateTitle(chip.state), chip.assessment.evidence.front()));
    }

private:
    const StressRun* nearestRun(const ChipRecord& chip, StressVerdict verdict) const
    {
        const StressRun* nearest = nullptr;
        Nanos shortest = testReach;
        for (const StressRun& run : chip.runs) {
            if (run.verdict != verdict || !run.isConclusive() || !run.time || !m_fault.time)
                continue;
            if (std::abs(leadOf(run)) <= shortest) {
                shortest = std::abs(leadOf(run));
                nearest = &run;
            }
        }
        return nearest;
    }

    /// Both are of one host, so their clocks compare even without a zone.
    Nanos leadOf(const StressRun& run) const
    {
        const Moment fault = m_fault.time.value_or(Moment());
        const Moment test = run.time.value_or(Moment());
        return fault.utcOffset && test.utcOffset ? fault.instant() - test.instant() : fault.clock - test.clock;
    }

    Message distanceTo(const StressRun& run) const
    {
        const Message pattern = leadOf(run) >= 0 ? msg("%1 before") : msg("%1 later");
        return pattern.with(describeAge(std::abs(leadOf(run))));
    }

    /// It decides an open or doubtful case, and never makes one certain. Against a firm verdict it is a doubt.
    void blame(failures::Blame party, const Message& reason)
    {
        const bool isOpen = m_verdict.blame == failures::Blame::Undetermined;
        if (m_verdict.blame == party || isOpen) {
            m_verdict.confidence =
                isOpen ? failures::Confidence::Likely : std::max(m_verdict.confidence, failures::Confidence::Likely);
        } else if (m_verdict.confidence != failures::Confidence::Possible) {
            m_verdict.against.push_back(reason);
            return;
        }

        m_verdict.history.push_back(m_fault.blame == party
                                        ? reason
                                        : msg("%1 That moves the blame, which the logs alone give as: %2.")
                                              .with(reason, translatable(failures::blameName(m_fault.blame))));
        if (m_verdict.blame != party && party == failures::Blame::Hardware)
            m_verdict.nextSteps.insert(m_verdict.nextSteps.begin(),
                                       msg("Move the job off this chip, and test the chip again."));
        m_verdict.blame = party;
    }

    failures::Verdict& m_verdict;
    const PastFault& m_fault;
};

failures::TimedTest timedTestOf(const StressRun& run, TimeRange time, CaptureId capture)
{
    const std::optional<std::int64_t> number = run.where.slot ? run.where.slot : run.device;
    const Message place = number ? msg("%1, chip %2").with(run.where.host, *number) : verbatim(run.where.host);
    return {time, capture, run.chip, run.hasFailed(),
            msg("Stress test %1 on %2: %3. %4").with(run.test, place, verdictTitle(run.verdict), run.reason)};
}

} // namespace

std::vector<PastFault> pastFaultsOf(const failures::Diagnosis& diagnosis, const failures::TimelineLinks& links,
                                    std::span<const Note> notes, const History& history, const Progress& progress)
{
    const std::vector<std::optional<std::int64_t>> faultSlots = slotsOfFaults(diagnosis, history);
    const bool hasRemovedNotes = std::ranges::any_of(notes, &Note::isRemoved);

    std::vector<PastFault> faults;
    for (std::size_t index = 0; index < diagnosis.faults().size(); ++index) {
        progress.throwIfCancelled();
        const failures::Failure& diagnosed = diagnosis.failures[index];
        const Fault& fault = diagnosed.aiCore->fault;
        const std::optional<Nanos> clock = parseClock(fault.time.value_or(""));
        PastFault past{.key = historyKeyOf(fault),
                       .host = diagnosed.aiCore->isHostUnsure ? "" : diagnosed.aiCore->historyHost,
                       .slot = faultSlots[index],
                       .time = clock ? std::optional(Moment{*clock, links.utcOffset}) : std::nullopt,
                       .kernel = fault.kernel.value_or(""),
                       .op = diagnosed.aiCore->op.value_or(""),
                       .signature = failures::signatureOf(fault),
                       .family = diagnosed.verdict.family,
                       .blame = diagnosed.verdict.blame,
                       .confidence = diagnosed.verdict.confidence,
                       .summary = diagnosed.verdict.summary,
                       .source = fault.clues.empty() ? fault.origin : fault.clues.front().line.file,
                       .note = notesOnFaultAsText(notes, diagnosis, index)};

        // Another case with the same logs may have had a note, or a bundle that tells the model of the chip.
        if (const std::optional<PastFault> stored = history.fault(past.key)) {
            if (past.note.empty() && !hasRemovedNotes)
                past.note = stored->note;
            if (!past.slot && stored->source != past.source && stored->host == history.nameOfHost(past.host))
                past.slot = stored->slot;
        }
        faults.push_back(std::move(past));
    }
    return faults;
}

void applyHistory(failures::Diagnosis& diagnosis, const std::vector<PastFault>& own, const History& history)
{
    std::set<std::string> ownKeys;
    for (const PastFault& fault : own)
        ownKeys.insert(fault.key);

    std::map<std::string, SignatureRecord> othersBySignature;
    std::map<std::int64_t, ChipRecord> chips;
    for (std::size_t place = 0; place < own.size(); ++place) {
        const PastFault& fault = own[place];
        failures::Failure& diagnosed = diagnosis.failures.at(place);
        if (fault.slot)
            diagnosed.aiCore->historyChip =
                history.chipAt(fault.host, *fault.slot, instantOf(fault.time).value_or(latestTime));

        const auto [others, isNew] = othersBySignature.try_emplace(fault.signature);
        if (isNew)
            others->second = recordOfSignature(fault.signature, ownKeys, history);

        // A failed test of this very chip goes first.
        HistoryEvidence evidence(diagnosed.verdict, fault);
        if (const std::optional<std::int64_t> chip = diagnosed.aiCore->historyChip) {
            if (!chips.contains(*chip))
                chips.emplace(*chip, history.record(*chip));
            evidence.addChipTests(chips.at(*chip));
        }
        if (!fault.host.empty() && !fault.slot && diagnosed.aiCore->fault.chip)
            diagnosed.verdict.history.push_back(
                msg("Its physical id depends on the model of the chips, which the history "
                    "does not know for %1. A stress test there tells it, or `faultline stress record --model`.")
                    .with(fault.host));
        evidence.addSignature(others->second, diagnosed.aiCore->historyChip);
    }
}

std::vector<failures::TimedTest> testsDuring(const Case& source, std::optional<Nanos> utcOffset, const History& history)
{
    constexpr std::size_t maxTestsOfHost = 2000;

    struct HostSpan {
        TimeRange time;
        CaptureId firstCapture = 0;
    };

    std::map<std::string, HostSpan> spans;
    for (const Capture& capture : source.captures()) {
        if (!capture.host || capture.host->empty() || !capture.time)
            continue;
        HostSpan& span = spans.try_emplace(*capture.host, HostSpan{*capture.time, capture.id}).first->second;
        span.time = span.time.united(*capture.time);
    }

    std::vector<failures::TimedTest> tests;
    for (const auto& [host, hostSpan] : spans) {
        const auto& [span, capture] = hostSpan;
        const Nanos zoneSlack = utcOffset.value_or(0) > 0 ? *utcOffset : 0;
        for (const StressRun& run : history.runs({.host = host,
                                                  .since = Moment{span.begin - oneDay, 0},
                                                  .until = Moment{span.end + zoneSlack, 0},
                                                  .newest = maxTestsOfHost})) {
            const std::optional<Nanos> offset = run.time && run.time->utcOffset ? run.time->utcOffset : utcOffset;
            if (!run.time || !offset)
                continue;
            const Nanos start = run.time->clock - *offset;
            if (const TimeRange time{start, start + run.duration.value_or(0)}; time.touches(span))
                tests.push_back(timedTestOf(run, time, capture));
        }
    }
    return tests;
}

} // namespace faultline::chips

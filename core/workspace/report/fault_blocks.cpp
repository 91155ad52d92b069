#include "core/failures/fault_sections.h"
#include "core/workspace/notes/anchors.h"
#include "core/workspace/report/blocks.h"

#include <fmt/format.h>

#include <numeric>

namespace faultline {

namespace {

constexpr std::size_t maxFailuresInFull = 8;
constexpr std::size_t maxFailuresListed = 100;

/// Numbered as `diagnose` prints them.
Message nameOfFailure(const Diagnosis& diagnosis, std::size_t failure)
{
    const std::size_t faults = diagnosis.faults().size();
    if (failure >= faults)
        return msg("Problem %1: %2").with(failure - faults + 1, diagnosis.problems()[failure - faults].title);

    const std::optional<std::string>& op = diagnosis.failures[failure].aiCore->op;
    return op ? msg("Fault %1: %2").with(failure + 1, *op) : msg("Fault %1").with(failure + 1);
}

std::vector<Fact> launchFacts(const Case& source, const FaultLink& link)
{
    constexpr std::size_t maxFrames = 12;
    if (!link.launch && link.candidates.empty())
        return {};

    const LaunchContext& launch = link.launch ? *link.launch : link.candidates.front();
    std::vector<Fact> facts = {{link.launch ? msg("Failing launch") : msg("Candidate launch"),
                                msg("%1 (%2)").with(launch.kernelName, placeOfLaunch(source, launch))}};
    const auto addNames = [&](const Message& label, const std::vector<SliceDetails::Named>& slices,
                              const char* between) {
        std::vector<Message> names;
        for (const SliceDetails::Named& slice : slices)
            names.push_back(verbatim(slice.name));
        if (!names.empty())
            facts.push_back({label, joined(names, between)});
    };
    addNames(msg("Operator"), launch.operators, " ‹ ");
    addNames(msg("MSTX range"), launch.ranges, ", ");

    if (const auto frames = std::span(launch.stack).first(std::min(launch.stack.size(), maxFrames)); !frames.empty())
        facts.push_back({msg("Python stack"), verbatim(fmt::to_string(fmt::join(frames, "\n")))});
    return facts;
}

void addDetailTable(Report& report, const Message& title, Table table)
{
    constexpr std::size_t maxRows = 64;
    if (table.rows.empty())
        return;

    table.keepFirst(maxRows);
    report.add(Heading{title, 3});
    report.addTable(gridOf(table.withColumns([](const Column& column) { return column.key != "id"; })));
}

void addGrounds(Report& report, const Verdict& verdict)
{
    report.addList(msg("Next steps"), verdict.nextSteps, true);
    report.addList(msg("What the history says"), verdict.history);
    report.addList(msg("What speaks against it"), verdict.against);
    if (!verdict.evidence.empty())
        report.add(Heading{msg("Evidence"), 3});
    for (const LogLine& line : verdict.evidence)
        report.add(Excerpt{verbatim(shortPlaceOf(line)), verbatim(line.text)});
    report.addList(msg("What is missing"), verdict.missing);
}

Grid gridOfFailures(const Diagnosis& diagnosis, std::span<const std::size_t> failures)
{
    Table table{{{"name", msg("Failure")},
                 {"time", msg("Time")},
                 {"pid", msg("Process"), ColumnType::Identifier},
                 {"device", msg("Device"), ColumnType::Identifier},
                 {"cause", msg("Cause")}}};
    for (const std::size_t failure : failures) {
        const Message name = nameOfFailure(diagnosis, failure);
        const Message& cause = diagnosis.failures.at(failure).verdict.summary;
        if (failure < diagnosis.faults().size()) {
            const Fault& fault = diagnosis.failures[failure].aiCore->fault;
            table.rows.push_back({{name, cellOf(fault.time), cellOf(fault.pid), cellOf(fault.device), cause}});
        } else {
            const Failure& problem = diagnosis.problems()[failure - diagnosis.faults().size()];
            table.rows.push_back({{name, cellOf(problem.time), cellOf(problem.pid), Cell(), cause}});
        }
    }
    table.keepFirst(maxFailuresListed);
    return gridOf(table);
}

} // namespace

std::vector<std::size_t> failuresByWeight(const Diagnosis& diagnosis)
{
    std::vector<std::size_t> failures(diagnosis.failures.size());
    std::iota(failures.begin(), failures.end(), 0);
    std::ranges::stable_sort(failures, {}, [&](std::size_t failure) {
        return std::pair(!diagnosis.failures[failure].order.isFirst, diagnosis.failures[failure].order.isConsequence);
    });
    return failures;
}

void addFailure(Report& report, std::size_t failure, FaultDetail detail)
{
    const ReportedCase& about = report.about;
    const Diagnosis& diagnosis = *about.diagnosis;
    const Verdict& verdict = diagnosis.failures.at(failure).verdict;
    report.add(Heading{nameOfFailure(diagnosis, failure), 2});
    report.add(Card{.colour = tone::fault, .title = verdict.summary, .footer = describeBlame(verdict)});
    for (const Note& note : notesOnFailure(about.notes, diagnosis, failure))
        report.add(cardOfNote(note));

    if (failure >= diagnosis.faults().size()) {
        const Failure& problem = diagnosis.problems()[failure - diagnosis.faults().size()];
        report.add(FactList{factsOf(problem)});
        addDetailTable(report, msg("Ranks"), problem.hang.value_or(HangDetails()).ranks);
        return addGrounds(report, verdict);
    }

    std::vector<Fact> facts = factsOf(diagnosis.failures[failure]);
    std::ranges::copy(launchFacts(*about.source, about.links->faults[failure]), std::back_inserter(facts));
    report.add(FactList{facts});
    addGrounds(report, verdict);
    for (const Section& section : sectionsOf(diagnosis.failures[failure])) {
        if (detail == FaultDetail::Full || section.key.starts_with("source"))
            addDetailTable(report, section.title, section.table);
    }
}

/// Of faults with one signature, only the first is given in full.
void addFaults(Report& report)
{
    const Diagnosis& diagnosis = *report.about.diagnosis;
    if (diagnosis.fileCount == 0)
        return;
    report.add(Paragraph{diagnosis.headline()});

    std::set<std::int64_t> signatures;
    std::vector<std::size_t> others;
    for (std::size_t inFull = 0; const std::size_t failure : failuresByWeight(diagnosis)) {
        const auto signature =
            failure < diagnosis.faults().size() ? diagnosis.failures[failure].aiCore->signature : std::nullopt;
        const bool isRepeat = signature && !signatures.insert(*signature).second;
        if (!isRepeat && inFull++ < maxFailuresInFull)
            addFailure(report, failure, FaultDetail::Brief);
        else
            others.push_back(failure);
    }

    if (!others.empty()) {
        report.add(Heading{msg("Further failures"), 2});
        report.addTable(gridOfFailures(diagnosis, others));
    }
}

} // namespace faultline

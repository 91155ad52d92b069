#include "core/failures/failure_document.h"

#include "core/document/note_document.h"
#include "core/failures/aicore_document.h"
#include "core/failures/failure_anchors.h"
#include "core/failures/fault_tables.h"
#include "core/failures/root_cause_document.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace faultline::failures {

namespace {

/// Even where nothing else is cut. JSON has them all.
constexpr std::size_t maxRanksListed = 64;

/// "Fault 2" or "Problem 1": each kind is counted by itself.
Message numberOfFailure(const Diagnosis& diagnosis, std::size_t index)
{
    if (diagnosis.failures.at(index).aiCore)
        return msg("Fault %1").with(index + 1);
    return msg("Problem %1").with(index - diagnosis.faultCount() + 1);
}

document::Excerpt excerptOfLine(const LogLine& line, const Diagnosis& diagnosis)
{
    document::Excerpt excerpt{
        .place = verbatim(shortPlaceOf(line)), .text = verbatim(line.text), .fullPlace = verbatim(line.file)};
    if (line.line > 0)
        excerpt.fullPlace = verbatim(line.file + ':' + std::to_string(line.line));
    if (const auto writer = diagnosis.writersOfFiles.find(line.file);
        writer != diagnosis.writersOfFiles.end() && writer->second.rank) {
        excerpt.place = joined({writer->second.title(), excerpt.place}, " · ");
        excerpt.fullPlace = joined({writer->second.title(), excerpt.fullPlace}, " · ");
    }
    const bool isInLogs = line.line > 0 && !line.file.ends_with(".cce"); // A kernel's source is no log.
    if (isInLogs)
        excerpt.link = Location{.logFile = line.file, .logLine = line.line};
    return excerpt;
}

void addGrounds(document::Document& document, const Diagnosis& diagnosis, std::size_t index)
{
    const Verdict& verdict = diagnosis.failures.at(index).verdict;
    document.addList(msg("Evidence against it"), verdict.against);
    addEvidence(document, diagnosis, index);
    document.addList(msg("What is missing"), verdict.missing);
}

Grid gridOfFailures(const Diagnosis& diagnosis, std::span<const std::size_t> indexes)
{
    constexpr std::size_t maxListed = 100;
    Table table{{{"name", msg("Failure")},
                 {"time", msg("Time")},
                 {"pid", msg("Process"), ColumnType::Identifier},
                 {"host", msg("Host")},
                 {"rank", msg("Rank"), ColumnType::Identifier},
                 {"device", msg("Device"), ColumnType::Identifier},
                 {"cause", msg("Cause")}}};
    for (const std::size_t index : indexes) {
        const Failure& failure = diagnosis.failures.at(index);
        const Cell device = failure.aiCore ? cellOf(failure.aiCore->fault.device) : cellOf(failure.device);
        table.rows.push_back({{nameOfFailure(diagnosis, index), cellOf(failure.time), cellOf(failure.pid),
                               cellUnlessEmpty(failure.host), cellOf(failure.rank), device, failure.verdict.summary}});
    }
    table.keepFirst(maxListed);
    return gridOf(table);
}

} // namespace

Message nameOfFailure(const Diagnosis& diagnosis, std::size_t index)
{
    const Failure& failure = diagnosis.failures.at(index);
    Message number = numberOfFailure(diagnosis, index);
    if (!failure.aiCore)
        return msg("%1: %2").with(number, failure.title);
    if (failure.aiCore->op)
        return msg("%1: %2").with(number, *failure.aiCore->op);
    return number;
}

std::vector<std::size_t> failuresByWeight(const Diagnosis& diagnosis)
{
    std::vector<std::size_t> failures(diagnosis.failures.size());
    std::iota(failures.begin(), failures.end(), 0);
    std::ranges::stable_sort(failures, {}, [&](std::size_t failure) {
        const Failure& one = diagnosis.failures[failure];
        return std::tuple(one.isOfOtherRun, !one.isRoot, one.order.isConsequence);
    });
    return failures;
}

void addEvidence(document::Document& document, const Diagnosis& diagnosis, std::size_t index)
{
    const std::vector<LogLine>& evidence = diagnosis.failures.at(index).verdict.evidence;
    if (!evidence.empty())
        document.add(document::Heading{.text = msg("Evidence"), .level = 3});
    for (const LogLine& line : evidence)
        document.add(excerptOfLine(line, diagnosis));
}

void addFailure(document::Document& document, const FailureSources& sources, std::size_t index,
                const FailureDetail& detail)
{
    const Failure& failure = sources.diagnosis.failures.at(index);
    const Verdict& verdict = failure.verdict;
    const document::Span number =
        document::onlyIn(document::Medium::Terminal, msg("%1: %2").with(numberOfFailure(sources.diagnosis, index), ""));
    document.add(document::Card{.tone = document::Tone::Fault,
                                .title = {number, document::Span{.words = verdict.summary}},
                                .footer = describeBlame(verdict),
                                .subject = {.failure = index}});
    document::addNoteCards(document, notesOnFailure(sources.notes, sources.diagnosis, index));
    document.addList(msg("Next steps"), verdict.nextSteps, true);
    if (failure.isRoot && !failure.isOfOtherRun)
        addRootCause(document, sources.diagnosis.rootCause);
    document.add(document::Heading{.text = msg("What happened"), .level = 3});
    document.add(document::FactList{factsOf(failure)});

    if (failure.hang)
        addDetailTable(document, msg("Ranks"), failure.hang->ranks,
                       detail.maxRows == 0 ? maxRanksListed : detail.maxRows);
    if (failure.aiCore) {
        addLaunch(document, sources.source, *failure.aiCore, sources.links.faults.at(index), detail);
        addChipHistory(document, sources.source, failure, index);
    } else {
        document.addList(msg("What the history says"), verdict.history);
    }

    addGrounds(document, sources.diagnosis, index);
    if (failure.aiCore)
        addFaultTables(document, failure, detail);
}

void addNamedFailure(document::Document& document, const FailureSources& sources, std::size_t index, bool hasAllTables)
{
    document.add(document::Heading{.text = nameOfFailure(sources.diagnosis, index), .level = 2});
    addFailure(document, sources, index, {.hasAllTables = hasAllTables, .maxRows = 64, .foldsEqualCores = false});
}

void addDiagnosis(document::Document& document, const FailureSources& sources, bool hasAllTables)
{
    document.add(document::Paragraph{sources.diagnosis.headline()});
    if (!sources.source.captures().empty() && !sources.diagnosis.faults().empty())
        document.add(document::Paragraph{sources.links.describeOffset()});
    if (sources.diagnosis.rootCause.concernsSeveralRanks())
        document.add(document::Paragraph{sources.diagnosis.rootCause.conclusion});
    for (const std::size_t index : failuresByWeight(sources.diagnosis))
        addFailure(document, sources, index, {.hasAllTables = hasAllTables, .maxRows = 0, .foldsEqualCores = false});
}

/// Of faults with one signature, only the first is given in full.
void addFailureSection(document::Document& document, const FailureSources& sources)
{
    constexpr std::size_t maxInFull = 8;
    const Diagnosis& diagnosis = sources.diagnosis;
    if (diagnosis.fileCount == 0)
        return;
    document.add(document::Paragraph{diagnosis.headline()});

    std::set<std::int64_t> signatures;
    std::vector<std::size_t> others;
    std::size_t inFull = 0;
    for (const std::size_t index : failuresByWeight(diagnosis)) {
        const std::optional<AiCoreDetails>& aiCore = diagnosis.failures[index].aiCore;
        const bool isRepeat = aiCore && aiCore->signature && !signatures.insert(*aiCore->signature).second;
        if (isRepeat || inFull == maxInFull) {
            others.push_back(index);
            continue;
        }
        addNamedFailure(document, sources, index);
        ++inFull;
    }
    if (!others.empty()) {
        document.add(document::Heading{.text = msg("Further failures"), .level = 2});
        document.addTable(gridOfFailures(diagnosis, others));
    }
}

} // namespace faultline::failures

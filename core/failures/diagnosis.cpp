#include "core/failures/diagnosis.h"

#include "core/base/knowledge.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/case/blocks/blocks.h"
#include "core/failures/aicore/checks.h"
#include "core/failures/aicore/rules/rule.h"
#include "core/failures/cluster/job_runs.h"
#include "core/failures/cluster/run_diagnosis.h"
#include "core/failures/problems/system_problems.h"
#include "core/failures/scan/catalogue_check.h"
#include "core/failures/scan/log_facts.h"
#include "core/failures/sequence.h"

#include <algorithm>

namespace faultline::failures {
namespace {

std::vector<Rule> rulesInOrder()
{
    std::vector<Rule> rules;
    for (const std::vector<Rule>& family : {hardwareRules(), inputRules(), kernelRules()})
        std::ranges::copy(family, std::back_inserter(rules));
    std::ranges::sort(rules, {}, &Rule::place);
    return rules;
}

Verdict firstVerdict(const FaultContext& context)
{
    static const std::vector<Rule> rules = rulesInOrder();
    for (const Rule& rule : rules) {
        if (std::optional<Verdict> verdict = rule.recognise(context))
            return *verdict;
    }
    return {"unknown", msg("An AI Core error stopped %1, but these lines do not say why.").with(context.kernel())};
}

/// The lines that establish the fault itself.
void addBasicEvidence(const Fault& fault, std::vector<LogLine>& evidence)
{
    const auto add = [&](const LogLine& line) {
        const auto isSame = [&](const LogLine& other) { return other.text == line.text; };
        if (std::ranges::none_of(evidence, isSame))
            evidence.push_back(line);
    };

    if (const CoreReport* core = leadingCore(fault))
        add(core->line);
    using enum ClueKind;
    for (const ClueKind kind :
         {CoreReport, Extension, KernelLine, Result, FirmwareRecord, BlackBox, PageFault, VendorConclusion, Status}) {
        if (const Clue* clue = fault.clue(kind))
            add(clue->line);
    }
    if (evidence.empty() && !fault.clues.empty())
        add(fault.clues.front().line);
}

/// Signs that point elsewhere.
void addDoubts(const FaultContext& context, const std::vector<Check>& checks, Verdict& verdict)
{
    for (const Check& check : checks) {
        const bool isOwn = std::ranges::any_of(check.evidence, [&](const LogLine& line) {
            return std::ranges::count(verdict.evidence, line.text, &LogLine::text) > 0;
        });
        if (check.hasFailed() && !isOwn && !(check.id == "indices" && verdict.family == "kernel_assert"))
            verdict.against.push_back(msg("Another check failed. %1: %2.").with(check.title, check.detail));
    }

    const std::size_t chips = context.index.chipsWithSignatureOf(context.fault);
    if (chips > 1 && (verdict.blame == Blame::Hardware || verdict.family == "faulty_core"))
        verdict.against.push_back(msg("The same error occurs on %1 chips, which suggests software.").with(chips));
    if (verdict.blame != Blame::Remote && context.problemSign("remote_error"))
        verdict.against.push_back(msg("The runtime suspects another device, but it says so of local faults too."));

    if (verdict.blame != Blame::Hardware && context.problemSign("memory_hardware"))
        verdict.against.push_back(
            msg("The runtime reports an error in device memory, but it says so of a bad address in software too."));

    for (const Clue& clue : context.fault.clues) {
        const HealthEvent* known = findHealthEvent(clue.field("event"));
        if (clue.kind == ClueKind::HealthEvent && verdict.blame != Blame::Hardware && known && !known->isHarmless())
            verdict.against.push_back(
                msg("The chip has also reported %1 (event %2).").with(known->meaning, clue.field("event")));
    }
}

std::string hostDetailsOf(const FaultContext& context)
{
    std::string details;
    for (const std::string key : {"Chip Name", "Chip Info", "driver", "firmware", "runtime", "toolkit"}) {
        const Clue* detail = context.index.hostDetail(context.fault.origin, key);
        if (!detail)
            continue;
        if (!details.empty())
            details += ", ";
        if (!key.starts_with("Chip"))
            details += key + ' ';
        details += detail->field(key);
    }
    return details;
}

Failure diagnoseFault(const Fault& fault, const EvidenceIndex& index)
{
    const FaultContext context(fault, index);
    const AiCoreDetails details{.fault = fault,
                                .op = operatorOf(fault),
                                .checks = allChecks(context),
                                .checklist = checklistOf(context),
                                .hostDetails = hostDetailsOf(context)};

    Verdict verdict = firstVerdict(context);
    addDoubts(context, details.checks, verdict);
    addBasicEvidence(fault, verdict.evidence);
    if (verdict.nextSteps.empty())
        verdict.nextSteps = adviceFor(verdict.family);
    for (const ChecklistItem& item : details.checklist) {
        if (!item.isPresent && verdict.confidence != Confidence::Certain)
            verdict.missing.push_back(item.advice);
    }

    return {.title = details.op ? verbatim(*details.op) : msg("Unnamed kernel"),
            .layer = "ai_core",
            .verdict = std::move(verdict),
            .host = fault.clues.front().host,
            .rank = fault.clues.front().rank,
            .pid = fault.pid,
            .process = fault.process(),
            .time = fault.time,
            .aiCore = details,
            .origin = fault.origin};
}

/// Two sources of a case may hold the same log.
std::string identityOfFault(const Fault& fault)
{
    const std::string firstLine = fault.clues.empty() ? std::string() : fault.clues.front().line.text;
    return fault.pid && fault.time ? std::to_string(*fault.pid) + *fault.time + firstLine : std::string();
}

void sortIfTimed(std::span<Failure> failures)
{
    if (std::ranges::all_of(failures, [](const Failure& failure) { return failure.time.has_value(); }))
        std::ranges::stable_sort(failures, {}, &Failure::time);
}

bool hasLogsOfJob(const std::vector<LogFacts>& allFacts)
{
    const auto isOfJob = [](const BundleFile& file) {
        return !file.pieces.empty() && file.role != FileRole::HostInfo && !isSystemLog(file.name) &&
               !contains(file.name, "npu_info");
    };
    return std::ranges::any_of(allFacts,
                               [&](const LogFacts& facts) { return std::ranges::any_of(facts.files, isOfJob); });
}

/// The runs come in order, so the root cause of the last one that failed stays.
void addRun(std::size_t run, RunDiagnosis result, Diagnosis& diagnosis)
{
    diagnosis.writersOfFiles.merge(result.writersOfFiles);
    if (!diagnosis.survivedError)
        diagnosis.survivedError = result.survivedError;
    if (result.failures.empty())
        return;

    for (Failure& earlier : diagnosis.failures)
        earlier.isOfOtherRun = true;
    for (Failure& failure : result.failures) {
        failure.run = run;
        diagnosis.failures.push_back(std::move(failure));
    }
    diagnosis.rootCause = std::move(result.rootCause);
    if (diagnosis.runCount > 1)
        diagnosis.rootCause.doubts.push_back(
            msg("The logs hold %1 runs. This is run %2, the latest that failed.").with(diagnosis.runCount, run + 1));
    if (!diagnosis.unread.empty()) {
        diagnosis.rootCause.doubts.push_back(msg("Not every log could be read, so an earlier failure may be hidden. %1")
                                                 .with(diagnosis.unread.front().withFile()));
        diagnosis.rootCause.confidence = Confidence::Possible;
    }
}

/// `diagnosis` has the AI Core faults. It gains the other problems, and the root cause.
void diagnoseRuns(const std::vector<LogFacts>& allFacts, const EvidenceIndex& index, const Catalogue& catalogue,
                  Diagnosis& diagnosis, const Progress& progress)
{
    const JobRuns runs(allFacts);
    diagnosis.runCount = runs.count();
    std::vector<std::vector<Failure>> faultsOfRuns(runs.count());
    for (Failure& fault : std::exchange(diagnosis.failures, {}))
        faultsOfRuns[runs.runOf(fault.process, fault.origin, fault.time.value_or("")).value_or(runs.count() - 1)]
            .push_back(std::move(fault));

    const HostNames hosts = hostNamesOf(allFacts);
    const RunContext context{.catalogue = catalogue, .hosts = hosts, .hasJobLogs = hasLogsOfJob(allFacts)};
    if (runs.count() == 1) {
        addRun(0, diagnoseRun(index, std::move(faultsOfRuns.front()), context), diagnosis);
    } else {
        for (std::size_t run = 0; const std::vector<LogFacts>& facts : runs.factsOfEachRun()) {
            progress.throwIfCancelled();
            addRun(run, diagnoseRun(EvidenceIndex(facts), std::move(faultsOfRuns[run]), context), diagnosis);
            ++run;
        }
    }

    const auto problems = std::ranges::stable_partition(
        diagnosis.failures, [](const Failure& failure) { return failure.aiCore.has_value(); });
    sortIfTimed({diagnosis.failures.begin(), problems.begin()});
    sortIfTimed(problems);
}

ImportReport unreadFilesOf(const Case& source, const std::vector<LogFacts>& allFacts)
{
    ImportReport unread;
    std::set<std::string> named;
    for (const StoredSource& stored : source.sources()) {
        for (const ImportNote& note : stored.report) {
            if (note.severity == Severity::Error || stored.marksUnfinishedImport()) {
                unread.push_back(note);
                named.insert(note.file);
            }
        }
    }
    for (const LogFacts& facts : allFacts) {
        if (facts.isCut && unread.empty())
            unread.push_back({Severity::Error, {}, tooManyRecords()});
        for (const BundleFile& file : facts.files) {
            if (file.isDamaged && file.role <= FileRole::OtherText && !named.contains(file.name))
                unread.push_back({Severity::Error, file.name, msg("it could not be read to its end.")});
        }
    }
    return unread;
}

Message headlineWithoutFailure(const Diagnosis& diagnosis, const Message& searched)
{
    if (!diagnosis.unread.empty()) {
        return msg("A failure cannot be ruled out: none is in %1, but not everything could be read. %2")
            .with(searched, diagnosis.unread.front().withFile());
    }

    if (!diagnosis.catalogueMistakes.empty()) {
        return msg("A failure cannot be ruled out: none is in %1, but not every signature could be used.")
            .with(searched);
    }

    Message quiet = msg("No fault found in %1, searched for AI Core faults, errors of CANN and HCCL, exceptions, "
                        "crashes and kills.")
                        .with(searched);
    if (!diagnosis.survivedError)
        return quiet;
    const LogLine& error = *diagnosis.survivedError;
    return msg("%1 The job went on after the error at %2:%3.")
        .with(quiet, error.file.substr(error.file.rfind('/') + 1), error.line);
}

void leadToSnapshots(const Case& source, Diagnosis& diagnosis)
{
    if (std::ranges::count(source.sources(), std::string(sourceKind::snapshot), &StoredSource::kind) == 0)
        return;
    for (Failure& failure : diagnosis.failures) {
        failure.hasSnapshot = failure.verdict.family == "out_of_memory";
        if (failure.hasSnapshot)
            failure.verdict.nextSteps.insert(failure.verdict.nextSteps.begin(),
                                             msg("This case has a memory snapshot. The page Snapshot, or faultline "
                                                 "snapshot, says what held the memory."));
    }
}

} // namespace

std::string_view outcomeName(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Failed:
        return "failed";
    case Outcome::NoneSeen:
        return "none_seen";
    case Outcome::Incomplete:
        break;
    }
    return "incomplete";
}

Outcome Diagnosis::outcome() const
{
    if (!failures.empty())
        return Outcome::Failed;
    return unread.empty() && catalogueMistakes.empty() && lineCount > 0 ? Outcome::NoneSeen : Outcome::Incomplete;
}

std::size_t Diagnosis::faultCount() const
{
    const auto firstProblem =
        std::ranges::partition_point(failures, [](const Failure& failure) { return failure.aiCore.has_value(); });
    return static_cast<std::size_t>(firstProblem - failures.begin());
}

Message Diagnosis::headline() const
{
    std::vector<Message> sentences = {whatWasFound()};
    if (ignoredLines > 0)
        sentences.push_back(counted(static_cast<std::size_t>(ignoredLines), msg("Your catalogue ignores %1 line."),
                                    msg("Your catalogue ignores %1 lines.")));
    if (!catalogueMistakes.empty())
        sentences.push_back(msg("Your catalogue has a mistake. %1").with(catalogueMistakes.front().withFile()));
    return joined(sentences, " ");
}

Message Diagnosis::whatWasFound() const
{
    if (fileCount == 0 && !unread.empty())
        return msg("No log was found in what could be read. %1").with(unread.front().withFile());
    if (lineCount == 0 && faults().empty())
        return msg("The case holds no logs.");

    const Message files = counted(static_cast<std::size_t>(fileCount), msg("%1 file"), msg("%1 files"));
    const Message filesAndLines = lineCount == 1 ? msg("%1 (%2 line)") : msg("%1 (%2 lines)");
    const Message searched = filesAndLines.with(files, formatCount(lineCount));
    const Message others = counted(problems().size(), msg("%1 other problem"), msg("%1 other problems"));
    if (failures.empty())
        return headlineWithoutFailure(*this, searched);
    if (faults().empty())
        return msg("The job failed: %1 in %2, and no AI Core fault.")
            .with(counted(problems().size(), msg("%1 problem"), msg("%1 problems")), searched);

    const Message found = counted(faults().size(), msg("%1 AI Core fault"), msg("%1 AI Core faults"));
    return problems().empty() ? msg("%1 in %2.").with(found, searched)
                              : msg("%1 and %2 in %3.").with(found, others, searched);
}

Diagnosis diagnose(const Case& source, const Progress& progress)
{
    const CataloguePointer catalogue = currentCatalogue();
    const std::vector<LogFacts> allFacts = readLogFacts(source, catalogue, progress);
    const EvidenceIndex index(allFacts);
    Diagnosis diagnosis{.unread = unreadFilesOf(source, allFacts)};
    if (!allFacts.empty()) {
        diagnosis.catalogueMistakes = catalogue->mistakes();
        std::ranges::move(checkExamples(catalogue, ExamplesOf::User), std::back_inserter(diagnosis.catalogueMistakes));
    }

    std::map<std::string, const LogFacts*> seenIn;
    for (const LogFacts& facts : allFacts) {
        diagnosis.fileCount += std::ssize(facts.files);
        diagnosis.ignoredLines += facts.ignoredLines;
        for (const BundleFile& file : facts.files)
            diagnosis.lineCount += file.lineCount();
        for (const Fault& fault : facts.faults) {
            progress.throwIfCancelled();
            if (const std::string identity = identityOfFault(fault);
                identity.empty() || seenIn.try_emplace(identity, &facts).first->second == &facts)
                diagnosis.failures.push_back(diagnoseFault(fault, index));
        }
    }
    for (const Clue* error : index.clues(ClueKind::ErrorLine)) {
        if (!diagnosis.survivedError && error->fields.contains("isSurvived"))
            diagnosis.survivedError = error->line;
    }

    diagnoseRuns(allFacts, index, *catalogue, diagnosis, progress);
    putInSequence(diagnosis);
    leadToSnapshots(source, diagnosis);
    return diagnosis;
}

} // namespace faultline::failures

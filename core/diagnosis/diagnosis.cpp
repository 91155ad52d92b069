#include "core/diagnosis/diagnosis.h"

#include "core/diagnosis/checks.h"
#include "core/diagnosis/knowledge.h"
#include "core/diagnosis/problems.h"
#include "core/diagnosis/rules/rule.h"
#include "core/diagnosis/sequence.h"
#include "core/model/units.h"

#include <algorithm>
#include <array>

namespace faultline {
namespace {

std::vector<Rule> rulesInOrder()
{
    std::vector<Rule> rules;
    for (const std::vector<Rule>& family : {hardwareRules(), inputRules(), kernelRules()})
        std::ranges::copy(family, std::back_inserter(rules));
    std::ranges::sort(rules, {}, &Rule::place);
    return rules;
}

Verdict firstVerdict(const Suspect& suspect)
{
    static const std::vector<Rule> rules = rulesInOrder();
    for (const Rule& rule : rules) {
        if (std::optional<Verdict> verdict = rule.recognise(suspect))
            return *verdict;
    }
    return {"unknown", msg("An AI Core error stopped %1, but these lines do not say why.").with(suspect.kernel())};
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
void addDoubts(const Suspect& suspect, const std::vector<Check>& checks, Verdict& verdict)
{
    for (const Check& check : checks) {
        const bool isOwn = std::ranges::any_of(check.evidence, [&](const LogLine& line) {
            return std::ranges::count(verdict.evidence, line.text, &LogLine::text) > 0;
        });
        if (check.hasFailed() && !isOwn && !(check.id == "indices" && verdict.family == "kernel_assert"))
            verdict.against.push_back(msg("Another check failed. %1: %2.").with(check.title, check.detail));
    }

    const std::size_t chips = suspect.around.chipsWithSignatureOf(suspect.fault);
    if (chips > 1 && (verdict.blame == Blame::Hardware || verdict.family == "faulty_core"))
        verdict.against.push_back(msg("The same error occurs on %1 chips, which suggests software.").with(chips));
    if (verdict.blame != Blame::Remote && suspect.problemSign("remote_error"))
        verdict.against.push_back(msg("The runtime suspects another device, but it says so of local faults too."));

    for (const Clue& clue : suspect.fault.clues) {
        const KnowledgeRow* known = findHealthEvent(clue.field("event"));
        if (clue.kind == ClueKind::HealthEvent && verdict.blame != Blame::Hardware && known &&
            known->at("family") != "software")
            verdict.against.push_back(msg("The chip has also reported %1 (event %2).")
                                          .with(translatable(known->at("meaning")), clue.field("event")));
    }
}

std::string hostDetailsOf(const Suspect& suspect)
{
    std::string details;
    for (const std::string key : {"Chip Name", "Chip Info", "driver", "firmware", "runtime", "toolkit"}) {
        if (const Clue* detail = suspect.around.hostDetail(suspect.fault.origin, key))
            details.append(details.empty() ? "" : ", ")
                .append(key.starts_with("Chip") ? "" : key + ' ')
                .append(detail->field(key));
    }
    return details;
}

DiagnosedFault judge(const Fault& fault, const Surroundings& around)
{
    const Suspect suspect(fault, around);
    DiagnosedFault judged{fault,
                          operatorOf(fault),
                          firstVerdict(suspect),
                          allChecks(suspect),
                          checklistOf(suspect),
                          hostDetailsOf(suspect)};
    Verdict& verdict = judged.verdict;
    addDoubts(suspect, judged.checks, verdict);
    addBasicEvidence(fault, verdict.evidence);
    if (verdict.nextSteps.empty())
        verdict.nextSteps = nextStepsFor(verdict.family);

    for (const ChecklistItem& item : judged.checklist) {
        if (!item.isPresent && verdict.confidence != Confidence::Certain)
            verdict.missing.push_back(item.advice);
    }
    return judged;
}

/// Two sources of a case may hold the same log.
std::string identityOfFault(const Fault& fault)
{
    const std::string firstLine = fault.clues.empty() ? std::string() : fault.clues.front().line.text;
    return fault.pid && fault.time ? std::to_string(*fault.pid) + *fault.time + firstLine : std::string();
}

template<typename Failure, typename TimeOf>
void sortIfTimed(std::vector<Failure>& failures, TimeOf timeOf)
{
    if (std::ranges::all_of(failures, [](const auto& time) { return time.has_value(); }, timeOf))
        std::ranges::stable_sort(failures, {}, timeOf);
}

} // namespace

Message Diagnosis::headline() const
{
    if (fileCount == 0)
        return msg("The case holds no logs.");

    const Message searched = (lineCount == 1 ? msg("%1 (%2 line)") : msg("%1 (%2 lines)"))
                                 .with(counted(static_cast<std::size_t>(fileCount), msg("%1 file"), msg("%1 files")),
                                       formatCount(lineCount));
    const Message others = counted(problems.size(), msg("%1 other problem"), msg("%1 other problems"));
    if (faults.empty() && problems.empty()) {
        return msg("No fault found in %1, searched for AI Core errors, lack of memory, HCCL timeouts and link errors, "
                   "AI CPU and SDMA errors, refused operators and crashes.")
            .with(searched);
    }
    if (faults.empty())
        return msg("No AI Core fault, but %1 in %2.").with(others, searched);

    const Message found = counted(faults.size(), msg("%1 AI Core fault"), msg("%1 AI Core faults"));
    return problems.empty() ? msg("%1 in %2.").with(found, searched)
                            : msg("%1 and %2 in %3.").with(found, others, searched);
}

Diagnosis diagnose(const std::vector<Bundle>& bundles)
{
    const Surroundings around(bundles);
    Diagnosis diagnosis;
    std::map<std::string, const Bundle*> seenIn;
    for (const Bundle& bundle : bundles) {
        diagnosis.fileCount += std::ssize(bundle.files);
        for (const BundleFile& file : bundle.files) {
            diagnosis.hasDamagedLog |= file.isDamaged && file.role <= FileRole::OtherText;
            for (const TextPiece& piece : file.pieces)
                diagnosis.lineCount += piece.lineCount;
        }
        for (const Fault& fault : bundle.faults) {
            if (const std::string identity = identityOfFault(fault);
                identity.empty() || seenIn.try_emplace(identity, &bundle).first->second == &bundle)
                diagnosis.faults.push_back(judge(fault, around));
        }
    }

    sortIfTimed(diagnosis.faults, [](const DiagnosedFault& one) -> const auto& { return one.fault.time; });
    diagnosis.problems = problemsOf(around, diagnosis.faults);
    sortIfTimed(diagnosis.problems, &Problem::time);
    putInSequence(diagnosis);
    return diagnosis;
}

} // namespace faultline

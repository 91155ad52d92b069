#include "core/case/query/case_summary.h"
#include "core/failures/fault_tables.h"
#include "core/performance/findings/finding_document.h"
#include "core/performance/job/job_summary.h"
#include "core/workspace/report/blocks.h"

#include <algorithm>

namespace faultline {

namespace {

void concludeOnFaults(Report& report)
{
    const Diagnosis& diagnosis = *report.about.diagnosis;
    const std::vector<std::size_t> failures = failuresByWeight(diagnosis);
    if (failures.empty()) {
        if (diagnosis.fileCount > 0)
            report.add(Card{.title = diagnosis.headline()});
        return;
    }

    const Verdict& verdict = diagnosis.failures[failures.front()].verdict;
    Card card{.tone = Tone::Fault, .title = verdict.summary, .footer = describeBlame(verdict)};
    if (!verdict.nextSteps.empty())
        card.text = msg("First step: %1").with(verdict.nextSteps.front());
    if (failures.size() > 1)
        card.footer = msg("%1   ·   One of %2 failures").with(describeBlame(verdict), failures.size());
    report.add(card);
}

void concludeOnSpeed(Report& report, Progress& progress)
{
    constexpr std::size_t maxConcluded = 3;
    const Findings& findings = findingsOf(*report.about.openCase, progress);
    for (std::size_t index = 0; index < std::min(findings.found.size(), maxConcluded); ++index) {
        const Finding& finding = findings.found[index];
        if (index > 0 && finding.priority != Priority::High)
            continue;
        report.add(Card{.tone = toneOf(finding.priority),
                        .title = finding.title,
                        .text = index == 0 ? finding.advice : Message(),
                        .footer = msg("Cost: %1").with(finding.describeCost(*report.about.source))});
    }
    if (findings.found.empty())
        report.add(Card{.title = findings.headline()});

    const JobSummary& summary = jobSummaryOf(*report.about.openCase, progress);
    if (summary.mean)
        report.add(Paragraph{summary.describeStep()});
}

} // namespace

void addConclusion(Report& report, Progress& progress)
{
    concludeOnFaults(report);
    if (hasSpeedData(*report.about.source))
        concludeOnSpeed(report, progress);

    const std::vector<Message> warnings = importWarnings(*report.about.source);
    if (!warnings.empty())
        report.add(Paragraph{counted(warnings.size(), msg("Not everything could be read: the import has %1 warning."),
                                     msg("Not everything could be read: the import has %1 warnings."))});
}

} // namespace faultline
